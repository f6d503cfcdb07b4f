//! Comparisons that are linear in whole counts, which are never in doubt.

use std::collections::BTreeMap;

use num_traits::ToPrimitive;

use super::{Amounts, Condition, Value};
use crate::interval::{LARGEST_EXACT, is_whole};
use crate::{Atom, Formula, Moment, Operator, Relation, Term, Truth};

/// A form with larger coefficients, in all, could pass 2^53 in a run of 1e9 events.
const MAX_WEIGHT: f64 = 9e6;

/// The coefficients are those of the property's quantities, by slot.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Affine {
    pub(super) coefficients: BTreeMap<usize, f64>,
    pub(super) constant: f64,
}

impl Affine {
    pub(super) fn of_constant(constant: f64) -> Self {
        Self { constant, ..Self::default() }
    }

    pub(super) fn of_count(slot: usize) -> Self {
        Self { coefficients: [(slot, 1.0)].into(), constant: 0.0 }
    }

    pub(super) fn as_constant(&self) -> Option<f64> {
        self.coefficients.is_empty().then_some(self.constant)
    }

    pub(super) fn weight(&self) -> f64 {
        self.coefficients.values().map(|it| it.abs()).sum()
    }

    /// The result, if it is affine too.
    pub(super) fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        match (self.as_constant(), operator, other.as_constant()) {
            (_, Operator::Add, _) => Some(self.plus(1.0, other)),
            (_, Operator::Subtract, _) => Some(self.plus(-1.0, other)),
            (Some(factor), Operator::Multiply, _) => Some(Self::default().plus(factor, other)),
            (_, Operator::Multiply, Some(factor)) => Some(Self::default().plus(factor, self)),
            _ => None,
        }
    }

    fn plus(mut self, factor: f64, other: Self) -> Self {
        for (slot, coefficient) in other.coefficients {
            *self.coefficients.entry(slot).or_default() += factor * coefficient;
        }
        Self { constant: self.constant + factor * other.constant, ..self }
    }

    /// The form without its constant.
    pub(super) fn sum(&self, amounts: Amounts) -> Value {
        let terms = self.coefficients.iter().filter(|(_, by)| **by != 0.0);
        Value::Sum(terms.map(|(slot, by)| (amounts.quantities[*slot].clone(), *by as i64)).collect())
    }

    /// Compares the form with 0.
    pub(super) fn compared(&self, relation: Relation, amounts: Amounts) -> Option<Condition> {
        self.sum(amounts).compared(relation, Value::Number(-self.constant))
    }
}

impl Amounts<'_> {
    /// The comparison as a condition on one sum, if it is linear.
    pub(super) fn linear(
        self,
        left: &Term<Atom>,
        relation: Relation,
        right: &Term<Atom>,
    ) -> Option<Condition> {
        let sides = (self.side(left)?, self.side(right)?);
        if sides.0.as_constant().is_some() && sides.1.as_constant().is_some() {
            let truth =
                Formula::Compare(left.clone(), relation, right.clone()).truth(&|atom| self.known(atom));
            return truth.ok().filter(|it| *it != Truth::Unknown).map(|it| (it == Truth::True).into());
        }
        let difference = sides.0.plus(-1.0, sides.1);
        (difference.weight() <= MAX_WEIGHT && difference.constant.abs() < LARGEST_EXACT)
            .then(|| difference.compared(relation, self))?
    }

    /// One side of a comparison, which may also be a fraction.
    fn side(self, term: &Term<Atom>) -> Option<Affine> {
        self.affine(term).or_else(|| {
            let floor = term.exact(&|atom| self.known(atom)).ok()??.floor().to_f64()?;
            // A half compares with whole numbers as any fraction does, and shifts without rounding.
            (floor.abs() < LARGEST_EXACT / 4.0).then(|| Affine::of_constant(floor + 0.5))
        })
    }

    /// The term as an affine form. Its numbers are whole, so floating point regroups them exactly.
    fn affine(self, term: &Term<Atom>) -> Option<Affine> {
        let linear = match term {
            Term::Leaf(Atom::Count(reading)) if reading.moment == Moment::Current => {
                self.are_whole[reading.slot].then(|| Affine::of_count(reading.slot))
            }
            Term::Chain(first, rest) => self.affine(first).and_then(|first| {
                rest.iter().try_fold(first, |left, (operator, right)| {
                    left.apply(*operator, self.affine(right)?).filter(|it| is_whole(it.constant))
                })
            }),
            _ => None,
        };
        linear.or_else(|| {
            let constant = term.is_constant().then(|| term.value(&|atom| self.known(atom)))?.ok()?.point()?;
            is_whole(constant).then(|| Affine::of_constant(constant))
        })
    }
}
