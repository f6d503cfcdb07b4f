use crnbench_base::{Diagnostic, Problem, Unknown};

/// Why a method that needs mass action refuses a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotMassAction {
    /// The first reaction, rule or event in the network's file that is not mass action.
    #[error(transparent)]
    InFile(Box<Diagnostic>),
    #[error("the network has a rate law, a rule or an event, and only mass action can be used here")]
    WithoutFile,
}

/// Why a model, or a part of one, cannot be built or changed as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ModelError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error(transparent)]
    NotMassAction(#[from] NotMassAction),
    #[error("the count of {species} must be between 0 and 1e15, and is {value:?}")]
    CountOutOfRange { species: String, value: f64 },
    #[error("the count of {species} must be a whole number, and is {value:?}")]
    CountNotWhole { species: String, value: f64 },
    #[error("`{text}` is not a count; write a whole number, such as 100 or 1e6")]
    NotACount { text: String },
    #[error(
        "the count of {species} is {digits}.000, which may be {digits} or {digits}000; leave out the point"
    )]
    AmbiguousCount { species: String, digits: String },
    #[error("the count of {species} cannot be set, because a rule computes it")]
    ComputedByRule { species: String },
    #[error("expected counts such as `X=1 Y=2`, and found `{text}`")]
    NotAnInput { text: String },
    #[error("{species} is given twice")]
    GivenTwice { species: String },
    #[error("a rate cannot be negative, and this one is {0:?}")]
    NegativeRate(f64),
    #[error("a rate must be finite (0, or 1e-100 to 1e100), and this one is {0:?}")]
    RateOutOfRange(f64),
    #[error("`{name}` cannot name a species")]
    InvalidName { name: String },
    #[error("two species would be called {name}")]
    DuplicateName { name: String },
    #[error("two reactions have the label `{label}`")]
    DuplicateLabel { label: String },
    #[error("{species} is not a {role} of {label}")]
    NotInReaction { species: String, role: &'static str, label: String },
    #[error("the law of {label} has no {part}")]
    NotInLaw { part: String, label: String },
    #[error("in the formula: {0}")]
    UnreadableFormula(String),
    #[error("a network may have at most {limit} {parts}")]
    NetworkTooLarge { limit: usize, parts: &'static str },
    #[error("a reaction may have at most {limit} reactants")]
    TooManyReactants { limit: u32 },
    #[error("a side may hold at most {limit} {parts}")]
    SideTooLarge { limit: usize, parts: &'static str },
}

impl ModelError {
    pub(crate) fn unreadable(problem: Problem) -> Self {
        Self::UnreadableFormula(problem.cause.to_string())
    }
}
