//! The state of a model, and what changes it besides reactions.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{Count, Event, Expression, Law, MathOperator, Model, Reaction, SpeciesId};

/// A sum of counts with whole coefficients.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WholeSum {
    pub terms: Vec<(SpeciesId, i64)>,
    pub constant: i64,
}

impl Model {
    /// The state with these counts. A species keeps its level unless it is given another count than its own.
    pub fn state(&self, counts: &[Count]) -> Vec<f64> {
        let amounts = self.species_ids().map(|id| self.species(id)).zip(counts).map(|(species, count)| {
            species.level.filter(|_| *count == species.initial).unwrap_or(count.get() as f64)
        });
        amounts.chain(self.parameters.iter().map(|(_, value)| *value)).collect()
    }

    /// The name of the species or parameter at a place in the state.
    pub fn name_at(&self, place: usize) -> &str {
        match self.species_at(place) {
            Some(id) => self.name(id),
            None => &self.parameters[place - self.species_ids().len()].0,
        }
    }

    /// The place in the state of the parameter with this name.
    pub fn find_parameter(&self, name: &str) -> Option<usize> {
        Some(self.species_ids().len() + self.parameters.iter().position(|(own, _)| own == name)?)
    }

    /// The formula of each species that a rule computes.
    pub fn rules(&self) -> &BTreeMap<SpeciesId, Expression> {
        &self.rules
    }

    /// The derivative over time of each place in the state that changes continuously.
    pub fn rate_rules(&self) -> &BTreeMap<usize, Expression> {
        &self.rate_rules
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The places in the state that events set, some perhaps more than once.
    pub fn places_set_by_events(&self) -> impl Iterator<Item = usize> {
        self.events.iter().flat_map(|event| &event.assignments).map(|(place, _)| *place)
    }

    /// Whether only reactions change the state and nothing reads the time, so that the counts form a
    /// continuous-time Markov chain with fixed rates.
    pub fn is_markov_chain(&self) -> bool {
        self.events.is_empty() && self.is_markov_chain_between_events()
    }

    /// Whether it would be a Markov chain without its events.
    pub fn is_markov_chain_between_events(&self) -> bool {
        let timed = |reaction: &Reaction| matches!(&reaction.law, Law::Expression(law) if law.reads_time());
        self.rate_rules.is_empty()
            && !self.reactions().any(timed)
            && !self.rules.values().any(Expression::reads_time)
    }

    /// The molecules without which a reaction cannot fire, whatever its law says.
    pub fn needs(&self, reaction: &Reaction) -> Vec<(SpeciesId, u32)> {
        let counted = reaction.reactants.iter().filter(|(id, _)| self.species(*id).level.is_none());
        match reaction.law {
            Law::MassAction(_) => counted.collect(),
            // The law alone says what a catalyst or a boundary species does.
            Law::Expression(_) => counted
                .map(|(id, copies)| (id, copies.saturating_sub(reaction.products.copies(id))))
                .filter(|(id, used)| *used > 0 && !self.species(*id).constant)
                .collect(),
        }
    }

    /// A species' amount as a formula: its rule, or else its own place in the state.
    pub fn amount_of(&self, id: SpeciesId) -> Expression {
        self.rules.get(&id).cloned().unwrap_or(Expression::Variable(id.index()))
    }

    /// The places in the state that a reaction's general law reads, each once.
    pub fn law_reads(&self, reaction: &Reaction) -> Vec<usize> {
        match &reaction.law {
            Law::MassAction(_) => Vec::new(),
            Law::Expression(law) => law.places().unique().collect(),
        }
    }

    /// Does as [`Self::links`], and adds what only a reaction's law reads, with no copies.
    pub fn links_with_laws(&self) -> impl Iterator<Item = (&str, &str, u32, u32)> {
        let read = self.reactions().flat_map(|reaction| {
            let places = self.law_reads(reaction).into_iter();
            places.map(|place| (reaction.label.as_str(), self.name_at(place), 0, 0))
        });
        let all = self.links().chain(read).unique_by(|(label, name, ..)| (*label, *name));
        all.sorted_by_key(|(label, ..)| self.find_reaction(label))
    }

    /// Whether a formula can change between one firing or event and the next.
    pub fn moves_with_time(&self, formula: &Expression) -> bool {
        formula.reads_time() || formula.places().any(|place| self.rate_rules.contains_key(&place))
    }

    /// Whether reactions may change a place in the state.
    pub fn can_react(&self, place: usize) -> bool {
        self.species_at(place).is_some_and(|id| !self.species(id).constant)
    }

    /// Whether a species is a count that only reactions change.
    pub fn follows_reactions(&self, id: SpeciesId) -> bool {
        self.species(id).level.is_none()
            && !self.rules.contains_key(&id)
            && self.places_set_by_events().all(|place| place != id.index())
    }

    /// A species' amount as a sum of counts: itself, or what its rule adds up. It is `None` if the amount need
    /// not be whole.
    pub fn whole_sum(&self, id: SpeciesId) -> Option<WholeSum> {
        let own = Expression::Variable(id.index());
        let (mut terms, mut constant) = (BTreeMap::new(), 0.0);
        add_linear(self.rules.get(&id).unwrap_or(&own), 1.0, &mut terms, &mut constant)?;
        let whole = |value| {
            let value = Expression::Number(value).evaluate_whole(&[], 0.0);
            (value.fract() == 0.0 && value.abs() <= Count::MAX.get() as f64).then_some(value as i64)
        };
        let term = |(place, weight)| {
            Some((self.species_at(place).filter(|id| self.species(*id).level.is_none())?, whole(weight)?))
        };
        Some(WholeSum {
            terms: terms.into_iter().map(term).collect::<Option<_>>()?,
            constant: whole(constant)?,
        })
    }
}

/// Adds a multiple of a formula to a linear form, or gives `None` if the formula is not linear.
fn add_linear(
    formula: &Expression,
    weight: f64,
    terms: &mut BTreeMap<usize, f64>,
    constant: &mut f64,
) -> Option<()> {
    use MathOperator::{Divide, Minus, Plus, Times};
    let (operator, operands) = match formula {
        Expression::Number(value) => {
            *constant += weight * value;
            return Some(());
        }
        Expression::Variable(place) => {
            *terms.entry(*place).or_default() += weight;
            return Some(());
        }
        Expression::Time => return None,
        Expression::Apply(operator, operands) => (*operator, operands.as_slice()),
    };
    let mut add = |part, by: f64| add_linear(part, weight * by, terms, constant);
    match (operator, operands) {
        (Plus, _) => operands.iter().try_for_each(|part| add(part, 1.0)),
        (Minus, [only]) => add(only, -1.0),
        (Minus, [first, second]) => add(first, 1.0).and_then(|()| add(second, -1.0)),
        (Divide, [first, second]) => add(first, 1.0 / second.number()?),
        (Times, _) => {
            let mut varying = operands.iter().filter(|part| part.number().is_none());
            let only = varying.next().filter(|_| varying.next().is_none())?;
            add(only, operands.iter().filter_map(Expression::number).product())
        }
        _ => None,
    }
}
