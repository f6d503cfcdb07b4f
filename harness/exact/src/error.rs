use crnbench_network::{Law, Model};
use crnbench_property::Undefined;

use crate::limit::MAX_OPERATORS;

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("exact checking does not support {0}")]
    Unsupported(Unsupported),
    #[error("in a reachable state the property has no value: {0}")]
    Undefined(Undefined),
    #[error("the network has no species `{0}`")]
    UnknownSpecies(String),
    #[error("the evaluation time must be 0 or more, and is {0}")]
    Time(f64),
}

// With `#[from]` the cause would also be the error's source, and be printed twice.
impl From<Unsupported> for Error {
    fn from(cause: Unsupported) -> Self {
        Self::Unsupported(cause)
    }
}

impl From<Undefined> for Error {
    fn from(cause: Undefined) -> Self {
        Self::Undefined(cause)
    }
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
    #[error("`average`, which only a simulation can estimate")]
    Average,
    #[error(
        "`mean`, `variance`, `median` and `rate`, or `#` and `P` within a formula; ask for the probability of a property of one run"
    )]
    Statistical,
    #[error("more than {MAX_OPERATORS} path operators in one property")]
    ManyOperators,
    #[error("path operators where a condition on one state is expected")]
    NotAStateFormula,
    #[error("the counter of `{0}` in a state space that was explored without it")]
    Uncounted(String),
}

/// Why a network has no state space.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "exact checking needs counts that only reactions change, at rates that do not depend on the time, and {0}"
)]
pub struct NotMarkovChain(String);

impl NotMarkovChain {
    /// Names the first part of the network that keeps it from being a Markov chain.
    pub fn check(network: &Model) -> Result<(), Self> {
        let event = || Some(format!("the network has the event `{}`", network.events().first()?.label));
        let rate_rule =
            || Some(format!("a rate rule changes {}", network.name_at(*network.rate_rules().keys().next()?)));
        let law = || {
            let timed =
                network.reactions().find(|it| matches!(&it.law, Law::Expression(law) if law.reads_time()));
            Some(format!("the law of `{}` reads the time", timed?.label))
        };
        let rule = || {
            let (id, _) = network.rules().iter().find(|(_, rule)| rule.reads_time())?;
            Some(format!("the rule for {} reads the time", network.name(*id)))
        };
        event().or_else(rate_rule).or_else(law).or_else(rule).map_or(Ok(()), |cause| Err(Self(cause)))
    }
}

/// A law that is negative or undefined in a state that the network can reach.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "the propensity of reaction `{label}` is {propensity:?} in a reachable state{}, and must be finite and not negative",
    if counts.is_empty() { String::new() } else { format!(" with {counts}") }
)]
pub struct InvalidLaw {
    pub label: String,
    pub propensity: f64,
    /// The counts that the law reads, such as `X=5 Y=0`.
    pub counts: String,
}
