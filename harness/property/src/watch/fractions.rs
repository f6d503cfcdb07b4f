//! Any comparison of whole amounts, computed exactly with a numerator and a denominator for each term.

use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::ToPrimitive;

use super::linear::Affine;
use super::{Amounts, Condition, Operation, Value};
use crate::{Atom, Function, Moment, Operator, Reading, Relation, Term};

/// A simulator refuses a sum that could pass 2^53, so larger coefficients are multiplied in each state.
const MAX_WEIGHT: f64 = 1_000.0;

pub(super) struct Comparison {
    pub(super) condition: Condition,
    /// An amount is not whole, a number is too large, or a divisor is 0.
    pub(super) doubt: Condition,
    /// Whether some divisor can be 0.
    pub(super) divides: bool,
}

/// It is `None` if a constant has too many digits or no value, or the formula is too long.
pub(super) fn compare(
    amounts: Amounts,
    left: &Term<Atom>,
    relation: Relation,
    right: &Term<Atom>,
) -> Option<Comparison> {
    let mut arithmetic = Arithmetic { amounts, doubts: Vec::new(), divides: false };
    let sides = (arithmetic.term(left)?, arithmetic.term(right)?);
    let ([left, right], _) = arithmetic.numerators(&sides.0, &sides.1)?;
    let condition = match arithmetic.affine(&left, Operator::Subtract, &right) {
        Some(difference) => difference.compared(relation, amounts),
        None => arithmetic.value(left)?.compared(relation, arithmetic.value(right)?),
    }?;
    Some(Comparison { condition, doubt: Condition::any(arithmetic.doubts), divides: arithmetic.divides })
}

/// A whole number in each state.
#[derive(Clone, PartialEq)]
enum Whole {
    Affine(Affine),
    Computed(Value),
}

impl Whole {
    fn of_constant(constant: f64) -> Self {
        Self::Affine(Affine::of_constant(constant))
    }

    fn as_constant(&self) -> Option<f64> {
        if let Self::Affine(affine) = self { affine.as_constant() } else { None }
    }
}

/// The denominator is positive, unless a divisor was 0.
struct Fraction {
    numerator: Whole,
    denominator: Whole,
}

impl From<Whole> for Fraction {
    fn from(numerator: Whole) -> Self {
        Self { numerator, denominator: Whole::of_constant(1.0) }
    }
}

struct Arithmetic<'a> {
    amounts: Amounts<'a>,
    doubts: Vec<Condition>,
    divides: bool,
}

impl Arithmetic<'_> {
    fn term(&mut self, term: &Term<Atom>) -> Option<Fraction> {
        match term {
            Term::Leaf(Atom::Count(reading)) if reading.moment == Moment::Current => self.current(*reading),
            Term::Chain(first, rest) if !term.is_constant() => {
                rest.iter().try_fold(self.term(first)?, |left, (operator, right)| {
                    let right = self.term(right)?;
                    self.apply(left, *operator, right)
                })
            }
            Term::Call(function, arguments) if !term.is_constant() => self.call(*function, arguments),
            _ => {
                let known = |atom: &Atom| self.amounts.known(atom);
                let exact = term.bounds(&known).and_then(|_| term.exact(&known)).ok()??;
                let whole =
                    |it: &BigInt| it.to_f64().filter(|it| it.abs() <= Value::LARGEST).map(Whole::of_constant);
                Some(Fraction { numerator: whole(exact.numer())?, denominator: whole(exact.denom())? })
            }
        }
    }

    fn current(&mut self, reading: Reading) -> Option<Fraction> {
        if self.amounts.are_whole[reading.slot] {
            return Some(Whole::Affine(Affine::of_count(reading.slot)).into());
        }
        let amount = self.amounts.current(reading);
        let floor = amount.clone().apply(Operation::FloorDivide, Value::Number(1.0))?;
        self.doubts.push(floor.compared(Relation::Unequal, amount.clone())?);
        Some(Whole::Computed(amount).into())
    }

    fn apply(&mut self, left: Fraction, operator: Operator, right: Fraction) -> Option<Fraction> {
        let (numerator, denominator) = match operator {
            Operator::Multiply => (
                self.times(&left.numerator, &right.numerator)?,
                self.times(&left.denominator, &right.denominator)?,
            ),
            Operator::Divide => {
                let size = self.divisor(&right.numerator)?;
                let scaled = self.times(&left.numerator, &right.denominator)?;
                (self.times_sign(&scaled, &right.numerator)?, self.times(&left.denominator, &size)?)
            }
            Operator::Add | Operator::Subtract | Operator::Remainder => {
                let ([first, second], factor) = self.numerators(&left, &right)?;
                let numerator = match operator {
                    Operator::Add => self.whole(&first, Operator::Add, Operation::Add, &second)?,
                    Operator::Subtract => self.minus(&first, &second)?,
                    _ => self.remainder(&first, &second)?,
                };
                (numerator, self.times(&left.denominator, &factor)?)
            }
        };
        Some(Fraction { numerator, denominator })
    }

    fn call(&mut self, function: Function, arguments: &[Term<Atom>]) -> Option<Fraction> {
        let first = self.term(&arguments[0])?;
        let (numerator, minus_one) = (&first.numerator, Whole::of_constant(-1.0));
        let operation = match function {
            Function::Min => Operation::Min,
            Function::Max => Operation::Max,
            Function::Abs => {
                return Some(Fraction { numerator: self.times_sign(numerator, numerator)?, ..first });
            }
            Function::Floor => {
                return Some(self.bounded(numerator, Operation::FloorDivide, &first.denominator)?.into());
            }
            Function::Ceil => {
                let negated = self.times(numerator, &minus_one)?;
                let floor = self.bounded(&negated, Operation::FloorDivide, &first.denominator)?;
                return Some(self.times(&floor, &minus_one)?.into());
            }
        };
        arguments[1..].iter().try_fold(first, |left, right| {
            let right = self.term(right)?;
            let ([first, second], factor) = self.numerators(&left, &right)?;
            let numerator = Whole::Computed(self.value(first)?.apply(operation, self.value(second)?)?);
            Some(Fraction { numerator, denominator: self.times(&left.denominator, &factor)? })
        })
    }

    /// The numerators over a common denominator, and the factor by which that is larger than the left one.
    fn numerators(&mut self, left: &Fraction, right: &Fraction) -> Option<([Whole; 2], Whole)> {
        let [first, second] = match (left.denominator.as_constant(), right.denominator.as_constant()) {
            _ if left.denominator == right.denominator => [1.0; 2].map(Whole::of_constant),
            (Some(first @ 1.0..), Some(second @ 1.0..)) => {
                let ratio = Ratio::new(second as i64, first as i64);
                [ratio.numer(), ratio.denom()].map(|it| Whole::of_constant(*it as f64))
            }
            _ => [right.denominator.clone(), left.denominator.clone()],
        };
        Some(([self.times(&left.numerator, &first)?, self.times(&right.numerator, &second)?], first))
    }

    fn remainder(&mut self, left: &Whole, right: &Whole) -> Option<Whole> {
        let size = self.divisor(right)?;
        let quotient = self.bounded(left, Operation::FloorDivide, &size)?;
        let multiple = self.value(quotient)?.apply(Operation::Multiply, self.value(size)?)?;
        // The multiple and the remainder are within one divisor of numbers that have been checked.
        Some(Whole::Computed(self.value(left.clone())?.apply(Operation::Subtract, multiple)?))
    }

    /// The size of a divisor, which is in doubt where it is 0.
    fn divisor(&mut self, divisor: &Whole) -> Option<Whole> {
        let size = self.times_sign(divisor, divisor)?;
        let doubt = self.value(size.clone())?.within(1.0, Value::LARGEST).negated();
        self.divides |= doubt.constant() != Some(false);
        self.doubts.push(doubt);
        Some(size)
    }

    fn times_sign(&mut self, value: &Whole, sign: &Whole) -> Option<Whole> {
        match sign.as_constant() {
            Some(constant) => self.times(value, &Whole::of_constant(constant.signum())),
            None => (self.value(value.clone())?.apply(Operation::TimesSign, self.value(sign.clone())?))
                .map(Whole::Computed),
        }
    }

    fn minus(&mut self, left: &Whole, right: &Whole) -> Option<Whole> {
        self.whole(left, Operator::Subtract, Operation::Subtract, right)
    }

    fn times(&mut self, left: &Whole, right: &Whole) -> Option<Whole> {
        match (left.as_constant(), right.as_constant()) {
            (Some(1.0), _) => Some(right.clone()),
            (_, Some(1.0)) => Some(left.clone()),
            _ => self.whole(left, Operator::Multiply, Operation::Multiply, right),
        }
    }

    fn whole(
        &mut self,
        left: &Whole,
        operator: Operator,
        operation: Operation,
        right: &Whole,
    ) -> Option<Whole> {
        self.affine(left, operator, right).map(Whole::Affine).or_else(|| self.bounded(left, operation, right))
    }

    /// The result, if it is a sum that starts small and moves slowly, so that it needs no check.
    fn affine(&self, left: &Whole, operator: Operator, right: &Whole) -> Option<Affine> {
        let (Whole::Affine(left), Whole::Affine(right)) = (left, right) else { return None };
        let result = left.clone().apply(operator, right.clone())?;
        let start = |(slot, by): (&usize, &f64)| (by * self.amounts.start(*slot)).abs();
        let size = result.constant.abs() + result.coefficients.iter().map(start).sum::<f64>();
        (result.weight() <= MAX_WEIGHT && size <= Value::LARGEST).then_some(result)
    }

    /// The result, which is in doubt where it is too large.
    fn bounded(&mut self, left: &Whole, operation: Operation, right: &Whole) -> Option<Whole> {
        let result = self.value(left.clone())?.apply(operation, self.value(right.clone())?)?;
        self.doubts.push(result.is_too_large());
        Some(Whole::Computed(result))
    }

    fn value(&self, whole: Whole) -> Option<Value> {
        match whole {
            Whole::Computed(value) => Some(value),
            Whole::Affine(affine) if affine.coefficients.is_empty() => Some(Value::Number(affine.constant)),
            Whole::Affine(affine) if affine.constant == 0.0 => Some(affine.sum(self.amounts)),
            Whole::Affine(affine) => {
                affine.sum(self.amounts).apply(Operation::Add, Value::Number(affine.constant))
            }
        }
    }
}
