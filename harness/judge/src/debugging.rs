//! The tests that localizers and repairers of networks are given, described in `docs/methods/localization.md`.

use anyhow::{Context, Result};
use crnbench_corpus::{Case, Protocol, Reference};
use crnbench_execute::{Budgets, TrialCounts, mark_vacuous, run_cases};
use crnbench_network::Model;
use crnbench_records::TestType;
use crnbench_technique::{
    Call, CaseResult, FailingModel, Networks, Patch, RepairBudget, Repairer, Suspect, Technique, Tie,
};
use itertools::{Itertools, izip};

use crate::renaming::Renaming;
use crate::repair::RepairTests;

pub struct DebuggingTests<'a> {
    reference: &'a Reference,
    cases: Vec<Case>,
    budgets: Budgets,
    protocol: Protocol,
}

/// A failing network and its tests, under the names that a technique sees.
struct Renamed<'a> {
    renaming: Renaming<'a>,
    subject: Reference,
    cases: Vec<CaseResult>,
    failing: usize,
}

impl<'a> DebuggingTests<'a> {
    /// If the reference is `trusted`, the cases that it does not pass are left out.
    pub fn new(
        reference: &'a Reference,
        trusted: bool,
        mut cases: Vec<Case>,
        protocol: &Protocol,
    ) -> Result<Self> {
        let protocol = Protocol { times: vec![protocol.until()], ..protocol.clone() };
        mark_vacuous(&mut cases, &protocol);
        cases.retain(|case| !case.vacuous);
        let budgets = Budgets::measure(&reference.network, &cases, &protocol)?;
        let mut tests = Self { reference, cases, budgets, protocol };
        if trusted {
            let mut cells = tests.cells(&reference.network)?.into_iter();
            tests.cases.retain(|_| cells.next().is_some_and(|cell| cell.passes()));
        }
        Ok(tests)
    }

    pub fn cases(&self) -> usize {
        self.cases.len()
    }

    /// Whether a network passes every case. The hyper tests take most of the runs, so they come last.
    pub fn passes(&self, network: &Model) -> Result<bool> {
        let (hyper, others): (Vec<_>, Vec<_>) =
            self.cases.iter().partition(|it| it.test.kind == TestType::Hyper);
        let pass = |cases: &[&Case]| {
            let reports = run_cases(network, cases, &self.protocol, Some(&self.budgets))?;
            anyhow::Ok(reports.iter().all(|report| report.cells[0].passes()))
        };
        Ok(pass(&others)? && pass(&hyper)?)
    }

    fn cells(&self, network: &Model) -> Result<Vec<TrialCounts>> {
        let reports =
            run_cases(network, &self.cases.iter().collect_vec(), &self.protocol, Some(&self.budgets))?;
        Ok(reports.iter().map(|report| report.cells[0]).collect())
    }

    /// Gives nothing if the network passes, since there is then nothing to debug.
    fn renamed<'b>(&self, network: &'b Model) -> Result<Option<Renamed<'b>>> {
        let (cells, mut renaming) = (self.cells(network)?, Renaming::new(network, self.protocol.seed)?);
        let failing = cells.iter().filter(|cell| !cell.passes()).count();
        let mut subject = Reference { network: renaming.network.clone(), ..self.reference.clone() };
        subject.specification.tests.iter_mut().for_each(|(_, test)| *test = renaming.test(test));
        let result = |(case, cell): (&Case, TrialCounts)| CaseResult {
            case: Case { test: renaming.test(&case.test), ..case.clone() },
            max_events: self.budgets.of(case),
            cell,
        };
        let cases = izip!(&self.cases, cells).map(result).collect();
        Ok((failing > 0).then_some(Renamed { renaming, subject, cases, failing }))
    }

    fn call<T>(&self, renamed: &Renamed, work: impl FnOnce(&FailingModel) -> Result<T>) -> Result<Call<T>> {
        let Renamed { subject, cases, .. } = renamed;
        Call::make(None, |services| {
            work(&FailingModel { subject, cases, protocol: &self.protocol, services })
        })
    }

    /// Gives each localizer's ranking, with the most suspicious part first, or nothing if the network passes.
    pub fn localize(
        &self,
        network: &Model,
        localizers: &[&Technique],
    ) -> Result<Option<Vec<Call<Vec<Suspect>>>>> {
        let Some(renamed) = self.renamed(network)? else { return Ok(None) };
        let restore = |suspect: Suspect| {
            let edited = suspect.edited.as_ref().map(|it| renamed.renaming.restore(it)).transpose()?;
            anyhow::Ok(Suspect { part: renamed.renaming.restore_part(&suspect.part), edited, ..suspect })
        };
        let rank = |technique: &&Technique| {
            let localize = |input: &FailingModel| {
                let mut ranking: Vec<_> =
                    technique.localizer()?.localize(input)?.into_iter().map(restore).try_collect()?;
                ranking.sort_by(|a, b| b.score.total_cmp(&a.score).then_with(|| a.part.cmp(&b.part)));
                Ok(ranking)
            };
            self.call(&renamed, localize).context(technique.id.clone())
        };
        localizers.iter().map(rank).try_collect().map(Some)
    }
}

impl RepairTests for DebuggingTests<'_> {
    type Formalism = Networks;

    fn failing(&self, network: &Model) -> Result<usize> {
        Ok(self.cells(network)?.iter().filter(|cell| !cell.passes()).count())
    }

    fn attempt(
        &self,
        faulty: &Model,
        repairer: &dyn Repairer,
        budget: RepairBudget,
    ) -> Result<Option<(usize, Call<Patch>)>> {
        let Some(renamed) = self.renamed(faulty)? else { return Ok(None) };
        let restore = |tie: Tie| anyhow::Ok(Tie { model: renamed.renaming.restore(&tie.model)?, ..tie });
        let call = self.call(&renamed, |input| {
            let Patch { model, ties } = repairer.repair(input, budget)?;
            Ok(Patch {
                model: renamed.renaming.restore(&model)?,
                ties: ties.into_iter().map(restore).try_collect()?,
            })
        })?;
        Ok(Some((renamed.failing, call)))
    }
}
