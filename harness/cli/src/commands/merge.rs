use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::Output;

use crate::options::Detail;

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
    #[command(flatten)]
    detail: Detail,
}

impl Merge {
    pub(super) fn run(self) -> Result<Output> {
        self.detail.apply(crnbench::merge(&self.folders, &self.out, self.force)?)
    }
}
