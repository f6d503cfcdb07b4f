//! The paper's figures, counted again from the authors' data.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use crnbench_base::Source;
use indexmap::IndexMap;

use super::data::{Cell, Data, Failures};
use crate::sheet::Sheet;
use crate::trial::PublishedVerdict;
use crate::{TextTable, percent};

const TABLE: &str = include_str!("../../../../corpus/published/chemtest-table1.csv");
const DETECTION: &str = include_str!("../../../../corpus/published/chemtest-detection.csv");

const CLASSES: [&str; 3] = ["deterministic", "flaky", "mixed"];

#[derive(Clone, Copy)]
enum Unit {
    AbstractTests,
    ConcreteTests,
    Mutants,
}

impl Unit {
    const ALL: [Self; 3] = [Self::AbstractTests, Self::ConcreteTests, Self::Mutants];

    fn name(self) -> &'static str {
        match self {
            Self::AbstractTests => "abstract-tests",
            Self::ConcreteTests => "concrete-tests",
            Self::Mutants => "mutants",
        }
    }

    /// Which unit a cell belongs to. A failure of the golden model counts toward a test's class.
    fn of(self, cell: &Cell) -> Option<(usize, usize)> {
        match self {
            Self::AbstractTests => Some((cell.test, 0)),
            Self::ConcreteTests => Some((cell.test, cell.input)),
            Self::Mutants => (cell.model > 0).then_some((cell.model, 0)),
        }
    }

    /// How many units are in each of [`CLASSES`]. A unit that never fails is in none.
    fn classify(self, data: &Data, failures: &Failures) -> [usize; 3] {
        let mut seen = BTreeMap::<_, BTreeSet<PublishedVerdict>>::new();
        for (cell, failed) in failures.iter().filter(|(cell, _)| data.is_counted(cell)) {
            // A few hyper cells report 11 failures in 10 repeats, and are of neither kind.
            let repeats = data.tests[cell.test].repeats();
            if let Some(unit) = self.of(cell).filter(|_| (1..=repeats).contains(failed)) {
                seen.entry(unit).or_default().insert(PublishedVerdict::of(*failed, repeats));
            }
        }
        let count = |wanted: &[PublishedVerdict]| seen.values().filter(|it| it.iter().eq(wanted)).count();
        [
            &[PublishedVerdict::Deterministic][..],
            &[PublishedVerdict::Flaky],
            &[PublishedVerdict::Flaky, PublishedVerdict::Deterministic],
        ]
        .map(count)
    }
}

/// The verdict of each abstract test on each mutant: that of its strongest concrete test.
pub(super) fn verdicts(data: &Data, failures: &Failures) -> BTreeMap<(usize, usize), PublishedVerdict> {
    let mut verdicts = BTreeMap::new();
    for (cell, failed) in failures.iter().filter(|(cell, _)| cell.model > 0 && data.is_counted(cell)) {
        let verdict = verdicts.entry((cell.model, cell.test)).or_insert(PublishedVerdict::Survived);
        *verdict = PublishedVerdict::of(*failed, data.tests[cell.test].repeats()).max(*verdict);
    }
    verdicts
}

/// `reruns` has our own failures for each subject; they get a column where they cover all its tests.
pub(super) fn table1(subjects: &[Data], reruns: &[Vec<Failures>]) -> Result<TextTable> {
    let source = Source::new("chemtest-table1.csv", TABLE);
    let published = Sheet::parse(&source)?;
    let header = &["subject", "unit", "class", "published", "recounted", "status", "resimulated"];
    let mut table = TextTable::new("table1", header);
    for (data, rerun) in subjects.iter().zip(reruns) {
        let Some(theirs) = data.failures.last() else { continue };
        let ours = rerun.last().filter(|ours| theirs.keys().all(|cell| ours.contains_key(cell)));
        let row = published.rows.iter().find(|row| row.cells().next() == Some(data.layout.name));
        for unit in Unit::ALL {
            let printed = row.map_or(Ok(""), |row| row.text(published.column(unit.name())?))?;
            let (recounted, resimulated) =
                (unit.classify(data, theirs), ours.map(|it| unit.classify(data, it)));
            for (at, class) in CLASSES.iter().enumerate() {
                let printed = printed.split(' ').nth(at).unwrap_or_default();
                let status = if printed == recounted[at].to_string() { "same" } else { "differs" };
                let ours = resimulated.map(|counts| counts[at].to_string()).unwrap_or_default();
                table.push(&[
                    &data.layout.name,
                    &unit.name(),
                    class,
                    &printed,
                    &recounted[at],
                    &status,
                    &ours,
                ]);
            }
        }
    }
    Ok(table)
}

/// The share of pairs of an abstract test and a mutant with any failure, by the test's type.
///
/// The published shares are of all three subjects, and are shown only if `whole` says that all are here.
pub(super) fn detection(subjects: &[Data], whole: bool) -> Result<TextTable> {
    let source = Source::new("chemtest-detection.csv", DETECTION);
    let published = Sheet::parse(&source)?;
    let mut by_kind = IndexMap::<&str, IndexMap<&str, Vec<PublishedVerdict>>>::new();
    for data in subjects {
        for ((_, test), verdict) in data.failures.last().map(|it| verdicts(data, it)).unwrap_or_default() {
            by_kind
                .entry(&data.tests[test].kind)
                .or_default()
                .entry(data.layout.name)
                .or_default()
                .push(verdict);
        }
    }
    let mut table =
        TextTable::new("detection", &["type", "subject", "pairs", "detected", "percent", "published"]);
    for (kind, by_subject) in by_kind {
        let mut add = |subject: &str, verdicts: &[PublishedVerdict], printed: &str| {
            let (pairs, detected) = (verdicts.len(), verdicts.iter().filter(|it| it.is_detected()).count());
            table.push(&[&kind, &subject, &pairs, &detected, &percent(detected, pairs), &printed]);
        };
        by_subject.iter().for_each(|(subject, verdicts)| add(subject, verdicts, ""));
        if whole {
            let row = published.rows.iter().find(|row| row.cells().next() == Some(kind));
            add(
                "all",
                &Vec::from_iter(by_subject.into_values().flatten()),
                row.map_or(Ok(""), |it| it.text(1))?,
            );
        }
    }
    Ok(table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chemtest::data::tests::sample;

    #[test]
    fn units_are_classed_by_the_kinds_of_their_failing_cells() {
        let data = sample();
        assert_eq!(
            Unit::ALL.map(|unit| unit.classify(&data, &data.failures[0])),
            [[0, 0, 2], [2, 1, 1], [1, 1, 0]]
        );
    }

    #[test]
    fn detection_counts_pairs_of_a_test_and_a_counted_mutant() {
        let rows = detection(&[sample()], true).unwrap().rows;
        assert_eq!(rows[1], ["functional", "all", "2", "2", "100.0", "66.5"]);
        assert_eq!(rows[3], ["hyper-metamorphic", "all", "2", "2", "100.0", ""]);
    }
}
