//! What every crate needs: errors with a place, reading and atomic writing of files, YAML, digests, and interrupts.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod digest;
mod error;
pub mod files;
pub mod interrupt;
mod quote;
mod scan;
mod source;
pub mod whole;
pub mod yaml;

pub use digest::Digest;
pub use error::{Diagnostic, Problem, SharedError, Suggestion, Unknown, unknown};
pub use quote::{abridged, excerpt, shortened};
pub use scan::Scanner;
pub use source::{Source, printable};

/// A callback that any thread may call with the units of work that are done and their total.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);
