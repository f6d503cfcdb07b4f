use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Choices, Class, Grade, Harness, Output, Overrides, RunOptions, Shard};

use crate::options::{BudgetedLimits, Detail, term_of};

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
    /// Only the faults of this class, such as functional; may be repeated
    #[arg(long = "class", value_name = "CLASS", value_parser = term_of(&Class::ALL, Class::name))]
    classes: Vec<Class>,
    /// Only the faults of this grade, from 1 to 4; may be repeated
    #[arg(long = "grade", value_name = "GRADE")]
    grades: Vec<Grade>,
    /// Only the real faults, in place of the study's choice of mutants and hard faults
    #[arg(long, conflicts_with = "fresh_seed")]
    real: bool,
    /// Draw new faults and variants of the same kinds and grades, in place of the stored ones
    #[arg(long, value_name = "N")]
    fresh_seed: Option<u64>,
    /// Leave out a suite's later cases once it has detected a fault
    #[arg(long)]
    stop_early: bool,
    #[command(flatten)]
    limits: BudgetedLimits,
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
