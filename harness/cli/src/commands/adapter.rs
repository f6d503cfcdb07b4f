use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::Choices;

use crate::options::Common;
use crate::output::Status;

#[derive(Args)]
pub(crate) struct Adapter {
    /// A YAML file with the key `outside`
    study: String,
    /// Try only this one of its outside techniques; may be repeated
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    /// A corpus id or a folder [default: the study's smallest subject]
    #[arg(long, value_name = "ID")]
    subject: Option<String>,
    /// The fault that a verifier, localizer or repairer is given [default: the first functional one]
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// A new folder that gets a copy of each request, to run the program on by hand
    #[arg(long, value_name = "DIR")]
    requests: Option<PathBuf>,
}

impl Adapter {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let Self { study, techniques, subject, fault, requests } = self;
        let choices = Choices { subjects: Vec::from_iter(subject), techniques, ..Choices::default() };
        common.format.print(common.harness().try_adapters(
            &study,
            choices,
            fault.as_deref(),
            requests.as_deref(),
        )?)
    }
}
