//! A network, an input and what to record, ready to run.

use crnbench_network::{Count, Model, NotMassAction, Quantity};
use crnbench_property::{Trace, Undefined, Watch};

use crate::Batch;
use crate::direct::Direct;
use crate::method::Method;
use crate::random::Key;
use crate::system::{Channel, Factor, SumOverflow, System};
use crate::tree::Tree;
use crate::watch::CompiledWatches;

/// What to record of each run. A quantity that the network lacks stays 0.
#[derive(Clone, Copy, Debug)]
pub struct Observations<'a> {
    /// There is at least one time, and they are finite and in increasing order. A run ends at the last.
    pub times: &'a [f64],
    /// The quantities to record at each of the times.
    pub samples: &'a [Quantity],
    pub watches: &'a [Watch],
}

/// Why a [`Simulation`] cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
    #[error(transparent)]
    NotMassAction(#[from] NotMassAction),
    #[error(transparent)]
    Overflow(#[from] SumOverflow),
}

pub struct Simulation {
    pub(crate) system: System,
    pub(crate) times: Vec<f64>,
    /// The row of each sampled quantity.
    pub(crate) samples: Vec<usize>,
    /// Propensities that are integrated over time, and recorded after the samples.
    pub(crate) exposures: Vec<Channel>,
    pub(crate) watches: usize,
    pub(crate) compiled: CompiledWatches,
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

    /// Also records, after the samples, the integral over time of the number of ordered ways to pick each
    /// list of molecules. A reaction with those reactants is expected to fire that often, times its rate.
    pub fn with_exposures(
        network: &Model,
        initial: &[Count],
        observations: Observations,
        exposures: &[Vec<String>],
    ) -> Result<Self, SimulationError> {
        let Observations { times, samples, watches } = observations;
        assert!(times.is_sorted() && times.last().is_some_and(|end| end.is_finite()), "bad times: {times:?}");
        let network = network.mass_action()?;
        let (mut system, sums) = System::new(&network, initial);
        let samples = samples.iter().map(|quantity| Ok(system.row(sums.of([(quantity, 1)])?)));
        let samples = samples.collect::<Result<_, SumOverflow>>()?;
        let mut exposure = |molecules: &Vec<String>| {
            let factor = |(at, name): (usize, &String)| {
                let less = molecules[..at].iter().filter(|earlier| *earlier == name).count() as f64;
                Ok(Factor { row: system.row(sums.of([(&Quantity::Species(name.clone()), 1)])?), less })
            };
            Ok(Channel {
                rate: 1.0,
                factors: molecules.iter().enumerate().map(factor).collect::<Result<_, SumOverflow>>()?,
                changes: Vec::new(),
            })
        };
        let exposures = exposures.iter().map(&mut exposure).collect::<Result<_, SumOverflow>>()?;
        let compiled = CompiledWatches::new(watches, &mut system, &sums)?;
        Ok(Self { system, times: times.to_vec(), samples, exposures, watches: watches.len(), compiled })
    }

    /// Every state of one run of a batch, as values of the sampled quantities. `run` counts from the
    /// batch's first, as in [`crate::Runs`].
    pub fn trace(&self, batch: &Batch, run: usize) -> Result<Trace, Undefined> {
        let initial = self.system.initial_state();
        let mut trace = Trace::new(self.samples.iter().map(|row| initial[*row]));
        let known_until = self.step_through(batch, run, |time, rows| {
            trace.push(time, self.samples.iter().map(|row| rows[*row]))
        })?;
        trace.known_until = known_until;
        Ok(trace)
    }

    /// Calls `see` with the time and the rows after each event of a run. Returns the time before which it is known.
    pub(crate) fn step_through<E>(
        &self,
        batch: &Batch,
        run: usize,
        see: impl FnMut(f64, &[f64]) -> Result<(), E>,
    ) -> Result<f64, E> {
        if self.is_sparse() {
            self.step_with(Tree::new(&self.system), batch, run, see)
        } else {
            self.step_with(Direct::new(&self.system), batch, run, see)
        }
    }

    fn step_with<E>(
        &self,
        mut method: impl Method<f64>,
        batch: &Batch,
        run: usize,
        mut see: impl FnMut(f64, &[f64]) -> Result<(), E>,
    ) -> Result<f64, E> {
        let (mut stream, mut rows) =
            (self.key(batch).stream(batch.runs.start + run), self.system.initial_state());
        let (mut time, mut events) = (0.0, 0);
        method.reset();
        loop {
            let total = method.total(&rows);
            let (next, target) = stream.draw(time, total);
            if !total.is_finite() {
                return Ok(time);
            } else if next > self.times[self.times.len() - 1] {
                return Ok(f64::INFINITY);
            } else if events == batch.budget() {
                return Ok(next);
            }
            method.fire(&mut rows, target);
            (time, events) = (next, events + 1);
            see(time, &rows)?;
        }
    }

    pub(crate) fn is_sparse(&self) -> bool {
        self.system.channels.len() >= Tree::FROM_CHANNELS
    }

    pub(crate) fn key(&self, batch: &Batch) -> Key {
        Key::new(self.system.digest.clone().number(batch.seed).number(batch.replica))
    }
}
