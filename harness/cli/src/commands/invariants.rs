use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::{Common, Status};

#[derive(Args)]
pub(crate) struct Invariants {
    /// A text or SBML file
    model: PathBuf,
}

impl Invariants {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        common.print(crnbench::invariants(&common.harness().read_network(&self.model)?)?)
    }
}
