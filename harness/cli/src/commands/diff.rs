use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::options::Common;
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Diff {
    /// A folder of results
    #[arg(value_name = "BEFORE")]
    before: PathBuf,
    /// The folder to compare it with
    #[arg(value_name = "AFTER")]
    after: PathBuf,
}

impl Diff {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        common.format.print(crnbench::diff(&self.before, &self.after)?)
    }
}
