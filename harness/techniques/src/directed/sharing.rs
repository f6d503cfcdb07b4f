//! Shares runs among the rate tests of a network with many reactions.
//!
//! If each rate took the start that is cheapest for it alone, a suite would have a start for every few reactions.

use std::collections::BinaryHeap;

use crnbench_corpus::Case;
use itertools::Itertools;

use super::search::Start;

/// So many rate tests on one start double the work of each event of its runs.
const RATES_PER_EVENT: f64 = 40.0;
/// The other tests of a start name every reaction, and each takes as long to set up as so many events.
const SETUP_PER_REACTION: f64 = 50.0;

/// For each rate, a start that tests it and the runs in one set there.
///
/// `offers` has all such pairs that would do for each rate. The start and the runs that serve the most rates for their
/// cost are taken, until none is left.
pub(super) fn share(offers: &[Vec<(usize, usize)>], starts: &[Start]) -> Vec<Option<(usize, usize)>> {
    let mut by_start = vec![Vec::new(); starts.len()];
    for (rate, own) in offers.iter().enumerate() {
        own.iter().for_each(|&(start, size)| by_start[start].push((size, rate)));
    }
    by_start.iter_mut().for_each(|own| own.sort_unstable());
    let setup = SETUP_PER_REACTION * offers.len() as f64;
    let mut chosen = vec![None; offers.len()];
    // The bits of floats that are not negative are in their order.
    let best = |start: usize, chosen: &[Option<_>]| {
        let open = by_start[start].iter().filter(|(_, rate)| chosen[*rate].is_none());
        let worth = |(rates, &(size, _)): (u32, &(usize, usize))| {
            let events = (Case::SETS * size) as f64 * starts[start].cost();
            let cost = starts[start].fee + setup + events * (1.0 + f64::from(rates) / RATES_PER_EVENT);
            ((f64::from(rates) / cost).to_bits(), start, size)
        };
        (1..).zip(open).map(worth).max()
    };
    let mut queue: BinaryHeap<_> = (0..starts.len()).filter_map(|start| best(start, &chosen)).collect();
    // An offer only gets worse as others are taken, so a stale one is an upper bound.
    while let Some(promised @ (_, start, most)) = queue.pop() {
        if best(start, &chosen) == Some(promised) {
            let served =
                by_start[start].iter().filter(|(size, rate)| *size <= most && chosen[*rate].is_none());
            served.collect_vec().into_iter().for_each(|&(size, rate)| chosen[rate] = Some((start, size)));
        }
        queue.extend(best(start, &chosen));
    }
    chosen
}
