//! Lays out paragraphs and tables so that they fit one screen.

use std::cmp::Reverse;

use crnbench_base::{printable, shortened};
use itertools::Itertools;
use tabled::settings::width::Wrap;

use crate::table::{Table, Value};

const WIDTH: usize = 100;
/// This leaves three of 35 lines for the note on where the rest is.
const HEIGHT: usize = 32;
const SHORTEST_NAME: usize = 12;

/// Rows that belong together, with the most important first.
pub(super) struct RowGroup {
    /// Each row, and whether it is shown even if the rows above it are not.
    rows: Vec<(Vec<Value>, bool)>,
    /// A group with twice the weight of another keeps about twice as many rows.
    weight: usize,
    shown: usize,
}

impl RowGroup {
    pub(super) fn new(weight: usize, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        Self::with_pinned(weight, rows.into_iter().map(|row| (row, false)))
    }

    pub(super) fn with_pinned(weight: usize, rows: impl IntoIterator<Item = (Vec<Value>, bool)>) -> Self {
        let rows = Vec::from_iter(rows);
        Self { shown: rows.len().min(HEIGHT), rows, weight }
    }

    pub(super) fn at_most(self, rows: usize) -> Self {
        Self { shown: self.shown.min(rows), ..self }
    }

    fn visible(&self) -> impl Iterator<Item = &Vec<Value>> {
        let rows = self.rows.iter().enumerate();
        rows.filter(|(at, (_, is_pinned))| *at < self.shown || *is_pinned).map(|(_, (row, _))| row)
    }
}

/// A paragraph, which a table and a footnote may follow.
#[derive(Default)]
pub(super) struct Section {
    pub(super) text: String,
    pub(super) header: Vec<&'static str>,
    pub(super) groups: Vec<RowGroup>,
    pub(super) footnote: String,
}

impl Section {
    pub(super) fn paragraph(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    fn render(&self) -> String {
        let rows = self.groups.iter().flat_map(RowGroup::visible).cloned();
        let table = Table::new(self.header.iter().copied()).with(rows);
        let all: usize = self.groups.iter().map(|it| it.rows.len()).sum();
        let part = if table.rows.len() < all {
            format!(" ({} of {all} rows)", table.rows.len())
        } else {
            String::new()
        };
        match all {
            0 => wrapped(&format!("{}.", self.text)),
            _ => wrapped(&format!("{}{part}:", self.text)) + &narrowed(table) + &wrapped(&self.footnote),
        }
    }
}

/// Leaves out the last rows of the longest groups until the text fits. Each group keeps its first row.
pub(super) fn fit(mut sections: Vec<Section>) -> String {
    loop {
        let text = sections.iter().map(Section::render).join("\n");
        let groups = sections.iter_mut().flat_map(|it| &mut it.groups).filter(|it| it.shown > 1);
        match groups.max_by_key(|it| (it.shown * HEIGHT / it.weight, Reverse(it.weight))) {
            Some(longest) if text.lines().count() > HEIGHT => longest.shown -= 1,
            _ => return text,
        }
    }
}

fn wrapped(text: &str) -> String {
    Wrap::wrap(&printable(text), WIDTH, true).lines().map(|line| format!("{}\n", line.trim())).collect()
}

/// Shortens the names of the widest column if the table does not fit.
fn narrowed(mut table: Table) -> String {
    let text = table.to_plain_columns();
    let excess = text.lines().map(|line| line.chars().count().saturating_sub(WIDTH)).max().unwrap_or(0);
    let length = |cell: &Value| cell.to_string().chars().count();
    let width = |at: usize| table.rows.iter().map(|row| length(&row[at])).max().unwrap_or(0);
    let widest =
        (0..table.header.len()).filter(|at| !table.holds_figures(*at)).map(|at| (width(at), at)).max();
    let Some((width, at)) = widest.filter(|(width, _)| excess > 0 && *width > SHORTEST_NAME) else {
        return text;
    };
    let most = width.saturating_sub(excess).max(SHORTEST_NAME);
    for row in &mut table.rows {
        row[at] = shortened(&row[at].to_string(), most).into();
    }
    narrowed(table)
}
