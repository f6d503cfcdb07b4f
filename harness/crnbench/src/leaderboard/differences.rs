//! Finds the first place in which an entry's file differs from what it should hold.

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::Source;
use itertools::{EitherOrBoth, Itertools, izip};
use serde_json::Value;

/// These columns tell a reader which row of a table is meant.
const ROW_NAMES: [&str; 2] = ["subject", "fault"];

/// Says which key differs, by its dotted path. A key that is not set counts as null.
pub(super) fn of_keys(claimed: &Value, right: &Value) -> Option<String> {
    fn within(path: &str, claimed: &Value, right: &Value) -> Option<String> {
        let inner = |key: &str, claimed, right| within(&format!("{path}.{key}"), claimed, right);
        let shown = |it: &Value| if it.is_null() { "not set".to_owned() } else { it.to_string() };
        match (claimed, right) {
            (Value::Object(a), Value::Object(b)) => {
                b.keys().chain(a.keys()).find_map(|key| inner(key, &claimed[key], &right[key]))
            }
            (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
                izip!(1.., a, b).find_map(|(number, a, b)| inner(&number.to_string(), a, b))
            }
            _ => (claimed != right).then(|| {
                format!(
                    "`{}` is {}, and should be {}",
                    path.trim_start_matches('.'),
                    shown(claimed),
                    shown(right)
                )
            }),
        }
    }
    within("", claimed, right)
}

/// Fails at the first cell of a CSV file that differs from the judge's.
pub(super) fn check_figures(claimed: &Source, judged: &Source) -> Result<()> {
    let rows = |source: &Source| -> Result<Vec<_>> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(source.text.as_bytes());
        reader.records().try_collect().context(source.name.clone())
    };
    let (file, claimed, judged) = (&claimed.name, rows(claimed)?, rows(judged)?);
    ensure!(claimed.first() == judged.first(), "{file} has other columns than this crnbench writes");
    for (line, pair) in (1..).zip(claimed.iter().zip_longest(&judged)) {
        let EitherOrBoth::Both(claim, right) = pair else {
            bail!("{file} has {} lines, but the answers give {}", claimed.len(), judged.len())
        };
        if let Some((column, claim, figure)) = izip!(&judged[0], claim, right).find(|(_, a, b)| a != b) {
            let names = izip!(&judged[0], right).filter(|(name, _)| ROW_NAMES.contains(name));
            let row = names.map(|(name, cell)| format!(", {name} {cell}")).join("");
            bail!("{file}, line {line}{row}: `{column}` is `{claim}`, but the answers give `{figure}`");
        }
    }
    Ok(())
}
