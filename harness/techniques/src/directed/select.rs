//! Chooses few starts, and how often to run each, so that every goal is hit often enough.

use std::collections::{BTreeMap, BinaryHeap};

use crnbench_corpus::Case;
use crnbench_execute::coverage::{Goal, Goals};
use crnbench_network::Input;
use crnbench_records::Criterion;
use itertools::{Itertools, izip};

use super::laws::{LawKind, Laws};
use super::search::Start;
use super::sharing::share;

/// Firings in one set of runs at which a rate that is off by a factor of 2 is all but sure to be refuted.
const FIRINGS: f64 = 300.0;
/// A changed constant of a general law moves its propensity by less, so such a law gets more firings.
const LAW_FIRINGS: f64 = 1_000.0;
/// A suite with an allowance leaves out a rate that would get fewer firings, since its test could hardly fail.
const FEWEST_FIRINGS: f64 = 20.0;
/// It tests at most so many rates, since each adds work to every event of its runs.
const MAX_RATES: usize = 600;
/// A general law is tested in this many ranges of its propensity, and at so many other starts that are run anyway.
const REGIMES: f64 = 3.0;
const OTHER_STARTS: usize = 4;
/// A reaction dies down if its first propensity is this many times its mean one.
const DYING_DOWN: f64 = 4.0;
/// The most events that one rate or one goal may take. To keep an allowance this is lowered, down to the second.
const EVENTS_EACH: (f64, f64) = (1e6, 2e3);
/// Where only a sample of the pairs are goals, they are so many that each may take only these events.
const SAMPLED_EVENTS_EACH: f64 = 300.0;
/// To keep an allowance, a rate shares a start that gives it this share of the firings that its best start would.
const LEAST_SHARED: f64 = 0.5;
/// With this many runs, a test that fails every time cannot owe that to luck.
pub(super) const MIN_RUNS: usize = 20;
const MAX_RUNS: usize = 20_480;

/// For each start, the reactions whose rates it tests, each with the runs in one set.
type Rates = BTreeMap<usize, Vec<(usize, usize)>>;

/// A start that goes into the suite.
pub(super) struct Choice {
    pub(super) input: Input,
    pub(super) stop: f64,
    /// How many runs are checked along the path.
    pub(super) runs: usize,
    /// The reactions whose rates are tested here, each with the runs in one of its sets.
    pub(super) rates: Vec<(usize, usize)>,
    /// Claims about probabilities, from pilot runs.
    pub(super) spread: Vec<String>,
}

impl Choice {
    pub(super) fn new(input: Input, stop: f64, runs: usize) -> Self {
        Self { input, stop, runs, rates: Vec::new(), spread: Vec::new() }
    }
}

/// The runs that should reach a goal. A fault shows when its reaction fires, so those goals get a wide margin.
fn hits_wanted(criterion: Criterion) -> f64 {
    match criterion {
        Criterion::Reactions | Criterion::Encounters => 15.0,
        Criterion::Races | Criterion::Boundaries => 3.0,
    }
}

/// The suite, and its expected events. If there is an allowance of events, it asks less of each goal until it fits.
pub(super) fn choose(
    goals: &Goals,
    laws: &Laws,
    starts: &[Start],
    allowance: Option<f64>,
    shares_starts: bool,
) -> (Vec<Choice>, f64) {
    let mut each = EVENTS_EACH.0;
    loop {
        let (choices, events, cost) =
            choose_within(goals, laws, starts, each, allowance.is_some(), shares_starts);
        match allowance.filter(|allowance| cost > *allowance && each > EVENTS_EACH.1) {
            Some(allowance) => each = (each * (allowance / cost).clamp(0.1, 0.5)).max(EVENTS_EACH.1),
            None => return (choices, events),
        }
    }
}

/// The suite in which a rate or a goal takes at most `each` events; its firings; and its cost with the overheads.
fn choose_within(
    goals: &Goals,
    laws: &Laws,
    starts: &[Start],
    each: f64,
    is_frugal: bool,
    shares_starts: bool,
) -> (Vec<Choice>, f64, f64) {
    let mut rates = for_rates(laws, starts, each, is_frugal, shares_starts);
    let wanted = goals.list.iter().map(|goal| hits_wanted(goal.criterion())).collect_vec();
    let weight =
        |goal: &Goal| if goals.is_sampled(goal.criterion()) { SAMPLED_EVENTS_EACH / each } else { 1.0 };
    let weights = goals.list.iter().map(weight).collect();
    let mut cover = Cover { starts, hits: vec![0.0; wanted.len()], wanted, weights, runs: BTreeMap::new() };
    // The runs of the rate tests are there anyway, so the other oracles read them too.
    for (start, sizes) in &rates {
        cover.set(*start, Case::SETS * sizes.iter().map(|(_, size)| *size).max().unwrap_or(0));
    }
    cover.grow(each);
    cover.prune(|start| !rates.contains_key(&start));
    let events = cover.runs.iter().map(|(start, runs)| *runs as f64 * starts[*start].survey.events).sum();
    let cost = cover.runs.iter().map(|(start, runs)| *runs as f64 * starts[*start].cost()).sum();
    add_laws(laws, starts, &cover.runs, &mut rates);
    let choice = |(at, runs): (usize, usize)| {
        let rates = rates.remove(&at).unwrap_or_default().into_iter().sorted().collect();
        Choice { rates, ..Choice::new(starts[at].input.clone(), starts[at].survey.stop, runs) }
    };
    (cover.runs.into_iter().map(choice).collect(), events, cost)
}

/// Tests each general law on other starts too. Those where it never fires come first, since a version that has lost
/// a factor may fire there.
fn add_laws(laws: &Laws, starts: &[Start], runs: &BTreeMap<usize, usize>, rates: &mut Rates) {
    for reaction in laws.kinds.iter().positions(|kind| *kind == LawKind::General) {
        let firings = |start: usize, runs: usize| {
            let mean = starts[start].survey.firings.iter().find(|(own, _)| *own == reaction);
            mean.map_or(0, |(_, mean)| (mean * runs as f64).ceil() as u64)
        };
        let is_new =
            |start: &usize| rates.get(start).is_none_or(|it| it.iter().all(|(own, _)| *own != reaction));
        let others =
            runs.iter().filter(|(start, _)| is_new(start) && laws.is_supplied(reaction, &starts[**start]));
        let (silent, firing): (Vec<_>, Vec<_>) =
            others.partition(|(start, runs)| firings(**start, **runs) == 0);
        let busiest = firing.into_iter().sorted_by_key(|(start, runs)| firings(**start, **runs)).rev();
        for (start, runs) in silent.into_iter().interleave(busiest).take(OTHER_STARTS) {
            rates.entry(*start).or_default().push((reaction, runs / Case::SETS));
        }
    }
}

/// Splits the starts that fire a general law by its mean propensity. Runs in which the reaction soon dies down fire
/// at a far higher propensity than their mean, so they form a group of their own.
fn regimes(
    laws: &Laws,
    reaction: usize,
    offers: Vec<(usize, f64)>,
    starts: &[Start],
) -> Vec<Vec<(usize, f64)>> {
    let value = |&(at, firings): &(usize, f64)| {
        let (first, mean) =
            (laws.propensity(reaction, &laws.state(&starts[at].input)), firings / starts[at].survey.stop);
        (first < DYING_DOWN * mean).then(|| libm::log2(mean))
    };
    let values = offers.iter().map(value).collect_vec();
    let (low, high) = values.iter().flatten().copied().minmax().into_option().unwrap_or_default();
    let regime = |value: f64| ((value - low) / (high - low).max(1.0) * REGIMES).min(REGIMES - 1.0) as usize;
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    izip!(offers, values).for_each(|(offer, value)| groups.entry(value.map(regime)).or_default().push(offer));
    groups.into_values().collect()
}

fn for_rates(laws: &Laws, starts: &[Start], each: f64, is_frugal: bool, shares_starts: bool) -> Rates {
    let wanted =
        |reaction: usize| if laws.kinds[reaction] == LawKind::General { LAW_FIRINGS } else { FIRINGS };
    let size = |reaction: usize, start: usize, firings: f64| {
        let affordable = each / starts[start].cost() / Case::SETS as f64;
        ((wanted(reaction) / firings).min(affordable).ceil() as usize)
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
    let reached =
        |reaction: usize, &(start, firings): &(usize, f64)| size(reaction, start, firings) as f64 * firings;
    let mut needs = Vec::new();
    for (reaction, mut offers) in offers {
        let best = offers.iter().map(|offer| reached(reaction, offer)).fold(0.0, f64::max);
        match laws.kinds[reaction] {
            _ if is_frugal && best < FEWEST_FIRINGS => {}
            LawKind::Moving => {}
            LawKind::MassAction => needs.push((reaction, offers)),
            LawKind::General => {
                offers.retain(|offer| reached(reaction, offer) >= best.min(FIRINGS / 3.0));
                needs.extend(regimes(laws, reaction, offers, starts).into_iter().map(|it| (reaction, it)));
            }
        }
    }
    // Events per useful firing, leaving out the runs that are already paid for.
    let price = |paid: &[Option<usize>], reaction: usize, &(start, firings): &(usize, f64)| {
        let (size, paid) = (size(reaction, start, firings), paid[start]);
        let events = (Case::SETS * size.saturating_sub(paid.unwrap_or(0))) as f64 * starts[start].cost();
        let shortfall = (wanted(reaction) - size as f64 * firings).max(0.0);
        (shortfall.round() as u64, (events + if paid.is_none() { starts[start].fee } else { 0.0 }) as u64)
    };
    let (mut chosen, mut paid) = (Rates::new(), vec![None; starts.len()]);
    needs.sort_by_cached_key(|(reaction, offers)| offers.iter().map(|it| price(&paid, *reaction, it)).min());
    needs.truncate(if is_frugal { MAX_RATES } else { usize::MAX });
    if shares_starts {
        let share_wanted = if each < EVENTS_EACH.0 { LEAST_SHARED } else { 1.0 };
        let adequate = |(reaction, offers): &(usize, Vec<(usize, f64)>)| {
            let best = offers.iter().map(|offer| reached(*reaction, offer)).fold(0.0, f64::max);
            let least = (share_wanted * best.min(wanted(*reaction))).round();
            let enough = offers.iter().filter(|offer| reached(*reaction, offer).round() >= least);
            enough.map(|&(start, firings)| (start, size(*reaction, start, firings))).collect_vec()
        };
        for ((reaction, _), shared) in izip!(&needs, share(&needs.iter().map(adequate).collect_vec(), starts))
        {
            shared
                .into_iter()
                .for_each(|(start, size)| chosen.entry(start).or_default().push((*reaction, size)));
        }
        return chosen;
    }
    // The hardest reaction comes first, since its runs often serve the easier ones for nothing.
    for (reaction, offers) in needs.into_iter().rev() {
        if let Some(&(start, firings)) = offers.iter().min_by_key(|offer| price(&paid, reaction, offer)) {
            let size = size(reaction, start, firings);
            chosen.entry(start).or_default().push((reaction, size));
            paid[start] = paid[start].max(Some(size));
        }
    }
    chosen
}

struct Cover<'a> {
    starts: &'a [Start],
    /// The hits that each goal needs. `hits` has those that the chosen runs are expected to give.
    wanted: Vec<f64>,
    hits: Vec<f64>,
    /// What it is worth to reach each goal.
    weights: Vec<f64>,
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
            (more * f64::from(chance)).min(wanted - hits).max(0.0) / wanted * self.weights[goal as usize]
        };
        let cost =
            1.0 + more * self.starts[start].cost() + if before == 0 { self.starts[start].fee } else { 0.0 };
        (self.starts[start].survey.chances.iter().map(gain).sum::<f64>() / cost, after)
    }

    /// Adds runs greedily. An offer only gets worse as others are taken, so a stale one is an upper bound.
    fn grow(&mut self, each: f64) {
        // The bits of floats that are not negative are in their order.
        let rank = |cover: &Self, start| ((cover.offer(start).0 + 0.0).to_bits(), start);
        let mut queue: BinaryHeap<_> = (0..self.starts.len()).map(|start| rank(self, start)).collect();
        while let Some((promised, start)) =
            queue.pop().filter(|(worth, _)| f64::from_bits(*worth) * each >= 1.0)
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
