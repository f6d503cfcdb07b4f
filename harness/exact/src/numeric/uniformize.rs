//! Uniformization: a Poisson number of jumps at the rate of the fastest node.
//!
//! Nothing is subtracted, so small probabilities keep their digits, but the work grows with rate times time.

use std::collections::VecDeque;

use super::Chain;
use super::mass::{ErrorBound, IDLE, ROUNDING, add_scaled};
use crate::Limit;
use crate::limit::Budget;

/// The mean number of jumps in one slice of time, at most.
const SLICE: f64 = 16_384.0;
/// Poisson weights below this share of the largest are left out.
const TAIL: f64 = 1e-24;
/// The computation ends once less mass than this is left to move.
const STILL: f64 = 1e-18;

/// The operations that `run` takes, at most.
pub(super) fn cost(chain: &Chain, time: f64) -> u64 {
    ((1.1 * chain.fastest() * time + 100.0) * chain.size() as f64) as u64
}

pub(super) fn run(
    chain: &Chain,
    mass: &mut Vec<f64>,
    time: f64,
    error_bound: &mut ErrorBound,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let rate = chain.fastest();
    let stays: Vec<f64> = chain.exits.iter().map(|exit| (rate - exit) / rate).collect();
    let (mut jumps, mut next) = (rate * time, vec![0.0; chain.len()]);
    while jumps > 0.0 {
        let mean = jumps.min(SLICE);
        jumps -= mean;
        let (first, weights) = poisson(mean);
        // Each tail is below a geometric series, and the mean is bounded.
        error_bound.absolute += 4.0 * SLICE * TAIL;
        budget.spend(4 * weights.len() as u64)?;
        let mut current = mass.clone();
        let mut sum = vec![0.0; chain.len()];
        for jump in 0..first + weights.len() {
            if let Some(at) = jump.checked_sub(first) {
                add_scaled(&mut sum, weights[at], &current);
            }
            let (work, moving) = jump_once(chain, rate, &stays, &mut current, &mut next, error_bound);
            std::mem::swap(&mut current, &mut next);
            error_bound.relative += ROUNDING;
            budget.spend(work)?;
            if moving < STILL {
                let rest = weights.iter().skip((jump + 1).saturating_sub(first)).sum();
                add_scaled(&mut sum, rest, &current);
                error_bound.absolute += 2.0 * moving;
                break;
            }
        }
        *mass = sum;
        let moving = chain.moving(mass);
        if moving < STILL {
            error_bound.absolute += 2.0 * moving;
            break;
        }
    }
    Ok(())
}

/// Empties `current` into `next`. Gives the work that it took, and the mass that can still move.
#[inline(never)]
fn jump_once(
    chain: &Chain,
    rate: f64,
    stays: &[f64],
    current: &mut [f64],
    next: &mut [f64],
    error_bound: &mut ErrorBound,
) -> (u64, f64) {
    let (mut work, mut moving) = (8 + chain.len() as u64, 0.0);
    for (node, share) in current.iter_mut().enumerate().filter(|(_, share)| **share != 0.0) {
        let share = std::mem::take(share);
        if share.abs() < IDLE {
            error_bound.absolute += share.abs();
            continue;
        }
        next[node] += share * stays[node];
        if chain.exits[node] > 0.0 {
            let (row, time) = (chain.row(node), share / rate);
            moving += share.abs();
            work += 2 + row.len() as u64;
            row.for_each(|(target, rate)| next[target] += time * rate);
        }
    }
    (work, moving)
}

/// The first count that matters, and the probabilities from it on. Ratios from the mode need no exponential.
fn poisson(mean: f64) -> (usize, VecDeque<f64>) {
    let mode = mean as usize;
    let (mut first, mut weights) = (mode, VecDeque::from([1.0]));
    while first > 0 && weights[0] > TAIL {
        weights.push_front(weights[0] * first as f64 / mean);
        first -= 1;
    }
    while let Some(&last) = weights.back().filter(|last| **last > TAIL) {
        weights.push_back(last * mean / (first + weights.len()) as f64);
    }
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    (first, weights)
}
