//! Techniques that are not built in, described in `docs/reference/protocol.md`.
//!
//! Each gets a request, may ask [`Queries`], and gives an answer. A [`Transport`] carries these to a process or to a
//! function, or replays stored answers.

mod command;
mod conversation;
mod json;
mod launch;
mod process;
mod program;
mod protocol;
mod queries;
mod reading;
mod roles;
mod stored;
mod transport;

pub use program::{Entry, OutsideProgram, WireProgram};
pub use queries::{CaseVerdict, Found, Queries, QueryError, Reply, RunCounts};
pub use stored::{Recorder, StoredAnswers};
pub use transport::{RequestTexts, Response, Transport};
