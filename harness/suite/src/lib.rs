//! Subjects, their inputs and faults, and running tests on a network.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod adopt;
mod case;
mod classes;
mod completion;
mod corpus;
pub mod coverage;
mod demand;
mod domain;
mod evidence;
mod execute;
pub mod faults;
mod frames;
mod grounds;
mod header;
mod mutate;
mod release;
mod sample_run;
pub mod sampling;
mod scaffold;
mod specification;
mod stored;
mod subject;
pub mod yaml;

pub use case::{Case, ERROR_RATE, Input, Observes, Test, TestType};
pub use classes::{Classes, Entry, Standing};
pub use completion::completion_time;
pub use corpus::{Corpus, Folder};
pub use demand::{Demand, Scope};
pub use domain::Domain;
pub use execute::{
    Budgets, Cell, Confidences, PATIENCE, Part, Protocol, Report, events_of, explain, mark_vacuous,
    run_cases, run_part,
};
pub use faults::{Change, Fault};
pub use frames::Frame;
pub use grounds::{Bound, Class, Evidence, Strength};
pub use header::{Formalism, Header, Provenance};
pub use mutate::generate_faults;
pub use release::{Release, Seals};
pub use sample_run::SampleRun;
pub use scaffold::scaffold;
pub use specification::Specification;
pub use stored::StoredSuite;
pub use subject::{Oracle, Reference, Subject};
