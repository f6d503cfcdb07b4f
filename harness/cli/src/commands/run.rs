use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use crnbench_analysis::{Table, row};
use crnbench_corpus::Oracle;
use crnbench_judge::Overrides;
use crnbench_study::{Choices, JobLog, Plan, Schedule, Shard};
use crnbench_technique::Technique;
use crnbench_techniques::Registry;

use super::report;
use crate::{Common, Effort, Status, output};

#[derive(Args)]
pub(crate) struct Run {
    /// A study of the corpus, or a YAML file
    #[arg(default_value = "default")]
    study: String,
    /// Where the results go [default: results/<STUDY>, with a suffix if options change the study]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A corpus id or a folder, in place of the study's subjects; may be repeated
    #[arg(long = "subject", value_name = "ID")]
    subjects: Vec<String>,
    /// The corpus's subjects with this tag, in place of the study's; may be repeated
    #[arg(long = "tag", value_name = "TAG", conflicts_with = "subjects")]
    tags: Vec<String>,
    /// In place of the study's techniques: one of its outside ones, or one that `test --help` lists; may be repeated
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    #[command(flatten)]
    effort: Effort,
    /// Earlier times at which the same runs are also judged
    #[arg(long, value_name = "T,T,...", value_delimiter = ',')]
    at: Vec<f64>,
    /// Take each subject's evaluation time and number of runs from pilot runs of its reference
    #[arg(long)]
    advise: bool,
    /// Stop testing a fault once it is detected, or once it has passed enough runs
    #[arg(long)]
    sequential: bool,
    /// The chance that --advise or --sequential overlooks a test that fails in 20% of runs [default: 0.001]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    miss_rate: Option<f64>,
    /// Score detection with so many seeds, counting up from --seed [default: 1]
    #[arg(long, value_name = "N")]
    seeds: Option<u64>,
    /// Do only the Kth of N parts of about equal cost, for `merge` to join
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// List the jobs that are left, and run none; the exit status is 1 if there are any
    #[arg(long)]
    dry_run: bool,
    /// When resuming, do again the jobs in which an outside program failed
    #[arg(long)]
    retry: bool,
    /// Replace other results in the folder
    #[arg(long)]
    force: bool,
}

/// The built-in techniques of some kind, as the values of an option.
pub(super) fn technique_ids(among: impl Fn(&Technique) -> bool) -> PossibleValuesParser {
    let techniques = Registry::built_in().all().filter(|it| among(it));
    PossibleValuesParser::new(techniques.map(|it| PossibleValue::new(it.id.as_str()).help(it.summary)))
}

/// The techniques whose tests a command uses: the subject's oracle, unless some are named.
pub(super) fn chosen_tests(ids: &[String], oracle: Oracle) -> Result<Vec<&'static Technique>> {
    let usual = ids.is_empty().then_some(oracle.technique());
    ids.iter().map(String::as_str).chain(usual).map(|id| Registry::built_in().named(id)).collect()
}

impl Run {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let Self { at, advise, sequential, miss_rate, seeds, shard, force, techniques, .. } = self;
        let settings = Overrides { at, advise, sequential, miss_rate, ..self.effort.overrides(common) };
        let subjects =
            if self.tags.is_empty() { self.subjects } else { common.corpus().tagged(&self.tags, &[])? };
        let mut plan = Plan::new(
            &common.corpus(),
            Registry::built_in(),
            &self.study,
            Choices { subjects, techniques, seeds, settings },
        )?;
        let (schedule, folder) =
            (Schedule::new(&plan, shard)?, self.out.unwrap_or_else(|| plan.usual_folder(shard)));
        if self.dry_run {
            let jobs = schedule.status(&plan, &folder, force, self.retry)?;
            let left = Table::new(["job"])
                .with(jobs.iter().filter(|(_, finished)| !finished).map(|(job, _)| row![*job]));
            common.format.print(&left)?;
            output::notice(format_args!(
                "{} of {} jobs are left for {}.",
                left.rows.len(),
                jobs.len(),
                folder.display()
            ));
            return Ok(Status::finding_if(!left.rows.is_empty()));
        }
        plan.check()?.iter().for_each(|notice| output::notice(format_args!("note: {notice}")));
        let log = JobLog::open(&plan, schedule, &folder, force, self.retry)?;
        if let (finished @ 1.., all) = log.count() {
            output::notice(format_args!("Resuming: {finished} of {all} jobs are finished."));
        }
        plan.prepare(&output::progress("faults to classify"))?;
        crnbench_study::run(&plan, &log, &output::progress("jobs"))?;
        if let failures @ 1.. = if plan.programs.is_empty() { 0 } else { log.failures() } {
            let advice = if shard.is_some() {
                "`crnbench adapter` shows why, and --retry does them again"
            } else {
                "see failed-calls.csv and logs/"
            };
            output::notice(format_args!("warning: an outside program failed in {failures} jobs; {advice}"));
        }
        let Some(Shard { number, count }) = shard else {
            return log.conclude(|| report::draw(&folder, common.format));
        };
        let (jobs, folder) = (log.count().1, folder.display());
        output::notice(format_args!(
            "Shard {number}/{count} has its {jobs} jobs in {folder}; `crnbench merge` joins the shards."
        ));
        Ok(Status::Done)
    }
}
