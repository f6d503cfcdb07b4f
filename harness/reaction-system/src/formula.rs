//! Formulas of rsCTL, and the properties of a system.

use crate::condition::Condition;
use crate::ltl::Ltl;

/// A temporal operator keeps to the steps whose context satisfies its condition. All but `AllUntil` are existential.
#[derive(Clone, Debug)]
pub(crate) enum Ctl {
    State(Condition),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    Odd(Vec<Self>),
    Next(Condition, Box<Self>),
    Always(Condition, Box<Self>),
    Until(Condition, Box<[Self; 2]>),
    AllUntil(Condition, Box<[Self; 2]>),
    /// Each of the processes knows it.
    Known(Vec<usize>, Box<Self>),
    Common(Vec<usize>, Box<Self>),
}

impl Ctl {
    pub(crate) fn not(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Whether the formula keeps this truth however many states are added.
    pub(crate) fn is_existential(&self, truth: bool) -> bool {
        match self {
            Self::State(_) => true,
            Self::Not(inner) => inner.is_existential(!truth),
            Self::All(list) | Self::Any(list) => list.iter().all(|it| it.is_existential(truth)),
            // A parity of conditions is a condition, so this one has a temporal part that counts both ways.
            Self::Odd(_) => false,
            Self::Next(_, inner) | Self::Always(_, inner) => truth && inner.is_existential(truth),
            Self::Until(_, both) => truth && both.iter().all(|it| it.is_existential(truth)),
            Self::AllUntil(_, both) => !truth && both.iter().all(|it| it.is_existential(truth)),
            Self::Known(_, inner) | Self::Common(_, inner) => !truth && inner.is_existential(truth),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A formula of rsCTL.
    Branching,
    /// A formula of rsLTL.
    SomePath,
    EveryPath,
}

#[derive(Clone, Debug)]
pub(crate) enum Formula {
    Branching(Ctl),
    SomePath(Ltl),
    /// The claim that no path shows this formula, which is the negation of the one that was written.
    NoPath(Ltl),
}

#[derive(Clone, Debug)]
pub struct Property {
    pub name: String,
    pub text: String,
    pub(crate) formula: Formula,
}

impl Property {
    pub fn claim(&self) -> Claim {
        match self.formula {
            Formula::Branching(_) => Claim::Branching,
            Formula::SomePath(_) => Claim::SomePath,
            Formula::NoPath(_) => Claim::EveryPath,
        }
    }

    pub fn logic(&self) -> &'static str {
        if self.claim() == Claim::Branching { "rsctl" } else { "rsltl" }
    }
}
