//! What runs of a network exercise. `docs/methods/generation.md` defines the criteria.

mod reached;
mod survey;
mod walk;

use anyhow::Result;
use crnbench_corpus::{Case, Protocol};
use crnbench_network::{Count, Input, Model, SpeciesId};
use crnbench_records::Criterion;
use crnbench_simulate::{Batch, Observations, Simulation};
use itertools::{Itertools, izip};
use rayon::prelude::*;

pub use survey::Survey;

/// Races and encounters are pairs, so they are goals only up to so many reactions and species.
const MAX_REACTIONS: usize = 1_000;
const MAX_SPECIES: usize = 2_000;
/// A search aims at about so many races at most, and as many encounters of two species.
const SEARCHED_PAIRS: usize = 12_000;
/// A suite's coverage is measured on each start's first runs, up to these limits.
const MEASURED_RUNS: usize = 2_000;
const MEASURED_EVENTS: u64 = 300_000;

/// Something that a run can exercise. Reactions and species are given by their indices in the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Fires(usize),
    /// The first reaction fires, and takes a species that the second, which is enabled, needs.
    Beats(usize, usize),
    /// The count falls to 0.
    Empties(usize),
    /// The count rises from 0.
    Appears(usize),
    /// The species is there, alone or with a second molecule, so that a stray reaction on them could fire.
    Meets(usize, Option<usize>),
    /// Time passes, so that a stray reaction without reactants could fire.
    Waits,
}

impl Goal {
    pub fn criterion(self) -> Criterion {
        match self {
            Self::Fires(_) => Criterion::Reactions,
            Self::Beats(..) => Criterion::Races,
            Self::Empties(_) | Self::Appears(_) => Criterion::Boundaries,
            Self::Meets(..) | Self::Waits => Criterion::Encounters,
        }
    }
}

/// All the goals of a network that its equations leave possible. An input need not be able to reach them.
pub struct Goals<'a> {
    network: &'a Model,
    /// The list starts with the reactions, in order, and ends with the encounters.
    pub list: Vec<Goal>,
    /// The molecules without which each reaction cannot fire.
    reactants: Vec<Vec<(usize, i64)>>,
    changes: Vec<Vec<(usize, i64)>>,
    /// For each reaction, those that compete with it, each with the goal of firing before it.
    competitors: Vec<Vec<(usize, usize)>>,
    /// For each species, the goals of emptying it and of making it appear.
    boundaries: Vec<[Option<usize>; 2]>,
    first_encounter: usize,
    /// The criteria of which the list has only a sample.
    sampled: Vec<Criterion>,
}

impl<'a> Goals<'a> {
    pub fn new(network: &'a Model) -> Self {
        Self::with_pairs(network, usize::MAX)
    }

    /// The goals of a search, which has a chance for each goal at each start that it tries. Where races or encounters
    /// are too many for that, an even sample stands for them all.
    pub fn for_search(network: &'a Model) -> Self {
        Self::with_pairs(network, SEARCHED_PAIRS)
    }

    fn with_pairs(network: &'a Model, most: usize) -> Self {
        let species = network.species_ids().len();
        let has_pairs = !Self::is_large(network);
        let reactants = network
            .reactions()
            .map(|it| network.needs(it).into_iter().map(|(id, n)| (id.index(), i64::from(n))).collect_vec())
            .collect_vec();
        let changes = network
            .reactions()
            .map(|it| network.net_change(it).iter().map(|(id, by)| (id.index(), *by)).collect_vec())
            .collect_vec();
        let mut list = (0..reactants.len()).map(Goal::Fires).collect_vec();
        let mut add = |goal| {
            list.push(goal);
            list.len() - 1
        };
        let readers = reactants
            .iter()
            .enumerate()
            .flat_map(|(at, own)| own.iter().map(move |(id, _)| (*id, at)))
            .into_group_map();
        let losers = |(winner, changes): (usize, &Vec<(usize, i64)>)| {
            let taken = changes.iter().filter(|(_, by)| has_pairs && *by < 0);
            taken.flat_map(|(id, _)| &readers[id]).filter(|it| **it != winner).sorted().dedup().collect_vec()
        };
        let losers = changes.iter().enumerate().map(losers).collect_vec();
        let races = losers.iter().map(Vec::len).sum();
        let mut is_kept = even_sample(most, races);
        let (mut competitors, mut boundaries) = (Vec::new(), vec![[None; 2]; species]);
        for (winner, changes) in changes.iter().enumerate() {
            let kept = losers[winner].iter().filter(|_| is_kept());
            competitors.push(kept.map(|loser| (**loser, add(Goal::Beats(winner, **loser)))).collect_vec());
            for &(id, by) in changes {
                // A reaction that keeps a copy cannot empty a species, and one that needs a copy cannot start it.
                let needed =
                    reactants[winner].iter().find(|(own, _)| *own == id).map_or(0, |(_, copies)| *copies);
                if needed + by == 0 {
                    boundaries[id][0].get_or_insert_with(|| add(Goal::Empties(id)));
                } else if needed == 0 {
                    boundaries[id][1].get_or_insert_with(|| add(Goal::Appears(id)));
                }
            }
        }
        let first_encounter = list.len();
        let meeting = network.species_ids().filter(|id| has_pairs && !network.rules().contains_key(id));
        let meeting = meeting.map(SpeciesId::index).collect_vec();
        let encounters = meeting.len() * meeting.len().saturating_sub(1) / 2;
        let mut is_kept = even_sample(most, encounters);
        for (rank, &last) in meeting.iter().enumerate() {
            let others = meeting[..rank].iter().filter(|_| is_kept());
            list.extend(others.map(|first| Goal::Meets(*first, Some(last))));
            list.extend([Goal::Meets(last, Some(last)), Goal::Meets(last, None)]);
        }
        list.extend(has_pairs.then_some(Goal::Waits));
        let pairs = [(Criterion::Races, races), (Criterion::Encounters, encounters)];
        let sampled = pairs.into_iter().filter(|(_, all)| *all > most).map(|(it, _)| it).collect();
        Self { network, list, reactants, changes, competitors, boundaries, first_encounter, sampled }
    }

    /// Whether a network has too many pairs of reactions or species for races and encounters to be goals.
    pub fn is_large(network: &Model) -> bool {
        network.reactions().len() > MAX_REACTIONS || network.species_ids().len() > MAX_SPECIES
    }

    /// Whether the list has only a sample of the criterion's goals.
    pub fn is_sampled(&self, criterion: Criterion) -> bool {
        self.sampled.contains(&criterion)
    }

    pub fn measures(&self, criterion: Criterion) -> bool {
        matches!(criterion, Criterion::Reactions | Criterion::Boundaries) || !Self::is_large(self.network)
    }

    /// The places in the list of a criterion's goals.
    pub fn of(&self, criterion: Criterion) -> impl Iterator<Item = usize> {
        self.list.iter().positions(move |goal| goal.criterion() == criterion)
    }

    pub fn describe(&self, goal: usize) -> String {
        let label = |at| &self.network.reaction(at).label;
        let name = |at| self.network.species_names().nth(at).unwrap_or_default();
        match self.list[goal] {
            Goal::Fires(reaction) => label(reaction).clone(),
            Goal::Beats(winner, loser) => format!("{} before {}", label(winner), label(loser)),
            Goal::Empties(species) => format!("{} to 0", name(species)),
            Goal::Appears(species) => format!("{} from 0", name(species)),
            Goal::Waits => "null".to_owned(),
            Goal::Meets(species, None) => name(species).to_owned(),
            Goal::Meets(first, Some(second)) => format!("{} + {}", name(first), name(second)),
        }
    }

    /// Whether all runs are alike, given the reactions that can fire.
    fn is_inert(&self, live: &[usize]) -> bool {
        live.is_empty() && self.network.events().is_empty()
    }

    /// How many runs from a state fit in a number of events, to judge by the batch's first run.
    fn affordable(&self, state: &[Count], until: f64, batch: &Batch, events: u64) -> Result<usize> {
        let observations = Observations { times: &[until], samples: &[], watches: &[] };
        let first =
            Simulation::new(self.network, state, observations)?.run(&Batch { runs: 0..1, ..batch.clone() });
        Ok((events / first.events(0).max(1)) as usize)
    }

    /// Whether the runs that these cases read reach each goal.
    pub fn covered(&self, cases: &[Case], protocol: &Protocol) -> Result<Vec<bool>> {
        self.covered_within(cases, protocol, MEASURED_EVENTS)
    }

    /// The same, for as many of each start's first runs as fit in these events, and at least one.
    pub fn covered_within(&self, cases: &[Case], protocol: &Protocol, events: u64) -> Result<Vec<bool>> {
        let reached = |((input, stop), runs): ((&Input, u64), usize)| {
            let (state, stop) = (input.state(self.network), f64::from_bits(stop));
            let batch = Batch {
                max_events: protocol.max_events.min(MEASURED_EVENTS),
                ..Batch::new(protocol.seed, 0..0)
            };
            let runs = self.affordable(&state, stop, &batch, events)?.clamp(1, runs.min(MEASURED_RUNS));
            Ok(self.reached(&state, stop, &Batch { runs: 0..runs, ..batch }))
        };
        let either = |some: Vec<bool>, more: Vec<bool>| Ok(izip!(some, more).map(|(a, b)| a | b).collect());
        let starts = protocol.starts(cases).into_grouping_map().max();
        starts.into_par_iter().map(reached).try_reduce(|| vec![false; self.list.len()], either)
    }
}

/// Says of each of `all` things in turn whether to keep it, so that about `most` are kept.
///
/// The multiples of the golden ratio are spread evenly and have no period, which a regular network could share.
fn even_sample(most: usize, all: usize) -> impl FnMut() -> bool {
    let (share, mut place) = (most as f64 / all.max(1) as f64, 0.0_f64);
    move || {
        place = (place + std::f64::consts::GOLDEN_RATIO).fract();
        place < share
    }
}
