//! The part of the page's data on one subject: its network, and the evidence on each of its faults.

use std::collections::BTreeMap;

use anyhow::Result;
use crnbench_records::{DiffSide, TestType};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use crate::details::{FailingTest, Failure, FaultDetails, SubjectDetails, TestDetails};
use crate::references::Reference;
use crate::results::Results;

#[derive(Serialize)]
struct Subject<'a> {
    network: Option<Value>,
    tests: Vec<Test<'a>>,
    faults: Vec<Fault<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    id: &'a str,
    r#type: Option<TestType>,
    property: &'a str,
    techniques: &'a [String],
    /// Only the cases that some fault names are here.
    cases: BTreeMap<usize, Value>,
}

#[derive(Serialize)]
struct Fault<'a> {
    id: &'a str,
    diff: &'a [(DiffSide, String)],
    findings: Vec<Value>,
    /// There can be thousands, so each is a list of numbers, which `failuresOf` in `fault.js` reads.
    failing: Vec<Vec<usize>>,
}

pub(super) fn json(results: &Results, details: &SubjectDetails) -> Result<String> {
    let mut tests = IndexMap::new();
    let faults = details.faults.iter().map(|it| fault(it, &mut tests)).collect();
    let network = results.references.get(&details.subject).map(network).transpose()?;
    Ok(serde_json::to_string(&Subject { network, tests: tests.into_values().collect(), faults })?)
}

fn network(it: &Reference) -> Result<Value> {
    let times = it.run.first().map(|line| line.points.iter().map(|(time, ..)| time).collect_vec());
    let run =
        it.run.iter().map(|line| (&line.label, line.points.iter().map(|(_, count, _)| count).collect_vec()));
    Ok(json!({
        "citation": it.citation,
        "domain": it.domain,
        "inputs": it.map.inputs,
        "outputs": it.map.outputs,
        "species": it.map.links.iter().map(|it| &it.species).unique().count(),
        "lines": it.lines,
        "map": it.map.to_svg()?,
        "margin": it.map.margin(),
        "start": it.input,
        "times": times,
        "run": run.collect_vec(),
    }))
}

fn fault<'a>(fault: &'a FaultDetails, tests: &mut IndexMap<&'a str, Test<'a>>) -> Fault<'a> {
    let findings = fault.findings.iter().map(|it| {
        json!({
            "technique": it.technique,
            "verdict": it.verdict_name(),
            "witness": it.witness,
            "note": it.note,
            "seeds": it.seeds,
            "command": it.command,
        })
    });
    let failing = fault.failing_tests.iter().map(|it| failing_test(it, tests)).collect();
    Fault { id: &fault.id, diff: &fault.diff, findings: findings.collect(), failing }
}

/// Adds the test and its cases to `tests`, unless they are there.
fn failing_test<'a>(failing: &'a FailingTest, tests: &mut IndexMap<&'a str, Test<'a>>) -> Vec<usize> {
    let TestDetails { id, definition, techniques } = &*failing.test;
    let (entry, definition) = (tests.entry(id), definition.as_ref());
    let mut numbers = vec![entry.index(), failing.cases, failing.flaky_cases];
    let test = entry.or_insert_with(|| Test {
        id,
        r#type: definition.map(|it| it.r#type),
        property: definition.map_or("", |it| &it.property),
        techniques,
        cases: BTreeMap::new(),
    });
    for Failure { case, failed, trials } in [&failing.surest].into_iter().chain(&failing.flakiest) {
        let facts = || json!({ "input": case.input, "techniques": case.techniques, "command": case.command });
        test.cases.entry(case.number).or_insert_with(facts);
        numbers.extend([case.number, *failed, *trials]);
    }
    numbers
}
