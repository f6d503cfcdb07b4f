//! `rs`: reaction systems.

mod check;
mod options;
mod simulate;
mod synthesize;

use anyhow::Result;
use clap::Subcommand;

use crate::options::Common;
use crate::output::Status;

#[derive(Subcommand)]
pub(crate) enum Rs {
    /// Check properties of rsCTL and rsLTL; exits with 1 unless all are true
    Check(check::Check),
    /// Step through a sequence of contexts
    Simulate(simulate::Simulate),
    /// Find parameters under which all the properties hold; exits with 1 if there are none
    Synthesize(synthesize::Synthesize),
}

impl Rs {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        match self {
            Self::Check(command) => command.run(common),
            Self::Simulate(command) => command.run(common),
            Self::Synthesize(command) => command.run(common),
        }
    }
}
