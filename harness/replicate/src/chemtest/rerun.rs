//! The authors' tests on their SBML models, and how far our counts agree with theirs.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};
use crnbench_base::Source;
use crnbench_network::Model;
use crnbench_property::{Truth, Vocabulary, Which};
use itertools::Itertools;
use statrs::stats_tests::{Alternative, fishers_exact};

use super::data::{Cell, Data, Failures};
use super::inputs;
use crate::trial::{self, Oracle, RUNS, Trial};
use crate::{PublishedCase, PublishedInput, TextTable, percent};

/// The authors had no limit that we know of. This one is only there to end a runaway.
const MAX_EVENTS: u64 = 10_000_000;

/// Two counts disagree if Fisher's two-sided test gives less. Chance alone does so in up to 1% of cells.
const SIGNIFICANCE: f64 = 0.01;

/// Our failures of one model at each time, for the concrete tests whose inputs are known.
pub(super) fn run(
    data: &Data,
    inputs: &[PublishedInput],
    model: usize,
    network: &Model,
    seed: u64,
) -> Result<Vec<Failures>> {
    let concrete: BTreeSet<_> =
        data.failures.iter().flatten().map(|(cell, _)| (cell.test, cell.input)).collect();
    let oracles: Vec<Oracle> = (data.tests.iter())
        .map(|test| Oracle::parse(test.name, &respell(&test.property, network), network))
        .try_collect()?;
    let mut cases = Vec::new();
    for (test, input) in concrete {
        let name = data.tests[test].name;
        let numbered =
            inputs.get(input.wrapping_sub(1)).with_context(|| format!("there is no input {input}"))?;
        if let Some(case) = inputs::case(name, numbered)? {
            ensure!(
                meets(&data.tests[test].guard, &case, network)?,
                "input {input} is outside the guard of {name}"
            );
            cases.push((Cell { test, input, model }, case));
        }
    }
    let trials =
        cases.iter().map(|(cell, case)| Trial { oracle: &oracles[cell.test], case, max_events: MAX_EVENTS });
    let failures = trial::failures(network, &trials.collect_vec(), data.layout.times, seed)?;
    let at = |time: usize| {
        cases.iter().zip(&failures).map(|((cell, _), failed)| (cell.clone(), failed[time])).collect()
    };
    Ok((0..data.layout.times.len()).map(at).collect())
}

/// The oracle table, the golden model and the mutants each write Hailstone's species in their own case.
fn respell(property: &str, network: &Model) -> String {
    let words = property.chars().chunk_by(|c| c.is_alphanumeric());
    let words = words.into_iter().map(|(_, word)| String::from_iter(word));
    let species = |word: &str| network.species_names().find(|name| name.eq_ignore_ascii_case(word));
    words.map(|word| species(&word).map_or(word, str::to_owned)).collect()
}

fn meets(guard: &str, case: &PublishedCase, network: &Model) -> Result<bool> {
    let guard =
        Vocabulary::new(network).guard(guard).map_err(|why| Source::new("guard", guard).diagnose(why))?;
    let truth = guard.truth(|which, name| {
        let input = case.follow_up.as_ref().filter(|_| which == Which::FollowUp).unwrap_or(&case.source);
        (input.get(name).map_or(0, |count| count.get()) as f64).into()
    })?;
    Ok(truth == Truth::True)
}

fn agree(ours: usize, theirs: usize) -> Result<bool> {
    let table = [ours, RUNS - ours, theirs, RUNS - theirs].map(|count| count as u64);
    Ok(ours == theirs
        || fishers_exact(&table, Alternative::TwoSided).map_err(|why| anyhow!("{why}"))? >= SIGNIFICANCE)
}

/// The cells that disagree, and how many agree. A cell is informative unless both sides have 0, or both 100.
pub(super) fn comparison(subjects: &[Data], reruns: &[Vec<Failures>]) -> Result<[TextTable; 2]> {
    let mut differences =
        TextTable::new("differences", &["subject", "model", "test", "input", "time", "ours", "authors"]);
    let header =
        &["subject", "cells", "agree", "percent", "informative", "informative_percent", "unknown_input"];
    let mut agreement = TextTable::new("agreement", header);
    for (data, rerun) in subjects.iter().zip(reruns).filter(|(_, rerun)| !rerun.is_empty()) {
        let (name, before) = (data.layout.name, differences.rows.len());
        let (mut cells, mut informative, mut unknown) = (0, 0, 0);
        for ((time, theirs), ours) in data.layout.times.iter().zip(&data.failures).zip(rerun) {
            for (cell, theirs) in theirs {
                let Some(ours) = ours.get(cell) else {
                    unknown += 1;
                    continue;
                };
                cells += 1;
                informative += usize::from(ours != theirs || (1..RUNS).contains(ours));
                if !agree(*ours, *theirs)? {
                    let (model, test) = (&data.models[cell.model], data.tests[cell.test].name);
                    differences.push(&[&name, model, &test, &cell.input, time, ours, theirs]);
                }
            }
        }
        let differing = differences.rows.len() - before;
        let shares = [cells, informative].map(|whole| percent(whole - differing, whole));
        agreement.push(&[
            &name,
            &cells,
            &(cells - differing),
            &shares[0],
            &informative,
            &shares[1],
            &unknown,
        ]);
    }
    Ok([agreement, TextTable { long: true, ..differences }])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trial::tests::network;

    /// With equal samples the test is twice a tail of the hypergeometric distribution.
    #[test]
    fn counts_agree_unless_the_hypergeometric_tail_is_small() {
        let choose = |k: usize| (0..k).map(|i| (RUNS - i) as f64 / (i + 1) as f64).product::<f64>();
        for (ours, theirs) in (0..=RUNS).cartesian_product(0..=RUNS) {
            let total = ours + theirs;
            let weight = |up_to: usize| -> f64 {
                (total.saturating_sub(RUNS)..=up_to).map(|k| choose(k) * choose(total - k)).sum()
            };
            let p = 2.0 * weight(ours.min(theirs)) / weight(total.min(RUNS));
            assert_eq!(agree(ours, theirs).unwrap(), p >= SIGNIFICANCE, "{ours} against {theirs}");
        }
    }

    #[test]
    fn species_take_the_case_of_the_model() {
        assert_eq!(respell("FG(Po[t] + Y'[0] == 1)", &network("po -> Y")), "FG(po[t] + Y'[0] == 1)");
    }
}
