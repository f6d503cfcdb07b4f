//! Exact stochastic simulation, with independent runs in the lanes of vector registers.
//!
//! A [`Simulation`] is a network, an input and what to record. Its runs depend only on the seed and on
//! what can fire: never on the CPU, on what is recorded, or on which other runs are asked for.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod batch;
mod cached;
mod chain;
mod direct;
mod draws;
mod error;
mod lanes;
mod law;
mod log;
mod method;
mod packed;
mod program;
mod prune;
mod random;
mod runs;
mod simulation;
mod stepwise;
mod system;
mod tree;
mod triggers;
mod vector;
mod watch;

pub use batch::Batch;
pub use error::{RunError, RunErrorKind, SimulationError};
pub use log::{Assignment, Log, Logger};
pub use prune::live_reactions;
pub use runs::Runs;
pub use simulation::{Observations, Simulation};
pub use stepwise::initial_amount;
pub use vector::Kernel;
