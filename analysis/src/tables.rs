//! The set of tidy tables that a results folder holds.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use anyhow::{Context, Result};
use crnbench_base::files;
use crnbench_records::{AdviceRow, CoverageRow, RealFaultRow, RepairRow, RepeatCostRow, SubjectRow};

use crate::rows;
use crate::table::Named;
use crate::tidy::*;

/// The tables that every folder has.
const REQUIRED: [&str; 2] = ["detection", "summary"];
/// The tables whose names a user's own files might have, and how our file starts.
pub(crate) const BY_HEADER: [(&str, &str); 20] = [
    ("subject-list", "subject,stable,until"),
    ("fault-list", "subject,fault,operator,class,counted,"),
    ("verdict-list", "subject,technique,seed,fault,verdict,events,"),
    ("ranking-list", "subject,tests,method,fault,kind,noticed,"),
    ("detection-by-grade", "subject,technique,grade,faults,detected,"),
    ("rejected", "subject,technique,seed,variant,kind,"),
    ("seeds", "subject,technique,seed,faults,detected,"),
    ("outside", "subject,technique,role,calls,"),
    ("failed-calls", "subject,technique,role,seed,network,"),
    ("real-faults", "subject,fault,mistake,note,"),
    ("real-detection", "subject,technique,group,faults,"),
    ("real-summary", "technique,track,group,faults,"),
    ("real-correlation", "track,techniques,tau,"),
    ("coupling-list", "subject,fault,group,mistake,pool,"),
    ("coupling", "pool,group,faults,triggered,"),
    ("coupling-by-operator", "pool,operator,faults,triggered,"),
    ("coupling-by-mistake", "pool,mistake,faults,triggered,"),
    ("uncoupled", "subject,fault,mistake,pool,"),
    ("real-prediction-list", "subject,fault,pool,size,"),
    ("real-prediction", "pool,size,faults,subjects,"),
];

/// The rows of a table that a study may lack. A table that it lacks reads as one without rows.
#[derive(Clone)]
pub(crate) struct Rows<T>(Option<Vec<T>>);

impl<T> Rows<T> {
    pub(crate) const ABSENT: Self = Self(None);

    /// Leaves the table out if it has no rows.
    pub(crate) fn unless_empty(rows: Vec<T>) -> Self {
        Self((!rows.is_empty()).then_some(rows))
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.0.iter_mut().for_each(|rows| rows.retain(&keep));
    }

    pub(crate) fn present(&self) -> Option<&[T]> {
        self.0.as_deref()
    }
}

impl<T> From<Vec<T>> for Rows<T> {
    fn from(rows: Vec<T>) -> Self {
        Self(Some(rows))
    }
}

impl<T> Deref for Rows<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.present().unwrap_or_default()
    }
}

impl<T> DerefMut for Rows<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.0.as_deref_mut().unwrap_or_default()
    }
}

pub(crate) fn text_of(file: &Path) -> Option<String> {
    fs::read(file).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Whether the folder has this optional table. A file that starts otherwise is the user's own.
pub(crate) fn is_stored(folder: &Path, name: &str) -> bool {
    let header = BY_HEADER.iter().find(|it| it.0 == name);
    let starts = header.map_or(vec!["subject,", "time,subject,", "runs,subject,"], |it| vec![it.1]);
    !REQUIRED.contains(&name)
        && text_of(&folder.join(format!("{name}.csv")))
            .is_some_and(|text| starts.iter().any(|it| text.trim_start_matches('\u{feff}').starts_with(it)))
}

pub(crate) fn read<T: TidyRow>(folder: &Path, name: &str) -> Result<Rows<T>> {
    if !REQUIRED.contains(&name) && !is_stored(folder, name) {
        return Ok(Rows::ABSENT);
    }
    let file = files::read(&folder.join(format!("{name}.csv")))?;
    let parse = || rows::from_csv(file.text.as_bytes())?.collect::<Result<Vec<_>>>();
    Ok(parse().context(file.name.clone())?.into())
}

/// Declares each table: its field, its row type, the stem of its files, and the columns that it leaves out.
macro_rules! tables {
    ($($field:ident: $row:ident in $name:literal $(without $($hidden:literal)+)?,)*) => {
        #[derive(Clone)]
        pub(crate) struct Tables {
            $(pub(crate) $field: Rows<$row>,)*
        }

        impl Tables {
            pub(crate) const NAMES: &[&str] = &[$($name),*];
            pub(crate) const NONE: Self = Self { $($field: Rows::ABSENT,)* };

            pub(crate) fn read(folder: &Path) -> Result<Self> {
                Ok(Self { $($field: read(folder, $name)?,)* })
            }

            pub(crate) fn to_output(&self) -> Vec<Named> {
                let all = [$(self.$field.present().map(|rows| {
                    ($name, $row::table(rows).without(&[$($($hidden),+)?]))
                })),*];
                all.into_iter().flatten().collect()
            }

            /// Keeps a row if `keep` accepts its subject and technique, which it may also rename.
            pub(crate) fn retain_rows(&mut self, keep: impl Fn([Option<&mut String>; 2]) -> bool) {
                $(self.$field.0.iter_mut().for_each(|rows| rows.retain_mut(|row| keep(row.ids())));)*
            }

            /// Keeps a table if `keep` accepts its name and its number of rows.
            pub(crate) fn retain_tables(&mut self, keep: impl Fn(&str, usize) -> bool) {
                $(self.$field.0.take_if(|rows| !keep($name, rows.len()));)*
            }
        }
    };
}

tables! {
    detection_by_time: Detection in "detection-by-time"
        without "runs" "track" "subject_tests" "budget" "cases_cut" "generation_events",
    detection: Detection in "detection" without "time" "runs",
    flakiness_by_time: Flakiness in "flakiness-by-time" without "runs",
    flakiness: Flakiness in "flakiness" without "time" "runs",
    classes: ClassCount in "classes",
    by_class: Breakdown in "detection-by-class" without "operator" "grade",
    by_operator: Breakdown in "detection-by-operator" without "class" "grade",
    by_grade: Breakdown in "detection-by-grade" without "class" "operator",
    held_out: Breakdown in "held-out" without "operator" "grade",
    subsumption: Subsumption in "subsumption",
    minimal_set: MinimalFault in "minimal-set",
    missed: Missed in "missed",
    coverage: CoverageRow in "coverage",
    prediction: Prediction in "prediction",
    localization: Localization in "localization",
    patches: RepairRow in "patches",
    advice: AdviceRow in "advice",
    detection_by_runs: Detection in "detection-by-runs"
        without "time" "track" "subject_tests" "budget" "cases_cut" "generation_events",
    flakiness_by_runs: Flakiness in "flakiness-by-runs" without "time",
    causes: CauseCounts in "causes",
    intervals: IntervalCoverage in "intervals",
    exact: ExactCell in "exact",
    exact_reach: ExactReach in "exact-reach",
    remedies: Remedy in "remedies",
    stability: Stability in "stability",
    costs: RepeatCostRow in "costs",
    subject_list: SubjectRow in "subject-list",
    fault_list: ListedFault in "fault-list",
    verdict_list: ListedVerdict in "verdict-list",
    ranking_list: ListedRanking in "ranking-list",
    rejected: RejectedVariant in "rejected",
    outside: CallCounts in "outside",
    failed_calls: FailedCall in "failed-calls",
    seeds: SeedDetection in "seeds",
    real_faults: RealFaultRow in "real-faults",
    real_detection: RealDetection in "real-detection",
    real_summary: RealSummary in "real-summary",
    real_correlation: RealCorrelation in "real-correlation",
    coupling_list: FaultCoupling in "coupling-list",
    coupling: Coupling in "coupling" without "operator" "mistake" "sole",
    coupling_by_operator: Coupling in "coupling-by-operator" without "group" "mistake",
    coupling_by_mistake: Coupling in "coupling-by-mistake" without "group" "operator" "sole",
    uncoupled: FaultCoupling in "uncoupled" without "group" "operator" "coupled" "coupled_mutants",
    real_prediction_list: FaultPrediction in "real-prediction-list",
    real_prediction: RealPrediction in "real-prediction",
    summary: Summary in "summary",
    repair: Repair in "repair",
}
