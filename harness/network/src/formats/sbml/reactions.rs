//! Reads the equation and the law of a reaction.

use crnbench_base::Problem;
use itertools::Itertools;

use super::math::Compiler;
use super::units::Units;
use super::xml::Element;
use crate::{Expression, MathOperator};
use crate::{Model, Side, SpeciesId};

/// An SBML reaction, or one direction of it.
pub(super) struct Direction {
    pub(super) reactants: Side,
    pub(super) products: Side,
    /// The law counts firings per unit of time.
    pub(super) law: Expression,
}

impl Direction {
    /// The counts that a firing lowers, and by how much.
    pub(super) fn used(&self, network: &Model) -> impl Iterator<Item = (SpeciesId, u32)> {
        let net =
            self.reactants.iter().map(|(id, copies)| (id, copies.saturating_sub(self.products.copies(id))));
        net.filter(|(id, copies)| *copies > 0 && !network.species(*id).constant)
    }
}

pub(super) fn read(
    reaction: &Element,
    network: &Model,
    compiler: &mut Compiler,
    units: &Units,
) -> Result<Direction, Problem> {
    let with_title = |problem| reaction.add_title(problem);
    if reaction.flag("fast", false)? {
        return Err(reaction.refuse("`fast=\"true\"` is not supported"));
    }
    let reactants = side(reaction.list("listOfReactants"), network, compiler).map_err(with_title)?;
    let products = side(reaction.list("listOfProducts"), network, compiler).map_err(with_title)?;
    let element = reaction.child("kineticLaw").ok_or_else(|| reaction.refuse("has no <kineticLaw>"))?;
    let changed = (reactants.iter().chain(products.iter()))
        .filter(|(id, _)| reactants.copies(*id) != products.copies(*id) && !network.species(*id).constant)
        .map(|(id, _)| compiler.symbols.species(id));
    let factor = units.law_factor(element, &changed.collect_vec()).map_err(with_title)?;
    let law = compiler.kinetic_law(element).map_err(with_title)?.scaled(MathOperator::Times, factor);
    Ok(Direction { reactants, products, law })
}

fn side(references: &[Element], network: &Model, compiler: &mut Compiler) -> Result<Side, Problem> {
    let mut side = Side::default();
    for reference in references {
        let symbols = compiler.symbols;
        let symbol =
            &symbols.0[symbols.find(reference.required("species")?).map_err(|why| reference.problem(why))?];
        let refuse = |why: &str| reference.problem(format!("{} {why}", symbol.element.title()));
        let Some(id) = symbol.place.and_then(|place| network.species_at(place)) else {
            return Err(refuse("is not a species"));
        };
        if symbol.rule.is_some() && !symbol.element.flag("boundaryCondition", false)? {
            return Err(refuse("is set by a rule, so it must be a boundary species"));
        }
        let copies = match (reference.child("stoichiometryMath"), reference.attribute("id")) {
            (Some(math), _) => (compiler.formula(math.formula()?)?.number())
                .ok_or_else(|| refuse("has a stoichiometry that changes, which is not supported"))?,
            (None, Some(id)) => compiler.constant(symbols.find(id).map_err(|why| reference.problem(why))?)?,
            (None, None) => reference.number("stoichiometry")?.unwrap_or(1.0),
        };
        if copies < 0.0 || copies.fract() != 0.0 {
            return Err(refuse(&format!("must have a whole stoichiometry of 0 or more, and has {copies:?}")));
        }
        side.add(id, copies as u32).map_err(|why| reference.problem(why))?;
    }
    Ok(side)
}
