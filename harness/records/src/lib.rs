//! The rows of a results folder's `records/`, as types. A study writes them and the analysis reads them.
//! `docs/reference/results.md` describes the files.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod grade;
mod replay;
mod rows;
mod terms;

pub use grade::{Grade, InvalidGrade};
pub use replay::ReplayCommand;
pub use rows::*;
pub use terms::*;

/// The id under which records and commands name the network without a fault.
pub const REFERENCE: &str = "reference";

/// A spreadsheet runs a cell that starts like a formula, unless a space comes first.
pub fn spreadsheet_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!(" {text}") } else { text.to_owned() }
}

/// How often a technique called the reference wrong, given the outcomes of its cases on the reference and, for a
/// verifier, its answer about it.
pub fn false_alarms(outcomes: impl IntoIterator<Item = Outcome>, answer: Option<VerifierAnswer>) -> usize {
    let is_accusation = matches!(answer, Some(VerifierAnswer::Wrong | VerifierAnswer::BadWitness));
    outcomes.into_iter().filter(|outcome| *outcome == Outcome::Fail).count() + usize::from(is_accusation)
}
