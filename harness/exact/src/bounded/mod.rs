//! Decides on small intended inputs whether a network is functionally wrong, as `docs/methods/faults.md` defines it.
//!
//! The reference is read once, for its [`Expectations`]. Any network is then checked against those alone.

mod check;
mod engine;
mod expectations;
mod output_test;

pub use check::{Answer, Conclusion, Witness};
pub use engine::{Engine, Exact, Search};
pub use expectations::{Expectation, Expectations, Limits, SmallInput};
pub use output_test::{OutputTest, Requirement, Scope};
