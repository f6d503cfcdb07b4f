//! What crnbench does, for any front end to call.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod adapter;
mod check;
mod harness;
mod model;
mod output;
mod regression;
mod shrink;
mod simulate;
mod test_session;

pub use adapter::{AdapterCheck, check_adapter};
pub use check::{CheckMethod, StateQuestion};
pub use harness::{Harness, ProgressFn, Reporter, use_threads};
pub use model::invariants;
pub use output::Output;
pub use regression::{Generated, generate_suite};
pub use simulate::SimulateOptions;
pub use test_session::{TestResult, TestSession, keep_only};
