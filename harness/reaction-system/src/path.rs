//! Runs of a system. Every one is made by the plain semantics, whatever chose its edges.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::logic::Plain;
use crate::ltl::Ltl;
use crate::{Error, Result, State, System};

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub edges: Vec<usize>,
    /// There is one more state than there are edges.
    pub states: Vec<State>,
    /// The position that the last state repeats, and from which it goes on for ever.
    pub lasso: Option<usize>,
}

impl Path {
    pub(crate) fn start(system: &System) -> Self {
        Self { edges: Vec::new(), states: vec![system.initial()], lasso: None }
    }

    pub(crate) fn last(&self) -> &State {
        &self.states[self.edges.len()]
    }

    pub(crate) fn push(&mut self, system: &System, edge: usize) -> Result<()> {
        self.states.push(system.follow(self.last(), edge).ok_or(Error::Replay)?);
        self.edges.push(edge);
        Ok(())
    }

    /// Replays a witness. That fails unless the edges can be taken, the loop closes and the path shows the formula.
    pub(crate) fn witness(
        system: &System,
        formula: &Ltl,
        edges: &[usize],
        lasso: Option<usize>,
    ) -> Result<Self> {
        let mut path = Self { lasso, ..Self::start(system) };
        edges.iter().try_for_each(|edge| path.push(system, *edge))?;
        let shows = lasso.is_none_or(|from| from < edges.len() && path.states[from] == *path.last())
            && formula.is_shown(
                &Plain,
                (edges.len(), lasso),
                |it, at| system.satisfies(&path.states[at], it),
                |it, at| system.edges[edges[at]].gives(it),
            );
        if shows { Ok(path) } else { Err(Error::Replay) }
    }

    /// A path on which each step takes a random edge of those that can be taken. It ends early if there is none.
    pub fn random(system: &System, steps: usize, random: &mut impl Rng) -> Self {
        let mut path = Self::start(system);
        for _ in 0..steps {
            let last = path.last();
            let open = system
                .edges
                .iter()
                .positions(|it| it.from == last.location && system.satisfies(last, &it.guard))
                .collect_vec();
            if open.choose(random).is_none_or(|edge| path.push(system, *edge).is_err()) {
                break;
            }
        }
        path
    }

    /// The first step, from 0, that another system with the same entities and automaton does differently.
    pub fn departure(&self, other: &System) -> Option<usize> {
        (0..self.edges.len()).find(|at| {
            other.follow(&self.states[*at], self.edges[*at]).as_ref() != Some(&self.states[at + 1])
        })
    }
}
