//! The propensities of all channels, in trees of sums.
//!
//! When a large hub changes, so do hundreds of propensities. These are therefore kept without the hub's count, in a tree
//! of their own, and the count is multiplied in when a sum is read. The channels keep their order, so a random
//! number chooses the same one either way.

use super::sums::{FAN, Node, SumTree};

pub(super) struct Propensities {
    /// The first tree has whole propensities. Each later one lacks the count of one hub. All have the same shape.
    trees: Vec<SumTree>,
    /// The rows of those hubs.
    hubs: Vec<usize>,
}

impl Propensities {
    pub(super) fn new(channels: usize, hubs: Vec<usize>) -> Self {
        Self { trees: (0..=hubs.len()).map(|_| SumTree::new(channels)).collect(), hubs }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, tree: usize, channel: usize, weight: f64) {
        self.trees[tree].set(channel, weight);
    }

    #[inline(always)]
    pub(super) fn total(&mut self, rows: &[f64]) -> f64 {
        self.trees.iter_mut().for_each(SumTree::update);
        self.node(0, rows).sums()[FAN]
    }

    /// The channel in whose share of the last total `target` lies.
    #[inline(always)]
    pub(super) fn find(&self, mut target: f64, rows: &[f64]) -> usize {
        let (mut index, first_leaf) = (0, self.trees[0].first_leaf);
        while index < first_leaf {
            let node = self.node(index, rows);
            let sums = node.sums();
            let mut child = sums[1..].iter().filter(|sum| **sum <= target).count();
            if child == FAN {
                // Rounding left the target just past the end.
                child = node.0.iter().rposition(|weight| *weight > 0.0).unwrap_or(0);
            }
            target -= sums[child];
            index = FAN * index + 1 + child;
        }
        index - first_leaf
    }

    /// A node of the tree that all propensities would make.
    #[inline(always)]
    fn node(&self, index: usize, rows: &[f64]) -> Node {
        let mut node = self.trees[0].nodes[index].clone();
        for (tree, hub) in self.trees[1..].iter().zip(&self.hubs) {
            node.0.iter_mut().zip(tree.nodes[index].0).for_each(|(sum, part)| *sum += rows[*hub] * part);
        }
        node
    }
}
