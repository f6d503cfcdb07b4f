//! Weighted sums of species that the reference cannot raise, whatever its laws.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use crnbench_chemflow::{Invariant, invariants};
use crnbench_network::{Input, Model, Quantity, Reaction};
use crnbench_simulate::live_reactions;
use indexmap::IndexMap;
use itertools::Itertools;

/// The place and the weight of each species, in the order of the places.
#[derive(Clone, Debug)]
pub(super) struct Sum(Vec<(usize, i64)>);

impl Sum {
    /// Checks stored weights: they are small, and the reference cannot raise their sum from this input.
    pub(super) fn checked(
        weights: &IndexMap<String, i64>,
        network: &Model,
        faulty: &Model,
        input: &Input,
    ) -> Result<Self> {
        ensure!(
            weights.values().all(|weight| weight.unsigned_abs() <= 1 << 32),
            "a weight is larger than 2^32"
        );
        let terms =
            weights.iter().filter_map(|(name, weight)| Some((network.find_species(name)?.index(), *weight)));
        let sum = Self(terms.sorted().collect());
        ensure!(
            sum.follows_reactions(network) && sum.follows_reactions(faulty),
            "a rule or an event may change the sum"
        );
        for reaction in
            live_reactions(network, &input.state(network)).into_iter().map(|at| network.reaction(at))
        {
            ensure!(
                sum.gain(&change(network, reaction)) <= 0,
                "the reference's {} raises the sum too",
                reaction.label
            );
        }
        Ok(sum)
    }

    pub(super) fn of(&self, count: impl Fn(usize) -> i64) -> i128 {
        self.0.iter().map(|&(at, weight)| i128::from(weight) * i128::from(count(at))).sum()
    }

    pub(super) fn named(&self, network: &Model) -> IndexMap<String, i64> {
        self.0.iter().map(|&(at, weight)| (network.name_at(at).to_owned(), weight)).collect()
    }

    /// Whether all its species are counts that only reactions change.
    fn follows_reactions(&self, network: &Model) -> bool {
        let mut ids = self.0.iter().map(|(at, _)| network.species_at(*at));
        ids.all(|id| id.is_some_and(|id| network.follows_reactions(id)))
    }

    /// What a change of counts adds to the sum.
    pub(super) fn gain(&self, change: &[(usize, i64)]) -> i128 {
        let weight = |at| self.0.binary_search_by_key(at, |(own, _)| *own).map_or(0, |found| self.0[found].1);
        change.iter().map(|(at, by)| i128::from(weight(at)) * i128::from(*by)).sum()
    }
}

pub(super) fn change(network: &Model, reaction: &Reaction) -> Vec<(usize, i64)> {
    network.net_change(reaction).into_iter().map(|(id, by)| (id.index(), by)).collect()
}

/// The sums that the reference cannot raise from this input, and that the faulty network starts higher or has a
/// reaction to raise. The shortest come first. Both networks have their species in the same places.
pub(super) fn falling_sums(network: &Model, faulty: &Model, input: &Input) -> Vec<Sum> {
    let (origin, start) = (input.state(network), input.state(faulty));
    let live = live_reactions(network, &origin).into_iter().map(|at| network.reaction(at).clone());
    let pruned = network.with_reactions(live).expect("its own reactions");
    let species_terms = |invariant: Invariant| {
        let species = invariant.terms().filter(|(quantity, _)| matches!(quantity, Quantity::Species(_)));
        // Small weights keep every sum far from overflow.
        let term = |(quantity, weight): (&Quantity, _)| {
            Some((network.find_species(quantity.name())?.index(), i64::from(i32::try_from(weight).ok()?)))
        };
        species.map(term).collect::<Option<Vec<_>>>()
    };
    let derived = invariants(&pruned).unwrap_or_default().into_iter().filter_map(species_terms);
    let [ours, mut theirs] = [&pruned, faulty]
        .map(|own| own.reactions().filter(|it| !it.law.is_zero()).map(|it| change(own, it)).collect_vec());
    let shared: HashSet<_> = ours.iter().collect();
    theirs.retain(|it| !shared.contains(it));
    let starts_higher =
        |sum: &Sum| sum.of(|at| start[at].get().cast_signed() - origin[at].get().cast_signed()) > 0;
    (network.species_ids().map(|id| vec![(id.index(), 1)]).chain(derived))
        .flat_map(|terms| [terms.iter().map(|&(at, weight)| (at, -weight)).collect(), terms].map(Sum))
        .filter(|sum| starts_higher(sum) || theirs.iter().any(|it| sum.gain(it) > 0))
        .filter(|sum| ours.iter().all(|it| sum.gain(it) <= 0))
        .filter(|sum| sum.follows_reactions(network) && sum.follows_reactions(faulty))
        .sorted_by_key(|sum| sum.0.len())
        .collect()
}
