//! The classes of the faults, and detection by class and by operator.

use std::collections::HashSet;

use crnbench_records::{Class, FaultRow, TrainingRow, Verdict};
use itertools::Itertools;

use crate::present::ReportTable;
use crate::records::Records;
use crate::rows::{count, group, members, sum};
use crate::table::Table;
use crate::tables::Tables;
use crate::tidy::{Breakdown, ClassCount};

/// A class or an operator.
type Group<'a> = (Option<Class>, Option<&'a str>);

fn label(group: Group<'_>) -> &str {
    group.0.map(Class::name).or(group.1).unwrap_or_default()
}

pub(crate) fn add_tables(tables: &mut Tables, records: &Records, training: &[TrainingRow]) {
    let classes = group(&records.faults, |it| (&it.subject, it.class, it.strength, it.counted)).into_iter();
    let classes = classes.map(|((subject, class, strength, counted), own)| {
        let (subject, faults) = (subject.clone(), own.len());
        ClassCount { subject, class, strength, counted, faults }
    });
    tables.classes = classes.collect_vec().into();
    tables.by_class = detection_by(records, |it| Some((Some(it.class), None))).into();
    tables.by_operator = detection_by(records, |it| Some((None, Some(&it.operator)))).into();
    // A fault is held out if no technique had it among its own mutants.
    if !training.is_empty() {
        let seen: HashSet<_> =
            training.iter().filter(|it| it.trained_on).map(|it| (&it.subject, &it.fault)).collect();
        let is_seen = |it: &FaultRow| seen.contains(&(&it.subject, &it.fault));
        tables.held_out = detection_by(records, |it| (!is_seen(it)).then_some((Some(it.class), None))).into();
    }
}

/// A fault without a group is left out.
fn detection_by<'a>(
    records: &'a Records,
    group_of: impl Fn(&'a FaultRow) -> Option<Group<'a>>,
) -> Vec<Breakdown> {
    let groups = records.faults.iter().map(|it| group_of(it).filter(|_| it.counted)).collect_vec();
    let sizes =
        records.faults.iter().zip(&groups).filter_map(|(it, group)| Some((&it.subject, (*group)?))).counts();
    let sizes = sizes.into_iter().sorted_by_key(|((_, group), _)| label(*group));
    let sizes = sizes.map(|((subject, group), faults)| (subject, (group, faults))).into_group_map();
    let verdicts = group(records.last_verdicts(), |(it, fault)| (&it.subject, &it.technique, groups[*fault]));
    let mut rows = Vec::new();
    for (subject, technique) in records.techniques.iter().map(|it| (&it.subject, &it.technique)) {
        for &(group, faults) in sizes.get(subject).into_iter().flatten() {
            let own = members(&verdicts, (subject, technique, Some(group)));
            let with = |verdict| count(own, |(it, _)| it.verdict == verdict);
            rows.push(Breakdown {
                subject: subject.clone(),
                technique: technique.clone(),
                class: group.0,
                operator: group.1.map(str::to_owned),
                faults,
                detected: count(own, |(it, _)| it.verdict.is_detection()),
                flaky_only: with(Verdict::Flaky),
                diverged: with(Verdict::Diverged),
                errors: with(Verdict::Error),
                unsupported: with(Verdict::Unsupported),
            });
        }
    }
    rows
}

pub(crate) fn show_classes(tidy: &[ClassCount]) -> ReportTable {
    let classes = tidy.iter().map(|it| it.class).unique().sorted_by_key(|it| it.name()).collect_vec();
    let subjects = group(tidy, |it| it.subject.as_str()).into_iter().chain([("All", tidy.iter().collect())]);
    let rows = subjects.map(|(subject, own)| {
        let faults = |class: &Class| sum(&own, |it| if it.class == *class { it.faults } else { 0 });
        row![subject; classes.iter().map(faults)]
    });
    let table = Table::new(["Subject"].into_iter().chain(classes.iter().map(|it| it.name()))).with(rows);
    ReportTable::new("classes", "Faults by class; equivalent and dormant ones are in no denominator", [table])
}

pub(crate) fn show_by_class(tidy: &[Breakdown]) -> ReportTable {
    show(tidy, "detection-by-class", "Faults detected by class, with any undecided in square brackets")
}

pub(crate) fn show_by_operator(tidy: &[Breakdown]) -> ReportTable {
    show(tidy, "detection-by-operator", "Faults detected by operator, with any undecided in square brackets")
}

pub(crate) fn show_held_out(tidy: &[Breakdown]) -> ReportTable {
    let caption = "Faults detected by class, among those that no technique drew as a mutant of its own";
    show(tidy, "held-out", caption)
}

fn show(tidy: &[Breakdown], name: &'static str, caption: &str) -> ReportTable {
    let cells = group(tidy, |it| (&it.technique, label((it.class, it.operator.as_deref()))));
    let groups = cells.keys().map(|key| key.1).sorted().dedup().collect_vec();
    let part = |groups: &[&str]| {
        let rows = cells.keys().map(|key| key.0).unique().map(|technique| {
            let cell = |group: &&str| {
                let own = members(&cells, (technique, *group));
                let open = sum(own, |it| it.errors + it.unsupported);
                let note = if open > 0 { format!(" [{open}]") } else { String::new() };
                format!("{}/{}{note}", sum(own, |it| it.detected), sum(own, |it| it.faults))
            };
            row![technique; groups.iter().map(cell)]
        });
        Table::new(["Technique"].iter().chain(groups).copied()).with(rows)
    };
    ReportTable::new(name, caption, groups.chunks(ReportTable::MOST_ACROSS).map(part))
}
