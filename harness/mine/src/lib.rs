//! Invariants from traces, by genetic programming or from templates, ranked by how readily mutants break them.
//! It follows Ratcliff, White and Clark (2011) and knows no chemistry; `docs/mining.md` has the method.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod bits;
mod evaluate;
mod expr;
mod normal;
mod prune;
mod rank;
mod search;
mod sheet;
mod show;
mod templates;
mod terminals;
mod trace;
#[cfg(test)]
mod twin;

use crnbench_base::Digest;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

pub use expr::Expr;
pub use rank::{MiningData, Place, Ranked, Ranking};
pub use trace::{Sample, SampleTable, Value};

use terminals::Terminals;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MiningMethod {
    /// Genetic programming, with populations that look for equations.
    Search,
    /// The one population of the published method.
    PlainSearch,
    Templates,
}

/// What the values are, and which functions an invariant may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Full,
    /// No value is negative. Arithmetic, min and max; division only by constants.
    Counts,
    /// No value is negative. Sums with constant coefficients.
    LinearCounts,
}

#[derive(Clone, Copy, Debug)]
pub struct Miner {
    pub method: MiningMethod,
    pub language: Language,
    pub seed: u64,
}

impl Miner {
    /// The method's archive: all that it finds, in normal form. The search reads only some of the samples.
    pub fn discover(&self, samples: &SampleTable) -> Vec<Expr> {
        let terminals = Terminals::of(samples);
        if samples.is_empty() || terminals.integers.is_empty() && terminals.arrays.is_empty() {
            return Vec::new();
        }
        match self.method {
            MiningMethod::Templates => templates::instantiate(samples, &terminals, self),
            MiningMethod::Search | MiningMethod::PlainSearch => search::run(samples, &terminals, self),
        }
    }

    pub fn mine(&self, evidence: &MiningData) -> Ranking {
        self.rank(self.discover(evidence.samples), evidence)
    }

    fn random(&self, purpose: &str, number: usize) -> Random {
        Random::from_seed(Digest::new(purpose).number(self.seed).number(number as u64).bytes())
    }
}
