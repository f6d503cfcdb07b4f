//! Exact arithmetic, for the comparisons that floating point is too coarse to decide.
//!
//! A float stands for its shortest decimal, so `0.07` is 7/100.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::interval::is_whole;
use crate::{Operator, Undefined};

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

pub(crate) fn apply(
    left: BigRational,
    operator: Operator,
    right: BigRational,
) -> Result<BigRational, Undefined> {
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
