//! Which goals some runs reach at all. Pairs are kept as rows of bits, so that all of them can be measured.

use std::cmp::Reverse;

use crnbench_network::Count;
use crnbench_simulate::{Batch, Logger, live_reactions};
use itertools::Itertools;

use super::walk::{Visitor, Walk};
use super::{Goal, Goals};

impl Goals<'_> {
    /// Whether any run of the batch reaches each goal by the stop.
    pub fn reached(&self, initial: &[Count], stop: f64, batch: &Batch) -> Vec<bool> {
        let logger = Logger::new(self.network, initial, stop);
        let pairs = (!Self::is_large(self.network)).then(|| (Races::new(self), Meetings::new(initial.len())));
        let (mut record, mut waits) = (Record { reached: vec![false; self.list.len()], pairs }, false);
        let runs = if self.is_inert(&live_reactions(self.network, initial)) { 1 } else { batch.runs.len() };
        for run in 0..runs {
            let log = logger.log(batch, run);
            let mut walk = Walk::new(self, initial, &log);
            if let Some((races, meetings)) = &mut record.pairs {
                races.start(self, &walk.counts);
                meetings.start();
            }
            let end = walk.advance(stop, &mut record);
            if let Some((_, meetings)) = &mut record.pairs {
                meetings.wait_until(end, &walk.counts);
            }
            waits |= end > 0.0;
        }
        let Record { mut reached, pairs } = record;
        let Some((Races { enabled, .. }, Meetings { present, twice, .. })) = pairs else { return reached };
        for (goal, is_reached) in self.list.iter().zip(&mut reached) {
            *is_reached |= match *goal {
                Goal::Beats(winner, loser) => enabled.has_had(winner, loser),
                Goal::Meets(species, None) => present.has_had(species, species),
                Goal::Meets(first, Some(last)) if first == last => twice[first],
                Goal::Meets(first, Some(last)) => {
                    present.has_had(first, last) || present.has_had(last, first)
                }
                Goal::Waits => waits,
                Goal::Fires(_) | Goal::Empties(_) | Goal::Appears(_) => false,
            };
        }
        reached
    }
}

struct Record {
    reached: Vec<bool>,
    pairs: Option<(Races, Meetings)>,
}

impl Visitor for Record {
    fn fire(&mut self, reaction: usize, _: &[i64]) {
        self.reach(reaction);
        if let Some((races, _)) = &mut self.pairs {
            races.enabled.note(reaction);
        }
    }

    fn change(&mut self, species: usize, to: i64, time: f64, counts: &[i64]) {
        if let Some((races, meetings)) = &mut self.pairs {
            races.change(species, counts[species], to);
            meetings.wait_until(time, counts);
            meetings.changed.push(species);
        }
    }

    fn reach(&mut self, goal: usize) {
        self.reached[goal] = true;
    }
}

/// A set that changes. For each possible member, it also keeps the union of the sets that were noted for it.
struct NotedSet {
    members: Vec<u64>,
    noted: Vec<u64>,
}

impl NotedSet {
    fn new(size: usize) -> Self {
        Self { members: vec![0; size.div_ceil(64)], noted: vec![0; size * size.div_ceil(64)] }
    }

    /// Adds or removes a member, and tells whether it is new.
    fn set(&mut self, member: usize, is_in: bool) -> bool {
        let (word, bit) = (&mut self.members[member / 64], 1 << (member % 64));
        let is_new = is_in && *word & bit == 0;
        *word = if is_in { *word | bit } else { *word & !bit };
        is_new
    }

    fn note(&mut self, owner: usize) {
        let row = &mut self.noted[owner * self.members.len()..];
        row.iter_mut().zip(&self.members).for_each(|(noted, members)| *noted |= members);
    }

    fn has_had(&self, owner: usize, member: usize) -> bool {
        self.noted[owner * self.members.len() + member / 64] >> (member % 64) & 1 == 1
    }
}

struct Races {
    /// The enabled reactions, noted for each reaction as it fires.
    enabled: NotedSet,
    /// For each reaction, how many species it lacks.
    lacking: Vec<usize>,
    /// For each species, the reactions that need it with the copies that they need, the most copies first.
    readers: Vec<Vec<(i64, usize)>>,
}

impl Races {
    fn new(goals: &Goals) -> Self {
        let mut readers = vec![Vec::new(); goals.boundaries.len()];
        for (reaction, needs) in goals.reactants.iter().enumerate() {
            needs.iter().for_each(|&(id, copies)| readers[id].push((copies, reaction)));
        }
        readers.iter_mut().for_each(|own| own.sort_by_key(|it| Reverse(*it)));
        let reactions = goals.reactants.len();
        Self { enabled: NotedSet::new(reactions), lacking: vec![0; reactions], readers }
    }

    fn start(&mut self, goals: &Goals, counts: &[i64]) {
        for (reaction, needs) in goals.reactants.iter().enumerate() {
            self.lacking[reaction] = needs.iter().filter(|(id, copies)| counts[*id] < *copies).count();
            self.enabled.set(reaction, self.lacking[reaction] == 0);
        }
    }

    fn change(&mut self, species: usize, from: i64, to: i64) {
        for &(copies, reaction) in self.readers[species].iter().take_while(|it| it.0 > from.min(to)) {
            self.lacking[reaction] =
                self.lacking[reaction] + usize::from(to < copies) - usize::from(from < copies);
            self.enabled.set(reaction, self.lacking[reaction] == 0);
        }
    }
}

struct Meetings {
    /// The species of the last state that lasted for some time, noted for each species as it appears.
    present: NotedSet,
    /// Whether two molecules of each species have been there for some time.
    twice: Vec<bool>,
    /// The species that have changed since that state, and the time at which they did.
    changed: Vec<usize>,
    time: f64,
}

impl Meetings {
    fn new(species: usize) -> Self {
        Self { present: NotedSet::new(species), twice: vec![false; species], changed: Vec::new(), time: 0.0 }
    }

    /// The last state of the run before may stay in `present`, since those species have met each other already.
    fn start(&mut self) {
        (self.changed, self.time) = ((0..self.twice.len()).collect_vec(), 0.0);
    }

    fn wait_until(&mut self, time: f64, counts: &[i64]) {
        if time > self.time {
            self.time = time;
            self.changed.retain(|&species| {
                self.twice[species] |= counts[species] > 1;
                self.present.set(species, counts[species] > 0)
            });
            self.changed.drain(..).for_each(|species| self.present.note(species));
        }
    }
}
