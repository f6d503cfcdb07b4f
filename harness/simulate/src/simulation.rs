//! A network, an input and what to record, ready to run.

use std::ops::Range;

use crnbench_network::{Count, Network, NotMassAction, Quantity};
use crnbench_property::{Trace, Undefined, Watch};

use crate::direct::Direct;
use crate::lanes::Queue;
use crate::method::Method;
use crate::random::Key;
use crate::system::{Channel, Factor, System};
use crate::tree::Tree;
use crate::watch::Lookouts;
use crate::{Kernel, Runs};

/// What to record of each run. A quantity that the network lacks stays 0.
#[derive(Clone, Copy, Debug)]
pub struct Observations<'a> {
    /// Finite, in increasing order, and at least one. A run ends at the last.
    pub times: &'a [f64],
    /// Recorded at each of the times.
    pub samples: &'a [Quantity],
    pub watches: &'a [Watch],
}

/// Which runs to make, and when to give up.
#[derive(Clone, Debug)]
pub struct Batch {
    pub seed: u64,
    /// Tells apart sets of runs that must be independent although all else is equal.
    pub replica: u64,
    pub runs: Range<usize>,
    /// A run that needs more events has diverged. At most [`Self::MAX_EVENTS`] are allowed.
    pub max_events: u64,
    /// The batch ends with the run that makes this many diverged ones.
    pub patience: usize,
}

impl Batch {
    /// With this many events no count can leave the whole numbers that `f64` holds exactly.
    pub const MAX_EVENTS: u64 = 1_000_000_000;

    /// Runs with the largest budget, which are never given up.
    pub fn new(seed: u64, runs: Range<usize>) -> Self {
        Self { seed, replica: 0, runs, max_events: Self::MAX_EVENTS, patience: usize::MAX }
    }

    pub(crate) fn budget(&self) -> u64 {
        self.max_events.min(Self::MAX_EVENTS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sum in the property could pass 2^53, where whole numbers stop being exact")]
pub struct TallyOverflow;

/// Why a [`Simulation`] cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
    #[error(transparent)]
    NotMassAction(#[from] NotMassAction),
    #[error(transparent)]
    Overflow(#[from] TallyOverflow),
}

pub struct Simulation {
    pub(crate) system: System,
    pub(crate) times: Vec<f64>,
    /// The row of each sampled quantity.
    pub(crate) samples: Vec<usize>,
    /// Integrated over time, and recorded after the samples.
    pub(crate) exposures: Vec<Channel>,
    pub(crate) watches: usize,
    pub(crate) lookouts: Lookouts,
}

impl Simulation {
    /// `initial` has a count for each species of the network.
    pub fn new(
        network: &Network,
        initial: &[Count],
        observations: Observations,
    ) -> Result<Self, SimulationError> {
        Self::with_exposures(network, initial, observations, &[])
    }

    /// Also records, after the samples, the integral over time of the number of ordered ways to pick each
    /// list of molecules. A reaction with those reactants is expected to fire that often, times its rate.
    pub fn with_exposures(
        network: &Network,
        initial: &[Count],
        observations: Observations,
        exposures: &[Vec<String>],
    ) -> Result<Self, SimulationError> {
        let Observations { times, samples, watches } = observations;
        assert!(times.is_sorted() && times.last().is_some_and(|end| end.is_finite()), "bad times: {times:?}");
        let network = network.mass_action()?;
        let (mut system, tallies) = System::new(&network, initial);
        let samples = samples.iter().map(|quantity| Ok(system.row(tallies.of([(quantity, 1)])?)));
        let samples = samples.collect::<Result<_, TallyOverflow>>()?;
        let mut meter = |molecules: &Vec<String>| {
            let factor = |(at, name): (usize, &String)| {
                let less = molecules[..at].iter().filter(|earlier| *earlier == name).count() as f64;
                Ok(Factor { row: system.row(tallies.of([(&Quantity::Species(name.clone()), 1)])?), less })
            };
            Ok(Channel {
                rate: 1.0,
                factors: molecules.iter().enumerate().map(factor).collect::<Result<_, TallyOverflow>>()?,
                changes: Vec::new(),
            })
        };
        let exposures = exposures.iter().map(&mut meter).collect::<Result<_, TallyOverflow>>()?;
        let lookouts = Lookouts::new(watches, &mut system, &tallies)?;
        Ok(Self { system, times: times.to_vec(), samples, exposures, watches: watches.len(), lookouts })
    }

    pub fn run(&self, batch: &Batch) -> Runs {
        self.run_on(Kernel::available().last().unwrap_or(Kernel::Portable), batch)
    }

    pub fn run_on(&self, kernel: Kernel, batch: &Batch) -> Runs {
        let mut queue = Queue::new(self, batch);
        if self.is_sparse() {
            queue.drive(Tree::new(&self.system), 0);
        } else {
            kernel.run(&mut queue);
        }
        queue.finish()
    }

    /// Every state of one run of a batch, as values of the sampled quantities. `run` counts from the
    /// batch's first, as in [`Runs`].
    pub fn trace(&self, batch: &Batch, run: usize) -> Result<Trace, Undefined> {
        let initial = self.system.initial_state();
        let mut trace = Trace::new(self.samples.iter().map(|row| initial[*row]));
        let known_until = self.step_through(batch, run, |time, rows| {
            trace.push(time, self.samples.iter().map(|row| rows[*row]))
        })?;
        trace.known_until = known_until;
        Ok(trace)
    }

    /// Shows `see` the time and the rows after each event of a run. Returns the time before which it is known.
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

    fn is_sparse(&self) -> bool {
        self.system.channels.len() >= Tree::FROM_CHANNELS
    }

    pub(crate) fn key(&self, batch: &Batch) -> Key {
        Key::new(self.system.digest.clone().number(batch.seed).number(batch.replica))
    }
}
