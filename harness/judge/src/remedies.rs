//! The settings that make testing cheaper and steadier, described in `docs/methods/flakiness.md`.

use anyhow::{Result, ensure};
use crnbench_corpus::Protocol;
use serde::Serialize;

/// The remedies are made to find a test that fails in this share of runs or more.
pub(crate) const COMMON_FAILURE_RATE: f64 = 0.2;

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
    pub(crate) fn with(self, advise: bool, sequential: bool, miss_rate: Option<f64>) -> Result<Self> {
        let miss_rate = miss_rate.unwrap_or(self.miss_rate);
        ensure!((1e-12..=0.01).contains(&miss_rate), "miss-rate must be between 1e-12 and 0.01");
        Ok(Self { advise: self.advise || advise, sequential: self.sequential || sequential, miss_rate })
    }

    /// The fewest runs in which an event with this chance is missed no more often than the miss rate.
    pub(crate) fn runs_to_see(self, chance: f64) -> usize {
        // Products, since a logarithm may round differently on another platform.
        let missed = std::iter::successors(Some(1.0), |missed| Some(missed * (1.0 - chance)));
        missed.take(Protocol::MAX_RUNS).take_while(|missed| *missed > self.miss_rate).count()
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
