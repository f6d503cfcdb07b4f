//! One run, taken from each change of its state to the next.

use crnbench_base::interrupt;
use crnbench_network::{Expression, Model};

use super::events::Events;
use super::firings::{Firings, Reactions};
use super::flow::Flow;
use super::range::Course;
use crate::random::Streams;
use crate::{RunError, RunErrorKind};

pub(super) enum Step {
    /// A reaction fired, with this place in the model, or events took place, or both.
    Changed(Option<usize>),
    /// The run has reached the time, or cannot go on.
    Stopped,
}

/// Its course does not depend on the times at which it is looked at.
pub(crate) struct Run<'a> {
    reactions: &'a Reactions,
    stream: Streams<f64>,
    time: f64,
    /// The model's state, and then how often each reaction has fired.
    state: Vec<f64>,
    first_counter: usize,
    firings: Firings<'a>,
    events: Events<'a>,
    flow: Flow<'a>,
    /// The firings and events so far. A step that changes no count is work too, and counts as one.
    work: u64,
    budget: u64,
    known_until: f64,
    error: Option<RunError>,
    /// The reaction that has fired since the run was resumed.
    last_firing: Option<usize>,
}

impl<'a> Run<'a> {
    /// Starts a run, and lets the events of time 0 take place.
    pub(super) fn new(
        model: &'a Model,
        reactions: &'a Reactions,
        initial: &[f64],
        stream: Streams<f64>,
        budget: u64,
    ) -> Self {
        let mut run = Self {
            reactions,
            stream,
            time: 0.0,
            state: [initial, &vec![0.0; model.reactions().len()]].concat(),
            first_counter: initial.len(),
            firings: Firings::new(reactions),
            events: Events::new(model),
            flow: Flow::new(model, initial.len()),
            work: 0,
            budget,
            known_until: f64::INFINITY,
            error: None,
            last_firing: None,
        };
        if let Err(kind) = run.settle() {
            run.stop(Some(kind));
        }
        run
    }

    pub(crate) fn time(&self) -> f64 {
        self.time
    }

    /// The part of the wait for the last firing that the clock does not show.
    pub(super) fn rounded_off(&self) -> f64 {
        self.firings.rounded_off
    }

    pub(crate) fn state(&self) -> &[f64] {
        &self.state
    }

    pub(crate) fn events(&self) -> u64 {
        self.work
    }

    /// The run is known before this time, which is infinite unless it could not go on.
    pub(crate) fn known_until(&self) -> f64 {
        self.known_until
    }

    pub(crate) fn error(&self) -> Option<&RunError> {
        self.error.as_ref()
    }

    /// Makes the next change at or before `until`, with the events that it sets off, or moves the clock there.
    pub(super) fn step(&mut self, until: f64) -> Step {
        if self.known_until.is_finite() {
            return Step::Stopped;
        }
        self.change(until).unwrap_or_else(|kind| self.stop(Some(kind)))
    }

    fn stop(&mut self, cause: Option<RunErrorKind>) -> Step {
        self.known_until = self.time;
        self.error = cause.map(|kind| RunError { time: self.time, kind });
        Step::Stopped
    }

    fn change(&mut self, until: f64) -> Result<Step, RunErrorKind> {
        loop {
            interrupt::check();
            let due = match self.firings.due() {
                Some(due) => due,
                None => {
                    self.flow.extend(&self.state, self.time)?;
                    let course = Course { state: &self.state, flow: &self.flow };
                    self.firings.draw(&course, self.time, &mut self.stream)?
                }
            };
            if due.is_nan() {
                return Ok(self.stop(None));
            }
            let course = Course { state: &self.state, flow: &self.flow };
            let event_due = self.events.next_change(&course, self.time, due.min(until));
            let next = event_due.unwrap_or(due);
            self.time = next.min(until);
            self.flow.move_to(&mut self.state, self.time);
            if next > until {
                return Ok(Step::Stopped);
            } else if self.work >= self.budget {
                return Ok(self.stop(None));
            }
            let fired = match event_due {
                Some(_) => None,
                None => self.firings.choose(&self.state, self.time)?,
            };
            if let Some(reaction) = fired {
                for (place, by) in self.reactions.change(reaction) {
                    self.state[*place] += by;
                    self.flow.note_change(*place);
                }
                self.state[self.first_counter + reaction] += 1.0;
            }
            let events = self.settle()?;
            self.work += u64::from(fired.is_some() || events == 0);
            if fired.is_some() || events > 0 {
                return Ok(Step::Changed(fired));
            }
        }
    }

    /// Lets the events that are due take place, and says how many there were.
    fn settle(&mut self) -> Result<u64, RunErrorKind> {
        let events = self.events.settle(&mut self.state, self.time, &mut self.stream)?;
        if events > 0 {
            self.work += events;
            // Waiting times have no memory, so the one that an event cuts short may be drawn again.
            self.firings.restart();
            self.flow.restart();
        }
        Ok(events)
    }
}

/// The lanes make most of a run whose model is a Markov chain between its events, and leave only those to this.
impl Run<'_> {
    /// Takes over from a lane, which gives the value of each place that it has changed.
    pub(crate) fn resume(
        &mut self,
        values: impl Iterator<Item = (usize, f64)>,
        time: f64,
        stream: Streams<f64>,
        work: u64,
    ) {
        values.for_each(|(place, value)| self.state[place] = value);
        (self.time, self.stream, self.work, self.last_firing) = (time, stream, work, None);
        self.firings.restart();
    }

    /// Lets the events take place that the last firing has triggered. If they fail, that firing does not count.
    pub(crate) fn settle_after_firing(&mut self) {
        if self.known_until.is_infinite()
            && let Err(kind) = self.settle()
        {
            self.work -= 1;
            self.stop(Some(kind));
        }
    }

    /// Makes the next change. Gives the time until which the state lasted, and what the clock has rounded off that.
    pub(crate) fn leave_state(&mut self, until: f64) -> (f64, f64) {
        let Step::Changed(fired) = self.step(until) else { return (self.known_until, 0.0) };
        self.last_firing = fired;
        (self.time, fired.map_or(0.0, |_| self.rounded_off()))
    }

    pub(crate) fn stream(&self) -> Streams<f64> {
        self.stream
    }

    pub(crate) fn last_firing(&self) -> Option<usize> {
        self.last_firing
    }

    pub(crate) fn trigger_holds(&self, event: usize) -> bool {
        self.events.holds[event]
    }

    /// The first time at which one of these conditions changes or an event is due. It is now if the run has stopped.
    pub(crate) fn alarm<'e>(&self, timers: impl Iterator<Item = &'e Expression>, until: f64) -> f64 {
        let course = Course { state: &self.state, flow: &self.flow };
        let change = |timer: &Expression| {
            course.first_change(timer, timer.evaluate(&self.state, self.time) != 0.0, self.time, until)
        };
        timers.filter_map(change).chain(self.events.next_due()).fold(self.known_until, f64::min)
    }
}
