//! The options of `corpus add-fault`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Mistake, Origin, Output, RealFault};

use crate::model::Renames;
use crate::options::term_of;

#[derive(Args)]
pub(crate) struct AddFault {
    /// The subject that has the corrected network: its folder, or its id in --corpus
    subject: String,
    /// The whole network with the mistake in it
    #[arg(long, value_name = "FILE")]
    model: PathBuf,
    #[command(flatten)]
    renames: Renames,
    /// What the mistake was and where it was found, in a sentence or two
    #[arg(long, value_name = "TEXT")]
    source: String,
    /// The kind of mistake
    #[arg(long, value_name = "KIND", value_parser = term_of(&Mistake::ALL, Mistake::name))]
    mistake: Option<Mistake>,
    /// The repository that has the model, such as github.com/owner/name
    #[arg(long, value_name = "ADDRESS")]
    repository: Option<String>,
    /// The model's file in that repository
    #[arg(long, value_name = "PATH", requires = "repository")]
    path: Option<String>,
    /// A commit that has the mistake
    #[arg(long, value_name = "COMMIT", requires = "repository")]
    faulty_commit: Option<String>,
    /// A commit that has the correct model
    #[arg(long, value_name = "COMMIT", requires = "repository")]
    fixed_commit: Option<String>,
    /// The erratum or the curator's note, for a mistake in a paper
    #[arg(long, value_name = "TEXT")]
    erratum: Option<String>,
    /// How you changed the source's two networks, such as by scaling their counts
    #[arg(long, value_name = "TEXT")]
    scaled: Option<String>,
}

impl AddFault {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { mistake, repository, path, faulty_commit, fixed_commit, erratum, scaled, .. } = self;
        let origin = Origin { mistake, repository, path, faulty_commit, fixed_commit, erratum, scaled };
        let real = RealFault { model: self.model, renames: self.renames.names, source: self.source, origin };
        harness.add_fault(&self.subject, &real)
    }
}
