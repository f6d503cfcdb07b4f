//! The values that conditions read, computed once for each state, with equal terms shared.

use std::ops::Index;

use crnbench_network::{Expression, MathOperator};
use crnbench_property::{Operation, Value};
use indexmap::IndexSet;

use super::Rows;
use crate::SimulationError;
use crate::vector::Vector;

/// Adding this and taking it away rounds a number below 2^51 to the nearest whole one.
const ROUNDER: f64 = (3_u64 << 51) as f64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operand {
    Row(usize),
    Number(usize),
    /// The result of the step with this number.
    Result(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Apply(Operation, Operand, Operand),
    /// A sum in a rule, which is 0 if its terms cancel but for rounding.
    RuleSum(Operand, Operand),
    /// The formula with this number, which has no vector form.
    LaneByLane(usize),
}

#[derive(Default)]
pub(super) struct Values {
    /// The bits of each number.
    numbers: IndexSet<u64>,
    formulas: Vec<Expression>,
    steps: IndexSet<Step>,
}

impl Values {
    pub(super) fn add(&mut self, value: &Value, rows: &mut dyn Rows) -> Result<Operand, SimulationError> {
        Ok(match value {
            Value::Number(number) => self.number(*number),
            Value::Sum(form) => self.formula(&rows.sum(form)?),
            Value::Amount(quantity) => self.amount(&rows.amount(quantity)?),
            Value::Apply(operation, operands) => {
                let (left, right) = (self.add(&operands[0], rows)?, self.add(&operands[1], rows)?);
                self.step(Step::Apply(*operation, left, right))
            }
        })
    }

    fn number(&mut self, number: f64) -> Operand {
        Operand::Number(self.numbers.insert_full(number.to_bits()).0)
    }

    fn step(&mut self, step: Step) -> Operand {
        Operand::Result(self.steps.insert_full(step).0)
    }

    fn with_number(&mut self, left: Operand, operation: Operation, right: f64) -> Operand {
        let right = self.number(right);
        self.step(Step::Apply(operation, left, right))
    }

    /// An amount as it is sampled: whole if only rounding keeps it from that.
    fn amount(&mut self, formula: &Expression) -> Operand {
        let value = self.formula(formula);
        if matches!(formula, Expression::Variable(_)) {
            return value;
        }
        let shifted = self.with_number(value, Operation::Add, ROUNDER);
        let nearest = self.with_number(shifted, Operation::Subtract, ROUNDER);
        let rest = self.difference(value, nearest);
        self.step(Step::Apply(Operation::Add, nearest, rest))
    }

    fn difference(&mut self, left: Operand, right: Operand) -> Operand {
        let negated = self.with_number(right, Operation::Multiply, -1.0);
        self.step(Step::RuleSum(left, negated))
    }

    /// A formula of the model over rows, with the value that [`Expression::evaluate`] gives.
    fn formula(&mut self, formula: &Expression) -> Operand {
        let (step, operands): (fn(Operand, Operand) -> Step, _) = match formula {
            Expression::Number(number) => return self.number(*number),
            Expression::Variable(row) => return Operand::Row(*row),
            Expression::Apply(MathOperator::Minus, operands) if operands.len() == 2 => {
                let (left, right) = (self.formula(&operands[0]), self.formula(&operands[1]));
                return self.difference(left, right);
            }
            Expression::Apply(MathOperator::Plus, operands) if !operands.is_empty() => {
                (Step::RuleSum, operands)
            }
            Expression::Apply(MathOperator::Times, operands) if !operands.is_empty() => {
                (|left, right| Step::Apply(Operation::Multiply, left, right), operands)
            }
            Expression::Apply(MathOperator::Divide, operands) => {
                (|left, right| Step::Apply(Operation::Divide, left, right), operands)
            }
            _ => {
                let number = self.formulas.iter().position(|it| it == formula).unwrap_or_else(|| {
                    self.formulas.push(formula.clone());
                    self.formulas.len() - 1
                });
                return self.step(Step::LaneByLane(number));
            }
        };
        operands[1..].iter().fold(self.formula(&operands[0]), |left, right| {
            let right = self.formula(right);
            self.step(step(left, right))
        })
    }
}

pub(super) struct Registers<V> {
    numbers: Vec<V>,
    results: Vec<V>,
}

/// The values of the operands in one state.
#[derive(Clone, Copy)]
pub(super) struct Operands<'a, V> {
    rows: &'a [V],
    numbers: &'a [V],
    results: &'a [V],
}

impl<V> Index<Operand> for Operands<'_, V> {
    type Output = V;

    #[inline(always)]
    fn index(&self, operand: Operand) -> &V {
        match operand {
            Operand::Row(at) => &self.rows[at],
            Operand::Number(at) => &self.numbers[at],
            Operand::Result(at) => &self.results[at],
        }
    }
}

impl<V: Vector> Registers<V> {
    pub(super) fn new(values: &Values) -> Self {
        let number = |bits: &u64| {
            let mut number = V::zeroed();
            number.lanes_mut().fill(f64::from_bits(*bits));
            number
        };
        Self {
            numbers: values.numbers.iter().map(number).collect(),
            results: vec![V::zeroed(); values.steps.len()],
        }
    }

    #[inline(always)]
    pub(super) fn compute<'a>(&'a mut self, values: &Values, rows: &'a [V]) -> Operands<'a, V> {
        for (at, step) in values.steps.iter().enumerate() {
            let (results, rest) = self.results.split_at_mut(at);
            let operands = Operands { rows, numbers: &self.numbers, results };
            match *step {
                Step::Apply(operation, left, right) => {
                    rest[0] = apply(operation, operands[left], operands[right])
                }
                Step::RuleSum(left, right) => rest[0] = rule_sum(operands[left], operands[right]),
                Step::LaneByLane(formula) => lane_by_lane(&values.formulas[formula], rows, &mut rest[0]),
            }
        }
        Operands { rows, numbers: &self.numbers, results: &self.results }
    }
}

#[inline(always)]
fn apply<V: Vector>(operation: Operation, left: V, right: V) -> V {
    match operation {
        Operation::Add => left.plus(right),
        Operation::Subtract => left.minus(right),
        Operation::Multiply => left.times(right),
        Operation::Divide => left.over(right),
        Operation::FloorDivide => {
            let quotient = left.over(right);
            let nearest = quotient.plus(V::splat(ROUNDER)).minus(V::splat(ROUNDER));
            nearest.minus(V::select(quotient.below(nearest), V::splat(1.0), V::zeroed()))
        }
        Operation::Min => V::select(right.below(left), right, left),
        Operation::Max => V::select(left.below(right), right, left),
        Operation::TimesSign => left.xor(right.and(V::splat(-0.0))),
    }
}

#[inline(always)]
fn rule_sum<V: Vector>(left: V, right: V) -> V {
    let (sum, magnitude) = (left.plus(right), V::splat_bits(u64::MAX >> 1));
    let (size, noise) = (sum.and(magnitude), V::splat(Expression::NOISE).times(left.and(magnitude)));
    V::select(V::both(size.below(noise), size.below(V::splat(1.0))), V::zeroed(), sum)
}

#[inline(never)]
fn lane_by_lane<V: Vector>(formula: &Expression, rows: &[V], values: &mut V) {
    for (lane, value) in values.lanes_mut().iter_mut().enumerate() {
        *value = formula.evaluate_by(|row| rows[row].lanes()[lane], f64::NAN);
    }
}
