//! Gives each fault a class with evidence, and replays that evidence. `docs/methods/faults.md` describes both.

mod audit;
mod classifier;
mod moves;
mod rounds;
mod runs;
mod sampled;
mod states;
mod sums;
mod support;

pub use audit::{Flaw, audit, audit_left_out};
pub use classifier::{CLASSIFY, classify, classify_missing, functional_faults, grade};
pub(crate) use moves::extreme_input;
pub(crate) use sampled::SingleCase;
