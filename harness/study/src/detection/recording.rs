//! The records of one subject under one seed.

use std::ops::Range;

use anyhow::Result;
use crnbench_execute::{Report, TrialCounts};
use crnbench_judge::{Finding, Verification};
use crnbench_records::{
    CallStatus, CaseReplayRow, CellRow, DetectionRow, DiffRow, EntryRow, FaultRow, Observes, Outcome,
    REFERENCE, Real, RejectionRow, ReplayCommand, ReplayRow, SeedCostRow, SeedRow, SuiteRow, SummaryRow,
    TechniqueRow, VerdictRow, VerificationRow, VerifierAnswer, false_alarms,
};
use crnbench_technique::Call;
use itertools::{Itertools, izip};

use super::Scoring;
use crate::output::JobOutput;
use crate::subject::FaultFacts;

impl Scoring<'_> {
    /// Seeds after the first leave only their verdicts and their costs.
    fn is_first_seed(&self) -> bool {
        self.seed == self.design.settings.seed
    }

    /// Calls the verifiers on a fault or on the reference, and records all that is known of it. `findings` and
    /// `events` are by technique, and the reference has no findings.
    pub(super) fn record(
        &self,
        fault: Option<usize>,
        reference: &[Report],
        reports: &[Report],
        findings: &[Vec<Finding>],
        events: &[u64],
        output: &mut JobOutput,
    ) -> Result<()> {
        let (layout, subject) = (self.detection.layout(), || self.subject.id().to_owned());
        let network = fault.map_or(REFERENCE, |at| self.subject.fault_ids()[at]);
        for (place, technique, suite) in izip!(0.., &self.techniques, &layout.suites) {
            let (verification, verdict) = self.detection.verify(place, fault)?.unzip();
            if let Some(found) = &verification {
                self.record_verification(place, network, found, output);
            }
            let outcomes =
                suite.places.iter().filter_map(|case| reports[*case].cells.last()).map(TrialCounts::outcome);
            let alarms =
                if fault.is_none() { false_alarms(outcomes, verification.map(|it| it.answer)) } else { 0 };
            self.record_cost(place, events[place], fault.is_none(), alarms, output);
            if let Some(findings) = findings.get(place) {
                // The verdict of a verifier, or of a generator that gave no suite, is the same at every time.
                let fixed = verdict.or_else(|| suite.call.as_ref()?.status().verdict());
                let findings =
                    findings.iter().map(|it| fixed.map_or(*it, |verdict| Finding { verdict, witness: None }));
                let findings = findings.collect_vec();
                self.record_verdicts(place, network, &findings, output);
                if findings.last().is_some_and(|it| it.verdict.is_detection()) {
                    self.record_detection(place, network, reference, reports, output);
                }
                continue;
            }
            self.record_rejections(place, output)?;
            if self.is_first_seed() {
                output.push(EntryRow {
                    subject: subject(),
                    technique: technique.id.clone(),
                    track: suite.track,
                    subject_tests: technique.subject_tests,
                    budget: suite.budget,
                    cases_cut: suite.cut,
                });
                for (test, case) in suite.names.iter().cloned() {
                    output.push(SuiteRow { subject: subject(), technique: technique.id.clone(), test, case });
                }
                self.record_case_replays(place, output);
                // An outside generator's call is recorded by the job that made it.
                if let Some(call) = suite.call.as_ref().filter(|it| it.transcript.is_none()) {
                    output.call(technique, call, self.seed, network, "", call.detail());
                }
            }
        }
        if !self.is_first_seed() {
            return Ok(());
        }
        self.record_cells(network, reports, output);
        let Some(fault) = fault else {
            output.open_usual_files();
            self.record_summaries(output);
            return self.detection.record_subject(output);
        };
        let (FaultFacts { operator, edits, class, strength, grade, diff, real }, fault) =
            (self.detection.describe(fault)?, || network.to_owned());
        let source = real.as_ref().map(|it| it.source.clone()).unwrap_or_default();
        let real = real.map(|it| it.row(self.subject.id(), network));
        output.push(FaultRow {
            subject: subject(),
            fault: fault(),
            operator,
            edits,
            class,
            strength,
            counted: !class.is_harmless(),
            grade,
            source,
            mistake: real.as_ref().map(|it| it.mistake.clone()).unwrap_or_default(),
        });
        real.into_iter().for_each(|row| output.push(row));
        for (change, reaction) in diff {
            output.push(DiffRow { subject: subject(), fault: fault(), change, reaction });
        }
        Ok(())
    }

    fn record_summaries(&self, output: &mut JobOutput) {
        for technique in self.design.techniques(self.subject.header()).filter(|it| !it.is_outside) {
            let [subject, technique, summary] =
                [self.subject.id(), &technique.id, technique.summary].map(str::to_owned);
            output.push(SummaryRow { subject, technique, summary });
        }
    }

    /// The command for any other case differs from one in `replays.csv` only in the names of the case and the fault.
    fn record_case_replays(&self, place: usize, output: &mut JobOutput) {
        let (layout, subject) = (self.detection.layout(), self.subject.id());
        let Some(start) = self.design.replay(subject, self.seed) else { return };
        for &at in &layout.suites[place].places {
            let command = self.detection.replay(start.clone(), self.techniques[place], Some(at));
            if command.case.is_none()
                && let Some(command) = command.to_shell()
            {
                let (test, case) = layout.cases[at].clone();
                output.push(CaseReplayRow { subject: subject.to_owned(), test, case, command });
            }
        }
    }

    /// A detection is dated by the first trial that fails, in the order of the suite.
    fn record_detection(
        &self,
        place: usize,
        fault: &str,
        reference: &[Report],
        reports: &[Report],
        output: &mut JobOutput,
    ) {
        let (suite, last) =
            (&self.detection.layout().suites[place], |report: &Report| report.cells[report.cells.len() - 1]);
        let spent_at_failure = |(case, spent): (&usize, &Range<u64>)| {
            let cell = last(&reports[*case]);
            let counts =
                cell.failed > 0 && last(&reference[*case]).passes() && self.suites[place].contains(case);
            let share = counts.then(|| (cell.first_failure.unwrap_or(0) + 1) as f64 / cell.trials as f64)?;
            Some(spent.start + (share * (spent.end - spent.start) as f64).ceil() as u64)
        };
        if let Some(events) = izip!(&suite.places, &suite.spent).find_map(spent_at_failure) {
            let (subject, technique) = (self.subject.id().to_owned(), self.techniques[place].id.clone());
            output.push_in_group(
                place,
                DetectionRow { subject, seed: self.seed, technique, fault: fault.to_owned(), events },
            );
        }
    }

    /// Calls a verifier on each variant, and records what a technique of either role says of them.
    fn record_rejections(&self, place: usize, output: &mut JobOutput) -> Result<()> {
        let (layout, technique) = (self.detection.layout(), self.techniques[place]);
        let (suite, faults) = (&layout.suites[place], self.detection.testbed().faults());
        for (at, variant) in self.subject.variant_ids().into_iter().enumerate() {
            let rejecting = self.rejections.rejecting(at, &suite.places);
            let first = rejecting.first().copied();
            let (call, cases, witness) = match self.detection.verify(place, Some(faults + at))? {
                Some((found, _)) => {
                    self.record_verification(place, variant, &found, output);
                    let accusations = false_alarms([], Some(found.answer));
                    (
                        Some(found.call.status()),
                        accusations,
                        if accusations > 0 { found.detail } else { String::new() },
                    )
                }
                None => (suite.call.as_ref().map(Call::status), rejecting.len(), layout.case_name(first)),
            };
            if call != Some(CallStatus::Ok) {
                continue;
            }
            let command = self
                .design
                .replay(self.subject.id(), self.seed)
                .filter(|_| cases > 0 && self.design.can_replay(technique));
            let command = command.map(|it| ReplayCommand { variant: Some(variant.to_owned()), ..it });
            let command = command.and_then(|it| self.detection.replay(it, technique, first).to_shell());
            let row = RejectionRow {
                subject: self.subject.id().to_owned(),
                seed: self.seed,
                technique: technique.id.clone(),
                variant: variant.to_owned(),
                rejected: cases > 0,
                cases,
                witness,
                command: command.unwrap_or_default(),
            };
            output.push_in_group(place, row);
        }
        Ok(())
    }

    fn record_cells(&self, network: &str, reports: &[Report], output: &mut JobOutput) {
        let layout = self.detection.layout();
        let mut rows = Vec::new();
        for (place, (test, case), report) in izip!(0.., &layout.cases, reports) {
            for (at, time, cell) in izip!(0.., &layout.times, &report.cells) {
                // Suites that stop early can be long, so on a fault only what went wrong is kept.
                if self.design.stop_early
                    && network != REFERENCE
                    && matches!(cell.outcome(), Outcome::Pass | Outcome::NotRun)
                {
                    continue;
                }
                let is_vacuous = layout.vacuous.contains(&(place, at));
                rows.push(CellRow {
                    subject: self.subject.id().to_owned(),
                    network: network.to_owned(),
                    test: test.clone(),
                    case: *case,
                    time: Real(*time),
                    trials: cell.trials,
                    failed: cell.failed,
                    diverged: cell.diverged,
                    outcome: if is_vacuous { Outcome::Vacuous } else { cell.outcome() },
                });
            }
        }
        output.extend_group(0, rows);
    }

    fn record_verification(&self, place: usize, network: &str, found: &Verification, output: &mut JobOutput) {
        let (Verification { answer, detail, call, .. }, technique) = (found, self.techniques[place]);
        let has_witness = matches!(answer, VerifierAnswer::Wrong | VerifierAnswer::BadWitness);
        output.call(technique, call, self.seed, network, "", if has_witness { "" } else { detail });
        if self.is_first_seed() {
            let row = VerificationRow {
                subject: self.subject.id().to_owned(),
                technique: technique.id.clone(),
                network: network.to_owned(),
                answer: *answer,
                states: call.cost.as_ref().filter(|_| !technique.is_outside).map(|it| it.states),
                detail: detail.clone(),
            };
            output.push_in_group(place, row);
        }
    }

    /// These rows are added up over the jobs, so the cost of making the tests goes only with the reference.
    fn record_cost(
        &self,
        place: usize,
        running: u64,
        is_reference: bool,
        false_alarms: usize,
        output: &mut JobOutput,
    ) {
        let (suite, subject, technique) =
            (&self.detection.layout().suites[place], self.subject.id(), &self.techniques[place].id);
        let has_failed = suite.call.as_ref().is_some_and(|call| call.status().is_failure());
        let makes_runs = suite.observes != Observes::Network && !has_failed;
        let cost = suite.call.as_ref().and_then(|call| call.cost.as_ref()).filter(|_| makes_runs);
        let generation_events = cost.map(|it| if is_reference { it.events } else { 0 });
        let (events, seed) = (makes_runs.then(|| running + generation_events.unwrap_or(0)), self.seed);
        if self.design.seeds > 1 {
            output.push(SeedCostRow {
                subject: subject.to_owned(),
                seed,
                technique: technique.clone(),
                events,
                false_alarms,
            });
        }
        if self.is_first_seed() {
            let (subject, technique, observes, intended_inputs) =
                (subject.to_owned(), technique.clone(), suite.observes, suite.intended_inputs);
            output.push(TechniqueRow {
                subject,
                technique,
                observes,
                intended_inputs,
                events,
                generation_events,
            });
        }
    }

    /// `findings` has one finding for each evaluation time.
    fn record_verdicts(&self, place: usize, fault: &str, findings: &[Finding], output: &mut JobOutput) {
        let (layout, last, seed) = (self.detection.layout(), findings[findings.len() - 1], self.seed);
        let ids = || (self.subject.id().to_owned(), self.techniques[place].id.clone(), fault.to_owned());
        if self.design.seeds > 1 {
            let (subject, technique, fault) = ids();
            output.push(SeedRow { subject, seed, technique, fault, verdict: last.verdict });
        }
        if !self.is_first_seed() {
            return;
        }
        for (time, &Finding { verdict, witness }) in izip!(&layout.times, findings) {
            let witness = layout.case_name(witness);
            let (subject, technique, fault) = ids();
            output.push_in_group(
                place,
                VerdictRow { subject, technique, fault, time: Real(*time), verdict, witness },
            );
        }
        let command = self
            .design
            .replay(self.subject.id(), seed)
            .filter(|_| last.verdict.is_detection() && self.design.can_replay(self.techniques[place]));
        let command = command.map(|it| ReplayCommand { fault: Some(fault.to_owned()), ..it });
        if let Some(command) =
            command.and_then(|it| self.detection.replay(it, self.techniques[place], last.witness).to_shell())
        {
            let (subject, technique, fault) = ids();
            output.push_in_group(place, ReplayRow { subject, technique, fault, command });
        }
    }
}
