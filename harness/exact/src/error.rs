use crnbench_property::Undefined;

use crate::limit::MAX_OPERATORS;

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("exact checking does not support {0}")]
    Unsupported(#[from] Unsupported),
    #[error("in a reachable state the property has no value: {0}")]
    Undefined(#[from] Undefined),
    #[error("the network has no species `{0}`")]
    UnknownSpecies(String),
    #[error("the evaluation time must be 0 or more, and is {0}")]
    Time(f64),
}

/// A part of the test language that only simulation can check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("follow-up runs")]
    FollowUp,
    #[error("a path operator inside another")]
    Nested,
    #[error("the next-state operator `X`")]
    Next,
    #[error("`TIME`, except compared with a constant")]
    FirstTime,
    #[error("`#`, `P` and `median`; ask for the probability of the formula in their brackets")]
    Statistical,
    #[error("more than {MAX_OPERATORS} path operators in one property")]
    ManyOperators,
    #[error("path operators where a condition on one state is expected")]
    NotAStateFormula,
    #[error("the counter of `{0}` in a state space that was explored without it")]
    Uncounted(String),
}
