//! Models beyond mass action: any kinetic law, assignment rules and events.

mod expr;

use std::collections::BTreeMap;

use crnbench_base::{Diagnostic, Digest};

use crate::{Count, ModelError, Network, Reaction};

pub use expr::{Expr, Operator};

/// A reaction as a simulator needs it. Species go by their place in the state.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub label: String,
    /// The propensity, which never reads the time.
    pub law: Expr,
    /// The copies that must be present for it to fire, whatever the law says.
    pub needs: Vec<(usize, f64)>,
    pub change: Vec<(usize, f64)>,
}

/// Assignments that take place whenever a condition turns from false to true.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub label: String,
    pub trigger: Expr,
    /// All that the trigger compares the time with. It reads the time in no other way.
    pub deadlines: Vec<Expr>,
    /// What the trigger counts as just before time 0.
    pub initially_true: bool,
    /// Whether it takes place even if a simultaneous event makes the trigger false again.
    pub persistent: bool,
    /// Whether the new values are computed before any simultaneous event takes place.
    pub values_from_trigger: bool,
    pub assignments: Vec<(usize, Expr)>,
}

/// A model whose state is the species' counts, followed by the parameters that events change.
#[derive(Clone, Debug, PartialEq)]
pub struct GeneralModel {
    /// Species and equations. A rate here means nothing unless the reaction is mass action.
    pub(crate) scheme: Network,
    pub(crate) transitions: Vec<Transition>,
    pub(crate) parameters: Vec<(String, f64)>,
    /// Species that are computed from the state. No formula reads their place in it.
    pub(crate) rules: BTreeMap<usize, Expr>,
    pub(crate) events: Vec<Event>,
    /// The first thing that is not mass action.
    pub(crate) obstacle: Option<Diagnostic>,
}

impl From<&Network> for GeneralModel {
    fn from(network: &Network) -> Self {
        let transition = |reaction: &Reaction| Transition {
            label: reaction.label.clone(),
            law: Expr::mass_action(network, reaction, Expr::Number(reaction.rate.get())),
            needs: (reaction.reactants.iter())
                .filter(|(id, _)| !network.species(*id).constant)
                .map(|(id, copies)| (id.index(), copies.into()))
                .collect(),
            change: network.net_change(reaction).iter().map(|(id, by)| (id.index(), *by as f64)).collect(),
        };
        Self {
            scheme: network.clone(),
            transitions: network.reactions().map(transition).collect(),
            parameters: Vec::new(),
            rules: BTreeMap::new(),
            events: Vec::new(),
            obstacle: None,
        }
    }
}

impl GeneralModel {
    pub fn species_names(&self) -> impl Iterator<Item = &str> {
        self.scheme.species_names()
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.scheme.labels()
    }

    pub fn find_species(&self, name: &str) -> Option<usize> {
        self.scheme.find_species(name).map(|id| id.index())
    }

    pub fn find_reaction(&self, label: &str) -> Option<usize> {
        self.scheme.find_reaction(label)
    }

    pub fn set_initial(&mut self, name: &str, count: Count) -> Result<(), ModelError> {
        let id = self.scheme.require_species(name)?;
        if self.rules.contains_key(&id.index()) {
            return Err(ModelError::ComputedByRule { species: name.to_owned() });
        }
        self.scheme.species_mut(id).initial = count;
        Ok(())
    }

    pub fn initial_state(&self) -> Vec<f64> {
        let counts = self.scheme.initial_counts().into_iter().map(|count| count.get() as f64);
        counts.chain(self.parameters.iter().map(|(_, value)| *value)).collect()
    }

    /// The name of the species at a place in the state, or `None` for a parameter.
    pub fn species_at(&self, place: usize) -> Option<&str> {
        self.scheme.species_at(place).map(|id| self.scheme.name(id))
    }

    /// The formula that stands in for a species' place in the state, if a rule computes it.
    pub fn rule(&self, place: usize) -> Option<&Expr> {
        self.rules.get(&place)
    }

    pub fn rules(&self) -> impl Iterator<Item = (usize, &Expr)> {
        self.rules.iter().map(|(place, rule)| (*place, rule))
    }

    pub fn transitions(&self) -> &[Transition] {
        &self.transitions
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Adds all that decides the course of a run, which names and labels do not.
    pub fn digest(&self, digest: &mut Digest) {
        let state = self.initial_state();
        digest.number(state.len() as u64).number(self.transitions.len() as u64);
        for value in state {
            digest.number(value.to_bits());
        }
        for transition in &self.transitions {
            transition.law.digest(digest);
            for amounts in [&transition.needs, &transition.change] {
                digest.number(amounts.len() as u64);
                for (place, amount) in amounts {
                    digest.number(*place as u64).number(amount.to_bits());
                }
            }
        }
        for event in &self.events {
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
}
