//! Watches the triggers of a model's events, and carries the events out.

use std::collections::BTreeMap;

use crnbench_network::{Count, Event, Expression, Model};

use super::range::Course;
use crate::RunErrorKind;
use crate::random::Streams;

/// The most events that are triggered at one instant, beyond one for each event of the model.
const MAX_CASCADE: usize = 1_000;

pub(super) struct Events<'a> {
    model: &'a Model,
    /// What each trigger was when last looked at.
    pub(super) holds: Vec<bool>,
    /// The events whose triggers can change while no count does, each with whether it is a timer. A timer reads
    /// nothing that a reaction or a rate rule changes.
    moving: Vec<(usize, bool)>,
    /// The time up to which each timer is known not to change, unless an event takes place first.
    steady_until: Vec<f64>,
    /// The triggered events, by the bits of the time at which they are due and then in the order of triggering.
    pending: BTreeMap<(u64, u64), Pending>,
    triggered: u64,
}

/// An event that is triggered and has yet to take place.
struct Pending {
    event: usize,
    /// Its new values, if they are computed when it is triggered.
    values: Option<Vec<f64>>,
}

impl<'a> Events<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        let events = model.events();
        let is_fixed = |place| !model.can_react(place) && !model.rate_rules().contains_key(&place);
        let moving = events.iter().enumerate().filter(|(_, event)| model.moves_with_time(&event.trigger));
        Self {
            model,
            holds: events.iter().map(|event| event.initially_true).collect(),
            moving: moving.map(|(at, event)| (at, event.trigger.places().all(is_fixed))).collect(),
            steady_until: vec![f64::NEG_INFINITY; events.len()],
            pending: BTreeMap::new(),
            triggered: 0,
        }
    }

    /// When the first of the triggered events is due.
    pub(super) fn next_due(&self) -> Option<f64> {
        self.pending.first_key_value().map(|((due, _), _)| f64::from_bits(*due))
    }

    /// The first time after `now`, and no later than `end`, at which a trigger changes or an event is due.
    pub(super) fn next_change(&mut self, course: &Course, now: f64, end: f64) -> Option<f64> {
        self.moving.iter().fold(self.next_due().filter(|due| *due <= end), |first, &(at, is_timer)| {
            let (trigger, end) = (&self.model.events()[at].trigger, first.unwrap_or(end));
            if end <= self.steady_until[at] {
                return first;
            }
            // A timer is searched further than is needed now, so that the next firings need no search.
            let horizon = if is_timer { (2.0 * end).min(f64::MAX) } else { end };
            let change = course.first_change(trigger, self.holds[at], now, horizon);
            if is_timer {
                self.steady_until[at] = change.map_or(horizon, f64::next_down);
            }
            change.filter(|change| *change <= end).or(first)
        })
    }

    /// Carries out events until none is due, and returns how many took place.
    pub(super) fn settle(
        &mut self,
        state: &mut [f64],
        time: f64,
        stream: &mut Streams<f64>,
    ) -> Result<u64, RunErrorKind> {
        let (limit, mut done) = (self.triggered + (self.holds.len() + MAX_CASCADE) as u64, 0);
        loop {
            self.look_at_triggers(state, time, limit)?;
            let Some(Pending { event, values }) = self.take_next(state, time, stream)? else {
                return Ok(done);
            };
            let event = &self.model.events()[event];
            let values = values.unwrap_or_else(|| new_values(event, state, time));
            for ((place, _), value) in event.assignments.iter().zip(values) {
                state[*place] = self.assignable(event, *place, value)?;
            }
            self.steady_until.fill(f64::NEG_INFINITY);
            done += 1;
        }
    }

    fn look_at_triggers(&mut self, state: &[f64], time: f64, limit: u64) -> Result<(), RunErrorKind> {
        for (index, event) in self.model.events().iter().enumerate() {
            if time <= self.steady_until[index] {
                continue;
            }
            let holds =
                checked(event, "trigger", event.trigger.evaluate(state, time), |it| !it.is_nan())? != 0.0;
            match (std::mem::replace(&mut self.holds[index], holds), holds) {
                (false, true) if self.triggered == limit => {
                    return Err(RunErrorKind::Cascade { label: event.label.clone(), limit: MAX_CASCADE });
                }
                (false, true) => {
                    let delay = event.delay.as_ref().map_or(0.0, |delay| delay.evaluate(state, time));
                    let due = time + checked(event, "delay", delay, |delay| delay >= 0.0)?;
                    let values = event.values_from_trigger.then(|| new_values(event, state, time));
                    self.pending.insert((due.to_bits(), self.triggered), Pending { event: index, values });
                    self.triggered += 1;
                }
                (true, false) if !event.persistent => {
                    self.pending.retain(|_, pending| pending.event != index)
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes the due event with the highest priority, at random among equals. Events without a priority come
    /// after those, in the order of triggering.
    fn take_next(
        &mut self,
        state: &[f64],
        time: f64,
        stream: &mut Streams<f64>,
    ) -> Result<Option<Pending>, RunErrorKind> {
        let (mut first, mut best, mut ties) = (None, None, 0.0);
        for (key, pending) in self.pending.range(..=(time.to_bits(), u64::MAX)) {
            let event = &self.model.events()[pending.event];
            first = first.or(Some(*key));
            let Some(priority) = &event.priority else { continue };
            let priority = checked(event, "priority", priority.evaluate(state, time), |it| !it.is_nan())?;
            ties = match best {
                Some((highest, _)) if priority < highest => continue,
                Some((highest, _)) if priority == highest => ties + 1.0,
                _ => 1.0,
            };
            if ties == 1.0 || stream.uniform() * ties < 1.0 {
                best = Some((priority, *key));
            }
        }
        Ok(best.map(|(_, key)| key).or(first).and_then(|key| self.pending.remove(&key)))
    }

    /// The value that a place in the state gets, if it can hold it.
    fn assignable(&self, event: &Event, place: usize, value: f64) -> Result<f64, RunErrorKind> {
        match self.model.species_at(place).filter(|id| self.model.species(*id).level.is_none()) {
            Some(id) => match Count::new(self.model.name(id), value) {
                Ok(count) => Ok(count.get() as f64),
                Err(cause) => Err(RunErrorKind::InvalidAssignment {
                    label: event.label.clone(),
                    cause: Box::new(cause),
                }),
            },
            None => checked(event, "new value", value, f64::is_finite),
        }
    }
}

fn checked(
    event: &Event,
    part: &'static str,
    value: f64,
    is_valid: fn(f64) -> bool,
) -> Result<f64, RunErrorKind> {
    if is_valid(value) {
        Ok(value)
    } else {
        Err(RunErrorKind::InvalidEventFormula { label: event.label.clone(), part, value })
    }
}

fn new_values(event: &Event, state: &[f64], time: f64) -> Vec<f64> {
    let value = |(_, value): &(usize, Expression)| value.evaluate(state, time);
    event.assignments.iter().map(value).collect()
}
