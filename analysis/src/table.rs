//! A small finished table.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use crnbench_base::files;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(f64),
}

impl Value {
    pub(crate) const BLANK: Self = Self::Text(String::new());

    /// For cells that come as text: a number only if that loses nothing, so `007` stays an id.
    pub fn guess(text: &str) -> Self {
        let number =
            text.parse().ok().filter(|number: &f64| number.is_finite() && number.to_string() == text);
        number.map_or_else(|| text.into(), Self::Number)
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) if *number != 0.0 && number.abs() < 1e-6 => write!(f, "{number:e}"),
            Self::Number(number) => number.fmt(f),
        }
    }
}

macro_rules! values {
    ($($type:ty: $it:ident => $value:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        }
    )*};
}

values! {
    &str: it => Self::Text(it.to_owned()),
    &String: it => Self::Text(it.clone()),
    String: it => Self::Text(it),
    bool: it => Self::Text(it.to_string()),
    f64: it => Self::Number(it),
    u64: it => Self::Number(it as f64),
    usize: it => Self::Number(it as f64),
    Option<f64>: it => it.map_or(Self::BLANK, Self::Number),
}

/// A row of values of mixed types.
#[macro_export]
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::Value::from($value)),*] };
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { header: header.into_iter().map(Into::into).collect(), rows: Vec::new() }
    }

    pub fn with(mut self, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        self.rows.extend(rows);
        self
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::from_csv(&files::read(path)?.text).with_context(|| path.display().to_string())
    }

    pub(crate) fn from_csv(text: &str) -> Result<Self> {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let table = Self::new(reader.headers()?);
        let rows = reader.records().map(|record| Ok(record?.iter().map(Value::guess).collect()));
        Ok(table.with(rows.collect::<Result<Vec<_>>>()?))
    }

    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|own| own == name)
    }

    /// Computes a column from each row. A new column comes last.
    pub(crate) fn set(&mut self, column: &str, value: impl Fn(Record) -> Result<Value>) -> Result<()> {
        let values = self.records().map(value).collect::<Result<Vec<_>>>()?;
        let at = self.column(column).unwrap_or_else(|| {
            self.header.push(column.to_owned());
            self.rows.iter_mut().for_each(|row| row.push(Value::BLANK));
            self.header.len() - 1
        });
        self.rows.iter_mut().zip(values).for_each(|(row, value)| row[at] = value);
        Ok(())
    }

    /// Empties some columns in the rows that meet a condition.
    pub(crate) fn clear(&mut self, columns: &[&str], when: impl Fn(Record) -> Result<bool>) -> Result<()> {
        let value = |row: Record, column| if when(row)? { Ok(Value::BLANK) } else { row.value(column) };
        columns.iter().try_for_each(|column| self.set(column, |row| value(row, column)))
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        self.rows.iter().map(|values| Record { header: &self.header, values })
    }
}

/// A tidy table and the stem of its files.
pub(crate) type Named = (&'static str, Table);

pub(crate) fn find<'a>(tables: &'a [Named], name: &str) -> Option<&'a Table> {
    tables.iter().find(|(own, _)| *own == name).map(|(_, table)| table)
}

/// The rows of a table with each combination of values of some columns.
pub(crate) struct Groups<'a> {
    places: HashMap<Vec<String>, usize>,
    /// In order of first appearance.
    pub(crate) all: Vec<(Vec<String>, Vec<Record<'a>>)>,
}

impl<'a> Groups<'a> {
    pub(crate) fn new(table: &'a Table, columns: &[&str]) -> Result<Self> {
        let (mut places, mut all) = (HashMap::new(), Vec::<(_, Vec<_>)>::new());
        for record in table.records() {
            let key = columns.iter().map(|column| record.text(column)).collect::<Result<Vec<_>>>()?;
            let place = *places.entry(key).or_insert_with_key(|key| {
                all.push((key.clone(), Vec::new()));
                all.len() - 1
            });
            all[place].1.push(record);
        }
        Ok(Self { places, all })
    }

    pub(crate) fn of(&self, key: &[&str]) -> &[Record<'a>] {
        let key: Vec<_> = key.iter().map(|part| (*part).to_owned()).collect();
        self.places.get(&key).map_or(&[], |place| &self.all[*place].1)
    }
}

/// A row whose cells are found by the names of their columns.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    header: &'a [String],
    values: &'a [Value],
}

impl Record<'_> {
    /// For a column that older folders lack, or that may be blank.
    pub(crate) fn count(self, column: &str) -> f64 {
        self.number(column).unwrap_or(0.0)
    }

    pub(crate) fn texts<const N: usize>(self, columns: [&str; N]) -> Result<[String; N]> {
        let mut texts = columns.map(|_| String::new());
        for (text, column) in texts.iter_mut().zip(columns) {
            *text = self.text(column)?;
        }
        Ok(texts)
    }

    pub(crate) fn value(self, column: &str) -> Result<Value> {
        let at = self.header.iter().position(|name| name == column);
        Ok(self.values[at.with_context(|| format!("the column `{column}` is missing"))?].clone())
    }

    pub(crate) fn text(self, column: &str) -> Result<String> {
        Ok(self.value(column)?.to_string())
    }

    pub(crate) fn number(self, column: &str) -> Result<f64> {
        let value = self.value(column)?;
        value.number().with_context(|| format!("`{value}` in the column `{column}` is not a number"))
    }
}
