//! Turns watches into one program, its ranges, a circuit and automata.

use crnbench_network::{Expression, Quantity};
use crnbench_property::{Condition, Interval, LinearForm, Value, Watch};

use super::automata::CompiledAutomaton;
use super::{CompiledWatches, Compound, ranges};
use crate::SimulationError;
use crate::program::{Compiler, Operand};
use crate::system::{Sum, Sums, System};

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

impl CompiledWatches {
    pub(crate) fn new(watches: &[Watch], system: &mut System, sums: &Sums) -> Result<Self, SimulationError> {
        Self::over(watches, &mut SystemRows(system, sums))
    }

    pub(crate) fn over(watches: &[Watch], rows: &mut dyn Rows) -> Result<Self, SimulationError> {
        let (mut compiled, mut ranges) = (Self::default(), ranges::Builder::default());
        let mut conditions = Conditions { rows, compiler: Compiler::exact(&|_| false) };
        for (watch, it) in watches.iter().enumerate() {
            match it {
                Watch::FirstHit { condition, from } => {
                    let misses = conditions.add(condition)?.negated().conjuncts().into_iter();
                    let rest = misses.map(Condition::negated).filter(|it| !ranges.add(it, watch, *from));
                    let rest = Condition::any(rest);
                    if rest.constant() != Some(false) {
                        let holds = compiled.circuit.add(&rest);
                        compiled.compounds.push(Compound { watch, from: *from, holds });
                    }
                }
                Watch::Verdicts(automaton) => {
                    let wire = |it: &Condition| conditions.add(it).map(|it| compiled.circuit.add(&it));
                    compiled.automata.push(CompiledAutomaton::new(watch, automaton, wire)?);
                }
            }
        }
        Ok(Self { program: conditions.compiler.finish(), ranges: ranges.finish(), ..compiled })
    }
}

/// Gives the values that conditions read a place in the rows or in the program.
struct Conditions<'a> {
    rows: &'a mut dyn Rows,
    compiler: Compiler<'a>,
}

impl Conditions<'_> {
    /// A check that the stoichiometry already decides, as it does a true invariant, costs nothing per event.
    fn add(&mut self, condition: &Condition) -> Result<Condition<Operand>, SimulationError> {
        Ok(match condition {
            Condition::All(list) => {
                Condition::all(list.iter().map(|it| self.add(it)).collect::<Result<Vec<_>, _>>()?)
            }
            Condition::Not(inner) => self.add(inner)?.negated(),
            Condition::Within(value, wanted) => {
                let range = if let Value::Sum(form) = value { self.rows.range(form)? } else { Interval::ANY };
                if wanted.low <= range.low && range.high <= wanted.high {
                    true.into()
                } else if range.high < wanted.low || wanted.high < range.low {
                    false.into()
                } else {
                    Condition::Within(self.value(value)?, *wanted)
                }
            }
        })
    }

    fn value(&mut self, value: &Value) -> Result<Operand, SimulationError> {
        Ok(match value {
            Value::Number(number) => Operand::Number(number.to_bits()),
            Value::Sum(form) => self.compiler.add(&self.rows.sum(form)?),
            Value::Amount(quantity) => self.compiler.add_amount(&self.rows.amount(quantity)?),
            Value::Apply(operation, operands) => {
                let (left, right) = (self.value(&operands[0])?, self.value(&operands[1])?);
                self.compiler.add_plain(*operation, left, right)
            }
        })
    }
}
