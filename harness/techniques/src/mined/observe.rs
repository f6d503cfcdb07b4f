//! Runs of a network as traces.

use anyhow::Result;
use crnbench_base::Digest;
use crnbench_corpus::Domain;
use crnbench_execute::{Batch, initial_amount};
use crnbench_mine::{SampleTable, Value};
use crnbench_network::{Count, Input, Model, Quantity};
use crnbench_property::Guard;
use crnbench_technique::GeneratorInput;
use itertools::{Itertools, izip};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::effort::Effort;
use crate::directed::candidates::scattered;

/// A path is sampled at its start, at the evaluation time, and at this many halvings of that time.
const HALVINGS: i32 = 23;
/// A large network is observed in its outputs and the first of its other species, up to so many.
const MAX_SPECIES: usize = 2_000;
const INPUTS_AT_ONCE: usize = 8;

/// The variables of a trace: species, then the initial counts of the inputs that vary. In a large network the
/// initial counts of the other species follow.
pub(super) struct Observer<'a> {
    given: &'a GeneratorInput<'a>,
    species: Vec<Quantity>,
    initial: Vec<&'a str>,
    max_events: u64,
    pub(super) names: Vec<String>,
    /// The places of the outputs and the initial counts of the inputs.
    pub(super) interface: Vec<usize>,
}

pub(super) struct Observed {
    pub(super) paths: SampleTable,
    pub(super) ends: SampleTable,
    /// For each input that was run, the events of its longest run, unless one diverged.
    pub(super) longest: Vec<Option<u64>>,
}

impl<'a> Observer<'a> {
    /// A trace has only whole numbers, so other amounts are left out.
    pub(super) fn new(given: &'a GeneratorInput<'a>, effort: &Effort) -> Self {
        let (network, outputs) = (given.reference(), &given.subject.outputs);
        let varying = given.subject.domain.ranges.iter().filter(|(_, low, high)| low < high);
        let inputs = varying.map(|(name, ..)| name.as_str()).take(MAX_SPECIES).collect_vec();
        let species = (outputs.iter().map(String::as_str).chain(network.species_names()))
            .filter(|name| network.find_species(name).is_some_and(|id| network.whole_sum(id).is_some()));
        let species = species.unique().take(MAX_SPECIES).collect_vec();
        let others = species.iter().filter(|_| effort.is_large);
        let initial = inputs.iter().chain(others).copied().unique().collect_vec();
        let names = species.iter().map(|name| (*name).to_owned());
        let interface = species.iter().positions(|it| outputs.iter().any(|output| output == it));
        Self {
            given,
            names: names.chain(initial.iter().map(|name| format!("{name}[0]"))).collect(),
            interface: interface.chain((species.len()..).take(inputs.len())).collect(),
            species: species.iter().map(|name| Quantity::Species((*name).to_owned())).collect(),
            initial,
            max_events: effort.trace_events.min(given.events),
        }
    }

    /// A run that diverges has a path and no end. `purpose` keeps these runs apart from all others, the judge's too.
    pub(super) fn observe(
        &self,
        network: &Model,
        starts: &[(&Input, u64)],
        runs: usize,
        purpose: &str,
    ) -> Result<Observed> {
        let halvings = (0..=HALVINGS).rev().map(|times| self.given.until / f64::from(1 << times));
        let times = [0.0].into_iter().chain(halvings).collect_vec();
        let simulated = self.given.services.simulator.load(network);
        let simulate = |(input, max_events): &(&Input, u64)| {
            let batch = Batch {
                max_events: *max_events,
                max_diverged: 1,
                ..Batch::new(seed(purpose, self.given), 0..runs)
            };
            simulated.run(input, &times, &self.species, &batch)
        };
        let empty = || SampleTable::new(&self.names);
        let (mut observed, mut events) = (Observed { paths: empty(), ends: empty(), longest: Vec::new() }, 0);
        for starts in starts.chunks(INPUTS_AT_ONCE) {
            let batches: Vec<_> = starts.par_iter().map(simulate).collect::<Result<_>>()?;
            for ((input, _), runs) in izip!(starts, batches) {
                let counts = input.state(network);
                let amount = |name: &&str| match network.find_species(name) {
                    Some(id) if network.follows_reactions(id) => counts[id.index()].get().cast_signed(),
                    _ => initial_amount(network, input, name) as i64,
                };
                let initial = self.initial.iter().map(amount).collect_vec();
                for run in 0..runs.len() {
                    let state = |time| {
                        runs.samples(run, time)
                            .iter()
                            .map(|count| *count as i64)
                            .chain(initial.iter().copied())
                            .map(Value::Integer)
                    };
                    let known = times.partition_point(|time| *time < runs.known_until(run));
                    (0..known)
                        .dedup_by(|a, b| runs.samples(run, *a) == runs.samples(run, *b))
                        .for_each(|time| observed.paths.push(state(time)));
                    if known == times.len() {
                        observed.ends.push(state(known - 1));
                    }
                }
                let mut longest = (0..runs.len()).map(|run| (!runs.diverged(run)).then(|| runs.events(run)));
                observed.longest.push(longest.fold_options(0, u64::max));
                events += runs.total_events();
            }
            if events > self.max_events {
                break;
            }
        }
        Ok(observed)
    }
}

pub(super) fn seed(purpose: &str, given: &GeneratorInput) -> u64 {
    u64::from_le_bytes(*Digest::new(purpose).number(given.seed).bytes().first_chunk().expect("32 bytes"))
}

/// Distinct inputs: some of the smallest, and others at the ends of ranges, of all magnitudes, and uniform.
pub(super) fn inputs(domain: &Domain, count: usize, purpose: &str, given: &GeneratorInput) -> Vec<Input> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed(purpose, given));
    let draw = |number: u64| match number % 3 {
        0 => domain
            .draw(given.reference(), &[], Digest::new(purpose).number(given.seed).number(number))
            .ok()?,
        _ => scattered(given.reference(), domain, &mut random),
    };
    let (smallest, _) = domain.smallest(given.reference(), &Guard::TRUE, (count / 8).max(1));
    (0..10 * count as u64).filter_map(draw).interleave(smallest).unique().take(count).collect()
}

/// The domain with each range made twice as wide.
pub(super) fn widened(domain: &Domain) -> Domain {
    let wider = |(name, low, high): &(String, Count, Count)| {
        (name.clone(), *low, Count::clamped(2 * high.get() - low.get()))
    };
    Domain { ranges: domain.ranges.iter().map(wider).collect(), constraint: domain.constraint.clone() }
}
