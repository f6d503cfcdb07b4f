//! What the pipeline needs of a subject. Each formalism implements these traits once, in `formalisms/`.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use crnbench_corpus::Header;
use crnbench_judge::{Judgement, Settings, Testbed, Verification};
use crnbench_records::{
    Assurance, Class, DiffSide, FaultSet, Grade, Observes, ReferenceRow, RepairOutcome, ReplayCommand,
    Strength, Track, Verdict, spreadsheet_text,
};
use crnbench_technique::{Call, Technique, Transcript};
use itertools::Itertools;

use crate::design::Design;
use crate::options::{Experiment, FlakinessOptions};
use crate::output::JobOutput;
use crate::real_fault::RealFacts;

/// Faults go by their places among those that are not retired, and techniques by theirs in [`Design::detectors`].
pub(crate) trait StudySubject: Send + Sync {
    fn id(&self) -> &str;
    fn header(&self) -> &Header;
    /// A digest of all the subject's files.
    fn digest(&self) -> &str;
    fn fault_ids(&self) -> Vec<&str>;
    fn has_real_fault(&self) -> bool;

    /// Only a network has correct variants.
    fn variant_ids(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The cost of judging one fault, in units that are the same on every machine.
    fn fault_cost(&self, settings: &Settings) -> Result<u64>;

    /// Checks what the study is about to rely on, and says what the user should know.
    fn check(&self, _design: &Design) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Replaces the faults and variants with the design's fresh ones, if that is too slow to do on loading.
    fn prepare(&mut self, _design: &Design) -> Result<()> {
        Ok(())
    }

    /// Calls one generator, for its transcript.
    fn generate(&self, technique: &Technique, settings: &Settings) -> Result<Call>;

    /// Generates all suites. `earlier` has the transcript of each technique that must not be called again.
    fn detection<'a>(
        &'a self,
        design: &'a Design,
        settings: &Settings,
        earlier: &[Option<Transcript>],
    ) -> Result<Box<dyn Detection + 'a>>;

    /// Gives the function that localizes one of the first `count` faults of a set. It does nothing if there are fewer,
    /// or if the formalism has no localizers.
    fn localization<'a>(
        &'a self,
        _design: &'a Design,
        _set: FaultSet,
        _count: usize,
    ) -> Result<Localize<'a>> {
        Ok(Box::new(|_, _| Ok(())))
    }

    fn repairs<'a>(&'a self, design: &'a Design) -> Result<Box<dyn Repairs + 'a>>;
}

/// The row has what any formalism can say, and no species.
pub(crate) fn reference_row(subject: &dyn StudySubject) -> ReferenceRow {
    let one_line = |text: &str| spreadsheet_text(&text.split_whitespace().join(" "));
    ReferenceRow {
        subject: subject.id().to_owned(),
        description: one_line(&subject.header().description),
        citation: one_line(&subject.header().citation),
        inputs: String::new(),
        outputs: String::new(),
        domain: String::new(),
    }
}

pub(crate) type Localize<'a> = Box<dyn Fn(usize, &mut JobOutput) -> Result<()> + Sync + 'a>;

/// One subject's suites under one seed, set up for the judge.
pub(crate) trait Detection: Sync {
    fn testbed(&self) -> &dyn Testbed;
    fn layout(&self) -> &TestbedLayout;
    fn describe(&self, fault: usize) -> Result<FaultFacts>;

    /// Calls a verifier on a fault, a variant or the reference, and gives its answer and verdict. A generator gives nothing.
    fn verify(&self, _technique: usize, _fault: Option<usize>) -> Result<Option<(Verification, Verdict)>> {
        Ok(None)
    }

    /// Adds to a command what it needs to show a detection, by this case if the technique has cases.
    fn replay(&self, command: ReplayCommand, technique: &Technique, case: Option<usize>) -> ReplayCommand;

    /// Records the subject, its tests and its cases, and what else the study measures of the reference.
    fn record_subject(&self, output: &mut JobOutput) -> Result<()>;

    fn measure_flakiness(&self, _: &FlakinessOptions, _: &Judgement, _: &mut JobOutput) -> Result<()> {
        Ok(())
    }
}

/// The testbed's cases, as records and the judge know them.
pub(crate) struct TestbedLayout {
    pub(crate) times: Vec<f64>,
    pub(crate) cases: Vec<CaseName>,
    /// Each pair has the places of a case and of a time at which that case could not have failed.
    pub(crate) vacuous: HashSet<(usize, usize)>,
    /// There is one suite for each technique.
    pub(crate) suites: Vec<Suite>,
    /// Under sequential stopping, a case that passes this many trials on a fault gets no more.
    pub(crate) passes_needed: Option<usize>,
}

impl TestbedLayout {
    /// The name of a case such as `difference:3`, or no text for no case.
    pub(crate) fn case_name(&self, case: Option<usize>) -> String {
        case.map(|at| &self.cases[at]).map_or(String::new(), |(test, number)| format!("{test}:{number}"))
    }
}

/// A test's id, and the case's number among those of the test.
pub(crate) type CaseName = (String, usize);

pub(crate) struct Suite {
    /// The places of its cases in the testbed.
    pub(crate) places: Vec<usize>,
    /// The names of all the suite's cases, including the vacuous ones.
    pub(crate) names: Vec<CaseName>,
    /// For each of `places`, how much of the budget is spent before that case and after it. A technique that makes
    /// no runs has none.
    pub(crate) spent: Vec<Range<u64>>,
    pub(crate) budget: Option<u64>,
    /// How many cases were dropped or shortened to keep to the budget.
    pub(crate) cut: usize,
    pub(crate) track: Track,
    pub(crate) observes: Observes,
    pub(crate) intended_inputs: bool,
    /// The call that made the suite. A verifier has none.
    pub(crate) call: Option<Call>,
}

pub(crate) struct FaultFacts {
    pub(crate) operator: String,
    pub(crate) edits: String,
    pub(crate) class: Class,
    pub(crate) strength: Strength,
    pub(crate) grade: Option<Grade>,
    pub(crate) diff: Vec<(DiffSide, String)>,
    pub(crate) real: Option<RealFacts>,
}

/// What all attempts at repairing one subject's faults share.
pub(crate) trait Repairs {
    /// Gives the function that calls a repairer on the experiment's nth fault, or gives nothing if there are fewer.
    fn attempts<'a>(&'a self, experiment: &'a Experiment, settings: &Settings) -> Result<Attempts<'a>>;
}

pub(crate) type Attempts<'a> = Box<dyn Fn(&Technique, usize) -> Result<Option<Attempt>> + Sync + 'a>;

pub(crate) struct Attempt {
    pub(crate) fault: String,
    pub(crate) edits: String,
    pub(crate) outcome: RepairOutcome,
    pub(crate) assurance: Option<Assurance>,
    pub(crate) call: Option<Call>,
    /// Whether the formalism's repairers spend simulated events.
    pub(crate) has_events: bool,
    /// The edits of the best attempt, in words.
    pub(crate) patch: String,
}
