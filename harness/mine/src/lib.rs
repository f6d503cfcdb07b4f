//! Invariants from traces, by genetic programming or from templates, ranked by how readily mutants break them.
//! It follows Ratcliff, White and Clark (2011) and knows no chemistry; `docs/methods/mining.md` has the method.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod bits;
mod changes;
mod discover;
mod evaluate;
mod expr;
mod fingerprint;
mod miner;
mod normal;
mod null_space;
mod prune;
mod rank;
mod search;
mod sheet;
mod show;
mod templates;
mod terminals;
mod trace;
#[cfg(test)]
mod twin;

pub use changes::Changes;
pub use expr::Expr;
pub(crate) use miner::Random;
pub use miner::{Language, Miner, MiningMethod};
pub use rank::{Place, Ranked, Ranking};
pub(crate) use terminals::Terminals;
pub use trace::{MiningData, Sample, SampleTable, Value};
