//! Moving probability through a continuous-time Markov chain.
//!
//! Only `+`, `-`, `*`, `/` and square roots are used, in a fixed order, so every machine gives the same bits.

mod absorb;
mod chain;
mod envelope;
mod resolvent;
mod uniformize;

use crate::Limit;
use crate::limit::Budget;

pub(crate) use chain::Chain;

/// The allowance for rounding in one pass over a chain.
const ROUNDING: f64 = 16.0 * f64::EPSILON;
/// A node with less mass is dropped, which keeps most of a large chain idle.
const IDLE: f64 = 1e-26;

/// How far a sum of computed probabilities may be from the truth.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slack {
    pub(crate) absolute: f64,
    pub(crate) relative: f64,
}

/// Lets `time` pass, which may be infinite. After an error, only the mass of absorbing nodes
/// means anything: it is a lower bound.
pub(crate) fn advance(
    chain: &Chain,
    mass: &mut Vec<f64>,
    mut time: f64,
    slack: &mut Slack,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let before: f64 = mass.iter().sum();
    let outcome = if time.is_infinite() {
        absorb::run(chain, mass, slack, budget)
    } else {
        let rival = uniformize::cost(chain, time);
        time = resolvent::run(chain, mass, time, rival, slack, budget);
        uniformize::run(chain, mass, time, slack, budget)
    };
    // Every method conserves probability, so a change measures rounding.
    slack.relative += ROUNDING + (mass.iter().sum::<f64>() / before - 1.0).abs().min(1.0);
    outcome
}

/// Adds `factor` times `from` to `to`.
fn add_scaled(to: &mut [f64], factor: f64, from: &[f64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += factor * from);
}

/// The 1-norm, in eight running sums so that one addition need not wait for the last.
fn norm(mass: &[f64]) -> f64 {
    let (groups, rest) = mass.as_chunks::<8>();
    let mut sums = [0.0; 8];
    groups.iter().for_each(|group| sums.iter_mut().zip(group).for_each(|(sum, it)| *sum += it.abs()));
    sums.iter().chain(rest).map(|it| it.abs()).sum()
}
