use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, MiningMethod, Output, TOP_INVARIANTS};

#[derive(Args)]
pub(crate) struct Mine {
    /// A CSV file with a column for each variable and a row for each sample; or a corpus id or the folder of a subject
    #[arg(value_name = "TRACE.csv|SUBJECT")]
    source: String,
    /// The trace of a mutant, with the same columns; may be repeated
    #[arg(long = "mutant", value_name = "TRACE.csv", num_args = 1)]
    mutants: Vec<PathBuf>,
    /// How many invariants are listed
    #[arg(long, value_name = "N", default_value_t = TOP_INVARIANTS as u32, value_parser = clap::value_parser!(u32).range(1..))]
    top: u32,
    /// Try fixed forms in place of the search
    #[arg(long)]
    templates: bool,
}

impl Mine {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let method = if self.templates { MiningMethod::Templates } else { MiningMethod::Search };
        harness.mine(&self.source, &self.mutants, method, self.top as usize)
    }
}
