//! A quick way to evaluate the usual formula, whose leaves are known and whose arithmetic stays whole.
//!
//! Wherever it gives an answer, the intervals of `expression` give the same.

use crate::interval::is_whole;
use crate::{Formula, Function, Operator, Relation, Term};

impl Operator {
    #[inline]
    fn on_whole(self, left: f64, right: f64) -> Option<f64> {
        (is_whole(left) && is_whole(right)).then_some(())?;
        let value = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => ((left as i64).checked_rem(right as i64)? == 0).then(|| left / right)?,
            Self::Remainder => (left as i64).checked_rem_euclid(right as i64)? as f64,
        };
        is_whole(value).then_some(value)
    }
}

impl<L> Term<L> {
    /// The value, unless it takes intervals or rationals to find. No leaf may be NaN.
    #[inline]
    pub(crate) fn point(&self, leaf: &impl Fn(&L) -> Option<f64>) -> Option<f64> {
        match self {
            Self::Number(number) => (!number.is_nan()).then_some(*number),
            Self::Leaf(it) => leaf(it),
            Self::Chain(first, rest) => Self::chain_point(first, rest, leaf),
            Self::Call(function, arguments) => Self::call_point(*function, arguments, leaf),
        }
    }

    fn chain_point(
        first: &Self,
        rest: &[(Operator, Self)],
        leaf: &impl Fn(&L) -> Option<f64>,
    ) -> Option<f64> {
        rest.iter()
            .try_fold(first.point(leaf)?, |left, (operator, term)| operator.on_whole(left, term.point(leaf)?))
    }

    fn call_point(function: Function, arguments: &[Self], leaf: &impl Fn(&L) -> Option<f64>) -> Option<f64> {
        let first = arguments[0].point(leaf)?;
        let join = match function {
            Function::Min => f64::min,
            Function::Max => f64::max,
            Function::Abs => return Some(first.abs()),
            Function::Floor => return Some(first.floor()),
            Function::Ceil => return Some(first.ceil()),
        };
        arguments[1..].iter().try_fold(first, |left, term| Some(join(left, term.point(leaf)?)))
    }

    /// The term, or its value if it has no leaves.
    pub(crate) fn folded(self) -> Self {
        self.point(&|_| None).map_or(self, Self::Number)
    }
}

impl<L> Formula<L> {
    /// The truth, unless it takes intervals or rationals to find.
    pub(crate) fn holds(&self, leaf: &impl Fn(&L) -> Option<f64>) -> Option<bool> {
        match self {
            Self::Leaf(it) => Some(leaf(it)? > 0.0),
            Self::Compare(left, relation, right) => {
                let (left, right) = (left.point(leaf)?, right.point(leaf)?);
                Some(match relation {
                    Relation::Less => left < right,
                    Relation::AtMost => left <= right,
                    Relation::Equal => left == right,
                    Relation::Unequal => left != right,
                    Relation::AtLeast => left >= right,
                    Relation::Greater => left > right,
                })
            }
            Self::Not(operand) => Some(!operand.holds(leaf)?),
            Self::All(operands) | Self::Any(operands) => {
                let deciding = matches!(self, Self::Any(_));
                let mut truths = operands.iter().map(|operand| operand.holds(leaf));
                truths.find(|truth| *truth != Some(!deciding)).unwrap_or(Some(!deciding))
            }
        }
    }
}
