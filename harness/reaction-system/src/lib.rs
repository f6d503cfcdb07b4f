//! Reaction systems with concentrations, context automata and parameters, after Męski, Koutny and Penczek: rsCTL by
//! BDDs or explicit search, rsLTL by bounded model checking, and synthesis. `docs/reaction-systems.md` has the semantics.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod check;
mod ctl;
mod edit;
mod formula;
mod logic;
mod ltl;
mod parse;
mod path;
mod sat;
mod steps;
mod subject;
mod system;

pub use check::{CheckLimits, CheckResult, CtlEngine, Satisfaction};
pub use ctl::listing::Listing;
pub use edit::Edit;
pub use formula::{Claim, Property};
pub use path::Path;
pub use sat::{Solution, Synthesis};
pub use steps::Steps;
pub use subject::{Fault, Subject};
pub use system::{Bag, Context, Reaction, ReactionPart, State, System, Valuation};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("it needs more than {0}")]
    Limit(String),
    #[error("{0}")]
    Unsupported(&'static str),
    #[error("a witness does not replay, which is a fault of crnbench")]
    Replay,
}

type Result<T, E = Error> = std::result::Result<T, E>;
