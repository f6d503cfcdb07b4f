//! A tree of sums, in which a weight is changed in logarithmic time.
//!
//! Its shape and the order of its additions decide how totals round, and so the bits of every run.

pub(super) const FAN: usize = 8;

/// The weights of a node's children, which fill one cache line.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Node(pub(super) [f64; FAN]);

impl Node {
    /// A zero, then the running sums. They are computed afresh each time, so that rounding errors cannot pile up.
    #[inline(always)]
    pub(super) fn sums(&self) -> [f64; FAN + 1] {
        let mut sums = [0.0; FAN + 1];
        for (child, weight) in self.0.iter().enumerate() {
            sums[child + 1] = sums[child] + weight;
        }
        sums
    }
}

/// The root is node 0, and the children of node `n` start at `FAN * n + 1`. The numbers go on into the leaves.
pub(super) struct SumTree {
    pub(super) nodes: Vec<Node>,
    pub(super) first_leaf: usize,
    /// The root always counts as stale, which keeps it out of the queue.
    is_stale: Vec<bool>,
    /// The first `queued` are the stale nodes. A parent joins at the end, and so comes after all its children.
    queue: Vec<u32>,
    queued: usize,
}

impl SumTree {
    pub(super) fn new(leaves: usize) -> Self {
        let (mut first_leaf, mut width) = (1, FAN);
        while width < leaves {
            (first_leaf, width) = (first_leaf + width, width * FAN);
        }
        let nodes = (first_leaf - 1) / FAN + leaves.div_ceil(FAN);
        Self {
            nodes: vec![Node::default(); nodes],
            first_leaf,
            is_stale: (0..nodes).map(|node| node == 0).collect(),
            queue: vec![0; nodes],
            queued: 0,
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, leaf: usize, weight: f64) {
        self.tell_parent(self.first_leaf + leaf, weight);
    }

    /// The parent is written to the queue even if it is there already, since a branch would be mispredicted.
    #[inline(always)]
    fn tell_parent(&mut self, child: usize, weight: f64) {
        let parent = (child - 1) / FAN;
        self.nodes[parent].0[(child - 1) % FAN] = weight;
        self.queue[self.queued] = parent as u32;
        self.queued += usize::from(!std::mem::replace(&mut self.is_stale[parent], true));
    }

    /// Brings the stale nodes up to date.
    #[inline(always)]
    pub(super) fn update(&mut self) {
        let mut done = 0;
        while done < self.queued {
            let node = self.queue[done] as usize;
            self.is_stale[node] = false;
            self.tell_parent(node, self.nodes[node].sums()[FAN]);
            done += 1;
        }
        self.queued = 0;
    }
}
