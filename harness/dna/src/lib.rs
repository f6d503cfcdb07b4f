//! Model checking in a simulated test tube, after Emerson, Hager and Konieczka, "Molecular Model Checking".
//!
//! A [`Graph`] is [`Compiled`] to strands. The simulator that marks its states sees only those strands, and a
//! [`Finite`] tube is a reaction network made from them. `docs/methods/dna.md` has the geometry and the models.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod advice;
mod checker;
mod codes;
mod compile;
mod dot;
mod enzyme;
mod finite;
mod graph;
mod molecule;
mod strand;
pub mod study;
pub mod subject;
mod tube;

pub use advice::{CopyAdvice, CopyTrial, NoCopyNumber, advise};
pub use checker::TubeChecker;
pub use codes::Design;
pub use compile::Compiled;
pub use enzyme::Enzyme;
pub use finite::{Binding, Conditions, Finite, MarkCounts};
pub use graph::Graph;
pub use tube::Mark;
