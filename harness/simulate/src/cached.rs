//! The direct method for one run, which keeps each propensity until a firing changes it.
//!
//! It adds in the same order as the method in the lanes, and so gives the same bits.

use crate::method::Method;
use crate::system::System;

pub(crate) struct Cached<'a> {
    system: &'a System,
    /// For each row, the channels that read it.
    readers: Vec<Vec<usize>>,
    propensities: Vec<f64>,
    is_stale: Vec<bool>,
    running_sums: Vec<f64>,
    results: Vec<f64>,
}

impl<'a> Cached<'a> {
    /// Whether it is likely to be quicker than the lanes for a single run.
    pub(crate) fn suits(system: &System) -> bool {
        system.channels.iter().any(|channel| channel.law.is_some())
    }

    pub(crate) fn new(system: &'a System) -> Self {
        let count = system.channels.len();
        Self {
            system,
            readers: system.readers(),
            propensities: vec![0.0; count],
            is_stale: vec![true; count],
            running_sums: vec![0.0; count],
            results: Vec::new(),
        }
    }
}

impl Method<f64> for Cached<'_> {
    fn total(&mut self, rows: &[f64]) -> f64 {
        let mut total = 0.0;
        for (at, channel) in self.system.channels.iter().enumerate() {
            if std::mem::take(&mut self.is_stale[at]) {
                self.propensities[at] = channel.propensity(rows, &mut self.results);
            }
            total += self.propensities[at];
            self.running_sums[at] = total;
        }
        total
    }

    fn fire(&mut self, rows: &mut [f64], target: f64) {
        let chosen = self.system.channels.get(self.running_sums.partition_point(|sum| *sum <= target));
        for &(row, by) in chosen.iter().flat_map(|channel| &channel.changes) {
            rows[row] += by;
            self.readers[row].iter().for_each(|reader| self.is_stale[*reader] = true);
        }
    }

    fn reset(&mut self) {
        self.is_stale.fill(true);
    }
}
