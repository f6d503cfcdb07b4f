//! A study's raw results as tidy CSV files, described in `docs/studies.md`.

use anyhow::Result;
use crnbench_network::Network;
use crnbench_network::text::reaction_line;
use crnbench_suite::coverage::Criterion;
use crnbench_suite::{Confidences, Fault, Input, Report, SampleRun};
use itertools::{Itertools, izip};

use crate::advice::Advice;
use crate::coverage::{Coverage, Sample};
use crate::entrant::Entrant;
use crate::evaluate::{Session, brief};
use crate::jobs::{Piece, Record};
use crate::{Finding, Outcome, Verification};

pub(crate) const SUBJECTS: Record = Record::new("records/subjects.csv", "subject,stable,until");
pub(crate) const FAULTS: Record =
    Record::new("records/faults.csv", "subject,fault,operator,edits,class,strength,counted");
pub(crate) const DIFFS: Record = Record::new("records/diffs.csv", "subject,fault,change,reaction");
pub(crate) const TECHNIQUES: Record = Record {
    summed: 1,
    ..Record::new("records/techniques.csv", "subject,technique,observes,intended_inputs,events")
};
pub(crate) const TESTS: Record = Record::new("records/tests.csv", "subject,test,type,observes,property");
pub(crate) const CASES: Record =
    Record::new("records/cases.csv", "subject,test,case,input,follow_up,vacuous");
pub(crate) const SUITES: Record = Record::new("records/suites.csv", "subject,technique,test,case");
pub(crate) const CELLS: Record =
    Record::new("records/cells.csv", "subject,network,test,case,time,trials,failed,diverged,outcome");
pub(crate) const VERDICTS: Record =
    Record::new("records/verdicts.csv", "subject,technique,fault,time,verdict,witness");
pub(crate) const REPLAYS: Record = Record::new("records/replays.csv", "subject,technique,fault,command");
const VERIFICATIONS: Record =
    Record::new("records/verifications.csv", "subject,technique,network,answer,states,detail");
const TRAINING: Record = Record::new("records/training.csv", "subject,technique,fault,trained_on");
const NETWORKS: Record = Record::new("records/networks.csv", "subject,reaction,species,takes,gives");
const SAMPLE_RUNS: Record = Record::new("records/sample-runs.csv", "subject,input,species,time,count");
const COVERAGE: Record = Record::new("records/coverage.csv", "subject,technique,criterion,goals,covered");
const SAMPLES: Record = Record::new(
    "records/samples.csv",
    "subject,size,faults,detected,events,reactions,races,boundaries,encounters",
);
pub(crate) const SEEDS: Record = Record::new("records/seeds.csv", "subject,seed,technique,fault,verdict");
pub(crate) const SEED_COSTS: Record = Record {
    summed: 2,
    ..Record::new("records/seed-costs.csv", "subject,seed,technique,events,false_alarms")
};
const ADVICE: Record =
    Record::new("records/flakiness/advice.csv", "subject,until,runs,settled,rarest_reaction,events");
pub(crate) const RANKINGS: Record =
    Record::new("records/rankings.csv", "subject,tests,method,fault,kind,noticed,reactions,rank,outcome");
pub(crate) const REPAIRS: Record = Record::new(
    "records/repairs.csv",
    "subject,experiment,method,seed,fault,edits,outcome,evaluations,events,patch",
);
pub(crate) const CALLS: Record =
    Record::new("records/calls.csv", "subject,technique,role,seed,network,outcome,detail,log");
pub(crate) const TIMINGS: Record = Record::new("timings.csv", "subject,technique,seed,network,seconds");

/// Every study has these files, so that none is left from another.
pub(crate) const ALWAYS: [Record; 20] = [
    FAULTS,
    DIFFS,
    TESTS,
    CASES,
    SUITES,
    CELLS,
    VERDICTS,
    REPLAYS,
    VERIFICATIONS,
    TRAINING,
    COVERAGE,
    SAMPLES,
    SEEDS,
    SEED_COSTS,
    RANKINGS,
    REPAIRS,
    CALLS,
    NETWORKS,
    SAMPLE_RUNS,
    SUBJECTS,
];

/// The cell of a value that may not have been measured. It is empty if it was not.
pub(crate) fn measured(is_measured: bool, value: impl ToString) -> String {
    if is_measured { value.to_string() } else { String::new() }
}

pub(crate) fn advice(Advice { until, runs, settled, rarest, events }: Advice, piece: &mut Piece) {
    piece.push(ADVICE, 0, &[&until, &runs, &settled, &rarest, &events]);
}

/// Rows that are listed by technique have its place as their group.
impl Session<'_> {
    fn techniques(&self) -> impl Iterator<Item = (usize, &Entrant)> {
        self.plan.techniques.iter().enumerate()
    }

    pub(crate) fn record_subject(&self, piece: &mut Piece) {
        ALWAYS.into_iter().for_each(|record| _ = piece.open(record, 0));
        piece.push(SUBJECTS, 0, &[&self.subject.reference.stable, &self.bench.protocol.until()]);
        self.advice.into_iter().for_each(|it| advice(it, piece));
        let cases = || self.suites.iter().flatten().unique_by(|case| (&case.test.id, case.number));
        for test in cases().map(|case| &case.test).unique_by(|test| &test.id) {
            // A spreadsheet would take a leading minus for a formula.
            let property = test.property.to_string();
            let property = if property.starts_with('-') { format!("({property})") } else { property };
            piece.push(TESTS, 0, &[&test.id, &test.kind.name(), &test.observes.name(), &property]);
        }
        for case in cases() {
            let follow_up = case.follow_up.as_ref().map(Input::to_string).unwrap_or_default();
            piece.push(CASES, 0, &[&case.test.id, &case.number, &case.input, &follow_up, &case.vacuous]);
        }
        for (technique, suite) in izip!(&self.plan.techniques, &self.suites) {
            suite
                .iter()
                .for_each(|case| piece.push(SUITES, 0, &[&technique.id(), &case.test.id, &case.number]));
            if let Entrant::BuiltIn(technique) = technique
                && let Some(mutants) =
                    technique.mutants(brief(&self.subject.reference, &[], &[], &self.settings))
            {
                let mutants = mutants.iter().map(|it| it.dynamics().bytes()).collect_vec();
                for (at, fault) in self.subject.live_faults().enumerate() {
                    let trained_on = mutants.contains(&self.bench.target(Some(at)).0.dynamics().bytes());
                    piece.push(TRAINING, 0, &[&technique.id, &fault.id, &trained_on]);
                }
            }
        }
    }

    /// What the page needs to draw the subject.
    pub(crate) fn record_portrait(&self, piece: &mut Piece) -> Result<()> {
        let reference = &self.subject.reference;
        for (reaction, species, takes, gives) in reference.network.links() {
            piece.push(NETWORKS, 0, &[&reaction, &species, &takes, &gives]);
        }
        let SampleRun { input, times, counts } = reference.sample_run(self.settings.seed)?;
        for (species, counts) in &counts {
            izip!(&times, counts)
                .for_each(|(time, count)| piece.push(SAMPLE_RUNS, 0, &[&input, species, time, count]));
        }
        Ok(())
    }

    /// Some of each technique's events. They are added up over the jobs.
    pub(crate) fn record_events(&self, events: impl Iterator<Item = u64>, piece: &mut Piece) {
        let reference = &self.subject.reference;
        for (technique, suite, events) in izip!(&self.plan.techniques, &self.bench.suites, events) {
            let events = measured(!technique.is_verifier(), events);
            if self.plan.seeds > 1 {
                piece.push(SEED_COSTS, 0, &[&self.settings.seed, &technique.id(), &events, &0]);
            }
            if self.settings.seed == self.plan.settings.seed {
                let cases = || suite.iter().map(|case| &self.bench.cases[*case]);
                let observes =
                    cases().map(|case| case.test.observes).max().map_or("nothing", |most| most.name());
                let observes = if technique.is_verifier() { "network" } else { observes };
                let mut inputs = cases().flat_map(|case| case.follow_up.iter().chain([&case.input])).unique();
                let intended = inputs.all(|input| reference.domain.contains(&reference.network, input));
                piece.push(TECHNIQUES, 0, &[&technique.id(), &observes, &intended, &events]);
            }
        }
    }

    pub(crate) fn record_network(
        &self,
        network: &str,
        reports: &[Report],
        verifications: &[(usize, Verification)],
        piece: &mut Piece,
    ) {
        let confidences = Confidences::new(&self.bench.cases, &self.bench.protocol);
        for (case, report) in izip!(&self.bench.cases, reports) {
            for (time, cell) in izip!(&self.bench.protocol.times, &report.cells) {
                // A case that can fail at the evaluation time may be unable to at an earlier one.
                let is_early =
                    *time < self.bench.protocol.until() && case.vacuity(*time, &confidences).is_some();
                let outcome = if is_early { "vacuous" } else { Outcome::of(cell).name() };
                piece.push(
                    CELLS,
                    0,
                    &[
                        &network,
                        &case.test.id,
                        &case.number,
                        time,
                        &cell.trials,
                        &cell.failed,
                        &cell.diverged,
                        &outcome,
                    ],
                );
            }
        }
        for (place, found) in verifications {
            let technique = &self.plan.techniques[*place];
            let states = measured(technique.tool().is_none(), found.answer.states);
            piece.push(
                VERIFICATIONS,
                *place,
                &[&technique.id(), &network, &found.name(), &states, &found.detail()],
            );
        }
    }

    pub(crate) fn record_fault(
        &self,
        fault: &Fault,
        network: &Network,
        findings: &[Vec<Finding>],
        piece: &mut Piece,
    ) {
        let standing = self.subject.standing(fault);
        let (class, strength) = (standing.name(), standing.strength().name());
        piece.push(
            FAULTS,
            0,
            &[&fault.id, &fault.operator(), &fault.describe(), &class, &strength, &standing.counts()],
        );
        let [old, new] = [&self.subject.reference.network, network]
            .map(|it| it.reactions().map(|own| reaction_line(it, own)).collect_vec());
        for (change, own, other) in [("removed", &old, &new), ("added", &new, &old)] {
            own.iter()
                .filter(|line| !other.contains(line))
                .for_each(|line| piece.push(DIFFS, 0, &[&fault.id, &change, line]));
        }
        for ((place, technique), findings) in izip!(self.techniques(), findings) {
            let case = |finding: &Finding| finding.witness.map(|case| &self.bench.cases[case]);
            for (time, finding) in izip!(&self.bench.protocol.times, findings) {
                let witness = case(finding).map(|it| it.name()).unwrap_or_default();
                piece.push(
                    VERDICTS,
                    place,
                    &[&technique.id(), &fault.id, time, &finding.verdict.name(), &witness],
                );
            }
            let detection = findings.last().filter(|it| it.verdict.is_detection());
            if let Some(command) = detection.and_then(|it| self.replay(technique, fault, case(it))) {
                piece.push(REPLAYS, place, &[&technique.id(), &fault.id, &command]);
            }
        }
    }

    /// A fault's verdicts at the evaluation time, or the false alarms of the reference.
    pub(crate) fn record_seed(
        &self,
        fault: Option<&Fault>,
        reports: &[Report],
        findings: &[Vec<Finding>],
        verifications: &[(usize, Verification)],
        piece: &mut Piece,
    ) {
        let (seed, last) = (self.settings.seed, self.bench.protocol.times.len() - 1);
        for (place, technique) in self.techniques() {
            if let Some(fault) = fault {
                piece.push(
                    SEEDS,
                    0,
                    &[&seed, &technique.id(), &fault.id, &findings[place][last].verdict.name()],
                );
            } else {
                let failing = self.bench.suites[place]
                    .iter()
                    .filter(|case| Outcome::of(&reports[**case].cells[last]) == Outcome::Fail);
                let refuting = verifications.iter().filter(|(own, it)| *own == place && it.is_accusation());
                piece.push(
                    SEED_COSTS,
                    0,
                    &[&seed, &technique.id(), &0, &(failing.count() + refuting.count())],
                );
            }
        }
    }

    pub(crate) fn record_coverage(&self, coverage: &Coverage, piece: &mut Piece) {
        for (technique, covered) in
            izip!(&self.plan.techniques, &coverage.covered).filter(|(it, _)| !it.is_verifier())
        {
            for (criterion, goals, covered) in izip!(Criterion::ALL, &coverage.goals, covered) {
                piece.push(COVERAGE, 0, &[&technique.id(), &criterion.name(), goals, covered]);
            }
        }
        for Sample { size, faults, detected, events, covered: [reactions, races, boundaries, encounters] } in
            &coverage.samples
        {
            piece.push(
                SAMPLES,
                0,
                &[size, faults, detected, events, reactions, races, boundaries, encounters],
            );
        }
    }
}
