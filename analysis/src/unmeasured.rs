//! Empties the cells that stand for nothing measured. Version 0.1.0 wrote a value in each, and its folders still open.

use std::collections::HashSet;

use anyhow::Result;

use crate::debugging::{CHANCE_COLUMNS, UNTIMED};
use crate::manifest::Manifest;
use crate::present::{estimate_of, matching};
use crate::statistics::round;
use crate::table::{Named, Record, find};
use crate::{Table, Value};

pub(crate) fn clear(tables: &mut [Named], manifest: &Manifest) -> Result<()> {
    let entry = |row: Record| row.texts(["subject", "technique"]);
    let verifiers = find(tables, "detection").map(|it| matching(it, &[("observes", "network")]));
    let verifiers = verifiers.into_iter().flatten().map(entry).collect::<Result<HashSet<_>>>()?;
    let ends = find(tables, "subject-list").into_iter().flat_map(Table::records);
    let ends = ends.map(|row| row.texts(["subject", "until"])).collect::<Result<HashSet<_>>>()?;
    // Events are counted for whole runs, and not up to an earlier time.
    let is_early = |row: Record| row.texts(["subject", "time"]).is_ok_and(|it| !ends.contains(&it));
    for (name, table) in tables {
        match *name {
            "detection" | "detection-by-time" | "detection-by-runs" => {
                table.clear(&["events"], |row| Ok(is_early(row) || verifiers.contains(&entry(row)?)))?;
                table.clear(&["lower", "upper"], |row| Ok(estimate_of(&[row])?.is_none()))?;
            }
            "seeds" => table.clear(&["events"], |row| Ok(verifiers.contains(&entry(row)?)))?,
            "patches" => patches(table, manifest)?,
            "localization" if table.column(CHANCE_COLUMNS[0]).is_none() => localization(table)?,
            _ => {}
        }
    }
    Ok(())
}

fn patches(table: &mut Table, manifest: &Manifest) -> Result<()> {
    let is_outside = |row: Record| Ok(manifest.outside_version(&row.text("method")?).is_some());
    table.clear(&["evaluations", "events"], is_outside)?;
    table.clear(&["events"], |row| Ok(row.text("method")? == UNTIMED))?;
    table.clear(&["patch"], |row| Ok(row.text("outcome")? == "none"))?;
    table.set("outcome", |row| {
        let [method, outcome] = row.texts(["method", "outcome"])?;
        Ok(if method == UNTIMED && outcome == "same-speed" { "correct".into() } else { outcome.into() })
    })
}

/// A table without the baseline also left the unanswered calls out of its means.
fn localization(table: &mut Table) -> Result<()> {
    table.set("mean_normalised_rank", |row| {
        let (faults, unanswered) = (row.number("faults")?, row.count("errors") + row.count("unsupported"));
        let ranks = (faults - unanswered) * row.count("mean_normalised_rank") + unanswered;
        Ok((faults > 0.0).then(|| round(ranks / faults, 4)).into())
    })?;
    CHANCE_COLUMNS.iter().try_for_each(|column| table.set(column, |_| Ok(Value::BLANK)))
}
