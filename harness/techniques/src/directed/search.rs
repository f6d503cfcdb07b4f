//! Looks for starts and stop times that reach each goal cheaply.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use crnbench_base::Digest;
use crnbench_execute::coverage::{Goal, Goals, Survey};
use crnbench_execute::{Batch, Simulated};
use crnbench_network::Input;
use crnbench_technique::{GeneratorInput, NoAnswer};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::laws::{LawKind, Laws};
use super::{Scope, candidates, has_many_pairs};

/// Stop times, as divisors of the evaluation time.
pub(super) const STOPS: [f64; 7] = [1e5, 1e4, 1e3, 100.0, 10.0, 2.0, 1.0];
/// Stop times that are taken from a first run, as the numbers of its firings.
const FIRINGS_AT_STOPS: [usize; 5] = [1, 4, 16, 64, 256];
/// That run ends after so many events.
const FIRST_RUN_EVENTS: u64 = 1_000;
/// No stop is later than this many times the shortest wait in that run.
const CLOCK_RANGE: f64 = 1e12;
const ROUNDS: usize = 8;
const INPUTS_PER_ROUND: usize = 24;
/// A frugal search tries the reactants of so many reactions alone, and of more only within so many events.
const ISOLATED: (usize, f64) = (100, 1e6);
const MAX_QUIET_STATES: usize = 1_000;
/// A frugal search adds no more quiet states, or states for single reactions, after so many or so many events.
const FRUGAL_QUIET: (usize, f64) = (60, 2e5);
const FRUGAL_FAVOURING: (usize, f64) = (300, 1e6);
/// Setting up a state takes time in proportion to the reactions, so their product stays below this.
const FAVOURING_SETUP: usize = 150_000;
const EVENTS_PER_START: u64 = 8_000;
const MAX_RUN_EVENTS: u64 = 30_000;
/// No round of the search among intended inputs starts after this many events.
const MAX_SEARCH_EVENTS: f64 = 2e6;
/// What any run costs besides its events, in events.
const RUN_OVERHEAD: f64 = 10.0;
/// Any start is charged this many extra events, which keeps the suite short.
const START_OVERHEAD: f64 = 2_000.0;
/// The search goes on for a goal that takes more than this many events to hit once.
const COSTLY: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartStates {
    Intended,
    AnyState,
}

/// Where the stop times come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopTimes {
    /// They are shares of the evaluation time.
    UpToEvaluationTime,
    /// Each start has its own, which suit how fast it runs.
    FromRuns,
}

impl StopTimes {
    /// A time that is late for any model.
    pub const LATEST: f64 = 1e24;
}

/// An input and a stop time, with what its pilot runs did.
pub(super) struct Start {
    pub(super) input: Input,
    pub(super) survey: Survey,
    /// What a run costs besides its firings, in events.
    overhead: f64,
    /// What it costs to have the start in a suite at all, in events.
    pub(super) fee: f64,
}

impl Start {
    pub(super) fn cost(&self) -> f64 {
        self.survey.events + self.overhead
    }
}

/// A batch of pilot runs, which no test reads.
pub(super) fn pilot(seed: u64, runs: usize) -> Batch {
    Batch { replica: u64::MAX, max_events: MAX_RUN_EVENTS, ..Batch::new(seed, 0..runs) }
}

struct Search<'a> {
    goals: &'a Goals<'a>,
    given: &'a GeneratorInput<'a>,
    simulated: Simulated<'a>,
    scope: Scope,
    starts: Vec<Start>,
    tried: HashSet<Input>,
    /// For each goal that was reached, the fewest events for one hit, and the start that gives them.
    best: Vec<Option<(f64, usize)>>,
    events: f64,
}

/// Gives the starts that were tried.
pub(super) fn explore(
    goals: &Goals,
    laws: &Laws,
    scope: Scope,
    given: &GeneratorInput,
) -> Result<Vec<Start>> {
    let (network, best) = (given.reference(), vec![None; goals.list.len()]);
    let mut search = Search {
        goals,
        given,
        simulated: given.simulated(),
        scope,
        starts: Vec::new(),
        tried: HashSet::new(),
        best,
        events: 0.0,
    };
    search.intended_inputs()?;
    if scope.states == StartStates::AnyState {
        search.add(candidates::crowded(network))?;
        if !Goals::is_large(network) {
            search.isolated_states()?;
        }
        if scope.is_frugal(network) {
            search.favouring_states(laws)?;
        }
        search.quiet_states()?;
    }
    let why =
        format!("no start was found that runs for a while within {MAX_RUN_EVENTS} events, with valid laws");
    ensure!(!search.starts.is_empty(), NoAnswer::unsupported(why));
    Ok(search.starts)
}

impl Search<'_> {
    /// Scatters inputs over the domain, and climbs from those that are best for a costly goal.
    fn intended_inputs(&mut self) -> Result<()> {
        let (network, domain) = (self.given.reference(), &self.given.subject.domain);
        let mut seed = Digest::new("directed");
        let mut random = Xoshiro256PlusPlus::from_seed(seed.number(self.given.seed).bytes());
        self.add(domain.draw(network, &[], &seed)?)?;
        if has_many_pairs(self.goals) {
            self.add(candidates::blocks(domain).filter(|input| domain.contains(network, input)))?;
        }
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

    /// Adds states with only the reactants of one reaction. Among many reactions, the costliest to fire come first.
    fn isolated_states(&mut self) -> Result<()> {
        let (network, limit) = (self.given.reference(), self.events + ISOLATED.1);
        let mut reactions = (0..network.reactions().len()).collect_vec();
        if reactions.len() > ISOLATED.0 {
            let cost = |reaction: &usize| self.best[*reaction].map_or(f64::INFINITY, |(cost, _)| cost);
            reactions.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        }
        for some in reactions.chunks(ISOLATED.0) {
            if self.events < limit || !self.scope.is_frugal(network) {
                self.add(some.iter().flat_map(|at| candidates::isolated(network, network.reaction(*at))))?;
            }
        }
        Ok(())
    }

    /// Adds states for each general law, and for each other reaction that is costly to fire.
    fn favouring_states(&mut self, laws: &Laws) -> Result<()> {
        let mut random =
            Xoshiro256PlusPlus::from_seed(Digest::new("favouring").number(self.given.seed).bytes());
        let most = FRUGAL_FAVOURING.0.min(FAVOURING_SETUP / laws.kinds.len().max(1));
        let (mut left, limit) = (most, self.events + FRUGAL_FAVOURING.1);
        for (reaction, kind) in laws.kinds.iter().enumerate() {
            let is_costly = self.best[reaction].is_none_or(|(cost, _)| cost > COSTLY);
            if left > 0 && self.events < limit && (is_costly || *kind != LawKind::MassAction) {
                // One state is enough for a rate constant.
                let wanted = if *kind == LawKind::MassAction { 1 } else { usize::MAX };
                self.add(laws.favouring(reaction, &mut random).into_iter().take(wanted))?;
                left -= 1;
            }
        }
        Ok(())
    }

    fn quiet_states(&mut self) -> Result<()> {
        let is_frugal = self.scope.is_frugal(self.given.reference());
        let (states, events) = if is_frugal { FRUGAL_QUIET } else { (MAX_QUIET_STATES, f64::INFINITY) };
        let (mut from, limit) = (0, self.events + events);
        for _ in 0..states {
            let wanted =
                (from..self.best.len()).filter(|goal| self.best[*goal].is_none_or(|(cost, _)| cost > COSTLY));
            let mut groups = wanted
                .filter_map(|goal| match self.goals.list[goal] {
                    Goal::Meets(first, second) => Some((goal, [first, second.unwrap_or(first)])),
                    _ => None,
                })
                .peekable();
            let Some((first, _)) = groups.peek().filter(|_| self.events < limit) else { break };
            // Each goal is the first group of at most one state.
            from = first + 1;
            self.add([candidates::quiet(self.given.reference(), groups.map(|(_, group)| group))])?;
        }
        Ok(())
    }

    /// The stop times of an input, in increasing order.
    fn stops(&self, input: &Input) -> Result<Vec<f64>> {
        let until = self.given.until;
        if self.scope.stops == StopTimes::UpToEvaluationTime {
            return Ok(STOPS.map(|divisor| until / divisor).into());
        }
        let batch = Batch { max_events: FIRST_RUN_EVENTS, ..pilot(self.given.seed, 1) };
        let log = self.simulated.log(input, StopTimes::LATEST, &batch, 0)?;
        let early = FIRINGS_AT_STOPS.iter().filter_map(|number| Some(log.firings.get(number - 1)?.0));
        let last = log.firings.last().map(|(time, _)| *time).into_iter();
        let last = last.chain(log.assignments.last().map(|it| it.time)).fold(0.0, f64::max);
        // A run that goes on is stopped well before it ended, and one that has come to rest well after.
        let latest = log.known_until / if log.is_invalid { 10.0 } else { 2.0 };
        // The clock rounds a wait that is tiny beside the time, and the integral of a propensity would then be wrong.
        let waits = log.firings.iter().tuple_windows().map(|(before, after)| after.0 - before.0);
        let latest = waits.map(|wait| wait * CLOCK_RANGE).fold(latest, f64::min);
        let stops = early.chain([10.0 * last, until]).map(|time| time.min(latest));
        let rounded = stops.filter_map(|time| format!("{time:.0e}").parse().ok()).filter(|time| *time > 0.0);
        Ok(rounded.sorted_by(f64::total_cmp).dedup().collect())
    }

    /// The usable starts of an input, the latest first, and the events that it took to find them.
    fn try_input(&self, input: &Input) -> Result<(Vec<Start>, f64)> {
        let (network, simulated, seed) = (self.given.reference(), self.simulated, self.given.seed);
        let stops = self.stops(input)?;
        let Some(&last) = stops.last() else { return Ok((Vec::new(), 0.0)) };
        let (share, least) = if self.scope.stops == StopTimes::FromRuns { (4, 4) } else { (1, 2) };
        let batch = |runs| Batch { max_events: MAX_RUN_EVENTS / share, ..pilot(seed, runs) };
        let first = simulated.run(input, &[last], &[], &batch(1))?.events(0);
        let runs = (EVENTS_PER_START / share / first.max(1)).clamp(least, 40) as usize;
        let surveys = simulated.survey(self.goals, input, &stops, &batch(runs));
        let whole = &surveys[stops.len() - 1];
        // Events and the steps of rate rules are work too.
        let steps = if network.is_markov_chain() { 0.0 } else { (first as f64 - whole.events).max(0.0) };
        let events = (runs + 1) as f64 * (whole.events + steps);
        let setup = if self.scope.is_frugal(network) { network.reactions().len() as f64 / 8.0 } else { 0.0 };
        // Before a suite runs, the usual number of runs from each start set its limit of events.
        let measuring = if self.scope.is_frugal(network) { self.given.runs as f64 } else { 0.0 };
        // A law that fails in one of a few runs may fail in others before any stop.
        let is_valid = !whole.is_invalid || network.mass_action().is_ok();
        let usable = surveys.into_iter().filter(|survey| is_valid && !survey.diverged);
        // A later stop that costs no more is as good or better.
        let starts =
            usable.rev().dedup_by(|later, earlier| later.events == earlier.events).map(|survey| Start {
                input: input.clone(),
                fee: START_OVERHEAD + measuring * survey.events,
                overhead: RUN_OVERHEAD + setup + steps * (survey.stop / last).sqrt(),
                survey,
            });
        Ok((starts.collect(), events))
    }

    fn add(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<()> {
        let inputs = inputs.into_iter().filter(|input| self.tried.insert(input.clone())).collect_vec();
        let tried: Vec<_> = inputs.par_iter().map(|input| self.try_input(input)).collect();
        for tried in tried {
            let (starts, events) = tried?;
            self.events += events;
            for start in starts {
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
