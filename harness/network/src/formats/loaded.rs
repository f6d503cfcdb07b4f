//! What a reader is told, and what it returns.

use std::str::FromStr;

use crnbench_base::{Unknown, unknown};

use crate::Model;

/// A model, with notices for the user about how its file was understood.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub model: Model,
    pub notices: Vec<String>,
}

/// What the amounts in an SBML file mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Amounts {
    /// They are in the units that the file declares.
    #[default]
    Declared,
    /// They are numbers of molecules, whatever the file declares.
    Counts,
}

impl FromStr for Amounts {
    type Err = Unknown;

    fn from_str(name: &str) -> Result<Self, Unknown> {
        match name.to_lowercase().as_str() {
            "declared" => Ok(Self::Declared),
            "counts" => Ok(Self::Counts),
            _ => Err(unknown("value", name, ["declared", "counts"])),
        }
    }
}
