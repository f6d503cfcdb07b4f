//! The subject's own tests of outputs: on its own inputs, or on random ones for as long as the budget lasts.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use crnbench_base::Digest;
use crnbench_corpus::{Case, Protocol, Test};
use crnbench_execute::Batch;
use crnbench_network::Input;
use crnbench_property::Monitor;
use crnbench_records::{TestType, Track};
use crnbench_technique::{Generator, GeneratorInput};
use itertools::Itertools;

use crate::specification::OwnTests;

/// One run on each of this many inputs shows what a run costs.
const PILOT_INPUTS: u64 = 4;
/// Each input gets this share of the runs so far, which keeps the suite short at any budget.
const GROWTH: f64 = 0.015;
/// The suite is this many times as long as the budget seems to allow, since the judge cuts it where it must.
const SURPLUS: f64 = 1.5;
/// A hyper test is added once its sets have this many runs. Smaller ones refute next to nothing.
const MIN_SET: usize = 20;
/// A nested or nonlinear test may need every state of a run, so it reads one run in this many.
const RUNS_PER_NONLINEAR: usize = 32;

pub(crate) struct OutputTests;

impl Generator for OutputTests {
    fn generate(&self, given: &GeneratorInput) -> Result<Vec<Case>> {
        let mut cases = OwnTests(None).generate(given)?;
        cases.retain(|case| given.subject.track(case) == Track::Outputs);
        Ok(cases)
    }
}

pub(crate) struct RandomOutputTests;

impl Generator for RandomOutputTests {
    fn generate(&self, given: &GeneratorInput) -> Result<Vec<Case>> {
        // A pair of inputs would double the price of a run, so the tests that compare runs are left out.
        let mut subject = given.subject.clone();
        subject.specification.tests.retain(|(_, test)| !test.property.reads_follow_up());
        let renamed = |test: &Test| Arc::new(Test { id: format!("random.{}", test.id), ..test.clone() });
        let tests: HashMap<_, _> = OutputTests
            .generate(given)?
            .iter()
            .map(|case| (case.test.id.clone(), renamed(&case.test)))
            .collect();
        let (wanted, mut total, mut cases) =
            (SURPLUS * given.events as f64 / run_events(given)?, 0, Vec::new());
        let mut runs_so_far = HashMap::<Input, usize>::new();
        for number in 1.. {
            let (input, more) = (draw(given, number as u64)?, 1 + (GROWTH * total as f64) as usize);
            total += more;
            // The runs of an input are always the same, so one that comes again goes on where it left off.
            let runs = runs_so_far.entry(input.clone()).or_default();
            *runs = Protocol::MAX_RUNS.min(*runs + more);
            for case in subject.cases_on(&[input], given.seed)?.into_iter().filter(|case| !case.vacuous) {
                let is_hyper = case.test.kind == TestType::Hyper;
                let is_linear = Monitor::new(&case.test.property, |_, _| 1.0).is_linear();
                let runs = runs.div_ceil(if is_linear { 1 } else { RUNS_PER_NONLINEAR });
                let runs = if is_hyper { runs / Case::SETS } else { runs };
                if let Some(test) = tests.get(&case.test.id).filter(|_| !is_hyper || runs >= MIN_SET) {
                    cases.push(Case { runs: Some(runs), ..Case::new(test, number, case.input) });
                }
            }
            if total as f64 >= wanted {
                break;
            }
        }
        Case::share_error_rate(&mut cases);
        Ok(cases)
    }
}

fn draw(given: &GeneratorInput, number: u64) -> Result<Input> {
    let mut seed = Digest::new("random output tests");
    seed.number(given.seed).number(number);
    given.subject.domain.draw(given.reference(), &[], &seed)?.context("the subject has no intended input")
}

/// The mean price of a run, as the first few inputs show it.
fn run_events(given: &GeneratorInput) -> Result<f64> {
    let batch = Batch { max_events: Protocol::DEFAULT_MAX_EVENTS, ..Batch::new(given.seed, 0..1) };
    let events = |number| {
        let runs = given.simulated().run(&draw(given, number)?, &[given.until], &[], &batch)?;
        anyhow::Ok(runs.total_events().max(Protocol::MIN_RUN_EVENTS))
    };
    Ok((1..=PILOT_INPUTS).map(events).process_results(|all| all.sum::<u64>())? as f64 / PILOT_INPUTS as f64)
}
