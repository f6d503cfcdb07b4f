//! One network against concrete tests, for a person to read: what `crnbench test` does.

use anyhow::{Context, Result, bail};
use crnbench_base::{Progress, unknown};
use crnbench_corpus::{Case, Protocol, Reference};
use crnbench_execute::{Cell, explain};
use crnbench_judge::{NetworkTestbed, Settings, Testbed};
use crnbench_network::Network;
use crnbench_property::{Mismatch, Truth};
use crnbench_records::Outcome;
use itertools::Itertools;

use crate::shrink::shrink;

pub struct TestSession<'a> {
    reference: &'a Reference,
    /// The network under test, unless it is the reference.
    network: Option<&'a Network>,
    settings: &'a Settings,
    testbed: NetworkTestbed,
    pub vacuous: Vec<Case>,
    /// One for each test that could not fail on any of its inputs.
    pub notices: Vec<String>,
}

pub struct TestResult<'a> {
    pub case: &'a Case,
    pub cell: Cell,
    /// It fails on the reference too, so it shows no fault.
    pub false_alarm: bool,
}

/// Keeps the cases of one test, or the one case that is named as `test:number`.
pub fn keep_only(cases: &mut Vec<Case>, name: &str) -> Result<()> {
    let test = name.split(':').next().unwrap_or(name);
    let numbers = cases.iter().filter(|case| case.test.id == test).map(|case| case.number).join(", ");
    if numbers.is_empty() {
        bail!(unknown("test", test, cases.iter().map(|case| case.test.id.as_str()).dedup()));
    }
    cases.retain(|case| case.test.id == name || case.name() == name);
    cases.first().with_context(|| format!("there is no case `{name}`: {test} has the cases {numbers}"))?;
    Ok(())
}

impl<'a> TestSession<'a> {
    /// Tests `network`, or else the reference.
    pub fn new(
        reference: &'a Reference,
        network: Option<&'a Network>,
        mut cases: Vec<Case>,
        settings: &'a Settings,
    ) -> Result<Self> {
        let protocol = settings.protocol(reference)?;
        let notices = crnbench_execute::vacuous_tests(&cases, &protocol)
            .into_iter()
            .map(|(test, why)| format!("`{test}` could not fail: {why}"))
            .collect();
        let faults = Vec::from_iter(network.cloned());
        let testbed = NetworkTestbed::new(
            reference.network.clone(),
            faults,
            std::slice::from_mut(&mut cases),
            protocol,
        )?;
        cases.retain(|case| case.vacuous);
        Ok(Self { reference, network, settings, testbed, vacuous: cases, notices })
    }

    pub fn cases(&self) -> &[Case] {
        &self.testbed.cases
    }

    pub fn protocol(&self) -> &Protocol {
        &self.testbed.protocol
    }

    fn target(&self) -> Option<usize> {
        self.network.map(|_| 0)
    }

    pub fn run(&self, progress: Progress) -> Result<Vec<TestResult<'_>>> {
        let cells = |target| -> Result<Vec<Cell>> {
            let reports = self.testbed.run(target, &self.testbed.suites[0], 0)?;
            Ok(reports.iter().filter_map(|report| report.cells.last().copied()).collect())
        };
        progress(0, 2);
        let sound = self.network.map(|_| cells(None)).transpose()?;
        progress(1, 2);
        let result = |(at, (case, cell)): (usize, _)| {
            let false_alarm =
                sound.as_ref().is_some_and(|sound: &Vec<Cell>| sound[at].outcome() == Outcome::Fail);
            TestResult { case, cell, false_alarm }
        };
        Ok(self.cases().iter().zip(cells(self.target())?).enumerate().map(result).collect())
    }

    /// Makes one trial of a case again.
    pub fn replay(&self, case: &Case, trial: usize) -> Result<(Truth, Vec<Mismatch>)> {
        let (network, budgets) = self.testbed.target(self.target());
        explain(network, case, trial, &self.testbed.protocol, budgets)
    }

    /// A trial of one failing case on a smaller input, if one is found. A pair of inputs is left as it is.
    pub fn shrunk(&self, case: &Case) -> Result<Option<Self>> {
        if case.follow_up.is_some() {
            return Ok(None);
        }
        let smaller = shrink(self.reference, self.network, case, self.protocol())?;
        smaller.map(|case| Self::new(self.reference, self.network, vec![case], self.settings)).transpose()
    }
}
