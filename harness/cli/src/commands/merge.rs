use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::options::Common;
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Merge {
    /// The folders that `run --shard` wrote, in any order
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Where the results go
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace other results in the folder
    #[arg(long)]
    force: bool,
}

impl Merge {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        common.format.print_report(crnbench::merge(&self.folders, &self.out, self.force)?)
    }
}
