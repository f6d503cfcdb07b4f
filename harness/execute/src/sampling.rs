//! Many runs of one model from its own initial counts: amounts and moments over time, and what they say of a property.

use std::cell::OnceCell;
use std::ops::Range;

use anyhow::{Context, Result};
use crnbench_network::{Input, Model, Quantity};
use crnbench_property::{Monitor, Property, SetRecord, Truth, Undefined};
use crnbench_simulate::{Batch, Observations, Runs, Simulation, initial_amount};
use itertools::Itertools;
use rayon::prelude::*;

use crate::batches::{BatchRequest, MonitorSlots, RecordedRuns};
use crate::cases::MAX_DIVERGED_RUNS;

/// The runs are cut into chunks whose size depends on the job alone, so that sums round alike on any machine.
const CHUNK: usize = 256;
const CHUNK_VALUES: usize = 4_000_000;
const CHUNKS_AT_ONCE: usize = 16;

pub struct Sampling<'a> {
    pub model: &'a Model,
    pub seed: u64,
    pub runs: usize,
    pub max_events: u64,
    /// It is called with the number of runs that have just finished.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

/// A running mean and sum of squared deviations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    runs: f64,
    pub mean: f64,
    squares: f64,
}

impl Moments {
    fn merge(&mut self, other: Self) {
        let (runs, gap) = (self.runs + other.runs, other.mean - self.mean);
        if other.runs > 0.0 {
            let squares = self.squares + other.squares + gap * gap * self.runs * other.runs / runs;
            *self = Self { runs, mean: self.mean + gap * (other.runs / runs), squares };
        }
    }

    fn add(&mut self, value: f64) {
        self.merge(Self { runs: 1.0, mean: value, squares: 0.0 });
    }

    /// The sample standard deviation, which is 0 for one run.
    pub fn sd(&self) -> f64 {
        (self.squares / (self.runs - 1.0).max(1.0)).sqrt()
    }
}

pub struct TimeCourse {
    /// For each time before any divergence, the moments of each species.
    pub rows: Vec<Vec<Moments>>,
    /// The first run that diverged, and when. Later runs were not made.
    pub diverged: Option<(usize, f64)>,
}

pub struct Trajectories {
    /// The amounts by run, then by time, then by species.
    pub amounts: Vec<f64>,
    /// The first run that diverged, and when. Its later amounts mean nothing, and later runs were not made.
    pub diverged: Option<(usize, f64)>,
}

/// How many runs satisfied a property and how many broke it. The rest diverged first, or were not made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunCounts {
    pub satisfied: usize,
    pub violated: usize,
    /// Some of these may have been decided before they diverged.
    pub diverged: usize,
}

/// What a claim about the distribution read of the runs that were made.
pub struct SampledSet {
    pub record: SetRecord,
    pub runs: usize,
    pub diverged: usize,
}

impl Sampling<'_> {
    /// Runs chunks in parallel and folds them in order, until `fold` says to stop.
    fn in_chunks<T: Send>(
        &self,
        size: usize,
        work: impl Fn(Batch) -> Result<T> + Sync,
        mut fold: impl FnMut(T) -> bool,
    ) -> Result<()> {
        let chunk = |runs: Range<usize>| {
            let (count, batch) =
                (runs.len(), Batch { max_events: self.max_events, ..Batch::new(self.seed, runs) });
            work(batch).inspect(|_| (self.progress)(count))
        };
        let mut chunks = (0..self.runs).step_by(size).map(|first| first..self.runs.min(first + size));
        // The first chunk runs alone, so that a model that diverges wastes only one.
        for count in [1].into_iter().chain(std::iter::repeat(CHUNKS_AT_ONCE)) {
            let done: Vec<_> = chunks.by_ref().take(count).collect_vec().into_par_iter().map(chunk).collect();
            if done.is_empty() || !done.into_iter().process_results(|mut done| done.all(&mut fold))? {
                break;
            }
        }
        Ok(())
    }

    /// Samples species in chunks of runs, which `read` gets in parallel and `fold` in order. It ends with the first run
    /// that diverges, and gives that run's number and time.
    fn sample_species<T: Send>(
        &self,
        species: &[String],
        times: &[f64],
        read: impl Fn(Runs) -> T + Sync,
        mut fold: impl FnMut(T),
    ) -> Result<Option<(usize, f64)>> {
        let samples = species.iter().cloned().map(Quantity::Species).collect_vec();
        let observations = Observations { times, samples: &samples, watches: &[] };
        let simulation = Simulation::new(self.model, &self.model.initial_counts(), observations)?;
        let work = |batch: Batch| {
            let runs = simulation.run(&Batch { max_diverged: 1, ..batch.clone() });
            refuse_errors(&runs)?;
            let last = runs.len() - 1;
            let diverged = runs.diverged(last).then(|| (batch.runs.start + last, runs.known_until(last)));
            Ok((read(runs), diverged))
        };
        let mut first_diverged = None;
        let size = (CHUNK_VALUES / (times.len() * samples.len()).max(1)).clamp(1, CHUNK);
        self.in_chunks(size, work, |(chunk, diverged)| {
            fold(chunk);
            first_diverged = diverged;
            diverged.is_none()
        })?;
        Ok(first_diverged)
    }

    pub fn time_course(&self, species: &[String], times: &[f64]) -> Result<TimeCourse> {
        let empty = || vec![vec![Moments::default(); species.len()]; times.len()];
        let read = |runs: Runs| {
            let mut rows = empty();
            for (run, time) in (0..runs.len()).cartesian_product(0..times.len()) {
                rows[time]
                    .iter_mut()
                    .zip(runs.samples(run, time))
                    .for_each(|(moments, value)| moments.add(*value));
            }
            rows
        };
        let mut rows = empty();
        let diverged = self.sample_species(species, times, read, |chunk| {
            rows.iter_mut()
                .flatten()
                .zip(chunk.into_iter().flatten())
                .for_each(|(all, more)| all.merge(more));
        })?;
        if let Some((_, time)) = diverged {
            rows.truncate(times.partition_point(|sampled| *sampled < time));
        }
        Ok(TimeCourse { rows, diverged })
    }

    /// The runs that [`Self::time_course`] averages.
    pub fn trajectories(&self, species: &[String], times: &[f64]) -> Result<Trajectories> {
        let mut amounts = Vec::new();
        amounts
            .try_reserve_exact(self.runs * times.len() * species.len())
            .context("the runs do not fit in memory")?;
        let diverged =
            self.sample_species(species, times, Runs::into_samples, |chunk| amounts.extend(chunk))?;
        Ok(Trajectories { amounts, diverged })
    }

    /// Makes the runs of a batch, and reads them through the property's monitor.
    fn monitored<T>(
        &self,
        property: &Property,
        until: f64,
        batch: Batch,
        read: impl FnOnce(&Monitor, &RecordedRuns, &Runs) -> Result<T, Undefined>,
    ) -> Result<T> {
        let network = self.model;
        let monitor = Monitor::for_network(property, network, |_, name| {
            initial_amount(network, &Input::default(), name)
        });
        let batch = Batch { max_diverged: MAX_DIVERGED_RUNS, ..batch };
        let mut requests = [BatchRequest::new(network.initial_counts(), batch, until)];
        let (slots, times) = (&MonitorSlots::new(monitor, vec![0], &mut requests), &[until]);
        let runs = requests[0].simulate(network, times)?;
        refuse_errors(&runs)?;
        let view = RecordedRuns {
            network,
            property,
            slots,
            sides: vec![(&requests[0], &runs)],
            times,
            time: 0,
            now: until,
            tracers: OnceCell::new(),
            at_rest: f64::INFINITY.into(),
        };
        read(&slots.monitor, &view, &runs).context("in some run the property has no value")
    }

    /// Reads all runs as one set for a claim about their distribution, and gives up after five diverged runs.
    pub fn record_set(&self, property: &Property, until: f64) -> Result<SampledSet> {
        let work = |batch: Batch| {
            self.monitored(property, until, batch, |monitor, view, runs| {
                let diverged = (0..runs.len()).filter(|run| runs.diverged(*run)).count();
                Ok(SampledSet {
                    record: monitor.record_set(view, 0..runs.len())?,
                    runs: runs.len(),
                    diverged,
                })
            })
        };
        let mut whole: Option<SampledSet> = None;
        self.in_chunks(CHUNK, work, |chunk| {
            match &mut whole {
                Some(set) => {
                    set.record.extend(chunk.record);
                    (set.runs, set.diverged) = (set.runs + chunk.runs, set.diverged + chunk.diverged);
                }
                None => whole = Some(chunk),
            }
            whole.as_ref().is_some_and(|set| set.diverged < MAX_DIVERGED_RUNS)
        })?;
        whole.context("a set needs at least one run")
    }

    /// Decides a property of single runs on each, and gives up after five diverged runs.
    pub fn count_outcomes(&self, property: &Property, until: f64) -> Result<RunCounts> {
        let work = |batch: Batch| {
            self.monitored(property, until, batch, |monitor, view, runs| {
                (0..runs.len()).map(|run| Ok((monitor.on_run(view, run)?, runs.diverged(run)))).collect()
            })
        };
        let mut counts = RunCounts::default();
        self.in_chunks(CHUNK, work, |runs: Vec<(Truth, bool)>| {
            runs.into_iter().all(|(truth, diverged)| {
                counts.satisfied += usize::from(truth == Truth::True);
                counts.violated += usize::from(truth == Truth::False);
                counts.diverged += usize::from(diverged);
                counts.diverged < MAX_DIVERGED_RUNS
            })
        })?;
        Ok(counts)
    }
}

/// A formula without a usable value is a mistake in the user's model, and not a result.
fn refuse_errors(runs: &Runs) -> Result<()> {
    (0..runs.len()).find_map(|run| runs.error(run)).map_or(Ok(()), |error| Err(error.clone().into()))
}
