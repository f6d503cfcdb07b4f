//! Moving probability through a continuous-time Markov chain.
//!
//! Only `+`, `-`, `*`, `/` and square roots are used, in a fixed order, so every machine gives the same bits.

mod absorb;
mod chain;
mod envelope;
mod mass;
mod resolvent;
mod uniformize;

use crate::Limit;
use crate::limit::Budget;

pub(crate) use chain::Chain;
pub(crate) use mass::ErrorBound;
use mass::ROUNDING;

/// Lets `time` pass, which may be infinite. After an error, only the mass of absorbing nodes
/// means anything: it is a lower bound.
pub(crate) fn advance(
    chain: &Chain,
    mass: &mut Vec<f64>,
    mut time: f64,
    error_bound: &mut ErrorBound,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let before: f64 = mass.iter().sum();
    let outcome = if time.is_infinite() {
        absorb::run(chain, mass, error_bound, budget)
    } else {
        let uniformization_cost = uniformize::cost(chain, time);
        time = resolvent::run(chain, mass, time, uniformization_cost, error_bound, budget);
        uniformize::run(chain, mass, time, error_bound, budget)
    };
    // Every method conserves probability, so a change measures rounding.
    error_bound.relative += ROUNDING + (mass.iter().sum::<f64>() / before - 1.0).abs().min(1.0);
    outcome
}
