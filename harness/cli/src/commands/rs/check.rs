use anyhow::Result;
use clap::Args;
use crnbench::rs::CtlEngine;

use super::options::{Question, SystemFile};
use crate::options::{Common, one_of};
use crate::output::Status;

const ENGINES: &[(&str, CtlEngine, &str)] = &[
    ("auto", CtlEngine::Auto, "Explicit search if there are few states, and else BDDs"),
    ("explicit", CtlEngine::Explicit, ""),
    ("bdd", CtlEngine::Bdd, ""),
    ("bounded", CtlEngine::Bounded, "BDDs on the states within a growing number of steps, up to --depth"),
];

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    file: SystemFile,
    #[command(flatten)]
    question: Question,
    /// For rsCTL
    #[arg(long, default_value = "auto", value_parser = one_of(ENGINES))]
    engine: CtlEngine,
}

impl Check {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let harness = common.harness();
        let system = &self.file.read(&harness)?;
        common.format.print(harness.check_system(system, &self.question.query(system), self.engine)?)
    }
}
