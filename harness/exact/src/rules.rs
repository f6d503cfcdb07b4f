//! A network's reactions over slots: one for each species, then one for each reaction counter.

use crnbench_network::{MassAction, Model};

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    /// The reaction's index in the network.
    pub(crate) reaction: usize,
    pub(crate) changes: Vec<(usize, i64)>,
    needs: Vec<(usize, u64)>,
    rate: f64,
}

impl Rule {
    pub(crate) fn is_enabled(&self, counts: &[u64]) -> bool {
        self.needs.iter().all(|&(slot, copies)| counts[slot] >= copies)
    }

    /// The counts must enable the rule.
    pub(crate) fn propensity(&self, counts: &[u64]) -> f64 {
        (self.needs.iter())
            .flat_map(|&(slot, copies)| (0..copies).map(move |taken| counts[slot] - taken))
            .fold(self.rate, |product, factor| product * factor as f64)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RuleSet {
    /// The reactions that can ever fire, in the network's order.
    pub(crate) rules: Vec<Rule>,
    /// The reaction behind each counter.
    pub(crate) counted: Vec<usize>,
    pub(crate) initial: Vec<u64>,
}

impl RuleSet {
    pub(crate) fn new(network: &MassAction, mut initial: Vec<u64>, counted: Vec<usize>) -> Self {
        let species = initial.len();
        let rules = possible(network, &initial).into_iter().map(|index| {
            let reaction = network.reaction(index);
            let changes = network.net_change(reaction).into_iter().map(|(id, by)| (id.index(), by));
            Rule {
                reaction: index,
                changes: changes.chain(counted.binary_search(&index).map(|at| (species + at, 1))).collect(),
                needs: reaction.reactants.iter().map(|(id, copies)| (id.index(), copies.into())).collect(),
                rate: network.falling_factorial_rate(index),
            }
        });
        let rules = rules.collect();
        initial.resize(species + counted.len(), 0);
        Self { rules, counted, initial }
    }

    /// The rules that lead from a state to another, in the order of its transitions.
    pub(crate) fn moves<'a>(&'a self, counts: &'a [u64]) -> impl Iterator<Item = &'a Rule> {
        self.rules.iter().filter(|rule| rule.is_enabled(counts) && !rule.changes.is_empty())
    }

    /// The operations needed to read a state and find its moves.
    pub(crate) fn cost(&self) -> u64 {
        (self.initial.len() + self.rules.iter().map(|rule| 1 + rule.needs.len()).sum::<usize>()) as u64
    }
}

/// The reactions with a positive rate whose reactants are all present at first or made by another of them.
fn possible(network: &Model, initial: &[u64]) -> Vec<usize> {
    let mut waiting = vec![Vec::new(); initial.len()];
    let mut missing = vec![0; network.reactions().len()];
    let mut found = Vec::new();
    for (index, reaction) in network.reactions().enumerate().filter(|(_, it)| !it.law.is_zero()) {
        for (id, _) in reaction.reactants.iter().filter(|(id, _)| initial[id.index()] == 0) {
            waiting[id.index()].push(index);
            missing[index] += 1;
        }
        found.extend((missing[index] == 0).then_some(index));
    }
    let mut next = 0;
    while let Some(&index) = found.get(next) {
        for (id, _) in network.reaction(index).products.iter() {
            for freed in std::mem::take(&mut waiting[id.index()]) {
                missing[freed] -= 1;
                found.extend((missing[freed] == 0).then_some(freed));
            }
        }
        next += 1;
    }
    found.sort_unstable();
    found
}
