//! Runs tests on a network, measures their coverage, and meters the runs that a technique makes.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod baseline;
mod batches;
mod cases;
mod completion;
pub mod coverage;
mod measurement;
mod sample_run;
pub mod sampling;
mod simulator;
mod start;

pub use baseline::Baseline;
pub use cases::{
    Budgets, Confidences, MAX_DIVERGED_RUNS, Report, TrialCounts, TrialRange, events_of, explain,
    mark_vacuous, run_cases, run_part, vacuous_tests,
};
pub use completion::completion_time;
// These describe runs and make none, so a technique may have them without having an unmetered simulator.
pub use crnbench_simulate::{Batch, Runs, initial_amount, live_reactions};
pub use measurement::Measurement;
pub use sample_run::SampleRun;
pub use simulator::{Simulated, Simulator};
pub use start::Start;
