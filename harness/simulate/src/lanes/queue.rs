//! The runs of a batch: those done, those paused and those yet to start.

use crate::chain::Chain;
use crate::random::{Key, Streams};
use crate::stepwise::Run;
use crate::watch::Saved;
use crate::{Batch, RunError, Runs};

/// How far a run has come.
#[derive(Default)]
pub(super) struct Position<'a> {
    pub(super) run: usize,
    /// How many of the times have been sampled.
    pub(super) sampled: usize,
    pub(super) events: u64,
    /// In a model with events, this carries them out.
    pub(super) scalar: Option<Box<Run<'a>>>,
}

/// A run between two events, outside any lane.
pub(super) struct Paused<'a> {
    pub(super) position: Position<'a>,
    pub(super) time: f64,
    pub(super) stream: Streams<f64>,
    pub(super) rows: Vec<f64>,
    pub(super) watches: Saved,
}

pub(super) struct Queue<'a> {
    pub(super) chain: &'a Chain,
    pub(super) batch: &'a Batch,
    pub(super) key: Key,
    /// The rows of a new run.
    pub(super) initial: Vec<f64>,
    pub(super) started: usize,
    pub(super) paused: Vec<Paused<'a>>,
    /// The runs that have diverged, in increasing order.
    diverged: Vec<usize>,
    pub(super) runs: Runs,
}

impl<'a> Queue<'a> {
    pub(super) fn new(chain: &'a Chain, batch: &'a Batch) -> Self {
        let Chain { system, times, samples, exposures, watches, .. } = chain;
        let runs = Runs::new(batch.runs.len(), times.len(), samples.len() + exposures.len(), *watches);
        let (key, initial) =
            (chain.key(batch), [system.initial_state(), vec![0.0; exposures.len()]].concat());
        Self { chain, batch, key, initial, started: 0, paused: Vec::new(), diverged: Vec::new(), runs }
    }

    pub(super) fn finish(mut self) -> Runs {
        self.runs.truncate(self.wanted());
        self.runs
    }

    /// How many runs the result will hold. Runs end out of order, so this shrinks until the first divergences are known.
    pub(super) fn wanted(&self) -> usize {
        self.diverged
            .get(self.batch.max_diverged.saturating_sub(1))
            .map_or(self.batch.runs.len(), |run| run + 1)
    }

    pub(super) fn waiting(&self) -> usize {
        self.paused.len() + self.wanted().saturating_sub(self.started)
    }

    pub(super) fn diverge(&mut self, run: usize, events: u64, time: f64, error: Option<RunError>) {
        self.runs.ends[run] = (events, time);
        self.runs.errors.extend(error.map(|error| (run, error)));
        self.diverged.insert(self.diverged.partition_point(|other| *other < run), run);
    }
}
