//! Turns the records of a study into tables, statistics and plots. Nothing here simulates or knows any chemistry.
//!
//! This crate is internal to crnbench; its API may change in any release.

#[macro_use]
mod rows;
#[macro_use]
mod table;

mod bootstrap;
mod breakdown;
mod budget;
mod chart;
mod columns;
mod compare;
mod count;
mod coverage;
mod debugging;
mod details;
mod diff;
mod drawing;
mod fault_filter;
mod figure;
mod figures;
mod flaky;
mod folder;
mod inference;
pub mod leaderboard;
mod long_table;
mod macros;
mod manifest;
mod numbers;
mod outside;
mod overview;
mod page;
pub mod plot;
mod present;
mod real;
mod records;
mod references;
mod render;
mod results;
mod seeds;
mod statistics;
mod subset;
mod subsumption;
mod summary;
mod tables;
mod tabulate;
mod tidy;
mod tracks;
mod unmeasured;
mod variants;
mod verdicts;

pub use columns::Column;
pub use diff::ResultsDiff;
pub use drawing::{Link, NetworkMap};
pub use fault_filter::FaultFilter;
pub use long_table::LongTable;
pub use numbers::counted;
pub use results::Results;
pub use table::{Cell, CellType, Table, Value};
