//! The distribution at infinite time. Probability is moved out of each block in turn.

use std::iter::once;
use std::ops::Range;

use super::Chain;
use super::envelope::Envelope;
use super::mass::{ErrorBound, ROUNDING, norm};
use crate::Limit;
use crate::limit::Budget;

/// The share of a block's probability that sweeps may leave in it.
const LEFT_BEHIND: f64 = 1e-15;
/// Elimination that takes fewer operations than this is not worth avoiding.
const CHEAP: u64 = 1_000_000;
/// Nodes are checked this many at a time, which the compiler turns into vector instructions.
const GROUP: usize = 32;

pub(super) fn run(
    chain: &Chain,
    mass: &mut [f64],
    error_bound: &mut ErrorBound,
    budget: &mut Budget,
) -> Result<(), Limit> {
    budget.spend(chain.size())?;
    error_bound.relative += f64::EPSILON * chain.len() as f64;
    let mut outcome = Ok(());
    for block in chain.blocks().filter(|block| chain.exits[block.start] > 0.0) {
        if block.len() == 1 {
            push(chain, block.start, mass);
            continue;
        }
        // Sweeps win if runs leave the block soon and elimination if not, so each gets an equal chance.
        let envelope = Envelope::new(chain, once(block.clone())).filter(|it| it.cost <= budget.left() / 2);
        let allowance = envelope.as_ref().map_or(u64::MAX, |it| it.cost.saturating_sub(CHEAP));
        let emptied = sweep(chain, block.clone(), mass, allowance, error_bound, budget)?;
        if let Some(envelope) = envelope.filter(|_| !emptied) {
            budget.spend(envelope.cost)?;
            outcome = outcome.and(eliminate(chain, block, envelope, mass));
        }
    }
    outcome
}

#[inline]
fn push(chain: &Chain, node: usize, mass: &mut [f64]) {
    let time = std::mem::take(&mut mass[node]) / chain.exits[node];
    chain.row(node).for_each(|(target, rate)| mass[target] += time * rate);
}

/// Passes on the mass of each node, forwards and backwards by turns, and says whether the block was emptied.
fn sweep(
    chain: &Chain,
    block: Range<usize>,
    mass: &mut [f64],
    allowance: u64,
    error_bound: &mut ErrorBound,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let mut left = norm(&mass[block.clone()]);
    let (enough, mut spent) = ((LEFT_BEHIND * left).max(f64::MIN_POSITIVE), 0);
    let groups = block.clone().step_by(GROUP).map(|start| start..block.end.min(start + GROUP));
    while left > enough && spent < allowance {
        // Nodes far below the average can wait until the rest has caught up with them.
        let least = 0.01 * left / block.len() as f64;
        let is_busy = |mass: &[f64]| mass.iter().fold(false, |busy, it| busy | (*it > least));
        let mut work = block.len() as u64;
        for group in groups.clone() {
            if is_busy(&mass[group.clone()]) {
                work += chain.size_of(group.clone());
                group.for_each(|node| push(chain, node, mass));
            }
        }
        for group in groups.clone().rev() {
            if is_busy(&mass[group.clone()]) {
                work += chain.size_of(group.clone());
                group.rev().for_each(|node| push(chain, node, mass));
            }
        }
        left = norm(&mass[block.clone()]);
        error_bound.relative += ROUNDING;
        spent += work;
        budget.spend(work)?;
    }
    Ok(left <= enough)
}

fn eliminate(
    chain: &Chain,
    block: Range<usize>,
    mut envelope: Envelope,
    mass: &mut [f64],
) -> Result<(), Limit> {
    let entering = mass[block.clone()].to_vec();
    envelope.factor(chain, block.clone(), 0.0, &mut Vec::new());
    envelope.solve(block.clone(), mass);
    let leak = |node| chain.row(node).filter(|it| it.0 >= block.end).map(|it| it.1).sum::<f64>();
    let leaving: f64 = block.clone().map(|node| mass[node] * leak(node)).sum();
    // The waiting time overflows if leaving is rarer than about 1e-300.
    if (leaving / entering.iter().sum::<f64>() - 1.0).abs() < 1e-9 {
        chain.spill(block.clone(), mass);
        mass[block].fill(0.0);
        Ok(())
    } else {
        mass[block].copy_from_slice(&entering);
        Err(Limit::Range)
    }
}
