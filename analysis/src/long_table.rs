//! A table that is too long to hold as text. Its rows are made and written one at a time.

use itertools::{Itertools, chain};

use crate::table::{Table, Value};

/// Each form of the table is given in pieces, which are to be written one after another.
pub struct LongTable {
    empty: Table,
    len: usize,
    row: Box<dyn Fn(usize) -> Vec<Value> + Send + Sync>,
}

impl LongTable {
    /// `row` makes each of the `len` rows from its number. No cell has a line break or a code for terminals.
    pub fn new(
        header: impl IntoIterator<Item: Into<String>>,
        len: usize,
        row: impl Fn(usize) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self { empty: Table::new(header), len, row: Box::new(row) }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<Value>> {
        (0..self.len).map(&self.row)
    }

    pub fn to_table(&self) -> Table {
        self.empty.clone().with(self.rows())
    }

    /// The columns are not aligned, since that would make every line as long as the longest.
    pub fn to_terminal(&self) -> impl Iterator<Item = String> {
        let line = |row: Vec<Value>| format!("{}\n", row.iter().join(" | ").trim_end());
        chain([self.empty.header.iter().map(Value::from).collect()], self.rows()).map(line)
    }

    pub fn to_csv(&self) -> impl Iterator<Item = String> {
        let header = self.empty.to_csv();
        let body = header.len();
        chain([header], self.rows().map(move |row| self.empty.clone().with([row]).to_csv().split_off(body)))
    }

    pub fn to_json(&self) -> impl Iterator<Item = String> {
        let item = |(number, row): (usize, _)| {
            let list = format!("{:#}", self.empty.clone().with([row]).to_json());
            let comma = if number == 0 { "" } else { "," };
            format!("{comma}{}", &list["[".len()..list.len() - "\n]".len()])
        };
        chain!(["[".to_owned()], self.rows().enumerate().map(item), ["\n]\n".to_owned()])
    }
}
