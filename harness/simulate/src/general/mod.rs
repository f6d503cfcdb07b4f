//! Exact simulation of models beyond mass action, by the direct method.
//!
//! Every law is evaluated anew after every change, which is simple and slow.

mod error;
mod transition;
mod triggers;

use crnbench_base::Digest;
use crnbench_network::{Count, Model, Quantity, SpeciesId};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub use error::{RunError, RunErrorKind};
use transition::Transition;
use triggers::Triggers;

/// A [`Quantity`] that has been looked up in one model, for all runs of that model.
#[derive(Clone, Copy, Debug)]
pub struct Probe(Place);

#[derive(Clone, Copy, Debug)]
enum Place {
    Species(SpeciesId),
    Firings(usize),
}

impl Probe {
    /// `None` if the model has no such species or reaction.
    pub fn new(model: &Model, quantity: &Quantity) -> Option<Self> {
        match quantity {
            Quantity::Species(name) => model.find_species(name).map(Place::Species),
            Quantity::Firings(label) => model.find_reaction(label).map(Place::Firings),
        }
        .map(Self)
    }
}

/// Why [`Run::advance`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum RunStatus {
    Reached,
    /// The run needs more events than its budget, and stands at the first change beyond it.
    Diverged,
}

/// One run of a model. Its course does not depend on the times at which it is looked at.
pub struct Run<'a> {
    model: &'a Model,
    transitions: Vec<Transition<'a>>,
    random: Xoshiro256PlusPlus,
    time: f64,
    state: Vec<f64>,
    firings: Vec<u64>,
    events: u64,
    /// Running totals of the propensities.
    totals: Vec<f64>,
    /// When the next reaction fires, once that has been drawn for this state.
    due: Option<f64>,
    triggers: Triggers<'a>,
    started: bool,
    failure: Option<RunError>,
}

impl<'a> Run<'a> {
    pub fn new(model: &'a Model, seed: u64, run: u64) -> Self {
        let mut digest = Digest::new("general run");
        let transitions: Vec<_> = model.reactions().map(|it| Transition::new(model, it)).collect();
        transition::digest(model, &transitions, digest.number(seed).number(run));
        Self {
            model,
            transitions,
            random: Xoshiro256PlusPlus::from_seed(digest.bytes()),
            time: 0.0,
            state: model.initial_state(),
            firings: vec![0; model.reactions().len()],
            events: 0,
            totals: vec![0.0; model.reactions().len()],
            due: None,
            triggers: Triggers::new(model),
            started: false,
            failure: None,
        }
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    /// How many reactions and events of the model have taken place.
    pub fn events(&self) -> u64 {
        self.events
    }

    pub fn value(&self, quantity: &Quantity) -> Option<f64> {
        Probe::new(self.model, quantity).map(|probe| self.read(probe))
    }

    /// [`Self::value`] without the search by name.
    pub fn read(&self, probe: Probe) -> f64 {
        match probe.0 {
            Place::Firings(reaction) => self.firings[reaction] as f64,
            Place::Species(id) => match self.model.rules().get(&id) {
                Some(rule) => rule.evaluate_whole(&self.state, self.time),
                None => self.state[id.index()],
            },
        }
    }

    /// Runs to `until`, if that takes at most `budget` events since the start of the run.
    pub fn advance(&mut self, until: f64, budget: u64) -> Result<RunStatus, RunError> {
        while self.events <= budget {
            if !self.step(until)? {
                return Ok(RunStatus::Reached);
            }
        }
        Ok(RunStatus::Diverged)
    }

    /// Makes the next change at or before `until` and returns true, or moves the clock there and returns false.
    ///
    /// A change includes the events that it sets off. After an error, every call repeats that error.
    pub fn step(&mut self, until: f64) -> Result<bool, RunError> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let changed = self.change(until).and_then(|changed| self.check_rules().map(|()| changed));
        changed.map_err(|kind| self.failure.insert(RunError { time: self.time, kind }).clone())
    }

    /// Refuses a rule without a finite value, which a property would take for a failed comparison.
    fn check_rules(&self) -> Result<(), RunErrorKind> {
        for (id, rule) in self.model.rules() {
            let value = rule.evaluate(&self.state, self.time);
            if !value.is_finite() {
                let species = self.model.name(*id).to_owned();
                return Err(RunErrorKind::UndefinedRule { species, value });
            }
        }
        Ok(())
    }

    fn change(&mut self, until: f64) -> Result<bool, RunErrorKind> {
        if until.is_nan() || until < self.time {
            return Ok(false);
        }
        if !std::mem::replace(&mut self.started, true) && self.settle()? {
            return Ok(true);
        }
        loop {
            let due = match self.due {
                Some(due) => due,
                None => self.draw()?,
            };
            self.due = Some(due);
            let deadline = self.triggers.next_deadline(&self.state, self.time);
            let next = due.min(deadline);
            if next > until || next == f64::INFINITY {
                self.time = until;
                return Ok(false);
            }
            self.time = next;
            let reacts = due < deadline;
            if reacts {
                self.fire()?;
            }
            if self.settle()? || reacts {
                // Waiting times have no memory, so the one that an event cuts short may be drawn again.
                self.due = None;
                return Ok(true);
            }
        }
    }

    /// Lets the triggered events take place, and says whether there were any.
    fn settle(&mut self) -> Result<bool, RunErrorKind> {
        if self.model.events().is_empty() {
            return Ok(false);
        }
        let count = self.triggers.settle(&mut self.state, self.time)?;
        self.events += count;
        Ok(count > 0)
    }

    /// A uniform number strictly between 0 and 1.
    fn uniform(&mut self) -> f64 {
        ((self.random.next_u64() >> 12) as f64 + 0.5) / (1_u64 << 52) as f64
    }

    /// Computes the propensities, and draws the time of the next reaction.
    fn draw(&mut self) -> Result<f64, RunErrorKind> {
        let mut total = 0.0;
        for (transition, entry) in self.transitions.iter().zip(&mut self.totals) {
            if transition.needs.iter().all(|(id, copies)| self.state[id.index()] >= *copies) {
                let propensity = transition.propensity.evaluate(&self.state, self.time);
                total += propensity;
                if propensity < 0.0 || !total.is_finite() {
                    return Err(RunErrorKind::InvalidPropensity {
                        label: transition.label.to_owned(),
                        propensity,
                    });
                }
            }
            *entry = total;
        }
        Ok(if total > 0.0 { self.time - libm::log(self.uniform()) / total } else { f64::INFINITY })
    }

    fn fire(&mut self) -> Result<(), RunErrorKind> {
        let total = self.totals[self.totals.len() - 1];
        // The target is strictly below the total even after rounding, so that the reaction found has a propensity.
        let target = (self.uniform() * total).min(total.next_down());
        let reaction = self.totals.partition_point(|sum| *sum <= target);
        let transition = &self.transitions[reaction];
        let largest = Count::MAX.get() as f64;
        if let Some((id, _)) = transition.change.iter().find(|(id, by)| self.state[id.index()] + by > largest)
        {
            let species = self.model.name(*id).to_owned();
            return Err(RunErrorKind::CountTooLarge { label: transition.label.to_owned(), species });
        }
        for (id, by) in &transition.change {
            self.state[id.index()] += by;
        }
        self.firings[reaction] += 1;
        self.events += 1;
        Ok(())
    }
}
