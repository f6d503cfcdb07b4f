//! The options of `test`, the cases that they choose, and the command that gives them again.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::unknown;
use crnbench_corpus::{Case, Reference, Test};
use crnbench_execute::TrialCounts;
use crnbench_network::Input;
use crnbench_network::formats::Amounts;
use crnbench_records::ReplayCommand;
use itertools::Itertools;

use crate::model::parse_property;
use crate::{Harness, TestTarget};

#[derive(Default)]
pub struct TestOptions {
    pub target: TestTarget,
    /// The one test to run, or one of its cases as `test:number`.
    pub case: Option<String>,
    /// The one run of that case to replay, counted from 0.
    pub run: Option<usize>,
    /// An input in place of the case's own, such as `X=1 Y=2`.
    pub start: Option<String>,
    /// A test in place of the subject's.
    pub property: Option<String>,
    /// The second input of a property with primed names.
    pub follow_up: Option<String>,
    /// The coverage goals are listed, and no test is run.
    pub coverage: bool,
    pub junit: Option<PathBuf>,
    /// Only the failures that the text shows in full are explained, which saves replaying the rest.
    pub explain_shown_only: bool,
}

impl TestOptions {
    fn own_case(&self, text: &str, reference: &Reference) -> Result<Case> {
        let property = parse_property(&reference.network, text)?;
        ensure!(
            property.reads_follow_up() == self.follow_up.is_some(),
            "--follow-up goes with a property that has primed names, such as Y'"
        );
        let read = |text: &str, flag: &'static str| Input::parse(text, &reference.network).context(flag);
        let test = Arc::new(Test::new("property".to_owned(), property, &reference.outputs));
        let follow_up = self.follow_up.as_deref().map(|it| read(it, "--follow-up")).transpose()?;
        Ok(Case { follow_up, ..Case::new(&test, 1, read(self.start.as_deref().unwrap_or(""), "--start")?) })
    }

    /// Applies --property, --case and --start.
    pub(super) fn chosen(&self, mut cases: Vec<Case>, reference: &Reference) -> Result<Vec<Case>> {
        if let Some(text) = &self.property {
            cases = vec![self.own_case(text, reference)?];
            Case::share_error_rate(&mut cases);
            return Ok(cases);
        }
        self.case.iter().try_for_each(|name| keep_only(&mut cases, name))?;
        if self.run.is_some() || self.start.is_some() {
            let example =
                cases.first().map(|case| format!(", such as --case {}", case.name())).unwrap_or_default();
            ensure!(cases.len() == 1, "--run and --start need one case{example}");
        }
        if let (Some(text), [case]) = (&self.start, &mut cases[..]) {
            ensure!(!case.test.property.reads_follow_up(), "--start cannot replace a pair of inputs");
            case.input = Input::parse(text, &reference.network).context("--start")?;
            case.vacuous = !reference.guard_holds(case);
        }
        Ok(cases)
    }

    /// Gives the command that replays a case's first failure, on `start` if that is given.
    pub(super) fn replay_command(
        &self,
        case: &Case,
        start: Option<&Input>,
        cell: &TrialCounts,
        harness: &Harness,
    ) -> Result<String> {
        let target = &self.target;
        let renames = target.renames.iter().map(|(old, new)| format!("{old}={new}"));
        let mut command = ReplayCommand {
            subject: target.subject.clone(),
            study: None,
            fault: target.fault.clone(),
            variant: target.variant.clone(),
            model: target.model.as_ref().map(ToString::to_string),
            rename: renames.reduce(|all, one| all + "," + &one),
            amounts: (harness.amounts == Amounts::Counts).then(|| "counts".to_owned()),
            system_size: match harness.amounts {
                Amounts::SystemSize(size) => Some(size.to_string()),
                _ => None,
            },
            techniques: target.techniques.clone(),
            case: self.property.is_none().then(|| case.name()),
            property: self.property.clone(),
            start: start.map(Input::to_string).or_else(|| self.start.clone()),
            follow_up: self.follow_up.clone(),
            run: cell.first_failure.map(|trial| trial + 1),
            runs: target.settings.runs,
            until: target.settings.until,
            max_events: target.settings.max_events,
            budget: target.settings.budget,
            seed: Some(harness.seed()),
            propensity: harness.propensity.map(|it| it.name().to_owned()),
            corpus: harness.corpus.folder().map(|it| it.display().to_string()),
        };
        // No command knows a technique that a front end has added, so its case is spelled out.
        let is_added = |id: &String| harness.registry.named(id).is_ok_and(|it| it.is_outside);
        if target.techniques.iter().any(is_added) {
            command = ReplayCommand {
                techniques: Vec::new(),
                case: None,
                budget: None,
                property: Some(case.test.property.to_string()),
                start: Some(start.unwrap_or(&case.input).to_string()),
                follow_up: case.follow_up.as_ref().map(Input::to_string),
                runs: case.runs.or(command.runs),
                until: Some(case.stop).filter(|stop| stop.is_finite()).or(command.until),
                ..command
            };
        }
        command.to_shell().context("a name holds a NUL character")
    }
}

/// Keeps the cases of one test, or the one case that is named as `test:number`.
fn keep_only(cases: &mut Vec<Case>, name: &str) -> Result<()> {
    let test = name.split(':').next().unwrap_or(name);
    let numbers = cases.iter().filter(|case| case.test.id == test).map(|case| case.number).join(", ");
    if numbers.is_empty() {
        bail!(unknown("test", test, cases.iter().map(|case| case.test.id.as_str()).unique()));
    }
    cases.retain(|case| case.test.id == name || case.name() == name);
    cases.first().with_context(|| format!("there is no case `{name}`: {test} has the cases {numbers}"))?;
    Ok(())
}
