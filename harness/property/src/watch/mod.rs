//! What a simulator can check after every event, so that it need not keep the run.
//!
//! `state` turns a state formula into a [`Condition`], by the arithmetic of `linear`, `fractions` or `rounded`.
//! `progression` turns a nested path formula into an [`Automaton`], whose states are those of `residual`.

mod automaton;
mod fractions;
mod linear;
mod progression;
mod residual;
mod rounded;
mod state;
mod value;

use std::hash::{Hash, Hasher};

pub use automaton::{Automaton, Question, Transition};
pub(crate) use state::{Amounts, Translator};
pub use value::{LinearForm, Operation, Value};

use crate::{Interval, Relation};

#[derive(Clone, Debug, PartialEq)]
pub enum Watch {
    /// Asks for the first time, at `from` or later, at which a condition holds.
    FirstHit { condition: Condition, from: f64 },
    /// Asks for the automaton's verdict at each evaluation time.
    Verdicts(Automaton),
}

impl Eq for Watch {}

impl Hash for Watch {
    fn hash<H: Hasher>(&self, state: &mut H) {
        if let Self::FirstHit { condition, .. } = self {
            condition.hash(state);
        }
    }
}

/// A condition on the values of one state.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Condition<V = Value> {
    /// The value lies in the closed range.
    Within(V, Interval),
    Not(Box<Self>),
    All(Vec<Self>),
}

impl<V> From<bool> for Condition<V> {
    fn from(holds: bool) -> Self {
        Self::All(Vec::new()).negated_if(!holds)
    }
}

impl<V> Condition<V> {
    /// Its truth, if that is the same in every state by its form.
    pub fn constant(&self) -> Option<bool> {
        match self {
            Self::Within(..) => None,
            Self::Not(inner) => inner.constant().map(|holds| !holds),
            Self::All(operands) => operands.is_empty().then_some(true),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }

    pub(crate) fn negated_if(self, is_negated: bool) -> Self {
        if is_negated { self.negated() } else { self }
    }

    /// The conditions that must all hold for this one to.
    pub fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(operands) => operands,
            other => vec![other],
        }
    }

    /// A conjunction without constants or conjunctions among its operands.
    pub fn all(operands: impl IntoIterator<Item = Self>) -> Self {
        let mut operands: Vec<_> = operands.into_iter().flat_map(Self::conjuncts).collect();
        match operands.len() {
            _ if operands.iter().any(|operand| operand.constant() == Some(false)) => false.into(),
            1 => operands.remove(0),
            _ => Self::All(operands),
        }
    }

    pub fn any(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::all(operands.into_iter().map(Self::negated)).negated()
    }
}

impl Value {
    fn within(self, low: f64, high: f64) -> Condition {
        match self {
            Self::Number(number) => (low..=high).contains(&number).into(),
            value => Condition::Within(value, Interval { low, high }),
        }
    }

    /// Compares two floats as they are.
    fn compared(self, relation: Relation, other: Self) -> Option<Condition> {
        let (value, bound) = match (self, other) {
            (value, Self::Number(bound)) => (value, bound),
            (bound @ Self::Number(_), value) => return value.compared(relation.mirrored(), bound),
            (left, right) => (left.apply(Operation::Subtract, right)?, 0.0),
        };
        Some(match relation {
            Relation::Less => value.within(f64::NEG_INFINITY, bound.next_down()),
            Relation::AtMost => value.within(f64::NEG_INFINITY, bound),
            Relation::Equal => value.within(bound, bound),
            Relation::Unequal => value.within(bound, bound).negated(),
            Relation::AtLeast => value.within(bound, f64::INFINITY),
            Relation::Greater => value.within(bound.next_up(), f64::INFINITY),
        })
    }
}
