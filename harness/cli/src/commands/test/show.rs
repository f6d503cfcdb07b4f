//! The cases that did not pass, as text and as a table.

use anyhow::Result;
use crnbench::{TestResult, TestSession};
use crnbench_analysis::{Table, row};
use crnbench_network::Input;
use crnbench_property::Mismatch;
use crnbench_records::{Outcome, TestType};
use itertools::Itertools;

use super::Test;
use crate::Common;

/// On a terminal, how many cases of one test are shown in full, and of how many tests.
const SHOWN_CASES: usize = 2;
const SHOWN_TESTS: usize = 12;
/// Of how many tests the first failure is shrunk.
const SHRUNK_TESTS: usize = 5;
/// A generated property or input can fill a screen.
const LONGEST_LINE: usize = 300;

pub(super) struct Finding<'a> {
    pub(super) result: &'a TestResult<'a>,
    /// A terminal shows it in full.
    shown: bool,
    failure: Failure,
    shrunk: Option<(Input, Failure)>,
}

/// One failing trial.
struct Failure {
    mismatches: Vec<Mismatch>,
    replay: String,
}

/// Unless `all` are wanted, only those that a terminal shows are explained.
pub(super) fn findings<'a>(
    options: &Test,
    trial: &TestSession,
    results: &'a [TestResult],
    all: bool,
    common: &Common,
) -> Result<Vec<Finding<'a>>> {
    let failure = |trial: &TestSession,
                   TestResult { case, cell, .. }: &TestResult,
                   start: Option<&Input>,
                   explained| {
        let replayed =
            cell.first_failure.filter(|_| explained).map(|run| trial.replay(case, run)).transpose()?;
        let mismatches = replayed.map(|(_, mismatches)| mismatches).unwrap_or_default();
        anyhow::Ok(Failure { mismatches, replay: options.replay_command(case, start, cell, common)? })
    };
    let shrunk = |result: &TestResult| {
        let Some(small) = trial.shrunk(result.case)? else { return Ok(None) };
        let result = small.run(&|_, _| ())?.remove(0);
        anyhow::Ok(Some((
            result.case.input.clone(),
            failure(&small, &result, Some(&result.case.input), true)?,
        )))
    };
    let unpassed = results.iter().filter(|result| result.cell.outcome() != Outcome::Pass).collect_vec();
    let (mut findings, mut shrinks) = (Vec::new(), 0);
    for (test, group) in unpassed.chunk_by(|a, b| a.case.test.id == b.case.test.id).enumerate() {
        for (at, &result) in group.iter().enumerate() {
            let shown = test < SHOWN_TESTS && at < SHOWN_CASES;
            let shrinkable = result.cell.failed > 0 && !result.false_alarm && result.case.follow_up.is_none();
            let shrink = shrinkable && at == 0 && shrinks < SHRUNK_TESTS && options.run.is_none();
            shrinks += usize::from(shrink);
            let shrunk = if shrink { shrunk(result)? } else { None };
            findings.push(Finding {
                result,
                shown,
                failure: failure(trial, result, None, all || shown)?,
                shrunk,
            });
        }
    }
    Ok(findings)
}

impl Finding<'_> {
    pub(super) fn headline(&self) -> String {
        let TestResult { case, cell, false_alarm } = self.result;
        let unit = if case.test.kind == TestType::Hyper { "sets of runs" } else { "runs" };
        let too = if *false_alarm { ", and on the reference too" } else { "" };
        match cell.outcome() {
            Outcome::Fail => format!("fails in {} of {} {unit}{too}", cell.failed, cell.trials),
            Outcome::Diverged => {
                format!(
                    "is undecided in {} of {} {unit}, which spent their events",
                    cell.diverged, cell.trials
                )
            }
            _ => format!("has no value: {}", cell.error.iter().join("")),
        }
    }

    pub(super) fn details(&self) -> String {
        let case = self.result.case;
        let mut lines = vec![("property:", clipped(&case.test.property)), ("input:", input(&case.input))];
        lines.extend(case.follow_up.iter().map(|it| ("follow-up:", input(it))));
        let shrunk = self.shrunk.iter().map(|(input, failure)| (Some(input), failure));
        for (smaller, failure) in [(None, &self.failure)].into_iter().chain(shrunk) {
            lines.extend(smaller.map(|it| ("shrunk to:", input(it))));
            for Mismatch { expected, actual } in &failure.mismatches {
                lines.extend([("expected:", clipped(expected)), ("actual:", clipped(actual))]);
            }
            lines.push(("replay:", failure.replay.clone()));
        }
        lines.iter().map(|(name, text)| format!("  {name:10} {text}\n")).join("")
    }
}

fn input(input: &Input) -> String {
    if input.0.is_empty() { "the model's own counts".to_owned() } else { clipped(input) }
}

fn clipped(text: &impl ToString) -> String {
    let text = text.to_string();
    if text.len() <= LONGEST_LINE {
        text
    } else {
        format!("{} ...", &text[..text.floor_char_boundary(LONGEST_LINE)])
    }
}

pub(super) fn describe(findings: &[Finding]) -> String {
    let mut text = String::new();
    for group in findings.chunk_by(|a, b| a.result.case.test.id == b.result.case.test.id).take(SHOWN_TESTS) {
        for finding in group.iter().filter(|finding| finding.shown) {
            let TestResult { case, cell, .. } = finding.result;
            let (outcome, kind) = (cell.outcome().name().to_uppercase(), case.test.kind.name());
            text += &format!(
                "{outcome} {} ({kind}) {}\n{}\n",
                case.name(),
                finding.headline(),
                finding.details()
            );
        }
        if let Some(rest) = group.get(SHOWN_CASES..).filter(|rest| !rest.is_empty()) {
            let numbers = clipped(&rest.iter().map(|finding| finding.result.case.number).join(", "));
            text += &format!(
                "Likewise {}:{numbers}; --format csv gives each in full.\n\n",
                rest[0].result.case.test.id
            );
        }
    }
    let others =
        findings.iter().map(|finding| &finding.result.case.test.id).dedup().skip(SHOWN_TESTS).join(", ");
    if !others.is_empty() {
        text += &format!("Likewise {}; --format csv gives each in full.\n\n", clipped(&others));
    }
    text
}

pub(super) fn tabulate(findings: &[Finding]) -> Table {
    let header = "test case type outcome trials failed false_alarm input follow_up expected actual replay shrunk_input shrunk_replay";
    Table::new(header.split(' ')).with(findings.iter().map(|Finding { result, failure, shrunk, .. }| {
        let TestResult { case, cell, false_alarm } = result;
        row![
            &case.test.id,
            case.number,
            case.test.kind.name(),
            cell.outcome().name(),
            cell.trials,
            cell.failed,
            *false_alarm,
            case.input.to_string(),
            case.follow_up.iter().join(""),
            failure.mismatches.iter().map(|it| &it.expected).join("; "),
            failure.mismatches.iter().map(|it| &it.actual).join("; "),
            &failure.replay,
            shrunk.iter().map(|(input, _)| input).join(""),
            shrunk.iter().map(|(_, failure)| &failure.replay).join(""),
        ]
    }))
}

pub(super) fn summary(trial: &TestSession, results: &[TestResult]) -> String {
    let count = |outcome| results.iter().filter(|result| result.cell.outcome() == outcome).count();
    let [pass, fail, diverged, errors] =
        [Outcome::Pass, Outcome::Fail, Outcome::Diverged, Outcome::Error].map(count);
    let (time, vacuous) = (trial.protocol().until(), trial.vacuous.len());
    let when = if trial.cases().iter().any(|case| case.stop < time) { "Up to" } else { "At" };
    format!(
        "{when} time {time}: {pass} passed, {fail} failed, {diverged} diverged, {errors} errors, {vacuous} vacuous."
    )
}
