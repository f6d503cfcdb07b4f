//! What crnbench does, for any front end to call.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod adapter;
mod regression;
mod shrink;
mod test_session;

pub use adapter::{AdapterCheck, check_adapter};
pub use regression::{Generated, generate_suite};
pub use test_session::{TestResult, TestSession, keep_only};
