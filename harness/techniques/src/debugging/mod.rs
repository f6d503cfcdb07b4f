//! Fault localization and repair, described in `docs/methods/repair.md`. Nothing here sees a reference.

mod baseline;
mod change;
mod choice;
mod conservation;
mod distance;
mod edits;
mod fitting;
mod flaws;
mod guided;
mod localize;
mod neighbours;
mod probes;
mod proposals;
mod runs;
mod screening;
mod search;
mod simplify;
mod synthesis;
mod traces;
mod trial_edits;

pub use baseline::{Baseline, Epochs};
pub(crate) use change::Operators;
pub(crate) use guided::Guided;
pub(crate) use localize::{OverReactions, OverSpecies, Suspicion};
pub(crate) use traces::Spectrum;
pub(crate) use trial_edits::TrialEdits;
