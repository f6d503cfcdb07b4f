//! The settings that make testing cheaper and steadier, described in `docs/flakiness.md`.

use anyhow::{Result, ensure};
use crnbench_network::Network;
use crnbench_suite::{Case, Protocol, Reference, TestType};
use serde::Serialize;

use crate::advice::Advice;
use crate::{Bench, Overrides, Settings};

/// The remedies are made to find a test that fails in this share of runs or more.
pub(crate) const COMMON: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Remedies {
    pub advise: bool,
    pub sequential: bool,
    /// The chance that a test which fails in a fifth of runs is not seen to fail.
    pub miss_rate: f64,
}

impl Default for Remedies {
    fn default() -> Self {
        Self { advise: false, sequential: false, miss_rate: 0.001 }
    }
}

impl Remedies {
    pub(crate) fn with(self, changes: &Overrides) -> Result<Self> {
        let miss_rate = changes.miss_rate.unwrap_or(self.miss_rate);
        ensure!((1e-12..=0.01).contains(&miss_rate), "miss-rate must be between 1e-12 and 0.01");
        Ok(Self {
            advise: self.advise || changes.advise,
            sequential: self.sequential || changes.sequential,
            miss_rate,
        })
    }

    /// The fewest runs in which an event with this chance is missed no more often than the miss rate.
    pub(crate) fn runs_to_see(self, chance: f64) -> usize {
        // Products, since a logarithm may round differently on another platform.
        let missed = std::iter::successors(Some(1.0), |missed| Some(missed * (1.0 - chance)));
        missed.take(Protocol::MAX_RUNS).take_while(|missed| *missed > self.miss_rate).count()
    }
}

impl Settings {
    /// Sets up the suites with the remedies that are switched on. `tests_seed` is the seed that made them.
    pub(crate) fn bench(
        &self,
        reference: &Reference,
        faults: Vec<Network>,
        suites: &mut [Vec<Case>],
        tests_seed: u64,
    ) -> Result<(Bench, Option<Advice>)> {
        let mut protocol = self.protocol(reference)?;
        // From the subject's own tests, so that it is the same whichever techniques the study has.
        let advise =
            || Advice::measure(&reference.network, &reference.cases(tests_seed)?, &protocol, self.remedies);
        let advice = self.remedies.advise.then(advise).transpose()?;
        if let Some(Advice { until, .. }) = advice {
            let times = self.at.iter().copied().filter(|time| *time < until).chain([until]).collect();
            protocol = Protocol { times, ..protocol };
        }
        let mut bench = Bench::new(reference.network.clone(), faults, suites, protocol)?;
        let advised_runs = advice.map(|advice| advice.runs);
        for case in bench.cases.iter_mut().filter(|case| case.test.kind != TestType::Hyper) {
            case.runs = case.runs.or(advised_runs);
        }
        bench.enough =
            self.remedies.sequential.then(|| advised_runs.unwrap_or(self.remedies.runs_to_see(COMMON)));
        Ok((bench, advice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_runs_matches_the_closed_form() {
        for (miss_rate, chance) in [(0.001_f64, 0.2_f64), (0.01, 0.2), (1e-9, 0.03)] {
            let runs = Remedies { miss_rate, ..Remedies::default() }.runs_to_see(chance);
            assert_eq!(runs as f64, (miss_rate.ln() / (1.0 - chance).ln()).ceil());
        }
    }
}
