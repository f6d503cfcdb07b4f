//! Exact arithmetic, for the comparisons that floating point is too coarse to decide.
//!
//! A float stands for its shortest decimal, so `0.07` is 7/100.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::interval::is_whole;
use crate::{Function, Interval, Operator, Term, Undefined};

/// The most bits in a numerator or a denominator, so that a long product cannot take for ever.
const MAX_BITS: u64 = 4_096;

/// The shortest decimal of a float, or `None` if the float is infinite.
pub(crate) fn decimal(value: f64) -> Option<BigRational> {
    if is_whole(value) {
        return Some(BigInt::from(value as i64).into());
    }
    let text = format!("{value:e}");
    let (mantissa, exponent) = text.split_once('e')?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: BigInt = format!("{whole}{fraction}").parse().ok()?;
    let scale =
        BigRational::from(BigInt::from(10)).pow(exponent.parse::<i32>().ok()? - fraction.len() as i32);
    Some(scale * digits)
}

impl<L> Term<L> {
    /// The exact value, or `None` if it is infinite or a leaf is known only within bounds.
    pub(crate) fn exact(
        &self,
        leaf: &impl Fn(&L) -> Result<Interval, Undefined>,
    ) -> Result<Option<BigRational>, Undefined> {
        match self {
            Self::Number(number) => Ok(decimal(*number)),
            Self::Leaf(it) => Ok(leaf(it)?.point().and_then(decimal)),
            Self::Chain(first, rest) => rest.iter().try_fold(first.exact(leaf)?, |left, (operator, term)| {
                let Some(left) = left else { return Ok(None) };
                match term.exact(leaf)? {
                    Some(right) => apply(left, *operator, right).map(Some),
                    None if *operator == Operator::Divide && term.is_infinite(leaf) => {
                        Ok(Some(BigRational::zero()))
                    }
                    None => Ok(None),
                }
            }),
            Self::Call(function, arguments) => {
                // Had an infinite argument decided `min` or `max`, the result would be infinite.
                let is_infinite = self.is_infinite(leaf);
                let finite = arguments.iter().filter(|it| !is_infinite && !it.is_infinite(leaf));
                let values: Option<Vec<_>> = finite.map(|it| it.exact(leaf)).collect::<Result<_, _>>()?;
                let mut values = values.into_iter().flatten();
                Ok(match function {
                    Function::Min => values.min(),
                    Function::Max => values.max(),
                    Function::Abs => values.next().map(|it| it.abs()),
                    Function::Floor => values.next().map(|it| it.floor()),
                    Function::Ceil => values.next().map(|it| it.ceil()),
                })
            }
        }
    }

    fn is_infinite(&self, leaf: &impl Fn(&L) -> Result<Interval, Undefined>) -> bool {
        self.bounds(leaf).is_ok_and(|it| it.point().is_some_and(f64::is_infinite))
    }
}

fn apply(left: BigRational, operator: Operator, right: BigRational) -> Result<BigRational, Undefined> {
    let value = match operator {
        Operator::Divide | Operator::Remainder if right.is_zero() => return Err(Undefined::DivisionByZero),
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        Operator::Remainder => &left - (&left / right.abs()).floor() * right.abs(),
    };
    if value.numer().bits().max(value.denom().bits()) > MAX_BITS {
        Err(Undefined::Overflow)
    } else {
        Ok(value)
    }
}
