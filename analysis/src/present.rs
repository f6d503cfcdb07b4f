//! From tidy tables to the ones that people read.

use anyhow::Result;
use itertools::Itertools;

use crate::compare::show::millions;
use crate::plot::{self, Bar};
use crate::statistics::estimate;
use crate::table::{Groups, Record};
use crate::{Table, Value, row};

/// More than this many techniques side by side would not fit a terminal or a page.
const TECHNIQUES_ACROSS: usize = 5;

pub(crate) const DASH: &str = "–";

/// A titled table, which may come in several parts.
pub(crate) struct Exhibit {
    pub(crate) name: &'static str,
    pub(crate) caption: String,
    pub(crate) parts: Vec<Table>,
}

impl Exhibit {
    /// A dash stands where there is no number. A row that continues the one above keeps its blanks.
    pub(crate) fn with_dashes(mut self) -> Self {
        for table in &mut self.parts {
            for at in (0..table.header.len()).filter(|at| table.holds_figures(*at)).collect_vec() {
                let gaps =
                    table.rows.iter_mut().filter(|row| row[at] == Value::BLANK && row[0] != Value::BLANK);
                gaps.for_each(|row| row[at] = DASH.into());
            }
        }
        self
    }
}

pub(crate) fn values(table: &Table, column: &str) -> Result<Vec<String>> {
    table.records().map(|record| record.text(column)).process_results(|values| values.unique().collect())
}

/// Reads the whole table: to look up every subject, use `Groups`.
pub(crate) fn matching<'a>(table: &'a Table, wanted: &[(&str, &str)]) -> Vec<Record<'a>> {
    let wanted = wanted.iter().map(|(column, value)| (table.column(column), *value)).collect_vec();
    let has = |row: &[Value]| {
        wanted.iter().all(|(at, value)| match at.map(|at| &row[at]) {
            Some(Value::Text(text)) => text == value,
            other => other.is_some_and(|it| it.to_string() == *value),
        })
    };
    table.records().zip(&table.rows).filter(|(_, row)| has(row)).map(|(record, _)| record).collect()
}

pub(crate) fn sum(records: &[Record], column: &str) -> Result<f64> {
    records.iter().try_fold(0.0, |sum, record| Ok(sum + record.number(column)?))
}

/// The sum of the cells that are not blank, if there are any.
pub(crate) fn measured(records: &[Record], column: &str) -> Result<Option<f64>> {
    let filled = records.iter().filter(|it| it.value(column).is_ok_and(|it| it != Value::BLANK));
    let filled = filled.copied().collect_vec();
    (!filled.is_empty()).then(|| sum(&filled, column)).transpose()
}

/// The faults with the verdict error or unsupported.
pub(crate) fn undecided(records: &[Record]) -> Result<f64> {
    Ok(sum(records, "errors")? + sum(records, "unsupported")?)
}

pub(crate) fn estimate_of(records: &[Record]) -> Result<Option<[f64; 3]>> {
    Ok(estimate(sum(records, "detected")?, undecided(records)?, sum(records, "faults")?))
}

/// Such as `41/45 (79–96)`, `21/46 (32–60) [25]` or `– [45]`.
fn share(records: &[Record]) -> Result<Value> {
    let (detected, faults, open) = (sum(records, "detected")?, sum(records, "faults")?, undecided(records)?);
    let share = estimate(detected, open, faults).map_or(DASH.to_owned(), |[_, low, high]| {
        format!("{detected}/{faults} ({:.0}–{:.0})", 100.0 * low, 100.0 * high)
    });
    Ok(if open > 0.0 { format!("{share} [{open}]") } else { share }.into())
}

pub(crate) fn detection(tidy: &Table) -> Result<Exhibit> {
    let (cells, totals) = (Groups::new(tidy, &["subject", "technique"])?, Groups::new(tidy, &["technique"])?);
    let part = |techniques: &[String]| {
        let mut table = Table::new(["Subject"].into_iter().chain(techniques.iter().map(String::as_str)));
        for subject in values(tidy, "subject")?.iter().map(Some).chain([None]) {
            let cell = |technique: &String| {
                share(subject.map_or(totals.of(&[technique]), |id| cells.of(&[id, technique])))
            };
            let name = Value::from(subject.map_or("All", String::as_str));
            table.rows.push([Ok(name)].into_iter().chain(techniques.iter().map(cell)).try_collect()?);
        }
        anyhow::Ok(table)
    };
    Ok(Exhibit {
        name: "detection",
        caption:
            "Faults detected, with 95% Wilson intervals in percent, and any undecided in square brackets"
                .to_owned(),
        parts: values(tidy, "technique")?.chunks(TECHNIQUES_ACROSS).map(part).try_collect()?,
    })
}

/// The most that a technique observes on any subject, and the inputs that it takes.
pub(crate) fn access(own: &[Record]) -> (&'static str, &'static str) {
    let any = |column, value: &str| own.iter().any(|record| record.text(column).is_ok_and(|it| it == value));
    let observes =
        ["network", "firings", "species", "outputs"].into_iter().find(|level| any("observes", level));
    (observes.unwrap_or("nothing"), if any("intended_inputs", "false") { "any" } else { "intended" })
}

pub(crate) fn summary(detection: &Table) -> Result<Exhibit> {
    let counts = ["flaky_only", "unconfirmed", "diverged", "errors", "unsupported", "false_alarms"];
    let mut table = Table::new([
        "Technique",
        "Observes",
        "Inputs",
        "Tests",
        "Detected",
        "Flaky only",
        "Unconfirmed",
        "Diverged",
        "Errors",
        "Unsupported",
        "False alarms",
        "Events (M)",
    ]);
    for technique in values(detection, "technique")? {
        let own = matching(detection, &[("technique", &technique)]);
        let (observes, inputs) = access(&own);
        let detected = format!("{}/{}", sum(&own, "detected")?, sum(&own, "faults")?);
        let mut row = row![technique, observes, inputs, sum(&own, "tests")?, detected];
        for column in counts {
            row.push(sum(&own, column)?.into());
        }
        row.push(millions(measured(&own, "events")?).into());
        table.rows.push(row);
    }
    Ok(Exhibit { name: "summary", caption: "Techniques, over all subjects".to_owned(), parts: vec![table] })
}

/// In the shape of ChemTest's Table 1.
pub(crate) fn flakiness(tidy: &Table, techniques: &[String]) -> Result<Exhibit> {
    let kinds = ["deterministic", "flaky", "mixed"];
    let mut table = Table::new(["Technique", "Subject", "Unit", "Deterministic", "Flaky", "Mixed"]);
    let groups = Groups::new(tidy, &["subject", "technique", "unit"])?;
    for (technique, subject) in techniques.iter().cartesian_product(&values(tidy, "subject")?) {
        let count = |unit, kind| sum(groups.of(&[subject, technique, unit]), kind);
        let (mut tests, mut faults) = (row![technique, subject, "tests"], row!["", "", "faults"]);
        for kind in kinds {
            tests.push(format!("{} ({})", count("abstract", kind)?, count("concrete", kind)?).into());
            faults.push(count("fault", kind)?.into());
        }
        table.rows.extend([tests, faults]);
    }
    let caption = "Flakiness: tests, as abstract (concrete), and faults whose failures come every time, sometimes or both";
    Ok(Exhibit { name: "flakiness", caption: caption.to_owned(), parts: vec![table] })
}

pub(crate) fn detection_figure(summary: &Table) -> Result<String> {
    let mut panels = Vec::new();
    for group in values(summary, "subjects")? {
        let bar = |record: &Record| {
            let (detected, faults) = (record.number("detected")?, record.number("faults")?);
            let (solid, light) = ((detected - record.number("flaky_only")?) / faults, detected / faults);
            let note = match estimate(detected, record.count("undecided"), faults) {
                Some(_) => format!("{detected}/{faults}"),
                None if faults > 0.0 => "undecided".to_owned(),
                None => DASH.to_owned(),
            };
            anyhow::Ok(Bar { label: record.text("technique")?, solid, light, note })
        };
        let records = matching(summary, &[("subjects", &group)]);
        if sum(&records, "faults")? > 0.0 {
            panels.push((format!("{group} subjects"), records.iter().map(bar).try_collect()?));
        }
    }
    plot::bars("Faults detected (dark: deterministically; light: only by flaky tests)", &panels)
}
