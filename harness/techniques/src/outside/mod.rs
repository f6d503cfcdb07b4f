//! Techniques that are other programs, described in `docs/outside.md`.

mod process;
mod program;
mod protocol;
mod roles;

pub use program::{OutsideProgram, WireProgram};
