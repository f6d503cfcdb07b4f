//! A testbed whose probabilities are known, for testing the judge.

use std::ops::Range;

use anyhow::Result;
use crnbench_execute::{Report, TrialCounts};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Testbed;

/// Each case fails with a given probability. `chances` has a row for the reference, then one for each fault.
/// A trial costs one event.
pub(crate) struct FakeTestbed {
    pub(crate) seed: u64,
    pub(crate) runs: usize,
    pub(crate) chances: Vec<Vec<f64>>,
}

impl Testbed for FakeTestbed {
    fn faults(&self) -> usize {
        self.chances.len() - 1
    }

    fn cases(&self) -> usize {
        self.chances[0].len()
    }

    fn trials(&self, _: usize) -> usize {
        self.runs
    }

    fn run_part(
        &self,
        fault: Option<usize>,
        cases: &[usize],
        round: u32,
        trials: Range<usize>,
    ) -> Result<Vec<Report>> {
        let network = fault.map_or(0, |fault| fault + 1);
        let trials = trials.start..trials.end.min(self.runs * 10_usize.pow(round.saturating_sub(1)));
        let report = |case: &usize| {
            let stream = self.seed << 32 | (network as u64) << 16 | (*case as u64) << 8 | u64::from(round);
            let mut random = Xoshiro256PlusPlus::seed_from_u64(stream);
            let tosses = std::iter::repeat_with(|| random.random_bool(self.chances[network][*case]));
            let failed = tosses.take(trials.end).skip(trials.start).filter(|failed| *failed).count();
            Report {
                cells: vec![TrialCounts { trials: trials.len(), failed, ..TrialCounts::default() }],
                events: vec![(*case, trials.len() as u64)],
            }
        };
        Ok(cases.iter().map(report).collect())
    }
}
