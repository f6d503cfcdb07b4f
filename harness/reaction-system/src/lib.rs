//! Reaction systems with concentrations, context automata and parameters, after Męski, Koutny and Penczek: rsCTL by
//! BDDs or explicit search, rsLTL by bounded model checking, and synthesis. `docs/reference/reaction-system-files.md`
//! has the semantics.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod bag;
mod check;
mod condition;
mod ctl;
mod edit;
mod error;
mod formula;
mod limits;
mod logic;
mod ltl;
mod parse;
mod path;
mod sat;
mod steps;
mod subject;
mod symbolic;
mod system;
mod tokens;

pub use bag::{Bag, Context, Valuation};
pub use check::{CheckResult, CtlEngine, Satisfaction};
pub use ctl::listing::Listing;
pub use edit::{Edit, EditError, Fault};
pub use error::Error;
pub(crate) use error::Result;
pub use formula::{Claim, Property};
pub use limits::CheckLimits;
pub use path::Path;
pub use sat::{Solution, Synthesis};
pub use steps::Steps;
pub use subject::Subject;
pub use system::{Reaction, ReactionPart, State, System};
