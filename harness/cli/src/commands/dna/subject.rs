use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench_base::files;

use super::{Recipe, Tube};
use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct Subject {
    #[command(flatten)]
    recipe: Recipe,
    /// The subject's folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace its model, description and tests if they exist
    #[arg(long)]
    force: bool,
}

impl Subject {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let Tube { graph, compiled, targets } = self.recipe.load(common)?;
        let texts = crnbench_dna::subject::files(&graph, &compiled, &targets)?;
        texts.iter().try_for_each(|(name, _)| output::check_free(&self.out.join(name), self.force))?;
        texts.iter().try_for_each(|(name, text)| files::write_text(&self.out.join(name), text))?;
        Ok(Status::Done)
    }
}
