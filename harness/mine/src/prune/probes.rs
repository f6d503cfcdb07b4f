//! Made-up samples, on which tautologies and implications are decided. That is testing, not proof.

use std::sync::Arc;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{Language, Miner, Random, SampleTable, Terminals, Value};

const NEAR: usize = 3_072;
const NEAR_EACH_VARIABLE: usize = 96;
const SMALL: usize = 1_024;
const SHUFFLED: usize = 1_024;
const OF_MUTANTS: usize = 4_096;

/// Rows in which each variable takes its value from a different sample, so that only its range is kept.
pub(super) fn shuffled(samples: &SampleTable, miner: &Miner) -> SampleTable {
    let random = &mut miner.random("shuffled", 0);
    let mut row = || {
        (0..samples.names.len()).map(|at| samples.value(at, random.random_range(0..samples.len()))).collect()
    };
    samples.of_rows((0..SHUFFLED).map(|_| row()))
}

/// Samples with a few values changed, rows of small values, shuffled rows, and samples of mutants.
pub(super) fn probes(
    samples: &SampleTable,
    terminals: &Terminals,
    mutants: &[SampleTable],
    miner: &Miner,
) -> SampleTable {
    let (random, width) = (&mut miner.random("probes", 0), samples.names.len());
    let least = if miner.language == Language::Full { i64::MIN + 1 } else { 0 };
    let mut rows = Vec::new();
    for _ in 0..NEAR.max(NEAR_EACH_VARIABLE * width) {
        let mut row = samples.row(random.random_range(0..samples.len()));
        for _ in 0..*[1, 1, 2, 3].choose(random).unwrap_or(&1) {
            let (at, together) = (random.random_range(0..width), random.random_bool(0.5));
            let value = match (&row[at], &row[random.random_range(0..width)], random.random_range(0..6)) {
                (.., 0) => samples.value(at, random.random_range(0..samples.len())),
                (Value::Integer(_), Value::Integer(other), 1) => Value::Integer(*other),
                (Value::Integer(old), ..) => Value::Integer(nudge(*old, random).max(least)),
                (Value::Array(old), ..) => {
                    Value::Array(Some(disturb(old.as_deref().unwrap_or_default(), random)))
                }
            };
            let changes = |other: &usize| {
                *other == at || together && terminals.leaders[*other] == terminals.leaders[at]
            };
            (0..width).filter(changes).for_each(|other| row[other] = value.clone());
        }
        rows.push(row);
    }
    for _ in 0..SMALL {
        let range = least.max(-random.random_range(0..4))..=random.random_range(1..6);
        let small = |value: Value| match value {
            Value::Integer(_) => Value::Integer(random.random_range(range.clone())),
            Value::Array(_) => Value::Array(Some(
                (0..random.random_range(0..5)).map(|_| random.random_range(range.clone())).collect(),
            )),
        };
        rows.push(samples.row(0).into_iter().map(small).collect());
    }
    let drawn = mutants.iter().map(|mutant| mutant.draw(OF_MUTANTS.div_ceil(mutants.len()), random));
    for other in drawn.chain([shuffled(samples, miner)]) {
        rows.extend((0..other.len()).map(|row| other.row(row)));
    }
    // The probes are shuffled, so that any stretch of them soon refutes a false implication.
    rows.shuffle(random);
    samples.of_rows(rows)
}

fn nudge(old: i64, random: &mut Random) -> i64 {
    let near = [1, -1, 1, -1, 2, -2].map(|step| old.saturating_add(step));
    *[&near[..], &[0, -old, old / 2, old.saturating_mul(2)]].concat().choose(random).unwrap_or(&0)
}

fn disturb(old: &[i64], random: &mut Random) -> Arc<[i64]> {
    let mut array = old.iter().copied().collect_vec();
    let [a, b] = [(); 2].map(|()| random.random_range(0..array.len().max(1)));
    match random.random_range(0..6) {
        _ if array.is_empty() => array.push(nudge(0, random)),
        0 => array.push(nudge(array[a], random)),
        1 => _ = array.pop(),
        2 => array.swap(a, b),
        _ => array[a] = nudge(array[a], random),
    }
    array.into()
}
