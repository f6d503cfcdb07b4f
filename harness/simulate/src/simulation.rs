//! A model, an input and what to record, ready to run.

use crnbench_network::{Count, Model, Quantity};
use crnbench_property::{Exposure, Trace, Undefined, Watch};

use crate::chain::Chain;
use crate::stepwise::Stepwise;
use crate::triggers::Triggers;
use crate::{Batch, Kernel, Runs, SimulationError};

/// What to record of each run. A quantity that the network lacks stays 0, and an undefined rule gives NaN.
#[derive(Clone, Copy, Debug)]
pub struct Observations<'a> {
    /// There is at least one time, and they are finite and in increasing order. A run ends at the last.
    pub times: &'a [f64],
    /// The quantities to record at each of the times.
    pub samples: &'a [Quantity],
    pub watches: &'a [Watch],
}

pub struct Simulation(Engine);

/// The choice depends on the model alone, since the two make different runs from one seed.
enum Engine {
    Chain(Box<Chain>),
    Stepwise(Box<Stepwise>),
}

impl Simulation {
    /// `initial` has a count for each species of the network.
    pub fn new(
        network: &Model,
        initial: &[Count],
        observations: Observations,
    ) -> Result<Self, SimulationError> {
        Self::with_exposures(network, initial, observations, &[])
    }

    /// Also records, after the samples, the integral over time of each exposure. A reaction with that propensity is
    /// expected to fire that often. The integral is not finite if a law is negative or undefined.
    pub fn with_exposures(
        network: &Model,
        initial: &[Count],
        observations: Observations,
        exposures: &[Exposure],
    ) -> Result<Self, SimulationError> {
        let times = observations.times;
        assert!(times.is_sorted() && times.last().is_some_and(|end| end.is_finite()), "bad times: {times:?}");
        Ok(Self(if Triggers::suit(network) {
            Engine::Chain(Box::new(Chain::new(network, initial, observations, exposures)?))
        } else {
            Engine::Stepwise(Box::new(Stepwise::new(network, initial, observations, exposures)?))
        }))
    }

    pub fn run(&self, batch: &Batch) -> Runs {
        self.run_on(Kernel::available().last().unwrap_or(Kernel::Portable), batch)
    }

    pub fn run_on(&self, kernel: Kernel, batch: &Batch) -> Runs {
        match &self.0 {
            Engine::Chain(chain) => chain.run_on(kernel, batch),
            Engine::Stepwise(stepwise) => stepwise.run(batch),
        }
    }

    /// Every state of one run of a batch, as values of the sampled quantities. `run` counts from the
    /// batch's first, as in [`Runs`].
    pub fn trace(&self, batch: &Batch, run: usize) -> Result<Trace, Undefined> {
        match &self.0 {
            Engine::Chain(chain) => chain.trace(batch, run),
            Engine::Stepwise(stepwise) => stepwise.trace(batch, run),
        }
    }
}
