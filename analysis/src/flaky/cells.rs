//! The causes of flaky cells, and sampled failure probabilities beside exact ones.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use crnbench_records::{Cause, CauseRow, ExactRow, ExactStatus, REFERENCE, Real, SubjectRow};
use itertools::Itertools;

use crate::present::ReportTable;
use crate::records::RecordFiles;
use crate::rows::group;
use crate::statistics::{round, wilson};
use crate::table::{Table, Value};
use crate::tables::Tables;
use crate::tidy::{
    CauseCounts, ExactCell, ExactReach, IntervalCoverage, Networks, ProbabilityRange, TidyRow,
};

/// The error of an exact probability. One this close to 0 or 1 cannot be told from them.
const PRECISION: f64 = 1e-9;
/// For each `ProbabilityRange`, the least distance of its probabilities from 0 and 1.
const DISTANCES: [f64; 3] = [f64::NEG_INFINITY, PRECISION, 0.05];

fn ascending(times: impl Iterator<Item = Real>) -> Vec<Real> {
    times.sorted_by(|a, b| a.0.total_cmp(&b.0)).dedup().collect()
}

pub(crate) fn causes(files: &RecordFiles, subjects: &[SubjectRow]) -> Result<Vec<CauseCounts>> {
    let mut counts = HashMap::<_, HashMap<_, usize>>::new();
    files.for_each(|cell: CauseRow| {
        let networks = if cell.network == REFERENCE { Networks::Reference } else { Networks::Faults };
        *counts.entry(cell.subject).or_default().entry((cell.time, networks, cell.cause)).or_default() += 1;
        Ok(())
    })?;
    let mut rows = Vec::new();
    for SubjectRow { subject, until, .. } in subjects {
        let own = counts.remove(subject).unwrap_or_default();
        let times = ascending(own.keys().map(|key| key.0).chain([*until]));
        for (time, networks) in times.into_iter().cartesian_product(Networks::ALL) {
            let count = |cause| own.get(&(time, networks, cause)).copied().unwrap_or(0);
            let [too_early, race, by_design, sampling, undecided] = Cause::ALL.map(count);
            let (subject, last) = (subject.clone(), time == *until);
            let row = CauseCounts {
                subject,
                time,
                last,
                networks,
                too_early,
                race,
                by_design,
                sampling,
                undecided,
            };
            rows.push(row);
        }
    }
    Ok(rows)
}

pub(crate) fn show_causes(tidy: &[CauseCounts]) -> ReportTable {
    let line = |labels: Vec<Value>, is_wanted: &dyn Fn(&&CauseCounts) -> bool| {
        let own = tidy.iter().filter(is_wanted).collect_vec();
        let counts = sums!(&own; too_early, race, by_design, sampling, undecided);
        [labels, row![counts.iter().sum::<usize>(); counts]].concat()
    };
    let table =
        |labels: &[&str]| Table::new([labels, &["Flaky cells"], &Cause::ALL.map(Cause::name)].concat());
    let subjects = tidy.iter().map(|it| &it.subject).unique();
    let by_subject = subjects.map(|id| line(row![id], &|it| it.last && it.subject == *id));
    let by_subject = table(&["Subject"]).with(by_subject).with([line(row!["All"], &|it| it.last)]);
    let keys = Networks::ALL.into_iter().cartesian_product(ascending(tidy.iter().map(|it| it.time)));
    let by_time = keys.map(|key| line(row![key.0, key.1], &|it| (it.networks, it.time) == key));
    let caption = "Causes of flaky cells: by subject at the evaluation time, and by time";
    ReportTable::new("causes", caption, [by_subject, table(&["Networks", "Time"]).with(by_time)])
}

/// Coverage and reach count the cells of all times. The list has only those of the last, to stay small.
pub(crate) fn add_exact(tables: &mut Tables, files: &RecordFiles, subjects: &[SubjectRow]) -> Result<()> {
    let places: HashMap<_, usize> = subjects.iter().map(|it| &it.subject).zip(0..).collect();
    let mut statuses = vec![[0; ExactStatus::ALL.len()]; subjects.len()];
    let (mut list, mut tallies) = (Vec::new(), BTreeMap::<_, [usize; 2]>::new());
    files.for_each(|row| {
        let ExactRow { subject, network, test, case, time, trials, failed, status, probability } = row;
        let place = *places.get(&subject).with_context(|| format!("there is no subject `{subject}`"))?;
        statuses[place][status as usize] += 1;
        if status != ExactStatus::Exact {
            return Ok(());
        }
        let exact = probability.context("an exact cell lacks its probability")?.0;
        let (lower, upper) = wilson(failed as f64, trials as f64);
        let covered = (lower - PRECISION..=upper + PRECISION).contains(&exact);
        let (is_last, distance) = (time == subjects[place].until, exact.min(1.0 - exact));
        for range in ProbabilityRange::ALL.into_iter().filter(|it| distance > DISTANCES[*it as usize]) {
            let [cells, hits] = tallies.entry((place, is_last, range)).or_default();
            (*cells, *hits) = (*cells + 1, *hits + usize::from(covered));
        }
        if is_last && (distance > PRECISION || !covered) {
            let (case, lower, upper) = (case.to_string(), round(lower, 4), round(upper, 4));
            let cell =
                ExactCell { subject, network, test, case, trials, failed, lower, upper, exact, covered };
            list.push(cell);
        }
        Ok(())
    })?;
    let intervals = tallies.into_iter().map(|((place, last, probability), [cells, covered])| {
        IntervalCoverage { subject: subjects[place].subject.clone(), last, probability, cells, covered }
    });
    let reach = subjects.iter().zip(statuses).map(|(it, counts)| {
        let [exact, state_limit, work_limit, unsupported, incomplete] = counts;
        ExactReach { subject: it.subject.clone(), exact, state_limit, work_limit, unsupported, incomplete }
    });
    tables.intervals = intervals.collect_vec().into();
    (tables.exact, tables.exact_reach) = (list.into(), reach.collect_vec().into());
    Ok(())
}

pub(crate) fn show_intervals((coverage, reach): (&[IntervalCoverage], &[ExactReach])) -> ReportTable {
    let share = |own: &[&IntervalCoverage]| match sums!(own; covered, cells) {
        [_, 0] => "0/0".to_owned(),
        [part, whole] => format!("{part}/{whole} ({:.1}%)", 100.0 * part as f64 / whole as f64),
    };
    let mut ranges = group(coverage, |it| it.probability);
    let covered = ProbabilityRange::ALL.map(|range| {
        let all = ranges.swap_remove(&range).unwrap_or_default();
        row![range, share(&all.iter().copied().filter(|it| it.last).collect_vec()), share(&all)]
    });
    let covered = Table::new(["Exact probability", "At the evaluation time", "At all times"]).with(covered);
    let totals = sums!(&reach.iter().collect_vec(); exact, state_limit, work_limit, unsupported, incomplete);
    let reach = ExactReach::table(reach).with([row!["All"; totals]]);
    let caption =
        "Cells whose 95% Wilson interval covers the exact failure probability, and which cells have one";
    ReportTable::new("intervals", caption, [covered, reach])
}
