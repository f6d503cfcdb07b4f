//! What one job adds to the files of a results folder.

use std::fmt::Display;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use itertools::{Itertools, izip};
use serde::{Deserialize, Serialize};

/// A CSV file of a results folder.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub(crate) file: &'static str,
    pub(crate) header: &'static str,
    /// So many columns at the end are counts. Rows that agree in the others are added up.
    pub(crate) summed: usize,
}

impl Record {
    pub(crate) const fn new(file: &'static str, header: &'static str) -> Self {
        Self { file, header, summed: 0 }
    }
}

#[derive(Deserialize, Serialize)]
struct Part {
    file: String,
    header: String,
    summed: usize,
    /// Among a subject's rows, lower groups come first, whichever jobs they are from.
    group: usize,
    text: String,
}

#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Piece {
    /// Of the plan.
    pub(super) digest: String,
    pub(super) job: usize,
    subject: String,
    parts: Vec<Part>,
    /// Some call of an outside program failed.
    pub(crate) has_failure: bool,
    /// What later jobs need of it.
    pub(crate) kept: Option<serde_json::Value>,
}

impl Piece {
    pub(crate) fn new(subject: &str) -> Self {
        Self { subject: subject.to_owned(), ..Self::default() }
    }

    /// Makes sure of the file, though it may get no row.
    pub(crate) fn open(&mut self, Record { file, header, summed }: Record, group: usize) -> &mut String {
        let found = self.parts.iter().rposition(|it| it.group == group && it.file == file);
        let at = found.unwrap_or_else(|| {
            self.parts.push(Part {
                file: file.to_owned(),
                header: format!("{header}\n"),
                summed,
                group,
                text: String::new(),
            });
            self.parts.len() - 1
        });
        &mut self.parts[at].text
    }

    /// The subject goes before the cells.
    pub(crate) fn push(&mut self, record: Record, group: usize, cells: &[&dyn Display]) {
        let mut row = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
        let cells = [self.subject.clone()].into_iter().chain(cells.iter().map(|cell| cell.to_string()));
        row.write_record(cells).expect("memory takes any write");
        self.open(record, group)
            .push_str(&String::from_utf8_lossy(&row.into_inner().expect("memory takes any write")));
    }

    /// A file of its own, such as a log.
    pub(crate) fn attach(&mut self, file: String, text: String) {
        self.parts.push(Part { file, header: String::new(), summed: 0, group: 0, text });
    }

    /// Takes another's records, into a folder below `records`.
    pub(crate) fn nest(&mut self, folder: &str, other: Self) {
        let moved = |it: Part| {
            Some(Part { file: format!("records/{folder}/{}", it.file.strip_prefix("records/")?), ..it })
        };
        self.parts.extend(other.parts.into_iter().filter_map(moved));
    }
}

/// The text of each file, from the pieces in the order of their jobs.
pub(super) fn assemble(pieces: impl Iterator<Item = Result<Piece>>) -> Result<IndexMap<String, String>> {
    pieces.process_results(|pieces| {
        let mut files = IndexMap::<String, String>::new();
        for (_, pieces) in &pieces.chunk_by(|piece| piece.subject.clone()) {
            let parts = pieces
                .flat_map(|piece| piece.parts)
                .sorted_by(|a, b| (&a.file, a.group).cmp(&(&b.file, b.group)));
            for parts in parts.as_slice().chunk_by(|a, b| a.file == b.file) {
                let Part { file, header, summed, .. } = &parts[0];
                let (whole, rows) = (
                    files.entry(file.clone()).or_insert_with(|| header.clone()),
                    parts.iter().map(|it| &it.text).join(""),
                );
                *whole += &if *summed == 0 {
                    rows
                } else {
                    add_up(&rows, *summed).with_context(|| format!("a job's part of {file} is damaged"))?
                };
            }
        }
        Ok(files)
    })?
}

/// Such rows hold only ids and numbers, which are never quoted. A sum is empty if any part of it is.
fn add_up(rows: &str, summed: usize) -> Option<String> {
    let mut sums = IndexMap::<_, Vec<Option<u64>>>::new();
    for row in rows.lines() {
        let cells = row.split(',').collect_vec();
        let (key, counts) = cells.split_at(cells.len().checked_sub(summed)?);
        for (sum, count) in izip!(sums.entry(key.join(",")).or_insert(vec![Some(0); summed]), counts) {
            *sum = match sum.filter(|_| !count.is_empty()) {
                Some(so_far) => Some(so_far.checked_add(count.parse().ok()?)?),
                None => None,
            };
        }
    }
    Some(
        sums.iter()
            .map(|(key, sums)| format!("{key},{}\n", sums.iter().map(|sum| sum.iter().join("")).join(",")))
            .join(""),
    )
}
