use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::Output;

#[derive(Args)]
pub(crate) struct Diff {
    /// A folder of results
    #[arg(value_name = "BEFORE")]
    before: PathBuf,
    /// The folder to compare it with; the exit status is 1 if they differ
    #[arg(value_name = "AFTER")]
    after: PathBuf,
}

impl Diff {
    pub(super) fn run(self) -> Result<Output> {
        crnbench::diff(&self.before, &self.after)
    }
}
