//! Chemical reaction networks: the model, edits to it, and its file formats.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod diff;
mod edit;
mod error;
mod event;
mod expr;
pub mod formats;
mod input;
mod mass_action;
mod network;
mod reaction;
pub mod text;

pub use diff::{Diff, Likeness, SpeciesChange};
pub use edit::{Edit, Role};
pub use error::ModelError;
pub use event::Event;
pub use expr::{Expr, Operator};
pub use input::Input;
pub use mass_action::{MassAction, NotMassAction};
pub use network::{Count, Network, Propensity, Quantity, Species, SpeciesId};
pub use reaction::{Law, Rate, Reaction, Side};
