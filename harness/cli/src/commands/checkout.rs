use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, ModelChoice, Output};

#[derive(Args)]
pub(crate) struct Checkout {
    /// A subject's id, which `corpus list` shows, or the folder of your own subject
    subject: String,
    /// Write this fault [default: the correct network]
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// Write this variant, which is a correct network with other reactions
    #[arg(long, value_name = "ID", conflicts_with = "fault")]
    variant: Option<String>,
    /// The folder for the files
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files of the same names in the folder
    #[arg(long)]
    force: bool,
}

impl Checkout {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let choice = self.fault.map(ModelChoice::Fault).or(self.variant.map(ModelChoice::Variant));
        harness.checkout(&self.subject, &choice.unwrap_or_default(), &self.out, self.force)
    }
}
