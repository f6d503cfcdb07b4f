use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench_analysis::{Table, row};
use crnbench_techniques::chemflow;

use crate::{Common, Status, model};

#[derive(Args)]
pub(crate) struct Invariants {
    /// A text or SBML file
    model: PathBuf,
}

impl Invariants {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let network = &model::read(&self.model, common)?.into_network()?;
        let rows = (chemflow::invariants(network)?.into_iter())
            .map(|it| row![it.kind.name(), it.equality(network), it.bound(network).unwrap_or_default()]);
        common.format.print(&Table::new(["kind", "invariant", "without_counters"]).with(rows))?;
        Ok(Status::Done)
    }
}
