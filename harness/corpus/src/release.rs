//! `released.yaml`: the corpus's version, and the fault ids that papers may have cited.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use crnbench_base::{Diagnostic, Source, files, yaml};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

/// For each fault id of a subject, a short digest of the faulty network. A retired fault has none.
pub type FaultDigests = IndexMap<String, Option<String>>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Release {
    #[serde(rename = "format")]
    _format: u32,
    pub version: u32,
    pub subjects: IndexMap<String, FaultDigests>,
}

impl Release {
    pub const FILE: &str = "released.yaml";

    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        yaml::load(source)
    }

    /// Replaces the file in a corpus's folder.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut text =
            "# Written by `crnbench corpus release`. A fault's digest is null once it is retired.\n"
                .to_owned();
        writeln!(text, "format: {}\nversion: {}\nsubjects:", yaml::FORMAT, self.version)?;
        for (subject, digests) in &self.subjects {
            let entry =
                |(id, digest): (&String, &Option<String>)| format!("\"{id}\": {}", serde_json::json!(digest));
            writeln!(text, "  \"{subject}\": {{ {} }}", digests.iter().map(entry).join(", "))?;
        }
        Ok(files::write_text(&folder.join(Self::FILE), &text)?)
    }
}
