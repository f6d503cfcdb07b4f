//! A type for the rows of each tidy table. `docs/reference/results.md` and `docs/reference/report.md` describe the
//! columns.

use crnbench_records::{
    AdviceRow, Assurance, CallStatus, Class, CoverageRow, Criterion, FaultKind, FaultSet, Grade, Observes,
    Real, RealFaultRow, RepairOutcome, RepairRow, RepeatCostRow, RepeatMethod, Role, Strength, SubjectRow,
    Track, Verdict, terms,
};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::rows::{group, sum};
use crate::statistics::Counts;
use crate::table::{Table, Value};

pub(crate) trait TidyRow: DeserializeOwned {
    const COLUMNS: &[&str];

    fn cells(&self) -> Vec<Value>;

    /// The subject and the technique that the row is about. A localizer or a repairer is a technique too.
    fn ids(&mut self) -> [Option<&mut String>; 2];

    fn table(rows: &[Self]) -> Table {
        Table::new(Self::COLUMNS.iter().copied()).with(rows.iter().map(Self::cells))
    }
}

/// Implements `TidyRow`. `of` names the field with the subject, and `by` the field with the technique.
macro_rules! columns {
    ($($row:ident $(of $subject:ident)?, $(by $technique:ident)? { $($column:ident $(as $name:literal)?),* })*) => {$(
        impl TidyRow for $row {
            const COLUMNS: &[&str] = &[$([$($name,)? stringify!($column)][0]),*];

            fn cells(&self) -> Vec<Value> {
                vec![$(self.$column.to_owned().into()),*]
            }

            fn ids(&mut self) -> [Option<&mut String>; 2] {
                [None $(.or(Some(&mut self.$subject)))?, None $(.or(Some(&mut self.$technique)))?]
            }
        }
    )*};
}

/// Declares structs whose fields are the columns of a table. A column of type `Option` may be missing from a file.
macro_rules! tidy_rows {
    ($($(#[$about:meta])* $row:ident $(of $subject:ident)?, $(by $technique:ident)? {
        $($(#[$option:meta])* $column:ident $(as $name:literal)?: $type:ty,)*
    })*) => {$(
        $(#[$about])*
        #[derive(Clone, Deserialize)]
        pub(crate) struct $row {
            $($(#[$option])* $(#[serde(rename = $name)])? pub(crate) $column: $type,)*
        }

        columns!($row $(of $subject)?, $(by $technique)? { $($column $(as $name)?),* });
    )*};
}

terms! {
    /// What a row of the flakiness table counts.
    Unit { Abstract = "abstract", Concrete = "concrete", Fault = "fault", }
    SubjectGroup { All = "all", Stable = "stable", Unstable = "unstable", }
    Relation { Alike = "alike", Subsumes = "subsumes", }
    Networks { Reference = "reference", Faults = "faults", }
    ProbabilityRange { All = "all", Open = "not 0 or 1", Middle = "0.05 to 0.95", }
    /// Every real fault is functional, so the generated ones of that class are also counted apart.
    FaultGroup { Real = "real", Functional = "generated-functional", Generated = "generated", }
    /// The cases that coupling reads: those of the track `outputs`, or those of all tracks.
    Pool { Outputs = "outputs", All = "all", }
    /// A measure of a suite that might predict detection. Events are the baseline, since they measure only effort.
    Predictor {
        Reactions = "reactions", Races = "races", Boundaries = "boundaries", Encounters = "encounters", Events = "events",
    }
}

/// A table without the column `group` holds real faults alone.
fn real() -> FaultGroup {
    FaultGroup::Real
}

macro_rules! as_words {
    ($($term:ty),*) => { values! { $($term: term => Text(term.name().to_owned()),)* } };
}

as_words!(Unit, SubjectGroup, Relation, Networks, ProbabilityRange, Predictor, CallStatus, Class, Criterion);
as_words!(FaultGroup, Pool);
as_words!(
    Assurance,
    FaultKind,
    FaultSet,
    Observes,
    RepairOutcome,
    RepeatMethod,
    Role,
    Strength,
    Track,
    Verdict
);

values! { Grade: grade => Whole(grade.get().into()), }

// These records are also tidy tables.
columns! {
    SubjectRow of subject, { subject, stable, until }
    CoverageRow of subject, by technique { subject, technique, criterion, goals, covered }
    AdviceRow of subject, { subject, until, runs, settled, rarest_reaction, events }
    RepairRow of subject, by method {
        subject, experiment, method, seed, fault, edits, outcome, evaluations, events, patch, assurance
    }
    RealFaultRow of subject, {
        subject, fault, mistake, note, repository, path, faulty_commit, fixed_commit, erratum, scaled, test, property,
        evidence, command
    }
    RepeatCostRow of subject, by technique {
        subject, technique, method, seed, advice, reference, faults, confirmation, false_alarms
    }
}

tidy_rows! {
    /// Only the table by time shows `time`, and only the table by runs shows `runs`.
    #[derive(Default)]
    Detection of subject, by technique {
        time: Option<Real>, runs: Option<usize>, subject: String, technique: String, faults: usize, detected: usize,
        flaky_only: usize, diverged: usize, errors: usize, false_alarms: usize, unconfirmed: usize,
        lower: Option<f64>, upper: Option<f64>, tests: usize, vacuous: usize, observes: Option<Observes>,
        intended_inputs: bool, events: Option<u64>, unsupported: usize, left_out: usize,
        track: Option<Track>, subject_tests: Option<bool>, budget: Option<u64>, cases_cut: Option<u64>,
        variants: Option<u64>, rejected: Option<u64>, failed_on_reference: Option<u64>,
        failed_on_variants: Option<u64>, generation_events: Option<u64>,
    }
    /// `time` and `runs` are shown as in `Detection`.
    Flakiness of subject, by technique {
        time: Option<Real>, runs: Option<usize>, subject: String, technique: String, unit: Unit,
        deterministic: usize, flaky: usize, mixed: usize,
    }
    Summary, by technique {
        subjects: SubjectGroup, technique: String, faults: usize, detected: usize, flaky_only: usize,
        lower: Option<f64>, upper: Option<f64>, undecided: Option<usize>,
        track: Option<Track>, variants: Option<u64>, rejected: Option<u64>,
    }
    ClassCount of subject, { subject: String, class: Class, strength: Strength, counted: bool, faults: usize, }
    /// A row counts detection among the faults of one class, one operator or one grade.
    Breakdown of subject, by technique {
        subject: String, technique: String, class: Option<Class>, operator: Option<String>, grade: Option<Grade>,
        faults: usize, detected: usize, flaky_only: usize, diverged: usize, errors: usize, unsupported: usize,
        variants: Option<u64>, rejected: Option<u64>,
    }
    Subsumption of subject, { subject: String, fault: String, other: String, relation: Relation, }
    MinimalFault of subject, {
        subject: String, fault: String, class: Class, operator: String, killed_by: usize, alike: usize, subsumes: usize,
    }
    Missed of subject, by technique {
        subject: String, technique: String, fault: String, verdict: Verdict, class: Class, edits: String,
    }
    ListedFault of subject, {
        subject: String, fault: String, operator: String, class: Class, counted: bool, edits: String,
        grade: Option<Grade>,
    }
    /// The verdict on a counted fault at the evaluation time, with the events after which a generator detected it.
    ListedVerdict of subject, by technique {
        subject: String, technique: String, seed: u64, fault: String, verdict: Verdict, events: Option<u64>,
    }
    /// `faulty` counts the parts that a localizer may rightly name, and `candidates` those in a random order.
    ListedRanking of subject, by method {
        subject: String, tests: String, method: String, fault: String, kind: FaultKind, noticed: bool,
        reactions: usize, faulty: usize, rank: Option<usize>, outcome: CallStatus, candidates: Option<usize>,
        #[serde(default)] fault_set: FaultSet,
    }
    RejectedVariant of subject, by technique {
        subject: String, technique: String, seed: u64, variant: String, kind: String, description: String,
        cases: usize, witness: String, command: String,
    }
    Prediction of subject, {
        subject: String, size: usize, predictor: Predictor, suites: usize, detected_share: f64, tau: Option<f64>,
    }
    RealDetection of subject, by technique {
        subject: String, technique: String, group: FaultGroup, faults: usize, detected: usize, undecided: usize,
    }
    RealSummary, by technique {
        technique: String, track: Track, group: FaultGroup, faults: usize, detected: usize, undecided: usize,
        lower: Option<f64>, upper: Option<f64>, variants: Option<u64>, rejected: Option<u64>,
    }
    RealCorrelation, { track: Track, techniques: usize, tau: Option<f64>, lower: Option<f64>, upper: Option<f64>, }
    /// One fault against its subject's other mutants: those of one operator, or all of them.
    FaultCoupling of subject, {
        subject: String, fault: String, #[serde(default = "real")] group: FaultGroup, mistake: String, pool: Pool,
        operator: Option<String>, cases: usize, triggering: usize, mutants: usize, #[serde(default)] coupled: usize,
        chance: Option<f64>, #[serde(default)] coupled_mutants: String,
        closest: Option<String>, closest_edits: Option<String>, overlap: Option<f64>,
    }
    /// `sole` counts the faults that are coupled to this operator and to no other.
    Coupling, {
        pool: Pool, #[serde(default = "real")] group: FaultGroup, operator: Option<String>,
        #[serde(default)] mistake: String, faults: usize, triggered: usize,
        coupled: usize, lower: Option<f64>, upper: Option<f64>, chance: Option<f64>, sole: Option<usize>,
    }
    /// `mutation` and `coverage` are values of A12.
    FaultPrediction of subject, {
        subject: String, fault: String, pool: Pool, size: usize, suites: usize, detecting: usize,
        mutation: Option<f64>, coverage: Option<f64>,
    }
    RealPrediction, {
        pool: Pool, size: usize, faults: usize, subjects: usize,
        mutation: f64, mutation_lower: Option<f64>, mutation_upper: Option<f64>,
        coverage: f64, coverage_lower: Option<f64>, coverage_upper: Option<f64>,
        difference: f64, difference_lower: Option<f64>, difference_upper: Option<f64>,
    }
    Localization of subject, by method {
        subject: String, tests: String, method: String, kind: FaultKind, faults: usize, first: f64, top_3: f64,
        mean_normalised_rank: Option<f64>, unnoticed: usize, errors: usize, unsupported: usize,
        chance_first: Option<f64>, chance_top_3: Option<f64>, chance_mean_normalised_rank: Option<f64>,
        #[serde(default)] fault_set: FaultSet,
    }
    /// A row of the localization table is pooled over all subjects.
    PooledLocalization, {
        fault_set: FaultSet, tests: String, kind: FaultKind, method: String, faults: usize, first: f64, top_3: f64,
        mean_normalised_rank: String, unnoticed: usize, errors: Option<usize>, unsupported: Option<usize>,
    }
    /// The seed is text, since programs read it as a string from JSON.
    Repair of subject, by method {
        subject: String, experiment: String, method: String, seed: String, faults: usize, unnoticed: usize,
        plausible: usize, correct: usize, identical: usize, same_speed: Option<u64>, faster: Option<u64>,
        slower: Option<u64>, evaluations: Option<u64>, events: Option<u64>, errors: usize, unsupported: usize,
        undecided: Option<u64>, proved: Option<u64>, tested: Option<u64>,
    }
    CauseCounts of subject, {
        subject: String, time: Real, last: bool, networks: Networks, too_early as "too-early": usize, race: usize,
        by_design as "by-design": usize, sampling: usize, undecided: usize,
    }
    IntervalCoverage of subject, {
        subject: String, last: bool, probability: ProbabilityRange, cells: usize, covered: usize,
    }
    /// The case is text, since programs read it as a string from JSON.
    ExactCell of subject, {
        subject: String, network: String, test: String, case: String, trials: usize, failed: usize,
        lower: f64, upper: f64, exact: f64, covered: bool,
    }
    ExactReach of subject, {
        subject: String, exact: usize, state_limit as "state-limit": usize, work_limit as "work-limit": usize,
        unsupported: usize, incomplete: usize,
    }
    Remedy of subject, {
        subject: String, method: RepeatMethod, seeds: usize, faults: usize, flipped: usize, detections: usize,
        common: usize, common_missed: usize, rare_lost: usize, gained: usize,
    }
    Stability of subject, { subject: String, fault: String, highest_share: f64, seeds: usize, fixed: usize, remedied: usize, }
    CallCounts of subject, by technique {
        subject: String, technique: String, role: Role, calls: usize, ok: usize, unsupported: usize, crashes: usize,
        timeouts: usize, malformed: usize, output_limit: usize,
    }
    /// The seed is text, since programs read it as a string from JSON.
    FailedCall of subject, by technique {
        subject: String, technique: String, role: Role, seed: String, network: String, outcome: CallStatus,
        detail: String, log: String,
    }
    #[derive(Default)]
    SeedDetection of subject, by technique {
        subject: String, technique: String, seed: u64, faults: usize, detected: usize, flaky_only: usize,
        diverged: usize, errors: usize, unsupported: usize, events: Option<u64>, false_alarms: Option<u64>,
        variants: Option<u64>, rejected: Option<u64>, failed_on_reference: Option<u64>, failed_on_variants: Option<u64>,
    }
}

impl Detection {
    pub(crate) fn counts(rows: &[&Self]) -> Counts {
        Counts {
            detected: sum(rows, |it| it.detected),
            undecided: sum(rows, |it| it.errors + it.unsupported),
            faults: sum(rows, |it| it.faults),
        }
    }

    /// The widest track that a technique has on any subject.
    pub(crate) fn track(rows: &[&Self]) -> Track {
        rows.iter().filter_map(|it| it.track).max().unwrap_or(Track::Outputs)
    }

    /// The rows of each technique, with the techniques in the order of their tracks.
    pub(crate) fn by_track(rows: &[Self]) -> IndexMap<&String, Vec<&Self>> {
        let mut techniques = group(rows, |it| &it.technique);
        techniques.sort_by_cached_key(|_, own| Self::track(own));
        techniques
    }

    /// The most that a technique observes on any subject, and the inputs that it takes.
    pub(crate) fn access(rows: &[&Self]) -> (Observes, &'static str) {
        let observes = rows.iter().filter_map(|it| it.observes).max().unwrap_or(Observes::Nothing);
        (observes, if rows.iter().all(|it| it.intended_inputs) { "intended" } else { "any" })
    }
}

impl RealDetection {
    pub(crate) fn counts(rows: &[&Self]) -> Counts {
        let [detected, undecided, faults] = sums!(rows; detected, undecided, faults);
        Counts { detected, undecided, faults }
    }
}

impl Breakdown {
    pub(crate) fn counts(rows: &[&Self]) -> Counts {
        let [detected, errors, unsupported, faults] = sums!(rows; detected, errors, unsupported, faults);
        Counts { detected, undecided: errors + unsupported, faults }
    }
}
