//! The engines that answer the questions of a bounded check.

use crnbench_property::Truth;

use super::{OutputTest, Scope};
use crate::StateSpace;

/// Says whether a test's condition holds wherever it must, with a way to a state where it does not. It gives
/// nothing for a test that has no condition.
pub type Search<'a> = Box<dyn Fn(&OutputTest) -> Option<(Truth, Option<Vec<String>>)> + 'a>;

/// A way to answer questions about a state space.
pub trait Engine {
    const HAS_PROBABILITIES: bool;

    fn search<'a>(&self, space: &'a StateSpace) -> Search<'a>;
}

/// The engine that uses graph search and numerical probabilities.
pub struct Exact;

impl Engine for Exact {
    const HAS_PROBABILITIES: bool = true;

    fn search<'a>(&self, space: &'a StateSpace) -> Search<'a> {
        Box::new(|test| {
            let decision = match test.condition()? {
                (Scope::Reachable, condition) => space.always(&condition),
                (Scope::Bottom, condition) => space.stabilizes(&condition),
            };
            Some(decision.map_or((Truth::Unknown, None), |it| (it.truth, it.witness)))
        })
    }
}
