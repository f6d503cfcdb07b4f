//! What the paper reports, from `corpus/published`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use crnbench_base::Source;

use super::suite::Part;
use crate::sheet::Sheet;

const TABLE: &str = include_str!("../../../../corpus/published/icse22-table4.csv");
const GAPS: &str = include_str!("../../../../corpus/published/icse22-no-data.csv");

/// A cell of Table 4, as printed.
#[derive(Clone, Debug, Default)]
pub(super) struct Figures {
    pub(super) detected: String,
    pub(super) flaky_only: String,
    pub(super) invariants: String,
}

#[derive(Default)]
pub(super) struct Published {
    /// The figures by subject and suite.
    figures: BTreeMap<(String, String), Figures>,
    gaps: BTreeSet<(String, Part)>,
}

impl Published {
    pub(super) fn embedded() -> Result<Self> {
        Self::parse(&Source::new("icse22-table4.csv", TABLE), &Source::new("icse22-no-data.csv", GAPS))
    }

    pub(super) fn parse(table: &Source, gaps: &Source) -> Result<Self> {
        let (mut published, table) = (Self::default(), Sheet::parse(table)?);
        for row in &table.rows {
            for (suite, cell) in table.header.cells().zip(row.cells()).skip(1) {
                let mut words = cell.split_whitespace().map(str::to_owned);
                let mut next = || words.next().unwrap_or_default();
                let figures = Figures { detected: next(), flaky_only: next(), invariants: next() };
                published.figures.insert((row.text(0)?.to_owned(), suite.to_owned()), figures);
            }
        }
        for row in Sheet::parse(gaps)?.rows {
            for suite in row.text(0)?.split_whitespace() {
                let part = Part::named(suite).ok_or_else(|| row.error(format!("unknown suite `{suite}`")))?;
                published
                    .gaps
                    .extend(row.text(1)?.split_whitespace().map(|mutant| (mutant.to_owned(), part)));
            }
        }
        Ok(published)
    }

    pub(super) fn figures(&self, subject: &str, suite: &str) -> Figures {
        self.figures.get(&(subject.to_owned(), suite.to_owned())).cloned().unwrap_or_default()
    }

    /// Whether the authors have a result. A mutant without one is in none of their percentages.
    pub(super) fn has_data(&self, mutant: &str, part: Part) -> bool {
        !self.gaps.contains(&(mutant.to_owned(), part))
    }
}
