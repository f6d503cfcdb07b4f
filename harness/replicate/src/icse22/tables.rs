//! Our results beside the authors'.

use itertools::Itertools;

use super::published::Published;
use super::recorded::Recorded;
use super::rerun::Rerun;
use super::suite::{NO_DATA, NOT_REGENERABLE, Part, SUITES, Suite};
use crate::trial::PublishedVerdict;
use crate::{TextTable, percent};

impl Rerun<'_> {
    /// The suites that the subject has tests for.
    fn suites(&self) -> impl Iterator<Item = Suite> {
        SUITES.into_iter().filter(|suite| self.size(*suite) > 0 || self.is_unreleased(*suite))
    }

    fn size(&self, suite: Suite) -> usize {
        suite.parts.iter().filter_map(|part| self.sizes.get(part)).sum()
    }

    fn is_unreleased(&self, suite: Suite) -> bool {
        suite.parts == [Part::Specifications] && self.size(suite) == 0 && !self.subject.unreleased.is_empty()
    }

    /// Each mutant and suite, with our verdict if there is one.
    fn cells(&self) -> impl Iterator<Item = (&str, Suite, Option<PublishedVerdict>)> {
        (self.subject.mutants.iter().zip(&self.mutants)).flat_map(|(mutant, verdicts)| {
            self.suites().map(|suite| (mutant.name.as_str(), suite, suite.verdict(verdicts)))
        })
    }
}

pub(super) fn verdicts(reruns: &[Rerun], published: &Published) -> TextTable {
    let mut table = TextTable::verdicts();
    for rerun in reruns {
        for (mutant, suite, verdict) in rerun.cells() {
            let lost = rerun.is_unreleased(suite) && published.has_data(mutant, Part::Specifications);
            let verdict =
                verdict.map_or(if lost { NOT_REGENERABLE } else { NO_DATA }, PublishedVerdict::name);
            table.push(&[&rerun.subject.name, &mutant, &suite.name, &verdict]);
        }
    }
    table
}

pub(super) fn table4(reruns: &[Rerun], published: &Published) -> TextTable {
    let header = &[
        "subject",
        "suite",
        "mutants",
        "detected",
        "percent",
        "published",
        "flaky_percent",
        "flaky_published",
        "invariants",
        "invariants_published",
        "status",
    ];
    let mut table = TextTable::new("table4", header);
    for rerun in reruns {
        for suite in rerun.suites() {
            let verdicts = rerun.mutants.iter().filter_map(|verdicts| suite.verdict(verdicts)).collect_vec();
            let count =
                |wanted: fn(PublishedVerdict) -> bool| verdicts.iter().filter(|it| wanted(**it)).count();
            let detected = count(PublishedVerdict::is_detected);
            let shares = [detected, count(|it| it == PublishedVerdict::Flaky)]
                .map(|part| percent(part, verdicts.len()));
            let shown = |number: usize, show: bool| if show { number.to_string() } else { String::new() };
            let invariants = shown(rerun.size(suite), suite.parts != [Part::Specifications]);
            let theirs = published.figures(rerun.subject.name, suite.name);
            let same = [&shares[0], &shares[1], &invariants]
                == [&theirs.detected, &theirs.flaky_only, &theirs.invariants];
            let ran = !rerun.is_unreleased(suite);
            let status = match (ran, same) {
                (false, _) => NOT_REGENERABLE,
                (true, true) => "same",
                (true, false) => "differs",
            };
            table.push(&[
                &rerun.subject.name,
                &suite.name,
                &shown(verdicts.len(), ran),
                &shown(detected, ran),
                &shares[0],
                &theirs.detected,
                &shares[1],
                &theirs.flaky_only,
                &invariants,
                &theirs.invariants,
                &status,
            ]);
        }
    }
    table
}

/// The suites that fail on a golden model, whose detections therefore say little.
pub(super) fn golden_failures(reruns: &[Rerun]) -> TextTable {
    let mut table = TextTable::new("golden-failures", &["subject", "suite", "concrete_tests", "failing"]);
    for rerun in reruns {
        for suite in rerun.suites().filter(|suite| suite.parts.len() == 1) {
            let tests = rerun.golden.iter().filter(|(part, _)| suite.parts.contains(part));
            let failing = tests.clone().filter(|(_, verdict)| verdict.is_detected()).count();
            if failing > 0 {
                table.push(&[&rerun.subject.name, &suite.name, &tests.count(), &failing]);
            }
        }
    }
    table
}

/// The cells whose verdicts differ, and how many of those that both sides have agree.
pub(super) fn comparison(reruns: &[Rerun], recorded: &Recorded) -> [TextTable; 2] {
    let mut differences = TextTable::new("differences", &["subject", "mutant", "suite", "ours", "authors"]);
    let header = &["subject", "cells", "same_detection", "percent", "same_verdict", "verdict_percent"];
    let mut agreement = TextTable::new("agreement", header);
    let mut summarize = |name: &str, pairs: &[(Suite, PublishedVerdict, PublishedVerdict)]| {
        let detection = pairs.iter().filter(|(_, a, b)| a.is_detected() == b.is_detected()).count();
        let (verdict, cells) = (pairs.iter().filter(|(_, a, b)| a == b).count(), pairs.len());
        agreement.push(&[
            &name,
            &cells,
            &detection,
            &percent(detection, cells),
            &verdict,
            &percent(verdict, cells),
        ]);
    };
    let mut all = Vec::new();
    for rerun in reruns {
        let first = all.len();
        for (mutant, suite, ours) in rerun.cells() {
            if let Some((ours, theirs)) = ours.zip(recorded.get(mutant).and_then(|it| suite.verdict(it))) {
                all.push((suite, ours, theirs));
                if ours != theirs {
                    differences.push(&[
                        &rerun.subject.name,
                        &mutant,
                        &suite.name,
                        &ours.name(),
                        &theirs.name(),
                    ]);
                }
            }
        }
        summarize(rerun.subject.name, &all[first..]);
    }
    summarize("all", &all);
    all.retain(|(suite, ..)| suite.parts.len() == 1);
    summarize("all without unions", &all);
    [differences, agreement]
}

#[cfg(test)]
mod tests {

    use crnbench_base::Source;

    use super::*;
    use crate::icse22::subject::tests::doubling;
    use crate::icse22::{recorded, rerun};

    fn lines(table: &TextTable) -> Vec<String> {
        table.rows.iter().map(|row| row[1..].join(",")).collect()
    }

    #[test]
    fn a_small_study_is_counted_and_compared_as_the_authors_would() {
        let figures = Source::new("figures", "subject,F,S\nTwice,100.0 50.0 1,50.0 0.0");
        let published =
            Published::parse(&figures, &Source::new("gaps", "suites,mutants\nF S,T-101")).unwrap();
        let subjects = [doubling()];
        let reruns = rerun::rerun(&subjects, &published, 1, &|_, _| {}).unwrap();

        let verdicts = lines(&verdicts(&reruns, &published));
        for line in ["T-01,F,deterministic", "T-11,F,flaky", "T-101,F,no-data", "T-101,F+IN,survived"] {
            assert!(verdicts.iter().any(|it| it == line), "{line} in {verdicts:?}");
        }
        let table = lines(&table4(&reruns, &published));
        assert_eq!(table[0], "F,2,2,100.0,100.0,50.0,50.0,1,1,same");
        assert_eq!(table[table.len() - 1], "S,2,2,100.0,50.0,50.0,0.0,,,differs");
        assert_eq!(golden_failures(&reruns).rows, [[""; 4]; 0]);

        let theirs =
            Source::new("theirs", "mutant,suite,verdict\nT-01,S,flaky\nT-11,S,survived\nT-101,S,flaky");
        let [differences, agreement] = comparison(&reruns, &recorded::from_verdicts(&theirs).unwrap());
        assert_eq!(lines(&differences), ["T-01,S,deterministic,flaky", "T-11,S,flaky,survived"]);
        assert_eq!(lines(&agreement)[0], "2,1,50.0,0,0.0");
    }

    #[test]
    fn tests_without_oracles_are_marked_and_not_counted() {
        let (mut subjects, published) = ([doubling()], Published::default());
        subjects[0].specifications.clear();
        let reruns = rerun::rerun(&subjects, &published, 1, &|_, _| {}).unwrap();
        assert_eq!(lines(&table4(&reruns, &published)).pop().unwrap(), "S,,,,,,,,,not-regenerable");
        assert_eq!(lines(&verdicts(&reruns, &published)).pop().unwrap(), "T-101,S,not-regenerable");
    }
}
