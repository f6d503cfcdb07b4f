//! A network and an input, compiled to rows of numbers.
//!
//! A row is a linear form of counts and counters, kept up to date at each firing. Only reactants and
//! what is observed get one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crnbench_base::Digest;
use crnbench_network::{Count, Expression, Law, Model, Propensity, Quantity, Reaction, WholeSum};
use crnbench_property::Interval;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::law::CompiledLaw;
use crate::vector::Vector;
use crate::{Batch, RunErrorKind, SimulationError, live_reactions};

/// One factor of a falling factorial: a row's value less a constant.
#[derive(Clone, Copy)]
pub(crate) struct Factor {
    pub(crate) row: usize,
    pub(crate) less: f64,
}

pub(crate) struct Channel {
    pub(crate) rate: f64,
    pub(crate) factors: Vec<Factor>,
    /// A general law, which takes the place of the rate and the factors.
    pub(crate) law: Option<CompiledLaw>,
    pub(crate) changes: Vec<(usize, f64)>,
}

impl Channel {
    /// `results` is scratch space.
    #[inline(always)]
    pub(crate) fn propensity<V: Vector>(&self, rows: &[V], results: &mut Vec<V>) -> V {
        match &self.law {
            Some(law) => law.propensity(rows, results),
            None => self.mass_action(rows),
        }
    }

    /// The rows that the propensity depends on.
    fn reads(&self) -> impl Iterator<Item = usize> {
        let by_law = self.law.iter().flat_map(|law| law.rows.iter().copied());
        self.factors.iter().map(|factor| factor.row).dedup().chain(by_law)
    }

    /// With too few copies of a reactant one factor is 0, so a negative factor never makes the product negative.
    #[inline(always)]
    pub(crate) fn mass_action<V: Vector>(&self, rows: &[V]) -> V {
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
    /// The place and the weight of each count in it that events set.
    pub(crate) set: Vec<(usize, i64)>,
    /// A row that holds a real number, which reactions never change, is told from all others by this.
    real: Option<usize>,
}

impl Sum {
    /// Bounds on all its values.
    pub(crate) fn range(&self) -> Interval {
        if !self.set.is_empty() || self.real.is_some() {
            return Interval::ANY;
        }
        let moves = |sign: i64| self.steps.iter().any(|(_, by)| by.signum() == sign);
        let end = |sign: i64| if moves(sign) { sign as f64 * f64::INFINITY } else { self.initial as f64 };
        Interval { low: end(-1), high: end(1) }
    }
}

pub(crate) struct System {
    /// The reactions that can fire. They are sorted by shape (no reactant, `A`, `A + B`, other mass action,
    /// general laws) and then by content, so that labels and places in the file do not matter. In a model with events
    /// they keep their order, as in a stepwise run.
    pub(crate) channels: Vec<Channel>,
    pub(crate) rows: IndexMap<Sum, ()>,
    /// The digest of all that decides the course of a run.
    pub(crate) digest: Digest,
}

/// Makes the sum for any linear form of a network's quantities.
pub(crate) struct Sums<'a> {
    network: &'a Model,
    state: Vec<f64>,
    /// The sum of each place in the state.
    places: Vec<Sum>,
    channel_of: Vec<Option<usize>>,
}

/// The constant of a reaction that is mass action among whole counts.
fn counted_rate(network: &Model, reaction: &Reaction) -> Option<f64> {
    let are_counted = reaction.reactants.iter().all(|(id, _)| network.species(id).level.is_none());
    // A stepwise run divides by the number of orderings last, which rounds differently.
    let rounds_alike = network.events().is_empty()
        || network.propensity != Some(Propensity::Binomial)
        || reaction.reactants.iter().all(|(_, copies)| copies == 1);
    match reaction.law {
        Law::MassAction(rate) if are_counted && rounds_alike => {
            Some(network.propensity.unwrap_or_default().falling_factorial_rate(rate, &reaction.reactants))
        }
        _ => None,
    }
}

/// A number that stands for a general law and for the initial state of what it reads.
fn law_key(network: &Model, reaction: &Reaction, state: &[f64]) -> u64 {
    let (law, mut digest) = (network.propensity_of(reaction), Digest::new("law"));
    law.digest(network, &mut digest);
    for place in law.places() {
        digest.real(state[place]);
    }
    u64::from_le_bytes(digest.bytes().as_chunks().0[0])
}

impl System {
    /// The network is a Markov chain, at least between its events.
    pub(crate) fn new<'a>(network: &'a Model, initial: &[Count]) -> (Self, Sums<'a>) {
        let (state, has_events) = (network.state(initial), !network.events().is_empty());
        let described = live_reactions(network, initial).into_iter().map(|index| {
            let reaction = network.reaction(index);
            let needs =
                network.needs(reaction).into_iter().map(|(id, n)| (network.name(id), i64::from(n), id));
            let changes = network.net_change(reaction).into_iter().map(|(id, by)| (network.name(id), by, id));
            let mut sides = [needs.collect_vec(), changes.collect_vec()];
            if !has_events {
                sides.iter_mut().for_each(|side| side.sort_unstable());
            }
            let (order, key) = match counted_rate(network, reaction) {
                Some(rate) => (reaction.reactants.molecules(), rate.to_bits()),
                None => (u32::MAX, law_key(network, reaction, &state)),
            };
            ((order, Reverse(sides[0].len())), sides, key, index)
        });
        let mut described = described.collect_vec();
        if !has_events {
            described.sort_unstable();
        }

        let start = |place: usize| match network.species_at(place) {
            Some(id) if !has_events || network.species(id).level.is_none() => {
                Sum { initial: initial[place].get().cast_signed(), ..Sum::default() }
            }
            _ => Sum { real: Some(place), ..Sum::default() },
        };
        let mut places = (0..state.len()).map(start).collect_vec();
        network.places_set_by_events().for_each(|place| places[place].set = vec![(place, 1)]);
        let channel_of = vec![None; network.reactions().len()];
        let mut sums = Sums { network, state, places, channel_of };
        let mut system = Self { channels: Vec::new(), rows: IndexMap::new(), digest: Digest::new("runs") };
        for (channel, (_, sides, key, reaction)) in described.iter().enumerate() {
            system.digest.number(*key);
            for side in sides {
                system.digest.number(side.len() as u64);
                for (name, n, id) in side {
                    system.digest.text(name).number(n.cast_unsigned()).number(initial[id.index()].get());
                }
            }
            for (_, by, id) in &sides[1] {
                sums.places[id.index()].steps.push((channel, *by));
            }
            sums.channel_of[*reaction] = Some(channel);
            system.channels.push(Channel { rate: 0.0, factors: Vec::new(), law: None, changes: Vec::new() });
        }
        let mut row_of = vec![None; sums.places.len()];
        for (channel, (_, [needs, _], _, reaction)) in described.iter().enumerate() {
            let reaction = network.reaction(*reaction);
            let mut row = |at: usize| *row_of[at].get_or_insert_with(|| system.row(sums.places[at].clone()));
            let needs = needs.iter().map(|(_, copies, id)| (row(id.index()), *copies)).collect_vec();
            if let Some(rate) = counted_rate(network, reaction) {
                let factors = |(row, copies)| (0..copies).map(move |less| Factor { row, less: less as f64 });
                system.channels[channel].rate = rate;
                system.channels[channel].factors = needs.into_iter().flat_map(factors).collect();
            } else {
                let law = sums.over_rows(&network.propensity_of(reaction), &mut row);
                let needs = needs.into_iter().map(|(row, copies)| (row, copies as f64)).collect();
                system.channels[channel].law = Some(CompiledLaw::new(&reaction.label, law, needs));
            }
        }
        (system, sums)
    }

    /// For each row, the channels that read it.
    pub(crate) fn readers(&self) -> Vec<Vec<usize>> {
        let mut readers = vec![Vec::new(); self.rows.len()];
        for (index, channel) in self.channels.iter().enumerate() {
            channel.reads().for_each(|row| readers[row].push(index));
        }
        readers
    }

    /// The first law that has no usable value in this state.
    pub(crate) fn invalid_law(&self, rows: &[f64]) -> Option<RunErrorKind> {
        let mut laws = self.channels.iter().filter_map(|channel| channel.law.as_ref());
        laws.find_map(|law| law.checked(rows, &mut Vec::new()).err())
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

    /// A new row, which holds whatever is put into it.
    pub(crate) fn spare_row(&mut self) -> usize {
        self.row(Sum { real: Some(usize::MAX - self.rows.len()), ..Sum::default() })
    }

    /// Whether a row that a formula of the model reads is a count, and so never negative.
    pub(crate) fn is_count(&self, row: usize) -> bool {
        self.rows.get_index(row).is_some_and(|(sum, ())| sum.real.is_none())
    }

    pub(crate) fn initial_state(&self) -> Vec<f64> {
        self.rows.keys().map(|sum| sum.initial as f64).collect()
    }
}

impl Sums<'_> {
    /// A sum that rises at each firing by the reaction's place in the network, counted from 1.
    pub(crate) fn firing_marker(&self) -> Sum {
        let steps = self.channel_of.iter().zip(1..).filter_map(|(channel, place)| Some(((*channel)?, place)));
        Sum { steps: steps.sorted().collect(), ..Sum::default() }
    }

    /// The channel of each reaction, if it can fire.
    pub(crate) fn channels(&self) -> &[Option<usize>] {
        &self.channel_of
    }

    /// Gives a row to each place in the state that can change. Lists those, and all others that have one.
    pub(crate) fn place_rows(&self, system: &mut System) -> Vec<(usize, usize)> {
        let mut row = |sum: &Sum| match sum.steps.is_empty() && sum.set.is_empty() {
            true => system.rows.get_index_of(sum),
            false => Some(system.row(sum.clone())),
        };
        self.places.iter().enumerate().filter_map(|(place, sum)| Some((place, row(sum)?))).collect()
    }

    /// A formula of the model, with a row for each count that changes and a number for all else.
    fn over_rows(&self, formula: &Expression, row: &mut impl FnMut(usize) -> usize) -> Expression {
        // A stepwise run folds no constants, and must round alike.
        let has_events = !self.network.events().is_empty();
        formula.substitute(&mut |place| match has_events || !self.places[place].steps.is_empty() {
            true => Expression::Variable(row(place)),
            false => Expression::Number(self.state[place]),
        })
    }

    /// A formula of the model over rows, which are added to the system if they are new.
    pub(crate) fn with_rows(&self, formula: &Expression, system: &mut System) -> Expression {
        self.over_rows(formula, &mut |place| system.row(self.places[place].clone()))
    }

    /// A quantity as a formula over rows, which are added to the system if they are new.
    pub(crate) fn formula_of(
        &self,
        quantity: &Quantity,
        system: &mut System,
    ) -> Result<Expression, SimulationError> {
        match self.of([(quantity, 1)]) {
            Err(SimulationError::NotWhole { species }) => {
                let id = self.network.find_species(&species).expect("it was found before");
                Ok(self.with_rows(&self.network.amount_of(id), system))
            }
            sum => Ok(Expression::Variable(system.row(sum?))),
        }
    }

    /// A quantity that the network lacks stays 0.
    pub(crate) fn of<'q>(
        &self,
        form: impl IntoIterator<Item = (&'q Quantity, i64)>,
    ) -> Result<Sum, SimulationError> {
        let (mut initial, mut steps) = (0_i128, BTreeMap::<usize, i128>::new());
        let mut set = BTreeMap::<usize, i128>::new();
        for (quantity, weight) in form {
            let weight = i128::from(weight);
            match quantity {
                Quantity::Species(name) => {
                    let Some(id) = self.network.find_species(name) else { continue };
                    let WholeSum { terms, constant } = (self.network.whole_sum(id))
                        .ok_or_else(|| SimulationError::NotWhole { species: name.clone() })?;
                    initial = initial.saturating_add(weight * i128::from(constant));
                    for (id, copies) in terms {
                        let (sum, weight) = (&self.places[id.index()], weight * i128::from(copies));
                        initial = initial.saturating_add(weight.saturating_mul(sum.initial.into()));
                        for (place, _) in &sum.set {
                            let all = set.entry(*place).or_default();
                            *all = all.saturating_add(weight);
                        }
                        for &(channel, by) in &sum.steps {
                            let step = steps.entry(channel).or_default();
                            *step = step.saturating_add(weight.saturating_mul(by.into()));
                        }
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
        let largest_step =
            steps.values().chain(set.values()).map(|by| by.saturating_abs()).max().unwrap_or(0);
        if initial.saturating_abs().saturating_add(largest_step.saturating_mul(Batch::MAX_EVENTS.into()))
            >= 1 << 53
        {
            return Err(SimulationError::Overflow);
        }
        let [steps, set] = [steps, set]
            .map(|it| it.into_iter().filter(|(_, by)| *by != 0).map(|(at, by)| (at, by as i64)).collect());
        Ok(Sum { initial: initial as i64, steps, set, real: None })
    }
}
