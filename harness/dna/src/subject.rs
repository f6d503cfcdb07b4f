//! A finite tube as a subject, with the specification that a state is marked exactly when EF p holds in it.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};
use crnbench_network::{Count, text};
use itertools::Itertools;

use crate::finite::lower;
use crate::{Compiled, Conditions, Graph};

const MAX_STATES: usize = 50;
/// The frames of the tests are three to the power of the targets.
const MAX_TARGETS: usize = 5;
/// How far above its dose a target's marking strands may be.
const SURPLUS: u64 = 8;

/// For each state that can reach the target, the first edge of a shortest way. It is plain search, so that the
/// specification owes nothing to the strands.
fn ways_to(graph: &Graph, target: usize) -> Vec<Option<usize>> {
    let (mut ways, mut queue) = (vec![None; graph.states()], VecDeque::from([target]));
    while let Some(state) = queue.pop_front() {
        for (edge, &(tail, head)) in graph.edges().iter().enumerate() {
            if head == state && tail != target && ways[tail].is_none() {
                ways[tail] = Some(edge);
                queue.push_back(tail);
            }
        }
    }
    ways
}

/// The marking strands of a state that its incoming edges can use up; at least one.
fn usable_strands(graph: &Graph, copies: &[u64], state: usize) -> u64 {
    graph
        .edges()
        .iter()
        .zip(copies)
        .filter(|((_, head), _)| *head == state)
        .map(|(_, n)| n)
        .sum::<u64>()
        .max(1)
}

/// Copies of each edge with which no order of firings misses a state: each edge of a way frees enough strands to
/// use up all the edges that wait for them.
fn doses(graph: &Graph, ways: &[Vec<Option<usize>>]) -> Result<Vec<u64>> {
    let mut copies = vec![1; graph.edges().len()];
    for _ in 0..=copies.len() {
        let before = copies.clone();
        for &edge in ways.iter().flatten().flatten() {
            copies[edge] = usable_strands(graph, &copies, graph.edges()[edge].0).min(Conditions::MAX_COPIES);
        }
        if copies == before && !copies.contains(&Conditions::MAX_COPIES) {
            return Ok(copies);
        }
    }
    bail!(
        "no doses were found that are sure to mark every state, as the ways to the targets share a cycle; name fewer targets"
    )
}

/// The names and texts of a subject's files, but for its faults. Its inputs say which of the targets satisfy p.
pub fn files(graph: &Graph, compiled: &Compiled, targets: &[bool]) -> Result<[(&'static str, String); 3]> {
    let targets = targets.iter().positions(|it| *it).collect_vec();
    ensure!(
        graph.states() <= MAX_STATES
            && (1..=MAX_TARGETS).contains(&targets.len())
            && !graph.edges().is_empty(),
        "a subject needs an edge, at most {MAX_STATES} states and 1 to {MAX_TARGETS} targets; \
         this graph has {} edges, {} states and {} targets",
        graph.edges().len(),
        graph.states(),
        targets.len()
    );
    if let Some(lone) =
        (0..graph.states()).find(|it| graph.edges().iter().all(|(tail, head)| tail != it && head != it))
    {
        bail!("the state `{}` has no edge, so it would take no part in the subject", graph.name(lone));
    }
    let ways = targets.iter().map(|target| ways_to(graph, *target)).collect_vec();
    let copies = doses(graph, &ways)?;
    let (mut network, species) = lower(graph, compiled, Conditions::exact(1))?;
    for (id, copies) in species.edges.iter().zip(&copies) {
        network.species_mut(*id).initial = Count::clamped(*copies);
    }
    let names = graph.plain_names();
    let inputs = targets
        .iter()
        .map(|it| (format!("M_{}", names[*it]), usable_strands(graph, &copies, *it)))
        .collect_vec();
    // No strand of a state without a successor is ever cut out, so it is marked only as a target.
    let read =
        (0..graph.states()).filter(|state| graph.edges().iter().any(|(tail, _)| tail == state)).collect_vec();
    let subject = format!(
        "format: 1
description: A finite DNA tube for a graph of {} states and {} edges. It marks the states in which EF p holds.
citation: >
  The method is that of E. A. Emerson, K. D. Hager and J. H. Konieczka, \"Molecular Model Checking\".
confirmed: the text of that paper, which gives no venue or year
notes: >
  Written by `crnbench dna subject`. M_s is the marking strand of the state s, E_s_t the molecule of the edge s -> t, and
  Marked_s counts the strands of s that were cut out. The inputs pour in the strands of the states that satisfy p.
  The doses are such that no order of firings misses a state.
provenance: composed
tags: [dna]
family: tube
inputs:
{}
where: {}
outputs: [{}]
stable: true
",
        graph.states(),
        graph.edges().len(),
        inputs.iter().map(|(name, dose)| format!("  {name}: 0..{}", dose + SURPLUS)).join("\n"),
        inputs.iter().map(|(name, dose)| format!("({name} == 0 || {name} >= {dose})")).join(" && "),
        read.iter().map(|state| format!("Marked_{}", names[*state])).join(", "),
    );
    let terms = |state: &usize| {
        let name = &names[*state];
        let reached =
            targets.iter().zip(&ways).filter(|(target, ways)| *target == state || ways[*state].is_some());
        let sum = reached.map(|(target, _)| format!("M_{}[0]", names[*target])).join(" + ");
        let poured = if targets.contains(state) { format!(" + M_{name}[0]") } else { String::new() };
        let sum = if sum.is_empty() { "0" } else { &sum };
        format!("  ef_{name}: {sum} > 0\n  marked_{name}: Marked_{name}{poured} > 0")
    };
    let category = |(name, dose): &(String, u64)| {
        format!(
            "  {name}:\n    absent: {{ where: {name} == 0 }}\n    least: {{ where: {name} == {dose} }}\n    \
             surplus: {{ where: {name} > {dose} }}"
        )
    };
    let each = |form: &str| read.iter().map(|state| form.replace('*', &names[*state])).join(" && ");
    let tests = format!(
        "format: 1
let:
{}
  complete: {}

categories:
{}

tests:
  - id: marked-if-ef
    type: functional
    property: FG(complete)
  - id: marked-only-if-ef
    type: functional
    property: G({})
  - id: strand-for-strand
    type: internal
    property: G({} == {})
  - id: more-targets
    type: metamorphic
    guard: {}
    property: FG({})
",
        read.iter().map(terms).join("\n"),
        each("(ef_* -> marked_*)"),
        inputs.iter().map(category).join("\n"),
        each("(marked_* -> ef_*)"),
        names.iter().map(|name| format!("M_{name}")).join(" + "),
        inputs.iter().map(|(name, _)| format!("{name}[0]")).join(" + "),
        inputs.iter().map(|(name, _)| format!("{name}' >= {name}")).join(" && "),
        each("(marked_* -> marked_*')"),
    );
    Ok([("model.crn", text::write(&network)), ("subject.yaml", subject), ("tests.yaml", tests)])
}
