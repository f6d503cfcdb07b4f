use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{MiningMethod, TOP_INVARIANTS};

use crate::options::Common;
use crate::output::Status;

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
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let method = if self.templates { MiningMethod::Templates } else { MiningMethod::Search };
        common.format.print(common.harness().mine(&self.source, &self.mutants, method, self.top as usize)?)
    }
}
