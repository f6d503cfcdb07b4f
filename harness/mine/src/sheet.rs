//! A trace from CSV, as spreadsheets and scripts save it.

use crnbench_base::{Diagnostic, Source, Unknown, unknown};
use csv::{ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

use crate::normal::LARGEST;
use crate::trace::Column;
use crate::{SampleTable, Value};

const MAX_ELEMENTS: usize = 1_000;

/// What is wrong with a row of the file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum RowError {
    #[error("row {row} has {cells} cells, and the header {names}; a cell with commas needs quotes")]
    TooManyCells { row: usize, cells: usize, names: usize },
    #[error("row {row} has {names} names, and the limit is {}", SampleTable::MAX_VARIABLES)]
    TooManyNames { row: usize, names: usize },
    #[error("row {row} has no column `{name}`, which the trace has")]
    MissingColumn { row: usize, name: String },
    #[error("row {row}, column {column}: {cause}")]
    Name { row: usize, column: usize, cause: CellError },
    #[error("row {row}, column {column} ({name}): {cause}")]
    Value { row: usize, column: usize, name: String, cause: CellError },
}

/// What is wrong with a cell. The texts are the cell's, cut short.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum CellError {
    #[error("expected the name of a variable in the header, and found `{0}`")]
    NotAName(String),
    #[error("the name `{0}` is there twice")]
    RepeatedName(String),
    #[error(transparent)]
    UnknownName(Unknown),
    #[error("the cell is empty")]
    Empty,
    #[error("`{0}` is not a whole number in plain digits")]
    NotDigits(String),
    #[error("`{0}` is not within 2^53 of 0")]
    TooLarge(String),
    #[error("`{0}` has no closing bracket")]
    UnclosedArray(String),
    #[error("an array may have at most {MAX_ELEMENTS} elements")]
    LongArray,
    #[error("`{0}` is not a whole number")]
    ArrayForNumber(String),
    #[error("`{0}` is a number, and the first sample has an array or `null` here")]
    NumberForArray(String),
}

impl SampleTable {
    /// A header of names, then a row for each sample. With `like`, the variables must be that trace's, in any order.
    pub fn parse(source: &Source, like: Option<&Self>) -> Result<Self, Diagnostic> {
        let at = |line, cause: RowError| Diagnostic::in_line(&source.name, line, cause);
        let mut reader = ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(Trim::All).delimiter(separator(&source.text));
        // The text is UTF-8 and rows may differ in length, so no row is an error.
        let rows = || {
            let rows = reader.from_reader(source.text.as_bytes()).into_records().flatten();
            rows.filter(|row| width(row) > 0)
        };
        let Some(usual) = rows()
            .take(100)
            .map(|row| width(&row))
            .counts()
            .into_iter()
            .max_by_key(|(width, count)| (*count, *width))
        else {
            return Err(Diagnostic::in_file(
                &source.name,
                "is empty; it needs a header of names and a row for each sample",
            ));
        };
        // A title is narrower than the table, and is no row of values.
        let is_title = |row: &StringRecord| {
            width(row) < usual.0 && !row.iter().any(|cell| value(cell).is_ok()) && !is_header(row, usual.0)
        };
        // A spreadsheet's `#N/A` is a bad cell, and NumPy's `# x,y` a header.
        let is_comment =
            |row: &StringRecord| row[0].starts_with("# ") && (width(row) < usual.0 || usual.0 == 1);
        let mut rows = rows().filter(|row| !is_comment(row)).skip_while(is_title);
        let first = rows.next().unwrap_or_default();
        let header: StringRecord = first.iter().map(|name| name.strip_prefix("# ").unwrap_or(name)).collect();
        let header_line = line(source, &first);
        let columns = columns(&header, header_line, like).map_err(|cause| at(header_line, cause))?;

        let mut trace =
            like.map_or_else(|| Self::new(columns.iter().map(|it| &header[*it])), |it| it.of_rows([]));
        for row in rows {
            let (cells, names) = (width(&row), width(&header));
            if cells > names {
                let row = line(source, &row);
                return Err(at(row, RowError::TooManyCells { row, cells, names }));
            }
            let cell = |(variable, column): (usize, &usize)| {
                let text = row.get(*column).unwrap_or("");
                let checked = value(text).and_then(|value| {
                    match (like.unwrap_or(&trace).columns.get(variable), value) {
                        (Some(Column::Integers(_)), Value::Array(_)) => {
                            Err(CellError::ArrayForNumber(short(text)))
                        }
                        (Some(Column::Arrays(_)), Value::Integer(_)) => {
                            Err(CellError::NumberForArray(text.to_owned()))
                        }
                        (_, value) => Ok(value),
                    }
                });
                checked.map_err(|cause| {
                    let (row, name) = (line(source, &row), short(&header[*column]));
                    at(row, RowError::Value { row, column: column + 1, name, cause })
                })
            };
            let values: Vec<_> = columns.iter().enumerate().map(cell).try_collect()?;
            trace.push(values);
        }
        if trace.is_empty() && like.is_none() {
            return Err(Diagnostic::in_file(&source.name, "has a header and no samples"));
        }
        Ok(trace)
    }
}

/// The reader places a row at the first of the blank lines before it.
fn line(source: &Source, row: &StringRecord) -> usize {
    let blank = |from: u64| source.text.bytes().skip(from as usize).take_while(|byte| *byte == b'\n').count();
    row.position().map_or(1, |at| at.line() as usize + blank(at.byte()))
}

/// The number of cells up to the last one that is not empty.
fn width(row: &StringRecord) -> usize {
    row.len() - row.iter().rev().take_while(|cell| cell.is_empty()).count()
}

/// R writes no name above its row names, so a header can be one short. That is then reported, and not skipped.
fn is_header(row: &StringRecord, usual: usize) -> bool {
    width(row) > 1 && width(row) + 1 == usual && row.iter().all(|cell| !cell.contains(' '))
}

/// The separator that most of the first lines have outside brackets and quotes. A comma may be a decimal mark,
/// so it is the last choice.
fn separator(text: &str) -> u8 {
    let has = |line: &str, separator: u8| {
        line.split(['[', ']', '"']).step_by(2).any(|part| part.contains(separator as char))
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(100).collect_vec();
    let is_usual =
        |separator: &u8| 2 * lines.iter().filter(|line| has(line, *separator)).count() > lines.len();
    [b'\t', b';', b'|'].into_iter().find(is_usual).unwrap_or(b',')
}

/// The column of each variable. A first column without a name holds row numbers, as pandas and R write them.
fn columns(header: &StringRecord, row: usize, like: Option<&SampleTable>) -> Result<Vec<usize>, RowError> {
    let columns = (0..width(header)).skip_while(|at| header[*at].is_empty()).collect_vec();
    if columns.len() > SampleTable::MAX_VARIABLES {
        return Err(RowError::TooManyNames { row, names: columns.len() });
    }
    let mut variables = Vec::new();
    for at in &columns {
        let (name, wrong) = (&header[*at], |cause| RowError::Name { row, column: at + 1, cause });
        if name.is_empty() || value(name).is_ok() {
            return Err(wrong(CellError::NotAName(short(name))));
        }
        let names = like.map(SampleTable::names).unwrap_or_default();
        let variable = match like {
            None => columns.iter().position(|other| header[*other] == *name),
            Some(_) => names.iter().position(|own| own == name),
        };
        let variable = variable.ok_or_else(|| {
            wrong(CellError::UnknownName(unknown("variable", name, names.iter().map(String::as_str))))
        })?;
        if variables.contains(&variable) {
            return Err(wrong(CellError::RepeatedName(short(name))));
        }
        variables.push(variable);
    }
    let find = |(variable, name): (usize, &String)| {
        let found = variables.iter().position(|own| *own == variable);
        found.map(|at| columns[at]).ok_or_else(|| RowError::MissingColumn { row, name: short(name) })
    };
    like.map_or(Ok(columns.clone()), |like| like.names().iter().enumerate().map(find).collect())
}

fn value(text: &str) -> Result<Value, CellError> {
    if text.eq_ignore_ascii_case("null") {
        return Ok(Value::Array(None));
    } else if let Some(truth) = ["false", "true"].iter().position(|it| text.eq_ignore_ascii_case(it)) {
        return Ok(Value::Integer(truth as i64));
    }
    let Some(inner) = text.strip_prefix('[') else { return integer(text).map(Value::Integer) };
    let inner = inner.strip_suffix(']').ok_or_else(|| CellError::UnclosedArray(short(text)))?;
    let elements = inner.split([',', ';', ' ']).filter(|it| !it.is_empty());
    if elements.clone().nth(MAX_ELEMENTS).is_some() {
        return Err(CellError::LongArray);
    }
    Ok(Value::Array(Some(elements.map(integer).try_collect()?)))
}

/// `7.0` is 7, but `7.000` and `7,000` may each be seven or seven thousand.
fn integer(text: &str) -> Result<i64, CellError> {
    if let Some((digits, _)) = text.split_once(['e', 'E'])
        && let Ok(value) = text.parse::<f64>()
        && value.fract() == 0.0
        && value.abs() <= LARGEST as f64
    {
        // A spreadsheet's `1.23457E+11` has lost digits. R's `1e+05` has not.
        let (shown, all) = (digits.bytes().filter(u8::is_ascii_digit).count(), value.abs().to_string().len());
        if shown >= all || shown == 1 && all < 12 {
            return Ok(value as i64);
        }
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    match whole.replace('−', "-").parse::<i128>() {
        _ if text.is_empty() => Err(CellError::Empty),
        Ok(value) if value.unsigned_abs() > LARGEST as u128 => Err(CellError::TooLarge(short(text))),
        Ok(value)
            if fraction.bytes().all(|digit| digit == b'0')
                && (fraction.len() != 3 || !(1..1000).contains(&value.abs())) =>
        {
            Ok(value as i64)
        }
        _ => Err(CellError::NotDigits(short(text))),
    }
}

fn short(text: &str) -> String {
    text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
