//! Steps for stiff chains, whose length does not depend on the fastest rate.
//!
//! Let Q be the generator, s > 0, w(0) the distribution and w(k+1) = w(k) - s w(k) (s I - Q)^-1.
//! With the Laguerre polynomials L(k), the distribution after time t is close to
//!
//! ```text
//! u(t) = w(0) + sum over k = 1..m of (L(k) - L(k-1))(s t) w(k),    and    u' - u Q = -L(m)(s t) w(m) Q.
//! ```
//!
//! A Markov chain never enlarges an error in the 1-norm. So, integrating by parts, the error at x = s t is
//! at most |w(m)| (1 + |L(m)(x)| + V), where V is the variation of L(m) on [0, x]. The derivative of L(m) is
//! minus the sum of m orthonormal polynomials, so Cauchy-Schwarz gives V <= sqrt(m (e^x - 1)).

use super::Chain;
use super::envelope::Envelope;
use super::mass::{ErrorBound, IDLE, ROUNDING, add_scaled, norm};
use crate::limit::Budget;

/// The x of the formula above.
const SPAN: f64 = 4.0;
/// An upper bound on e^x - 1.
const GROWTH: f64 = 53.6;
/// The error allowed in one step.
const TOLERANCE: f64 = 2e-12;
const MAX_TERMS: u32 = 80;
/// The work of a typical problem, in steps and in terms.
const TYPICAL: (u64, u64) = (50, 1500);

/// Advances as far as it can for less than uniformization would cost, and returns the time left.
pub(super) fn run(
    chain: &Chain,
    mass: &mut Vec<f64>,
    time: f64,
    uniformization_cost: u64,
    error_bound: &mut ErrorBound,
    budget: &mut Budget,
) -> f64 {
    if uniformization_cost / TYPICAL.1 < 3 * chain.size() {
        return time;
    }
    let Some(mut envelope) = Envelope::new(chain, chain.blocks()) else { return time };
    let per_term = 3 * chain.size() + envelope.size;
    // Uniformization is kept affordable if it is now. Otherwise it may still end early, so it keeps a share.
    let allowance = if uniformization_cost <= budget.left() {
        uniformization_cost.min(budget.left() - uniformization_cost)
    } else {
        budget.left() / 4 * 3
    };
    if TYPICAL.0.saturating_mul(envelope.cost) + TYPICAL.1 * per_term > allowance {
        return time;
    }
    let reserve = budget.left() - allowance;
    let (mut done, mut length, mut leaks) = (0.0, 1.0 / chain.fastest(), Vec::new());
    while done < time && budget.left() >= reserve + envelope.cost + u64::from(MAX_TERMS) * per_term {
        let moving = chain.moving(mass);
        if moving < TOLERANCE {
            error_bound.absolute += 2.0 * moving;
            return 0.0;
        }
        let end = time.min(done + length);
        if end == done {
            break;
        }
        let shift = SPAN / (end - done);
        chain.blocks().for_each(|block| envelope.factor(chain, block, shift, &mut leaks));
        let mut work = envelope.cost + chain.size();
        let step = step(chain, &envelope, shift, mass, &mut work);
        let terms = step.as_ref().map_or(MAX_TERMS, |step| step.terms);
        budget.spend(work).expect("the loop checks for the most");
        length = (end - done)
            * match terms {
                ..=24 => 2.0,
                25..=40 => 1.4,
                41..=60 => 1.1,
                61..MAX_TERMS => 0.9,
                _ => 0.5,
            };
        if let Some(step) = step {
            (*mass, done) = (step.mass, end);
            error_bound.absolute += step.error + ROUNDING * f64::from(terms);
        }
    }
    time - done
}

struct Step {
    mass: Vec<f64>,
    error: f64,
    terms: u32,
}

/// Takes one step, or gives `None` if the step is too long for the series to converge.
fn step(chain: &Chain, envelope: &Envelope, shift: f64, start: &[f64], work: &mut u64) -> Option<Step> {
    let (mut mass, mut term, mut times) = (start.to_vec(), start.to_vec(), start.to_vec());
    let (mut previous, mut laguerre) = (0.0, 1.0);
    for terms in 1..MAX_TERMS {
        times.copy_from_slice(&term);
        *work += 2 * chain.len() as u64;
        for block in chain.blocks() {
            // What this drops is far below the allowance for rounding.
            if times[block.clone()].iter().all(|it| it.abs() < IDLE) {
                term[block.clone()].fill(0.0);
                times[block].fill(0.0);
                continue;
            }
            *work += 2 * chain.size_of(block.clone()) + envelope.size_of(block.clone());
            envelope.solve(block.clone(), &mut times);
            chain.spill(block, &mut times);
        }
        add_scaled(&mut term, -shift, &times);
        let m = f64::from(terms);
        (previous, laguerre) = (laguerre, ((2.0 * m - 1.0 - SPAN) * laguerre - (m - 1.0) * previous) / m);
        add_scaled(&mut mass, laguerre - previous, &term);
        // What is left in the fastest modes is multiplied by L(m), so stop only where that damps it.
        if laguerre.abs() < 0.5 {
            let error = norm(&term) * (1.0 + laguerre.abs() + (m * GROWTH).sqrt());
            if error < TOLERANCE {
                return Some(Step { mass, error, terms });
            }
        }
    }
    None
}
