use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Output, RepairOptions};

use super::failing::Failing;
use crate::numbers::whole;
use crate::options::technique_ids;

#[derive(Args)]
pub(crate) struct Repair {
    #[command(flatten)]
    failing: Failing,
    /// Write the repaired network to this file; it keeps the model's format, unless the extension names another
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How to search
    #[arg(long, value_name = "ID", default_value = "guided", value_parser = technique_ids(|it| it.repairer().is_ok()))]
    method: String,
    /// How many edited networks to try at most [default: 100000, or 1000 for annealing and random-search]
    #[arg(long, value_name = "N", value_parser = whole(1_u64..=100_000_000))]
    budget: Option<u64>,
    /// For annealing and random-search: how many separate searches share the budget [default: 10]
    #[arg(long, value_name = "N", value_parser = whole(1..=u16::MAX))]
    epochs: Option<u16>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Repair {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { failing, out, method, budget, epochs, force } = self;
        let options = RepairOptions { evaluations: budget, epochs: epochs.map(usize::from), out, force };
        harness.repair(&failing.target(), &method, &options)
    }
}
