//! Follows the watches of a batch in every lane, state by state.
//!
//! `values` computes what the conditions read. A watch is split into alternatives, and `ranges` follows those that
//! are a range of one value. `circuit` evaluates the others, and the questions of the `automata`.

mod automata;
mod circuit;
mod ranges;
mod values;

use crnbench_network::{Expression, Quantity};
use crnbench_property::{Automaton, Condition, Interval, LinearForm, Value, Watch};

use crate::system::{Sum, Sums, System};
use crate::vector::{Vector, set_lanes};
use crate::{Runs, SimulationError};
use automata::{AutomatonLanes, CompiledAutomaton, Standing};
use circuit::{Circuit, Wire};
use ranges::{RangeLanes, Ranges};
use values::{Operand, Registers, Values};

/// Says how an engine keeps the quantities in rows.
pub(crate) trait Rows {
    /// Bounds on all values of a sum.
    fn range(&self, form: &LinearForm) -> Result<Interval, SimulationError>;
    fn sum(&mut self, form: &LinearForm) -> Result<Expression, SimulationError>;
    /// The formula by which an amount is sampled.
    fn amount(&mut self, quantity: &Quantity) -> Result<Expression, SimulationError>;
}

struct SystemRows<'a, 'b>(&'a mut System, &'a Sums<'b>);

impl SystemRows<'_, '_> {
    fn of(&self, form: &LinearForm) -> Result<Sum, SimulationError> {
        self.1.of(form.iter().map(|(quantity, weight)| (quantity, *weight)))
    }
}

impl Rows for SystemRows<'_, '_> {
    fn range(&self, form: &LinearForm) -> Result<Interval, SimulationError> {
        Ok(self.of(form)?.range())
    }

    fn sum(&mut self, form: &LinearForm) -> Result<Expression, SimulationError> {
        let sum = self.of(form)?;
        Ok(Expression::Variable(self.0.row(sum)))
    }

    fn amount(&mut self, quantity: &Quantity) -> Result<Expression, SimulationError> {
        self.1.formula_of(quantity, self.0)
    }
}

/// The alternatives of a watch that are no range of one value.
struct Compound {
    watch: usize,
    from: f64,
    holds: Wire,
}

#[derive(Default)]
pub(crate) struct CompiledWatches {
    values: Values,
    ranges: Vec<Ranges>,
    circuit: Circuit,
    compounds: Vec<Compound>,
    automata: Vec<CompiledAutomaton>,
}

impl CompiledWatches {
    pub(crate) fn new(watches: &[Watch], system: &mut System, sums: &Sums) -> Result<Self, SimulationError> {
        Self::over(watches, &mut SystemRows(system, sums))
    }

    pub(crate) fn over(watches: &[Watch], rows: &mut dyn Rows) -> Result<Self, SimulationError> {
        let (mut compiled, mut ranges) = (Self::default(), ranges::Builder::default());
        for (watch, it) in watches.iter().enumerate() {
            match it {
                Watch::FirstHit { condition, from } => {
                    let misses = compiled.condition(condition, rows)?.negated().conjuncts().into_iter();
                    let rest = misses.map(Condition::negated).filter(|it| !ranges.add(it, watch, *from));
                    let rest = Condition::any(rest);
                    if rest.constant() != Some(false) {
                        let holds = compiled.circuit.add(&rest);
                        compiled.compounds.push(Compound { watch, from: *from, holds });
                    }
                }
                Watch::Verdicts(automaton) => compiled.add_automaton(watch, automaton, rows)?,
            }
        }
        Ok(Self { ranges: ranges.finish(), ..compiled })
    }

    fn add_automaton(
        &mut self,
        watch: usize,
        automaton: &Automaton,
        rows: &mut dyn Rows,
    ) -> Result<(), SimulationError> {
        let compiled = CompiledAutomaton::new(watch, automaton, |condition| {
            self.condition(condition, rows).map(|it| self.circuit.add(&it))
        })?;
        self.automata.push(compiled);
        Ok(())
    }

    /// A check that the stoichiometry already decides, as it does a true invariant, costs nothing per event.
    fn condition(
        &mut self,
        condition: &Condition,
        rows: &mut dyn Rows,
    ) -> Result<Condition<Operand>, SimulationError> {
        Ok(match condition {
            Condition::All(list) => {
                Condition::all(list.iter().map(|it| self.condition(it, rows)).collect::<Result<Vec<_>, _>>()?)
            }
            Condition::Not(inner) => self.condition(inner, rows)?.negated(),
            Condition::Within(value, wanted) => {
                let range = if let Value::Sum(form) = value { rows.range(form)? } else { Interval::ANY };
                if wanted.low <= range.low && range.high <= wanted.high {
                    true.into()
                } else if range.high < wanted.low || wanted.high < range.low {
                    false.into()
                } else {
                    Condition::Within(self.values.add(value, rows)?, *wanted)
                }
            }
        })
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
    registers: Registers<V>,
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
        let CompiledWatches { values, ranges, circuit, compounds, automata } = compiled;
        Self {
            compiled,
            is_empty: ranges.is_empty() && compounds.is_empty() && automata.is_empty(),
            active: 0,
            runs: vec![0; V::LANES],
            registers: Registers::new(values),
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
        let operands = self.registers.compute(&self.compiled.values, rows);
        for ranges in &mut self.ranges {
            let lanes = ranges.strayed(operands, stay) & self.active;
            if lanes != 0 {
                ranges.record(lanes, operands, time, &self.runs, runs);
            }
        }
        if self.waiting & self.active == 0 {
            return;
        }
        self.compiled.circuit.evaluate(operands, &mut self.wires);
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
