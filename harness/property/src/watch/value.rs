//! Formulas in plain floating point, which a simulator can compute in many runs at once.

use std::hash::{Hash, Hasher};

use crnbench_network::Quantity;

use crate::Condition;

/// A value with more operations is read from a trace.
const MAX_OPERATIONS: usize = 128;

/// A sum of quantities with whole, non-zero coefficients.
pub type LinearForm = Vec<(Quantity, i64)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// It reads only amounts that are whole.
    Sum(LinearForm),
    /// An amount that need not be whole, and that changes only at a firing or an event.
    Amount(Quantity),
    Apply(Operation, Box<[Self; 2]>),
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Number(_) => {}
            Self::Sum(form) => form.hash(state),
            Self::Amount(quantity) => quantity.hash(state),
            Self::Apply(operation, operands) => (operation, operands).hash(state),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// The floor of the quotient.
    FloorDivide,
    Min,
    Max,
    /// The first operand, negated if the second is negative.
    TimesSign,
}

impl Operation {
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::FloorDivide => (left / right).floor(),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::TimesSign => left * right.signum(),
        }
    }
}

impl Value {
    /// A run is read from its trace if an amount or a result is beyond this, so a simulator need not get those right.
    /// Below it, whole numbers are exact, and so is the floor of their quotient.
    pub const LARGEST: f64 = (1_u64 << 48) as f64;

    /// It is `None` if the formula would be too long.
    pub(super) fn apply(self, operation: Operation, other: Self) -> Option<Self> {
        let applied = match (self, other) {
            (Self::Number(left), Self::Number(right)) => Self::Number(operation.apply(left, right)),
            (left, right) => Self::Apply(operation, Box::new([left, right])),
        };
        (applied.operations() <= MAX_OPERATIONS).then_some(applied)
    }

    pub(super) fn abs(self) -> Option<Self> {
        self.clone().apply(Operation::TimesSign, self)
    }

    /// The condition that it is beyond [`Self::LARGEST`], or is no number.
    pub(super) fn is_too_large(&self) -> Condition {
        self.clone().within(-Self::LARGEST, Self::LARGEST).negated()
    }

    fn operations(&self) -> usize {
        match self {
            Self::Apply(_, operands) => 1 + operands.iter().map(Self::operations).sum::<usize>(),
            _ => 0,
        }
    }
}
