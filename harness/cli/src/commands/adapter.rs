use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Choices, Harness, Output};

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
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { study, techniques, subject, fault, requests } = self;
        let choices = Choices { subjects: Vec::from_iter(subject), techniques, ..Choices::default() };
        harness.try_adapters(&study, choices, fault.as_deref(), requests.as_deref())
    }
}
