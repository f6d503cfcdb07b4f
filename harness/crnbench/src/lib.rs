//! Everything that crnbench does, for any front end to call.
//!
//! Each operation gives an [`Output`], and most are methods of [`Harness`]. The library never prints or exits: its
//! notices and its progress go to the front end's [`Reporter`].
//!
//! ```
//! use crnbench::{Harness, TestOptions, TestTarget};
//!
//! let target = TestTarget { subject: "min".into(), ..TestTarget::default() };
//! let output = Harness::default().test(&TestOptions { target, ..TestOptions::default() })?;
//! assert!(!output.has_finding, "{}", output.to_terminal());
//! # anyhow::Ok(())
//! ```
//!
//! This crate is internal to crnbench; its API may change in any release.

mod adapter;
mod check;
mod corpus;
mod coverage;
pub mod dna;
mod export;
mod failing;
mod generate;
mod harness;
pub mod leaderboard;
mod localize;
mod mine;
mod model;
mod output;
mod repair;
mod replicate;
pub mod rs;
mod shrink;
mod simulate;
mod study;
mod target;
mod test;
mod test_session;
mod workers;

pub use crnbench_analysis::{Column, Results, Table, Value};
pub use crnbench_base::whole::{whole_number, without_separators};
pub use crnbench_base::{Source, abridged, interrupt, unknown};
pub use crnbench_corpus::{Corpus, Mistake, Origin, Protocol, Subject};
pub use crnbench_execute::Batch;
pub use crnbench_judge::Overrides;
pub use crnbench_mine::MiningMethod;
pub use crnbench_network::formats::{Amounts, Format as ModelFormat, SystemSize, render as render_model};
pub use crnbench_network::text::reaction_line;
pub use crnbench_network::{Count, Diff, Model, Propensity};
pub use crnbench_records::{Class, Grade, Role, Track};
pub use crnbench_study::{Choices, Shard};
pub use crnbench_technique::Technique;
pub use crnbench_techniques::mined::TOP as TOP_INVARIANTS;
pub use crnbench_techniques::{Registry, outside};

use harness::{check_free, check_unique, extension, is_model, is_subject, is_suite, working_folder};

pub use check::{CheckMethod, StateQuestion};
pub use corpus::{FaultOptions, RealFault};
pub use export::{ExportOptions, ModelChoice};
pub use generate::GenerateOptions;
pub use harness::{Harness, ProgressFn, Reporter, use_threads};
pub use model::{ModelInput, draw_model, invariants};
pub use output::Output;
pub use repair::RepairOptions;
pub use replicate::{Paper, ReplicateOptions};
pub use simulate::{SimulateOptions, Trajectories};
pub use study::{ReportOptions, RunOptions, diff, merge, read_results, report};
pub use target::TestTarget;
pub use test::TestOptions;
pub use workers::{STACK_BYTES, Workers};
