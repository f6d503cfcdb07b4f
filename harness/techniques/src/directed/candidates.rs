//! Start states worth trying.

use crnbench_base::Digest;
use crnbench_corpus::Domain;
use crnbench_network::{Count, Input, Model, Reaction};
use itertools::Itertools;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// An intended input. Each count is at an end of its range, or as likely to be small as large.
pub(crate) fn scattered(network: &Model, domain: &Domain, random: &mut Xoshiro256PlusPlus) -> Option<Input> {
    let narrow = |(name, low, high): &(String, Count, Count)| {
        let (low, width) = (low.get(), high.get() - low.get());
        let (from, to) = match random.random_range(0..6) {
            0 => (0, 0),
            1 => (width, width),
            _ => {
                let power = 1 << random.random_range(0..=width.max(1).ilog2());
                (power.min(width), (2 * power).min(width))
            }
        };
        (name.clone(), Count::clamped(low + from), Count::clamped(low + to))
    };
    let narrowed =
        Domain { ranges: domain.ranges.iter().map(narrow).collect(), constraint: domain.constraint.clone() };
    narrowed.draw(network, &[], Digest::new("candidate").number(random.random())).ok()?
}

/// Inputs with one block of neighbouring counts at the tops of their ranges, and the others at the bottoms. The blocks
/// are the whole, its halves, their halves and so on. Among many inputs no random one keeps to a part of the network.
pub(super) fn blocks(domain: &Domain) -> impl Iterator<Item = Input> {
    const SMALLEST: usize = 8;
    let all = domain.ranges.len();
    let parts = [1, 2, 4, 8, 16, 32].into_iter().filter(move |parts| all / parts >= SMALLEST);
    parts.flat_map(|parts| (0..parts).map(move |part| (parts, part))).map(move |(parts, part)| {
        let count = |(at, (name, low, high)): (usize, &(String, Count, Count))| {
            (name.clone(), if at * parts / all == part { *high } else { *low })
        };
        Input(domain.ranges.iter().enumerate().map(count).collect())
    })
}

/// The input with one count moved a step, halved, doubled, or made equal to another.
pub(super) fn neighbour(input: &Input, random: &mut Xoshiro256PlusPlus) -> Input {
    let mut counts = input.0.clone();
    if !counts.is_empty() {
        let (at, other) = (random.random_range(0..counts.len()), random.random_range(0..counts.len()));
        let (old, step) = (counts[at].1.get(), random.random_range(1..=2));
        counts[at].1 = Count::clamped(
            [old + step, old.saturating_sub(step), old / 2, old * 2, counts[other].1.get()]
                [random.random_range(0..5)],
        );
    }
    Input(counts)
}

/// A whole state as an input. It names the species that are there, and those that the network would start above 0.
/// A level keeps its own value, and a rule has none to set.
pub(super) fn state(network: &Model, counts: &[u64]) -> Input {
    let counted = network
        .species_ids()
        .filter(|id| network.species(*id).level.is_none() && !network.rules().contains_key(id));
    let named = counted.filter(|id| counts[id.index()] > 0 || network.species(*id).initial.get() > 0);
    Input(named.map(|id| (network.name(id).to_owned(), Count::clamped(counts[id.index()]))).collect())
}

/// Every species at once, at several counts.
pub(super) fn crowded(network: &Model) -> [Input; 3] {
    [2, 5, 20].map(|each| state(network, &vec![each; network.species_ids().len()]))
}

/// A reaction's reactants and nothing else, for one firing and for several.
pub(super) fn isolated(network: &Model, reaction: &Reaction) -> [Input; 2] {
    [1, 8].map(|times| {
        let mut counts = vec![0; network.species_ids().len()];
        reaction.reactants.iter().for_each(|(id, copies)| counts[id.index()] = times * u64::from(copies));
        state(network, &counts)
    })
}

/// The first of these groups of species, with as many of the others as can join without enabling any more
/// reactions. In such a state little happens, so a stray reaction has time to show.
pub(super) fn quiet(network: &Model, groups: impl IntoIterator<Item = [usize; 2]>) -> Input {
    const PLENTY: u64 = 10;
    let mut counts = vec![0; network.species_ids().len()];
    let mut readers = vec![Vec::new(); counts.len()];
    for reaction in network.reactions() {
        reaction.reactants.iter().for_each(|(id, _)| readers[id.index()].push(reaction));
    }
    for (number, group) in groups.into_iter().enumerate() {
        let new = group.into_iter().filter(|id| counts[*id] == 0).collect_vec();
        new.iter().for_each(|id| counts[*id] = PLENTY);
        let mut affected = new.iter().flat_map(|id| &readers[*id]);
        if number > 0
            && affected.any(|it| it.reactants.iter().all(|(id, copies)| counts[id.index()] >= copies.into()))
        {
            new.iter().for_each(|id| counts[*id] = 0);
        }
    }
    state(network, &counts)
}
