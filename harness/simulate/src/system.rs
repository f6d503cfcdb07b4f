//! A network and an input, compiled to rows of numbers.
//!
//! A row is a linear form of counts and counters, kept up to date at each firing. Only reactants and
//! what is observed get one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crnbench_base::Digest;
use crnbench_network::{Count, MassAction, Model, Quantity};
use crnbench_property::Interval;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::vector::Vector;
use crate::{Batch, live_reactions};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sum in the property could pass 2^53, where whole numbers stop being exact")]
pub struct SumOverflow;

/// One factor of a falling factorial: a row's value less a constant.
#[derive(Clone, Copy)]
pub(crate) struct Factor {
    pub(crate) row: usize,
    pub(crate) less: f64,
}

pub(crate) struct Channel {
    pub(crate) rate: f64,
    pub(crate) factors: Vec<Factor>,
    pub(crate) changes: Vec<(usize, f64)>,
}

impl Channel {
    /// With too few copies of a reactant one factor is 0, so a negative factor never makes the product negative.
    #[inline(always)]
    pub(crate) fn propensity<V: Vector>(&self, rows: &[V]) -> V {
        let mut product = V::splat(self.rate);
        for factor in &self.factors {
            product = product.times(rows[factor.row].minus(V::splat(factor.less)));
        }
        product
    }
}

/// A weighted sum of quantities: its initial value, and what each channel adds to it.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    pub(crate) initial: i64,
    pub(crate) steps: Vec<(usize, i64)>,
}

impl Sum {
    /// Bounds on all its values.
    pub(crate) fn range(&self) -> Interval {
        let moves = |sign: i64| self.steps.iter().any(|(_, by)| by.signum() == sign);
        let end = |sign: i64| if moves(sign) { sign as f64 * f64::INFINITY } else { self.initial as f64 };
        Interval { low: end(-1), high: end(1) }
    }
}

pub(crate) struct System {
    /// The reactions that can fire. They are sorted by shape (no reactant, `A`, `A + B`, the rest) and then by
    /// content, so that labels and places in the file do not matter.
    pub(crate) channels: Vec<Channel>,
    pub(crate) rows: IndexMap<Sum, ()>,
    /// The digest of all that decides the course of a run.
    pub(crate) digest: Digest,
}

/// Makes the sum for any linear form of a network's quantities.
pub(crate) struct Sums<'a> {
    network: &'a Model,
    species: Vec<Sum>,
    channel_of: Vec<Option<usize>>,
}

impl System {
    pub(crate) fn new<'a>(network: &'a MassAction, initial: &[Count]) -> (Self, Sums<'a>) {
        let described = live_reactions(network, initial).into_iter().map(|index| {
            let reaction = network.reaction(index);
            let reactants = reaction.reactants.iter().map(|(id, n)| (network.name(id), i64::from(n), id));
            let changes = network.net_change(reaction).into_iter().map(|(id, by)| (network.name(id), by, id));
            let sides = [reactants.sorted().collect_vec(), changes.sorted().collect_vec()];
            let shape = (reaction.reactants.molecules(), Reverse(sides[0].len()));
            (shape, sides, network.falling_factorial_rate(index).to_bits(), index)
        });
        let described = described.sorted().collect_vec();

        let start = |count: &Count| Sum { initial: count.get().cast_signed(), steps: Vec::new() };
        let channel_of = vec![None; network.reactions().len()];
        let mut sums = Sums { network, species: initial.iter().map(start).collect(), channel_of };
        let mut system = Self { channels: Vec::new(), rows: IndexMap::new(), digest: Digest::new("runs") };
        for (channel, (_, sides, rate, reaction)) in described.iter().enumerate() {
            system.digest.number(*rate);
            for side in sides {
                system.digest.number(side.len() as u64);
                for (name, n, id) in side {
                    system.digest.text(name).number(n.cast_unsigned()).number(initial[id.index()].get());
                }
            }
            for (_, by, id) in &sides[1] {
                sums.species[id.index()].steps.push((channel, *by));
            }
            sums.channel_of[*reaction] = Some(channel);
            let rate = f64::from_bits(*rate);
            system.channels.push(Channel { rate, factors: Vec::new(), changes: Vec::new() });
        }
        let mut row_of = vec![None; initial.len()];
        for (channel, (_, [reactants, _], ..)) in described.iter().enumerate() {
            for (_, copies, id) in reactants {
                let row =
                    *row_of[id.index()].get_or_insert_with(|| system.row(sums.species[id.index()].clone()));
                system.channels[channel]
                    .factors
                    .extend((0..*copies).map(|less| Factor { row, less: less as f64 }));
            }
        }
        (system, sums)
    }

    /// The row that keeps this sum, added if it is new.
    pub(crate) fn row(&mut self, sum: Sum) -> usize {
        let entry = self.rows.entry(sum);
        let row = entry.index();
        entry.or_insert_with_key(|sum| {
            sum.steps.iter().for_each(|&(channel, by)| self.channels[channel].changes.push((row, by as f64)));
        });
        row
    }

    pub(crate) fn initial_state(&self) -> Vec<f64> {
        self.rows.keys().map(|sum| sum.initial as f64).collect()
    }
}

impl Sums<'_> {
    /// A sum that rises at each firing by the reaction's place in the network, counted from 1.
    pub(crate) fn firing_marker(&self) -> Sum {
        let steps = self.channel_of.iter().zip(1..).filter_map(|(channel, place)| Some(((*channel)?, place)));
        Sum { initial: 0, steps: steps.sorted().collect() }
    }

    /// A quantity that the network lacks stays 0.
    pub(crate) fn of<'q>(
        &self,
        form: impl IntoIterator<Item = (&'q Quantity, i64)>,
    ) -> Result<Sum, SumOverflow> {
        let (mut initial, mut steps) = (0_i128, BTreeMap::<usize, i128>::new());
        for (quantity, weight) in form {
            let weight = i128::from(weight);
            match quantity {
                Quantity::Species(name) => {
                    let Some(id) = self.network.find_species(name) else { continue };
                    let sum = &self.species[id.index()];
                    initial += weight * i128::from(sum.initial);
                    for &(channel, by) in &sum.steps {
                        *steps.entry(channel).or_default() += weight * i128::from(by);
                    }
                }
                Quantity::Firings(label) => {
                    if let Some(channel) =
                        self.network.find_reaction(label).and_then(|at| self.channel_of[at])
                    {
                        *steps.entry(channel).or_default() += weight;
                    }
                }
            }
        }
        let largest_step = steps.values().map(|by| by.abs()).max().unwrap_or(0);
        if initial.abs().saturating_add(largest_step.saturating_mul(Batch::MAX_EVENTS.into())) >= 1 << 53 {
            return Err(SumOverflow);
        }
        let steps = steps.into_iter().filter(|(_, by)| *by != 0).map(|(channel, by)| (channel, by as i64));
        Ok(Sum { initial: initial as i64, steps: steps.collect() })
    }
}
