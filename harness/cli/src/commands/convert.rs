use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use crnbench_base::files;
use crnbench_network::formats::{self, Format};

use crate::model::{self, Counts};
use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct Convert {
    /// A text or SBML file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension names the format: .crn or .txt, .xml or .sbml, .prism or .sm
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    counts: Counts,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let format = Format::of(&self.output)?;
        let model = self.counts.set(model::read(&self.input, common)?)?;
        output::check_free(&self.output, self.force)?;
        files::write_text(&self.output, &formats::render(&model, format).map_err(|why| anyhow!(why))?)?;
        Ok(Status::Done)
    }
}
