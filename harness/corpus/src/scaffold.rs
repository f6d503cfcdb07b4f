//! The first files of a new subject: what `crnbench corpus new` writes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use crnbench_base::{files, yaml};
use crnbench_network::{Model, SpeciesId};
use itertools::Itertools;

use crate::Effort;

/// An input that the model gives no count ranges up to this.
const USUAL_COUNT: u64 = 30;
/// At most this many inputs, and as many outputs, are guessed.
const MAX_GUESSED: usize = 8;

/// Makes the folder whole or not at all. `model` is the text of `network`.
pub fn scaffold(folder: &Path, network: &Model, model: &str) -> Result<()> {
    ensure!(!folder.exists(), "{} exists; choose another id, or move it", folder.display());
    let (inputs, outputs) = ends(network).context("the model has no reaction that changes a count")?;
    let whole = std::path::absolute(folder)?;
    let parent = whole.parent().unwrap_or(&whole);
    std::fs::create_dir_all(parent)?;
    let scratch = tempfile::tempdir_in(parent)?;
    let draft = scratch.path().join("subject");
    let names = |ids: &[SpeciesId]| ids.iter().map(|id| network.name(*id)).collect_vec();
    let range = |id: &SpeciesId| {
        let most = Some(network.species(*id).initial.get()).filter(|it| *it > 0).unwrap_or(USUAL_COUNT);
        format!("  {}: 0..{most}", network.name(*id))
    };
    let (input, output) = (network.name(inputs[0]), network.name(outputs[0]));
    let effort = if Effort::usual(network) == Effort::Quick { "quick" } else { "thorough" };
    let subject = format!(
        "\
format: {}
# One sentence: what the network computes or models.
description: ''
# Authors, title, venue, year and DOI.
citation: ''
# Where you saw that citation. Leave it out if you did not.
# confirmed: the paper
# `read` from a source, `recalled` without one, or `composed` for the corpus.
# provenance: read
# What you changed, scaled or could not verify.
notes: ''
# `crnbench corpus list` shows the tags in use.
tags: []

# Guessed from the reactions. Ranges include both ends; other species start as model.crn says.
inputs:
{}
# where: {input} > 0
outputs: [{}]
# True if the outputs end up right whatever the order of firings.
stable: false
# True if the tests say all that is asked, so that a repair may be faster or slower. See docs/methods/repair.md.
# complete-specification: true
# The time at which outputs are read.
until: 100
# `quick` classifies faults by fewer runs, for a network whose runs are long. This is the default for yours:
# effort: {effort}
# For a network that has no specification, in place of tests:
# oracle: invariants
",
        yaml::FORMAT,
        inputs.iter().map(range).join("\n"),
        names(&outputs).join(", ")
    );
    let tests = format!(
        "\
format: {}
# One input is drawn for each choice, or for each combination if there are several categories.
categories:
  size:
    none: {{ where: {input} == 0 }}
    some: {{ where: {input} > 0 }}

# Say what the network is meant to do. These show the forms; docs/reference/tests.md has the language.
tests:
#  - id: result
#    property: FG({output} == {input}[0])
#  - id: never-too-much
#    property: G({output} <= {input}[0])
#  - id: more-gives-more
#    guard: {input}' > {input}
#    property: FG({output}' >= {output})
#  - id: prompt
#    property: P>=0.9 [F<=20({output} == {input}[0])]
",
        yaml::FORMAT
    );
    for (file, text) in [("model.crn", model), ("subject.yaml", &subject), ("tests.yaml", &tests)] {
        files::write_text(&draft.join(file), text)?;
    }
    std::fs::rename(&draft, folder).with_context(|| format!("cannot make {}", folder.display()))
}

/// Likely inputs, which nothing makes, and outputs, which rules compute or nothing uses up. In a cycle any species may be either.
fn ends(network: &Model) -> Option<(Vec<SpeciesId>, Vec<SpeciesId>)> {
    let changes = network.reactions().flat_map(|it| network.net_change(it)).collect_vec();
    let (rises, falls): (Vec<_>, Vec<_>) = changes.iter().partition(|(_, by)| *by > 0);
    let [rises, falls] = [rises, falls].map(|it| it.into_iter().map(|(id, _)| id).counts());
    let changing = || network.species_ids().filter(|id| rises.contains_key(id) || falls.contains_key(id));
    let free = network.settable_species().filter(|id| !network.species(*id).constant);
    let choices = [
        free.filter(|id| !rises.contains_key(id)).collect_vec(),
        changing().filter(|id| network.species(*id).initial.get() > 0).collect(),
        changing().collect(),
    ];
    let first = |choices: [Vec<_>; 3]| {
        Some(choices.into_iter().find(|it| !it.is_empty())?.into_iter().take(MAX_GUESSED).collect())
    };
    let inputs = first(choices)?;
    let computed = network.rules().keys().copied().collect();
    Some((
        inputs,
        first([computed, changing().filter(|id| !falls.contains_key(id)).collect(), changing().collect()])?,
    ))
}
