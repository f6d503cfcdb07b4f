//! How likely a run is to reach each goal.

use crnbench_network::Count;
use crnbench_simulate::{Batch, Logger, live_reactions};
use itertools::{Itertools, izip};

use super::walk::{Visitor, Walk};
use super::{Goal, Goals};

/// What runs from one state do up to one time, on average.
#[derive(Clone, Debug)]
pub struct Survey {
    pub stop: f64,
    pub runs: usize,
    pub events: f64,
    /// Some run diverged before the stop.
    pub diverged: bool,
    /// Some run met a formula without a usable value, before this stop or a later one.
    pub is_invalid: bool,
    /// For each reaction that fired, how often.
    pub firings: Vec<(usize, f64)>,
    /// For each goal that was reached, the chance that a run does. For an encounter it is a lower bound on
    /// the chance that a stray reaction on those molecules would fire.
    pub chances: Vec<(u32, f32)>,
}

/// Sums over runs, for each stop.
struct Sums {
    firings: Vec<f64>,
    chances: Vec<f32>,
    diverged: bool,
}

impl Goals<'_> {
    /// A survey for each of the stops, which are in increasing order.
    pub fn survey(&self, initial: &[Count], stops: &[f64], batch: &Batch) -> Vec<Survey> {
        let logger = Logger::new(self.network, initial, stops[stops.len() - 1]);
        let live = live_reactions(self.network, initial);
        let runs = if self.is_inert(&live) { 1 } else { batch.runs.len() };
        let present = (0..initial.len()).filter(|id| initial[*id].get() > 0);
        let mut may_appear = vec![false; initial.len()];
        present
            .chain(live.iter().flat_map(|at| &self.changes[*at]).map(|(id, _)| *id))
            .chain(self.network.places_set_by_events().filter(|place| *place < initial.len()))
            .for_each(|id| may_appear[id] = true);
        let sums = |_| Sums {
            firings: vec![0.0; self.reactants.len()],
            chances: vec![0.0; self.list.len()],
            diverged: false,
        };
        let mut sums = stops.iter().map(sums).collect_vec();
        let mut tally = Tally {
            goals: self,
            fired: vec![0.0; self.reactants.len()],
            reached: Vec::new(),
            is_reached: vec![false; self.first_encounter],
            exposures: Exposures::new(self, &may_appear),
        };
        // A stray reaction is taken to have the default rate, unless all the network's are slower.
        let stray_rate = self
            .network
            .reactions()
            .filter_map(|it| Some(it.law.rate()?.get()))
            .reduce(f64::max)
            .map_or(1.0, |fastest| fastest.min(1.0));
        // x / (1 + x) lies just under 1 - exp(-x), and is the same on every platform.
        let chance = |exposure: f64| (1.0 / (1.0 + 1.0 / (stray_rate * exposure))) as f32;
        let mut is_invalid = false;
        for run in 0..runs {
            let log = logger.log(batch, run);
            is_invalid |= log.is_invalid;
            let mut walk = Walk::new(self, initial, &log);
            tally.clear();
            for (stop, sums) in stops.iter().zip(&mut sums) {
                let end = walk.advance(*stop, &mut tally);
                sums.diverged |= log.known_until <= *stop;
                live.iter().for_each(|at| sums.firings[*at] += tally.fired[*at]);
                tally.reached.iter().for_each(|goal| sums.chances[*goal] += 1.0);
                for (goal, exposure) in tally.exposures.until(end, &walk.counts) {
                    sums.chances[goal] += chance(exposure);
                }
                if self.list.last() == Some(&Goal::Waits) {
                    sums.chances[self.list.len() - 1] += chance(end);
                }
            }
        }
        let survey = |(stop, sums): (&f64, Sums)| Survey {
            stop: *stop,
            runs,
            events: sums.firings.iter().sum::<f64>() / runs as f64,
            diverged: sums.diverged,
            is_invalid,
            firings: live
                .iter()
                .map(|at| (*at, sums.firings[*at] / runs as f64))
                .filter(|(_, mean)| *mean > 0.0)
                .collect(),
            chances: (0..)
                .zip(sums.chances)
                .filter(|(_, sum)| *sum > 0.0)
                .map(|(goal, sum)| (goal, sum / runs as f32))
                .collect(),
        };
        stops.iter().zip(sums).map(survey).collect()
    }
}

/// What one run has done so far.
struct Tally<'a> {
    goals: &'a Goals<'a>,
    fired: Vec<f64>,
    /// The goals that it has reached, apart from encounters.
    reached: Vec<usize>,
    is_reached: Vec<bool>,
    exposures: Exposures,
}

impl Tally<'_> {
    fn clear(&mut self) {
        self.fired.fill(0.0);
        self.reached.drain(..).for_each(|goal| self.is_reached[goal] = false);
        self.exposures.sums.fill([0.0; 2]);
        self.exposures.settled.fill(0.0);
    }
}

impl Visitor for Tally<'_> {
    fn fire(&mut self, reaction: usize, counts: &[i64]) {
        self.fired[reaction] += 1.0;
        self.reach(reaction);
        for &(competitor, goal) in &self.goals.competitors[reaction] {
            let is_enabled = || self.goals.reactants[competitor].iter().all(|(id, n)| counts[*id] >= *n);
            if !self.is_reached[goal] && is_enabled() {
                self.reach(goal);
            }
        }
    }

    fn change(&mut self, species: usize, _: i64, time: f64, counts: &[i64]) {
        self.exposures.settle(species, time, counts);
    }

    fn reach(&mut self, goal: usize) {
        if !std::mem::replace(&mut self.is_reached[goal], true) {
            self.reached.push(goal);
        }
    }
}

/// For each encounter that could occur, the integral over time of the number of ways to pick its molecules.
struct Exposures {
    goals: Vec<usize>,
    /// The exposure of each is the sum of two parts, which its first and its last species add to.
    sums: Vec<[f64; 2]>,
    /// For each species, the other molecule of each of its encounters, if any, and the encounter's place.
    partners: Vec<Vec<(Option<u32>, u32)>>,
    /// The time up to which each species has added its parts.
    settled: Vec<f64>,
}

impl Exposures {
    fn new(all: &Goals, may_appear: &[bool]) -> Self {
        let (mut goals, mut partners) = (Vec::new(), vec![Vec::new(); may_appear.len()]);
        for (at, goal) in all.list.iter().enumerate().skip(all.first_encounter) {
            if let Goal::Meets(first, last) = *goal
                && may_appear[first]
                && last.is_none_or(|last| may_appear[last])
            {
                partners[first].push((last.map(|last| last as u32), goals.len() as u32));
                if let Some(last) = last.filter(|last| *last != first) {
                    partners[last].push((Some(first as u32), goals.len() as u32));
                }
                goals.push(at);
            }
        }
        Self { sums: vec![[0.0; 2]; goals.len()], goals, partners, settled: vec![0.0; may_appear.len()] }
    }

    /// Brings all exposures of one species up to now, before its count changes.
    fn settle(&mut self, species: usize, now: f64, counts: &[i64]) {
        let (own, since) = (counts[species] as f64, self.settled[species]);
        if own > 0.0 {
            for &(other, place) in &self.partners[species] {
                let sums = &mut self.sums[place as usize];
                match other.map(|other| other as usize) {
                    None => sums[0] += own * (now - since),
                    Some(other) => {
                        let others = counts[other] - i64::from(other == species);
                        sums[usize::from(other < species)] +=
                            own * others as f64 * (now - since.max(self.settled[other]));
                    }
                }
            }
        }
        self.settled[species] = now;
    }

    /// The goals of the encounters that have occurred, each with its exposure.
    fn until(&mut self, now: f64, counts: &[i64]) -> impl Iterator<Item = (usize, f64)> {
        (0..counts.len()).for_each(|species| self.settle(species, now, counts));
        let exposures = izip!(&self.goals, &self.sums).map(|(goal, [first, last])| (*goal, first + last));
        exposures.filter(|(_, exposure)| *exposure > 0.0)
    }
}
