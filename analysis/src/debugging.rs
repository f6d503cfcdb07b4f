//! Localization and repair. The tables for people, the figures and the macros all read the pooled tables.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use crate::compare::show::{fixed, millions};
use crate::outside::FAILURES;
use crate::plot::{self, Bar};
use crate::present::{Exhibit, measured, sum};
use crate::statistics::{random_ranks, round};
use crate::table::{Groups, Named, Record};
use crate::{Table, Value, row};

/// The row of the baseline. No method's id has brackets.
pub(crate) const CHANCE: &str = "(chance)";
pub(crate) const CHANCE_COLUMNS: [&str; 3] = ["chance_first", "chance_top_3", "chance_mean_normalised_rank"];
/// The repairer of reaction systems, which have neither speeds nor events.
pub(crate) const UNTIMED: &str = "synthesis";
const SPEEDS: [&str; 3] = ["same-speed", "faster", "slower"];
const RANKS: [&str; 7] =
    ["faults", "first", "top_3", "mean_normalised_rank", "unnoticed", "errors", "unsupported"];
const REPAIRS: &str = "faults,unnoticed,plausible,correct,identical,same_speed,faster,slower,\
                       evaluations,events,errors,unsupported,undecided";

/// None unless the study localized or repaired.
pub(crate) fn tables(records: &Path) -> Result<Vec<Named>> {
    let (rankings, diffs) = (Table::read(&records.join("rankings.csv"))?, records.join("diffs.csv"));
    let diffs = if rankings.rows.is_empty() { Table::default() } else { Table::read(&diffs)? };
    let tables = [
        ("localization", localization(&rankings, &diffs)?),
        ("patches", Table::read(&records.join("repairs.csv"))?),
    ];
    Ok(tables.into_iter().filter(|(_, table)| !table.rows.is_empty()).collect())
}

/// The rows with each combination of values of some columns, in order of first appearance.
fn groups<'a>(table: &'a Table, columns: &[&str]) -> Result<Vec<(Vec<Value>, Vec<Record<'a>>)>> {
    let groups = Groups::new(table, columns)?.all.into_iter();
    Ok(groups.map(|(key, records)| (key.iter().map(Value::from).collect(), records)).collect())
}

fn with_outcome(records: &[Record], outcomes: &[&str]) -> usize {
    records.iter().filter(|it| it.text("outcome").is_ok_and(|it| outcomes.contains(&it.as_str()))).count()
}

/// What a rank adds to first, to top 3 and to the sum of normalised ranks.
fn worth(rank: f64, reactions: f64) -> [f64; 3] {
    [f64::from(rank <= 1.0), f64::from(rank <= 3.0), ((rank - 1.0) / (reactions - 1.0).max(1.0)).min(1.0)]
}

fn localization(rankings: &Table, diffs: &Table) -> Result<Table> {
    let key = ["subject", "tests", "method", "kind"];
    let mut table = Table::new(key.into_iter().chain(RANKS).chain(CHANCE_COLUMNS));
    let changes = Groups::new(diffs, &["subject", "fault", "change"])?;
    for (key, records) in groups(rankings, &key)? {
        let (mut faults, mut own, mut chance) = (0.0, [0.0; 3], [0.0; 3]);
        let add = |sums: &mut [f64; 3], weight: f64, worth: [f64; 3]| {
            sums.iter_mut().zip(worth).for_each(|(sum, it)| *sum += weight * it);
        };
        for record in records.iter().filter(|it| it.text("noticed").is_ok_and(|it| it == "true")) {
            let ([subject, fault, kind], reactions) =
                (record.texts(["subject", "fault", "kind"])?, record.number("reactions")?);
            faults += 1.0;
            // A fault without a rank comes last, whether the method left it out, declined or failed.
            add(&mut own, 1.0, worth(record.value("rank")?.number().unwrap_or(f64::INFINITY), reactions));
            let candidates = reactions as usize + usize::from(kind == "missing");
            let faulty = changes.of(&[&subject, &fault, "added"]).len().max(1);
            for (rank, probability) in random_ranks(candidates, faulty) {
                add(&mut chance, probability, worth(rank as f64, reactions));
            }
        }
        let cells = |[first, top_3, ranks]: [f64; 3]| {
            row![round(first, 4), round(top_3, 4), (faults > 0.0).then(|| round(ranks / faults, 4))]
        };
        let [errors, unsupported] = [&FAILURES[..], &["unsupported"]].map(|it| with_outcome(&records, it));
        let rest = row![records.len() as f64 - faults, errors, unsupported];
        table.rows.push([key, row![faults], cells(own), rest, cells(chance)].concat());
    }
    Ok(table)
}

pub(crate) fn repair(patches: &Table) -> Result<Table> {
    let key = ["subject", "experiment", "method", "seed"];
    let mut table = Table::new(key.into_iter().chain(REPAIRS.split(',')));
    for (key, records) in groups(patches, &key)? {
        let count = |outcome: &str| with_outcome(&records, &[outcome]);
        let correct = count("identical") + count("correct") + with_outcome(&records, &SPEEDS);
        let plausible = correct + count("wrong") + count("undecided");
        let counts = row![records.len(), count("unnoticed"), plausible, correct, count("identical")];
        let speeds = SPEEDS.map(|it| (key[2] != UNTIMED.into()).then(|| count(it) as f64).into()).to_vec();
        let costs = row![measured(&records, "evaluations")?, measured(&records, "events")?];
        let open = row![with_outcome(&records, &FAILURES), count("unsupported"), count("undecided")];
        table.rows.push([key, counts, speeds, costs, open].concat());
    }
    Ok(table)
}

/// Over all subjects, with the baseline after the methods of each set of tests and kind of fault.
pub(crate) fn pooled_localization(tidy: &Table) -> Result<Table> {
    let mut table = Table::new(["tests", "kind", "method"].into_iter().chain(RANKS));
    let mut methods = groups(tidy, &["tests", "kind", "method"])?;
    methods.sort_by_key(|(key, _)| (key[0].to_string(), key[1] == "missing".into()));
    let ranks = |records: &[Record], [first, top_3, mean]: [&str; 3]| {
        let faults = sum(records, "faults")?;
        let ranks: f64 = records.iter().map(|it| it.count("faults") * it.count(mean)).sum();
        let (first, top_3) = (round(sum(records, first)?, 1), round(sum(records, top_3)?, 1));
        anyhow::Ok(row![faults, first, top_3, fixed((faults > 0.0).then(|| ranks / faults), 3)])
    };
    for methods in methods.chunk_by(|a, b| a.0[..2] == b.0[..2]) {
        for (key, own) in methods {
            let rest = row![sum(own, "unnoticed")?, measured(own, "errors")?, measured(own, "unsupported")?];
            table.rows.push([key.clone(), ranks(own, [RANKS[1], RANKS[2], RANKS[3]])?, rest].concat());
        }
        // Every method has the same faults, and so the same baseline.
        let (key, own) = &methods[0];
        if measured(own, CHANCE_COLUMNS[0])?.is_some() {
            let rest = row![sum(own, "unnoticed")?, "", ""];
            table.rows.push([key[..2].to_vec(), row![CHANCE], ranks(own, CHANCE_COLUMNS)?, rest].concat());
        }
    }
    Ok(table)
}

/// Over all subjects and seeds. The costs are the means of an attempt.
pub(crate) fn pooled_repair(tidy: &Table) -> Result<Table> {
    let columns = REPAIRS.replace("events", "million_events");
    let mut table = Table::new(["experiment", "method"].into_iter().chain(columns.split(',')));
    for (mut row, records) in groups(tidy, &["experiment", "method"])? {
        let attempts = sum(&records, "faults")?;
        for column in REPAIRS.split(',') {
            let total = measured(&records, column)?;
            row.push(match column {
                "evaluations" => total.map(|it| (it / attempts).round()).into(),
                "events" => millions(total.map(|it| it / attempts)).into(),
                _ => total.into(),
            });
        }
        table.rows.push(row);
    }
    Ok(table)
}

/// Most studies have nothing to count in the columns from `first` on, and these are then left out.
fn without_unused(mut table: Table, first: usize) -> Table {
    for at in (first..table.header.len()).rev() {
        if table.rows.iter().all(|row| row[at].number().unwrap_or(0.0) == 0.0) {
            table.header.remove(at);
            table.rows.iter_mut().for_each(|row| _ = row.remove(at));
        }
    }
    table
}

pub(crate) fn show_localization(tidy: &Table) -> Result<Exhibit> {
    let header = "Tests,Reaction is,Method,First,Top 3,Mean normalised rank,Fail no test,Errors,Unsupported";
    let rows = pooled_localization(tidy)?.rows.into_iter().map(|mut row| {
        let faults = row.remove(3);
        row[3..5].iter_mut().for_each(|count| *count = format!("{count}/{faults}").into());
        row
    });
    let caption = "Rank of the faulty reaction, among faults that fail a test; ties count against a method, no \
                   answer counts as last, and chance is the expected result of a random order";
    let parts = vec![without_unused(Table::new(header.split(',')).with(rows), 7)];
    Ok(Exhibit { name: "localization", caption: caption.to_owned(), parts })
}

pub(crate) fn show_repair(tidy: &Table) -> Result<Exhibit> {
    let header = "Experiment,Method,Attempts,Unnoticed,Plausible,Correct,Identical,Same speed,Faster,Slower,\
                  Evaluations,Events (M),Errors,Unsupported,Undecided";
    let parts = vec![without_unused(Table::new(header.split(',')).with(pooled_repair(tidy)?.rows), 12)];
    let caption = "Repairs, over all subjects and seeds, with the mean cost of an attempt".to_owned();
    Ok(Exhibit { name: "repair", caption, parts })
}

/// A bar for each row of a pooled table, named by its method and its value of the column `setting`.
fn bars(rows: &[Record], setting: &str, [solid, light]: [&str; 2]) -> Result<Vec<Bar>> {
    let bar = |row: &Record| {
        let [faults, solid, light] = ["faults", solid, light].map(|column| row.count(column));
        let (label, note) = (row.texts([setting, "method"])?.join(": "), format!("{solid}/{faults}"));
        Ok(Bar { label, solid: solid / faults.max(1.0), light: light / faults.max(1.0), note })
    };
    rows.iter().map(bar).collect()
}

pub(crate) fn localization_figure(tidy: &Table) -> Result<String> {
    let panel = |(kind, rows): &(Vec<String>, Vec<Record>)| {
        anyhow::Ok((format!("the reaction is {}", kind[0]), bars(rows, "tests", ["first", "top_3"])?))
    };
    let pooled = pooled_localization(tidy)?;
    let panels: Vec<_> = Groups::new(&pooled, &["kind"])?.all.iter().map(panel).try_collect()?;
    plot::bars("Faulty reaction ranked first (dark) or in the top 3 (light)", &panels)
}

pub(crate) fn repair_figure(tidy: &Table) -> Result<String> {
    let bars = bars(&pooled_repair(tidy)?.records().collect_vec(), "experiment", ["correct", "plausible"])?;
    let title = "Patches that are correct (dark) or only plausible (light)";
    plot::bars(title, &[("by experiment and method".to_owned(), bars)])
}
