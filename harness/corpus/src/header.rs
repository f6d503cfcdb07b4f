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

/// Declares all the keys of one formalism's `subject.yaml`, so that any other is refused. [`Header`] reads those
/// that are added here. Serde's `flatten` would not do, since it cannot refuse unknown keys.
macro_rules! with_header_keys {
    (struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $name {
            #[serde(rename = "format")]
            _format: u32,
            #[serde(default, rename = "formalism")]
            _formalism: serde::de::IgnoredAny,
            #[serde(rename = "description")]
            _description: serde::de::IgnoredAny,
            #[serde(default, rename = "citation")]
            _citation: serde::de::IgnoredAny,
            #[serde(default, rename = "confirmed")]
            _confirmed: serde::de::IgnoredAny,
            #[serde(default, rename = "provenance")]
            _provenance: serde::de::IgnoredAny,
            #[serde(default, rename = "notes")]
            _notes: serde::de::IgnoredAny,
            #[serde(default, rename = "tags")]
            _tags: serde::de::IgnoredAny,
            #[serde(default, rename = "family")]
            _family: serde::de::IgnoredAny,
            $($fields)*
        }
    };
}
pub(crate) use with_header_keys;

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

    /// Reads a `subject.yaml` that may have no other keys.
    pub fn parse_alone(source: &Source) -> Result<Self, Diagnostic> {
        with_header_keys! { struct WireSubject {} }
        yaml::load::<WireSubject>(source)?;
        Self::parse(source)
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
