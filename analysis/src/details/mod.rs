//! The details of each fault, which the page and `diff` show.

pub(crate) mod from_records;

use std::sync::Arc;

use crnbench_records::{Class, DiffSide, Grade, TestRow, Verdict};
use itertools::Itertools;

use crate::rows::{group, members};
use crate::tables::Tables;

/// The word for a detection of unknown kind.
pub(crate) const DETECTED: &str = "detected";

pub(crate) struct SubjectDetails {
    pub(crate) subject: String,
    pub(crate) faults: Vec<FaultDetails>,
}

pub(crate) struct FaultDetails {
    pub(crate) id: String,
    pub(crate) operator: String,
    pub(crate) class: Class,
    pub(crate) grade: Option<Grade>,
    pub(crate) counted: bool,
    pub(crate) edits: String,
    /// The reactions that the fault removes and adds.
    pub(crate) diff: Vec<(DiffSide, String)>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) failing_tests: Vec<FailingTest>,
}

/// What one technique made of a fault. Without records, the texts after the verdict are empty.
#[derive(Default)]
pub(crate) struct Finding {
    pub(crate) technique: String,
    /// This is `None` if the fault was detected and no records say how.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) witness: String,
    pub(crate) note: String,
    pub(crate) seeds: String,
    pub(crate) command: String,
}

impl Finding {
    pub(crate) fn verdict_name(&self) -> &'static str {
        self.verdict.map_or(DETECTED, Verdict::name)
    }
}

/// A test that fails on a fault, in cases that pass on the reference.
pub(crate) struct FailingTest {
    pub(crate) test: Arc<TestDetails>,
    pub(crate) cases: usize,
    /// How many of those cases pass in some trials.
    pub(crate) flaky_cases: usize,
    /// The case that fails most often.
    pub(crate) surest: Failure,
    /// The flaky case that fails nearest to half of the time.
    pub(crate) flakiest: Option<Failure>,
}

/// A test can fail on hundreds of faults, which share this.
#[derive(Clone)]
pub(crate) struct TestDetails {
    pub(crate) id: String,
    pub(crate) definition: Option<TestRow>,
    /// The techniques that have some of its cases in their suites.
    pub(crate) techniques: Vec<String>,
}

/// How often one case failed on a fault.
pub(crate) struct Failure {
    pub(crate) case: Arc<CaseDetails>,
    pub(crate) failed: usize,
    pub(crate) trials: usize,
}

pub(crate) struct CaseDetails {
    pub(crate) number: usize,
    pub(crate) input: String,
    /// The techniques that have the case in their suites.
    pub(crate) techniques: Vec<String>,
    /// Only a case that `--case` cannot name has a command of its own. It names no fault.
    pub(crate) command: Option<String>,
}

/// Without `fault-list`, only the faults that some technique missed are known.
pub(crate) fn from_tables(tables: &Tables) -> Vec<SubjectDetails> {
    let listed = group(tables.fault_list.iter(), |it| &it.subject);
    let missed = group(tables.missed.iter(), |it| &it.subject);
    let subjects =
        group(tables.detection.iter(), |it| &it.subject).into_iter().map(|(subject, techniques)| {
            let missed = group(members(&missed, subject).iter().copied(), |it| it.fault.as_str());
            let fault = |id: &str, operator: &str, class, grade, counted, edits: &str| {
                let findings = techniques.iter().filter(|_| counted).map(|row| {
                    let miss = members(&missed, id).iter().find(|it| it.technique == row.technique);
                    let verdict = miss.map(|it| it.verdict);
                    Finding { technique: row.technique.clone(), verdict, ..Finding::default() }
                });
                let (findings, diff, failing_tests) = (findings.collect(), Vec::new(), Vec::new());
                let (id, operator, edits) = (id.to_owned(), operator.to_owned(), edits.trim().to_owned());
                FaultDetails { id, operator, class, grade, counted, edits, diff, findings, failing_tests }
            };
            let faults = if tables.fault_list.present().is_some() {
                let own = members(&listed, subject).iter();
                own.map(|it| fault(&it.fault, &it.operator, it.class, it.grade, it.counted, &it.edits))
                    .collect()
            } else {
                let own = missed.values().map(|rows| rows[0]).sorted_by_key(|it| (it.fault.len(), &it.fault));
                own.map(|it| fault(&it.fault, "", it.class, None, true, &it.edits)).collect()
            };
            SubjectDetails { subject: subject.clone(), faults }
        });
    subjects.collect()
}
