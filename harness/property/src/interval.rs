//! Values that are known only within bounds: after a divergence, from a sample, or over a box of inputs.

use std::hash::{Hash, Hasher};
use std::ops::Not;

use crate::{Function, Operator, Relation};

/// Kleene's three truth values, ordered so that `min` is "and" and `max` is "or".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    False,
    Unknown,
    True,
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False }
    }
}

impl Truth {
    pub(crate) fn between(surely: bool, possibly: bool) -> Self {
        if surely == possibly { surely.into() } else { Self::Unknown }
    }
}

impl Not for Truth {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::False => Self::True,
            Self::Unknown => Self::Unknown,
            Self::True => Self::False,
        }
    }
}

/// Why a property has no value on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undefined {
    #[error("division by zero")]
    DivisionByZero,
    #[error(
        "a value is beyond 2^53, where whole numbers stop being exact, or a fraction has over 4,096 bits"
    )]
    Overflow,
    #[error("arithmetic on the infinite TIME of something that never happened")]
    Infinite,
    #[error("a property that needs every state of a run may keep at most 50 million values of it")]
    LongTrace,
    #[error("a species that a rule computes has no finite value")]
    Rule,
}

/// A closed range of reals, which may reach infinity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Hash for Interval {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding 0 gives the two zeros, which are equal, the same bits.
        [self.low, self.high].map(|end| (end + 0.0).to_bits()).hash(state);
    }
}

impl From<f64> for Interval {
    #[inline]
    fn from(value: f64) -> Self {
        Self { low: value, high: value }
    }
}

impl From<Truth> for Interval {
    fn from(truth: Truth) -> Self {
        Self { low: f64::from(truth == Truth::True), high: f64::from(truth != Truth::False) }
    }
}

pub(crate) const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;

/// Whether it is a whole number whose neighbours are floats too.
#[inline]
pub(crate) fn is_whole(value: f64) -> bool {
    value.abs() < LARGEST_EXACT && value == value as i64 as f64
}

impl Interval {
    pub const ANY: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    #[inline]
    pub fn point(self) -> Option<f64> {
        (self.low == self.high).then_some(self.low)
    }

    pub(crate) fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    pub(crate) fn truth(self) -> Truth {
        Truth::between(self.low > 0.0, self.high > 0.0)
    }

    pub(crate) fn apply(self, operator: Operator, other: Self) -> Result<Self, Undefined> {
        if let (Some(left), Some(right)) = (self.point(), other.point()) {
            let value = operator.apply(left, right);
            if value.is_err() || operator != Operator::Remainder || operator.is_exact(left, right) {
                return value.map(|value| operator.enclose(left, right, value));
            }
        }
        let corners = |op: fn(f64, f64) -> f64| {
            let corner = |left, right| operator.enclose(left, right, op(left, right));
            let all = [self.low, self.high].map(|left| [corner(left, other.low), corner(left, other.high)]);
            let hull = |a: Self, b: &Self| Self { low: a.low.min(b.low), high: a.high.max(b.high) };
            all.as_flattened().iter().fold(all[0][0], hull)
        };
        Ok(match operator {
            Operator::Add => corners(|a, b| a + b),
            Operator::Subtract => corners(|a, b| a - b),
            Operator::Multiply => corners(|a, b| a * b),
            Operator::Divide if other.low > 0.0 || other.high < 0.0 => corners(|a, b| a / b),
            Operator::Divide => Self::ANY,
            Operator::Remainder => Self { low: 0.0, high: other.high.abs().max(other.low.abs()) },
        })
    }

    /// Folds one more argument into a call; a function of one argument gets that argument twice.
    pub(crate) fn call(self, function: Function, other: Self) -> Self {
        let (low, high) = match function {
            Function::Min => (self.low.min(other.low), self.high.min(other.high)),
            Function::Max => (self.low.max(other.low), self.high.max(other.high)),
            Function::Abs => (self.low.max(-self.high).max(0.0), self.high.max(-self.low)),
            Function::Floor => (self.low.floor(), self.high.floor()),
            Function::Ceil => (self.low.ceil(), self.high.ceil()),
        };
        Self { low, high }
    }

    #[inline]
    pub fn compare(self, relation: Relation, other: Self) -> Truth {
        let less = |a: Self, b: Self| Truth::between(a.high < b.low, a.low < b.high);
        match relation {
            Relation::Less => less(self, other),
            Relation::Greater => less(other, self),
            Relation::AtLeast => !less(self, other),
            Relation::AtMost => !less(other, self),
            Relation::Unequal => less(self, other).max(less(other, self)),
            Relation::Equal => !less(self, other).max(less(other, self)),
        }
    }
}

impl Operator {
    /// Whether floating point gives the true result, unless that is too large.
    fn is_exact(self, left: f64, right: f64) -> bool {
        is_whole(left) && is_whole(right) && (self != Self::Divide || left % right == 0.0)
            || left.is_infinite()
            || right.is_infinite()
    }

    /// Bounds on the true result, given the rounded one. Each operand may be off from its decimal too.
    fn enclose(self, left: f64, right: f64, value: f64) -> Interval {
        let is_sum = matches!(self, Self::Add | Self::Subtract);
        let error = if self.is_exact(left, right)
            && (is_whole(value) || left.is_infinite() || right.is_infinite())
            || !is_sum && (left == 0.0 || right == 0.0)
        {
            0.0
        } else {
            4.0 * f64::EPSILON * if is_sum { left.abs() + right.abs() } else { value.abs() }
                + f64::MIN_POSITIVE
        };
        let (low, high) = (value - error, value + error);
        if low <= high { Interval { low, high } } else { Interval::ANY }
    }

    fn apply(self, left: f64, right: f64) -> Result<f64, Undefined> {
        let value = match self {
            Self::Divide | Self::Remainder if right == 0.0 => return Err(Undefined::DivisionByZero),
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left.rem_euclid(right),
        };
        if value.abs() < LARGEST_EXACT {
            Ok(value)
        } else if value.is_nan() {
            Err(Undefined::Infinite)
        } else if left.is_finite() && right.is_finite() {
            Err(Undefined::Overflow)
        } else {
            Ok(value)
        }
    }
}
