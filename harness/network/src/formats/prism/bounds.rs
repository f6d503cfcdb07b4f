//! Upper bounds on counts, from weighted sums of species that no reaction increases.
//!
//! The search is short and may miss a bound, but one that it finds holds in every reachable state.

use std::collections::BTreeMap;

use crate::Model;

/// The terms of reactions that may be looked at for one species, and for all together.
const EFFORT: usize = 100_000;
const TOTAL_EFFORT: usize = 20_000_000;
const MAX_DEPTH: usize = 100;
const MAX_WEIGHT: i128 = 1 << 40;

struct Search {
    changes: Vec<Vec<(usize, i128)>>,
    /// For each species, the reactions that increase it.
    producers: Vec<Vec<usize>>,
    effort: usize,
}

/// A bound for each species, where one is found.
pub(super) fn of(network: &Model) -> Vec<Option<u64>> {
    let initial = network.initial_counts();
    // Reactions at rate 0 count too, so that the bounds survive an edit to the exported rates.
    let changes: Vec<Vec<(usize, i128)>> = (network.reactions())
        .map(|reaction| {
            network.net_change(reaction).iter().map(|&(id, by)| (id.index(), by.into())).collect()
        })
        .collect();
    let mut producers = vec![Vec::new(); initial.len()];
    for (reaction, change) in changes.iter().enumerate() {
        for (species, _) in change.iter().filter(|(_, by)| *by > 0) {
            producers[*species].push(reaction);
        }
    }
    let mut search = Search { changes, producers, effort: 0 };
    let bound = |species: usize| {
        search.effort = EFFORT.min(TOTAL_EFFORT / initial.len());
        let weights = search.complete(BTreeMap::from([(species, 1)]), 0)?;
        let total: i128 = weights.iter().map(|(at, weight)| weight * i128::from(initial[*at].get())).sum();
        u64::try_from(total / weights[&species]).ok()
    };
    (0..initial.len()).map(bound).collect()
}

impl Search {
    /// Raises weights until no reaction increases the sum.
    fn complete(&mut self, weights: BTreeMap<usize, i128>, depth: usize) -> Option<BTreeMap<usize, i128>> {
        let mut increase = None;
        for &reaction in weights.keys().flat_map(|species| &self.producers[*species]) {
            let change = &self.changes[reaction];
            self.effort = self.effort.checked_sub(change.len())?;
            let gain: i128 = change.iter().map(|(species, by)| by * weights.get(species).unwrap_or(&0)).sum();
            if gain > 0 {
                increase = Some((reaction, gain));
                break;
            }
        }
        let Some((reaction, gain)) = increase else {
            return Some(weights);
        };
        if depth == MAX_DEPTH || gain > MAX_WEIGHT {
            return None;
        }
        // One of the species that the reaction uses up needs a weight that cancels the gain.
        let mut consumed: Vec<_> = self.changes[reaction].iter().copied().filter(|(_, by)| *by < 0).collect();
        consumed.sort_by_key(|(species, _)| (weights.contains_key(species), self.producers[*species].len()));
        consumed.into_iter().find_map(|(species, by)| {
            let mut raised = weights.clone();
            // Scaling up keeps the weights whole without cancelling more than the gain.
            let scale = if gain % by == 0 { 1 } else { -by };
            raised.values_mut().for_each(|weight| *weight *= scale);
            *raised.entry(species).or_default() += gain * scale / -by;
            raised.values().all(|weight| *weight <= MAX_WEIGHT).then(|| self.complete(raised, depth + 1))?
        })
    }
}
