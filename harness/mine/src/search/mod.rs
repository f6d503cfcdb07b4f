//! The search: one population of invariants as published, and one of terms for each variable.

mod cases;
mod equations;
pub(crate) mod fit;
pub(crate) mod grammar;
mod population;

use itertools::Itertools;
use rayon::prelude::*;

use crate::expr::{Type, variable};
use crate::{Expr, Miner, MiningMethod, SampleTable, Terminals};
use grammar::Grammar;
use population::{Archive, Population};

/// Fitness is counted on at most this many samples. The others confirm what is found.
const SAMPLES: usize = 256;

const RARE: usize = 16;

pub(crate) fn run(all: &SampleTable, terminals: &Terminals, miner: &Miner) -> Vec<Expr> {
    let samples = choose(all, terminals, miner);
    let guided = || match miner.method {
        MiningMethod::Search => equations::search(all, &samples, terminals, miner),
        _ => Archive::default(),
    };
    let (mut archive, more) = rayon::join(|| invariants(&samples, terminals, miner), guided);
    archive.extend(more);
    let archive: Vec<_> = archive.into_iter().collect();
    archive.into_par_iter().filter(|it| it.holds_on(&samples)).collect()
}

/// Random samples; and for a variable that is nearly always at one value, some on which it is not.
fn choose(all: &SampleTable, terminals: &Terminals, miner: &Miner) -> SampleTable {
    let mut samples = all.draw(SAMPLES, &mut miner.random("samples", 0));
    for number in terminals.integers.iter().filter(|_| all.len() > SAMPLES) {
        if let Some((usual, count)) =
            variable(*number).values(&samples).into_iter().counts().into_iter().max_by_key(|it| (it.1, it.0))
            && samples.len() - count < RARE
        {
            let rare = variable(*number).values(all).into_iter().positions(|value| value != usual);
            rare.take(RARE).for_each(|row| samples.push(all.row(row)));
        }
    }
    samples
}

fn invariants(samples: &SampleTable, terminals: &Terminals, miner: &Miner) -> Archive {
    let (grammar, mut archive) = (Grammar::new(terminals, miner.language), Archive::default());
    let population = Population { grammar: &grammar, of: Type::Truth, size: 250, generations: 250 };
    let assess = |invariant: &Expr| {
        let consistent = invariant.consistent(samples);
        (consistent, (consistent == samples.len()).then(|| invariant.normal()))
    };
    let fitness = |_: &Expr, (consistent, normal): (usize, Option<Option<Expr>>)| {
        let is_repeat = normal.is_some_and(|normal| !normal.is_some_and(|it| archive.insert(it)));
        if is_repeat { 0 } else { consistent }
    };
    population.evolve(&mut miner.random("invariants", 0), |_, _| None, assess, fitness);
    archive
}
