//! Where a real fault was found, and what kind of mistake it was.

use std::fmt;

use crnbench_records::terms;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

terms! {
    /// The kinds of real mistake, which `docs/methods/real-faults.md` describes.
    Mistake {
        WrongSpecies = "wrong-species",
        WrongStoichiometry = "wrong-stoichiometry",
        MissingReaction = "missing-reaction",
        ExtraReaction = "extra-reaction",
        SplitReaction = "split-reaction",
        WrongRate = "wrong-rate",
        SwappedRates = "swapped-rates",
        WrongLaw = "wrong-law",
        WrongInitialCount = "wrong-initial-count",
        Other = "other",
    }
}

/// The key `origin` of a real fault.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Origin {
    pub mistake: Option<Mistake>,
    /// The host and the path, such as `github.com/owner/name`.
    pub repository: Option<String>,
    /// The model's file in the repository.
    pub path: Option<String>,
    pub faulty_commit: Option<String>,
    pub fixed_commit: Option<String>,
    /// The erratum or the curator's note that documents a mistake in a paper.
    pub erratum: Option<String>,
    /// How the two networks here differ from those of the source.
    pub scaled: Option<String>,
}

impl Origin {
    /// The lines under the key. A JSON string is also a YAML string, quoted as it needs to be.
    pub(crate) fn lines(&self) -> String {
        let Ok(Value::Object(keys)) = serde_json::to_value(self) else { return String::new() };
        keys.iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| format!("{key}: {value}\n"))
            .collect()
    }
}

/// Says where to look, and is empty if no place is recorded.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let faulty = self.faulty_commit.as_ref().map(|commit| format!("faulty at {commit}"));
        let fixed = self.fixed_commit.as_ref().map(|commit| format!("correct at {commit}"));
        let erratum = self.erratum.as_ref().map(|text| text.trim().trim_end_matches('.').to_owned());
        let parts = [&erratum, &self.repository, &self.path, &faulty, &fixed];
        write!(f, "{}", parts.into_iter().flatten().format(", "))
    }
}
