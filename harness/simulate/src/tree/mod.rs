//! The sparse method: after a firing, it recomputes only the changed propensities, in a tree of sums.

mod readers;
mod sums;
#[cfg(test)]
mod tests;

use self::readers::Readers;
use self::sums::SumTree;
use crate::method::Method;
use crate::system::System;

pub(crate) struct Tree<'a> {
    system: &'a System,
    /// The changes of all channels in one list, which is quicker to reach. Those of a channel begin at its start.
    changes: Vec<(usize, f64)>,
    starts: Vec<u32>,
    readers: Readers,
    sums: SumTree,
    /// Whether the state was changed from outside since the last total.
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
        let (readers, sums) = (Readers::new(system), SumTree::new(system.channels.len()));
        Self { system, changes, starts, readers, sums, is_reset: true, stack: Vec::new() }
    }
}

impl Method<f64> for Tree<'_> {
    fn total(&mut self, rows: &[f64]) -> f64 {
        if std::mem::take(&mut self.is_reset) {
            for (row, value) in rows[..self.system.rows.len()].iter().enumerate() {
                self.readers.set_present(row, *value != 0.0);
            }
            self.sums
                .set(self.system.channels.iter().map(|it| it.propensity(rows, &mut self.stack)).enumerate());
        }
        self.sums.total()
    }

    fn fire(&mut self, rows: &mut [f64], target: f64) {
        if target == f64::INFINITY {
            return;
        }
        let (channels, chosen) = (&self.system.channels[..], self.sums.find(target));
        // A channel that reads several of these rows is recomputed after each, and is right after the last.
        for &(row, by) in &self.changes[self.starts[chosen] as usize..self.starts[chosen + 1] as usize] {
            let before = rows[row];
            rows[row] += by;
            if before == 0.0 || rows[row] == 0.0 {
                self.readers.set_present(row, rows[row] != 0.0);
            }
            let readers = self.readers.of(row).iter();
            self.sums
                .set(readers.map(|it| (it.channel as usize, it.propensity(channels, rows, &mut self.stack))));
        }
    }

    fn reset(&mut self) {
        self.is_reset = true;
    }
}
