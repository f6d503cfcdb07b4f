//! All that a folder knows about each fault.

mod evidence;
mod replay;

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use crate::count::Records;
use crate::table::{Groups, Named, Record, find};
use crate::{Table, Value};

pub(crate) use evidence::Evidence;

/// The verdict on a fault that is not in `missed.csv`, when no records say how it was detected.
pub(crate) const DETECTED: &str = "detected";
const FAULT: [&str; 6] = ["subject", "fault", "operator", "class", "counted", "edits"];

pub(crate) struct Dossier {
    pub(crate) subject: String,
    pub(crate) faults: Vec<Fault>,
    /// The type and property of each test, by its id.
    pub(crate) tests: HashMap<String, [String; 2]>,
}

#[derive(Default)]
pub(crate) struct Fault {
    pub(crate) id: String,
    pub(crate) operator: String,
    pub(crate) class: String,
    pub(crate) counted: bool,
    pub(crate) edits: String,
    /// `removed` or `added`, and a reaction.
    pub(crate) diff: Vec<[String; 2]>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) catches: Vec<Catch>,
}

/// What one technique made of a fault. All but the first two may be blank.
#[derive(Default)]
pub(crate) struct Finding {
    pub(crate) technique: String,
    pub(crate) verdict: String,
    pub(crate) witness: String,
    pub(crate) note: String,
    pub(crate) seeds: String,
    pub(crate) command: String,
}

/// A test that fails on a fault and passes on the reference, with the case of it that fails most often.
pub(crate) struct Catch {
    pub(crate) test: String,
    pub(crate) techniques: Vec<String>,
    pub(crate) cases: usize,
    pub(crate) case: String,
    pub(crate) input: String,
    pub(crate) failed: u64,
    pub(crate) trials: u64,
}

pub(crate) fn detects(verdict: &str) -> bool {
    ["deterministic", "flaky", DETECTED].contains(&verdict)
}

/// What subsets, the page and `diff` need of the records, small enough to be passed on with the tables.
pub(crate) fn lists(records: &Records) -> Result<[Named; 2]> {
    let subject = ["subject", "stable", "until"];
    let subjects = records.subjects.rows(subject)?.into_iter();
    let subjects = subjects.map(|[id, stable, until]| vec![id.into(), stable.into(), Value::guess(&until)]);
    let faults = records.all_faults.rows(FAULT)?.into_iter().map(|row| row.map(Value::Text).to_vec());
    Ok([("subject-list", Table::new(subject).with(subjects)), ("fault-list", Table::new(FAULT).with(faults))])
}

/// Without `fault-list`, only the faults that some technique missed are known.
pub(crate) fn from_tables(tables: &[Named]) -> Result<Vec<Dossier>> {
    let none = Table::default();
    let table = |name| find(tables, name).unwrap_or(&none);
    let missed = Groups::new(table("missed"), &["subject"])?;
    let list = find(tables, "fault-list").map(|list| Groups::new(list, &["subject"])).transpose()?;
    let mut dossiers = Vec::new();
    for (key, own) in Groups::new(table("detection"), &["subject"])?.all {
        let subject = key.concat();
        let techniques: Vec<_> = own.iter().map(|it| it.text("technique")).try_collect()?;
        let mut verdicts = HashMap::<_, Vec<_>>::new();
        for record in missed.of(&[&subject]) {
            let [fault, technique, verdict] = record.texts(["fault", "technique", "verdict"])?;
            verdicts.entry(fault).or_default().push((technique, verdict));
        }
        let listed = list.as_ref().unwrap_or(&missed).of(&[&subject]).iter().map(|record| described(*record));
        let mut faults = listed.process_results(|all| all.unique_by(|it| it.id.clone()).collect_vec())?;
        if list.is_none() {
            faults.sort_by_key(|fault| (fault.id.len(), fault.id.clone()));
        }
        for fault in faults.iter_mut().filter(|fault| fault.counted) {
            let missed = verdicts.remove(&fault.id).unwrap_or_default();
            let finding = |technique: &String| {
                let verdict = missed.iter().find(|(own, _)| own == technique).map_or(DETECTED, |it| &it.1);
                Finding { technique: technique.clone(), verdict: verdict.to_owned(), ..Finding::default() }
            };
            fault.findings = techniques.iter().map(finding).collect();
        }
        dossiers.push(Dossier { subject, faults, tests: HashMap::new() });
    }
    Ok(dossiers)
}

/// From a row of `fault-list` or of `missed`.
fn described(record: Record) -> Result<Fault> {
    let [id, class, edits] = record.texts(["fault", "class", "edits"])?;
    let operator = record.text("operator").unwrap_or_default();
    let counted = record.text("counted").map_or(true, |it| it == "true");
    Ok(Fault { id, operator, class, counted, edits: edits.trim().to_owned(), ..Fault::default() })
}
