//! Makes every tidy table that a folder's records allow.

use anyhow::Result;
use crnbench_records::{AdviceRow, CauseRow, ExactRow, FaultRow, RepeatCostRow, RepeatRow, RunsRow};
use itertools::Itertools;

use crate::flaky::{cells, remedies};
use crate::records::{RecordFiles, Records};
use crate::tables::{Rows, Tables};
use crate::tidy::{Detection, Flakiness, ListedFault};
use crate::{breakdown, count, coverage, debugging, outside, seeds, subsumption};

pub(crate) fn tables(files: &RecordFiles, records: &Records) -> Result<Tables> {
    let mut tables = detection_and_flakiness(files, records)?;
    breakdown::add_tables(&mut tables, records, &files.read_optional()?);
    subsumption::add_tables(&mut tables, records);
    outside::add_tables(&mut tables, &files.read_optional()?);
    tables.missed = count::missed(records).into();
    tables.coverage = Rows::unless_empty(files.read()?);
    tables.prediction = Rows::unless_empty(coverage::prediction(&files.read()?));
    tables.localization = Rows::unless_empty(debugging::localization(files)?);
    tables.patches = Rows::unless_empty(files.read()?);
    tables.seeds =
        Rows::unless_empty(seeds::table(records, &files.read_optional()?, &files.read_optional()?));
    tables.subject_list = records.subjects.clone().into();
    let listed = |row| {
        let FaultRow { subject, fault, operator, edits, class, counted, .. } = row;
        ListedFault { subject, fault, operator, class, counted, edits }
    };
    tables.fault_list = records.faults.iter().cloned().map(listed).collect_vec().into();
    if files.has::<AdviceRow>() {
        tables.advice = files.read()?.into();
    }
    if files.has::<RunsRow>() {
        add_by_runs(&mut tables, files)?;
    }
    if files.has::<CauseRow>() {
        tables.causes = cells::causes(files, &records.subjects)?.into();
    }
    if files.has::<ExactRow>() {
        cells::add_exact(&mut tables, files, &records.subjects)?;
    }
    if files.has::<RepeatRow>() && files.has::<RepeatCostRow>() {
        remedies::add_tables(&mut tables, &files.read()?)?;
        tables.costs = files.read()?.into();
    }
    Ok(tables)
}

/// The tables by time are there only if the study has earlier times.
fn detection_and_flakiness(files: &RecordFiles, records: &Records) -> Result<Tables> {
    let (detection, flakiness) = (count::detection(records, &files.read()?), count::flakiness(records)?);
    let is_last = |subject: &str, time: Option<_>| time.is_some_and(|time| records.is_last(subject, time));
    let mut tables = Tables {
        detection: detection.iter().filter(|it| is_last(&it.subject, it.time)).cloned().collect_vec().into(),
        flakiness: flakiness.iter().filter(|it| is_last(&it.subject, it.time)).cloned().collect_vec().into(),
        ..Tables::NONE
    };
    if tables.detection.len() < detection.len() {
        (tables.detection_by_time, tables.flakiness_by_time) = (detection.into(), flakiness.into());
    }
    Ok(tables)
}

fn add_by_runs(tables: &mut Tables, files: &RecordFiles) -> Result<()> {
    let (mut detection, mut flakiness) = (Vec::new(), Vec::new());
    for RunsRow { runs, main } in files.read::<RunsRow>()?.into_iter().sorted_by_key(|it| it.runs) {
        let folder = RecordFiles(files.0.join(format!("flakiness/runs-{runs}")));
        let own = if main { &*tables } else { &detection_and_flakiness(&folder, &Records::read(&folder)?)? };
        detection.extend(own.detection.iter().map(|it| Detection { runs: Some(runs), ..it.clone() }));
        flakiness.extend(own.flakiness.iter().map(|it| Flakiness { runs: Some(runs), ..it.clone() }));
    }
    (tables.detection_by_runs, tables.flakiness_by_runs) = (detection.into(), flakiness.into());
    Ok(())
}
