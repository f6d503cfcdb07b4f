use crnbench_network::ModelError;

/// Why a run cannot go on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("at time {time}, {kind}")]
pub struct RunError {
    pub time: f64,
    pub kind: RunErrorKind,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RunErrorKind {
    #[error("the rule for {species} gives {value:?}")]
    UndefinedRule { species: String, value: f64 },
    #[error(
        "the propensity of reaction `{label}` is {propensity:?}; \
         it cannot be negative, and the sum of all must be finite"
    )]
    InvalidPropensity { label: String, propensity: f64 },
    #[error("reaction `{label}` takes the count of {species} above 1e15")]
    CountTooLarge { label: String, species: String },
    #[error("the trigger of event `{label}` is undefined")]
    UndefinedTrigger { label: String },
    #[error("event `{label}` is in a cascade of more than {limit} events")]
    Cascade { label: String, limit: usize },
    #[error("event `{label}`: {cause}")]
    InvalidAssignment { label: String, cause: Box<ModelError> },
}
