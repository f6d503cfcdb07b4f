//! What a `subject.yaml` of any formalism says about its subject.

use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Source};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FormalismName {
    #[default]
    Crn,
    ReactionSystem,
}

/// Where the reactions come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    /// They were read from a source that was opened.
    Read,
    /// They were recalled from the literature.
    Recalled,
    /// They were made for the corpus.
    Composed,
}

impl Provenance {
    pub fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Recalled => "recalled",
            Self::Composed => "composed",
        }
    }
}

/// Unknown keys are left to the reader of the formalism, which knows them all.
#[derive(Deserialize)]
struct WireHeader {
    #[serde(default)]
    formalism: FormalismName,
    #[serde(default)]
    description: String,
    #[serde(default)]
    citation: String,
    #[serde(default)]
    confirmed: String,
    provenance: Option<Provenance>,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    tags: Vec<Text>,
    family: Option<Text>,
}

#[derive(Clone, Debug)]
pub struct Header {
    pub formalism: FormalismName,
    pub description: String,
    pub citation: String,
    /// Where the citation was seen. It is empty if the citation is not verified.
    pub confirmed: String,
    pub provenance: Option<Provenance>,
    pub notes: String,
    pub tags: Vec<String>,
    /// The subjects that are sizes of one network share a family.
    pub family: Option<String>,
}

impl Header {
    pub(crate) fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let WireHeader { formalism, description, citation, confirmed, provenance, notes, tags, family } =
            yaml::load(source)?;
        yaml::check_ids(source, &tags)?;
        yaml::check_ids(source, &family)?;
        let (tags, family) = (tags.into_iter().map(|it| it.value).collect(), family.map(|it| it.value));
        Ok(Self { formalism, description, citation, confirmed, provenance, notes, tags, family })
    }

    /// The fields with their names, as `corpus show` prints them.
    pub fn facts(&self) -> [(&'static str, String); 7] {
        [
            ("description", self.description.clone()),
            ("citation", self.citation.clone()),
            ("confirmed", self.confirmed.clone()),
            ("provenance", self.provenance.map_or("", Provenance::name).to_owned()),
            ("notes", self.notes.clone()),
            ("tags", self.tags.join(" ")),
            ("family", self.family.clone().unwrap_or_default()),
        ]
    }
}
