//! Certificates that a test `G(p)` or `FG(p)` holds on every intended input, and their checker.
//!
//! A [`Claim`] turns a network and a test into linear constraints that every wrong run satisfies. A [`Certificate`]
//! splits them into cases, and shows each to be contradictory. The checker uses whole numbers, and no solver or
//! search. `docs/methods/all-inputs.md` explains the method.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod case;
mod claim;
mod error;
mod linear;
mod net;
mod proof;
mod translate;
mod violation;

pub use case::Case;
pub use claim::Claim;
pub use error::Error;
pub use linear::{Condition, Inequality, Linear, Variable};
pub use net::{Net, Transition, covers, dot, has};
pub use proof::{Certificate, Occurrence, Proof, Rule};
pub use violation::{Unbroken, Violation};
