//! The options that `localize` and `repair` share.

use std::path::PathBuf;

use clap::Args;
use crnbench::{ModelInput, Technique, TestTarget};

use crate::model::Renames;
use crate::options::{RunLimits, technique_ids};

#[derive(Args)]
pub(crate) struct Failing {
    /// A subject's id, which `corpus list` shows, or the folder of your own subject
    subject: String,
    /// Your network, which fails the subject's tests [default: the subject's own]
    #[arg(long, value_name = "FILE", conflicts_with = "fault")]
    model: Option<PathBuf>,
    #[command(flatten)]
    renames: Renames,
    /// Use this fault of the subject, in place of --model
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// Use the tests that this technique makes; may be repeated [default: specification]
    #[arg(long = "technique", value_name = "ID", value_parser = technique_ids(Technique::detects))]
    techniques: Vec<String>,
    #[command(flatten)]
    limits: RunLimits,
}

impl Failing {
    pub(super) fn target(self) -> TestTarget {
        let Self { subject, model, renames, fault, techniques, limits } = self;
        TestTarget {
            subject,
            model: model.map(ModelInput::File),
            renames: renames.names,
            fault,
            variant: None,
            techniques,
            settings: limits.overrides(),
        }
    }
}
