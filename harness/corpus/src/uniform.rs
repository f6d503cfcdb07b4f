//! Draws intended inputs with equal chances.

use anyhow::{Context, Result};
use crnbench_base::Digest;
use crnbench_network::{Count, Input, Model};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::Domain;

const MAX_REJECTIONS: usize = 1_000;

impl Domain {
    /// Draws from the ranges until the constraint holds. That may never hit an equation, so after many rejections
    /// the input comes from [`Self::draw`], which is only roughly uniform.
    pub fn uniform(&self, network: &Model, random: &mut Xoshiro256PlusPlus) -> Result<Input> {
        for _ in 0..MAX_REJECTIONS {
            let counts = self.ranges.iter().map(|(name, low, high)| {
                (name.clone(), Count::clamped(random.random_range(low.get()..=high.get())))
            });
            let input = Input(counts.collect());
            if self.constraint.admits(network, [&input; 2]) == Ok(true) {
                return Ok(input);
            }
        }
        self.draw(network, &[], Digest::new("uniform").number(random.random()))?
            .context("no input is intended: no counts in `inputs` satisfy `where`")
    }
}
