//! The judge's part for localizers and repairers, described in `docs/repair.md`.

mod appraise;
mod design;
mod experiments;
mod patch;

use anyhow::Result;
use crnbench_network::Network;
use crnbench_suite::{Budgets, Case, Protocol, Reference, mark_vacuous, run_cases};
use crnbench_techniques::debugging::{Budget, Cost, Localizer, Patient, Repairer, Suspect};
use itertools::Itertools;

pub use appraise::{Appraisal, Appraiser};
pub(crate) use design::{Design, Experiment, Localization};
pub(crate) use experiments::{conduct, rank_of, specification_clinic};
pub use patch::Patch;

use crate::Outcome;
use crate::disguise::Disguise;
use crate::outside::{Call, Tool};

/// Tests as localizers and repairers are given them.
pub struct Clinic<'a> {
    reference: &'a Reference,
    cases: Vec<Case>,
    budgets: Budgets,
    protocol: Protocol,
}

/// A line of a localizer's ranking.
pub struct Ranked {
    /// Its place in the network; none for a reaction that is missing.
    pub reaction: Option<usize>,
    pub score: f64,
    pub reason: String,
    pub edit: Option<Patch>,
}

#[derive(Default)]
pub struct Repair {
    /// The best attempt, if it is not plausible.
    pub patch: Patch,
    /// How many of the given cases it does not pass. With none, it is plausible.
    pub failing: usize,
    pub cost: Cost,
    pub successful_epochs: usize,
}

impl<'a> Clinic<'a> {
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
        let mut clinic = Self { reference, cases, budgets, protocol };
        if trusted {
            let mut passes = clinic.passes(&reference.network)?.into_iter();
            clinic.cases.retain(|_| passes.next() == Some(true));
        }
        Ok(clinic)
    }

    pub fn cases(&self) -> usize {
        self.cases.len()
    }

    fn passes(&self, network: &Network) -> Result<Vec<bool>> {
        let reports =
            run_cases(network, &self.cases.iter().collect_vec(), &self.protocol, Some(&self.budgets))?;
        Ok(reports.iter().map(|report| Outcome::of(&report.cells[0]) == Outcome::Pass).collect())
    }

    /// How many cases a network does not pass.
    pub fn failing(&self, network: &Network) -> Result<usize> {
        Ok(self.passes(network)?.into_iter().filter(|passes| !passes).count())
    }

    fn first_failing(&self, network: &Network) -> Result<Option<&Case>> {
        Ok(self.passes(network)?.into_iter().position(|passes| !passes).map(|at| &self.cases[at]))
    }

    fn admit(&self, network: &Network) -> Result<(Patient, Disguise)> {
        let mut disguise = Disguise::new(network, self.protocol.seed)?;
        let mut subject = Reference { network: disguise.network.clone(), ..self.reference.clone() };
        subject.specification.tests.iter_mut().for_each(|(_, test)| *test = disguise.test(test));
        let timed =
            |case: &Case| (Case { test: disguise.test(&case.test), ..case.clone() }, self.budgets.of(case));
        let cases = self.cases.iter().map(timed).collect();
        Ok((Patient { subject, cases, protocol: self.protocol.clone() }, disguise))
    }

    /// Each localizer's ranking, the most suspicious first. None if the network passes.
    pub fn localize(&self, network: &Network, localizers: &[&Localizer]) -> Result<Option<Vec<Vec<Ranked>>>> {
        let (patient, disguise) = self.admit(network)?;
        Ok(Localizer::rank(localizers, &patient)?
            .map(|all| all.into_iter().map(|it| unmask(it, &disguise)).collect()))
    }

    /// None if the network passes.
    pub(crate) fn localize_outside(
        &self,
        network: &Network,
        tool: &Tool,
    ) -> Result<Option<(Call, Vec<Ranked>)>> {
        let ((patient, disguise), passes) = (self.admit(network)?, self.passes(network)?);
        let answer = passes.contains(&false).then(|| tool.localize(&patient, &passes)).transpose()?;
        Ok(answer.map(|(call, suspects)| (call, unmask(suspects, &disguise))))
    }

    /// The program is not called for a network that passes.
    pub(crate) fn repair_outside(
        &self,
        network: &Network,
        tool: &Tool,
        evaluations: u64,
    ) -> Result<(Option<Call>, Repair)> {
        let ((patient, disguise), passes) = (self.admit(network)?, self.passes(network)?);
        if !passes.contains(&false) {
            return Ok((None, Repair::default()));
        }
        let (call, repaired) = tool.repair(&patient, &passes, evaluations)?;
        Ok((Some(call), self.retest(network, Patch::new(&disguise, &repaired))?))
    }

    /// The repairer's word counts for nothing: its patch is put to the tests again.
    pub fn repair(&self, network: &Network, repairer: &Repairer, budget: Budget) -> Result<Repair> {
        let (patient, disguise) = self.admit(network)?;
        let attempt = repairer.repair(&patient, budget)?;
        let repair = self.retest(network, Patch::new(&disguise, &attempt.network))?;
        Ok(Repair { cost: attempt.cost, successful_epochs: attempt.successful_epochs, ..repair })
    }

    /// An attempt that does no better than the network as it was is dropped.
    fn retest(&self, network: &Network, patch: Patch) -> Result<Repair> {
        let failing = self.failing(&patch.apply(network)?)?;
        let before = if failing > 0 && !patch.is_empty() { self.failing(network)? } else { usize::MAX };
        let patch = if failing < before { patch } else { Patch::default() };
        Ok(Repair { patch, failing: failing.min(before), ..Repair::default() })
    }
}

fn unmask(suspects: Vec<Suspect>, disguise: &Disguise) -> Vec<Ranked> {
    let ranked = suspects.into_iter().map(|it| Ranked {
        reaction: it.reaction.map(|at| disguise.places[at]),
        score: it.score,
        reason: it.reason,
        edit: it.edited.map(|edited| Patch::new(disguise, &edited)),
    });
    ranked.sorted_by(|a, b| b.score.total_cmp(&a.score).then(a.reaction.cmp(&b.reaction))).collect()
}
