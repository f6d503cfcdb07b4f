use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{GenerateOptions, Harness, Output};

use crate::model;

#[derive(Args)]
pub(crate) struct Generate {
    /// The network as it should behave: a model file, or a subject's id or folder
    #[arg(value_name = "MODEL|SUBJECT")]
    source: String,
    /// Where the suite goes, such as suite.yaml
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The counts that an input species may start at, such as X=0..200; may be repeated. Without it, tests start from any counts
    #[arg(long = "input", value_name = "SPECIES=LOW..HIGH")]
    inputs: Vec<String>,
    /// Test only these output species, so that a redesign with other reactions can pass
    #[arg(long, value_name = "SPECIES", value_delimiter = ',')]
    outputs: Vec<String>,
    /// Let tests start from any counts, and not only from the inputs of --input or of the subject
    #[arg(long)]
    any_state: bool,
    /// The longest simulated time of a test; with --outputs, the time by which they must be right [default: the subject's, or chosen to suit the model]
    #[arg(long, value_name = "T", value_parser = model::time)]
    until: Option<f64>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { source, out, inputs, outputs, any_state, until, force } = self;
        harness.generate(&source, &GenerateOptions { out, inputs, outputs, any_state, until, force })
    }
}
