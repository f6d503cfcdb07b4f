use anyhow::Result;
use clap::Args;
use crnbench::rs::CheckLimits;

use super::options::SystemFile;
use crate::options::Common;
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    file: SystemFile,
    /// The contexts, whatever the automaton allows; `.` is an empty one [default: a random path of the automaton]
    #[arg(long, value_name = "'a b; .; c=2'")]
    contexts: Option<String>,
    /// Of the random path [default: 20, or all the contexts of a file in the line format]
    #[arg(long, value_name = "N", conflicts_with = "contexts", value_parser = clap::value_parser!(u16).range(..=CheckLimits::MAX_DEPTH as i64))]
    steps: Option<u16>,
}

impl Simulate {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let harness = common.harness();
        let system = &self.file.read(&harness)?;
        common.format.print(harness.simulate_system(
            system,
            self.contexts.as_deref(),
            self.steps.map(usize::from),
        )?)
    }
}
