//! Starts, samples, ends and pauses the run of one lane.

use super::Lanes;
use super::queue::{Paused, Position, Queue};
use crate::RunError;
use crate::chain::{Chain, sample};
use crate::vector::{Vector, set_lanes};

impl<'a, V: Vector> Lanes<'a, V> {
    /// Gives each idle lane a run while there are any, and says whether there were.
    #[inline(never)]
    pub(super) fn refill(&mut self, queue: &mut Queue<'a>) -> bool {
        let before = self.active;
        for lane in set_lanes(Self::ALL & !before) {
            if let Some(Paused { position, time, stream, rows, watches }) = queue.paused.pop() {
                self.load(lane, &rows, time);
                self.draws.set_stream(lane, stream);
                self.watching.restore(lane, watches);
                let events = position.events;
                self.positions[lane] = position;
                self.set_events(lane, events, queue.batch);
            } else if queue.started < queue.wanted() {
                let run = queue.started;
                queue.started += 1;
                self.load(lane, &queue.initial, 0.0);
                self.draws.set_stream(lane, queue.key.stream(queue.batch.runs.start + run));
                self.watching.start(lane, run);
                self.positions[lane] = Position { run, ..Position::default() };
                self.set_events(lane, 0, queue.batch);
                if self.chain.events.is_some() {
                    self.start_events(lane, queue.batch);
                }
            } else {
                break;
            }
            self.active |= 1 << lane;
            self.set_stop(lane);
        }
        self.active != before
    }

    fn load(&mut self, lane: usize, rows: &[f64], time: f64) {
        for (row, value) in self.rows.iter_mut().zip(rows) {
            row.lanes_mut()[lane] = *value;
        }
        self.time.lanes_mut()[lane] = time;
    }

    pub(super) fn set_stop(&mut self, lane: usize) {
        let sampled = self.chain.times[self.positions[lane].sampled];
        self.stop.lanes_mut()[lane] = match &self.chain.events {
            Some(events) => sampled.min(self.rows[events.alarm].lanes()[lane].next_down()),
            None => sampled,
        };
    }

    /// Takes the samples that are due before the next state, and ends the runs that are over.
    /// The `stepped` lanes have made this step alone.
    #[inline(never)]
    pub(super) fn sample(&mut self, due: u64, overflowed: u64, stepped: u64, queue: &mut Queue) {
        let Chain { system, times, samples, exposures, .. } = self.chain;
        let (mut state, mut results) = (Vec::new(), Vec::new());
        for lane in set_lanes(due) {
            // An earlier lane's divergence may have ended this run.
            if self.active >> lane & 1 == 0 {
                continue;
            }
            let (entered, overflowed) = (self.time.lanes()[lane], overflowed >> lane & 1 == 1);
            let until = if overflowed { entered } else { self.next.lanes()[lane] };
            let read = |row: usize| self.rows[row].lanes()[lane];
            if overflowed || !exposures.is_empty() {
                state.clear();
                state.extend((0..system.rows.len()).map(read));
            }
            let position = &mut self.positions[lane];
            while let Some(&time) = times.get(position.sampled).filter(|time| **time < until) {
                let slots = queue.runs.samples_mut(position.run, position.sampled);
                let (sampled, exposed) = slots.split_at_mut(samples.len());
                for (slot, formula) in sampled.iter_mut().zip(samples) {
                    *slot = sample(formula, read, time);
                }
                for ((slot, exposure), sum) in exposed.iter_mut().zip(exposures).zip(system.rows.len()..) {
                    *slot = read(sum) + exposure.propensity(&state, &mut results) * (time - entered);
                }
                self.watching.sample(lane, position.sampled, &mut queue.runs);
                position.sampled += 1;
            }
            let position = &self.positions[lane];
            let alone = position.scalar.as_ref().filter(|_| stepped >> lane & 1 == 1);
            let events = alone.map_or(self.events(lane), |run| run.events());
            if position.sampled == times.len() {
                queue.runs.ends[position.run].0 = events;
                self.end(lane);
            } else if alone
                .map_or(overflowed || events >= queue.batch.budget(), |it| it.known_until().is_finite())
            {
                let error = match alone {
                    Some(run) => run.error().cloned(),
                    None if overflowed => {
                        system.invalid_law(&state).map(|kind| RunError { time: until, kind })
                    }
                    None => None,
                };
                self.diverge(lane, events, until, error, queue);
            } else {
                self.set_stop(lane);
            }
        }
    }

    /// Ends a run that cannot go on, and any that the batch then no longer wants.
    pub(super) fn diverge(
        &mut self,
        lane: usize,
        events: u64,
        time: f64,
        error: Option<RunError>,
        queue: &mut Queue,
    ) {
        queue.diverge(self.positions[lane].run, events, time, error);
        self.watching.diverge(lane, &mut queue.runs);
        self.end(lane);
        for lane in set_lanes(self.active) {
            if self.positions[lane].run >= queue.wanted() {
                self.end(lane);
            }
        }
    }

    fn end(&mut self, lane: usize) {
        self.active &= !(1 << lane);
        self.stop.lanes_mut()[lane] = f64::INFINITY;
        self.watching.clear(lane);
    }

    #[inline(never)]
    pub(super) fn pause(&mut self, queue: &mut Queue<'a>) {
        for lane in set_lanes(self.active) {
            queue.paused.push(Paused {
                position: Position { events: self.events(lane), ..std::mem::take(&mut self.positions[lane]) },
                time: self.time.lanes()[lane],
                stream: self.draws.stream(lane),
                rows: self.rows.iter().map(|row| row.lanes()[lane]).collect(),
                watches: self.watching.save(lane),
            });
        }
    }
}
