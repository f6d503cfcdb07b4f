//! From records to tidy tables.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use crate::frame::{Counts, Frame};
use crate::statistics::{round, wilson};
use crate::{Table, Value, breakdown, coverage, debugging, missed, row, subsumption};

const DETECTION: [&str; 18] = [
    "subject",
    "technique",
    "faults",
    "detected",
    "flaky_only",
    "diverged",
    "errors",
    "false_alarms",
    "unconfirmed",
    "lower",
    "upper",
    "tests",
    "vacuous",
    "observes",
    "intended_inputs",
    "events",
    "unsupported",
    "left_out",
];
const FLAKINESS: [&str; 6] = ["subject", "technique", "unit", "deterministic", "flaky", "mixed"];
const UNITS: [(&str, &[&str]); 3] =
    [("abstract", &["test"]), ("concrete", &["test", "case"]), ("fault", &["fault"])];
pub(crate) const FAULT: [&str; 2] = ["subject", "fault"];
pub(crate) const CASE: [&str; 3] = ["subject", "test", "case"];
const MOMENT: [&str; 3] = ["subject", "technique", "time"];

/// The tidy tables by name. Those by time are there only if the study has earlier times.
pub(crate) fn tables(records: &Records, folder: &Path) -> Result<Vec<(&'static str, Table)>> {
    let until: HashMap<_, _> =
        records.subjects.rows(["subject", "until"])?.into_iter().map(|[id, time]| (id, time)).collect();
    let mut tables = Vec::new();
    for (names, rows, header) in [
        (["detection", "detection-by-time"], records.detection()?, &DETECTION[..]),
        (["flakiness", "flakiness-by-time"], records.flakiness()?, &FLAKINESS[..]),
    ] {
        let last = rows.iter().filter(|(time, row)| until.get(&row[0].to_string()) == Some(time));
        let at_the_end = Table::new(header.iter().copied()).with(last.map(|(_, row)| row.clone()));
        if at_the_end.rows.len() < rows.len() {
            let timed = rows.into_iter().map(|(time, row)| [vec![Value::guess(&time)], row].concat());
            tables.push((names[1], Table::new(["time"].iter().chain(header).copied()).with(timed)));
        }
        tables.push((names[0], at_the_end));
    }
    tables.extend(breakdown::tables(records)?);
    tables.extend(breakdown::held_out(records, folder)?);
    tables.extend(subsumption::tables(records)?);
    tables.push(("missed", missed::table(records)?));
    tables.extend(coverage::tables(folder)?);
    tables.extend(debugging::tables(folder)?);
    Ok(tables)
}

/// Only `all_faults` has the faults that are left out of every denominator.
pub(crate) struct Records {
    pub(crate) subjects: Frame,
    pub(crate) all_faults: Frame,
    pub(crate) faults: Frame,
    pub(crate) techniques: Frame,
    pub(crate) cases: Frame,
    /// Each technique's cases, with whether they are vacuous.
    pub(crate) suites: Frame,
    pub(crate) reference: Frame,
    /// The cells in which a fault fails.
    pub(crate) failures: Frame,
    pub(crate) verdicts: Frame,
    pub(crate) verifications: Frame,
}

/// A row and its evaluation time.
type Timed = (String, Vec<Value>);

impl Records {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let read = |name| Frame::read(&folder.join(format!("{name}.csv")));
        let cells = read("cells")?;
        let failures = cells.having("outcome", &["fail"])?.lacking("network", &["reference"])?;
        let (all_faults, cases) = (read("faults")?, read("cases")?);
        let faults = all_faults.having("counted", &["true"])?;
        let counted = faults.select(&FAULT)?;
        Ok(Self {
            subjects: read("subjects")?,
            all_faults,
            faults,
            techniques: read("techniques")?,
            suites: read("suites")?.join(&cases, &CASE)?.select(&[
                "subject",
                "technique",
                "test",
                "case",
                "vacuous",
            ])?,
            reference: cells.having("network", &["reference"])?,
            failures: failures.renamed("network", "fault")?.join(&counted, &FAULT)?,
            verdicts: read("verdicts")?.join(&counted, &FAULT)?,
            cases,
            verifications: read("verifications")?,
        })
    }

    /// Each subject, technique and time, with the technique's observes, intended_inputs and events.
    fn moments(&self) -> Result<Vec<([String; 3], [String; 3])>> {
        let times = self.reference.distinct(&["subject", "time"])?.rows(["subject", "time"])?;
        let times = times.into_iter().chain(self.subjects.rows(["subject", "until"])?).unique();
        let times = times.map(|[subject, time]| (subject, time)).into_group_map();
        let mut moments = Vec::new();
        for [subject, technique, facts @ ..] in
            self.techniques.rows(["subject", "technique", "observes", "intended_inputs", "events"])?
        {
            let own = times.get(&subject).into_iter().flatten();
            moments
                .extend(own.map(|time| ([subject.clone(), technique.clone(), time.clone()], facts.clone())));
        }
        Ok(moments)
    }

    fn detection(&self) -> Result<Vec<Timed>> {
        let faults = self.faults.count(&["subject"])?;
        let verdicts = self.verdicts.count(&["subject", "technique", "time", "verdict"])?;
        let alarms =
            self.reference.having("outcome", &["fail"])?.join(&self.suites, &CASE)?.count(&MOMENT)?;
        let refuted = self
            .verifications
            .having("network", &["reference"])?
            .having("answer", &["wrong", "bad-witness"])?;
        let refuted = refuted.count(&["subject", "technique"])?;
        let all_faults = self.all_faults.count(&["subject"])?;
        let cases = self.suites.count(&["subject", "technique", "vacuous"])?;
        let row = |([subject, technique, time], [observes, intended, events]): ([String; 3], [String; 3])| {
            let with = |verdict| verdicts.of(&[&subject, &technique, &time, verdict]);
            let (faults, detected) = (faults.of(&[&subject]), with("deterministic") + with("flaky"));
            let (lower, upper) = wilson(detected as f64, faults as f64);
            let row = row![
                &subject,
                &technique,
                faults,
                detected,
                with("flaky"),
                with("diverged"),
                with("error"),
                alarms.of(&[&subject, &technique, &time]) + refuted.of(&[&subject, &technique]),
                with("unconfirmed"),
                round(lower, 4),
                round(upper, 4),
                cases.of(&[&subject, &technique, "false"]),
                cases.of(&[&subject, &technique, "true"]),
                observes,
                intended,
                Value::guess(&events),
                with("unsupported"),
                all_faults.of(&[&subject]) - faults,
            ];
            Ok((time, row))
        };
        self.moments()?.into_iter().map(row).collect()
    }

    /// Only tests that pass on the reference are counted.
    fn flakiness(&self) -> Result<Vec<Timed>> {
        let timed_case = ["subject", "test", "case", "time"];
        let sound = self.reference.having("outcome", &["pass"])?.select(&timed_case)?;
        let (always, sometimes) = self.failures.join(&sound, &timed_case)?.split_equal("failed", "trials")?;
        let kills = |cells: Frame| {
            cells.select(&["subject", "test", "case", "time", "fault"])?.join(&self.suites, &CASE)
        };
        let (always, sometimes) = (kills(always)?, kills(sometimes)?);
        let mut units = Vec::<(&str, [Counts; 3])>::new();
        for (unit, columns) in UNITS {
            let key = [&MOMENT[..], columns].concat();
            let (always, sometimes) = (always.distinct(&key)?, sometimes.distinct(&key)?);
            units.push((
                unit,
                [
                    always.count(&MOMENT)?,
                    sometimes.count(&MOMENT)?,
                    always.join(&sometimes, &key)?.count(&MOMENT)?,
                ],
            ));
        }
        let mut rows = Vec::new();
        for ([subject, technique, time], _) in self.moments()? {
            for (unit, counts) in &units {
                let [always, sometimes, mixed] =
                    counts.each_ref().map(|counts| counts.of(&[&subject, &technique, &time]));
                rows.push((
                    time.clone(),
                    row![&subject, &technique, *unit, always - mixed, sometimes - mixed, mixed],
                ));
            }
        }
        Ok(rows)
    }

    /// The rows of a frame that are at their subject's evaluation time.
    pub(crate) fn at_the_end(&self, frame: &Frame) -> Result<Frame> {
        frame.join(&self.subjects.clone().renamed("until", "time")?, &["subject", "time"])
    }
}
