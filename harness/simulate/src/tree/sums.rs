//! A tree of sums, from which a weight is drawn in logarithmic time.
//!
//! Its shape and the order of its additions decide how totals round, and so the bits of every run.

const FAN: usize = 8;

/// The weights of a node's children, which fill one cache line.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Node([f64; FAN]);

impl Node {
    /// A zero, then the running sums. They are computed afresh each time, so that rounding errors cannot pile up.
    #[inline(always)]
    fn sums(&self) -> [f64; FAN + 1] {
        let mut sums = [0.0; FAN + 1];
        for (child, weight) in self.0.iter().enumerate() {
            sums[child + 1] = sums[child] + weight;
        }
        sums
    }
}

/// The root is node 0, and the children of node `n` start at `FAN * n + 1`. The numbers go on into the leaves.
pub(super) struct SumTree {
    nodes: Vec<Node>,
    first_leaf: usize,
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

    /// Gives new weights to some leaves.
    #[inline(always)]
    pub(super) fn set(&mut self, weights: impl Iterator<Item = (usize, f64)>) {
        for (leaf, weight) in weights {
            self.tell_parent(self.first_leaf + leaf, weight);
        }
    }

    /// The parent is written to the queue even if it is there already, since a branch would be mispredicted.
    #[inline(always)]
    fn tell_parent(&mut self, child: usize, weight: f64) {
        let parent = (child - 1) / FAN;
        self.nodes[parent].0[(child - 1) % FAN] = weight;
        self.queue[self.queued] = parent as u32;
        self.queued += usize::from(!std::mem::replace(&mut self.is_stale[parent], true));
    }

    /// Brings the stale nodes up to date, and returns the sum of all weights.
    #[inline(always)]
    pub(super) fn total(&mut self) -> f64 {
        let mut done = 0;
        while done < self.queued {
            let node = self.queue[done] as usize;
            self.is_stale[node] = false;
            self.tell_parent(node, self.nodes[node].sums()[FAN]);
            done += 1;
        }
        self.queued = 0;
        self.nodes[0].sums()[FAN]
    }

    /// The leaf in whose share of the last total `target` lies.
    #[inline(always)]
    pub(super) fn find(&self, mut target: f64) -> usize {
        let mut index = 0;
        while index < self.first_leaf {
            let node = &self.nodes[index];
            let sums = node.sums();
            let mut child = sums[1..].iter().filter(|sum| **sum <= target).count();
            if child == FAN {
                // Rounding left the target just past the end.
                child = node.0.iter().rposition(|weight| *weight > 0.0).unwrap_or(0);
            }
            target -= sums[child];
            index = FAN * index + 1 + child;
        }
        index - self.first_leaf
    }
}
