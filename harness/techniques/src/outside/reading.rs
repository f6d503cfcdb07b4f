//! Reads the tests and the networks that an outside technique writes, in its answer or in a query.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use crnbench_base::{Problem, Source, excerpt};
use crnbench_corpus::{Case, Protocol, Test};
use crnbench_network::{Model, Part, text};
use crnbench_property::Vocabulary;
use itertools::Itertools;

use super::protocol::{self, Generated};

const MAX_TESTS: usize = 10_000;

pub(super) fn check_runs(runs: usize) -> Result<usize> {
    ensure!((1..=Protocol::MAX_RUNS).contains(&runs), "runs must be between 1 and {}", Protocol::MAX_RUNS);
    Ok(runs)
}

/// The tests are named after the technique `id`.
pub(super) fn read_tests(
    id: &str,
    generated: Vec<Generated>,
    network: &Model,
    outputs: &[String],
) -> Result<Vec<Case>> {
    ensure!(generated.len() <= MAX_TESTS, "it has {} tests, and the limit is {MAX_TESTS}", generated.len());
    let (names, mut tests) = (Vocabulary::new(network), HashMap::<String, (Arc<Test>, usize)>::new());
    let mut cases = Vec::new();
    for (at, Generated { property: text, input, follow_up, until, runs }) in generated.into_iter().enumerate()
    {
        let read = || {
            let (test, number) = match tests.get(&text) {
                Some((test, last)) => (Arc::clone(test), last + 1),
                // No other test has an `@` in its id.
                None => {
                    let id = format!("{id}@{}", tests.len() + 1);
                    let placed = |it: Problem| anyhow!("in {}: {it}", excerpt(&text, it.span.start));
                    (Arc::new(Test::new(id, names.property(&text).map_err(placed)?, outputs)), 1)
                }
            };
            ensure!(
                test.property.reads_follow_up() == follow_up.is_some(),
                "give a `follow_up` if the property has primed names, such as Y', and otherwise none"
            );
            Ok(Case {
                follow_up: follow_up.map(|it| protocol::input(&it, network)).transpose()?,
                stop: until.map_or(Ok(f64::INFINITY), Protocol::check_time)?,
                runs: runs.map(check_runs).transpose()?,
                ..Case::new(&test, number, protocol::input(&input, network)?)
            })
        };
        let case = read().with_context(|| format!("tests[{at}]"))?;
        tests.insert(text, (Arc::clone(&case.test), case.number));
        cases.push(case);
    }
    Case::share_error_rate(&mut cases);
    Ok(cases)
}

/// A species that the text starts at 0 keeps its count, since programs may leave the counts out.
/// `key` names the text in errors.
pub(super) fn read_patch(network: &Model, key: &str, text: &str) -> Result<Model> {
    ensure!(!text.trim().is_empty(), "`{key}` is empty; give null if there is no patch");
    // A species keeps its count though the patch deletes its last reaction.
    let text = format!("{text}\n@species {}", network.species_names().join(" "));
    let mut repaired = text::parse(&Source::new(key, &text))?;
    ensure!(
        repaired.propensity.is_none() || repaired.propensity == network.propensity,
        "a patch cannot change @propensity"
    );
    repaired.propensity = network.propensity;
    for id in repaired.species_ids() {
        let (name, species) = (repaired.name(id), repaired.species(id));
        let own = network.species(network.require_species(name)?);
        // Programs of protocol 1 may call a species constant because it is in no reaction.
        let is_idle = |network: &Model| network.links().all(|(_, other, ..)| other != name);
        let is_same = species.initial == own.initial
            && species.constant != own.constant
            && (is_idle(network) || is_idle(&repaired));
        let is_unstated = species.initial.get() == 0 && !species.constant;
        if is_unstated || is_same {
            *repaired.species_mut(id) = own;
        } else {
            ensure!(species.constant == own.constant, "a patch cannot change whether {name} is constant");
        }
    }
    let parameters = |it: &Model| {
        it.parts().filter(|it| matches!(it, Part::Parameter(_) | Part::Rule(_))).sorted().collect_vec()
    };
    ensure!(
        parameters(&repaired) == parameters(network),
        "a patch cannot add or remove a parameter or a rule"
    );
    Ok(repaired)
}
