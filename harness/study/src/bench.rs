//! A reaction network, its faults and several suites, set up for the judge.

use std::ops::Range;

use anyhow::Result;
use crnbench_network::Network;
use crnbench_suite::{Budgets, Case, Part, Protocol, Report, TestType, mark_vacuous, run_part};
use indexmap::IndexMap;
use itertools::Itertools;

use crate::Judgement;
use crate::judge::{Testbed, judge, judge_sequentially};

pub struct Bench {
    reference: Network,
    faults: Vec<Network>,
    pub protocol: Protocol,
    pub(crate) budgets: Budgets,
    /// With sequential stopping, how many trials a test must pass on a fault.
    pub(crate) enough: Option<usize>,
    /// The cases of all suites, each once, without the vacuous ones.
    pub cases: Vec<Case>,
    /// For each suite, the places of its cases in `cases`.
    pub suites: Vec<Vec<usize>>,
}

impl Bench {
    /// Marks the cases that could not fail as vacuous.
    pub fn new(
        reference: Network,
        faults: Vec<Network>,
        suites: &mut [Vec<Case>],
        protocol: Protocol,
    ) -> Result<Self> {
        suites.iter_mut().for_each(|suite| mark_vacuous(suite, &protocol));
        let mut distinct = IndexMap::new();
        let mut place = |case: &Case| {
            let entry = distinct.entry(case.name());
            let place = entry.index();
            entry.or_insert_with(|| case.clone());
            place
        };
        let suites = suites
            .iter()
            .map(|suite| suite.iter().filter(|case| !case.vacuous).map(&mut place).collect())
            .collect();
        let cases = distinct.into_values().collect_vec();
        let budgets = Budgets::measure(&reference, &cases, &protocol)?;
        Ok(Self { reference, faults, enough: None, protocol, budgets, cases, suites })
    }

    /// `done` is called once for the reference and once for each fault.
    pub fn judge(&self, done: &(dyn Fn() + Sync)) -> Result<Judgement> {
        let times = self.protocol.times.len();
        match self.enough {
            Some(enough) => judge_sequentially(self, &self.suites, times, enough, done),
            None => judge(self, &self.suites, times, done),
        }
    }

    /// A fault's network and its budgets, or the reference's.
    pub(crate) fn target(&self, fault: Option<usize>) -> (&Network, Option<&Budgets>) {
        fault.map_or((&self.reference, None), |fault| (&self.faults[fault], Some(&self.budgets)))
    }
}

impl Testbed for Bench {
    fn faults(&self) -> usize {
        self.faults.len()
    }

    fn cases(&self) -> usize {
        self.cases.len()
    }

    fn trials(&self, case: usize) -> usize {
        self.protocol.trials(&self.cases[case]).0
    }

    fn has_sets(&self, case: usize) -> bool {
        self.cases[case].test.kind == TestType::Hyper
    }

    fn run_part(
        &self,
        fault: Option<usize>,
        cases: &[usize],
        round: u32,
        trials: Range<usize>,
    ) -> Result<Vec<Report>> {
        let (network, budgets) = self.target(fault);
        let cases = cases.iter().map(|case| &self.cases[*case]).collect_vec();
        run_part(
            network,
            &cases,
            &Protocol { round, ..self.protocol.clone() },
            &Part { runs: trials.clone(), sets: trials },
            budgets,
        )
    }
}
