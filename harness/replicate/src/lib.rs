//! Published studies, regenerated from their authors' packages and under their authors' rules.
//!
//! `docs/methods/replication.md` says what reproduces and what does not.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod chemtest;
mod crnrepair;
pub mod icse22;
mod package;
mod ratcliff;
mod sheet;
mod trial;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use crnbench_base::unknown;

pub use chemtest::replicate as chemtest;
pub use crnrepair::replicate as crnrepair;
pub use icse22::{replicate as icse22, traceback};
pub use ratcliff::replicate as ratcliff;
pub use trial::{PublishedCase, PublishedInput};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Checkouts of the authors' repositories, in any order.
    pub packages: Vec<PathBuf>,
    /// The subjects to keep, in upper or lower case. If there are none, all are kept.
    pub subjects: Vec<String>,
    pub seed: u64,
    /// For `icse22`: verdicts to compare ours with, in place of those in the package's raw results.
    pub verdicts: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replication {
    /// The main result, which is one of `tables` or sums one of them.
    pub overview: TextTable,
    pub tables: Vec<TextTable>,
    /// What a reader must know to read the tables rightly.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextTable {
    /// The stem of its file's name.
    pub name: &'static str,
    pub header: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
    /// A long table has a row per cell of the study, and suits a file better than a screen.
    pub long: bool,
}

impl Replication {
    pub fn table(&self, name: &str) -> Option<&TextTable> {
        self.tables.iter().find(|table| table.name == name)
    }
}

impl TextTable {
    fn new(name: &'static str, header: &'static [&'static str]) -> Self {
        Self { name, header, rows: Vec::new(), long: false }
    }

    fn verdicts() -> Self {
        Self { long: true, ..Self::new("verdicts", &["subject", "mutant", "suite", "verdict"]) }
    }

    fn push(&mut self, cells: &[&dyn ToString]) {
        debug_assert_eq!(cells.len(), self.header.len(), "{}", self.name);
        self.rows.push(cells.iter().map(|cell| cell.to_string()).collect());
    }
}

impl Options {
    /// The chosen subjects in the order of `all`, which keeps the output the same however they were listed.
    fn choose<'a, T>(&self, all: &'a [T], name: fn(&T) -> &str) -> Result<Vec<&'a T>> {
        let is = |subject: &T, wanted: &str| name(subject).eq_ignore_ascii_case(wanted);
        if let Some(unknown_name) = self.subjects.iter().find(|wanted| !all.iter().any(|it| is(it, wanted))) {
            return Err(anyhow!(unknown("subject", unknown_name, all.iter().map(name))));
        }
        let chosen = |it: &&T| self.subjects.is_empty() || self.subjects.iter().any(|wanted| is(it, wanted));
        Ok(all.iter().filter(chosen).collect())
    }
}

/// A share to one decimal, as the papers print it; empty if there is nothing to share.
fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { String::new() } else { format!("{:.1}", 100.0 * part as f64 / whole as f64) }
}
