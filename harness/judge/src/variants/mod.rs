//! Checks that variants are correct, and draws new ones. `docs/methods/variants.md` describes both.

mod draw;
mod runs;
mod small_inputs;

use std::collections::HashMap;

use anyhow::Result;
use crnbench_corpus::{Reference, Subject, Variant};
use crnbench_exact::bounded::Expectations;
use crnbench_network::Model;
use crnbench_records::REFERENCE;
use itertools::Itertools;
use rayon::prelude::*;

pub use self::draw::draw_variants;
use self::runs::{Effort, OutputRuns};
use crate::Flaw;
use crate::small::small_expectations;

const REMEDY: &str = "mend its network in variants.yaml, or give it a `retired:` reason";

/// Finds the subject's variants that are wrong, or that repeat the reference or each other.
pub fn audit_variants(subject: &Subject, seed: u64) -> Result<Vec<Flaw>> {
    let (reference, variants) = (&subject.reference, subject.live_variants().collect_vec());
    if variants.is_empty() {
        return Ok(Vec::new());
    }
    let checker = VariantChecker::new(reference, Effort::REVIEW, seed)?;
    let networks: Vec<_> = variants.iter().map(|it| it.network(reference)).try_collect()?;
    let defects: Vec<_> = networks.par_iter().map(|it| checker.defect(it)).collect::<Result<_>>()?;
    let mut first = HashMap::from([(reference.network.dynamics().bytes(), REFERENCE)]);
    let mut flaws = Vec::new();
    for ((Variant { id, .. }, network), defect) in variants.into_iter().zip(&networks).zip(defects) {
        let earlier = *first.entry(network.dynamics().bytes()).or_insert(id);
        let repeat = (earlier != id).then(|| format!("it has the same dynamics as {earlier}"));
        flaws.extend(repeat.or(defect).map(|problem| Flaw { fault: id.clone(), problem, remedy: REMEDY }));
    }
    Ok(flaws)
}

/// Holds what is worked out once from a reference, and then used to check each of its variants.
struct VariantChecker<'a> {
    reference: &'a Reference,
    expectations: Expectations,
    runs: OutputRuns,
}

impl<'a> VariantChecker<'a> {
    fn new(reference: &'a Reference, effort: Effort, seed: u64) -> Result<Self> {
        let expectations = small_expectations(reference, small_inputs::LIMITS)?;
        Ok(Self { reference, expectations, runs: OutputRuns::new(reference, effort, seed)? })
    }

    /// Says what keeps the network from being a correct variant, if anything does.
    fn defect(&self, network: &Model) -> Result<Option<String>> {
        if self.runs.is_empty() {
            return Ok(Some(
                "the subject has no test of outputs, so nothing says that it is correct".to_owned(),
            ));
        }
        match small_inputs::defect(self.reference, &self.expectations, network)? {
            None => self.runs.defect(network),
            found => Ok(found),
        }
    }
}
