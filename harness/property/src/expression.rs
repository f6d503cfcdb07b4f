//! Arithmetic and logic over any kind of leaf.

use std::cell::Cell;

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::rational::{self, decimal};
use crate::{Function, Interval, Operator, Relation, Truth, Undefined};

/// Something with a numeric value.
#[derive(Clone, Debug, PartialEq)]
pub enum Term<L> {
    /// The float stands for its shortest decimal, so 0.07 is 7/100.
    Number(f64),
    Leaf(L),
    /// The operators apply from left to right. They form a list, so that a long sum is not a deep tree.
    Chain(Box<Self>, Vec<(Operator, Self)>),
    /// A call has at least one argument.
    Call(Function, Vec<Self>),
}

/// Something that holds or does not. An empty `All` is true and an empty `Any` is false.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula<L> {
    /// A leaf whose value is 1 or 0.
    Leaf(L),
    Compare(Term<L>, Relation, Term<L>),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl<L> Term<L> {
    /// The value is a point if a float holds it exactly, and otherwise an interval around it.
    pub fn value(&self, leaf: &impl Fn(&L) -> Result<Interval, Undefined>) -> Result<Interval, Undefined> {
        let bounds = self.bounds(leaf)?;
        let exact = if bounds.point().is_none() { self.exact(leaf)? } else { None };
        let float = exact.as_ref().and_then(ToPrimitive::to_f64).filter(|it| decimal(*it) == exact);
        Ok(float.map_or(bounds, Interval::from))
    }

    /// The float nearest to the value, if the leaves decide it.
    pub fn nearest(
        &self,
        leaf: &impl Fn(&L) -> Result<Interval, Undefined>,
    ) -> Result<Option<f64>, Undefined> {
        match self.bounds(leaf)?.point() {
            None => Ok(self.exact(leaf)?.and_then(|it| it.to_f64())),
            point => Ok(point),
        }
    }

    /// Bounds that hold the value, however floating point has rounded.
    pub fn bounds(&self, leaf: &impl Fn(&L) -> Result<Interval, Undefined>) -> Result<Interval, Undefined> {
        match self {
            Self::Number(number) => Ok((*number).into()),
            Self::Leaf(it) => leaf(it),
            Self::Chain(first, rest) => (rest.iter())
                .try_fold(first.bounds(leaf)?, |left, (operator, term)| {
                    left.apply(*operator, term.bounds(leaf)?)
                }),
            Self::Call(function, arguments) => {
                let first = arguments[0].bounds(leaf)?;
                (arguments[1..].iter()).try_fold(first.call(*function, first), |left, term| {
                    Ok(left.call(*function, term.bounds(leaf)?))
                })
            }
        }
    }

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
                    Some(right) => rational::apply(left, *operator, right).map(Some),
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

    /// Bounds decide nearly every comparison, and rationals the rest.
    fn compare(
        &self,
        relation: Relation,
        other: &Self,
        leaf: &impl Fn(&L) -> Result<Interval, Undefined>,
    ) -> Result<Truth, Undefined> {
        let is_known = Cell::new(true);
        let noted =
            |it: &L| leaf(it).inspect(|value| is_known.set(is_known.get() && value.point().is_some()));
        let truth = self.bounds(&noted)?.compare(relation, other.bounds(&noted)?);
        if truth == Truth::Unknown
            && is_known.get()
            && let (Some(left), Some(right)) = (self.exact(leaf)?, other.exact(leaf)?)
        {
            return Ok(Interval::from(f64::from(left.cmp(&right) as i8)).compare(relation, 0.0.into()));
        }
        Ok(truth)
    }

    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(&'a L)) {
        match self {
            Self::Number(_) => {}
            Self::Leaf(leaf) => see(leaf),
            Self::Chain(first, rest) => {
                first.visit(see);
                rest.iter().for_each(|(_, term)| term.visit(see));
            }
            Self::Call(_, arguments) => arguments.iter().for_each(|term| term.visit(see)),
        }
    }

    pub fn has_leaf(&self, wanted: impl Fn(&L) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |leaf| found |= wanted(leaf));
        found
    }

    /// Whole arithmetic on numbers alone is done at once.
    pub(crate) fn rewrite<M>(&self, with: &mut impl Rewrite<L, M>) -> Term<M> {
        match self {
            Self::Number(number) => Term::Number(*number),
            Self::Leaf(leaf) => with.term(leaf),
            Self::Chain(first, rest) => Term::Chain(
                Box::new(first.rewrite(with)),
                rest.iter().map(|(operator, term)| (*operator, term.rewrite(with))).collect(),
            )
            .folded(),
            Self::Call(function, arguments) => {
                Term::Call(*function, arguments.iter().map(|term| term.rewrite(with)).collect()).folded()
            }
        }
    }
}

impl<L> Formula<L> {
    pub const TRUE: Self = Self::All(Vec::new());
    pub const FALSE: Self = Self::Any(Vec::new());

    /// Stops at the first operand that decides, so that `n > 0 && m / n > 1` has a value at n = 0.
    pub fn truth(&self, leaf: &impl Fn(&L) -> Result<Interval, Undefined>) -> Result<Truth, Undefined> {
        let first_that_is = |deciding: Truth, operands: &[Self]| {
            let mut truth = !deciding;
            for operand in operands {
                match operand.truth(leaf)? {
                    Truth::Unknown => truth = Truth::Unknown,
                    known if known == deciding => return Ok(deciding),
                    _ => {}
                }
            }
            Ok(truth)
        };
        match self {
            Self::Leaf(it) => Ok(leaf(it)?.truth()),
            Self::Compare(left, relation, right) => left.compare(*relation, right, leaf),
            Self::Not(operand) => Ok(!operand.truth(leaf)?),
            Self::All(operands) => first_that_is(Truth::False, operands),
            Self::Any(operands) => first_that_is(Truth::True, operands),
        }
    }

    pub(crate) fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Calls `see` on each leaf, without looking inside leaves.
    pub(crate) fn visit<'a>(&'a self, see: &mut dyn FnMut(&'a L)) {
        match self {
            Self::Leaf(leaf) => see(leaf),
            Self::Compare(left, _, right) => {
                left.visit(see);
                right.visit(see);
            }
            Self::Not(operand) => operand.visit(see),
            Self::All(operands) | Self::Any(operands) => operands.iter().for_each(|it| it.visit(see)),
        }
    }

    pub(crate) fn has_leaf(&self, wanted: impl Fn(&L) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |leaf| found |= wanted(leaf));
        found
    }

    pub(crate) fn leaves(&self) -> Vec<&L> {
        let mut leaves = Vec::new();
        self.visit(&mut |leaf| leaves.push(leaf));
        leaves
    }

    pub(crate) fn rewrite<M>(&self, with: &mut impl Rewrite<L, M>) -> Formula<M> {
        match self {
            Self::Leaf(leaf) => with.formula(leaf),
            Self::Compare(left, relation, right) => {
                Formula::Compare(left.rewrite(with), *relation, right.rewrite(with))
            }
            Self::Not(operand) => operand.rewrite(with).negated(),
            Self::All(operands) => Formula::All(operands.iter().map(|it| it.rewrite(with)).collect()),
            Self::Any(operands) => Formula::Any(operands.iter().map(|it| it.rewrite(with)).collect()),
        }
    }
}

/// Replaces each leaf of kind `L` by an expression over leaves of kind `M`.
pub(crate) trait Rewrite<L, M> {
    fn term(&mut self, leaf: &L) -> Term<M>;

    fn formula(&mut self, leaf: &L) -> Formula<M> {
        Formula::Compare(self.term(leaf), Relation::Greater, Term::Number(0.0))
    }
}
