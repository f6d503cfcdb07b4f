use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::rs::SynthesisOptions;

use super::options::{Question, SystemFile};
use crate::options::Common;
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Synthesize {
    #[command(flatten)]
    file: SystemFile,
    #[command(flatten)]
    question: Question,
    /// One with the least sum of levels, among those at the first depth that has any
    #[arg(long, conflicts_with = "all")]
    minimal: bool,
    /// All of those at that depth
    #[arg(long)]
    all: bool,
    /// The most that --all lists
    #[arg(long, value_name = "N", default_value_t = 20_000, requires = "all", value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    /// The depth to begin at
    #[arg(long, value_name = "K", default_value_t = 0)]
    from_depth: usize,
    /// Also write the clauses at the last depth as SMT-LIB. The file need have no parameters
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    smt: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "smt")]
    force: bool,
}

impl Synthesize {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let Self { minimal, from_depth, smt, force, .. } = self;
        let all = self.all.then_some(self.limit as usize);
        let options = SynthesisOptions { minimal, all, from_depth, smt, force };
        let harness = common.harness();
        let system = &self.file.read(&harness)?;
        common.format.print(harness.synthesize(system, &self.question.query(system), &options)?)
    }
}
