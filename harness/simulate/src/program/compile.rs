//! Turns formulas into the steps of one program, in which a term that occurs twice is computed once.

use crnbench_network::{Expression, MathOperator};
use crnbench_property::Operation as Plain;
use indexmap::IndexMap;

use super::{Operand, Operation, Program, Step};

/// A whole power up to this is multiplied out, which is far quicker than the general function.
const MAX_POWER: f64 = 32.0;

const ZERO: Operand = number(0.0);
const ONE: Operand = number(1.0);

const fn number(value: f64) -> Operand {
    Operand::Number(value.to_bits())
}

pub(crate) struct Compiler<'a> {
    /// Each step, and whether its result is never negative.
    steps: IndexMap<Step, bool>,
    /// Whether a row is never negative.
    is_count: &'a dyn Fn(usize) -> bool,
    multiplies_powers: bool,
}

impl<'a> Compiler<'a> {
    /// The values are those of [`Expression::evaluate`], and the time is undefined.
    pub(crate) fn exact(is_count: &'a dyn Fn(usize) -> bool) -> Self {
        Self { steps: IndexMap::new(), is_count, multiplies_powers: false }
    }

    /// Does as [`Self::exact`], but a whole power may differ in its last bits.
    pub(crate) fn for_laws(is_count: &'a dyn Fn(usize) -> bool) -> Self {
        Self { multiplies_powers: true, ..Self::exact(is_count) }
    }

    pub(crate) fn finish(self) -> Program {
        Program(self.steps.into_keys().collect())
    }

    /// Adds a formula whose variables are rows, and says where its value will be.
    pub(crate) fn add(&mut self, formula: &Expression) -> Operand {
        match formula {
            Expression::Number(value) => number(*value),
            Expression::Variable(row) => Operand::Row(*row),
            Expression::Time => number(f64::NAN),
            Expression::Apply(operator, operands) => {
                let operands: Vec<_> = operands.iter().map(|operand| self.add(operand)).collect();
                self.apply(*operator, &operands)
            }
        }
    }

    /// Adds an amount as it is sampled. The value is right if it is finite and below 2^51.
    pub(crate) fn add_amount(&mut self, formula: &Expression) -> Operand {
        let value = self.add(formula);
        if matches!(formula, Expression::Variable(_)) {
            value
        } else {
            self.step(Operation::Whole, value, ZERO)
        }
    }

    /// Adds an operation of a property, which is in plain floating point.
    pub(crate) fn add_plain(&mut self, operation: Plain, left: Operand, right: Operand) -> Operand {
        let operation = match operation {
            Plain::Add => Operation::PlainAdd,
            Plain::Subtract => Operation::PlainSubtract,
            Plain::Multiply => Operation::Multiply,
            Plain::Divide => Operation::Divide,
            Plain::FloorDivide => Operation::FloorDivide,
            Plain::Min => Operation::Min,
            Plain::Max => Operation::Max,
            Plain::TimesSign if self.is_never_negative(right) => return left,
            Plain::TimesSign => Operation::TimesSign,
        };
        self.step(operation, left, right)
    }

    fn apply(&mut self, operator: MathOperator, operands: &[Operand]) -> Operand {
        use MathOperator::*;
        let compare = |less, equal, greater| Operation::Compare { less, equal, greater };
        let operation = match (operator, operands) {
            (Plus, _) => return self.fold(Operation::Add, ZERO, operands),
            (Times, _) => return self.fold(Operation::Multiply, ONE, operands),
            (Min, _) => return self.fold(Operation::Min, number(f64::INFINITY), operands),
            (Max, _) => return self.fold(Operation::Max, number(f64::NEG_INFINITY), operands),
            (And, _) => return operands.iter().rfold(ONE, |rest, first| self.choose(*first, rest, ZERO)),
            (Or, _) => return operands.iter().rfold(ZERO, |rest, first| self.choose(*first, ONE, rest)),
            (Not, _) => return operands.iter().rfold(ONE, |rest, first| self.choose(*first, ZERO, rest)),
            (Xor, _) => {
                return operands.iter().fold(ZERO, |odd, next| {
                    let even = self.choose(odd, ZERO, ONE);
                    self.choose(*next, even, odd)
                });
            }
            (Piecewise, _) => {
                return operands.chunks(2).rfold(number(f64::NAN), |rest, piece| match *piece {
                    [value, condition] => self.choose(condition, value, rest),
                    _ => piece[0],
                });
            }
            (Minus, [only]) => return self.step(Operation::Multiply, *only, number(-1.0)),
            (Minus, _) => Operation::Subtract,
            (Divide, _) => Operation::Divide,
            (Power, [_, Operand::Number(bits)]) if self.multiplies_powers => match f64::from_bits(*bits) {
                whole @ 1.0..=MAX_POWER if whole.fract() == 0.0 => Operation::WholePower(whole as u32),
                _ => Operation::Function(Power, 2),
            },
            (Eq, _) => compare(false, true, false),
            (Neq, _) => compare(true, false, true),
            (Lt, _) => compare(true, false, false),
            (Leq, _) => compare(true, true, false),
            (Gt, _) => compare(false, false, true),
            (Geq, _) => compare(false, true, true),
            _ => Operation::Function(operator, operands.len().min(2)),
        };
        self.step(operation, operands[0], operands.get(1).copied().unwrap_or(ZERO))
    }

    fn fold(&mut self, operation: Operation, empty: Operand, operands: &[Operand]) -> Operand {
        operands.iter().copied().reduce(|left, right| self.step(operation, left, right)).unwrap_or(empty)
    }

    fn choose(&mut self, condition: Operand, then: Operand, otherwise: Operand) -> Operand {
        self.step(Operation::Choose(condition), then, otherwise)
    }

    fn step(&mut self, operation: Operation, left: Operand, right: Operand) -> Operand {
        use Operation::*;
        let neither_is_negative = self.is_never_negative(left) && self.is_never_negative(right);
        let operation = if operation == Add && neither_is_negative { PlainAdd } else { operation };
        let keeps_sign = matches!(
            operation,
            PlainAdd | Multiply | WholePower(_) | Divide | Function(MathOperator::Power, _)
        );
        let step = Step { operation, left, right };
        Operand::Result(self.steps.insert_full(step, neither_is_negative && keeps_sign).0)
    }

    fn is_never_negative(&self, operand: Operand) -> bool {
        match operand {
            Operand::Number(bits) => f64::from_bits(bits).is_sign_positive(),
            Operand::Row(row) => (self.is_count)(row),
            Operand::Result(step) => self.steps[step],
        }
    }
}
