//! A Markov chain of counts and what to record of it, compiled for the vector lanes or the tree of sums.

use crnbench_base::interrupt;
use crnbench_network::{Count, Expression, Model, Quantity};
use crnbench_property::{Exposure, Trace, Undefined};

use crate::batch::EVENTS_BETWEEN_CHECKS;
use crate::cached::Cached;
use crate::direct::{Direct, Layout};
use crate::draws::Draws;
use crate::law::CompiledLaw;
use crate::method::Method;
use crate::random::Key;
use crate::stepwise::Stepwise;
use crate::system::{Channel, Factor, System};
use crate::tree::Tree;
use crate::triggers::Triggers;
use crate::watch::CompiledWatches;
use crate::{Batch, Observations, SimulationError};

pub(crate) struct Chain {
    pub(crate) system: System,
    pub(crate) times: Vec<f64>,
    /// Each sampled quantity, as a formula over the rows.
    pub(crate) samples: Vec<Expression>,
    /// Propensities that are integrated over time, and recorded after the samples.
    pub(crate) exposures: Vec<Channel>,
    pub(crate) watches: usize,
    pub(crate) compiled: CompiledWatches,
    /// If the model has events, it is a chain only between them.
    pub(crate) events: Option<Box<Triggers>>,
}

/// The value of a sampled quantity, which is NaN unless it is finite.
#[inline]
pub(crate) fn sample(formula: &Expression, read: impl Fn(usize) -> f64, time: f64) -> f64 {
    if let Expression::Variable(place) = formula {
        return read(*place);
    }
    let value = Expression::Number(formula.evaluate_by(read, time)).evaluate_whole(&[], time);
    if value.is_finite() { value } else { f64::NAN }
}

impl Chain {
    pub(crate) fn new(
        network: &Model,
        initial: &[Count],
        observations: Observations,
        exposures: &[Exposure],
    ) -> Result<Self, SimulationError> {
        let Observations { times, samples, watches } = observations;
        let (mut system, sums) = System::new(network, initial);
        let samples = samples.iter().map(|quantity| sums.formula_of(quantity, &mut system));
        let samples = samples.collect::<Result<_, _>>()?;
        let mut exposure = |Exposure { molecules, law }: &Exposure| {
            let factor = |(at, quantity): (usize, &Quantity)| {
                let less = molecules[..at].iter().filter(|earlier| *earlier == quantity).count() as f64;
                Ok(Factor { row: system.row(sums.of([(quantity, 1)])?), less })
            };
            let factors: Vec<_> =
                molecules.iter().enumerate().map(factor).collect::<Result<_, SimulationError>>()?;
            let law = law.as_ref().map(|law| {
                let needs = factors.iter().map(|it| (it.row, it.less + 1.0)).collect();
                CompiledLaw::new("", sums.with_rows(&law.over(network), &mut system), needs)
            });
            Ok(Channel { rate: 1.0, factors, law, changes: Vec::new() })
        };
        let exposures = exposures.iter().map(&mut exposure).collect::<Result<_, SimulationError>>()?;
        let compiled = CompiledWatches::new(watches, &mut system, &sums)?;
        let mut events = None;
        if !network.events().is_empty() {
            let stepwise =
                Stepwise::new(network, initial, Observations { watches: &[], ..observations }, &[])?;
            system.digest = stepwise.digest.clone();
            events = Some(Box::new(Triggers::new(network, stepwise, &mut system, &sums)));
        }
        Ok(Self {
            system,
            times: times.to_vec(),
            samples,
            exposures,
            watches: watches.len(),
            compiled,
            events,
        })
    }

    pub(crate) fn until(&self) -> f64 {
        self.times[self.times.len() - 1]
    }

    pub(crate) fn trace(&self, batch: &Batch, run: usize) -> Result<Trace, Undefined> {
        if let Some(events) = &self.events {
            return events.stepwise.trace(batch, run);
        }
        let initial = self.system.initial_state();
        let mut trace = Trace::new(self.samples.iter().map(|it| sample(it, |row| initial[row], 0.0)));
        trace.check_last()?;
        let known_until = self.step_through(batch, run, |time, rows| {
            trace.push(time, self.samples.iter().map(|it| sample(it, |row| rows[row], time)))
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
        } else if Cached::suits(&self.system) {
            self.step_with(Cached::new(&self.system), batch, run, see)
        } else {
            self.step_with(Direct::new(&Layout::new(&self.system)), batch, run, see)
        }
    }

    fn step_with<E>(
        &self,
        mut method: impl Method<f64>,
        batch: &Batch,
        run: usize,
        mut see: impl FnMut(f64, &[f64]) -> Result<(), E>,
    ) -> Result<f64, E> {
        let (mut draws, mut rows) = (Draws::new(), self.system.initial_state());
        draws.set_stream(0, self.key(batch).stream(batch.runs.start + run));
        let (mut time, mut events) = (0.0, 0);
        method.reset();
        loop {
            if events % EVENTS_BETWEEN_CHECKS == 0 {
                interrupt::check();
            }
            let total = method.total(&rows);
            let (wait, target) = draws.at(total);
            let next = time + wait;
            if !total.is_finite() {
                return Ok(time);
            } else if next > self.until() {
                return Ok(f64::INFINITY);
            } else if events == batch.budget() {
                return Ok(next);
            }
            draws.advance();
            method.fire(&mut rows, target);
            (time, events) = (next, events + 1);
            see(time, &rows)?;
        }
    }

    /// A stepwise run adds its propensities in a row, and the tree would round differently.
    pub(crate) fn is_sparse(&self) -> bool {
        self.events.is_none() && self.system.channels.len() >= Tree::FROM_CHANNELS
    }

    pub(crate) fn key(&self, batch: &Batch) -> Key {
        Key::new(self.system.digest.clone().number(batch.seed).number(batch.replica))
    }
}
