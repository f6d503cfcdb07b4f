//! What follows from a network's reactions alone: bounds on its outputs, and on the time that it takes to come to rest.

use std::collections::VecDeque;

use crnbench_chemflow::{Invariant, Kind, invariants};
use crnbench_network::Model;
use itertools::Itertools;

use super::readings::Reading;

/// A bound on a time fails with a chance of about e to the minus this, which is 6e-16.
const TAIL: f64 = 35.0;
/// The search for weights raises one at most this often.
const MAX_RAISES: usize = 2_000;

/// A reaction, over the indices of its species.
pub(super) struct Transition {
    pub(super) needs: Vec<(usize, i128)>,
    pub(super) changes: Vec<(usize, i128)>,
    /// It is 0 for a general law, which may be as slow as it likes.
    pub(super) rate: f64,
}

impl Transition {
    /// The species of which a firing leaves fewer.
    pub(super) fn consumed(&self) -> impl Iterator<Item = usize> {
        self.changes.iter().filter(|(_, by)| *by < 0).map(|(species, _)| *species)
    }

    /// The species of which a firing leaves more.
    pub(super) fn produced(&self) -> impl Iterator<Item = usize> {
        self.changes.iter().filter(|(_, by)| *by > 0).map(|(species, _)| *species)
    }

    /// The species that are present after any firing.
    pub(super) fn leaves(&self) -> impl Iterator<Item = usize> {
        let kept = self.needs.iter().filter(|(species, copies)| copies + self.change(*species) > 0);
        kept.map(|(species, _)| *species).chain(self.produced())
    }

    pub(super) fn change(&self, species: usize) -> i128 {
        self.changes.iter().find(|(own, _)| *own == species).map_or(0, |(_, by)| *by)
    }
}

pub(super) struct Structure {
    pub(super) species: usize,
    /// There is one for each reaction, in order.
    pub(super) transitions: Vec<Transition>,
    /// The layer of each reaction. Only earlier layers make what it needs, and reactions on or after a cycle have none.
    pub(super) layers: Vec<Option<usize>>,
    /// Weighted sums of species that no firing changes. A network without cycles needs none.
    pub(super) conserved: Vec<Vec<(usize, i128)>>,
}

impl Structure {
    pub(super) fn new(network: &Model) -> Self {
        let transition = |index| {
            let reaction = network.reaction(index);
            Transition {
                needs: network
                    .needs(reaction)
                    .into_iter()
                    .map(|(id, copies)| (id.index(), copies.into()))
                    .collect(),
                changes: network
                    .net_change(reaction)
                    .iter()
                    .map(|(id, by)| (id.index(), (*by).into()))
                    .collect(),
                rate: (reaction.law.rate()).map_or(0.0, |rate| {
                    network.propensity.unwrap_or_default().falling_factorial_rate(rate, &reaction.reactants)
                }),
            }
        };
        let transitions = (0..network.reactions().len()).map(transition).collect_vec();
        let species = network.species_ids().len();
        let layers = layers(species, &transitions);
        let conserved = if layers.contains(&None) { conserved_sums(network) } else { Vec::new() };
        Self { species, transitions, layers, conserved }
    }

    /// Whether no reaction lowers the reading.
    pub(super) fn never_lowers(&self, reading: &Reading) -> bool {
        self.transitions.iter().all(|it| reading.value(|species| it.change(species)) >= 0)
    }

    /// A time by which the live reactions have almost surely stopped, if they fire at most so often in all.
    pub(super) fn time_to_rest(&self, live: &[usize], firings: f64) -> f64 {
        let rate = |reaction: &usize| self.transitions[*reaction].rate;
        // Each firing takes at most an exponential time at the slowest rate. This is Chernoff's bound on their sum.
        let one_by_one = 2.0 * (firings + TAIL) / live.iter().map(rate).fold(f64::INFINITY, f64::min);
        let layered: Option<Vec<_>> = live.iter().map(|it| Some((self.layers[*it]?, rate(it)))).collect();
        // Once the earlier layers have stopped, a reaction with j firings left has j times its rate, or more.
        let layer_by_layer = layered.map_or(f64::INFINITY, |rates| {
            let slowest = rates.into_iter().into_grouping_map().min_by(|_, a, b| a.total_cmp(b));
            let wait = libm::log(firings + 1.0) + TAIL;
            slowest.into_iter().sorted_by_key(|(layer, _)| *layer).map(|(_, rate)| wait / rate).sum()
        });
        one_by_one.min(layer_by_layer)
    }

    /// Weights of the species that are at least the reading's, and whose sum no live reaction raises.
    pub(super) fn bounding_weights(&self, live: &[usize], reading: &Reading) -> Option<Vec<i128>> {
        let mut weights = vec![0; self.species];
        reading.terms.iter().for_each(|(species, by)| weights[*species] = (*by).max(0));
        let mut queue = VecDeque::from([weights]);
        for _ in 0..MAX_RAISES / (1 + self.species / 100) {
            let weights = queue.pop_front()?;
            let gain = |it: &Transition| it.changes.iter().map(|(at, by)| weights[*at] * by).sum::<i128>();
            let raising = live.iter().map(|it| &self.transitions[*it]).filter(|it| gain(it) > 0);
            let Some(raising) = raising.min_by_key(|it| it.consumed().count()) else { return Some(weights) };
            for species in raising.consumed() {
                let (mut raised, taken) = (weights.clone(), -raising.change(species));
                raised[species] += (gain(raising) + taken - 1) / taken;
                queue.extend((raised[species] < 1 << 30).then_some(raised));
            }
        }
        None
    }
}

/// Leaves out those with large weights, and all if finding them takes too much work.
fn conserved_sums(network: &Model) -> Vec<Vec<(usize, i128)>> {
    let flows = invariants(network).unwrap_or_default().into_iter().filter(|it| it.kind == Kind::Flow);
    let terms = |flow: Invariant| {
        let terms = flow.terms().map(|(species, weight)| {
            Some((network.find_species(species.name())?.index(), i16::try_from(weight).ok()?.into()))
        });
        terms.collect()
    };
    flows.filter_map(terms).collect()
}

fn layers(species: usize, transitions: &[Transition]) -> Vec<Option<usize>> {
    let (mut makers, mut users) = (vec![0; species], vec![Vec::new(); species]);
    for (index, transition) in transitions.iter().enumerate() {
        transition.produced().for_each(|species| makers[species] += 1);
        transition.needs.iter().for_each(|(species, _)| users[*species].push(index));
    }
    let mut layers = vec![None; transitions.len()];
    let mut waiting = (0..transitions.len()).collect_vec();
    for layer in 0..transitions.len() {
        waiting.retain(|index| {
            let it = &transitions[*index];
            it.consumed().next().is_some() && it.needs.iter().all(|(species, _)| makers[*species] == 0)
        });
        for index in std::mem::take(&mut waiting).into_iter().unique() {
            layers[index] = Some(layer);
            for species in transitions[index].produced() {
                makers[species] -= 1;
                waiting.extend(users[species].iter().filter(|_| makers[species] == 0));
            }
        }
    }
    layers
}
