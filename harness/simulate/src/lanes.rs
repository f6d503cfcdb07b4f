//! Drives a batch of runs through the lanes of a vector, refilling each lane as its run ends.

use crnbench_base::interrupt;

use crate::batch::EVENTS_BETWEEN_CHECKS;
use crate::cached::Cached;
use crate::chain::{Chain, sample};
use crate::direct::Direct;
use crate::method::Method;
use crate::random::{Key, Streams};
use crate::system::Channel;
use crate::tree::Tree;
use crate::vector::{Task, Vector, set_lanes};
use crate::watch::{Saved, Watching};
use crate::{Batch, Kernel, RunError, Runs};

impl Chain {
    pub(crate) fn run_on(&self, kernel: Kernel, batch: &Batch) -> Runs {
        let mut queue = Queue::new(self, batch);
        if self.is_sparse() {
            queue.drive(Tree::new(&self.system), 0);
        } else if Cached::suits(&self.system, batch.runs.len()) {
            queue.drive(Cached::new(&self.system), 0);
        } else {
            kernel.run(&mut queue);
        }
        queue.finish()
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Default)]
struct Position {
    run: usize,
    /// How many of the times have been sampled.
    sampled: usize,
    events: u64,
}

/// A run between two events, outside any lane.
struct Paused {
    position: Position,
    time: f64,
    stream: Streams<f64>,
    state: Vec<f64>,
    watches: Saved,
}

/// The runs of a batch: those done, those paused and those yet to start.
struct Queue<'a> {
    chain: &'a Chain,
    batch: &'a Batch,
    key: Key,
    initial: Vec<f64>,
    started: usize,
    paused: Vec<Paused>,
    /// The runs that have diverged, in increasing order.
    diverged: Vec<usize>,
    runs: Runs,
}

impl<'a> Queue<'a> {
    fn new(chain: &'a Chain, batch: &'a Batch) -> Self {
        let Chain { system, times, samples, exposures, watches, .. } = chain;
        let runs = Runs::new(batch.runs.len(), times.len(), samples.len() + exposures.len(), *watches);
        let (key, initial) =
            (chain.key(batch), [system.initial_state(), vec![0.0; exposures.len()]].concat());
        Self { chain, batch, key, initial, started: 0, paused: Vec::new(), diverged: Vec::new(), runs }
    }

    fn finish(mut self) -> Runs {
        self.runs.truncate(self.wanted());
        self.runs
    }

    /// How many runs the result will hold. Runs end out of order, so this shrinks until the first divergences are known.
    fn wanted(&self) -> usize {
        self.diverged
            .get(self.batch.max_diverged.saturating_sub(1))
            .map_or(self.batch.runs.len(), |run| run + 1)
    }

    fn waiting(&self) -> usize {
        self.paused.len() + self.wanted().saturating_sub(self.started)
    }

    /// Runs until at most `leave` runs are left, and pauses those.
    #[inline(always)]
    fn drive<V: Vector>(&mut self, mut method: impl Method<V>, leave: usize) {
        if self.waiting() <= leave {
            return;
        }
        let mut lanes = Lanes::<V>::new(self.chain);
        for lane in 0..V::LANES {
            lanes.refill(lane, self);
        }
        method.reset();
        while lanes.active.count_ones() as usize > leave {
            let total = method.total(&lanes.rows);
            let (wait, mut target) = lanes.streams.draw(total);
            let next = lanes.time.plus(wait);
            lanes.watching.observe(&lanes.rows, lanes.time, next, &mut self.runs);
            let finite = total.below(V::splat(f64::INFINITY));
            let before_stop = V::lanes_of(V::both(next.at_most(lanes.stop), finite));
            let due = if lanes.steps == lanes.deadline { lanes.active } else { lanes.active & !before_stop };
            if due == 0 {
                lanes.advance(next, wait, &self.chain.exposures);
            } else {
                let ended = lanes.sample_and_refill(due, (next, wait), !V::lanes_of(finite), self);
                // It is copied so that `target` can stay in registers on the usual path.
                let mut masked = target;
                for lane in set_lanes(ended) {
                    masked.lanes_mut()[lane] = f64::INFINITY;
                    method.reset();
                }
                target = masked;
            }
            method.fire(&mut lanes.rows, target);
            lanes.steps += 1;
        }
        for lane in set_lanes(lanes.active) {
            self.paused.push(lanes.pause(lane));
        }
    }
}

impl Task for &mut Queue<'_> {
    /// The last few runs move to narrower vectors, where idle lanes cost less.
    #[inline(always)]
    fn run<V: Vector>(self) {
        let system = &self.chain.system;
        if self.waiting() > V::LANES {
            self.drive(Direct::<[V; 4]>::new(system), V::LANES);
        }
        if self.waiting() > 0 {
            self.drive(Direct::<V>::new(system), 0);
        }
    }
}

struct Lanes<'a, V> {
    /// The system's rows, then the exposures so far.
    rows: Vec<V>,
    streams: Streams<V>,
    time: V,
    /// The next time to sample.
    stop: V,
    /// Each `events` here is stored with `steps` subtracted, so that no lane needs a counter of its own.
    positions: Vec<Position>,
    active: u64,
    watching: Watching<'a, V>,
    steps: u64,
    /// No run spends its budget before this step. An interrupt is noticed here too.
    deadline: u64,
    /// Scratch space for the laws of exposures.
    stack: Vec<V>,
}

impl<'a, V: Vector> Lanes<'a, V> {
    fn new(chain: &'a Chain) -> Self {
        Self {
            rows: vec![V::zeroed(); chain.system.rows.len() + chain.exposures.len()],
            streams: Streams([V::zeroed(); 4]),
            time: V::zeroed(),
            stop: V::zeroed(),
            positions: vec![Position::default(); V::LANES],
            active: 0,
            watching: Watching::new(&chain.compiled),
            steps: 0,
            deadline: 0,
            stack: Vec::new(),
        }
    }

    /// An exposure grows by the wait as it was drawn, since a very short one leaves the clock as it was.
    #[inline(always)]
    fn advance(&mut self, next: V, wait: V, exposures: &[Channel]) {
        let first = self.rows.len() - exposures.len();
        let (rows, sums) = self.rows.split_at_mut(first);
        for (sum, exposure) in sums.iter_mut().zip(exposures) {
            *sum = sum.plus(exposure.propensity(rows, &mut self.stack).times(wait));
        }
        self.time = next;
    }

    /// Takes the samples that are due before `next`, and replaces the runs that end. Returns their lanes.
    #[inline(never)]
    fn sample_and_refill(
        &mut self,
        due: u64,
        (next, wait): (V, V),
        overflowed: u64,
        queue: &mut Queue,
    ) -> u64 {
        let (Chain { system, times, samples, exposures, .. }, budget) = (queue.chain, queue.batch.budget());
        let (before, sums) = (self.time, self.rows.len() - exposures.len());
        let (mut ended, wanted) = (0, queue.wanted());
        // This goes lane by lane, because this function is not compiled for the vector's instruction set.
        let (mut state, mut stack) = (Vec::new(), Vec::new());
        let load = |rows: &[V], lane: usize, state: &mut Vec<f64>| {
            state.clear();
            state.extend(rows[..sums].iter().map(|row| row.lanes()[lane]));
        };
        for lane in set_lanes(due) {
            let position = &mut self.positions[lane];
            let overflowed = overflowed >> lane & 1 == 1;
            let until = if overflowed { before.lanes()[lane] } else { next.lanes()[lane] };
            let read = |row: usize| self.rows[row].lanes()[lane];
            while let Some(time) = times.get(position.sampled).filter(|time| **time < until) {
                if !exposures.is_empty() {
                    load(&self.rows, lane, &mut state);
                }
                let exposed = exposures.iter().zip(sums..).map(|(exposure, sum)| {
                    read(sum) + exposure.propensity(&state, &mut stack) * (time - before.lanes()[lane])
                });
                let values = samples.iter().map(|it| sample(it, read, *time)).chain(exposed);
                queue
                    .runs
                    .samples_mut(position.run, position.sampled)
                    .iter_mut()
                    .zip(values)
                    .for_each(|(slot, value)| *slot = value);
                self.watching.sample(lane, position.sampled, &mut queue.runs);
                position.sampled += 1;
            }
            let events = position.events.wrapping_add(self.steps);
            match times.get(position.sampled) {
                Some(time) if events < budget && !overflowed => {
                    self.stop.lanes_mut()[lane] = *time;
                    continue;
                }
                Some(_) => {
                    queue.runs.ends[position.run] = (events, until);
                    self.watching.diverge(lane, &mut queue.runs);
                    if overflowed
                        && let Some(kind) = system.invalid_law(&(0..sums).map(read).collect::<Vec<_>>())
                    {
                        queue.runs.errors.insert(position.run, RunError { time: until, kind });
                    }
                    queue
                        .diverged
                        .insert(queue.diverged.partition_point(|run| *run < position.run), position.run);
                }
                None => queue.runs.ends[position.run].0 = events,
            }
            ended |= 1 << lane;
        }
        for lane in set_lanes(if exposures.is_empty() { 0 } else { self.active & !ended }) {
            load(&self.rows, lane, &mut state);
            for (exposure, sum) in exposures.iter().zip(sums..) {
                let ways = exposure.propensity(&state, &mut stack);
                self.rows[sum].lanes_mut()[lane] += ways * wait.lanes()[lane];
            }
        }
        self.time = next;
        if queue.wanted() < wanted {
            let wanted = queue.wanted();
            ended |= set_lanes(self.active)
                .filter(|lane| self.positions[*lane].run >= wanted)
                .map(|lane| 1 << lane)
                .sum::<u64>();
        }
        // The new runs take no part in the rest of this step.
        let at_deadline = self.steps == self.deadline;
        self.steps += 1;
        set_lanes(ended).for_each(|lane| self.refill(lane, queue));
        if at_deadline {
            interrupt::check();
            let busiest =
                set_lanes(self.active).map(|lane| self.positions[lane].events.wrapping_add(self.steps)).max();
            self.deadline = self.steps + (budget - busiest.unwrap_or(0)).min(EVENTS_BETWEEN_CHECKS);
        }
        self.steps -= 1;
        ended
    }

    fn refill(&mut self, lane: usize, queue: &mut Queue) {
        let bit = 1 << lane;
        self.active &= !bit;
        self.watching.clear(lane);
        let paused = queue.paused.pop();
        let (position, time, stream, state) = match &paused {
            Some(paused) => (paused.position, paused.time, paused.stream, &paused.state),
            None if queue.started < queue.wanted() => {
                let run = queue.started;
                queue.started += 1;
                (
                    Position { run, ..Position::default() },
                    0.0,
                    queue.key.stream(queue.batch.runs.start + run),
                    &queue.initial,
                )
            }
            None => return,
        };
        self.active |= bit;
        for (row, value) in self.rows.iter_mut().zip(state).chain(self.streams.0.iter_mut().zip(&stream.0)) {
            row.lanes_mut()[lane] = *value;
        }
        self.time.lanes_mut()[lane] = time;
        self.stop.lanes_mut()[lane] = queue.chain.times[position.sampled];
        self.positions[lane] = Position { events: position.events.wrapping_sub(self.steps), ..position };
        match paused {
            Some(paused) => self.watching.restore(lane, paused.watches),
            None => self.watching.start(lane, position.run),
        }
    }

    fn pause(&self, lane: usize) -> Paused {
        let position = self.positions[lane];
        Paused {
            position: Position { events: position.events.wrapping_add(self.steps), ..position },
            time: self.time.lanes()[lane],
            stream: Streams(self.streams.0.map(|word| word.lanes()[lane])),
            state: self.rows.iter().map(|row| row.lanes()[lane]).collect(),
            watches: self.watching.save(lane),
        }
    }
}
