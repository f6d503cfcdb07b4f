//! Chemical reaction networks: the model, edits to it, and its file formats.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod diff;
mod edit;
mod error;
pub mod formats;
pub mod general;
mod input;
mod network;
mod reaction;
pub mod text;

pub use diff::{Diff, Likeness};
pub use edit::{Edit, Role};
pub use error::ModelError;
pub use general::GeneralModel;
pub use input::Input;
pub use network::{Count, Network, Propensity, Quantity, Species, SpeciesId};
pub use reaction::{Rate, Reaction, Side};
