use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, MiningMethod, Output, TOP_INVARIANTS};

use crate::numbers::whole;

#[derive(Args)]
pub(crate) struct Mine {
    /// A subject's id or folder; or a CSV file with a column for each variable and a row for each sample
    #[arg(value_name = "TRACE.csv|SUBJECT")]
    source: String,
    /// Samples of a faulty version, with the same columns; invariants that more of these break rank higher; may be repeated
    #[arg(long = "mutant", value_name = "TRACE.csv", num_args = 1)]
    mutants: Vec<PathBuf>,
    /// How many invariants are listed
    #[arg(long, value_name = "N", default_value_t = TOP_INVARIANTS as u32, value_parser = whole(1..=u32::MAX))]
    top: u32,
    /// Try a fixed list of formulas, in place of searching by genetic programming
    #[arg(long)]
    templates: bool,
}

impl Mine {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let method = if self.templates { MiningMethod::Templates } else { MiningMethod::Search };
        harness.mine(&self.source, &self.mutants, method, self.top as usize)
    }
}
