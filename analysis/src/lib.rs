//! Records in; tables, statistics and plots out. Nothing here simulates or knows any chemistry.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod breakdown;
mod chart;
mod compare;
mod count;
mod coverage;
mod debugging;
mod diff;
mod dossier;
mod figures;
mod flaky;
mod folder;
mod frame;
mod inference;
mod macros;
mod manifest;
mod missed;
mod outside;
mod page;
pub mod plot;
mod portrait;
mod present;
mod render;
mod results;
mod seeds;
mod statistics;
mod subset;
mod subsumption;
mod summary;
mod table;
mod unmeasured;

pub use diff::Diff;
pub use portrait::{Link, Portrait};
pub use results::Results;
pub use table::{Table, Value};
