//! Tests of outputs alone, inferred from the reference, described in `docs/methods/black-box.md`.
//!
//! The state equation and exploration show what the reference can end with on each input, for no events. What
//! they prove is asserted of every run, during a long wait. All else is a claim about a probability.

mod answer;
mod behaviour;
mod chances;
mod claims;
mod deadlines;
mod distribution;
mod inputs;
mod lattice;
mod range;
mod readings;
mod rest;
mod state_equation;
mod structure;
mod waits;

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use crnbench_base::Digest;
use crnbench_corpus::{Case, Test};
use crnbench_execute::Batch;
use crnbench_network::{Input, Quantity};
use crnbench_property::Vocabulary;
use crnbench_technique::{Generator, GeneratorInput};
use itertools::Itertools;

use answer::Answer;
use readings::Reading;
use structure::Structure;

const MAX_CASES: usize = 2_000;
/// Setting up a case takes time in proportion to the network, so cases times species and reactions stay below this.
const MAX_SETUP: usize = 150_000;
/// However small the budget or large the network, this many inputs are looked at and may become cases.
const MIN_INPUTS: usize = 240;
/// The deadlines get this share of the budget.
const DEADLINES_SHARE: f64 = 0.1;
/// Claims about probabilities get this share of what is left if no input has a known answer, and less in proportion.
/// The first is for inputs that come to rest, which have long waits too.
const CHANCES_SHARE: (f64, f64) = (0.6, 0.95);
/// They get at least this share.
const LEAST_CHANCES_SHARE: f64 = 0.15;
/// An output that need not be whole is read in about so many steps, which runs on so many inputs measure.
const STEPS: f64 = 1_000.0;
const SCALE_INPUTS: u64 = 4;

pub(crate) struct BlackBox;

impl Generator for BlackBox {
    fn generate(&self, input: &GeneratorInput) -> Result<Vec<Case>> {
        generate("black-box.", MAX_CASES, input)
    }
}

/// Makes about `most` cases or fewer, whose tests have ids that start with `prefix`.
pub fn generate(prefix: &str, most: usize, given: &GeneratorInput) -> Result<Vec<Case>> {
    let (network, budget) = (given.reference(), given.events as f64);
    let scales = scales(given)?;
    let readings =
        Reading::all(network, &given.subject.outputs, |name| scales.get(name).copied().unwrap_or(1.0));
    let structure = Structure::new(network);
    let size = structure.species + structure.transitions.len();
    let most = most.min((MAX_SETUP / size.max(1)).max(MIN_INPUTS));
    let wanted = ((budget / 100.0) as usize).min(most - most / 5).max(MIN_INPUTS);
    let all = behaviour::analyse(given, &structure, &readings, wanted)?;
    let answer = Answer::infer(&structure, &readings, &all, behaviour::is_solvable(network, &readings));
    let inputs = all.iter().zip(rest::rests(given, &structure, &all)?).collect_vec();

    let mut plans = deadlines::plan(given, &answer, &inputs, DEADLINES_SHARE * budget)?;
    let price = |plans: &[Plan]| plans.iter().map(|it| it.price).sum::<f64>();

    let active = || inputs.iter().filter(|(it, _)| it.is_active());
    let open = active().filter(|(it, rest)| rest.is_none() || !answer.is_decided(it)).collect_vec();
    let shares = open.iter().map(|(_, rest)| if rest.is_some() { CHANCES_SHARE.0 } else { CHANCES_SHARE.1 });
    let share = (shares.sum::<f64>() / active().count().max(1) as f64).max(LEAST_CHANCES_SHARE);
    plans.extend(chances::plan(given, &answer, &open, share * (budget - price(&plans)), most / 2)?);

    let left = budget - given.services.simulator.events() as f64 - price(&plans);
    let room = most.saturating_sub(plans.iter().map(|it| it.tests.len()).sum());
    let waits = waits::plan(&answer, &inputs, given.until, left, room);
    cases(prefix, Plan::by_promise(waits.into_iter().chain(plans)), given)
}

/// For each output that need not be whole, a power of two that takes its values in a pilot run up to about [`STEPS`].
/// Multiplying by such a number is exact, so a test rounds as the generator does.
fn scales<'a>(given: &GeneratorInput<'a>) -> Result<HashMap<&'a str, f64>> {
    let network = given.reference();
    let is_real =
        |name: &&String| network.find_species(name).is_some_and(|id| network.whole_sum(id).is_none());
    let real = given.subject.outputs.iter().filter(is_real).collect_vec();
    let samples = real.iter().map(|name| Quantity::Species((*name).clone())).collect_vec();
    let (times, mut largest) = ([0.25, 0.5, 1.0].map(|share| share * given.until), vec![0.0_f64; real.len()]);
    for number in (0..SCALE_INPUTS).filter(|_| !real.is_empty()) {
        let drawn = given.subject.domain.draw(
            network,
            &[],
            Digest::new("scales").number(given.seed).number(number),
        )?;
        let Some(input) = &drawn else { break };
        let run =
            given.simulated().run(input, &times, &samples, &pilot_batch(given, 1, given.events / 100))?;
        for time in (0..times.len()).filter(|at| times[*at] < run.known_until(0)) {
            largest
                .iter_mut()
                .zip(run.samples(0, time))
                .for_each(|(most, value)| *most = most.max(value.abs()));
        }
    }
    let scale = |most: f64| {
        libm::exp2(libm::log2(STEPS / if most > 0.0 { most } else { 1.0 }).round().clamp(0.0, 50.0))
    };
    Ok(real.into_iter().map(String::as_str).zip(largest.into_iter().map(scale)).collect())
}

/// Tests that share their runs.
#[derive(Clone)]
struct Plan {
    input: Input,
    stop: f64,
    /// The name, the property and the runs of each.
    tests: Vec<(&'static str, String, usize)>,
    /// The events that they are expected to add to the suite's.
    price: f64,
    /// How many of its kind come before it. The n-th is taken to be 1/n as likely to find a fault as the first.
    rank: usize,
}

impl Plan {
    /// Puts first what is likeliest to find a fault for its price.
    fn by_promise(plans: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let key = |plan: &Self| (plan.rank + 1) as f64 * plan.price;
        plans.into_iter().sorted_by(|a, b| key(a).total_cmp(&key(b))).collect()
    }
}

fn cases(prefix: &str, plans: Vec<Plan>, given: &GeneratorInput) -> Result<Vec<Case>> {
    let names = Vocabulary::new(given.reference());
    let (mut tests, mut counts, mut cases) =
        (HashMap::<String, Arc<Test>>::new(), HashMap::new(), Vec::new());
    for (number, plan) in (1..).zip(plans) {
        for (name, text, runs) in plan.tests {
            if !tests.contains_key(&text) {
                let id =
                    format!("{prefix}{name}.{}", counts.entry(name).and_modify(|it| *it += 1).or_insert(1));
                let property = names.property(&text).with_context(|| format!("{id} cannot be checked"))?;
                tests.insert(text.clone(), Arc::new(Test::new(id, property, &given.subject.outputs)));
            }
            let case = Case::new(&tests[&text], number, plan.input.clone());
            cases.push(Case { runs: Some(runs), stop: plan.stop, ..case });
        }
    }
    Case::share_error_rate(&mut cases);
    Ok(cases)
}

/// Runs that are independent of the judge's, and that end at the first one which takes more than `max_events`.
fn pilot_batch(given: &GeneratorInput, runs: usize, max_events: u64) -> Batch {
    Batch { replica: u64::MAX, max_events, max_diverged: 1, ..Batch::new(given.seed, 0..runs) }
}
