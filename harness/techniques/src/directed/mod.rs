//! Coverage-directed test generation from the reference alone, described in `docs/methods/generation.md`.
//!
//! Pilot runs show what each start reaches. A few starts are then chosen to reach everything often
//! enough, and each gets every oracle that holds of the reference.

pub(crate) mod candidates;
mod laws;
mod oracles;
mod search;
mod select;
mod sharing;
mod spread;

use anyhow::Result;
use crnbench_base::Digest;
use crnbench_corpus::{Case, Protocol};
use crnbench_execute::coverage::Goals;
use crnbench_execute::{Batch, live_reactions};
use crnbench_network::Model;
use crnbench_records::Criterion;
use crnbench_technique::{Generator, GeneratorInput};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use laws::{LawKind, Laws};
pub(crate) use oracles::in_chunks;
pub use oracles::starts_at;
use search::Start;
pub use search::{StartStates, StopTimes};
use select::Choice;

const MAX_RANDOM_INPUTS: u64 = 200;
/// On a large network, a random input tests about so many of the rates.
const RANDOM_RATES: usize = 200;
/// A frugal suite gives these shares of the budget to its rates and goals, and to each start with claims from pilot runs.
const SHARES: (f64, f64) = (0.5, 0.06);

/// The states in which tests may start, and the times at which they may stop.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub states: StartStates,
    pub stops: StopTimes,
}

impl Scope {
    fn of_study(states: StartStates) -> Self {
        Self { states, stops: StopTimes::UpToEvaluationTime }
    }

    /// Whether the suite is fitted to the budget. That of a small mass-action subject is cheap enough as it is.
    fn is_frugal(self, network: &Model) -> bool {
        self.stops == StopTimes::FromRuns || Goals::is_large(network) || network.mass_action().is_err()
    }
}

/// Whether the search has only a sample of the races or the encounters.
fn has_many_pairs(goals: &Goals) -> bool {
    Criterion::ALL.into_iter().any(|criterion| goals.is_sampled(criterion))
}

pub(crate) struct Directed(pub(crate) StartStates);

impl Generator for Directed {
    fn generate(&self, input: &GeneratorInput) -> Result<Vec<Case>> {
        generate(
            if self.0 == StartStates::Intended { "directed." } else { "directed-any-state." },
            Scope::of_study(self.0),
            input,
        )
    }
}

pub(crate) struct RandomInputs;

impl Generator for RandomInputs {
    fn generate(&self, input: &GeneratorInput) -> Result<Vec<Case>> {
        baseline("random-inputs.", input)
    }
}

/// The ids of the tests start with `prefix`.
pub fn generate(prefix: &str, scope: Scope, given: &GeneratorInput) -> Result<Vec<Case>> {
    let laws = Laws::new(given.reference());
    let (starts, mut choices, _) = plan(&laws, scope, given)?;
    choices.extend(spread::choose(&laws, &starts, SHARES.1 * given.events as f64, given)?);
    oracles::cases(prefix, &laws, &choices, given)
}

/// The starts that were tried, those that were chosen, and the events of these.
fn plan(laws: &Laws, scope: Scope, given: &GeneratorInput) -> Result<(Vec<Start>, Vec<Choice>, f64)> {
    let goals = Goals::for_search(given.reference());
    let starts = search::explore(&goals, laws, scope, given)?;
    let allowance = scope.is_frugal(given.reference()).then_some(SHARES.0 * given.events as f64);
    // A full search of any state has a start for each reaction in which little else can fire. Its events are far
    // quicker to simulate than those of a start that many reactions share.
    let has_own_starts = scope.states == StartStates::AnyState && allowance.is_none();
    let shares_starts = has_many_pairs(&goals) && !has_own_starts;
    let (choices, events) = select::choose(&goals, laws, &starts, allowance, shares_starts);
    Ok((starts, choices, events))
}

/// Draws `count` intended inputs with random stop times, and gives for each the oracles that hold of every run.
pub fn random_starts(count: usize, given: &GeneratorInput) -> Result<Vec<Vec<Case>>> {
    let mut random = Xoshiro256PlusPlus::from_seed(Digest::new("random starts").number(given.seed).bytes());
    let laws = Laws::new(given.reference());
    let draw = |_| {
        let input = candidates::scattered(given.reference(), &given.subject.domain, &mut random)?;
        let stop = given.until / search::STOPS.choose(&mut random)?;
        Some(oracles::cases("", &laws, &[Choice::new(input, stop, select::MIN_RUNS)], given))
    };
    // A draw can miss the domain's constraint.
    (0..100 * count).filter_map(draw).take(count).collect()
}

/// The same oracles on inputs drawn at random, until they take as many events as the directed suite.
fn baseline(prefix: &str, given: &GeneratorInput) -> Result<Vec<Case>> {
    let (network, laws, mut choices) = (given.reference(), Laws::new(given.reference()), Vec::new());
    let (.., mut budget) = plan(&laws, Scope::of_study(StartStates::Intended), given)?;
    let simulated = given.simulated();
    for number in 0..MAX_RANDOM_INPUTS {
        let Some(input) = given.subject.domain.draw(
            network,
            &[],
            Digest::new("random input").number(given.seed).number(number),
        )?
        else {
            break;
        };
        let state = input.state(network);
        let batch = Batch {
            max_diverged: 1,
            max_events: Protocol::DEFAULT_MAX_EVENTS,
            ..search::pilot(given.seed, 8)
        };
        let pilot = simulated.run(&input, &[given.until], &[], &batch)?;
        if pilot.error(pilot.len() - 1).is_some() {
            continue;
        }
        let events = pilot.total_events() as f64 / pilot.len() as f64;
        // The last input gets what is left of the budget.
        let runs =
            ((budget / events.max(1.0)).round() as usize).clamp(select::MIN_RUNS, Protocol::DEFAULT_RUNS);
        let live = live_reactions(network, &state);
        let step = if Goals::is_large(network) { live.len().div_ceil(RANDOM_RATES).max(1) } else { 1 };
        let rates = (live.into_iter().skip(number as usize % step).step_by(step))
            .filter(|reaction| laws.kinds[*reaction] != LawKind::Moving)
            .map(|reaction| (reaction, runs / Case::SETS))
            .collect();
        choices.push(Choice { rates, ..Choice::new(input, given.until, runs) });
        budget -= events * runs as f64;
        if budget <= 0.0 || runs < Protocol::DEFAULT_RUNS {
            break;
        }
    }
    oracles::cases(prefix, &laws, &choices, given)
}
