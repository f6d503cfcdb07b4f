//! How hard the classes of a subject's faults are searched for.

use crnbench_network::Model;
use serde::Deserialize;

use crate::activity::is_large;

/// `docs/methods/faults.md` gives the limits of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    Thorough,
    /// It suits a network whose runs are long, and whose states are far too many to list.
    Quick,
}

impl Effort {
    /// The effort of a subject that states none.
    pub fn usual(network: &Model) -> Self {
        if network.mass_action().is_ok() && !is_large(network) { Self::Thorough } else { Self::Quick }
    }
}
