//! All the review of a subject that a machine can do: what `crnbench corpus check` does.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod history;
mod reference;
mod release;
mod reviewer;
mod system;

pub use history::touched;
pub use release::release;
pub use reviewer::{Review, Reviewer};
