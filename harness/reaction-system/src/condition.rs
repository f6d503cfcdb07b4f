//! Conditions on the levels of entities.

use crate::bag::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Term {
    /// The owner is a process; in a constraint, a parameter.
    Level {
        owner: usize,
        entity: usize,
    },
    Number(Level),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    AtLeast(Term, Term),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    Odd(Vec<Self>),
}

impl Condition {
    pub(crate) const TRUE: Self = Self::All(Vec::new());

    pub(crate) fn holds(&self, level: &impl Fn(usize, usize) -> Level) -> bool {
        let value = |term: &Term| match *term {
            Term::Level { owner, entity } => level(owner, entity),
            Term::Number(number) => number,
        };
        match self {
            Self::AtLeast(left, right) => value(left) >= value(right),
            Self::Not(inner) => !inner.holds(level),
            Self::All(list) => list.iter().all(|it| it.holds(level)),
            Self::Any(list) => list.iter().any(|it| it.holds(level)),
            Self::Odd(list) => list.iter().filter(|it| it.holds(level)).count() % 2 == 1,
        }
    }
}
