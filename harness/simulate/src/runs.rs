//! What was recorded of a batch of runs.

use std::collections::BTreeMap;

use crnbench_property::Truth;

use crate::RunError;

/// Runs are numbered from 0 here, whatever their numbers in the batch.
#[derive(Clone, Debug, PartialEq)]
pub struct Runs {
    /// For each run, its events and the time before which it is known.
    pub(crate) ends: Vec<(u64, f64)>,
    pub(crate) errors: BTreeMap<usize, RunError>,
    samples: Vec<f64>,
    hits: Vec<f64>,
    /// By watch, then by run, then by time. Only an automaton has any.
    verdicts: Vec<Vec<Option<Truth>>>,
    times: usize,
    quantities: usize,
    watches: usize,
}

impl Runs {
    pub(crate) fn new(runs: usize, times: usize, quantities: usize, watches: usize) -> Self {
        let (samples, hits) = (vec![0.0; runs * times * quantities], vec![f64::INFINITY; runs * watches]);
        Self {
            ends: vec![(0, f64::INFINITY); runs],
            errors: BTreeMap::new(),
            samples,
            hits,
            verdicts: vec![Vec::new(); watches],
            times,
            quantities,
            watches,
        }
    }

    /// The number of runs, which is less than was asked for if the batch was given up.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn events(&self, run: usize) -> u64 {
        self.ends[run].0
    }

    pub fn total_events(&self) -> u64 {
        self.ends.iter().map(|(events, _)| events).sum()
    }

    /// The run is known before this time, which is infinite unless it diverged.
    pub fn known_until(&self, run: usize) -> f64 {
        self.ends[run].1
    }

    pub fn diverged(&self, run: usize) -> bool {
        self.known_until(run).is_finite()
    }

    /// What stopped a run that counts as diverged because a formula of its model had no usable value.
    pub fn error(&self, run: usize) -> Option<&RunError> {
        self.errors.get(&run)
    }

    /// The sampled quantities at the time with this index. They mean nothing once the run is unknown.
    pub fn samples(&self, run: usize, time: usize) -> &[f64] {
        &self.samples[(run * self.times + time) * self.quantities..][..self.quantities]
    }

    /// All samples, by run, then by time, then by quantity.
    pub fn into_samples(self) -> Vec<f64> {
        self.samples
    }

    /// When a watch's condition first held. If it never did, this is infinite or later than the last time.
    pub fn first_hit(&self, run: usize, watch: usize) -> f64 {
        self.hits[run * self.watches + watch]
    }

    /// An automaton's verdict at the time with this index, unless it gave up on the run.
    pub fn verdict(&self, run: usize, time: usize, watch: usize) -> Option<Truth> {
        self.verdicts[watch][run * self.times + time]
    }

    pub(crate) fn samples_mut(&mut self, run: usize, time: usize) -> &mut [f64] {
        &mut self.samples[(run * self.times + time) * self.quantities..][..self.quantities]
    }

    /// Keeps the time if it is the first.
    pub(crate) fn note_hit(&mut self, run: usize, watch: usize, time: f64) {
        let first = &mut self.hits[run * self.watches + watch];
        *first = first.min(time);
    }

    /// An automaton's verdicts on a run, by time.
    pub(crate) fn verdicts_mut(&mut self, run: usize, watch: usize) -> &mut [Option<Truth>] {
        self.verdicts[watch].resize(self.ends.len() * self.times, None);
        &mut self.verdicts[watch][run * self.times..][..self.times]
    }

    pub(crate) fn truncate(&mut self, runs: usize) {
        self.ends.truncate(runs);
        self.errors.split_off(&runs);
        self.samples.truncate(runs * self.times * self.quantities);
        self.hits.truncate(runs * self.watches);
        self.verdicts.iter_mut().for_each(|verdicts| verdicts.truncate(runs * self.times));
    }
}
