use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Choices, Class, Grade, Harness, Output, Overrides, RunOptions, Shard};

use crate::numbers::{number, whole};
use crate::options::{BudgetedLimits, Detail, term_of};

#[derive(Args)]
pub(crate) struct Run {
    /// A built-in study, such as default, hard, real or repair; or a YAML file with your own
    #[arg(default_value = "default")]
    study: String,
    /// Where the results go [default: results/<STUDY>, with a suffix if options change the study]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Run only this subject, given by id or folder; `corpus list` shows the ids; may be repeated
    #[arg(long = "subject", value_name = "ID")]
    subjects: Vec<String>,
    /// Run the subjects that have this tag, in place of the study's; may be repeated
    #[arg(long = "tag", value_name = "TAG", conflicts_with = "subjects")]
    tags: Vec<String>,
    /// Run only this technique: a built-in one, which `test --help` lists, or a tool of the study file; may be repeated
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    /// Use only the faults of this class; a functional fault gives a wrong output; may be repeated
    #[arg(long = "class", value_name = "CLASS", value_parser = term_of(&Class::ALL, Class::name))]
    classes: Vec<Class>,
    /// Use only the faults of this grade, from 1 (easy to detect) to 4 (hardest); may be repeated
    #[arg(long = "grade", value_name = "GRADE")]
    grades: Vec<Grade>,
    /// Use only the real faults, which are mistakes found in published or shared models
    #[arg(long, conflicts_with = "fresh_seed")]
    real: bool,
    /// Draw new faults and variants with this seed, so that no tool can have seen them
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    fresh_seed: Option<u64>,
    /// Skip a technique's other tests once one has detected the fault; this saves time, but measures no flakiness
    #[arg(long)]
    stop_early: bool,
    #[command(flatten)]
    limits: BudgetedLimits,
    /// Also judge the same runs at these earlier times
    #[arg(long, value_name = "T,T,...", value_delimiter = ',', value_parser = number)]
    at: Vec<f64>,
    /// Choose --until and --runs for each subject from trial runs of its correct network
    #[arg(long)]
    advise: bool,
    /// Start with few runs, and stop once a fault is detected or has passed enough of them
    #[arg(long)]
    sequential: bool,
    /// The accepted chance that --advise or --sequential misses a test that fails in 20% of runs [default: 0.001]
    #[arg(long, value_name = "P", value_parser = number)]
    miss_rate: Option<f64>,
    /// Repeat the study with this many seeds, counting up from --seed [default: 1]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seeds: Option<u64>,
    /// Split the study into N parts and run only part K; `merge` joins the parts
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// List the jobs that are left, without running them; exits with 1 if there are any
    #[arg(long)]
    dry_run: bool,
    /// When resuming a run, repeat the jobs in which your tool failed
    #[arg(long)]
    retry: bool,
    /// Replace the results of another study in the folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    detail: Detail,
}

impl Run {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { subjects, techniques, seeds, at, advise, sequential, miss_rate, real, .. } = self;
        let Self { study, tags, out, shard, retry, force, classes, grades, fresh_seed, stop_early, .. } =
            self;
        let settings = Overrides { at, advise, sequential, miss_rate, ..self.limits.overrides() };
        let choices = Choices {
            subjects,
            techniques,
            seeds,
            settings,
            classes,
            grades,
            real,
            fresh_seed,
            stop_early,
            ..Choices::default()
        };
        let options = RunOptions { choices, tags, out, shard, retry, force };
        if self.dry_run {
            harness.jobs_left(&study, options)
        } else {
            self.detail.apply(harness.run(&study, options)?)
        }
    }
}
