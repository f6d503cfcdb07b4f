//! The lists of the page that cover all subjects: the faults, their coupling, and the tests that are flaky on them.

use std::cmp::Reverse;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::details::{FailingTest, SubjectDetails};
use crate::results::Results;
use crate::rows::{count, group, sum};
use crate::tidy::{FaultCoupling, FaultGroup, TidyRow};

/// Each fault has the verdict of each technique, in the order of the standings.
pub(super) fn list(results: &Results) -> Value {
    let techniques = results.comparison.best_first().collect_vec();
    let faults = results.details.iter().flat_map(|it| it.faults.iter().map(|fault| (&it.subject, fault)));
    let rows = faults.map(|(subject, fault)| {
        let findings = techniques.iter().map(|own| fault.findings.iter().find(|it| it.technique == own.id));
        json!({
            "subject": subject,
            "id": fault.id,
            "class": fault.class,
            "grade": fault.grade,
            "operator": fault.operator,
            "counted": fault.counted,
            "edits": fault.edits,
            "verdicts": findings.map(|it| it.map(|it| it.verdict_name())).collect_vec(),
        })
    });
    rows.collect()
}

/// The test that is flaky on the most faults comes first. A tie goes to the one with more flaky failures.
pub(super) fn flaky_tests(results: &Results) -> Value {
    let tests = results.details.iter().flat_map(|SubjectDetails { subject, faults }| {
        let failing = group(faults.iter().flat_map(|it| &it.failing_tests), |it| &it.test.id);
        failing.into_values().map(move |own| (subject, own))
    });
    let flakiness =
        |own: &[&FailingTest]| (count(own, |it| it.flaky_cases > 0), sum(own, |it| it.flaky_cases));
    let flaky = tests
        .filter(|(_, own)| flakiness(own).0 > 0)
        .sorted_by_cached_key(|(_, own)| Reverse(flakiness(own)));
    let rows = flaky.map(|(subject, own)| {
        let (flaky_faults, flaky_cells) = flakiness(&own);
        json!({
            "subject": subject,
            "test": own[0].test.id,
            "techniques": own[0].test.techniques,
            "faults": own.len(),
            "flakyFaults": flaky_faults,
            "cells": sum(&own, |it| it.cases),
            "flakyCells": flaky_cells,
        })
    });
    rows.collect()
}

/// The coupling of each real fault to all mutants, in each pool.
pub(super) fn coupling(results: &Results) -> Value {
    let rows = results
        .tables
        .coupling_list
        .iter()
        .filter(|it| it.group == FaultGroup::Real && it.operator.is_none());
    FaultCoupling::table(&rows.cloned().collect::<Vec<_>>()).to_json()
}
