//! Every step that a system can take, to compare other systems with.

use crate::ctl::explicit::Graph;
use crate::{CheckLimits, System};

pub struct Steps<'a>(Graph<'a>);

impl<'a> Steps<'a> {
    /// Gives `None` if the system has too many states to list.
    pub fn of(system: &'a System) -> Option<Self> {
        Graph::explore(system, CheckLimits::DEFAULT.states).ok().map(Self)
    }

    /// Whether each step has the same result in the other system.
    pub fn are_those_of(&self, other: &System) -> bool {
        let Graph { states, forward, .. } = &self.0;
        let mut steps =
            states.iter().zip(forward).flat_map(|(state, own)| own.iter().map(move |step| (state, step)));
        steps.all(|(state, (edge, to))| {
            other.follow(state, *edge as usize).as_ref() == Some(&states[*to as usize])
        })
    }
}
