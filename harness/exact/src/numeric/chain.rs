use std::ops::Range;

use crate::graph::Graph;

/// A chain without self-loops whose strongly connected components are blocks of consecutive nodes,
/// with no transition to an earlier block.
pub(crate) struct Chain {
    graph: Graph,
    rates: Vec<f64>,
    /// The total rate out of each node.
    pub(super) exits: Vec<f64>,
    /// Where each block starts, and where the last ends.
    starts: Vec<u32>,
}

impl Chain {
    /// Sorts the nodes into blocks, and also gives the old number of each node.
    pub(crate) fn sorted(graph: Graph, rates: Vec<f64>) -> (Self, Vec<u32>) {
        let (mut order, mut starts) = (Vec::with_capacity(graph.len()), vec![0]);
        for component in graph.components().iter().rev() {
            let start = order.len();
            order.extend_from_slice(component);
            // Breadth-first order keeps neighbours close, which keeps elimination cheap.
            order[start..].sort_unstable();
            starts.push(order.len() as u32);
        }
        let mut place = vec![0; order.len()];
        (0..).zip(&order).for_each(|(new, &old)| place[old as usize] = new);
        let mut chain = Self { graph: Graph::new(), rates: Vec::new(), exits: Vec::new(), starts };
        for &old in &order {
            let rates = &rates[graph.edges(old as usize)];
            chain.graph.targets.extend(graph.successors(old as usize).iter().map(|&it| place[it as usize]));
            chain.graph.finish_node();
            chain.rates.extend(rates);
            chain.exits.push(rates.iter().sum());
        }
        (chain, order)
    }

    pub(super) fn len(&self) -> usize {
        self.exits.len()
    }

    /// The operations in one pass over all nodes and transitions.
    pub(super) fn size(&self) -> u64 {
        self.size_of(0..self.len())
    }

    /// The operations in one pass over a range of nodes, which must not be empty.
    pub(super) fn size_of(&self, nodes: Range<usize>) -> u64 {
        (2 * nodes.len() + self.graph.edges(nodes.end - 1).end - self.graph.edges(nodes.start).start) as u64
    }

    pub(super) fn fastest(&self) -> f64 {
        self.exits.iter().copied().fold(0.0, f64::max)
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        self.starts.array_windows().map(|&[start, end]| start as usize..end as usize)
    }

    /// The target and rate of each transition.
    #[inline]
    pub(super) fn row(&self, node: usize) -> impl ExactSizeIterator<Item = (usize, f64)> {
        let rates = self.rates[self.graph.edges(node)].iter().copied();
        self.graph.successors(node).iter().map(|&target| target as usize).zip(rates)
    }

    /// Adds to later blocks what flows out of `block`, where `mass` holds the time spent in each node.
    #[inline]
    pub(super) fn spill(&self, block: Range<usize>, mass: &mut [f64]) {
        for node in block.clone() {
            let time = mass[node];
            self.row(node)
                .filter(|it| it.0 >= block.end)
                .for_each(|(target, rate)| mass[target] += time * rate);
        }
    }

    /// The absolute mass in nodes that it can leave.
    pub(super) fn moving(&self, mass: &[f64]) -> f64 {
        mass.iter().zip(&self.exits).filter(|(_, exit)| **exit > 0.0).map(|(mass, _)| mass.abs()).sum()
    }
}
