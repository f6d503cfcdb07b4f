//! Carries out a model's events in one lane.
//!
//! Between events a run is a Markov chain like any other. Whenever an event may be due, the lane hands its state to a
//! stepwise run, which makes that one change and hands the state back. So the run is the one that it would make alone.

use super::Lanes;
use super::queue::Queue;
use crate::Batch;
use crate::stepwise::Run;
use crate::triggers::Triggers;
use crate::vector::{Vector, set_lanes};

impl<'a, V: Vector> Lanes<'a, V> {
    fn triggers(&self) -> &'a Triggers {
        self.chain.events.as_deref().expect("the model has events")
    }

    /// Lets the events of time 0 take place.
    pub(super) fn start_events(&mut self, lane: usize, batch: &Batch) {
        let run = Box::new(self.triggers().stepwise.start(batch, self.positions[lane].run));
        self.draws.set_stream(lane, run.stream());
        self.take_back(lane, run, batch);
    }

    /// Carries out the events that the last firing has triggered.
    #[inline(never)]
    pub(super) fn settle(&mut self, lanes: u64, queue: &mut Queue) {
        for lane in set_lanes(lanes) {
            if self.active >> lane & 1 == 0 {
                continue;
            }
            let mut run = self.hand_over(lane);
            let stream = run.stream();
            run.settle_after_firing();
            if run.known_until().is_finite() {
                self.diverge(lane, run.events(), run.known_until(), run.error().cloned(), queue);
                continue;
            }
            // Only events of equal priority draw a number.
            if run.stream().0.map(f64::to_bits) != stream.0.map(f64::to_bits) {
                self.draws.set_stream(lane, run.stream());
            }
            self.take_back(lane, run, queue.batch);
            self.set_stop(lane);
        }
    }

    /// Finds the next state of each lane in which an event may come before the next firing. Gives those lanes, whose
    /// rows stay as they are for now.
    #[inline(never)]
    pub(super) fn step_alone(&mut self, due: u64, overflowed: u64) -> u64 {
        let (alarm, until, mut stepped) = (self.triggers().alarm, self.chain.until(), 0);
        for lane in set_lanes(due) {
            if self.rows[alarm].lanes()[lane] <= self.next.lanes()[lane].min(until)
                || overflowed >> lane & 1 == 1
            {
                let mut run = self.hand_over(lane);
                let (next, rounded_off) = run.leave_state(until);
                self.next.lanes_mut()[lane] = next;
                self.wait.lanes_mut()[lane] = next - self.time.lanes()[lane] + rounded_off;
                self.positions[lane].scalar = Some(run);
                stepped |= 1 << lane;
            }
        }
        stepped
    }

    /// Enters the states that [`Self::step_alone`] found.
    #[inline(never)]
    pub(super) fn finish_steps_alone(&mut self, lanes: u64, queue: &Queue) {
        for lane in set_lanes(lanes) {
            let run = self.positions[lane].scalar.take().expect("the lane has made a step alone");
            self.draws.set_next_stream(lane, run.stream());
            self.take_back(lane, run, queue.batch);
            self.set_stop(lane);
        }
    }

    fn hand_over(&mut self, lane: usize) -> Box<Run<'a>> {
        let mut run = self.positions[lane].scalar.take().expect("every run of the model has one");
        let values =
            self.triggers().places.iter().map(|(place, row)| (*place, self.rows[*row].lanes()[lane]));
        run.resume(values, self.time.lanes()[lane], self.draws.stream(lane), self.events(lane));
        run
    }

    fn take_back(&mut self, lane: usize, run: Box<Run<'a>>, batch: &Batch) {
        self.triggers().write(&run, &mut self.rows, lane);
        self.set_events(lane, run.events(), batch);
        self.positions[lane].scalar = Some(run);
    }
}
