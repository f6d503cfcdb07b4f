//! One network against concrete tests, for a person to read: what `crnbench test` does.

use anyhow::{Context, Result, bail};
use crnbench_network::{Network, unknown};
use crnbench_property::{Mismatch, Truth, Vacuity};
use crnbench_suite::{Case, Cell, Confidences, Protocol, Reference, explain};
use crnbench_techniques::Technique;
use itertools::Itertools;

use crate::evaluate::generate;
use crate::judge::Testbed;
use crate::shrink::shrink;
use crate::{Bench, Outcome, Progress, Settings};

pub struct Trial<'a> {
    reference: &'a Reference,
    /// The network under test, unless it is the reference.
    network: Option<&'a Network>,
    settings: &'a Settings,
    bench: Bench,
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

/// The cases of all the techniques, each once.
pub fn cases_of(reference: &Reference, techniques: &[&Technique], settings: &Settings) -> Result<Vec<Case>> {
    Ok(generate(reference, techniques, settings)?.concat().into_iter().unique_by(Case::name).collect())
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

/// The tests that could not fail on any input that their guards admit, each with the reason.
pub(crate) fn vacuous_tests<'a>(cases: &'a [Case], protocol: &Protocol) -> Vec<(&'a str, Vacuity)> {
    let (admitted, confidences) =
        (cases.iter().filter(|case| !case.vacuous), Confidences::new(cases, protocol));
    let vacuity = |own: &[&'a Case]| {
        let reasons: Vec<_> =
            own.iter().map(|case| case.vacuity(protocol.until(), &confidences)).collect::<Option<_>>()?;
        Some((own[0].test.id.as_str(), reasons.into_iter().find_or_first(|it| *it != Vacuity::Tautology)?))
    };
    admitted.collect_vec().chunk_by(|a, b| a.test.id == b.test.id).filter_map(vacuity).collect()
}

impl<'a> Trial<'a> {
    /// Tests `network`, or else the reference.
    pub fn new(
        reference: &'a Reference,
        network: Option<&'a Network>,
        mut cases: Vec<Case>,
        settings: &'a Settings,
    ) -> Result<Self> {
        let protocol = settings.protocol(reference)?;
        let notices = vacuous_tests(&cases, &protocol)
            .into_iter()
            .map(|(test, why)| format!("`{test}` could not fail: {why}"))
            .collect();
        let faults = Vec::from_iter(network.cloned());
        let bench =
            Bench::new(reference.network.clone(), faults, std::slice::from_mut(&mut cases), protocol)?;
        cases.retain(|case| case.vacuous);
        Ok(Self { reference, network, settings, bench, vacuous: cases, notices })
    }

    pub fn cases(&self) -> &[Case] {
        &self.bench.cases
    }

    pub fn protocol(&self) -> &Protocol {
        &self.bench.protocol
    }

    fn target(&self) -> Option<usize> {
        self.network.map(|_| 0)
    }

    pub fn run(&self, progress: Progress) -> Result<Vec<TestResult<'_>>> {
        let cells = |target| -> Result<Vec<Cell>> {
            let reports = self.bench.run(target, &self.bench.suites[0], 0)?;
            Ok(reports.iter().filter_map(|report| report.cells.last().copied()).collect())
        };
        progress(0, 2);
        let sound = self.network.map(|_| cells(None)).transpose()?;
        progress(1, 2);
        let result = |(at, (case, cell))| {
            let false_alarm =
                sound.as_ref().is_some_and(|sound: &Vec<Cell>| Outcome::of(&sound[at]) == Outcome::Fail);
            TestResult { case, cell, false_alarm }
        };
        Ok(self.cases().iter().zip(cells(self.target())?).enumerate().map(result).collect())
    }

    /// Makes one trial of a case again.
    pub fn replay(&self, case: &Case, trial: usize) -> Result<(Truth, Vec<Mismatch>)> {
        let (network, budgets) = self.bench.target(self.target());
        explain(network, case, trial, &self.bench.protocol, budgets)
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
