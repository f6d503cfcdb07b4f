//! Follows the watches of a batch in every lane, state by state.
//!
//! One program computes what the conditions read. A watch is split into alternatives, and `ranges` follows those that
//! are a range of one value. `circuit` evaluates the others, and the questions of the `automata`.

mod automata;
mod circuit;
mod compile;
mod ranges;

use crate::Runs;
use crate::program::{Operand, Program};
use crate::vector::{Vector, set_lanes};
use automata::{AutomatonLanes, CompiledAutomaton, Standing};
use circuit::{Circuit, Wire};
pub(crate) use compile::Rows;
use ranges::{RangeLanes, Ranges};

/// The alternatives of a watch that are no range of one value.
struct Compound {
    watch: usize,
    from: f64,
    holds: Wire,
}

#[derive(Default)]
pub(crate) struct CompiledWatches {
    program: Program,
    ranges: Vec<Ranges>,
    circuit: Circuit,
    compounds: Vec<Compound>,
    automata: Vec<CompiledAutomaton>,
}

/// The rows of a state, and what the program has computed from them.
#[derive(Clone, Copy)]
struct Values<'a, V> {
    rows: &'a [V],
    results: &'a [V],
}

impl<V: Vector> Values<'_, V> {
    #[inline(always)]
    fn of(self, operand: Operand) -> V {
        operand.read(self.rows, self.results)
    }
}

/// When each lane's state was entered, and when it is left.
#[derive(Clone, Copy)]
struct Stay<V> {
    entered: V,
    /// It is NaN in some lanes whose run cannot go on, and these leave at once.
    left: V,
}

impl<V: Vector> Stay<V> {
    #[inline(always)]
    fn left_after(self, time: f64) -> u64 {
        V::lanes_of(V::splat(time).below(self.left)) | V::lanes_of(V::splat(time).below(self.entered))
    }

    /// The lanes whose state counts for a watch that opens at this time.
    #[inline(always)]
    fn reaches(self, from: f64) -> u64 {
        if from > 0.0 { self.left_after(from) } else { u64::MAX }
    }
}

/// What is needed to go on watching a run in another lane. Its hits are in [`Runs`] already.
pub(crate) struct Saved {
    run: usize,
    automata: Vec<Standing>,
}

pub(crate) struct Watching<'a, V> {
    compiled: &'a CompiledWatches,
    is_empty: bool,
    /// The lanes that hold a run, and the number of each lane's run.
    active: u64,
    runs: Vec<usize>,
    results: Vec<V>,
    ranges: Vec<RangeLanes<'a, V>>,
    /// For each wire of the circuit, the lanes in which it holds.
    wires: Vec<u64>,
    /// For each compound, the lanes in which it has not yet held.
    pending: Vec<u64>,
    /// The lanes that need the circuit.
    waiting: u64,
    automata: Vec<AutomatonLanes<'a, V>>,
}

impl<'a, V: Vector> Watching<'a, V> {
    pub(crate) fn new(compiled: &'a CompiledWatches) -> Self {
        let CompiledWatches { ranges, circuit, compounds, automata, .. } = compiled;
        Self {
            compiled,
            is_empty: ranges.is_empty() && compounds.is_empty() && automata.is_empty(),
            active: 0,
            runs: vec![0; V::LANES],
            results: Vec::new(),
            ranges: ranges.iter().map(RangeLanes::new).collect(),
            wires: circuit.wires(),
            pending: vec![0; compounds.len()],
            waiting: 0,
            automata: automata.iter().map(AutomatonLanes::new).collect(),
        }
    }

    /// Reads a state that was entered at `time` and lasts until `next`. Each state of a run is read exactly once.
    #[inline(always)]
    pub(crate) fn observe(&mut self, rows: &[V], time: V, next: V, runs: &mut Runs) {
        if self.is_empty {
            return;
        }
        let stay = Stay { entered: time, left: next };
        self.compiled.program.run(rows, &mut self.results);
        let values = Values { rows, results: &self.results };
        for ranges in &mut self.ranges {
            let lanes = ranges.strayed(values, stay) & self.active;
            if lanes != 0 {
                ranges.record(lanes, values, time, &self.runs, runs);
            }
        }
        if self.waiting & self.active == 0 {
            return;
        }
        self.compiled.circuit.evaluate(values, &mut self.wires);
        self.waiting = if self.automata.is_empty() { 0 } else { u64::MAX };
        for (compound, pending) in self.compiled.compounds.iter().zip(&mut self.pending) {
            let hits =
                *pending & self.active & compound.holds.lanes(&self.wires) & stay.reaches(compound.from);
            *pending &= !hits;
            self.waiting |= *pending;
            for lane in set_lanes(hits) {
                runs.note_hit(self.runs[lane], compound.watch, time.lanes()[lane].max(compound.from));
            }
        }
        for automaton in &mut self.automata {
            automaton.step(&self.wires, stay);
        }
    }

    /// Puts a new run in a lane. Its first state is the next one to be observed.
    pub(crate) fn start(&mut self, lane: usize, run: usize) {
        self.active |= 1 << lane;
        self.runs[lane] = run;
        self.ranges.iter_mut().for_each(|ranges| ranges.start(lane));
        self.pending.iter_mut().for_each(|pending| *pending |= 1 << lane);
        self.waiting |= u64::from(!self.pending.is_empty() || !self.automata.is_empty()) << lane;
        self.automata.iter_mut().for_each(|automaton| automaton.start(lane));
    }

    pub(crate) fn clear(&mut self, lane: usize) {
        self.active &= !(1 << lane);
    }

    pub(crate) fn save(&self, lane: usize) -> Saved {
        Saved { run: self.runs[lane], automata: self.automata.iter().map(|it| it.save(lane)).collect() }
    }

    /// All conditions are watched anew, which does no harm, since only the first hit of each is kept.
    pub(crate) fn restore(&mut self, lane: usize, saved: Saved) {
        self.start(lane, saved.run);
        self.automata.iter_mut().zip(saved.automata).for_each(|(automaton, it)| automaton.restore(lane, it));
    }

    /// Records the verdicts at the time with this index, which falls in the state that was observed last.
    pub(crate) fn sample(&self, lane: usize, time: usize, runs: &mut Runs) {
        for automaton in &self.automata {
            runs.verdicts_mut(self.runs[lane], automaton.watch())[time] = automaton.verdict(lane, false);
        }
    }

    /// Records the verdicts at all times that were not sampled, since the run has diverged.
    pub(crate) fn diverge(&self, lane: usize, runs: &mut Runs) {
        for automaton in &self.automata {
            // An automaton that gave up at a sample has no verdict now either.
            let verdicts = runs.verdicts_mut(self.runs[lane], automaton.watch());
            verdicts.iter_mut().for_each(|it| *it = it.or(automaton.verdict(lane, true)));
        }
    }
}
