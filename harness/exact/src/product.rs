//! The Markov chain of states paired with what a run has decided, and the flow of probability through it.

use crnbench_property::Truth;
use indexmap::IndexMap;

use crate::graph::Graph;
use crate::limit::Budget;
use crate::monitor::{Marks, Status};
use crate::numeric::{self, Chain, ErrorBound};
use crate::{Limit, StateSpace};

/// The first nodes are absorbing, one for each [`Truth`].
const SINKS: usize = 3;
const UNKNOWN: usize = Truth::Unknown as usize;
/// The most transitions of a chain, and the most entries of its index.
const MAX_ENTRIES: usize = 1 << 28;
/// The operations needed to judge, store and sort one transition.
const PER_TRANSITION: u64 = 50;
/// This limit leaves room for sums of rates.
const MAX_RATE: f64 = 1e290;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub(crate) state: u32,
    pub(crate) marks: Marks,
}

/// Where the probability is at one time.
#[derive(Debug, Default)]
pub(crate) struct Flow {
    pub(crate) open: Vec<(Node, f64)>,
    /// The decided probability, indexed by [`Truth`]. What is unknown left the followed states, or was given up.
    pub(crate) closed: [f64; SINKS],
    pub(crate) error_bound: ErrorBound,
    pub(crate) limit: Option<Limit>,
}

impl Flow {
    pub(crate) fn start() -> Self {
        Self { open: vec![(Node::default(), 1.0)], ..Self::default() }
    }

    pub(crate) fn unknown(&self) -> f64 {
        self.closed[UNKNOWN]
    }

    pub(crate) fn give_up(&mut self, limit: Limit) {
        self.closed[UNKNOWN] += self.open.drain(..).map(|(_, mass)| mass).sum::<f64>();
        self.limit = Some(limit);
    }

    pub(crate) fn decide(&mut self, status: impl Fn(usize, Marks) -> Status) {
        self.open.retain_mut(|(node, mass)| match status(node.state as usize, node.marks) {
            Status::Open(marks) => {
                node.marks = marks;
                true
            }
            Status::Decided(passes) => {
                self.closed[Truth::from(passes) as usize] += *mass;
                false
            }
        });
    }

    /// Lets `time` pass, which may be infinite. Only the states before `cut` are followed.
    pub(crate) fn advance(
        &mut self,
        space: &StateSpace,
        cut: usize,
        time: f64,
        status: impl Fn(usize, Marks) -> Status,
        budget: &mut Budget,
    ) {
        if self.open.is_empty() || time == 0.0 {
            return;
        }
        let mut index = Index { cut, layers: IndexMap::new(), nodes: vec![Node::default(); SINKS] };
        let (seeds, graph, rates) = match self.build(space, &mut index, status, budget) {
            Ok(built) => built,
            Err(limit) => return self.give_up(limit),
        };
        if time.is_infinite()
            && graph.targets.iter().all(|&it| it as usize >= SINKS || it as usize == UNKNOWN)
        {
            return self.give_up(self.limit.or(space.limit()).unwrap_or(Limit::Range));
        }
        let mut mass = vec![0.0; graph.len()];
        seeds.iter().zip(self.open.drain(..)).for_each(|(&node, (_, share))| mass[node as usize] += share);
        let (chain, order) = Chain::sorted(graph, rates);
        let mut mass: Vec<f64> = order.iter().map(|&node| mass[node as usize]).collect();
        let outcome = numeric::advance(&chain, &mut mass, time, &mut self.error_bound, budget);
        // The true mass is not negative, so dropping what is only reduces the error.
        for (node, mass) in order.into_iter().zip(mass).filter(|(_, mass)| *mass > 0.0) {
            match self.closed.get_mut(node as usize) {
                Some(sink) => *sink += mass,
                None if time.is_infinite() => self.closed[UNKNOWN] += mass,
                None => self.open.push((index.nodes[node as usize], mass)),
            }
        }
        if let Err(limit) = outcome {
            self.give_up(limit);
        }
    }

    /// The number of each open node, and the transitions of all that they reach.
    fn build(
        &mut self,
        space: &StateSpace,
        index: &mut Index,
        status: impl Fn(usize, Marks) -> Status,
        budget: &mut Budget,
    ) -> Result<(Vec<u32>, Graph, Vec<f64>), Limit> {
        let seeds = self.open.iter().map(|(node, _)| index.number(*node)).collect::<Result<_, _>>()?;
        let (mut graph, mut rates) = (Graph::new(), Vec::new());
        graph.pad(SINKS);
        let (mut counts, cost) = (space.rule_set.initial.clone(), space.rule_set.cost());
        while let Some(&Node { state, marks }) = index.nodes.get(graph.len()) {
            let successors = space.graph.successors(state as usize);
            budget.spend(cost + PER_TRANSITION * successors.len() as u64)?;
            if rates.len() > MAX_ENTRIES {
                return Err(Limit::Size);
            }
            space.store.unpack(state as usize, &mut counts);
            let first = rates.len();
            rates.extend(space.rule_set.moves(&counts).map(|rule| rule.propensity(&counts)));
            if rates[first..].iter().any(|rate| *rate > MAX_RATE) {
                return Err(Limit::Range);
            }
            for &state in successors {
                graph.targets.push(match status(state as usize, marks) {
                    Status::Decided(passes) => Truth::from(passes) as u32,
                    Status::Open(marks) => index.number(Node { state, marks })?,
                });
            }
            graph.finish_node();
        }
        Ok((seeds, graph, rates))
    }
}

/// Numbers nodes as they are met. There are few kinds of marks, so each has an array over the states.
struct Index {
    cut: usize,
    layers: IndexMap<Marks, Vec<u32>>,
    nodes: Vec<Node>,
}

impl Index {
    fn number(&mut self, node: Node) -> Result<u32, Limit> {
        if node.state as usize >= self.cut {
            return Ok(UNKNOWN as u32);
        }
        // A look-up in a map of one entry needs no hash.
        let layer = match self.layers.get_index_of(&node.marks) {
            Some(layer) => layer,
            None if (self.layers.len() + 1) * self.cut > MAX_ENTRIES => return Err(Limit::Size),
            None => self.layers.insert_full(node.marks, vec![0; self.cut]).0,
        };
        let number = &mut self.layers[layer][node.state as usize];
        if *number == 0 {
            *number = self.nodes.len() as u32;
            self.nodes.push(node);
        }
        Ok(*number)
    }
}
