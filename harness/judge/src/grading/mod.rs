//! Grades a functional fault by the events that a fixed random baseline needs to detect it. `docs/methods/faults.md`
//! describes the baseline. Any change to it changes the grades that the corpus stores.

mod baseline;
mod deviation;
mod luck;

pub(crate) use baseline::{Baseline, Search};
