//! The sparse method: after a firing, it recomputes only the changed propensities, in a tree of sums.

mod propensities;
mod readers;
mod sums;
#[cfg(test)]
mod tests;

use self::propensities::Propensities;
use self::readers::{Reader, Readers, largest_hubs};
use crate::method::Method;
use crate::system::System;

/// An event without a busy hub recomputes at most about this many propensities.
const USUAL_WORK: usize = 16;
/// A hub that is factored out costs each event as much as recomputing this many.
const WORK_PER_HUB: usize = 3;

/// A way to keep the propensities up to date.
struct Bookkeeping {
    readers: Readers,
    propensities: Propensities,
}

impl Bookkeeping {
    fn new(system: &System, factored: &[usize]) -> Self {
        let propensities = Propensities::new(system.channels.len(), factored.to_vec());
        Self { readers: Readers::new(system, factored), propensities }
    }
}

/// A run starts with whole propensities, and factors the hubs out once that would have saved enough work. This depends
/// on the run alone, since the two round differently.
pub(crate) struct Tree<'a> {
    system: &'a System,
    /// The changes of all channels in one list, which is quicker to reach. Those of a channel begin at its start.
    changes: Vec<(usize, f64)>,
    starts: Vec<u32>,
    hubs: Vec<usize>,
    present: Bookkeeping,
    is_factored: bool,
    /// The bookkeeping that is not in use, once a run has needed both.
    spare: Option<Bookkeeping>,
    /// The propensities that the run has lately recomputed, beyond what factoring would have cost.
    excess: usize,
    /// Whether all propensities must be computed before the next total.
    is_reset: bool,
    stack: Vec<f64>,
}

impl<'a> Tree<'a> {
    /// The tree is used for this many live reactions or more. It rounds differently from the direct method,
    /// so the choice must depend on the network alone.
    pub(crate) const FROM_CHANNELS: usize = 200;

    pub(crate) fn new(system: &'a System) -> Self {
        let (mut changes, mut starts) = (Vec::new(), vec![0]);
        for channel in &system.channels {
            changes.extend_from_slice(&channel.changes);
            starts.push(changes.len() as u32);
        }
        Self {
            system,
            changes,
            starts,
            hubs: largest_hubs(system),
            present: Bookkeeping::new(system, &[]),
            is_factored: false,
            spare: None,
            excess: 0,
            is_reset: true,
            stack: Vec::new(),
        }
    }

    #[cold]
    fn set_factored(&mut self, is_factored: bool) {
        if std::mem::replace(&mut self.is_factored, is_factored) != is_factored {
            let spare = self.spare.get_or_insert_with(|| Bookkeeping::new(self.system, &self.hubs));
            std::mem::swap(&mut self.present, spare);
        }
        (self.excess, self.is_reset) = (0, true);
    }
}

impl Method<f64> for Tree<'_> {
    fn total(&mut self, rows: &[f64]) -> f64 {
        let Bookkeeping { readers, propensities } = &mut self.present;
        if std::mem::take(&mut self.is_reset) {
            for (row, value) in rows[..self.system.rows.len()].iter().enumerate() {
                readers.set_present(row, *value != 0.0);
            }
            recompute(&readers.all, self.system, rows, propensities, &mut self.stack);
        }
        propensities.total(rows)
    }

    fn fire(&mut self, rows: &mut [f64], target: f64) {
        if target == f64::INFINITY {
            return;
        }
        let Bookkeeping { readers, propensities } = &mut self.present;
        let chosen = propensities.find(target, rows);
        // A channel that reads several of these rows is recomputed after each, and is right after the last.
        for &(row, by) in &self.changes[self.starts[chosen] as usize..self.starts[chosen + 1] as usize] {
            let before = rows[row];
            rows[row] += by;
            if before == 0.0 || rows[row] == 0.0 {
                readers.set_present(row, rows[row] != 0.0);
            }
            recompute(readers.of(row), self.system, rows, propensities, &mut self.stack);
            self.excess += readers.of(row).len();
        }
        self.excess = self.excess.saturating_sub(USUAL_WORK + WORK_PER_HUB * self.hubs.len());
        // Changing over costs about as much as recomputing every propensity.
        if self.excess > self.system.channels.len() && !self.is_factored && !self.hubs.is_empty() {
            self.set_factored(true);
        }
    }

    fn reset(&mut self) {
        self.set_factored(false);
    }
}

#[inline(always)]
fn recompute(
    readers: &[Reader],
    system: &System,
    rows: &[f64],
    into: &mut Propensities,
    stack: &mut Vec<f64>,
) {
    for reader in readers {
        into.set(
            reader.tree.into(),
            reader.channel as usize,
            reader.propensity(&system.channels, rows, stack),
        );
    }
}
