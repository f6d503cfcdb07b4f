use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::options::Common;
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Invariants {
    /// A text or SBML file
    model: PathBuf,
}

impl Invariants {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        common.format.print(crnbench::invariants(&common.harness().read_network(&self.model)?)?)
    }
}
