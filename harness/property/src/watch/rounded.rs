//! Comparisons of amounts that need not be whole, in floating point with a bound on its error.

use super::{Amounts, Condition, Operation, Value};
use crate::{Atom, Function, Moment, Operator, Relation, Term};

/// The error of a term is below this share of its size, since each of its operations adds about 1e-16.
const ERROR: f64 = 1e-12;
/// Smaller sizes could underflow in a product.
const SMALLEST: f64 = 1e-100;
/// A divisor that is a smaller share of its size has lost too many digits.
const LEAST_DIVISOR: f64 = 1e-6;

pub(super) struct Comparison {
    /// It is right unless there is a tie or a doubt.
    pub(super) condition: Condition,
    /// The sides are too close for floating point.
    pub(super) is_tie: Condition,
    /// A number is too large or too small, or a divisor is nearly 0.
    pub(super) doubt: Condition,
}

/// It is `None` if the formula is too long, has a remainder, or takes the floor or ceiling of a rounded number.
pub(super) fn compare(
    amounts: Amounts,
    left: &Term<Atom>,
    relation: Relation,
    right: &Term<Atom>,
) -> Option<Comparison> {
    let mut arithmetic = Arithmetic { amounts, doubts: Vec::new() };
    let (left, right) = (arithmetic.term(left)?, arithmetic.term(right)?);
    let (condition, is_tie) = if left.size.is_none() && right.size.is_none() {
        (left.value.compared(relation, right.value)?, false.into())
    } else {
        let Rounded { value, size } = arithmetic.apply(left, Operator::Subtract, right)?;
        arithmetic.check(size.as_ref()?);
        let error = size?.apply(Operation::Multiply, Value::Number(ERROR))?;
        (value.clone().compared(relation, Value::Number(0.0))?, value.abs()?.compared(Relation::Less, error)?)
    };
    Some(Comparison { condition, is_tie, doubt: Condition::any(arithmetic.doubts) })
}

struct Rounded {
    value: Value,
    /// What the value would be if nothing in it cancelled. It is `None` if the value was not rounded.
    size: Option<Value>,
}

impl Rounded {
    fn size(&self) -> Option<Value> {
        self.size.clone().or_else(|| self.value.clone().abs())
    }
}

struct Arithmetic<'a> {
    amounts: Amounts<'a>,
    doubts: Vec<Condition>,
}

impl Arithmetic<'_> {
    fn term(&mut self, term: &Term<Atom>) -> Option<Rounded> {
        if term.is_constant()
            && let Some(number) = term.value(&|atom| self.amounts.known(atom)).ok()?.point()
        {
            return Some(Rounded { value: Value::Number(number), size: None });
        }
        match term {
            Term::Leaf(Atom::Count(reading)) if reading.moment == Moment::Current => {
                Some(Rounded { value: self.amounts.current(*reading), size: None })
            }
            Term::Chain(first, rest) => rest.iter().try_fold(self.term(first)?, |left, (operator, right)| {
                let right = self.term(right)?;
                self.apply(left, *operator, right)
            }),
            Term::Call(function, arguments) => self.call(*function, arguments),
            Term::Number(_) | Term::Leaf(_) => None,
        }
    }

    fn apply(&mut self, left: Rounded, operator: Operator, right: Rounded) -> Option<Rounded> {
        let (first, second) = (left.size()?, right.size()?);
        if matches!(operator, Operator::Multiply | Operator::Divide) {
            self.check(&first);
            self.check(&second);
        }
        let (operation, size) = match operator {
            Operator::Add => (Operation::Add, first.apply(Operation::Add, second)?),
            Operator::Subtract => (Operation::Subtract, first.apply(Operation::Add, second)?),
            Operator::Multiply => (Operation::Multiply, first.apply(Operation::Multiply, second)?),
            Operator::Divide => {
                let divisor = right.value.clone().abs()?;
                let kept = divisor.clone().apply(Operation::Divide, second)?;
                self.doubts.push(kept.clone().within(LEAST_DIVISOR, 2.0).negated());
                (Operation::Divide, first.apply(Operation::Divide, divisor)?.apply(Operation::Divide, kept)?)
            }
            Operator::Remainder => return None,
        };
        Some(Rounded { value: left.value.apply(operation, right.value)?, size: Some(size) })
    }

    fn call(&mut self, function: Function, arguments: &[Term<Atom>]) -> Option<Rounded> {
        let first = self.term(&arguments[0])?;
        let operation = match function {
            Function::Min => Operation::Min,
            Function::Max => Operation::Max,
            Function::Abs => return Some(Rounded { value: first.value.abs()?, ..first }),
            Function::Floor | Function::Ceil => {
                let sign = Value::Number(if function == Function::Floor { 1.0 } else { -1.0 });
                self.doubts.push(first.value.is_too_large());
                let value = first
                    .value
                    .apply(Operation::FloorDivide, sign.clone())?
                    .apply(Operation::Multiply, sign)?;
                return first.size.is_none().then_some(Rounded { value, size: None });
            }
        };
        arguments[1..].iter().try_fold(first, |left, right| {
            let right = self.term(right)?;
            let size = match (&left.size, &right.size) {
                (None, None) => None,
                _ => Some(left.size()?.apply(Operation::Max, right.size()?)?),
            };
            Some(Rounded { value: left.value.apply(operation, right.value)?, size })
        })
    }

    /// Doubts a size that is out of range. Those in a sum need no check, since the size of the sum gets one.
    fn check(&mut self, size: &Value) {
        self.doubts.extend([size.is_too_large(), size.clone().within(0.0_f64.next_up(), SMALLEST)]);
    }
}
