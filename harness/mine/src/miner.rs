//! The settings of a miner.

use crnbench_base::Digest;
use rand::SeedableRng;

pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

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
    pub(crate) fn random(&self, purpose: &str, number: usize) -> Random {
        Random::from_seed(Digest::new(purpose).number(self.seed).number(number as u64).bytes())
    }
}
