//! Carries out the jobs of a plan that a ledger lacks.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Error, Result};
use crnbench_suite::{Case, Fault, Input, Oracle, Reference, Report, Subject, events_of};
use crnbench_techniques::model_checking::Checker;
use crnbench_techniques::{Brief, Technique};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::advice::Advice;
use crate::entrant::Entrant;
use crate::jobs::{Job, Piece};
use crate::judge::{Court, run_all};
use crate::outside::{Call, Role};
use crate::{
    Bench, Finding, Judgement, Ledger, Plan, Settings, Verdict, Verification, coverage, debugging, flakiness,
    systems,
};

/// Is called with the units of work done and their total, from any thread.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub fn brief<'a>(
    reference: &'a Reference,
    inputs: &'a [Input],
    specification: &'a [Case],
    settings: &Settings,
) -> Brief<'a> {
    let (seed, until) = (settings.seed, settings.until.unwrap_or(reference.until));
    let Reference { network, outputs, domain, .. } = reference;
    Brief { reference: network, outputs, domain, until, seed, inputs, specification }
}

pub(crate) fn generate(
    reference: &Reference,
    techniques: &[&Technique],
    settings: &Settings,
) -> Result<Vec<Vec<Case>>> {
    let (inputs, specification) = (reference.inputs(settings.seed)?, reference.cases(settings.seed)?);
    let brief = brief(reference, &inputs, &specification, settings);
    let suites: Vec<_> =
        techniques.par_iter().map(|technique| technique.generate(brief).context(technique.id)).collect();
    suites.into_iter().collect()
}

pub fn evaluate(plan: &Plan, ledger: &Ledger, progress: Progress) -> Result<()> {
    let (finished, total) = ledger.count();
    let count = AtomicUsize::new(finished);
    let done = || progress(count.fetch_add(1, Ordering::Relaxed) + 1, total);
    let one = |subject: &Subject| {
        let clerk = Clerk { ledger, subject: &subject.id, done: &done };
        (0..plan.seeds).try_for_each(|repeat| detect(plan, subject, repeat, &clerk))?;
        debugging::conduct(plan, subject, &clerk)
    };
    // Collected in order first, so that the error reported does not depend on timing.
    let all: Vec<_> =
        plan.subjects.par_iter().map(|subject| one(subject).context(subject.id.clone())).collect();
    all.into_iter().collect::<Result<()>>()?;
    plan.systems.iter().try_for_each(|subject| {
        let clerk = Clerk { ledger, subject: &subject.id, done: &done };
        let jobs = clerk.pending((0..plan.seeds).map(|repeat| (Job::Whole { repeat }, repeat)));
        clerk
            .each(jobs, |repeat, piece| systems::evaluate(plan, subject, repeat, piece))
            .context(subject.id.clone())
    })
}

/// The ledger's part for one subject.
pub(crate) struct Clerk<'a> {
    ledger: &'a Ledger,
    subject: &'a str,
    done: &'a (dyn Fn() + Sync),
}

impl Clerk<'_> {
    pub(crate) fn pending<T>(&self, jobs: impl IntoIterator<Item = (Job, T)>) -> Vec<(Job, T)> {
        jobs.into_iter().filter(|(job, _)| self.ledger.wants(self.subject, *job)).collect()
    }

    /// Does jobs in parallel, and stores each as it finishes.
    pub(crate) fn each<T: Send>(
        &self,
        jobs: Vec<(Job, T)>,
        work: impl Fn(T, &mut Piece) -> Result<()> + Sync,
    ) -> Result<()> {
        jobs.into_par_iter().with_max_len(1).try_for_each(|(job, task)| {
            let mut piece = Piece::new(self.subject);
            work(task, &mut piece)?;
            self.ledger.finish(self.subject, job, piece).inspect(|()| (self.done)())
        })
    }
}

fn detect(plan: &Plan, subject: &Subject, repeat: u64, clerk: &Clerk) -> Result<()> {
    let (reference, settings) = (
        &subject.reference,
        Settings { seed: plan.settings.seed.wrapping_add(repeat), ..plan.settings.clone() },
    );
    let generators = (plan.techniques.iter().enumerate())
        .filter_map(|(technique, it)| {
            Some((Job::Generate { repeat, technique }, it.tool().filter(|it| it.role == Role::Generator)?))
        })
        .collect_vec();
    clerk.each(clerk.pending(generators.clone()), |tool, piece| {
        let call = tool.generate(reference, &settings.protocol(reference)?)?;
        call.record(piece, tool, &subject.id, settings.seed, Fault::REFERENCE, "");
        piece.kept = Some(serde_json::to_value(call)?);
        Ok(())
    })?;
    let faults = (0..subject.live_faults().count()).map(|fault| (Job::Fault { repeat, fault }, Some(fault)));
    let apart = clerk.pending([(Job::Reference { repeat }, None)].into_iter().chain(faults));
    let whole = clerk.pending([(Job::Whole { repeat }, ())]);
    if apart.is_empty() && whole.is_empty() {
        return Ok(());
    }
    let answer =
        |(job, _): &(Job, _)| anyhow::Ok(serde_json::from_value(clerk.ledger.kept(&subject.id, *job)?)?);
    let answers: Vec<Call> = generators.iter().map(answer).try_collect()?;
    clerk.each(whole, |(), piece| {
        let evaluation = Session::new(plan, subject, settings.clone(), &answers)?.judge_whole(piece)?;
        let other = |plan: &Plan| {
            let mut piece = Piece::new(&subject.id);
            Session::new(plan, subject, plan.settings.clone(), &answers)?
                .judge_whole(&mut piece)
                .map(|_| piece)
        };
        plan.flakiness
            .iter()
            .filter(|_| repeat == 0)
            .try_for_each(|parts| flakiness::measure(parts, plan, &evaluation, other, piece))
    })?;
    if apart.is_empty() {
        Ok(())
    } else {
        Session::new(plan, subject, settings, &answers)?.judge_apart(apart, clerk)
    }
}

/// One subject's suites under one seed, set up for the judge.
pub(crate) struct Session<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) subject: &'a Subject,
    pub(crate) settings: Settings,
    /// Each technique's cases, the vacuous ones too.
    pub(crate) suites: Vec<Vec<Case>>,
    /// For each technique that gave no suite, its verdict on every fault.
    failures: Vec<Option<Verdict>>,
    pub(crate) advice: Option<Advice>,
    pub(crate) bench: Bench,
    /// For each built-in verifier.
    checkers: Vec<Option<Checker<'a>>>,
    /// For each outside verifier, what it says of the reference.
    baselines: Vec<Option<(Call, Verification)>>,
}

/// A subject's suites with the reports on all its faults.
pub(crate) struct Evaluation<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) suites: Vec<Vec<Case>>,
    pub(crate) advice: Option<Advice>,
    pub(crate) bench: Bench,
    pub(crate) judgement: Judgement,
}

impl<'a> Session<'a> {
    /// `answers` are those of the outside generators, in order.
    fn new(plan: &'a Plan, subject: &'a Subject, settings: Settings, answers: &[Call]) -> Result<Self> {
        let reference = &subject.reference;
        let built_in = plan
            .techniques
            .iter()
            .filter_map(|it| if let Entrant::BuiltIn(it) = it { Some(*it) } else { None })
            .collect_vec();
        let (mut own, mut answers) =
            (generate(reference, &built_in, &settings)?.into_iter(), answers.iter().cloned());
        let suite = |entrant: &Entrant| match entrant.tool() {
            None => {
                let lacks = subject.oracle == Oracle::Invariants
                    && matches!(entrant, Entrant::BuiltIn(it) if it.needs_specification());
                (own.next().unwrap_or_default(), lacks.then_some(Verdict::Unsupported))
            }
            Some(tool)
                if tool.role == Role::Generator
                    && let Some(mut call) = answers.next() =>
            {
                (tool.suite(&mut call, reference), call.status.verdict())
            }
            Some(_) => (Vec::new(), None),
        };
        let (mut suites, failures): (Vec<_>, _) = plan.techniques.iter().map(suite).unzip();
        let faults = subject.live_faults().map(|fault| fault.apply(&reference.network).map_err(Error::msg));
        let (bench, advice) = settings.bench(reference, faults.try_collect()?, &mut suites, settings.seed)?;
        let checker = |it: &Entrant| if let Entrant::BuiltIn(it) = it { it.checker(reference) } else { None };
        let checkers = plan.techniques.iter().map(checker).collect();
        let ask = |entrant: &Entrant| {
            let verifier = entrant.tool().filter(|it| it.role == Role::Verifier);
            verifier
                .map(|tool| Verification::outside(tool, reference, &reference.network, settings.seed))
                .transpose()
        };
        let baselines = plan.techniques.iter().map(ask).try_collect()?;
        Ok(Self { plan, subject, settings, suites, failures, advice, bench, checkers, baselines })
    }

    fn judge_apart(&self, jobs: Vec<(Job, Option<usize>)>, clerk: &Clerk) -> Result<()> {
        let (bench, reference) = (&self.bench, run_all(&self.bench, None)?);
        let court = Court::new(bench, &reference);
        clerk.each(jobs, |fault, piece| {
            let tried = fault
                .map(|fault| court.try_fault(fault, &bench.suites, bench.protocol.times.len()))
                .transpose()?;
            let (reports, findings) = tried
                .as_ref()
                .map_or((&reference, Vec::new()), |(reports, findings)| (reports, findings.clone()));
            self.record_events(
                bench.suites.iter().map(|suite| events_of(suite.iter().map(|case| &reports[*case]))),
                piece,
            );
            self.conclude(fault, reports, findings, piece)
        })
    }

    fn judge_whole(self, piece: &mut Piece) -> Result<Evaluation<'a>> {
        let judgement = self.bench.judge(&|| ())?;
        self.record_events(self.bench.suites.iter().map(|suite| judgement.events(suite)), piece);
        self.conclude(None, &judgement.reference, Vec::new(), piece)?;
        for (fault, reports, findings) in izip!(0.., &judgement.reports, &judgement.findings) {
            self.conclude(Some(fault), reports, findings.clone(), piece)?;
        }
        let Self { subject, suites, advice, bench, .. } = self;
        Ok(Evaluation { subject, suites, advice, bench, judgement })
    }

    /// Hears the verifiers on a fault or the reference, and records all that is known of it. A verifier's verdict
    /// is the same at every time.
    fn conclude(
        &self,
        fault: Option<usize>,
        reports: &[Report],
        mut findings: Vec<Vec<Finding>>,
        piece: &mut Piece,
    ) -> Result<()> {
        let (reference, seed, network) =
            (&self.subject.reference, self.settings.seed, self.bench.target(fault).0);
        let fault = fault.and_then(|at| self.subject.live_faults().nth(at));
        let (id, mut verdicts) = (fault.map_or(Fault::REFERENCE, |it| &it.id), self.failures.clone());
        let mut verifications = Vec::new();
        for (place, entrant) in self.plan.techniques.iter().enumerate().filter(|(_, it)| it.is_verifier()) {
            let baseline = self.baselines[place].as_ref();
            let found = match (entrant.tool(), &self.checkers[place]) {
                (Some(tool), _) => {
                    let asked = baseline.filter(|_| fault.is_none()).cloned();
                    let (call, found) =
                        asked.map_or_else(|| Verification::outside(tool, reference, network, seed), Ok)?;
                    call.record(piece, tool, &self.subject.id, seed, id, "");
                    found
                }
                (None, Some(checker)) => Verification::new(reference, network, seed, |it| checker.check(it))?,
                (None, None) => continue,
            };
            // A charge that is also made against the reference is a false alarm, and detects nothing.
            let is_void = found.verdict().is_detection()
                && baseline.is_some_and(|(_, it)| it.charge() == found.charge());
            verdicts[place] = Some(if is_void { Verdict::Unconfirmed } else { found.verdict() });
            verifications.push((place, found));
        }
        for (findings, verdict) in izip!(&mut findings, verdicts) {
            verdict.into_iter().for_each(|verdict| findings.fill(Finding { verdict, witness: None }));
        }
        if self.plan.seeds > 1 {
            self.record_seed(fault, reports, &findings, &verifications, piece);
        }
        if seed != self.plan.settings.seed {
            return Ok(());
        }
        self.record_network(id, reports, &verifications, piece);
        match (fault, &self.plan.coverage) {
            (Some(fault), _) => self.record_fault(fault, network, &findings, piece),
            (None, design) => {
                self.record_subject(piece);
                self.record_portrait(piece)?;
                let measure = |design| coverage::measure(design, self.subject, &self.suites, &self.settings);
                design
                    .as_ref()
                    .map(measure)
                    .transpose()?
                    .iter()
                    .for_each(|it| self.record_coverage(it, piece));
            }
        }
        Ok(())
    }
}
