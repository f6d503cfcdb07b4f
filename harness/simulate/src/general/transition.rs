//! The reactions of a model as the simulator needs them, and the digest that seeds its runs.

use std::borrow::Cow;

use crnbench_base::Digest;
use crnbench_network::{Expression, Law, Model, Reaction, SpeciesId};

pub(super) struct Transition<'a> {
    pub(super) label: &'a str,
    pub(super) propensity: Cow<'a, Expression>,
    /// The copies that must be present for it to fire, whatever the law says.
    pub(super) needs: Vec<(SpeciesId, f64)>,
    pub(super) change: Vec<(SpeciesId, f64)>,
}

impl<'a> Transition<'a> {
    pub(super) fn new(model: &Model, reaction: &'a Reaction) -> Self {
        let change: Vec<_> = model.net_change(reaction).into_iter().map(|(id, by)| (id, by as f64)).collect();
        let needs = match reaction.law {
            Law::MassAction(_) => (reaction.reactants.iter())
                .filter(|(id, _)| !model.species(*id).constant)
                .map(|(id, copies)| (id, copies.into()))
                .collect(),
            // The law alone says what a catalyst does.
            Law::Expression(_) => {
                change.iter().filter(|(_, by)| *by < 0.0).map(|(id, by)| (*id, -by)).collect()
            }
        };
        Self { label: &reaction.label, propensity: model.propensity_of(reaction), needs, change }
    }
}

/// Adds all that decides the course of a run, which names and labels do not.
pub(super) fn digest(model: &Model, transitions: &[Transition], digest: &mut Digest) {
    let state = model.initial_state();
    digest.number(state.len() as u64).number(transitions.len() as u64);
    for value in state {
        digest.number(value.to_bits());
    }
    for transition in transitions {
        transition.propensity.digest(digest);
        for amounts in [&transition.needs, &transition.change] {
            digest.number(amounts.len() as u64);
            for (id, amount) in amounts {
                digest.number(id.index() as u64).number(amount.to_bits());
            }
        }
    }
    for event in model.events() {
        event.trigger.digest(digest);
        for flag in [event.initially_true, event.persistent, event.values_from_trigger] {
            digest.number(flag.into());
        }
        digest.number(event.assignments.len() as u64);
        for (place, value) in &event.assignments {
            value.digest(digest.number(*place as u64));
        }
    }
}
