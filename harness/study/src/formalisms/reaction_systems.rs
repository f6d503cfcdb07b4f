//! A reaction system as a subject of a study.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use crnbench_corpus::{Corpus, Header, Protocol};
use crnbench_judge::{
    Repair, Settings, SystemJudge, SystemTestbed, SystemTests, Testbed, generate_for_system, judge_repair,
};
use crnbench_reaction_system::{Subject, System};
use crnbench_records::{
    CaseRow, Class, DiffSide, FaultSet, Observes, ReactionRow, Real, ReplayCommand, SubjectRow, TestRow,
    TestType, Track, spreadsheet_text,
};
use crnbench_technique::{Call, RANDOM_RUN_STEPS, SystemCase, SystemCheck, Technique, Transcript};
use itertools::{Itertools, izip};

use crate::design::Design;
use crate::options::Experiment;
use crate::output::JobOutput;
use crate::real_fault::{RealFacts, Trigger};
use crate::subject::{
    Attempt, Attempts, Detection, FaultFacts, Repairs, StudySubject, Suite, TestbedLayout, reference_row,
};

/// The generator whose cases a repairer is given.
const REPAIR_TESTS: &str = "random-contexts";

pub(super) fn load(corpus: &Corpus, name: &str, base: Option<&Path>, design: &Design) -> Result<Subject> {
    let mut subject = Subject::load(corpus, name, base)?;
    design.faults.take(&mut subject.faults);
    if let Some(fresh) = design.fresh_faults {
        let stored = Subject::load(corpus, name, base)?.faults;
        let count = fresh.per_subject.unwrap_or(subject.live_faults().count());
        subject.faults = fresh.numbered(subject.reference.generate_faults(&stored, count, fresh.seed));
    }
    if !design.faults.classes.is_empty() || !design.faults.grades.is_empty() {
        let (judge, mut chosen) = (SystemJudge::new(&subject.reference)?, Vec::new());
        for (fault, system) in izip!(subject.live_faults(), faulty_systems(&subject)?) {
            chosen.extend(design.faults.admits(judge.classify(&system)?.0, None).then(|| fault.clone()));
        }
        subject.faults = chosen;
    }
    Ok(subject)
}

fn faulty_systems(subject: &Subject) -> Result<Vec<System>> {
    subject.live_faults().map(|it| Ok(it.apply(&subject.reference)?)).collect()
}

fn diff(old: &System, new: &System) -> Vec<(DiffSide, String)> {
    let only = |side, own: &System, other: &System| {
        own.reactions
            .iter()
            .filter(|it| !other.reactions.contains(it))
            .map(|it| (side, own.show_reaction(it)))
            .collect_vec()
    };
    [only(DiffSide::Removed, old, new), only(DiffSide::Added, new, old)].concat()
}

fn observes(case: &SystemCase) -> Observes {
    if matches!(case.check, SystemCheck::Run(_)) { Observes::Species } else { Observes::Network }
}

impl StudySubject for Subject {
    fn id(&self) -> &str {
        &self.id
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn digest(&self) -> &str {
        &self.digest
    }

    fn fault_ids(&self) -> Vec<&str> {
        self.live_faults().map(|it| it.id.as_str()).collect()
    }

    fn has_real_fault(&self) -> bool {
        self.live_faults().any(|it| it.real.is_some())
    }

    /// All of a system's faults together take about as long as one fault of a network of middling cost.
    fn fault_cost(&self, _: &Settings) -> Result<u64> {
        Ok(1_000 * self.reference.reactions.len().max(1) as u64)
    }

    fn generate(&self, technique: &Technique, settings: &Settings) -> Result<Call> {
        Ok(generate_for_system(technique, &self.reference, settings)?.split().1)
    }

    fn detection<'a>(
        &'a self,
        design: &'a Design,
        settings: &Settings,
        _: &[Option<Transcript>],
    ) -> Result<Box<dyn Detection + 'a>> {
        let (mut cases, mut suites) = (Vec::new(), Vec::new());
        let name = |case: &SystemCase| (case.test.clone(), case.number);
        for technique in design.detectors(&self.header) {
            let (own, call) = generate_for_system(technique, &self.reference, settings)?.split();
            let own = own.unwrap_or_default();
            let mut events = call.cost.as_ref().map_or(0, |it| it.events);
            let spent = |case: &SystemCase| {
                let (SystemCheck::Run(run), before) = (&case.check, events) else { return None };
                events += run.edges.len() as u64;
                Some(before..events)
            };
            suites.push(Suite {
                spent: own.iter().map_while(spent).collect(),
                budget: None,
                cut: 0,
                track: Track::ReactionSystems,
                places: (cases.len()..cases.len() + own.len()).collect(),
                names: own.iter().map(name).collect(),
                // A checker of properties reads the system itself, even if there is no property in its logic.
                observes: own.iter().map(observes).max().unwrap_or(Observes::Network),
                intended_inputs: true,
                call: Some(call),
            });
            cases.extend(own);
        }
        let times = vec![RANDOM_RUN_STEPS as f64];
        Ok(Box::new(SystemDetection {
            subject: self,
            runs: settings.runs,
            layout: TestbedLayout {
                times,
                cases: cases.iter().map(name).collect(),
                vacuous: HashSet::new(),
                suites,
                passes_needed: None,
            },
            testbed: SystemTestbed { reference: &self.reference, faults: faulty_systems(self)?, cases },
            judge: SystemJudge::new(&self.reference)?,
        }))
    }

    fn repairs<'a>(&'a self, design: &'a Design) -> Result<Box<dyn Repairs + 'a>> {
        let (judge, mut functional) = (SystemJudge::new(&self.reference)?, Vec::new());
        for (place, system) in faulty_systems(self)?.into_iter().enumerate() {
            functional.extend((judge.classify(&system)?.0 == Class::Functional).then_some((place, system)));
        }
        Ok(Box::new(SystemRepairs {
            subject: self,
            generator: design.registry.named(REPAIR_TESTS)?,
            judge,
            functional,
        }))
    }
}

struct SystemDetection<'a> {
    subject: &'a Subject,
    runs: usize,
    testbed: SystemTestbed<'a>,
    layout: TestbedLayout,
    judge: SystemJudge<'a>,
}

impl Detection for SystemDetection<'_> {
    fn testbed(&self) -> &dyn Testbed {
        &self.testbed
    }

    fn layout(&self) -> &TestbedLayout {
        &self.layout
    }

    fn describe(&self, fault: usize) -> Result<FaultFacts> {
        let (faulty, fault) = (&self.testbed.faults[fault], self.subject.live_faults().collect_vec()[fault]);
        let ((class, strength, _), diff) =
            (self.judge.classify(faulty)?, diff(&self.subject.reference, faulty));
        Ok(FaultFacts {
            operator: fault.operator(),
            edits: fault.describe(),
            class,
            strength,
            grade: None,
            diff,
            real: RealFacts::of(fault, Trigger::default),
        })
    }

    fn replay(&self, command: ReplayCommand, technique: &Technique, case: Option<usize>) -> ReplayCommand {
        ReplayCommand {
            techniques: vec![technique.id.clone()],
            case: case.map(|at| self.testbed.cases[at].name()),
            runs: (self.runs != Protocol::DEFAULT_RUNS).then_some(self.runs),
            ..command
        }
    }

    fn record_subject(&self, output: &mut JobOutput) -> Result<()> {
        let (reference, subject) = (&self.subject.reference, || self.subject.id.clone());
        output.push(SubjectRow { subject: subject(), stable: true, until: Real(RANDOM_RUN_STEPS as f64) });
        output.push(reference_row(self.subject));
        for reaction in &reference.reactions {
            let text = spreadsheet_text(&reference.show_reaction(reaction));
            output.push(ReactionRow {
                subject: subject(),
                reaction: reaction.label.clone(),
                rate: None,
                text,
            });
        }
        for (case, (test, number)) in izip!(&self.testbed.cases, self.layout.cases.iter().cloned()) {
            let (r#type, property, input) = match &case.check {
                SystemCheck::Run(run) => {
                    let contexts =
                        run.edges.iter().map(|it| reference.show_context(reference.context(*it))).join("; ");
                    (TestType::Internal, "each result is the reference's".to_owned(), contexts)
                }
                SystemCheck::Property(property) => {
                    (TestType::Functional, property.text.clone(), String::new())
                }
            };
            if number == 1 {
                output.push(TestRow {
                    subject: subject(),
                    test: test.clone(),
                    r#type,
                    observes: observes(case),
                    property,
                });
            }
            output.push(CaseRow {
                subject: subject(),
                test,
                case: number,
                input,
                follow_up: String::new(),
                vacuous: false,
            });
        }
        Ok(())
    }
}

struct SystemRepairs<'a> {
    subject: &'a Subject,
    generator: &'a Technique,
    judge: SystemJudge<'a>,
    /// Each functional fault's place, and its system.
    functional: Vec<(usize, System)>,
}

impl Repairs for SystemRepairs<'_> {
    fn attempts<'a>(&'a self, experiment: &'a Experiment, settings: &Settings) -> Result<Attempts<'a>> {
        let cases = generate_for_system(self.generator, &self.subject.reference, settings)?.answer?;
        let (tests, faults) =
            (SystemTests { cases, seed: settings.seed }, self.subject.live_faults().collect_vec());
        Ok(Box::new(move |method, at| {
            let suits = experiment.faults == FaultSet::Functional;
            let Some((place, faulty)) = self.functional.get(at).filter(|_| suits) else { return Ok(None) };
            let repairer = method.system_repairer()?;
            let budget = experiment.budget(repairer.usual_budget());
            let Repair { outcome, assurance, patched, call, .. } =
                judge_repair(&tests, faulty, repairer, budget, |it| Ok(self.judge.appraise(it)))?;
            let patch = patched
                .iter()
                .flat_map(|it| diff(faulty, it))
                .map(|(side, line)| format!("{side} {line}"))
                .join("; ");
            Ok(Some(Attempt {
                fault: faults[*place].id.clone(),
                edits: faults[*place].describe(),
                outcome,
                assurance,
                call,
                has_events: false,
                patch,
            }))
        }))
    }
}
