mod junit;
mod show;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgGroup, Args};
use crnbench::{TestResult, TestSession, keep_only};
use crnbench_base::{Source, files};
use crnbench_corpus::{Case, Reference, StoredSuite};
use crnbench_execute::Cell;
use crnbench_judge::{Generation, Settings};
use crnbench_network::{Input, Network};
use crnbench_property::{Truth, Vocabulary};
use crnbench_records::{ReplayCommand, Role};
use crnbench_technique::Technique;
use itertools::Itertools;

use super::coverage::Reach;
use super::rs::subject as system;
use crate::output::{self, Format};
use crate::{Common, Effort, Status, model};

#[derive(Args)]
#[command(group(ArgGroup::new("one").args(["case", "property"]).multiple(true)))]
pub(crate) struct Test {
    /// A corpus id, the folder of your own subject, or a suite that `generate` wrote
    subject: String,
    /// A text or SBML file to test in place of the reference; a suite needs one
    #[arg(long, value_name = "FILE", conflicts_with = "fault")]
    model: Option<PathBuf>,
    #[command(flatten)]
    renames: model::Renames,
    /// One of the subject's faults to test in place of the reference
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// Whose tests to run; may be repeated [default: specification]
    #[arg(long = "technique", value_name = "ID", value_parser = super::run::technique_ids(Technique::detects))]
    techniques: Vec<String>,
    /// Run one test only, or one of its cases
    #[arg(long, value_name = "TEST[:N]")]
    case: Option<String>,
    /// Replay one run of the case (one set, for a hyper test), counted from 1
    #[arg(long, value_name = "N", requires = "one", value_parser = clap::value_parser!(u32).range(1..))]
    run: Option<u32>,
    /// Run the case on this input instead of its own
    #[arg(long, value_name = "'X=1 Y=2'", requires = "one")]
    start: Option<String>,
    /// A test of your own, in place of the subject's; its input is that of --start
    #[arg(long, value_name = "P", allow_hyphen_values = true, conflicts_with_all = ["techniques", "case"])]
    property: Option<String>,
    /// The second input, for a --property with primed names
    #[arg(long, value_name = "'X=1 Y=2'", requires = "property")]
    follow_up: Option<String>,
    /// List every coverage goal and whether the tests reach it on the reference, in place of running them
    #[arg(long, conflicts_with_all = ["model", "fault", "run", "junit"])]
    coverage: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
}

impl Test {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let settings = Settings::default().with(self.effort.overrides(common))?;
        self.junit.as_deref().map(junit::check_free).transpose()?;
        let path = Path::new(&self.subject);
        if path.extension().is_some() && !path.is_dir() {
            return self.run_stored(path, &settings, common);
        }
        if let Some(subject) = system::load(&self.subject, Some(Path::new("")), common)? {
            ensure!(
                (&self.model, &self.junit, self.run, self.coverage) == (&None, &None, None, false)
                    && (&self.start, &self.property, self.effort.until) == (&None, &None, None),
                "a reaction system takes only --fault, --technique, --case and --runs; `crnbench rs check` checks a file"
            );
            return system::test(
                &subject,
                self.fault.as_deref(),
                &self.techniques,
                self.case.as_deref(),
                &settings,
                common,
            );
        }
        let mut subject = common.subject(&self.subject, Some(Path::new("")))?;
        let reference = &subject.reference;
        let techniques = super::run::chosen_tests(&self.techniques, subject.oracle)?;
        let network = match &self.fault {
            Some(id) => Some(
                subject.fault(id).and_then(|it| it.apply(&reference.network)).map_err(|why| anyhow!(why))?,
            ),
            None => self.adopted(reference, common)?,
        };
        if let Some(verifier) = techniques.iter().find(|technique| technique.role() == Role::Verifier) {
            let Effort { runs, until, max_events } = self.effort;
            ensure!(
                techniques.len() == 1
                    && (&self.case, &self.junit, self.coverage) == (&None, &None, false)
                    && (runs, until, max_events) == (None, None, None),
                "{} makes no runs: it takes no other technique, --case, --coverage, --junit, --runs, --until or --max-events",
                verifier.id
            );
            network.iter().for_each(|it| _ = subject.reference.keep_applicable(&mut Vec::new(), it));
            return super::verify::run(verifier, &subject.reference, network.as_ref(), common);
        }
        let cases = if self.property.is_some() {
            Vec::new()
        } else {
            Generation::new(reference, &settings)?.cases(&techniques)?
        };
        let mut cases = self.chosen(cases, reference)?;
        if let Some(notice) =
            network.as_ref().and_then(|it| subject.reference.keep_applicable(&mut cases, it))
        {
            ensure!(!cases.is_empty(), notice);
            output::notice(format_args!("note: {notice}"));
        }
        self.run_cases(&subject.reference, network.as_ref(), cases, &settings, common)
    }

    fn run_stored(&self, path: &Path, settings: &Settings, common: &Common) -> Result<Status> {
        ensure!(
            is_suite(path),
            "{} is no subject or suite; name a model with --model, or make a suite for it with `crnbench generate`",
            path.display()
        );
        let mut suite = StoredSuite::parse(&files::read(path)?)?;
        ensure!(
            self.fault.is_none()
                && self.techniques.is_empty()
                && (self.effort.runs, self.effort.until) == (None, None),
            "a suite has its own tests, runs and times: it takes no --fault, --technique, --runs or --until"
        );
        // Otherwise a CI job would test the suite's own copy, and pass for ever.
        ensure!(self.model.is_some() || self.coverage, "name the version to test with --model");
        // A version that drops its `@propensity` line has changed, so it does not inherit the suite's.
        let stated = suite.reference.network.propensity.take();
        let mut version = self.adopted(&suite.reference, common)?;
        suite.reference.network.propensity = common.propensity.or(stated);
        version.iter_mut().try_for_each(|version| suite.align_species(version))?;
        let cases = self.chosen(suite.cases, &suite.reference)?;
        self.run_cases(&suite.reference, version.as_ref(), cases, settings, common)
    }

    fn adopted(&self, reference: &Reference, common: &Common) -> Result<Option<Network>> {
        self.model
            .as_ref()
            .map(|path| Ok(common.harness().adopt(path, &self.renames.names, reference)?.0))
            .transpose()
    }

    fn own_case(&self, text: &str, reference: &Reference) -> Result<Case> {
        let source = Source::new("--property", text);
        let property =
            Vocabulary::new(&reference.network).property(&source.text).map_err(|why| source.diagnose(why))?;
        ensure!(
            property.reads_follow_up() == self.follow_up.is_some(),
            "--follow-up goes with a property that has primed names"
        );
        let read = |text: &str, flag: &'static str| {
            Input::parse(text, &reference.network).map_err(anyhow::Error::msg).context(flag)
        };
        let test = Arc::new(crnbench_corpus::Test::new("property".to_owned(), property, &reference.outputs));
        let follow_up = self.follow_up.as_deref().map(|it| read(it, "--follow-up")).transpose()?;
        Ok(Case { follow_up, ..Case::new(&test, 1, read(self.start.as_deref().unwrap_or(""), "--start")?) })
    }

    /// Applies --property, --case and --start.
    fn chosen(&self, mut cases: Vec<Case>, reference: &Reference) -> Result<Vec<Case>> {
        if let Some(text) = &self.property {
            cases = vec![self.own_case(text, reference)?];
            Case::share_error_rate(&mut cases);
            return Ok(cases);
        }
        self.case.iter().try_for_each(|name| keep_only(&mut cases, name))?;
        if self.run.is_some() || self.start.is_some() {
            ensure!(cases.len() == 1, "--run and --start need one case, such as --case {}", cases[0].name());
        }
        if let (Some(text), [case]) = (&self.start, &mut cases[..]) {
            ensure!(!case.test.property.reads_follow_up(), "--start cannot replace a pair of inputs");
            case.input =
                Input::parse(text, &reference.network).map_err(anyhow::Error::msg).context("--start")?;
            case.vacuous = !reference.guard_holds(case);
        }
        Ok(cases)
    }

    fn run_cases(
        &self,
        reference: &Reference,
        network: Option<&Network>,
        cases: Vec<Case>,
        settings: &Settings,
        common: &Common,
    ) -> Result<Status> {
        let trial = TestSession::new(reference, network, cases, settings)?;
        trial.notices.iter().for_each(|notice| output::notice(format_args!("note: {notice}")));
        let reach = || Reach::measure(&reference.network, trial.cases(), trial.protocol());
        let results = match (self.run, trial.cases()) {
            (_, []) => bail!("there is no test to run ({} are vacuous)", trial.vacuous.len()),
            _ if self.coverage => return common.format.print(&reach()?.table()).map(|()| Status::Done),
            (None, _) => trial.run(&output::progress("networks"))?,
            (Some(run), [case, ..]) => vec![replayed(&trial, case, run as usize - 1)?],
        };
        let all = self.junit.is_some() || common.format != Format::Table;
        let findings = show::findings(self, &trial, &results, all, common)?;
        if let Some(path) = &self.junit {
            files::write(path, |file| {
                junit::write(file, &self.subject, &results, &findings, &trial.vacuous)
            })?;
        }
        let mut summary = show::summary(&trial, &results);
        if self.case.is_none() && self.property.is_none() {
            // A network too large to measure can still be tested.
            summary += &reach()
                .map_or_else(|why| format!("\nNo coverage: {why}."), |it| format!("\n{}", it.summary()));
        }
        if common.format == Format::Table {
            output::print(show::describe(&findings) + &summary + "\n")?;
        } else {
            common.format.print(&show::tabulate(&findings))?;
            output::notice(summary);
        }
        Ok(Status::finding_if(!findings.is_empty()))
    }

    /// `start` is the case's input, if that is not its own.
    fn replay_command(
        &self,
        case: &Case,
        start: Option<&Input>,
        cell: &Cell,
        common: &Common,
    ) -> Result<String> {
        let path = |path: &PathBuf| path.display().to_string();
        let renames = self.renames.names.iter().map(|(old, new)| format!("{old}={new}"));
        let command = ReplayCommand {
            subject: self.subject.clone(),
            study: None,
            fault: self.fault.clone(),
            model: self.model.as_ref().map(path),
            rename: renames.reduce(|all, one| all + "," + &one),
            amounts: (common.amounts == crnbench_network::formats::Amounts::Counts)
                .then(|| "counts".to_owned()),
            techniques: self.techniques.clone(),
            case: self.property.is_none().then(|| case.name()),
            property: self.property.clone(),
            start: start.map(Input::to_string).or_else(|| self.start.clone()),
            follow_up: self.follow_up.clone(),
            run: cell.first_failure.map(|trial| trial + 1),
            runs: self.effort.runs,
            until: self.effort.until,
            max_events: self.effort.max_events,
            seed: Some(common.seed()),
            propensity: common.propensity.map(|it| it.name().to_owned()),
            corpus: common.corpus.as_ref().map(path),
        };
        command.to_shell().context("a name holds a NUL character")
    }
}

pub(super) fn is_suite(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("yaml") || it.eq_ignore_ascii_case("yml"))
}

fn replayed<'a>(trial: &TestSession, case: &'a Case, run: usize) -> Result<TestResult<'a>> {
    let (truth, _) = trial.replay(case, run)?;
    let (failed, diverged) = (usize::from(truth == Truth::False), usize::from(truth == Truth::Unknown));
    let cell = Cell { trials: 1, failed, diverged, first_failure: (failed > 0).then_some(run), error: None };
    Ok(TestResult { case, cell, false_alarm: false })
}
