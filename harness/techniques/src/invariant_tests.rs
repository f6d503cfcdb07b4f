//! ChemFlow's invariants as tests, checked along the whole path.

use std::sync::Arc;

use anyhow::Result;
use crnbench_corpus::{Case, Test};
use crnbench_property::Vocabulary;
use crnbench_technique::{Generator, GeneratorInput, NoAnswer};

use crnbench_chemflow::{Kind, invariants};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    Flows,
    /// The inequalities without their counters.
    Bounds,
    /// The inequalities with their counters, which makes them equalities.
    Counted,
    Irreducibles,
}

pub(crate) struct InvariantTests(pub(crate) &'static [Family]);

impl Generator for InvariantTests {
    fn generate(&self, input: &GeneratorInput) -> Result<Vec<Case>> {
        generate(self.0, input)
    }
}

fn generate(families: &[Family], given: &GeneratorInput) -> Result<Vec<Case>> {
    let (network, mut cases) = (given.reference(), Vec::new());
    let (all, names) = (invariants(network).map_err(NoAnswer::unsupported)?, Vocabulary::new(network));
    for family in families {
        let (kind, name) = match family {
            Family::Flows => (Kind::Flow, "flow"),
            Family::Bounds => (Kind::Inequality, "inequality"),
            Family::Counted => (Kind::Inequality, "counted"),
            Family::Irreducibles => (Kind::Irreducible, "irreducible"),
        };
        for (number, invariant) in (1..).zip(all.iter().filter(|invariant| invariant.kind == kind)) {
            let bound = invariant.bound().filter(|_| matches!(family, Family::Bounds));
            let text = format!("G({})", bound.unwrap_or_else(|| invariant.equality()));
            // No id in a subject's files has a full stop, so these cannot clash with them.
            let id = format!("{name}.{number}");
            let property = names
                .property(&text)
                .map_err(|why| NoAnswer::unsupported(format!("{id} cannot be checked: {why}")))?;
            let test = Arc::new(Test::new(id, property, &given.subject.outputs));
            cases.extend(
                (1..).zip(given.inputs).map(|(number, input)| Case::new(&test, number, input.clone())),
            );
        }
    }
    Ok(cases)
}
