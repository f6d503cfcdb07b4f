//! Runs as lists of firings.

use std::convert::Infallible;

use crnbench_network::{Count, MassAction};

use crate::system::System;
use crate::watch::CompiledWatches;
use crate::{Batch, Simulation};

pub struct Log {
    /// Each event's time, and its reaction's place in the network.
    pub firings: Vec<(f64, usize)>,
    /// The run is known before this time, which is infinite unless it diverged.
    pub known_until: f64,
}

/// Gives the same runs as a [`Simulation`] of its network and input.
pub struct Logger(Simulation);

impl Logger {
    pub fn new(network: &MassAction, initial: &[Count], until: f64) -> Self {
        let (mut system, sums) = System::new(network, initial);
        let samples = vec![system.row(sums.firing_marker())];
        Self(Simulation {
            system,
            times: vec![until],
            samples,
            exposures: Vec::new(),
            watches: 0,
            compiled: CompiledWatches::default(),
        })
    }

    pub fn log(&self, batch: &Batch, run: usize) -> Log {
        let (mut firings, mut before) = (Vec::new(), 0.0);
        let Ok(known_until) = self.0.step_through::<Infallible>(batch, run, |time, rows| {
            let now = rows[self.0.samples[0]];
            firings.push((time, (now - std::mem::replace(&mut before, now)) as usize - 1));
            Ok(())
        });
        Log { firings, known_until }
    }
}
