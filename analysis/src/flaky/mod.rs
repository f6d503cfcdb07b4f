//! The tables and figures of the flakiness parts, of earlier times and of the advice.

mod cells;
mod curves;
mod remedies;

use std::path::Path;

use anyhow::Result;
use crnbench_base::files;

use crate::frame::Frame;
use crate::present::Exhibit;
use crate::table::{Named, find};
use crate::{Table, Value, count};

/// The tidy tables that are made here.
pub(crate) const TABLES: [&str; 10] = [
    "advice",
    "detection-by-runs",
    "flakiness-by-runs",
    "causes",
    "intervals",
    "exact",
    "exact-reach",
    "remedies",
    "stability",
    "costs",
];

/// Those that the records allow. `main` has the tables of the study itself.
pub(crate) fn tables(records: &Path, main: &[Named]) -> Result<Vec<Named>> {
    let folder = records.join("flakiness");
    let path = |name: &str| Some(folder.join(format!("{name}.csv"))).filter(|path| path.exists());
    let small = |name| path(name).map(|path| Table::from_csv(&files::read(&path)?.text)).transpose();
    let large = |name| path(name).map(|path| Frame::read(&path)).transpose();
    let mut tables = Vec::from_iter(small("advice")?.map(|table| ("advice", table)));
    if let Some(counts) = small("runs")? {
        let mut studies = Vec::new();
        for record in counts.records() {
            let runs = record.number("runs")?;
            let folder = folder.join(format!("runs-{runs}"));
            let other = || count::tables(&count::Records::read(&folder)?, &folder);
            studies.push((runs, if record.text("main")? == "true" { main.to_vec() } else { other()? }));
        }
        studies.sort_by(|a, b| a.0.total_cmp(&b.0));
        tables.extend([
            ("detection-by-runs", by_runs(&studies, "detection")),
            ("flakiness-by-runs", by_runs(&studies, "flakiness")),
        ]);
    }
    let ends = || {
        Frame::read(&records.join("subjects.csv"))?.select(&["subject", "until"])?.renamed("until", "time")
    };
    if let Some(causes) = large("causes")? {
        tables.push(("causes", cells::causes(&causes, &ends()?)?));
    }
    if let Some(exact) = large("exact")? {
        tables.extend(cells::exact(&exact, &ends()?)?);
    }
    if let (Some(repeats), Some(costs)) = (large("repeats")?, small("costs")?) {
        tables.extend(remedies::tables(&repeats)?);
        tables.push(("costs", costs));
    }
    Ok(tables)
}

fn by_runs(studies: &[(f64, Vec<Named>)], name: &str) -> Table {
    let mut all = Table::default();
    for (runs, table) in studies.iter().filter_map(|(runs, tables)| Some((runs, find(tables, name)?))) {
        all.header = [&["runs".to_owned()], &table.header[..]].concat();
        all.rows.extend(table.rows.iter().map(|row| [&[Value::from(*runs)], &row[..]].concat()));
    }
    all
}

fn curves(tables: &[Named]) -> impl Iterator<Item = curves::Curves<'_>> {
    [curves::TIME, curves::RUNS].into_iter().filter_map(|axis| {
        let (detection, flakiness) = (find(tables, axis.detection)?, find(tables, axis.flakiness)?);
        Some(curves::Curves { axis, detection, flakiness })
    })
}

pub(crate) fn exhibits(tables: &[Named]) -> Result<Vec<Exhibit>> {
    let table = |name| find(tables, name);
    let advice = |table: &Table| {
        let caption = "Advice from each reference: the evaluation time and the number of runs".to_owned();
        Ok(Exhibit { name: "advice", caption, parts: vec![table.clone()] })
    };
    let others = [
        table("advice").map(advice),
        table("causes").map(cells::show_causes),
        table("intervals")
            .zip(table("exact-reach"))
            .map(|(coverage, reach)| cells::show_coverage(coverage, reach)),
        table("remedies").map(remedies::show_remedies),
        table("stability").map(remedies::show_stability),
        table("costs").map(remedies::show_costs),
    ];
    curves(tables).map(|curves| curves.exhibit()).chain(others.into_iter().flatten()).collect()
}

/// The name and SVG of each.
pub(crate) fn figures(tables: &[Named]) -> Result<Vec<(String, String)>> {
    curves(tables).flat_map(|curves| [curves.detection_figure(), curves.flakiness_figure()]).collect()
}

/// Such as `41/45 (91.1%)`.
fn percentage(part: f64, whole: f64) -> Value {
    if whole == 0.0 { "0/0".into() } else { format!("{part}/{whole} ({:.1}%)", 100.0 * part / whole).into() }
}
