use std::path::PathBuf;

use anyhow::{Context, Error, Result, ensure};
use clap::Args;
use crnbench_base::files;
use crnbench_dna::Finite;
use crnbench_network::formats::{self, Format, Model};

use super::{Noise, Recipe, Tube, extension};
use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    recipe: Recipe,
    /// Its extension names the format: .fasta or .fa for the strands; any of `convert` for a finite tube
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// For a finite tube: the copies of each edge and of each target's strand
    #[arg(long, value_name = "N")]
    copies: Option<u64>,
    #[command(flatten)]
    noise: Noise,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Export {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        output::check_free(&self.out, self.force)?;
        let text = if ["fasta", "fa", "fna"].contains(&extension(&self.out).as_str()) {
            ensure!(
                self.copies.is_none() && self.noise.mismatch == 0.0,
                "FASTA holds only sequences; --copies and --mismatch are for a network"
            );
            let Tube { graph, compiled, targets } = self.recipe.load_any(common)?;
            compiled.fasta(&graph, &targets)
        } else {
            let format = Format::of(&self.out).context("--out must end in .fasta, or name a network")?;
            let conditions = self.noise.conditions(self.copies.context("a network needs --copies")?, None);
            let Tube { graph, compiled, targets } = self.recipe.load(common)?;
            let network = Finite::new(&graph, &compiled, &targets, conditions)?.network;
            formats::render(&Model::MassAction(network), format).map_err(Error::msg)?
        };
        files::write_text(&self.out, &text)?;
        Ok(Status::Done)
    }
}
