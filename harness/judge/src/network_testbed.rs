//! A reaction network, its faults and several suites, set up for the judge.

use std::ops::Range;
use std::sync::OnceLock;

use anyhow::Result;
use crnbench_corpus::{Case, Protocol, Reference};
use crnbench_execute::{Baseline, Budgets, Report, TrialRange, mark_vacuous, run_part};
use crnbench_network::Model;
use crnbench_records::TestType;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::remedies::COMMON_FAILURE_RATE;
use crate::{Advice, Settings, Testbed};

pub struct NetworkTestbed {
    reference: Model,
    faults: Vec<Model>,
    pub variants: Vec<Model>,
    pub protocol: Protocol,
    pub budgets: Budgets,
    /// Under sequential stopping, a case that passes this many trials on a fault gets no more.
    pub passes_needed: Option<usize>,
    pub advice: Option<Advice>,
    /// The cases of all suites, each once, without the vacuous ones.
    pub cases: Vec<Case>,
    /// For each suite, the places of its cases in `cases`.
    pub suites: Vec<Vec<usize>>,
    /// Round 0 on the reference, once it has been made.
    baseline: OnceLock<Baseline>,
}

impl NetworkTestbed {
    /// Marks the cases that could not fail as vacuous.
    pub fn new(
        reference: Model,
        faults: Vec<Model>,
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
        Ok(Self {
            reference,
            faults,
            variants: Vec::new(),
            passes_needed: None,
            advice: None,
            protocol,
            budgets,
            cases,
            suites,
            baseline: OnceLock::new(),
        })
    }

    /// Sets up the suites with the remedies that are switched on. `tests_seed` is the seed that made the suites.
    pub fn with_remedies(
        reference: &Reference,
        faults: Vec<Model>,
        suites: &mut [Vec<Case>],
        settings: &Settings,
        tests_seed: u64,
    ) -> Result<Self> {
        let (mut protocol, remedies) = (settings.protocol(reference)?, settings.remedies);
        // The advice comes from the subject's own tests, so that it is the same whichever techniques the study has.
        let advise =
            || Advice::measure(&reference.network, &reference.cases(tests_seed)?, &protocol, remedies);
        let advice = remedies.advise.then(advise).transpose()?;
        if let Some(Advice { until, .. }) = advice {
            // Only a case that asks to wait beyond the usual time goes on past the advised one.
            let is_late = |case: &&mut Case| until < case.stop && case.stop <= protocol.until();
            suites.iter_mut().flatten().filter(is_late).for_each(|case| case.stop = f64::INFINITY);
            protocol.times =
                settings.at.iter().copied().filter(|time| *time < until).chain([until]).collect();
        }
        let mut testbed = Self::new(reference.network.clone(), faults, suites, protocol)?;
        let advised_runs = advice.map(|it| it.runs);
        for case in testbed.cases.iter_mut().filter(|case| case.test.kind != TestType::Hyper) {
            case.runs = case.runs.or(advised_runs);
        }
        let passes_needed =
            remedies.sequential.then(|| advised_runs.unwrap_or(remedies.runs_to_see(COMMON_FAILURE_RATE)));
        Ok(Self { passes_needed, advice, ..testbed })
    }

    /// Gives the network of a fault or a variant with its budgets of events, or the reference, which has none.
    pub fn target(&self, fault: Option<usize>) -> (&Model, Option<&Budgets>) {
        let network =
            |at: usize| self.faults.get(at).unwrap_or_else(|| &self.variants[at - self.faults.len()]);
        fault.map_or((&self.reference, None), |at| (network(at), Some(&self.budgets)))
    }
}

impl Testbed for NetworkTestbed {
    fn faults(&self) -> usize {
        self.faults.len()
    }

    fn variants(&self) -> usize {
        self.variants.len()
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
        let protocol = Protocol { round, ..self.protocol.clone() };
        run_part(network, &cases, &protocol, &TrialRange { runs: trials.clone(), sets: trials }, budgets)
    }

    fn run_all(&self, fault: Option<usize>) -> Result<Vec<Report>> {
        let (cases, protocol) =
            (self.cases.iter().collect_vec(), Protocol { round: 0, ..self.protocol.clone() });
        // It is not made inside the lock, since a thread that waits for its parts may take up another fault.
        let baseline = match self.baseline.get() {
            Some(baseline) => baseline,
            None => Baseline::new(&self.reference, &cases, &protocol)
                .map(|it| self.baseline.get_or_init(|| it))?,
        };
        match fault {
            Some(_) => {
                baseline.run_on(self.target(fault).0, &self.budgets, &self.reference, &cases, &protocol)
            }
            None => Ok(baseline.reports.clone()),
        }
    }
}
