//! Writes a network as text.

use std::collections::HashSet;
use std::fmt::Write;

use super::formulas::{formula, rule_and_event_lines};
use super::{Equation, ambiguity};
use crate::{Law, Model, Rate, Reaction, Species, SpeciesId};

/// One reaction as [`write()`] gives it.
pub fn reaction_line(network: &Model, reaction: &Reaction) -> String {
    let equation = Equation::of(network, reaction);
    match &reaction.law {
        Law::MassAction(rate) if *rate == Rate::ONE => format!("{}: {equation}", reaction.label),
        Law::MassAction(rate) => format!("{}: {equation} [k = {rate}]", reaction.label),
        Law::Expression(law) => format!("{}: {equation} [law = {}]", reaction.label, formula(network, law)),
    }
}

/// Writes a network so that [`super::parse`] reads it back with the same meaning, or refuses it if it is not mass action.
pub fn write(network: &Model) -> String {
    let mut text = String::new();
    if let Some(propensity) = network.propensity {
        let _ = writeln!(text, "@propensity {}", propensity.name());
    }
    for reaction in network.reactions() {
        let _ = writeln!(text, "{}", reaction_line(network, reaction));
    }
    let mentioned = mentioned(network);
    for id in network.species_ids() {
        let (name, species) = (network.name(id), network.species(id));
        let is_unstated = species == Species::default();
        if !mentioned.contains(&id) && !species.constant && !is_unstated {
            let _ = writeln!(text, "@species {name}");
        }
        if !is_unstated || !mentioned.contains(&id) || ambiguity::needs_declaring(name) {
            let _ = writeln!(text, "{}", amount_line(name, species));
        }
    }
    text + &rule_and_event_lines(network).into_iter().map(|line| line + "\n").collect::<String>()
}

pub(crate) fn amount_line(name: &str, species: Species) -> String {
    format!("{name} @{} {}", if species.constant { "constant" } else { "initial" }, species.initial)
}

/// The species that are in some reaction.
pub(super) fn mentioned(network: &Model) -> HashSet<SpeciesId> {
    network
        .reactions()
        .flat_map(|it| it.reactants.iter().chain(it.products.iter()))
        .map(|(id, _)| id)
        .collect()
}
