//! The samples of one program point, by columns.

use std::sync::Arc;

use itertools::{Itertools, izip};

use crate::fingerprint::{Fingerprints, fingerprint};
use crate::{Expr, Random};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Integer(i64),
    /// An array, where `None` is null.
    Array(Option<Arc<[i64]>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Column {
    Integers(Vec<i64>),
    Arrays(Vec<Option<Arc<[i64]>>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SampleTable {
    pub(crate) names: Arc<[String]>,
    /// There are no columns before the first sample, which decides their types.
    pub(crate) columns: Vec<Column>,
    len: usize,
}

/// What invariants are mined from. All the tables have the same variables.
pub struct MiningData<'a> {
    pub samples: &'a SampleTable,
    /// Further samples, which the search does not see.
    pub fresh: Option<&'a SampleTable>,
    pub mutants: &'a [SampleTable],
    /// Invariants that are listed elsewhere. What they imply is dropped.
    pub known: &'a [Expr],
}

/// One row of a trace.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    trace: &'a SampleTable,
    row: usize,
}

impl SampleTable {
    pub const MAX_VARIABLES: usize = 200;

    /// A name such as `orig(x)` or `x[0]` stands for an initial value.
    pub fn new(names: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), columns: Vec::new(), len: 0 }
    }

    /// The values come in the order of the names, each of the type that it has in the first sample.
    pub fn push(&mut self, values: impl IntoIterator<Item = Value>) {
        for (at, value) in (0..self.names.len()).zip_eq(values) {
            match (self.columns.get_mut(at), value) {
                (Some(Column::Integers(column)), Value::Integer(value)) => column.push(value),
                (Some(Column::Arrays(column)), Value::Array(value)) => column.push(value),
                (None, Value::Integer(value)) => self.columns.push(Column::Integers(vec![value])),
                (None, Value::Array(value)) => self.columns.push(Column::Arrays(vec![value])),
                _ => panic!("{} changes its type", self.names[at]),
            }
        }
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn samples(&self) -> impl Iterator<Item = Sample<'_>> {
        (0..self.len).map(|row| Sample { trace: self, row })
    }

    /// The same samples, with only these variables.
    pub fn project(&self, variables: &[usize]) -> Self {
        let columns = variables.iter().filter_map(|at| self.columns.get(*at).cloned()).collect();
        Self { names: variables.iter().map(|at| self.names[*at].clone()).collect(), columns, len: self.len }
    }

    /// Each sample once, in order of first appearance.
    pub fn distinct(&self) -> Self {
        let (mut rows, mut seen) = (vec![0; self.len], Fingerprints::default());
        for column in &self.columns {
            match column {
                Column::Integers(values) => izip!(&mut rows, values).for_each(|it| *it.0 = fingerprint(&it)),
                Column::Arrays(values) => izip!(&mut rows, values).for_each(|it| *it.0 = fingerprint(&it)),
            }
        }
        self.select(&rows.into_iter().positions(|row| seen.insert(row)).collect_vec())
    }

    fn select(&self, rows: &[usize]) -> Self {
        let select = |column: &Column| match column {
            Column::Integers(values) => Column::Integers(rows.iter().map(|row| values[*row]).collect()),
            Column::Arrays(values) => Column::Arrays(rows.iter().map(|row| values[*row].clone()).collect()),
        };
        Self {
            names: self.names.clone(),
            columns: self.columns.iter().map(select).collect(),
            len: rows.len(),
        }
    }

    pub(crate) fn is_initial(&self, variable: usize) -> bool {
        self.names[variable].starts_with("orig(") || self.names[variable].ends_with("[0]")
    }

    pub(crate) fn value(&self, variable: usize, row: usize) -> Value {
        match &self.columns[variable] {
            Column::Integers(column) => Value::Integer(column[row]),
            Column::Arrays(column) => Value::Array(column[row].clone()),
        }
    }

    pub(crate) fn row(&self, row: usize) -> Vec<Value> {
        (0..self.names.len()).map(|variable| self.value(variable, row)).collect()
    }

    /// A table of the same variables with other samples.
    pub(crate) fn of_rows(&self, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let mut trace = Self { names: self.names.clone(), columns: Vec::new(), len: 0 };
        rows.into_iter().for_each(|row| trace.push(row));
        trace
    }

    /// At most `most` of the samples, in random order.
    pub(crate) fn draw(&self, most: usize, random: &mut Random) -> Self {
        let rows = rand::seq::index::sample(random, self.len, most.min(self.len));
        self.select(&rows.into_vec())
    }
}

impl Sample<'_> {
    pub fn get(self, name: &str) -> Option<Value> {
        Some(self.trace.value(self.trace.names.iter().position(|own| own == name)?, self.row))
    }
}
