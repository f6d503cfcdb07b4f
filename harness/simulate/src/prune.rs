//! Which reactions could ever fire.

use crnbench_network::{Count, Model};

/// The reactions, in order, whose reactants are all there at the start or made by other such reactions.
/// The rest can never fire from this input. Beyond mass action, no reaction is ruled out.
pub fn live_reactions(network: &Model, initial: &[Count]) -> Vec<usize> {
    if network.mass_action().is_err() {
        return (0..network.reactions().len()).collect();
    }
    let mut waiting = vec![Vec::new(); initial.len()];
    let mut missing = vec![0; network.reactions().len()];
    let mut ready = Vec::new();
    for (index, reaction) in network.reactions().enumerate().filter(|(_, reaction)| !reaction.law.is_zero()) {
        for (id, copies) in reaction.reactants.iter() {
            if initial[id.index()].get() < copies.into() {
                waiting[id.index()].push(index);
                missing[index] += 1;
            }
        }
        ready.extend((missing[index] == 0).then_some(index));
    }
    let mut live = Vec::new();
    while let Some(index) = ready.pop() {
        live.push(index);
        for (id, _) in network.net_change(network.reaction(index)).into_iter().filter(|(_, by)| *by > 0) {
            for waiter in std::mem::take(&mut waiting[id.index()]) {
                missing[waiter] -= 1;
                ready.extend((missing[waiter] == 0).then_some(waiter));
            }
        }
    }
    live.sort_unstable();
    live
}
