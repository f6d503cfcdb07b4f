//! Runs a subject's tests, or a stored suite, on one network.

mod failures;
mod junit;
mod options;
mod system;
mod trigger;

use std::path::Path;

use anyhow::{Result, bail, ensure};
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_corpus::{Case, Reference, StoredSuite};
use crnbench_execute::TrialCounts;
use crnbench_judge::{Generation, Overrides, Settings, VerifierJudge};
use crnbench_network::Model;
use crnbench_property::Truth;
use crnbench_records::{Role, VerifierAnswer};
use crnbench_technique::Technique;

use crate::coverage::SuiteCoverage;
use crate::test_session::{TestResult, TestSession};
use crate::{Harness, Output, TestTarget, is_suite, working_folder};

pub use options::TestOptions;

impl Harness<'_> {
    /// The table has a row for each case that did not pass.
    pub fn test(&self, options: &TestOptions) -> Result<Output> {
        let TestOptions { target, case, run, start, property, coverage, junit, .. } = options;
        let Overrides { runs, until, max_events, .. } = target.settings;
        let settings = self.settings(target.settings.clone())?;
        junit.as_deref().map(junit::check_free).transpose()?;
        let path = Path::new(&target.subject);
        if path.extension().is_some() && !path.is_dir() {
            return self.test_suite(path, options, &settings);
        }
        if let Some(subject) = self.system_subject(&target.subject, working_folder())? {
            ensure!(
                (&target.model, junit, run, coverage) == (&None, &None, &None, &false)
                    && (start, property, &target.variant, until) == (&None, &None, &None, None),
                "a reaction system takes only --fault, --technique, --case and --runs; `crnbench rs check` checks a file"
            );
            return self.test_system(&subject, target, case.as_deref(), &settings);
        }
        let subject = self.subject(&target.subject)?;
        let techniques = self.techniques(&target.techniques, subject.oracle)?;
        let network = self.target_network(target, &subject)?.map(|(adopted, _)| adopted);
        let mut reference = subject.reference;
        if let Some(verifier) = techniques.iter().find(|technique| technique.role() == Role::Verifier) {
            ensure!(
                techniques.len() == 1
                    && (case, junit, coverage) == (&None, &None, &false)
                    && (runs, until, max_events) == (None, None, None),
                "{} makes no runs: it takes no other technique, --case, --coverage, --junit, --runs, --until or --max-events",
                verifier.id
            );
            network.iter().for_each(|it| _ = reference.keep_applicable(&mut Vec::new(), it));
            return self.verify(verifier, &reference, network.as_ref().unwrap_or(&reference.network));
        }
        let (cases, refusals) = match property {
            Some(_) => Default::default(),
            None => Generation::new(&reference, &settings)?.cases_and_refusals(&techniques)?,
        };
        if cases.is_empty() && !refusals.is_empty() {
            return Ok(failures::unsupported(&refusals));
        }
        refusals.iter().for_each(|(id, why)| self.note(format_args!("{id} is unsupported: {why}")));
        let mut cases = options.chosen(cases, &reference)?;
        network.iter().try_for_each(|it| self.keep_applicable(&mut reference, &mut cases, it))?;
        self.test_session(&TestSession::new(&reference, network.as_ref(), cases, &settings)?, options)
    }

    fn test_suite(&self, path: &Path, options: &TestOptions, settings: &Settings) -> Result<Output> {
        let TestTarget { model, renames, fault, variant, techniques, settings: changes, .. } =
            &options.target;
        ensure!(
            is_suite(path),
            "{} is no subject or suite; name a model with --model, or make a suite for it with `crnbench generate`",
            path.display()
        );
        let mut suite = StoredSuite::parse(&files::read(path)?)?;
        ensure!(
            (fault, variant) == (&None, &None)
                && techniques.is_empty()
                && (changes.runs, changes.until, changes.budget) == (None, None, None),
            "a suite has its own tests, runs and times: it takes no --fault, --variant, --technique, --runs, --until or --budget"
        );
        // Otherwise a CI job would test the suite's own copy, and pass for ever.
        ensure!(model.is_some() || options.coverage, "a suite needs a network to test; name it with --model");
        // A version that drops its `@propensity` line has changed, so it does not inherit the suite's.
        let stated = suite.reference.network.propensity.take();
        let adopted = model.as_ref().map(|model| self.adopt(model, renames, &suite.reference)).transpose()?;
        let mut version = adopted.map(|(version, _)| version);
        suite.reference.network.propensity = self.propensity.or(stated);
        version.iter_mut().try_for_each(|version| suite.align_species(version))?;
        let cases = options.chosen(suite.cases, &suite.reference)?;
        self.test_session(&TestSession::new(&suite.reference, version.as_ref(), cases, settings)?, options)
    }

    fn test_session(&self, session: &TestSession, options: &TestOptions) -> Result<Output> {
        session.notices.iter().for_each(|notice| self.note(notice));
        let coverage =
            || SuiteCoverage::measure(&session.reference.network, session.cases(), session.protocol());
        let results = match (options.run, session.cases()) {
            (_, []) if session.vacuous.is_empty() => bail!("there is no test to run"),
            (_, []) => bail!("there is no test to run, since each has a false guard or could not fail"),
            _ if options.coverage => return Ok(Output::new(coverage()?.table())),
            (None, _) => session.run(&self.reporter.progress("networks"))?,
            (Some(run), [case, ..]) => vec![replayed(session, case, run)?],
        };
        let failed = failures::explain(options, session, &results, self)?;
        if let Some(path) = &options.junit {
            let suite = &options.target.subject;
            files::write(path, |file| junit::write(file, suite, &results, &failed, &session.vacuous))?;
        }
        let mut summary = failures::summary(session, &results);
        if options.case.is_none() && options.property.is_none() {
            // A network too large to measure can still be tested.
            summary += "\n";
            summary += &coverage().map_or_else(|why| format!("No coverage: {why}."), |it| it.summary());
        }
        let output = Output::new(failures::tabulate(&failed)).with_text(failures::describe(&failed));
        Ok(output.with_summary(summary).finding_if(!failed.is_empty()))
    }

    fn verify(&self, verifier: &Technique, reference: &Reference, network: &Model) -> Result<Output> {
        let found = VerifierJudge::new(reference, self.seed())?.verify(verifier, network)?;
        let (answer, states, detail) =
            (found.answer.name(), found.call.cost.map_or(0, |it| it.states), found.detail);
        let text = format!("{} after {states} states: {detail}\n", answer.to_uppercase());
        let table = Table::new(["answer", "states", "detail"]).with([row![answer, states, detail]]);
        // As with a run that diverges, an undecided network must not pass for a right one.
        let is_right = matches!(found.answer, VerifierAnswer::Proved | VerifierAnswer::Verified);
        Ok(Output::new(table).with_text(text).finding_if(!is_right))
    }
}

fn replayed<'a>(session: &TestSession, case: &'a Case, run: usize) -> Result<TestResult<'a>> {
    let (truth, _) = session.replay(case, run)?;
    let (failed, diverged) = (usize::from(truth == Truth::False), usize::from(truth == Truth::Unknown));
    let cell =
        TrialCounts { trials: 1, failed, diverged, first_failure: (failed > 0).then_some(run), error: None };
    Ok(TestResult { case, cell, false_alarm: false })
}
