use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Output, Role};

use super::failing::Failing;
use crate::options::technique_ids;

#[derive(Args)]
pub(crate) struct Localize {
    #[command(flatten)]
    failing: Failing,
    /// How to rank the reactions
    #[arg(long, value_name = "ID", default_value = "trial-edits", value_parser = technique_ids(|it| it.role() == Role::Localizer))]
    method: String,
}

impl Localize {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        harness.localize(&self.failing.target(), &self.method)
    }
}
