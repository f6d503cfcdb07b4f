use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{ExportOptions, Harness, Output};

#[derive(Args)]
pub(crate) struct Export {
    /// The folder for the files
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only this subject, by id or folder; may be repeated
    #[arg(long = "subject", value_name = "ID")]
    subjects: Vec<String>,
    /// Only the subjects with this tag; may be repeated
    #[arg(long = "tag", value_name = "TAG", conflicts_with = "subjects")]
    tags: Vec<String>,
    /// Leave out the subjects with this tag, such as large; may be repeated
    #[arg(long = "except-tag", value_name = "TAG", conflicts_with = "subjects")]
    except_tags: Vec<String>,
    /// Replace an earlier export in the folder
    #[arg(long)]
    force: bool,
}

impl Export {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { out, subjects, tags, except_tags, force } = self;
        harness.export(&ExportOptions { subjects, tags, except_tags, out, force })
    }
}
