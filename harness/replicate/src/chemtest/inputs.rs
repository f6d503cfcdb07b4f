//! The concrete inputs, which ChemTest's package lacks and the authors' 2022 package has.

use anyhow::{Context, Result};
use crnbench_network::Count;

use crate::{Options, PublishedCase, PublishedInput, icse22};

/// The inputs that the data number from 1: those of the 2022 invariant suites, in their order.
pub(super) fn numbered(subject: &str, options: &Options) -> Result<Vec<PublishedInput>> {
    let later = if subject == "Hailstone" { "Hailstone1" } else { subject };
    let options = Options { subjects: vec![later.to_owned()], ..options.clone() };
    let subjects =
        icse22::load(&options, &[]).context("ChemTest's inputs are in the package of ICSE 2022")?;
    Ok(subjects.into_iter().flat_map(|subject| subject.inputs).collect())
}

/// The case that a test makes of a numbered input, or `None` if its follow-ups were drawn at random and not kept.
pub(super) fn case(test: &str, input: &PublishedInput) -> Result<Option<PublishedCase>> {
    let count = |name: &str| input.get(name).copied().unwrap_or_default();
    let swapped = || PublishedInput::from([("X1".to_owned(), count("X2")), ("X2".to_owned(), count("X1"))]);
    let doubled = |plus: u64| {
        let count = Count::new("X1", (2 * count("X1").get() + plus) as f64)?;
        anyhow::Ok(PublishedInput::from([("X1".to_owned(), count)]))
    };
    let (source, follow_up) = match test {
        "s5" | "s6" | "s7" | "s8" => return Ok(None),
        "s2" | "s3" | "s4" => (swapped(), None),
        "s9" => (input.clone(), Some(swapped())),
        "h5" | "h8" => (input.clone(), Some(doubled(0)?)),
        "h6" | "h7" => (input.clone(), Some(doubled(1)?)),
        _ => (input.clone(), None),
    };
    Ok(Some(PublishedCase { source, follow_up }))
}
