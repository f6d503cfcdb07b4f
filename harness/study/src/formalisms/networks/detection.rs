//! A network's suites and verifiers under one seed, set up for the judge.

use std::ops::Range;

use anyhow::Result;
use crnbench_corpus::{Case, Protocol, Reference, Subject};
use crnbench_execute::Confidences;
use crnbench_judge::{
    BudgetedSuite, Generation, Judgement, NetworkTestbed, Settings, Testbed, Verification, VerifierJudge,
};
use crnbench_network::{Diff, Input};
use crnbench_records::{
    CaseRow, DiffSide, Observes, Real, ReplayCommand, Role, SubjectRow, TestRow, Track, TrainingRow,
    VariantRow, Verdict,
};
use crnbench_technique::{Call, Technique, Transcript};
use itertools::{Itertools, iproduct, izip};
use rayon::prelude::*;

use super::{coverage, flakiness, reference, trigger};
use crate::design::Design;
use crate::options::FlakinessOptions;
use crate::output::JobOutput;
use crate::real_fault::RealFacts;
use crate::subject::{Detection, FaultFacts, Suite, TestbedLayout};

pub(super) struct NetworkDetection<'a> {
    subject: &'a Subject,
    design: &'a Design,
    settings: Settings,
    techniques: Vec<&'a Technique>,
    /// Each technique's cases, including the vacuous ones.
    suites: Vec<Vec<Case>>,
    testbed: NetworkTestbed,
    layout: TestbedLayout,
    verifier_judge: Option<VerifierJudge<'a>>,
    /// Each verifier's answer about the reference. A generator has none.
    on_reference: Vec<Option<Verification>>,
}

/// What is known of a technique's suite before the testbed is set up. [`Suite`] explains the fields.
struct Entry {
    spent: Vec<Range<u64>>,
    budget: Option<u64>,
    cut: usize,
    track: Track,
    call: Option<Call>,
}

impl<'a> NetworkDetection<'a> {
    pub(super) fn new(
        subject: &'a Subject,
        design: &'a Design,
        settings: &Settings,
        earlier: &[Option<Transcript>],
    ) -> Result<Self> {
        let (reference, techniques) = (&subject.reference, design.detectors(&subject.header));
        let generation = Generation::new(reference, settings)?;
        let is_verifier = |it: &&Technique| it.role() == Role::Verifier;
        let generate = |(technique, earlier): (&&Technique, &Option<Transcript>)| {
            let call =
                (!is_verifier(technique)).then(|| generation.call(technique, earlier.clone())).transpose()?;
            let (suite, call) = call.map(Call::split).unzip();
            let BudgetedSuite { cases, spent, cut } = suite.flatten().unwrap_or_default();
            let widest = || cases.iter().filter(|it| !it.vacuous).map(|it| reference.track(it)).max();
            let track = technique.track.or_else(widest).unwrap_or(Track::Outputs);
            let budget = call.is_some().then(|| generation.budget(technique));
            Ok((cases, Entry { spent, budget, cut, track, call }))
        };
        // All are collected in order first, so that the error reported does not depend on timing.
        let generated: Vec<_> = techniques.par_iter().zip(earlier).map(generate).collect();
        let (mut suites, entries): (Vec<_>, Vec<_>) = generated.into_iter().collect::<Result<_>>()?;

        let faults = subject.live_faults().map(|fault| fault.apply(&reference.network)).try_collect()?;
        let mut testbed =
            NetworkTestbed::with_remedies(reference, faults, &mut suites, settings, settings.seed)?;
        testbed.variants = subject.live_variants().map(|it| it.network(reference)).try_collect()?;
        let layout = layout(reference, &testbed, &suites, entries);
        let verifier_judge = techniques
            .iter()
            .any(is_verifier)
            .then(|| VerifierJudge::new(reference, settings.seed))
            .transpose()?;
        let verify = |technique: &&Technique| {
            let judge = verifier_judge.as_ref().filter(|_| is_verifier(technique));
            judge.map(|judge| judge.verify(technique, &reference.network)).transpose()
        };
        let on_reference = techniques.iter().map(verify).try_collect()?;
        Ok(Self {
            subject,
            design,
            settings: settings.clone(),
            techniques,
            suites,
            testbed,
            layout,
            verifier_judge,
            on_reference,
        })
    }

    /// A generator that simulated other networks than the reference drew its own mutants, and one may equal a fault.
    fn record_training(&self, output: &mut JobOutput) {
        for (technique, suite) in izip!(&self.techniques, &self.layout.suites) {
            let Some(cost) =
                suite.call.as_ref().and_then(|it| it.cost.as_ref()).filter(|it| it.networks.len() > 1)
            else {
                continue;
            };
            for (at, fault) in self.subject.live_faults().enumerate() {
                let faulty = self.testbed.target(Some(at)).0;
                output.push(TrainingRow {
                    subject: self.subject.id.clone(),
                    technique: technique.id.clone(),
                    fault: fault.id.clone(),
                    trained_on: cost.networks.contains(&faulty.dynamics().bytes())
                        && self.subject.reference.changed_starts(faulty).is_empty(),
                });
            }
        }
    }
}

fn layout(
    reference: &Reference,
    testbed: &NetworkTestbed,
    suites: &[Vec<Case>],
    entries: Vec<Entry>,
) -> TestbedLayout {
    let name = |case: &Case| (case.test.id.clone(), case.number);
    let suite = |(all, places, entry): (&Vec<Case>, &Vec<usize>, Entry)| {
        let Entry { spent, budget, cut, track, call } = entry;
        let cases = || places.iter().map(|at| &testbed.cases[*at]);
        let mut inputs = cases().flat_map(|case| case.follow_up.iter().chain([&case.input])).unique();
        let read = cases().map(|case| case.test.observes).max().unwrap_or(Observes::Nothing);
        Suite {
            places: places.clone(),
            spent: izip!(all, spent).filter(|(case, _)| !case.vacuous).map(|(_, spent)| spent).collect(),
            budget,
            cut,
            track,
            names: all.iter().map(name).collect(),
            observes: if call.is_some() { read } else { Observes::Network },
            intended_inputs: inputs.all(|input| reference.domain.contains(&reference.network, input)),
            call,
        }
    };
    let (times, confidences) = (&testbed.protocol.times, Confidences::new(&testbed.cases, &testbed.protocol));
    // A case that can fail at the evaluation time may be unable to at an earlier one.
    let earlier = iproduct!(0..testbed.cases.len(), 0..times.len() - 1);
    TestbedLayout {
        times: times.clone(),
        cases: testbed.cases.iter().map(name).collect(),
        vacuous: earlier
            .filter(|(case, time)| confidences.vacuity(&testbed.cases[*case], times[*time]).is_some())
            .collect(),
        suites: izip!(suites, &testbed.suites, entries).map(suite).collect(),
        passes_needed: testbed.passes_needed,
    }
}

impl Detection for NetworkDetection<'_> {
    fn testbed(&self) -> &dyn Testbed {
        &self.testbed
    }

    fn layout(&self) -> &TestbedLayout {
        &self.layout
    }

    fn describe(&self, fault: usize) -> Result<FaultFacts> {
        let lines = Diff::new(&self.subject.reference.network, self.testbed.target(Some(fault)).0).lines();
        let (removed, added): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        let side =
            |side, lines: Vec<Option<String>>| lines.into_iter().flatten().map(move |line| (side, line));
        let fault = self.subject.live_faults().collect_vec()[fault];
        let status = self.subject.class_status(fault);
        Ok(FaultFacts {
            operator: fault.operator(),
            edits: fault.describe(),
            class: status.class(),
            strength: status.strength(),
            grade: self.subject.grade(fault),
            diff: side(DiffSide::Removed, removed).chain(side(DiffSide::Added, added)).collect(),
            real: RealFacts::of(fault, || trigger::of(self.subject, fault, self.design)),
        })
    }

    fn verify(&self, technique: usize, fault: Option<usize>) -> Result<Option<(Verification, Verdict)>> {
        let (Some(judge), Some(on_reference)) = (&self.verifier_judge, &self.on_reference[technique]) else {
            return Ok(None);
        };
        let found = match fault {
            Some(_) => judge.verify(self.techniques[technique], self.testbed.target(fault).0)?,
            None => on_reference.clone(),
        };
        let verdict = found.verdict(on_reference);
        Ok(Some((found, verdict)))
    }

    fn replay(&self, command: ReplayCommand, technique: &Technique, case: Option<usize>) -> ReplayCommand {
        let (protocol, techniques) = (&self.testbed.protocol, vec![technique.id.clone()]);
        let with_effort = |runs: usize, until: f64, command| ReplayCommand {
            runs: (runs != Protocol::DEFAULT_RUNS).then_some(runs),
            until: (until != self.subject.reference.until).then_some(until),
            max_events: Some(protocol.max_events).filter(|most| *most != Protocol::DEFAULT_MAX_EVENTS),
            ..command
        };
        match case.map(|at| &self.testbed.cases[at]) {
            None => ReplayCommand {
                techniques,
                study: technique.is_outside.then(|| self.design.arguments.study.clone()),
                ..command
            },
            Some(case) if !technique.is_outside && self.testbed.advice.is_none() => with_effort(
                protocol.runs,
                protocol.until(),
                ReplayCommand {
                    techniques,
                    case: Some(case.name()),
                    budget: self.settings.budget,
                    ..command
                },
            ),
            // `test` cannot make this case again, since it knows no outside generator and no advised time.
            Some(case) => {
                let (property, start) = (Some(case.test.property.to_string()), Some(case.input.to_string()));
                let command = ReplayCommand {
                    property,
                    start,
                    follow_up: case.follow_up.as_ref().map(Input::to_string),
                    ..command
                };
                with_effort(case.runs.unwrap_or(protocol.runs), case.end(protocol.until()), command)
            }
        }
    }

    fn record_subject(&self, output: &mut JobOutput) -> Result<()> {
        let subject = || self.subject.id.clone();
        output.push(SubjectRow {
            subject: subject(),
            stable: self.subject.reference.stable,
            until: Real(self.testbed.protocol.until()),
        });
        if let Some(advice) = self.testbed.advice {
            output.push(flakiness::advice_row(subject(), advice));
        }
        let cases = || self.suites.iter().flatten().unique_by(|case| (&case.test.id, case.number));
        for test in cases().map(|case| &case.test).unique_by(|test| &test.id) {
            // A spreadsheet would take a leading minus for a formula.
            let property = test.property.to_string();
            let property = if property.starts_with('-') { format!("({property})") } else { property };
            output.push(TestRow {
                subject: subject(),
                test: test.id.clone(),
                r#type: test.kind,
                observes: test.observes,
                property,
            });
        }
        for Case { test, number, input, follow_up, vacuous, .. } in cases() {
            let (input, follow_up) = (input.to_string(), follow_up.iter().join(""));
            output.push(CaseRow {
                subject: subject(),
                test: test.id.clone(),
                case: *number,
                input,
                follow_up,
                vacuous: *vacuous,
            });
        }
        for variant in self.subject.live_variants() {
            output.push(VariantRow {
                subject: subject(),
                variant: variant.id.clone(),
                kind: variant.kind.to_string(),
                description: variant.description.clone(),
            });
        }
        self.record_training(output);
        reference::record(self.subject, self.settings.seed, output)?;
        if self.design.coupling {
            coverage::measure_cases(self.subject, &self.testbed.cases, &self.testbed.protocol, output)?;
        }
        let generated = izip!(&self.techniques, &self.suites).filter(|(it, _)| it.role() == Role::Generator);
        let suites = generated.map(|(technique, cases)| (technique.id.as_str(), &cases[..])).collect_vec();
        let Some(options) = &self.design.coverage else { return Ok(()) };
        coverage::measure(options, self.subject, &suites, &self.settings, output)
    }

    fn measure_flakiness(
        &self,
        options: &FlakinessOptions,
        judgement: &Judgement,
        output: &mut JobOutput,
    ) -> Result<()> {
        let evaluation = flakiness::Evaluation { subject: self.subject, testbed: &self.testbed, judgement };
        let first = (self.techniques[0].id.as_str(), &self.suites[0][..]);
        flakiness::measure(options, &evaluation, first, &self.settings, output)
    }
}
