//! What every crate needs: errors with a place, reading and atomic writing of files, YAML, and digests.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod digest;
pub mod files;
mod scan;
mod source;
pub mod yaml;

pub use digest::Digest;
pub use scan::Scanner;
pub use source::{Diagnostic, Problem, Source, printable, unknown};

/// It is called from any thread, with the units of work that are done and their total.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);
