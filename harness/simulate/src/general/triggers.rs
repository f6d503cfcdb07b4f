//! Watches the triggers of a model's events, and carries the events out.

use std::collections::VecDeque;

use crnbench_network::{Count, Event, Model};

use super::error::RunErrorKind;

/// The most events at one instant, beyond one for each event of the model.
const MAX_CASCADE: usize = 1_000;

pub(super) struct Triggers<'a> {
    model: &'a Model,
    /// What each trigger was when last looked at.
    holds: Vec<bool>,
}

/// An event that is triggered and has yet to take place.
struct Pending {
    event: usize,
    /// Its new values, if they are computed when it is triggered.
    values: Option<Vec<f64>>,
}

impl<'a> Triggers<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        Self { model, holds: model.events().iter().map(|event| event.initially_true).collect() }
    }

    /// The first time after `time` at which a trigger can change while the state does not.
    pub(super) fn next_deadline(&self, state: &[f64], time: f64) -> f64 {
        let mut next = f64::INFINITY;
        for deadline in self.model.events().iter().flat_map(|event| &event.deadlines) {
            // `time > 5` turns true at the first number after 5.
            let at = deadline.evaluate(state, time);
            if at >= time {
                next = next.min(if at > time { at } else { at.next_up() });
            }
        }
        next
    }

    /// Carries out events until none is triggered, in the order of triggering, then of the model.
    /// Returns how many took place.
    pub(super) fn settle(&mut self, state: &mut [f64], time: f64) -> Result<u64, RunErrorKind> {
        let events = self.model.events();
        let mut queue = VecDeque::new();
        let (mut triggered, mut done) = (0, 0);
        loop {
            for (index, event) in events.iter().enumerate() {
                let value = event.trigger.evaluate(state, time);
                if value.is_nan() {
                    return Err(RunErrorKind::UndefinedTrigger { label: event.label.clone() });
                }
                match (std::mem::replace(&mut self.holds[index], value != 0.0), value != 0.0) {
                    (false, true) if triggered == events.len() + MAX_CASCADE => {
                        return Err(RunErrorKind::Cascade { label: event.label.clone(), limit: MAX_CASCADE });
                    }
                    (false, true) => {
                        triggered += 1;
                        let values = event.values_from_trigger.then(|| new_values(event, state, time));
                        queue.push_back(Pending { event: index, values });
                    }
                    (true, false) if !event.persistent => queue.retain(|pending| pending.event != index),
                    _ => {}
                }
            }
            let Some(Pending { event, values }) = queue.pop_front() else {
                return Ok(done);
            };
            let event = &events[event];
            let values = values.unwrap_or_else(|| new_values(event, state, time));
            for ((place, _), value) in event.assignments.iter().zip(values) {
                let refuse = |cause| RunErrorKind::InvalidAssignment {
                    label: event.label.clone(),
                    cause: Box::new(cause),
                };
                state[*place] = match self.model.species_at(*place) {
                    Some(id) => Count::new(self.model.name(id), value).map_err(refuse)?.get() as f64,
                    None => value,
                };
            }
            done += 1;
        }
    }
}

fn new_values(event: &Event, state: &[f64], time: f64) -> Vec<f64> {
    event.assignments.iter().map(|(_, value)| value.evaluate(state, time)).collect()
}
