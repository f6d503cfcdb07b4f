//! Runs a study, and reports on its results.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use crnbench_analysis::{FaultFilter, Results, ResultsDiff, Table, counted, row};
use crnbench_records::Grade;
use crnbench_study::{Choices, JobLog, Plan, Schedule, Shard};
use itertools::chain;

use crate::{Harness, Output, is_model};

#[derive(Default)]
pub struct RunOptions {
    pub choices: Choices,
    /// The corpus's subjects with any of these tags replace the chosen ones.
    pub tags: Vec<String>,
    pub out: Option<PathBuf>,
    pub shard: Option<Shard>,
    /// Jobs in which an outside program failed are done again.
    pub retry: bool,
    pub force: bool,
}

impl Harness<'_> {
    pub(crate) fn plan(&self, study: &str, choices: Choices) -> Result<Plan> {
        let settings = self.overrides(choices.settings);
        match Plan::new(&self.corpus, self.registry, study, Choices { settings, ..choices }) {
            Err(_) if is_model(Path::new(study)) => bail!(
                "{study} is a model, and a study is needed here; `crnbench simulate` runs a model, and \
                 `crnbench generate` writes tests for it"
            ),
            plan => plan,
        }
    }

    fn schedule(&self, study: &str, options: &mut RunOptions) -> Result<(Plan, Schedule, PathBuf)> {
        if !options.tags.is_empty() {
            options.choices.subjects = self.corpus.tagged(&options.tags, &[])?;
        }
        let mut plan = self.plan(study, std::mem::take(&mut options.choices))?;
        let folder = options.out.take().unwrap_or_else(|| plan.usual_folder(options.shard));
        if matches!(Schedule::stored(&folder), Ok(None)) {
            plan.check_destination(&folder, options.force)?;
        }
        plan.prepare(&self.reporter.progress("subjects to draw faults for"))?;
        let schedule = Schedule::new(&plan, options.shard)?;
        Ok((plan, schedule, folder))
    }

    /// Lists the jobs that `run` has yet to do.
    pub fn jobs_left(&self, study: &str, mut options: RunOptions) -> Result<Output> {
        let (plan, schedule, folder) = self.schedule(study, &mut options)?;
        let jobs = schedule.status(&plan, &folder, options.force, options.retry)?;
        let left = Table::new(["job"])
            .with(jobs.iter().filter(|(_, finished)| !finished).map(|(job, _)| row![*job]));
        let count = left.rows.len();
        let note = format!("{count} of {} jobs are left for {}.", jobs.len(), folder.display());
        Ok(Output::new(left).finding_if(count > 0).with_notes([note]))
    }

    /// Runs or resumes a study of the corpus or a study file. A shard has no report until it is merged.
    pub fn run(&self, study: &str, mut options: RunOptions) -> Result<Output> {
        let (plan, schedule, folder) = self.schedule(study, &mut options)?;
        let RunOptions { shard, retry, force, .. } = options;
        plan.check()?.iter().for_each(|notice| self.note(notice));
        let log = JobLog::open(&plan, schedule, &folder, force, retry)?;
        if let (finished @ 1.., all) = log.count() {
            self.reporter.notice(&format!("Resuming: {finished} of {all} jobs are finished."));
        }
        crnbench_study::run(&plan, &log, &self.reporter.progress("jobs"))?;
        if let failures @ 1.. = if plan.programs.is_empty() { 0 } else { log.failures() } {
            let advice = match shard {
                Some(_) => "`crnbench adapter` shows why, and --retry does them again",
                None => "see failed-calls.csv and logs/",
            };
            let jobs = counted(failures, "job");
            self.reporter.notice(&format!("warning: an outside program failed in {jobs}; {advice}"));
        }
        let Some(Shard { number, count }) = shard else { return log.conclude(|| draw(&folder)) };
        let (jobs, folder) = (log.count().1, folder.display());
        let place = format!("Shard {number}/{count} has its {jobs} jobs in {folder}");
        Ok(Output::empty().with_notes([place + "; `crnbench merge` joins the shards."]))
    }
}

/// Joins the shards of a study into the results of a single run.
pub fn merge(shards: &[PathBuf], out: &Path, force: bool) -> Result<Output> {
    crnbench_study::merge(shards, out, force, || draw(out))
}

/// An empty list keeps all of its kind.
#[derive(Default)]
pub struct ReportOptions {
    pub subjects: Vec<String>,
    pub techniques: Vec<String>,
    pub classes: Vec<String>,
    pub grades: Vec<Grade>,
    pub out: Option<PathBuf>,
    pub force: bool,
}

/// Draws the report of a finished study again, or of a part of it.
pub fn report(folder: &Path, options: &ReportOptions) -> Result<Output> {
    let ReportOptions { subjects, techniques, classes, grades, out, force } = options;
    check_finished(folder)?;
    let results =
        Results::read_faults(folder, &FaultFilter::new(classes, grades)?)?.subset(subjects, techniques)?;
    let out = results.destination(folder, out.as_deref(), *force)?;
    write(results, &out, *force)
}

/// Reads a finished study, and writes nothing.
pub fn read_results(folder: &Path) -> Result<Results> {
    check_finished(folder)?;
    Results::read(folder)
}

/// Lists what changed between two folders of results.
pub fn diff(before: &Path, after: &Path) -> Result<Output> {
    [before, after].into_iter().try_for_each(check_finished)?;
    let diff = ResultsDiff::between(&Results::read(before)?, &Results::read(after)?);
    Ok(Output::new(diff.to_table()).with_text(diff.to_terminal()).finding_if(!diff.is_empty()))
}

fn check_finished(folder: &Path) -> Result<()> {
    let advice = "finish it with the same `crnbench run`, and join shards with `crnbench merge`";
    let is_finished = Schedule::stored(folder)?.is_none();
    ensure!(is_finished, "{} holds a shard or an unfinished run; {advice}", folder.display());
    Ok(())
}

fn draw(folder: &Path) -> Result<Output> {
    write(Results::read(folder)?, folder, false)
}

fn write(results: Results, folder: &Path, force: bool) -> Result<Output> {
    let (page, name) = (folder.join("report.html"), folder.to_string_lossy());
    let place = format!(
        "\nThe full report is {}, with each table beside it as CSV, Markdown and LaTeX.\n\
         To print all tables here: crnbench report {} --all-tables",
        page.display(),
        shlex::try_quote(&name)?
    );
    let notes = chain!(results.write(folder, force)?, results.disqualifications(), [place]);
    let mut output = Output::new(results.detection().clone()).with_text(results.overview());
    output.results = Some(results);
    Ok(output.with_notes(notes))
}
