//! Chooses few starts, and how often to run each, so that every goal is hit often enough.

use std::collections::{BTreeMap, BinaryHeap};

use crnbench_corpus::Case;
use crnbench_execute::coverage::Goals;
use crnbench_network::Input;
use crnbench_records::Criterion;
use itertools::Itertools;

use super::search::Start;

/// Firings in one set of runs at which a rate that is off by a factor of 2 is all but sure to be refuted.
const FIRINGS: f64 = 300.0;
/// The most events that the test of one rate may take.
const MAX_RATE_EVENTS: f64 = 1e6;
/// The most events that are spent to reach one goal fully.
const MAX_GOAL_EVENTS: f64 = 1e6;
/// A start is charged this many extra events, which keeps the suite short.
const START_OVERHEAD: f64 = 2_000.0;
/// With this many runs, a test that fails every time cannot owe that to luck.
pub(super) const MIN_RUNS: usize = 20;
const MAX_RUNS: usize = 20_480;

/// A start that goes into the suite.
pub(super) struct Choice {
    pub(super) input: Input,
    pub(super) stop: f64,
    /// How many runs are checked along the path.
    pub(super) runs: usize,
    /// The reactions whose rates are tested here, each with the runs in one of its sets.
    pub(super) rates: Vec<(usize, usize)>,
}

/// The runs that should reach a goal. A fault shows when its reaction fires, so those goals get a wide margin.
fn hits_wanted(criterion: Criterion) -> f64 {
    match criterion {
        Criterion::Reactions | Criterion::Encounters => 15.0,
        Criterion::Races | Criterion::Boundaries => 3.0,
    }
}

/// The suite, and its expected events.
pub(super) fn choose(goals: &Goals, starts: &[Start]) -> (Vec<Choice>, f64) {
    let mut rates = for_rates(starts);
    let wanted = goals.list.iter().map(|goal| hits_wanted(goal.criterion())).collect_vec();
    let mut cover = Cover { starts, hits: vec![0.0; wanted.len()], wanted, runs: BTreeMap::new() };
    // The runs of the rate tests are there anyway, so the other oracles read them too.
    for (start, sizes) in &rates {
        cover.set(*start, Case::SETS * sizes.iter().map(|(_, size)| *size).max().unwrap_or(0));
    }
    cover.grow();
    cover.prune(|start| !rates.contains_key(&start));
    let events = cover.runs.iter().map(|(start, runs)| *runs as f64 * starts[*start].survey.events).sum();
    let choice = |(at, runs): (usize, usize)| {
        let rates = rates.remove(&at).unwrap_or_default().into_iter().sorted().collect();
        Choice { input: starts[at].input.clone(), stop: starts[at].survey.stop, runs, rates }
    };
    (cover.runs.into_iter().map(choice).collect(), events)
}

/// For each start, the reactions whose rates it tests, each with the runs in one set.
fn for_rates(starts: &[Start]) -> BTreeMap<usize, Vec<(usize, usize)>> {
    let size = |start: usize, firings: f64| {
        let affordable = MAX_RATE_EVENTS / starts[start].cost() / Case::SETS as f64;
        ((FIRINGS / firings).min(affordable).ceil() as usize)
            .clamp(MIN_RUNS / Case::SETS, MAX_RUNS / Case::SETS)
    };
    let mut offers = BTreeMap::<usize, Vec<(usize, f64)>>::new();
    for (at, start) in starts.iter().enumerate() {
        for &(reaction, firings) in &start.survey.firings {
            // The best of many pilots is often just lucky, so a mean that rests on few firings is marked down.
            let seen = firings * start.survey.runs as f64;
            offers.entry(reaction).or_default().push((at, firings * (1.0 - 1.5 / seen.sqrt()).max(0.05)));
        }
    }
    let mut chosen = BTreeMap::<usize, Vec<(usize, usize)>>::new();
    // Events per useful firing, leaving out the runs that are already paid for.
    let price = |chosen: &BTreeMap<usize, Vec<(usize, usize)>>, &(start, firings): &(usize, f64)| {
        let (size, paid) = (
            size(start, firings),
            chosen.get(&start).and_then(|sizes| sizes.iter().map(|(_, size)| *size).max()),
        );
        let events = (Case::SETS * size.saturating_sub(paid.unwrap_or(0))) as f64 * starts[start].cost();
        let shortfall = (FIRINGS - size as f64 * firings).max(0.0);
        (shortfall.round() as u64, (events + if paid.is_none() { START_OVERHEAD } else { 0.0 }) as u64)
    };
    // The hardest reaction comes first, since its runs often serve the easier ones for nothing.
    let by_difficulty = offers
        .iter()
        .sorted_by_cached_key(|(_, offers)| offers.iter().map(|it| price(&chosen, it)).min())
        .rev();
    for (reaction, offers) in by_difficulty {
        if let Some(&(start, firings)) = offers.iter().min_by_key(|offer| price(&chosen, offer)) {
            chosen.entry(start).or_default().push((*reaction, size(start, firings)));
        }
    }
    chosen
}

struct Cover<'a> {
    starts: &'a [Start],
    /// The hits that each goal needs. `hits` has those that the chosen runs are expected to give.
    wanted: Vec<f64>,
    hits: Vec<f64>,
    runs: BTreeMap<usize, usize>,
}

impl Cover<'_> {
    fn set(&mut self, start: usize, runs: usize) {
        let before = if runs == 0 { self.runs.remove(&start) } else { self.runs.insert(start, runs) };
        let more = runs as f64 - before.unwrap_or(0) as f64;
        self.starts[start]
            .survey
            .chances
            .iter()
            .for_each(|(goal, chance)| self.hits[*goal as usize] += more * f64::from(*chance));
    }

    /// The goals gained per event by adding a start or doubling its runs, and its runs after that.
    fn offer(&self, start: usize) -> (f64, usize) {
        let before = self.runs.get(&start).copied().unwrap_or(0);
        let after = (2 * before).clamp(MIN_RUNS, MAX_RUNS);
        let more = (after - before) as f64;
        let gain = |&(goal, chance): &(u32, f32)| {
            let (wanted, hits) = (self.wanted[goal as usize], self.hits[goal as usize]);
            (more * f64::from(chance)).min(wanted - hits).max(0.0) / wanted
        };
        let cost = 1.0 + more * self.starts[start].cost() + if before == 0 { START_OVERHEAD } else { 0.0 };
        (self.starts[start].survey.chances.iter().map(gain).sum::<f64>() / cost, after)
    }

    /// Adds runs greedily. An offer only gets worse as others are taken, so a stale one is an upper bound.
    fn grow(&mut self) {
        // The bits of floats that are not negative are in their order.
        let rank = |cover: &Self, start| ((cover.offer(start).0 + 0.0).to_bits(), start);
        let mut queue: BinaryHeap<_> = (0..self.starts.len()).map(|start| rank(self, start)).collect();
        while let Some((promised, start)) =
            queue.pop().filter(|(worth, _)| f64::from_bits(*worth) * MAX_GOAL_EVENTS >= 1.0)
        {
            let (worth, runs) = self.offer(start);
            if worth >= f64::from_bits(promised) {
                self.set(start, runs);
            }
            queue.push(rank(self, start));
        }
    }

    /// Drops the starts, costliest first, that later choices made needless.
    fn prune(&mut self, may_go: impl Fn(usize) -> bool) {
        let costliest = self
            .runs
            .clone()
            .into_iter()
            .sorted_by_key(|(start, runs)| (*runs as f64 * self.starts[*start].cost()) as u64)
            .rev();
        for (start, runs) in costliest.filter(|(start, _)| may_go(*start)) {
            let spare = |&(goal, chance): &(u32, f32)| {
                let hits = self.hits[goal as usize];
                hits - runs as f64 * f64::from(chance) >= 0.95 * hits.min(self.wanted[goal as usize])
            };
            if self.starts[start].survey.chances.iter().all(spare) {
                self.set(start, 0);
            }
        }
    }
}
