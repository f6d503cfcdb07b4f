//! The state graph itself, for checkers outside this crate.

use super::Checker;
use super::explicit::Graph;
use crate::formula::Formula;
use crate::{Error, Property, Result, State, System};

pub struct Listing {
    /// The initial state comes first.
    pub states: Vec<State>,
    /// The steps, as indices into `states`.
    pub steps: Vec<(usize, usize)>,
    /// For each property, the states in which it holds.
    pub holding: Vec<Vec<bool>>,
}

impl System {
    /// Every reachable state, up to `limit`. The properties must be of rsCTL.
    pub fn list(&self, properties: &[Property], limit: usize) -> Result<Listing> {
        if self.locations.is_empty() {
            return Err(Error::Unsupported("a state graph needs a context automaton"));
        }
        let graph = Graph::explore(self, limit)?;
        let checker = Checker::new(self, &graph);
        let holding = properties.iter().map(|property| match &property.formula {
            Formula::Branching(formula) => checker.everywhere(formula),
            _ => Err(Error::Unsupported("only a formula of rsCTL holds in a state")),
        });
        let holding = holding.collect::<Result<_>>()?;
        let steps = graph.forward.iter().enumerate();
        let steps =
            steps.flat_map(|(from, own)| own.iter().map(move |(_, to)| (from, *to as usize))).collect();
        Ok(Listing { states: graph.states.into_iter().collect(), steps, holding })
    }
}
