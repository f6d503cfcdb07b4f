use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crnbench_base::{Diagnostic, Digest, Scanner, Unknown, unknown};
use indexmap::IndexMap;
use itertools::Itertools;

use crate::{Event, Expr, Law, ModelError, Rate, Reaction, Side, text};

/// A species' place in its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpeciesId(usize);

impl SpeciesId {
    pub fn index(self) -> usize {
        self.0
    }
}

/// A number of molecules, small enough that `f64` holds it and its neighbours exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(u64);

impl Count {
    pub const MAX: Self = Self(1_000_000_000_000_000);

    /// Accepts the rounding noise that tools leave on whole numbers, such as 6.999999999999999.
    pub fn new(species: &str, value: f64) -> Result<Self, ModelError> {
        let whole = value.round();
        let noise = (1e-12 * whole).min(1e-3);
        if !(0.0..=Self::MAX.0 as f64).contains(&whole) {
            Err(ModelError::CountOutOfRange { species: species.to_owned(), value })
        } else if (value - whole).abs() > noise {
            Err(ModelError::CountNotWhole { species: species.to_owned(), value })
        } else {
            Ok(Self(whole as u64))
        }
    }

    /// Reads a count as a person writes it.
    pub fn parse(species: &str, text: &str) -> Result<Self, ModelError> {
        let text = text.trim();
        let mut scanner = Scanner::new(text);
        let sign = if !scanner.eat("+") && scanner.eat_any(&["-", "−"]) { -1.0 } else { 1.0 };
        let value = scanner.number().filter(|_| scanner.at_end());
        let value = value.ok_or_else(|| ModelError::NotACount { text: text.to_owned() })?;
        match text.split_once('.') {
            Some((digits, "000")) if digits.len() <= 3 && value > 0.0 => {
                Err(ModelError::AmbiguousCount { species: species.to_owned(), digits: digits.to_owned() })
            }
            _ => Self::new(species, sign * value),
        }
    }

    /// The nearest count.
    pub fn clamped(value: u64) -> Self {
        Self(value.min(Self::MAX.0))
    }

    pub fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Species {
    pub initial: Count,
    /// A boundary species: reactions read its count and never change it.
    pub constant: bool,
}

/// How often `2A -> ...` with rate k fires when there are n copies of A.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Propensity {
    /// k n (n-1), as in SimBiology, COPASI, GillesPy2 and rebop.
    #[default]
    FallingFactorial,
    /// k n (n-1) / 2.
    Binomial,
}

impl Propensity {
    pub fn name(self) -> &'static str {
        match self {
            Self::FallingFactorial => "falling-factorial",
            Self::Binomial => "binomial",
        }
    }

    /// The constant that multiplies the reactants' falling factorials under this convention.
    pub(crate) fn falling_factorial_rate(self, rate: Rate, reactants: &Side) -> f64 {
        match self {
            Self::FallingFactorial => rate.get(),
            Self::Binomial => (reactants.iter())
                .flat_map(|(_, copies)| 2..=copies)
                .fold(rate.get(), |rate, factor| rate / f64::from(factor)),
        }
    }
}

impl FromStr for Propensity {
    type Err = Unknown;

    fn from_str(name: &str) -> Result<Self, Unknown> {
        let all = [Self::FallingFactorial, Self::Binomial];
        (all.into_iter().find(|known| known.name().eq_ignore_ascii_case(name)))
            .ok_or_else(|| unknown("propensity", name, all.map(Self::name)))
    }
}

/// Something a run counts. It goes by name, so that it means the same in a faulty network.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Quantity {
    Species(String),
    /// How often the reaction with this label has fired.
    Firings(String),
}

impl Quantity {
    pub fn name(&self) -> &str {
        match self {
            Self::Species(name) | Self::Firings(name) => name,
        }
    }
}

/// Species with their initial counts, reactions with distinct labels, and any rules and events.
///
/// Its state is the count of each species, followed by the parameters that events change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    species: IndexMap<String, Species>,
    reactions: IndexMap<String, Reaction>,
    /// The parameters that events change, with their initial values.
    pub(crate) parameters: Vec<(String, f64)>,
    /// The species that are computed from the state. No formula reads their place in it.
    pub(crate) rules: BTreeMap<SpeciesId, Expr>,
    pub(crate) events: Vec<Event>,
    /// Points at the first thing in the network's file that is not mass action.
    pub(crate) not_mass_action: Option<Box<Diagnostic>>,
    /// The convention that the network asks for, if it does.
    pub propensity: Option<Propensity>,
    /// The seconds in its unit of time, if its file declares another unit than the second.
    pub seconds: Option<f64>,
}

impl Network {
    /// The most species, and the most reactions, in a network.
    pub const MAX_SIZE: usize = 100_000;

    /// Finds a species by name, adding it with count 0 if it is new.
    pub fn intern(&mut self, name: &str) -> Result<SpeciesId, ModelError> {
        if let Some(id) = self.find_species(name) {
            return Ok(id);
        }
        check_name(name)?;
        if self.species.len() == Self::MAX_SIZE {
            return Err(ModelError::NetworkTooLarge { limit: Self::MAX_SIZE, parts: "species" });
        }
        Ok(self.push_species(name, Species::default()))
    }

    /// Parameters follow the species in the state, so each of them moves up by one place.
    fn push_species(&mut self, name: &str, species: Species) -> SpeciesId {
        let new = self.species.len();
        if !self.parameters.is_empty() {
            let shift = |place: &mut usize| *place += usize::from(*place >= new);
            for reaction in self.reactions.values_mut() {
                if let Law::Expression(law) = &mut reaction.law {
                    law.move_places(&shift);
                }
            }
            self.rules.values_mut().for_each(|rule| rule.move_places(&shift));
            for Event { trigger, deadlines, assignments, .. } in &mut self.events {
                deadlines.iter_mut().chain([trigger]).for_each(|formula| formula.move_places(&shift));
                for (place, value) in assignments {
                    shift(place);
                    value.move_places(&shift);
                }
            }
        }
        self.species.insert(name.to_owned(), species);
        SpeciesId(new)
    }

    pub fn set_initial(&mut self, name: &str, count: Count) -> Result<(), ModelError> {
        let id = self.require_species(name)?;
        if self.rules.contains_key(&id) {
            return Err(ModelError::ComputedByRule { species: name.to_owned() });
        }
        self.species_mut(id).initial = count;
        Ok(())
    }

    pub fn add_reaction(&mut self, reaction: Reaction) -> Result<(), ModelError> {
        if self.reactions.contains_key(&reaction.label) {
            return Err(ModelError::DuplicateLabel { label: reaction.label });
        }
        if self.reactions.len() == Self::MAX_SIZE {
            return Err(ModelError::NetworkTooLarge { limit: Self::MAX_SIZE, parts: "reactions" });
        }
        self.put_reaction(reaction)
    }

    /// Replaces the reaction with the same label, or appends a new one.
    pub(crate) fn put_reaction(&mut self, reaction: Reaction) -> Result<(), ModelError> {
        if reaction.reactants.molecules() > Side::MAX_ORDER {
            return Err(ModelError::TooManyReactants { limit: Side::MAX_ORDER });
        }
        self.reactions.insert(reaction.label.clone(), reaction);
        Ok(())
    }

    /// Adds the species that only the other network has, as they are there.
    pub fn add_species_of(&mut self, other: &Self) {
        for (name, species) in &other.species {
            if self.find_species(name).is_none() {
                self.push_species(name, *species);
            }
        }
    }

    /// Gives species other names, all at once. Each pair is a name that the network has, and the new one.
    pub fn rename_species(&mut self, names: &[(String, String)]) -> Result<(), ModelError> {
        names.iter().try_for_each(|(old, _)| self.require_species(old).map(drop))?;
        for (old, species) in std::mem::take(&mut self.species) {
            let name = names.iter().find(|(own, _)| *own == old).map_or(&old, |(_, new)| new);
            if self.find_species(name).is_some() {
                return Err(ModelError::DuplicateName { name: name.clone() });
            }
            check_name(name)?;
            self.species.insert(name.clone(), species);
        }
        Ok(())
    }

    /// Gives each reaction, in order, a new label.
    pub fn relabel(&mut self, labels: impl IntoIterator<Item = String>) -> Result<(), ModelError> {
        let reactions = std::mem::take(&mut self.reactions).into_values().zip_eq(labels);
        reactions
            .into_iter()
            .try_for_each(|(reaction, label)| self.add_reaction(Reaction { label, ..reaction }))
    }

    pub(crate) fn delete_reaction(&mut self, label: &str) {
        self.reactions.shift_remove(label);
    }

    pub fn species_ids(&self) -> impl ExactSizeIterator<Item = SpeciesId> + Clone + use<> {
        (0..self.species.len()).map(SpeciesId)
    }

    /// The species at a place in the state, or `None` if a parameter is there.
    pub fn species_at(&self, index: usize) -> Option<SpeciesId> {
        (index < self.species.len()).then_some(SpeciesId(index))
    }

    pub fn species_names(&self) -> impl Iterator<Item = &str> {
        self.species.keys().map(String::as_str)
    }

    pub fn name(&self, id: SpeciesId) -> &str {
        self.species.get_index(id.0).expect("an id from this network").0
    }

    pub fn species(&self, id: SpeciesId) -> Species {
        self.species[id.0]
    }

    pub fn species_mut(&mut self, id: SpeciesId) -> &mut Species {
        &mut self.species[id.0]
    }

    pub fn find_species(&self, name: &str) -> Option<SpeciesId> {
        self.species.get_index_of(name).map(SpeciesId)
    }

    /// [`Self::find_species`], with a suggestion on failure.
    pub fn require_species(&self, name: &str) -> Result<SpeciesId, Unknown> {
        self.find_species(name).ok_or_else(|| unknown("species", name, self.species_names()))
    }

    pub fn reactions(&self) -> impl ExactSizeIterator<Item = &Reaction> + Clone {
        self.reactions.values()
    }

    pub fn reaction(&self, index: usize) -> &Reaction {
        &self.reactions[index]
    }

    /// Each reaction's label with each of its species, and how many of that it takes and gives.
    pub fn links(&self) -> impl Iterator<Item = (&str, &str, u32, u32)> {
        self.reactions().flat_map(move |Reaction { label, reactants, products, .. }| {
            let new = products.iter().filter(|(id, _)| reactants.copies(*id) == 0);
            reactants.iter().chain(new).map(move |(id, _)| {
                (label.as_str(), self.name(id), reactants.copies(id), products.copies(id))
            })
        })
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.reactions.keys().map(String::as_str)
    }

    pub fn find_reaction(&self, label: &str) -> Option<usize> {
        self.reactions.get_index_of(label)
    }

    pub fn initial_counts(&self) -> Vec<Count> {
        self.species.values().map(|species| species.initial).collect()
    }

    /// The initial counts, followed by the initial values of the parameters.
    pub fn initial_state(&self) -> Vec<f64> {
        let counts = self.species.values().map(|species| species.initial.get() as f64);
        counts.chain(self.parameters.iter().map(|(_, value)| *value)).collect()
    }

    /// The formula of each species that a rule computes.
    pub fn rules(&self) -> &BTreeMap<SpeciesId, Expr> {
        &self.rules
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What one firing does to each species that it changes, in the order of the species.
    pub fn net_change(&self, reaction: &Reaction) -> Vec<(SpeciesId, i64)> {
        let mut change = BTreeMap::<SpeciesId, i64>::new();
        for (side, sign) in [(&reaction.reactants, -1), (&reaction.products, 1)] {
            for (id, copies) in side.iter() {
                *change.entry(id).or_default() += sign * i64::from(copies);
            }
        }
        change.into_iter().filter(|&(id, by)| by != 0 && !self.species(id).constant).collect()
    }

    pub(crate) fn convention(&self) -> Propensity {
        self.propensity.unwrap_or_default()
    }

    /// A reaction's propensity as a formula, whatever its law.
    pub fn propensity_of<'r>(&self, reaction: &'r Reaction) -> Cow<'r, Expr> {
        match &reaction.law {
            Law::MassAction(rate) => Cow::Owned(Expr::mass_action(self, reaction, Expr::Number(rate.get()))),
            Law::Expression(law) => Cow::Borrowed(law),
        }
    }

    /// A digest that is equal for networks whose counts evolve alike from every state. Labels, order and
    /// reactions without effect are ignored, and parallel mass-action reactions add up.
    pub fn dynamics(&self) -> Digest {
        let (mut merged, mut formulas) = (BTreeMap::<_, f64>::new(), Vec::new());
        for reaction in self.reactions().filter(|reaction| !reaction.law.is_zero()) {
            let named = |(id, n): (SpeciesId, i64)| (self.name(id), n);
            let change = self.net_change(reaction).into_iter().map(named).sorted().collect_vec();
            match &reaction.law {
                _ if change.is_empty() => {}
                Law::MassAction(rate) => {
                    let reactants = reaction.reactants.iter().map(|(id, n)| named((id, n.into())));
                    *merged.entry((reactants.sorted().collect_vec(), change)).or_default() +=
                        self.convention().falling_factorial_rate(*rate, &reaction.reactants);
                }
                Law::Expression(law) => formulas.push(format!("{change:?} {}", text::formula(self, law))),
            }
        }
        let mut digest = Digest::new("dynamics");
        for ((reactants, change), rate) in merged {
            // Twelve digits, so that the order of additions cannot matter.
            digest.text(&format!("{rate:.11e}"));
            for side in [reactants, change] {
                digest.number(side.len() as u64);
                for (name, n) in side {
                    digest.text(name).number(n.cast_unsigned());
                }
            }
        }
        for line in formulas.into_iter().sorted().chain(text::rule_and_event_lines(self)) {
            digest.text(&line);
        }
        digest
    }
}

fn check_name(name: &str) -> Result<(), ModelError> {
    if Scanner::new(name).name() != Some(name) || name.eq_ignore_ascii_case("null") {
        return Err(ModelError::InvalidName { name: name.to_owned() });
    }
    Ok(())
}
