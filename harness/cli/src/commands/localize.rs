use anyhow::Result;
use clap::Args;
use crnbench::Role;

use super::failing::Failing;
use crate::options::{Common, technique_ids};
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Localize {
    #[command(flatten)]
    failing: Failing,
    /// How reactions are scored
    #[arg(long, value_name = "ID", default_value = "trial-edits", value_parser = technique_ids(|it| it.role() == Role::Localizer))]
    method: String,
}

impl Localize {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        common.format.print(common.harness().localize(&self.failing.target(), &self.method)?)
    }
}
