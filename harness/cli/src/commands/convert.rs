use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Output};

use crate::model::Counts;

#[derive(Args)]
pub(crate) struct Convert {
    /// A model file: text, SBML, Antimony or BioNetGen .net
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write; its extension chooses text (.crn, .txt), SBML (.xml, .sbml), Antimony (.ant) or PRISM (.prism, .sm)
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    counts: Counts,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        harness.convert(&self.input, &self.counts.counts, &self.output, self.force)
    }
}
