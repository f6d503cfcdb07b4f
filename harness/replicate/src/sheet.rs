//! The loose CSV of the packages: cells are trimmed, and rows may differ in length from the header.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow};
use crnbench_base::Source;
use csv::{ReaderBuilder, StringRecord, Trim};

pub(super) struct Sheet<'a> {
    pub(super) header: Row<'a>,
    pub(super) rows: Vec<Row<'a>>,
}

pub(super) struct Row<'a> {
    file: &'a str,
    cells: StringRecord,
}

impl<'a> Sheet<'a> {
    /// Lines that start with `#` are comments.
    pub(super) fn parse(source: &'a Source) -> Result<Self> {
        let mut reader = ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(Trim::All).comment(Some(b'#'));
        let records = reader.from_reader(source.text.as_bytes()).into_records();
        let mut rows =
            records.map(|cells| Ok(Row { file: &source.name, cells: cells.context(source.name.clone())? }));
        let header = rows.next().with_context(|| format!("{}: is empty", source.name))??;
        Ok(Self { header, rows: rows.collect::<Result<_>>()? })
    }

    pub(super) fn column(&self, name: &str) -> Result<usize> {
        let found = self.header.cells().position(|cell| cell == name);
        found.ok_or_else(|| self.header.error(format!("there is no column `{name}`")))
    }
}

impl Row<'_> {
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }

    pub(super) fn text(&self, column: usize) -> Result<&str> {
        self.cells.get(column).ok_or_else(|| self.error(format!("column {} is missing", column + 1)))
    }

    pub(super) fn value<T: FromStr<Err: Display>>(&self, column: usize) -> Result<T> {
        let text = self.text(column)?;
        text.parse().map_err(|why| self.error(format!("`{text}` in column {}: {why}", column + 1)))
    }

    pub(super) fn error(&self, cause: impl Display) -> Error {
        anyhow!("{}:{}: {cause}", self.file, self.cells.position().map_or(1, |at| at.line()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loose_rows_are_read_and_errors_name_their_line() {
        let source = Source::new("t.csv", "id, n,extra\r\na, 5,\r\nb,many\r\nc");
        let sheet = Sheet::parse(&source).unwrap();
        let column = sheet.column("n").unwrap();
        let values = sheet.rows.iter().map(|row| row.value::<u8>(column).map_err(|why| why.to_string()));
        assert_eq!(
            values.collect::<Vec<_>>(),
            [
                Ok(5),
                Err("t.csv:3: `many` in column 2: invalid digit found in string".to_owned()),
                Err("t.csv:4: column 2 is missing".to_owned()),
            ]
        );
    }
}
