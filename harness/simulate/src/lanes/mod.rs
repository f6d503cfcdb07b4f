//! Drives a batch of runs through the lanes of a vector, refilling each lane as its run ends.
//!
//! This file has the steps that all lanes take together. `runs` starts, samples and ends the run of one lane, and
//! `events` carries out a model's events in one lane. Those two are not compiled for the vector's instruction set.

mod events;
mod queue;
mod runs;

use crnbench_base::interrupt;

use crate::batch::EVENTS_BETWEEN_CHECKS;
use crate::cached::Cached;
use crate::chain::Chain;
use crate::direct::{Direct, Layout};
use crate::draws::Draws;
use crate::method::Method;
use crate::tree::Tree;
use crate::vector::{Task, Vector, set_lanes};
use crate::watch::Watching;
use crate::{Batch, Kernel, Runs};
use queue::{Position, Queue};

impl Chain {
    pub(crate) fn run_on(&self, kernel: Kernel, batch: &Batch) -> Runs {
        interrupt::check();
        let mut queue = Queue::new(self, batch);
        if self.is_sparse() {
            drive(&mut queue, Tree::new(&self.system), 0);
        } else if batch.runs.len() == 1 && Cached::suits(&self.system) {
            drive(&mut queue, Cached::new(&self.system), 0);
        } else {
            kernel.run(&mut queue);
        }
        queue.finish()
    }
}

impl Task for &mut Queue<'_> {
    /// The last few runs move to narrower vectors, where idle lanes cost less.
    #[inline(always)]
    fn run<V: Vector>(self) {
        let layout = Layout::new(&self.chain.system);
        if self.waiting() > V::LANES {
            drive(self, Direct::<[V; 4]>::new(&layout), V::LANES);
        }
        if self.waiting() > 0 {
            drive(self, Direct::<V>::new(&layout), 0);
        }
    }
}

/// Runs until at most `leave` runs are left, and pauses those.
#[inline(always)]
fn drive<V: Vector>(queue: &mut Queue, mut method: impl Method<V>, leave: usize) {
    let mut lanes = Lanes::<V>::new(queue.chain);
    loop {
        if lanes.active != Lanes::<V>::ALL && lanes.refill(queue) {
            method.reset();
        }
        if lanes.active.count_ones() as usize <= leave {
            return lanes.pause(queue);
        }
        while lanes.step(&mut method, queue) {}
    }
}

struct Lanes<'a, V> {
    chain: &'a Chain,
    /// The system's rows, then the exposures so far. Those of an idle lane mean nothing.
    rows: Vec<V>,
    draws: Draws<V>,
    watching: Watching<'a, V>,
    /// When the present state was entered, how long it lasts, and when it ends.
    time: V,
    wait: V,
    next: V,
    /// A lane needs attention once its state lasts beyond this time.
    stop: V,
    /// Each `events` here is stored with `steps` subtracted, so that no lane needs a counter of its own.
    positions: Vec<Position<'a>>,
    active: u64,
    steps: u64,
    /// No run spends its budget before this step. An interrupt is noticed here too.
    deadline: u64,
    /// Scratch space for programs.
    results: Vec<V>,
}

impl<'a, V: Vector> Lanes<'a, V> {
    const ALL: u64 = u64::MAX >> (64 - V::LANES);

    #[inline(always)]
    fn new(chain: &'a Chain) -> Self {
        Self {
            chain,
            rows: vec![V::zeroed(); chain.system.rows.len() + chain.exposures.len()],
            draws: Draws::new(),
            watching: Watching::new(&chain.compiled),
            time: V::zeroed(),
            wait: V::zeroed(),
            next: V::zeroed(),
            stop: V::splat(f64::INFINITY),
            positions: std::iter::repeat_with(Position::default).take(V::LANES).collect(),
            active: 0,
            steps: 0,
            deadline: EVENTS_BETWEEN_CHECKS,
            results: Vec::new(),
        }
    }

    /// Fires one reaction in each lane. Returns false if some run may have ended.
    #[inline(always)]
    fn step(&mut self, method: &mut impl Method<V>, queue: &mut Queue<'a>) -> bool {
        let chain = self.chain;
        let mut triggered = 0;
        if let Some(events) = &chain.events {
            triggered = self.active & events.changed_triggers(&self.rows, &mut self.results);
            if triggered != 0 {
                self.settle(triggered, queue);
                method.reset();
            }
        }
        let total = method.total(&self.rows);
        let (wait, target) = self.draws.at(total);
        let (next, finite) = (self.time.plus(wait), total.below(V::splat(f64::INFINITY)));
        let goes_on = V::both(next.at_most(self.stop), finite);
        if V::all(goes_on) && self.steps != self.deadline {
            self.draws.advance();
            self.watching.observe(&self.rows, self.time, next, &mut queue.runs);
            self.advance(next, wait);
            method.fire(&mut self.rows, target);
            return triggered == 0;
        }

        let due = if self.steps == self.deadline { self.active } else { self.active & !V::lanes_of(goes_on) };
        (self.wait, self.next) = (wait, next);
        let (mut overflowed, mut stepped) = (due & !V::lanes_of(finite), 0);
        if chain.events.is_some() {
            stepped = self.step_alone(due, std::mem::take(&mut overflowed));
        }
        self.watching.observe(&self.rows, self.time, self.next, &mut queue.runs);
        self.sample(due, overflowed, stepped, queue);
        self.advance(self.next, self.wait);
        if stepped & self.active != 0 {
            self.finish_steps_alone(stepped & self.active, queue);
            method.reset();
        }
        if self.steps > self.deadline {
            self.renew_deadline(queue.batch);
        }
        let mut target = target;
        for lane in set_lanes(stepped | due & !self.active) {
            target.lanes_mut()[lane] = f64::INFINITY;
        }
        self.draws.advance();
        method.fire(&mut self.rows, target);
        false
    }

    /// An exposure grows by the wait as it was drawn, since a very short one leaves the clock as it was.
    #[inline(always)]
    fn advance(&mut self, next: V, wait: V) {
        if !self.chain.exposures.is_empty() {
            let (rows, sums) = self.rows.split_at_mut(self.chain.system.rows.len());
            for (sum, exposure) in sums.iter_mut().zip(&self.chain.exposures) {
                *sum = sum.plus(exposure.propensity(rows, &mut self.results).times(wait));
            }
        }
        self.time = next;
        self.steps += 1;
    }

    /// The events of a lane's run so far.
    fn events(&self, lane: usize) -> u64 {
        self.positions[lane].events.wrapping_add(self.steps)
    }

    fn set_events(&mut self, lane: usize, events: u64, batch: &Batch) {
        self.positions[lane].events = events.wrapping_sub(self.steps);
        self.deadline = self.deadline.min(self.steps + batch.budget().saturating_sub(events));
    }

    #[inline(never)]
    fn renew_deadline(&mut self, batch: &Batch) {
        interrupt::check();
        let busiest = set_lanes(self.active).map(|lane| self.events(lane)).max().unwrap_or(0);
        self.deadline = self.steps + batch.budget().saturating_sub(busiest).min(EVENTS_BETWEEN_CHECKS);
    }
}
