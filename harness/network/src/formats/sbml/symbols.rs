//! What each id of a model stands for.

use crnbench_base::{Problem, Unknown, unknown};
use indexmap::IndexMap;

use super::xml::Element;
use crate::SpeciesId;
use crate::formats::names::quoted;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Compartment,
    Species {
        /// The compartment's place among the symbols.
        compartment: usize,
        /// Whether the id means amount / size in formulas.
        is_concentration: bool,
        /// Whether [`Symbol::value`] is amount / size.
        given_as_concentration: bool,
    },
    Parameter,
    Stoichiometry,
    Function,
    Reaction,
}

pub(super) struct Symbol<'a> {
    pub(super) element: &'a Element,
    pub(super) kind: Kind,
    pub(super) value: Option<f64>,
    /// The formula that always holds: an assignment rule, or the body of a function definition.
    pub(super) rule: Option<&'a Element>,
    /// The formula of an initial assignment.
    pub(super) initial: Option<&'a Element>,
    /// Its place in the state, if it has one.
    pub(super) place: Option<usize>,
    /// The molecules in one unit of a species' amount; 1 for anything else.
    pub(super) molecules: f64,
    /// Its compartment's unit of size, in the unit that a species' concentration has.
    pub(super) size_factor: f64,
}

pub(super) struct Symbols<'a>(pub(super) IndexMap<&'a str, Symbol<'a>>);

impl<'a> Symbols<'a> {
    pub(super) fn of(model: &'a Element, level_2: bool) -> Result<Self, Problem> {
        let mut symbols = Self(IndexMap::new());
        for compartment in model.list("listOfCompartments") {
            symbols.declare(compartment, Kind::Compartment, compartment.number("size")?)?;
        }
        for (place, species) in model.list("listOfSpecies").iter().enumerate() {
            symbols.declare_species(species, level_2)?.place = Some(place);
        }
        for parameter in model.list("listOfParameters") {
            symbols.declare(parameter, Kind::Parameter, parameter.number("value")?)?;
        }
        for function in model.list("listOfFunctionDefinitions") {
            symbols.declare(function, Kind::Function, None)?.rule = Some(function.formula()?);
        }
        for reaction in model.list("listOfReactions") {
            symbols.declare(reaction, Kind::Reaction, None)?;
            for reference in reaction.list("listOfReactants").iter().chain(reaction.list("listOfProducts")) {
                if reference.attribute("id").is_some() {
                    symbols.declare(
                        reference,
                        Kind::Stoichiometry,
                        reference.number("stoichiometry")?.or(Some(1.0)),
                    )?;
                }
            }
        }
        symbols.attach_formulas(model)?;
        symbols.place_parameters(model)?;
        Ok(symbols)
    }

    fn declare(
        &mut self,
        element: &'a Element,
        kind: Kind,
        value: Option<f64>,
    ) -> Result<&mut Symbol<'a>, Problem> {
        let id = element.required("id")?;
        if self.0.contains_key(id) {
            return Err(element.refuse(format!("the id {} is used twice", quoted(id))));
        }
        Ok(self.0.entry(id).or_insert(Symbol {
            element,
            kind,
            value,
            rule: None,
            initial: None,
            place: None,
            molecules: 1.0,
            size_factor: 1.0,
        }))
    }

    fn declare_species(&mut self, species: &'a Element, level_2: bool) -> Result<&mut Symbol<'a>, Problem> {
        let id = species.required("compartment")?;
        let compartment = (self.0.get_index_of(id).filter(|at| self.0[*at].kind == Kind::Compartment))
            .ok_or_else(|| species.refuse(format!("unknown compartment {}", quoted(id))))?;
        // In level 3 the number of dimensions has no bearing on any value.
        let has_extent = !level_2 || self.0[compartment].element.number("spatialDimensions")? != Some(0.0);
        let (amount, concentration) =
            (species.number("initialAmount")?, species.number("initialConcentration")?);
        if amount.is_some() && concentration.is_some() {
            return Err(species.refuse("has both an initial amount and an initial concentration"));
        }
        let kind = Kind::Species {
            compartment,
            is_concentration: has_extent && !species.flag("hasOnlySubstanceUnits", false)?,
            given_as_concentration: concentration.is_some(),
        };
        self.declare(species, kind, amount.or(concentration))
    }

    fn attach_formulas(&mut self, model: &'a Element) -> Result<(), Problem> {
        for assignment in model.list("listOfRules").iter().chain(model.list("listOfInitialAssignments")) {
            let is_rule = assignment.name == "assignmentRule";
            let target = self.target(assignment)?;
            let symbol = &mut self.0[target];
            if symbol.rule.or(symbol.initial).is_some() {
                return Err(assignment.refuse("another rule or initial assignment sets the same thing"));
            }
            *(if is_rule { &mut symbol.rule } else { &mut symbol.initial }) = Some(assignment.formula()?);
        }
        Ok(())
    }

    /// Parameters that events change follow the species in the state.
    fn place_parameters(&mut self, model: &'a Element) -> Result<(), Problem> {
        let mut assigned = vec![false; self.0.len()];
        for event in model.list("listOfEvents") {
            for assignment in event.list("listOfEventAssignments") {
                assigned[self.target(assignment).map_err(|problem| event.add_title(problem))?] = true;
            }
        }
        let changing =
            self.0.values_mut().zip(assigned).filter(|(symbol, is)| *is && symbol.kind == Kind::Parameter);
        for (place, (symbol, _)) in (model.list("listOfSpecies").len()..).zip(changing) {
            symbol.place = Some(place);
        }
        Ok(())
    }

    /// The symbol that a rule, an initial assignment or an event assignment sets.
    pub(super) fn target(&self, assignment: &Element) -> Result<usize, Problem> {
        let initial = assignment.name == "initialAssignment";
        let id = assignment.required(if initial { "symbol" } else { "variable" })?;
        let target = self.find(id).map_err(|why| assignment.refuse(why))?;
        let symbol = &self.0[target];
        if matches!(symbol.kind, Kind::Function | Kind::Reaction) {
            Err(assignment.refuse(format!("{} cannot be assigned to", symbol.element.title())))
        } else if !initial && symbol.element.flag("constant", false)? {
            Err(assignment.refuse(format!("{} is declared constant", symbol.element.title())))
        } else {
            Ok(target)
        }
    }

    /// The species follow the compartments.
    pub(super) fn species(&self, id: SpeciesId) -> &Symbol<'a> {
        &self.0[self.0.partition_point(|_, symbol| symbol.kind == Kind::Compartment) + id.index()]
    }

    pub(super) fn find(&self, id: &str) -> Result<usize, Unknown> {
        self.0.get_index_of(id).ok_or_else(|| unknown("id", id, self.0.keys().copied()))
    }
}
