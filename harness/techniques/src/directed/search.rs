//! Looks for starts and stop times that reach each goal cheaply.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use crnbench_base::Digest;
use crnbench_execute::Batch;
use crnbench_execute::coverage::{Goal, Goals, Survey};
use crnbench_network::Input;
use crnbench_technique::GeneratorInput;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::candidates;

/// Stop times, as divisors of the evaluation time.
pub(super) const STOPS: [f64; 7] = [1e5, 1e4, 1e3, 100.0, 10.0, 2.0, 1.0];
const ROUNDS: usize = 8;
const INPUTS_PER_ROUND: usize = 24;
const MAX_QUIET_STATES: usize = 1_000;
const EVENTS_PER_START: u64 = 8_000;
const MAX_RUN_EVENTS: u64 = 30_000;
/// No round of the search among intended inputs starts after this many events.
const MAX_SEARCH_EVENTS: f64 = 2e6;
/// What a run costs besides its events, in events.
const RUN_OVERHEAD: f64 = 10.0;
/// The search goes on for a goal that takes more than this many events to hit once.
const COSTLY: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartStates {
    Intended,
    AnyState,
}

/// An input and a stop time, with what its pilot runs did.
pub(super) struct Start {
    pub(super) input: Input,
    pub(super) survey: Survey,
}

impl Start {
    pub(super) fn cost(&self) -> f64 {
        self.survey.events + RUN_OVERHEAD
    }
}

/// A batch of pilot runs, which no test reads.
pub(super) fn pilot(seed: u64, runs: usize) -> Batch {
    Batch { replica: u64::MAX, max_events: MAX_RUN_EVENTS, ..Batch::new(seed, 0..runs) }
}

struct Search<'a> {
    goals: &'a Goals<'a>,
    given: &'a GeneratorInput<'a>,
    starts: Vec<Start>,
    tried: HashSet<Input>,
    /// For each goal that was reached, the fewest events for one hit, and the start that gives them.
    best: Vec<Option<(f64, usize)>>,
    events: f64,
}

/// Gives the starts that were tried.
pub(super) fn explore(goals: &Goals, scope: StartStates, given: &GeneratorInput) -> Result<Vec<Start>> {
    let best = vec![None; goals.list.len()];
    let mut search = Search { goals, given, starts: Vec::new(), tried: HashSet::new(), best, events: 0.0 };
    search.intended_inputs()?;
    if scope == StartStates::AnyState {
        search.add(candidates::crowded_and_isolated(given.reference()))?;
        search.quiet_states()?;
    }
    ensure!(
        !search.starts.is_empty(),
        "no intended input was found that runs for a while within {MAX_RUN_EVENTS} events"
    );
    Ok(search.starts)
}

impl Search<'_> {
    /// Scatters inputs over the domain, and climbs from those that are best for a costly goal.
    fn intended_inputs(&mut self) -> Result<()> {
        let (network, domain) = (self.given.reference(), &self.given.subject.domain);
        let mut seed = Digest::new("directed");
        let mut random = Xoshiro256PlusPlus::from_seed(seed.number(self.given.seed).bytes());
        self.add(domain.draw(network, &[], &seed)?)?;
        for _ in 0..ROUNDS {
            let parents = self
                .best
                .iter()
                .flatten()
                .filter(|(cost, _)| *cost > COSTLY)
                .map(|(_, start)| *start)
                .unique()
                .collect_vec();
            let mut propose = || match parents.choose(&mut random) {
                Some(parent) if random.random_ratio(1, 2) => {
                    Some(candidates::neighbour(&self.starts[*parent].input, &mut random))
                }
                _ => candidates::scattered(network, domain, &mut random),
            };
            let proposals = (0..10 * INPUTS_PER_ROUND).filter_map(|_| propose());
            let new =
                proposals.filter(|input| domain.contains(network, input) && !self.tried.contains(input));
            self.add(new.unique().take(INPUTS_PER_ROUND).collect_vec())?;
            if self.events > MAX_SEARCH_EVENTS {
                break;
            }
        }
        Ok(())
    }

    fn quiet_states(&mut self) -> Result<()> {
        let mut from = 0;
        for _ in 0..MAX_QUIET_STATES {
            let wanted =
                (from..self.best.len()).filter(|goal| self.best[*goal].is_none_or(|(cost, _)| cost > COSTLY));
            let mut groups = wanted
                .filter_map(|goal| match self.goals.list[goal] {
                    Goal::Meets(first, second) => Some((goal, [first, second.unwrap_or(first)])),
                    _ => None,
                })
                .peekable();
            let Some((first, _)) = groups.peek() else { break };
            // Each goal is the first group of at most one state.
            from = first + 1;
            self.add([candidates::quiet(self.given.reference(), groups.map(|(_, group)| group))])?;
        }
        Ok(())
    }

    fn add(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<()> {
        let (simulated, until, seed) = (self.given.simulated(), self.given.until, self.given.seed);
        let inputs = inputs.into_iter().filter(|input| self.tried.insert(input.clone())).collect_vec();
        let survey = |input: &Input| {
            let first = simulated.run(input, &[until], &[], &pilot(seed, 1))?.events(0);
            let runs = (EVENTS_PER_START / first.max(1)).clamp(2, 40) as usize;
            anyhow::Ok((
                runs,
                simulated.survey(
                    self.goals,
                    input,
                    &STOPS.map(|divisor| until / divisor),
                    &pilot(seed, runs),
                ),
            ))
        };
        let surveyed: Vec<_> = inputs.par_iter().map(survey).collect();
        for (input, surveyed) in inputs.into_iter().zip(surveyed) {
            let (runs, surveys) = surveyed?;
            self.events += (runs + 1) as f64 * surveys[STOPS.len() - 1].events;
            // A later stop that costs no more is as good or better.
            let usable = surveys.into_iter().filter(|survey| !survey.diverged);
            for survey in usable.rev().dedup_by(|later, earlier| later.events == earlier.events) {
                let start = Start { input: input.clone(), survey };
                for &(goal, chance) in &start.survey.chances {
                    let (cost, best) = (start.cost() / f64::from(chance), &mut self.best[goal as usize]);
                    if best.is_none_or(|(least, _)| cost < least) {
                        *best = Some((cost, self.starts.len()));
                    }
                }
                self.starts.push(start);
            }
        }
        Ok(())
    }
}
