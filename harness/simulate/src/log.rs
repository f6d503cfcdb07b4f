//! Runs as lists of firings.

use std::convert::Infallible;

use crnbench_network::{Count, Model, SpeciesId};

use crate::chain::Chain;
use crate::stepwise::Stepwise;
use crate::system::System;
use crate::watch::CompiledWatches;
use crate::{Batch, Observations};

pub struct Log {
    /// Each firing's time, and its reaction's place in the network.
    pub firings: Vec<(f64, usize)>,
    /// The counts that the model's events set, in order.
    pub assignments: Vec<Assignment>,
    /// The run is known before this time, which is infinite unless it diverged.
    pub known_until: f64,
    /// Whether it ended because a formula had no usable value.
    pub is_invalid: bool,
}

/// A count that an event of the model has set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assignment {
    pub time: f64,
    /// How many of the log's firings came before it.
    pub firings: usize,
    pub species: SpeciesId,
    pub count: Count,
}

/// Gives the same runs as a [`crate::Simulation`] of its network and input.
pub struct Logger(Engine);

enum Engine {
    /// The row rises at each firing by the reaction's place in the network, counted from 1.
    Chain {
        chain: Box<Chain>,
        row: usize,
    },
    Stepwise(Box<Stepwise>),
}

impl Logger {
    pub fn new(network: &Model, initial: &[Count], until: f64) -> Self {
        if !network.is_markov_chain() {
            let nothing = Observations { times: &[until], samples: &[], watches: &[] };
            let stepwise = Stepwise::new(network, initial, nothing, &[]).expect("nothing is observed");
            return Self(Engine::Stepwise(Box::new(stepwise)));
        }
        let (mut system, sums) = System::new(network, initial);
        let row = system.row(sums.firing_marker());
        let chain = Chain {
            system,
            times: vec![until],
            samples: Vec::new(),
            exposures: Vec::new(),
            watches: 0,
            compiled: CompiledWatches::default(),
            events: None,
        };
        Self(Engine::Chain { chain: Box::new(chain), row })
    }

    pub fn log(&self, batch: &Batch, run: usize) -> Log {
        let (chain, row) = match &self.0 {
            Engine::Chain { chain, row } => (chain, *row),
            Engine::Stepwise(stepwise) => return stepwise.log(batch, run),
        };
        let (mut firings, mut before) = (Vec::new(), 0.0);
        let Ok(known_until) = chain.step_through::<Infallible>(batch, run, |time, rows| {
            firings.push((time, (rows[row] - std::mem::replace(&mut before, rows[row])) as usize - 1));
            Ok(())
        });
        let is_invalid = known_until.is_finite() && (firings.len() as u64) < batch.budget();
        Log { firings, assignments: Vec::new(), known_until, is_invalid }
    }
}
