//! Reading, grouping and adding up typed rows.

use std::hash::Hash;
use std::io::Read;
use std::iter::Sum;

use anyhow::{Result, anyhow, ensure};
use crnbench_base::interrupt;
use indexmap::IndexMap;
use serde::de::DeserializeOwned;

pub(crate) const DAMAGED: &str = "this is not as crnbench wrote it; restore the file, or run the study again";

/// Reads one row at a time, so that a caller can keep only some rows of a large file.
pub(crate) fn from_csv<T: DeserializeOwned>(text: impl Read) -> Result<impl Iterator<Item = Result<T>>> {
    let mut reader = csv::Reader::from_reader(text);
    let header = reader.headers()?.clone();
    ensure!(!header.is_empty(), "the file has no header");
    let explain = move |error: csv::Error| {
        let Some(line) = error.position().map(csv::Position::line) else { return error.into() };
        let column = match error.kind() {
            csv::ErrorKind::Deserialize { err, .. } => err.field().and_then(|at| header.get(at as usize)),
            _ => None,
        };
        anyhow!("line {line}{}: {DAMAGED}", column.map(|it| format!(", column `{it}`")).unwrap_or_default())
    };
    Ok(reader.into_deserialize().inspect(|_| interrupt::check()).map(move |row| row.map_err(&explain)))
}

/// The rows with each key. The keys are in order of first appearance.
pub(crate) fn group<'a, T, K: Eq + Hash>(
    rows: impl IntoIterator<Item = &'a T>,
    key: impl Fn(&'a T) -> K,
) -> IndexMap<K, Vec<&'a T>> {
    interrupt::check();
    let mut groups = IndexMap::<K, Vec<_>>::new();
    rows.into_iter().for_each(|row| groups.entry(key(row)).or_default().push(row));
    groups
}

/// The rows with one key, which may be none.
pub(crate) fn members<K: Eq + Hash, T>(groups: &IndexMap<K, Vec<T>>, key: K) -> &[T] {
    groups.get(&key).map_or(&[], Vec::as_slice)
}

pub(crate) fn sum<T, N: Sum>(rows: &[&T], value: impl Fn(&T) -> N) -> N {
    rows.iter().map(|row| value(row)).sum()
}

/// Adds up each of the named fields, and gives an array of the sums.
macro_rules! sums {
    ($rows:expr; $($field:ident),+) => { [$($crate::rows::sum($rows, |row| row.$field)),+] };
}

/// The sum of the values that were measured, if any was.
pub(crate) fn sum_measured<T>(rows: &[&T], value: impl Fn(&T) -> Option<u64>) -> Option<u64> {
    rows.iter().filter_map(|row| value(row)).reduce(u64::saturating_add)
}

pub(crate) fn count<T>(rows: &[&T], is_counted: impl Fn(&T) -> bool) -> usize {
    rows.iter().filter(|row| is_counted(row)).count()
}
