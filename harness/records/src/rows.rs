//! A type for each CSV file. A value that nobody measured is `None`, and an empty cell.

use std::hash::{Hash, Hasher};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use crate::{
    Assurance, CallStatus, Cause, Class, Criterion, DiffSide, ExactStatus, FaultKind, FaultSet, Grade,
    Observes, Outcome, RepairOutcome, RepeatMethod, Role, Strength, TestType, Track, Verdict, VerifierAnswer,
};

pub trait Row: Serialize + DeserializeOwned {
    /// The file's path in a results folder.
    const FILE: &str;

    fn columns() -> Vec<&'static str>;
}

/// A number that is written as people write it: `100`, and not `100.0`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(transparent)]
pub struct Real(pub f64);

impl Real {
    pub fn rounded(value: f64, decimals: usize) -> Self {
        Self(format!("{value:.decimals$}").parse().unwrap_or(value))
    }
}

/// Times are keys of maps, and no time is NaN.
impl Eq for Real {}

impl Hash for Real {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding 0 gives both zeros the same bits.
        (self.0 + 0.0).to_bits().hash(state);
    }
}

impl Serialize for Real {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

macro_rules! rows {
    ($($(#[$about:meta])* $row:ident in $file:literal { $($(#[$meaning:meta])* $column:ident: $type:ty,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
        pub struct $row {
            $($(#[$meaning])* pub $column: $type,)*
        }

        impl Row for $row {
            const FILE: &str = $file;

            fn columns() -> Vec<&'static str> {
                vec![$(stringify!($column).trim_start_matches("r#")),*]
            }
        }
    )*};
}

rows! {
    SubjectRow in "records/subjects.csv" { subject: String, stable: bool, until: Real, }

    FaultRow in "records/faults.csv" {
        subject: String, fault: String, operator: String, edits: String, class: Class, strength: Strength,
        /// Whether the fault is in the denominators.
        counted: bool,
        /// Only a functional fault of a network has a grade. Folders before release 0.3 lack the column.
        #[serde(default)]
        grade: Option<Grade>,
        /// What a real fault's mistake was, and where it was found. Folders before release 0.5 lack the column.
        #[serde(default)]
        source: String,
        /// The kind of a real fault's mistake, if its subject names one.
        #[serde(default)]
        mistake: String,
    }
    /// A real fault's origin, and the test that triggers it. What its subject does not record is empty.
    RealFaultRow in "records/real-faults.csv" {
        subject: String, fault: String, mistake: String, note: String, repository: String, path: String,
        faulty_commit: String, fixed_commit: String, erratum: String, scaled: String,
        test: String, property: String,
        /// The evidence of the fault's class, in words.
        evidence: String,
        command: String,
    }
    VariantRow in "records/variants.csv" { subject: String, variant: String, kind: String, description: String, }
    /// The terms on which a technique took part in one subject.
    EntryRow in "records/entries.csv" {
        subject: String, technique: String, track: Track,
        /// Whether the technique was given the subject's own tests.
        subject_tests: bool,
        /// The events that it could spend on making its tests and on running them once. A verifier has none.
        budget: Option<u64>,
        /// How many of its cases were dropped or shortened to keep to the budget.
        cases_cut: usize,
    }
    /// What a technique that gave an answer says of a correct variant, under each seed.
    RejectionRow in "records/rejections.csv" {
        subject: String, seed: u64, technique: String, variant: String, rejected: bool,
        /// How many cases fail on the variant. A verifier's accusation counts as one.
        cases: usize,
        /// The name of the first such case, or a verifier's witness.
        witness: String,
        command: String,
    }
    /// A fault that a generator detects under some seed.
    DetectionRow in "records/detections.csv" {
        subject: String, seed: u64, technique: String, fault: String,
        /// How much of its budget the generator had spent when a test first failed.
        events: u64,
    }

    DiffRow in "records/diffs.csv" { subject: String, fault: String, change: DiffSide, reaction: String, }

    TechniqueRow in "records/techniques.csv" {
        subject: String, technique: String, observes: Observes, intended_inputs: bool,
        /// The events of making the tests, and of running them on the reference and on all faults.
        events: Option<u64>,
        /// The part of `events` that went into making the tests. Folders of release 0.1 lack the column.
        #[serde(default)]
        generation_events: Option<u64>,
    }

    TestRow in "records/tests.csv" { subject: String, test: String, r#type: TestType, observes: Observes, property: String, }

    CaseRow in "records/cases.csv" {
        subject: String, test: String, case: usize, input: String, follow_up: String, vacuous: bool,
    }

    /// A case that belongs to a technique's suite.
    SuiteRow in "records/suites.csv" { subject: String, technique: String, test: String, case: usize, }

    /// One case on one network at one time. The network is a fault's id, or the reference.
    CellRow in "records/cells.csv" {
        subject: String, network: String, test: String, case: usize, time: Real,
        trials: usize, failed: usize, diverged: usize, outcome: Outcome,
    }

    VerdictRow in "records/verdicts.csv" {
        subject: String, technique: String, fault: String, time: Real, verdict: Verdict,
        /// The name of the case that shows the verdict, if one does.
        witness: String,
    }

    ReplayRow in "records/replays.csv" { subject: String, technique: String, fault: String, command: String, }

    VerificationRow in "records/verifications.csv" {
        subject: String, technique: String, network: String, answer: VerifierAnswer, states: Option<u64>, detail: String,
    }

    /// Whether a generator that simulated mutants of its own had this fault among them.
    TrainingRow in "records/training.csv" { subject: String, technique: String, fault: String, trained_on: bool, }

    /// What a subject's correct model is for.
    ReferenceRow in "records/references.csv" {
        subject: String, description: String, citation: String,
        /// This column and the next hold names of species, with spaces between them. A reaction system has none.
        inputs: String,
        outputs: String,
        /// The intended inputs, as ranges with any constraint on them.
        domain: String,
    }

    /// A reaction of the reference. Only mass action has a rate constant.
    ReactionRow in "records/reactions.csv" { subject: String, reaction: String, rate: Option<Real>, text: String, }

    /// What a built-in technique does, in a few words.
    SummaryRow in "records/summaries.csv" { subject: String, technique: String, summary: String, }

    /// The command that runs a case which `--case` cannot name. With `--fault`, it runs the case on that fault.
    CaseReplayRow in "records/case-replays.csv" { subject: String, test: String, case: usize, command: String, }

    /// How many molecules of a species a reaction of the reference takes and gives.
    /// A species that only the reaction's law reads is neither taken nor given.
    LinkRow in "records/networks.csv" { subject: String, reaction: String, species: String, takes: u32, gives: u32, }

    SampleRunRow in "records/sample-runs.csv" { subject: String, input: String, species: String, time: Real, count: Real, }

    /// A line of a network's text that its map cannot show: a general law, a rule or an event.
    FormulaRow in "records/formulas.csv" { subject: String, line: String, }

    /// A built-in technique that cannot handle a network, and why.
    UnsupportedRow in "records/unsupported.csv" { subject: String, technique: String, network: String, reason: String, }

    CoverageRow in "records/coverage.csv" {
        subject: String, technique: String, criterion: Criterion, goals: usize, covered: usize,
    }

    /// The reactions of the reference that fire in the first runs of a case.
    CaseCoverageRow in "records/case-coverage.csv" {
        subject: String, test: String, case: usize,
        /// The reactions' numbers, from 1, with spaces between them.
        reactions: String,
    }

    /// A suite of random starts, with the faults that it detects and the goals of each criterion that it covers.
    SampledSuiteRow in "records/samples.csv" {
        subject: String, size: usize, faults: usize, detected: usize, events: u64,
        reactions: usize, races: usize, boundaries: usize, encounters: usize,
    }

    SeedRow in "records/seeds.csv" { subject: String, seed: u64, technique: String, fault: String, verdict: Verdict, }

    SeedCostRow in "records/seed-costs.csv" {
        subject: String, seed: u64, technique: String, events: Option<u64>, false_alarms: usize,
    }

    RankingRow in "records/rankings.csv" {
        subject: String, tests: String, method: String, fault: String, kind: FaultKind,
        /// Whether the fault fails any of the tests. If not, no localizer is called.
        noticed: bool,
        reactions: usize, rank: Option<usize>, outcome: CallStatus,
        /// How many parts a random order holds. Folders before release 0.5 lack this column and the next two.
        #[serde(default)]
        candidates: Option<usize>,
        /// How many of those parts are faulty.
        #[serde(default)]
        faulty: Option<usize>,
        #[serde(default)]
        fault_set: FaultSet,
    }

    RepairRow in "records/repairs.csv" {
        subject: String, experiment: String, method: String, seed: u64, fault: String, edits: String,
        outcome: RepairOutcome, evaluations: Option<u64>, events: Option<u64>, patch: String,
        /// Only a correct patch has one. Folders before release 0.5 lack the column.
        #[serde(default)]
        assurance: Option<Assurance>,
    }

    /// A call of an outside program, or one of a built-in technique that failed.
    CallRow in "records/calls.csv" {
        subject: String, technique: String, role: Role, seed: u64, network: String, outcome: CallStatus,
        detail: String,
        /// The path of its log in the results folder, if it has one.
        log: String,
    }

    /// It stands outside `records/`, since it differs from machine to machine.
    TimingRow in "timings.csv" { subject: String, technique: String, seed: u64, network: String, seconds: Real, }

    AdviceRow in "records/flakiness/advice.csv" {
        subject: String, until: Real, runs: usize, settled: Real, rarest_reaction: Real, events: u64,
    }

    /// A number of runs with which the study was made. Unless it is the main one, its records are in
    /// `records/flakiness/runs-N/`.
    RunsRow in "records/flakiness/runs.csv" { runs: usize, main: bool, }

    CauseRow in "records/flakiness/causes.csv" {
        subject: String, network: String, test: String, case: usize, time: Real, trials: usize, failed: usize, cause: Cause,
    }

    ExactRow in "records/flakiness/exact.csv" {
        subject: String, network: String, test: String, case: usize, time: Real, trials: usize, failed: usize,
        status: ExactStatus, probability: Option<Real>,
    }

    RepeatRow in "records/flakiness/repeats.csv" {
        subject: String, technique: String, method: RepeatMethod, seed: u64, fault: String, verdict: Verdict,
        highest_share: Real,
    }

    /// The events of one repeat, by purpose.
    RepeatCostRow in "records/flakiness/costs.csv" {
        subject: String, technique: String, method: RepeatMethod, seed: u64,
        advice: u64, reference: u64, faults: u64, confirmation: u64, false_alarms: usize,
    }
}
