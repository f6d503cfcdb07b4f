//! Simulates, one run at a time, the models that have events or rate rules, or that read the time.
//!
//! `run` takes a run from one change to the next. It draws firings with `firings`, carries out events with
//! `events`, and integrates rate rules with `flow`. All three bound formulas over a span of time with `range`.

mod events;
mod firings;
mod flow;
mod observer;
mod range;
mod run;

use std::collections::BTreeSet;

use crnbench_base::Digest;
use crnbench_network::{Count, Expression, Input, Model, SpeciesId};
use crnbench_property::{Exposure, Trace, Undefined};

use crate::chain::sample;
use crate::random::Key;
use crate::{Assignment, Batch, Log, Observations, Runs, SimulationError};
use events::Events;
use firings::Reactions;
use observer::{Observer, Requests};
pub(crate) use run::Run;
use run::Step;

/// A trace looks this often at amounts that change continuously, besides at every change.
const LOOKS: u32 = 1_000;

pub(crate) struct Stepwise {
    model: Model,
    initial: Vec<f64>,
    reactions: Reactions,
    times: Vec<f64>,
    requests: Requests,
    /// The digest of all that decides the course of a run.
    pub(crate) digest: Digest,
}

impl Stepwise {
    pub(crate) fn new(
        model: &Model,
        initial: &[Count],
        observations: Observations,
        exposures: &[Exposure],
    ) -> Result<Self, SimulationError> {
        let (reactions, initial) = (Reactions::new(model, initial), model.state(initial));
        let requests = Requests::new(model, initial.len(), observations, exposures)?;
        let mut digest = model.dynamics();
        for value in &initial {
            digest.real(*value);
        }
        Ok(Self {
            model: model.clone(),
            initial,
            reactions,
            times: observations.times.to_vec(),
            requests,
            digest,
        })
    }

    pub(crate) fn start(&self, batch: &Batch, run: usize) -> Run<'_> {
        let key = Key::new(self.digest.clone().number(batch.seed).number(batch.replica));
        Run::new(
            &self.model,
            &self.reactions,
            &self.initial,
            key.stream(batch.runs.start + run),
            batch.budget(),
        )
    }

    pub(crate) fn until(&self) -> f64 {
        self.times[self.times.len() - 1]
    }

    pub(crate) fn run(&self, batch: &Batch) -> Runs {
        let mut runs = self.requests.empty_runs(batch.runs.len(), self.times.len());
        let mut diverged = 0;
        for number in 0..batch.runs.len() {
            let mut run = self.start(batch, number);
            let mut observer = Observer::new(&self.requests, number, &run);
            for (index, time) in self.times.iter().enumerate() {
                while let Step::Changed(fired) = run.step(*time) {
                    observer.change(&run, fired.map_or(0.0, |_| run.rounded_off()), &mut runs);
                }
                if run.known_until().is_finite() {
                    break;
                }
                observer.sample(&run, runs.samples_mut(number, index));
            }
            observer.end(&run, &mut runs);
            runs.ends[number] = (run.events(), run.known_until());
            runs.errors.extend(run.error().map(|error| (number, error.clone())));
            diverged += usize::from(runs.diverged(number));
            if diverged >= batch.max_diverged.max(1) {
                runs.truncate(number + 1);
                break;
            }
        }
        runs
    }

    pub(crate) fn trace(&self, batch: &Batch, number: usize) -> Result<Trace, Undefined> {
        let mut run = self.start(batch, number);
        let mut trace = Trace::new(self.requests.values(&run));
        trace.check_last()?;
        let is_continuous = self.requests.samples.iter().any(|formula| self.model.moves_with_time(formula));
        let looks = if is_continuous { LOOKS } else { 1 };
        for look in 1..=looks {
            let time = self.until() * (f64::from(look) / f64::from(looks));
            while let Step::Changed(_) = run.step(time) {
                trace.push(run.time(), self.requests.values(&run))?;
            }
            if is_continuous && run.known_until().is_infinite() {
                trace.push(time, self.requests.values(&run))?;
            }
        }
        trace.known_until = run.known_until();
        Ok(trace)
    }

    pub(crate) fn log(&self, batch: &Batch, number: usize) -> Log {
        let mut run = self.start(batch, number);
        let set = self.model.places_set_by_events().filter_map(|place| self.model.species_at(place));
        let set: BTreeSet<SpeciesId> = set.filter(|id| self.model.species(*id).level.is_none()).collect();
        // These are the counts that the firings alone would give.
        let mut expected = self.initial.clone();
        let (mut firings, mut assignments) = (Vec::new(), Vec::new());
        loop {
            for &species in &set {
                let count = run.state()[species.index()];
                if std::mem::replace(&mut expected[species.index()], count) != count {
                    let (time, count) = (run.time(), Count::clamped(count as u64));
                    assignments.push(Assignment { time, firings: firings.len(), species, count });
                }
            }
            let Step::Changed(fired) = run.step(self.until()) else {
                let (known_until, is_invalid) = (run.known_until(), run.error().is_some());
                return Log { firings, assignments, known_until, is_invalid };
            };
            if let Some(reaction) = fired {
                firings.push((run.time(), reaction));
                self.reactions.change(reaction).iter().for_each(|(place, by)| expected[*place] += by);
            }
        }
    }
}

/// The amount of a species at time 0, after any events that take place then. It is 0 if the model lacks it.
pub fn initial_amount(model: &Model, input: &Input, species: &str) -> f64 {
    let Some(id) = model.find_species(species).filter(|id| !model.follows_reactions(*id)) else {
        return input.count(model, species).get() as f64;
    };
    let mut state = model.state(&input.state(model));
    // If the events fail, so does every run, and the amount is never used.
    _ = Events::new(model).settle(&mut state, 0.0, &mut Key::new(&Digest::new("initial events")).stream(0));
    sample(model.rules().get(&id).unwrap_or(&Expression::Variable(id.index())), |place| state[place], 0.0)
}
