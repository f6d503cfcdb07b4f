//! Relates the declared units to molecules, and to the model's unit of time.

use std::collections::{BTreeSet, HashMap};

use crnbench_base::{Problem, SharedError};
use itertools::Itertools;

use super::events;
use super::math::{AVOGADRO, Compiler};
use super::polynomial::close;
use super::symbols::{Kind, Symbol, Symbols};
use super::xml::Element;
use crate::Count;
use crate::formats::Amounts;
use crate::formats::names::quoted;

pub(super) const OR_COUNTS: &str = "if the amounts are really counts, use `--amounts counts`";

/// The exponents of the mole, the second, the metre and anything else.
type Dimension = [f64; 4];
const NUMBER: Dimension = [0.0; 4];
const MOLE: Dimension = [1.0, 0.0, 0.0, 0.0];
const SECOND: Dimension = [0.0, 1.0, 0.0, 0.0];

/// A base unit, or a built-in one of level 2, in SI units.
fn predefined(id: &str) -> (f64, Dimension) {
    let metres = |power| [0.0, 0.0, power, 0.0];
    match id {
        "item" | "dimensionless" => (1.0, NUMBER),
        "avogadro" => (AVOGADRO, NUMBER),
        "mole" | "substance" => (1.0, MOLE),
        "second" | "time" => (1.0, SECOND),
        "metre" | "length" => (1.0, metres(1.0)),
        "area" => (1.0, metres(2.0)),
        "litre" | "volume" => (1e-3, metres(3.0)),
        _ => (1.0, [0.0, 0.0, 0.0, f64::NAN]),
    }
}

pub(super) struct Units<'a> {
    model: &'a Element,
    definitions: HashMap<&'a str, (f64, Dimension)>,
    amounts: Amounts,
    /// The unit of a species that names none.
    substance: Option<&'a str>,
    /// The molecules in a mole, which is 1 where moles stand for counts.
    mole: f64,
    /// The units that are converted to molecules, and those that are taken for them, to tell the user.
    pub(super) converted: BTreeSet<String>,
    pub(super) counted: BTreeSet<String>,
}

impl<'a> Units<'a> {
    /// Reads the units, and gives each species its factors.
    pub(super) fn apply(
        model: &'a Element,
        level_2: bool,
        amounts: Amounts,
        symbols: &mut Symbols,
    ) -> Result<Self, Problem> {
        let definitions: HashMap<_, _> =
            model.list("listOfUnitDefinitions").iter().map(define).try_collect()?;
        let built_in = (level_2 || definitions.contains_key("substance")).then_some("substance");
        let substance = model.attribute("substanceUnits").or(model.attribute("extentUnits")).or(built_in);
        let (converted, counted) = Default::default();
        let mut units = Self { model, definitions, amounts, substance, mole: 1.0, converted, counted };
        let species =
            symbols.0.values().positions(|it| matches!(it.kind, Kind::Species { .. })).collect_vec();
        for &index in &species {
            symbols.0[index].size_factor = units.size_factor(&symbols.0[index], symbols)?;
        }
        if amounts == Amounts::Counts {
            return Ok(units);
        }
        let in_moles = species.iter().filter_map(|index| units.moles(&symbols.0[*index])).collect_vec();
        if in_moles.iter().any(|moles| !close(*moles, 1.0))
            || (!in_moles.is_empty() && units.are_molar(symbols).unwrap_or(false))
        {
            units.mole = AVOGADRO;
        }
        for index in species {
            let symbol = &mut symbols.0[index];
            let Some(id) = units.of(symbol) else {
                units.counted.insert("no unit".to_owned());
                continue;
            };
            symbol.molecules = units.molecules(id, symbol.element)?;
            if symbol.molecules != 1.0 {
                units.converted.insert(format!("{} as {:.4e}", quoted(id), symbol.molecules));
            } else if units.moles(symbol).is_some() {
                units.counted.insert("`mole`".to_owned());
            }
        }
        Ok(units)
    }

    fn unit(&self, id: &str) -> (f64, Dimension) {
        self.definitions.get(id).copied().unwrap_or_else(|| predefined(id))
    }

    fn of<'s>(&'s self, species: &Symbol<'s>) -> Option<&'s str> {
        species.element.attribute("substanceUnits").or(self.substance)
    }

    /// The moles in a species' unit, unless that is not defined by them or is one molecule.
    fn moles(&self, species: &Symbol) -> Option<f64> {
        let (size, dimension) = self.unit(self.of(species)?);
        (dimension == MOLE && !is_molecule(size)).then_some(size)
    }

    fn molecules(&self, id: &str, at: &Element) -> Result<f64, Problem> {
        match self.unit(id) {
            (size, MOLE) if is_molecule(size) => Ok(1.0),
            (size, MOLE) if close(size, 1.0) => Ok(self.mole),
            (size, MOLE) if size.is_normal() && size > 0.0 => Ok(size * self.mole),
            (size, NUMBER) if size.is_normal() && size > 0.0 => Ok(size),
            _ => Err(at.refuse(format!("the unit {} is no number of molecules; {OR_COUNTS}", quoted(id)))),
        }
    }

    /// How many of the second unit make one of the first.
    fn ratio(&self, from: &str, to: &str, at: &Element) -> Result<f64, Problem> {
        let ((above, dimension), (below, other)) = (self.unit(from), self.unit(to));
        match above / below {
            _ if from == to => Ok(1.0),
            ratio if dimension == other && ratio.is_normal() && ratio > 0.0 => Ok(ratio),
            _ => Err(at.refuse(format!("the unit {} cannot be converted to {}", quoted(from), quoted(to)))),
        }
    }

    /// Early versions of level 2 let a concentration have another unit of size than its compartment.
    fn size_factor(&self, species: &Symbol, symbols: &Symbols) -> Result<f64, Problem> {
        let (Some(own), Kind::Species { compartment, .. }) =
            (species.element.attribute("spatialSizeUnits"), species.kind)
        else {
            return Ok(1.0);
        };
        let compartment = symbols.0[compartment].element;
        let default = match compartment.number("spatialDimensions")? {
            Some(1.0) => "length",
            Some(2.0) => "area",
            _ => "volume",
        };
        self.ratio(compartment.attribute("units").unwrap_or(default), own, species.element)
    }

    /// Whether plain moles are meant as such. Many tools write them for counts, but a count is at least 1,
    /// and an amount that can be simulated is below 2e-9 moles. With no amount to go by, the laws decide.
    fn are_molar(&self, symbols: &Symbols) -> Result<bool, Problem> {
        let mut compiler = Compiler::new(symbols);
        let (mut state, mut in_moles) = (Vec::new(), Vec::new());
        for (index, symbol) in symbols.0.values().enumerate().filter(|(_, it)| it.place.is_some()) {
            state.push(if symbol.rule.is_some() { 0.0 } else { compiler.initial_state(index)? });
            in_moles.push(symbol.kind != Kind::Parameter && self.moles(symbol).is_some());
        }
        let mut values = state.iter().zip(&in_moles).filter(|it| *it.1).map(|it| *it.0).collect_vec();
        for event in self.model.list("listOfEvents") {
            let doses = events::assignments(event, &mut compiler)?.into_iter().filter(|it| in_moles[it.0]);
            values.extend(doses.map(|(_, dose)| dose.evaluate(&state, 0.0)));
        }
        if values.iter().all(|value| *value == 0.0) {
            for law in self.model.list("listOfReactions").iter().filter_map(|it| it.child("kineticLaw")) {
                values.push(compiler.kinetic_law(law)?.evaluate(&state, 0.0));
            }
        }
        let largest = values.into_iter().map(f64::abs).fold(0.0, f64::max);
        Ok(largest > 0.0 && largest * AVOGADRO <= Count::MAX.get() as f64)
    }

    /// The count for an initial amount that is already in molecules.
    pub(super) fn count(&self, species: &Symbol, name: &str, amount: f64) -> Result<Count, SharedError> {
        if species.molecules != 1.0 {
            if amount > Count::MAX.get() as f64 {
                let (given, unit) =
                    (amount / species.molecules, quoted(self.of(species).unwrap_or_default()));
                return Err(format!(
                    "{name} starts at {given:.3e} {unit}, which is {amount:.3e} molecules, more than the 1e15 \
                     that can be simulated; {OR_COUNTS}"
                ).into());
            }
            return Ok(Count::new(name, if amount < 0.0 { amount.floor() } else { amount.round() })?);
        }
        Count::new(name, amount).map_err(|why| match self.moles(species) {
            Some(_) if self.amounts == Amounts::Declared && amount > 0.0 => {
                format!("{why}; in moles, as declared, the model holds more molecules than can be simulated")
                    .into()
            }
            _ => why.into(),
        })
    }

    /// What turns a law into firings per unit of the model's time.
    ///
    /// SBML adds a law to the amounts that it changes without converting it, so it has their unit.
    pub(super) fn law_factor(&self, law: &Element, changed: &[&Symbol]) -> Result<f64, Problem> {
        let molecules = match (law.attribute("substanceUnits"), changed) {
            (Some(own), _) if self.amounts == Amounts::Declared => self.molecules(own, law)?,
            (_, []) => 1.0,
            (_, [first, rest @ ..]) => {
                if let Some(other) = rest.iter().find(|other| !close(other.molecules, first.molecules)) {
                    let (first, other) = (first.element.title(), other.element.title());
                    return Err(
                        law.problem(format!("{first} and {other} differ in their units; {OR_COUNTS}"))
                    );
                }
                first.molecules
            }
        };
        Ok(molecules / self.ratio(law.attribute("timeUnits").unwrap_or(self.time()), self.time(), law)?)
    }

    fn time(&self) -> &str {
        self.model.attribute("timeUnits").unwrap_or("time")
    }

    /// The seconds in the model's unit of time, if that is another than the second.
    pub(super) fn seconds(&self) -> Option<f64> {
        let (size, dimension) = self.unit(self.time());
        (dimension == SECOND && size.is_normal() && size > 0.0 && size != 1.0).then_some(size)
    }
}

fn define(definition: &Element) -> Result<(&str, (f64, Dimension)), Problem> {
    let (mut size, mut dimension) = (1.0, NUMBER);
    for unit in definition.list("listOfUnits") {
        let number = |key, default| unit.number(key).map(|value| value.unwrap_or(default));
        let ((base, powers), exponent) = (predefined(unit.required("kind")?), number("exponent", 1.0)?);
        size *= libm::pow(base * number("multiplier", 1.0)? * libm::exp10(number("scale", 0.0)?), exponent);
        dimension = std::array::from_fn(|at| dimension[at] + powers[at] * exponent);
    }
    Ok((definition.required("id")?, (size, dimension)))
}

/// Tools differ in the later digits of Avogadro's number.
fn is_molecule(moles: f64) -> bool {
    (moles * AVOGADRO - 1.0).abs() < 1e-3
}
