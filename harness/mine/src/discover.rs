//! Runs a miner's method on samples.

use crate::{Expr, Miner, MiningData, MiningMethod, Ranking, SampleTable, Terminals, search, templates};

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

    pub fn mine(&self, data: &MiningData) -> Ranking {
        self.rank(self.discover(data.samples), data)
    }
}
