//! Detection with each of a study's seeds.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::count::{FAULT, Records};
use crate::frame::Frame;
use crate::inference::spread;
use crate::present::{Exhibit, sum};
use crate::table::{Groups, Named};
use crate::{Table, Value, row};

const KEY: [&str; 3] = ["subject", "technique", "seed"];
const COUNTS: [&str; 8] =
    ["faults", "detected", "flaky_only", "diverged", "errors", "unsupported", "events", "false_alarms"];

/// The verdicts of all seeds. None unless the study has several.
pub(crate) fn read(records: &Path) -> Result<Option<Frame>> {
    Frame::read_if_there(&records.join("seeds.csv"))
}

pub(crate) fn table(verdicts: &Frame, records: &Records, folder: &Path) -> Result<Option<Named>> {
    let costs = Frame::read_if_there(&folder.join("seed-costs.csv"))?;
    let costs =
        costs.map(|it| it.rows(["subject", "technique", "seed", "events", "false_alarms"])).transpose()?;
    let costs: HashMap<_, _> = costs.iter().flatten().map(|row| row.split_at(KEY.len())).collect();
    let counted = verdicts.join(&records.faults.select(&FAULT)?, &FAULT)?;
    let (faults, counts) =
        (counted.count(&KEY)?, counted.count(&["subject", "technique", "seed", "verdict"])?);
    let mut table = Table::new(KEY.into_iter().chain(COUNTS));
    for key in verdicts.distinct(&KEY)?.rows(KEY)? {
        let [subject, technique, seed] = &key;
        let with = |verdict| counts.of(&[subject, technique, seed, verdict]);
        let cost = |at: usize| costs.get(&key[..]).map_or("".into(), |cells| Value::guess(&cells[at]));
        table.rows.push(row![
            subject,
            technique,
            Value::guess(seed),
            faults.of(&[subject, technique, seed]),
            with("deterministic") + with("flaky"),
            with("flaky"),
            with("diverged"),
            with("error"),
            with("unsupported"),
            cost(0),
            cost(1),
        ]);
    }
    Ok((!table.rows.is_empty()).then_some(("seeds", table)))
}

/// Counts of seeds, as (detected, all), by subject, technique and fault.
pub(crate) fn by_fault(verdicts: &Frame) -> Result<impl Fn(&[&str]) -> (usize, usize) + use<>> {
    let key = ["subject", "technique", "fault"];
    let detected = verdicts.having("verdict", &["deterministic", "flaky"])?.count(&key)?;
    let all = verdicts.count(&key)?;
    Ok(move |key: &[&str]| (detected.of(key), all.of(key)))
}

/// The lowest and highest of some counts.
pub(crate) fn range(counts: &[f64]) -> Option<(f64, f64)> {
    counts.iter().copied().minmax().into_option()
}

pub(crate) fn show(tidy: &Table) -> Result<Exhibit> {
    let header = "Technique,Seeds,Faults,Detected,Range,Errors,Unsupported,False alarms,Events (M)";
    let mut table = Table::new(header.split(','));
    let groups = Groups::new(tidy, &KEY[1..])?.all;
    for technique in groups.iter().map(|(key, _)| &key[0]).unique() {
        let seeds = groups.iter().filter(|(key, _)| key[0] == *technique).map(|(_, own)| own).collect_vec();
        let each = |column| seeds.iter().map(|own| sum(own, column)).collect::<Result<Vec<_>>>();
        // Costs are blank for a verifier, or if the folder has no record of them.
        let shown = |column, unit: f64| {
            let (mean, deviation) = spread(&each(column).ok()?);
            Some(format!("{:.1} ± {:.1}", mean / unit, deviation / unit))
        };
        let (low, high) = range(&each("detected")?).context("no seeds")?;
        let [detected, errors, unsupported, alarms, events] = [
            ("detected", 1.0),
            ("errors", 1.0),
            ("unsupported", 1.0),
            ("false_alarms", 1.0),
            ("events", 1e6),
        ]
        .map(|(column, unit)| shown(column, unit).unwrap_or_default());
        let faults = sum(seeds[0], "faults")?;
        table.rows.push(row![
            technique,
            seeds.len(),
            faults,
            detected,
            format!("{low}–{high}"),
            errors,
            unsupported,
            alarms,
            events
        ]);
    }
    let caption =
        "Over the seeds, as mean ± standard deviation; all other tables are of the first seed".to_owned();
    Ok(Exhibit { name: "seeds", caption, parts: vec![table] })
}
