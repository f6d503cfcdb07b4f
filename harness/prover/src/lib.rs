//! Decides a test `G(p)` or `FG(p)` on all intended inputs at once. It finds a certificate, or firings that break the
//! test.
//!
//! The solver works in floating point, and nothing here is trusted: `crnbench-certificate` checks what it finds.
//! `docs/methods/all-inputs.md` describes the method.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod bottom;
mod cuts;
mod decide;
mod refine;
mod runs;
mod search;
mod solver;
mod traps;

pub use crnbench_certificate::Error;
pub use decide::{Finding, Undecided, certain_tests, decide, is_certain};
