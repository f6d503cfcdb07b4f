use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Choices, Harness, Output};

#[derive(Args)]
pub(crate) struct Adapter {
    /// A study file that declares your tool under the key `outside`
    study: String,
    /// Try only this one of the file's tools; may be repeated
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    /// The subject to try it on, by id or folder [default: the study's smallest]
    #[arg(long, value_name = "ID")]
    subject: Option<String>,
    /// The fault to give to a verifier, localizer or repairer [default: the first that gives a wrong output]
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// Save each request in this new folder, so that you can run your tool on it by hand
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
