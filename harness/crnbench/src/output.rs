//! The result of an operation.

use crnbench_analysis::{LongTable, Results, Table};
use crnbench_network::Model;
use itertools::Itertools;

/// The result of an operation, as a table for programs and as text for people.
pub struct Output {
    pub table: Table,
    /// A result that is too long to hold takes the place of `table` and of the text.
    pub long_table: Option<LongTable>,
    /// Something was found that a script must notice, such as a failed test.
    pub has_finding: bool,
    /// The closing lines of the text, which the table lacks.
    pub summary: Option<String>,
    /// Remarks to be read after the result, in any format.
    pub notes: Vec<String>,
    /// All the tables of a study, if the operation ran or reported on one.
    pub results: Option<Results>,
    /// The patched network, if the operation repaired one.
    pub repaired: Option<Model>,
    /// It holds the whole result where that is more than one table.
    json: Option<serde_json::Value>,
    text: Box<dyn Fn(&Table) -> String + Send + Sync>,
    /// It is shown in place of the text, unless all tables are asked for.
    overview: Option<String>,
}

impl Output {
    pub(crate) fn new(table: Table) -> Self {
        let text = Box::new(Table::to_terminal);
        Self {
            table,
            long_table: None,
            has_finding: false,
            summary: None,
            notes: Vec::new(),
            results: None,
            repaired: None,
            json: None,
            text,
            overview: None,
        }
    }

    /// The output of an operation that only writes files, or that stops before it has a table.
    pub(crate) fn empty() -> Self {
        Self::new(Table::default()).with_text(String::new())
    }

    pub(crate) fn of_long_table(table: LongTable) -> Self {
        Self { long_table: Some(table), ..Self::empty() }
    }

    /// Several named tables: `main` is the one for CSV, and the text has those that are `shown`.
    pub(crate) fn of_tables(tables: &[(&str, Table)], main: &str, shown: impl Fn(&str) -> bool) -> Self {
        let text =
            tables.iter().filter(|(name, _)| shown(name)).map(|(name, it)| titled(name, it)).join("\n");
        let main = tables.iter().find(|(name, _)| *name == main).map(|(_, table)| table.clone());
        let json = tables.iter().map(|(name, table)| (*name, table.to_json())).collect();
        Self::new(main.unwrap_or_default()).with_text(text).with_json(json)
    }

    pub(crate) fn finding_if(self, has_finding: bool) -> Self {
        Self { has_finding, ..self }
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub(crate) fn with_summary(self, summary: String) -> Self {
        Self { summary: Some(summary), ..self }
    }

    pub(crate) fn with_json(self, json: serde_json::Value) -> Self {
        Self { json: Some(json), ..self }
    }

    pub(crate) fn with_text(self, text: String) -> Self {
        self.shown_by(move |_| text.clone())
    }

    pub(crate) fn with_overview(self, name: &str, table: &Table) -> Self {
        Self { overview: Some(titled(name, table)), ..self }
    }

    /// A long table is slow to lay out, so its text is made only when it is asked for.
    pub(crate) fn shown_by(self, text: impl Fn(&Table) -> String + Send + Sync + 'static) -> Self {
        Self { text: Box::new(text), ..self }
    }

    /// Makes the text of a study or a replication hold all its tables, in place of the overview.
    pub fn with_all_tables(self) -> anyhow::Result<Self> {
        Ok(match self.results.as_ref().map(Results::to_terminal).transpose()? {
            Some(text) => self.with_text(text),
            None => Self { overview: None, ..self },
        })
    }

    pub fn to_terminal(&self) -> String {
        let text = self.overview.clone().unwrap_or_else(|| (self.text)(&self.table));
        text + &self.summary.iter().map(|summary| format!("{summary}\n")).join("")
    }

    pub fn to_csv(&self) -> String {
        if self.table.header.is_empty() { String::new() } else { self.table.to_csv() }
    }

    pub fn to_json(&self) -> String {
        match self.json.clone().or_else(|| self.results.as_ref().map(Results::to_json)) {
            Some(json) => format!("{json:#}\n"),
            None if self.table.header.is_empty() => String::new(),
            None => format!("{:#}\n", self.table.to_json()),
        }
    }
}

fn titled(name: &str, table: &Table) -> String {
    format!("{name}\n\n{}", table.to_terminal())
}
