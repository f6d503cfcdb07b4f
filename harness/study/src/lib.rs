//! Studies: from a study file to a plan, from the plan to jobs, and from their outputs to `records/`.
//! The pipeline knows a formalism only through the trait in `subject.rs`.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod assembly;
mod debugging;
mod design;
mod detection;
mod folder;
mod formalisms;
mod job;
mod job_log;
mod merge;
mod options;
mod output;
mod plan;
mod real_fault;
mod run;
mod schedule;
mod study_file;
mod subject;

pub use folder::Destination;
pub use job::Shard;
pub use job_log::JobLog;
pub use merge::merge;
pub use plan::{Choices, Plan};
pub use run::run;
pub use schedule::Schedule;
