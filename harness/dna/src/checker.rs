//! Questions about a network's state space, answered by tubes alone.

use anyhow::{Context, Result};
use crnbench_exact::{Decision, StateSpace};
use crnbench_property::{Property, Truth};
use itertools::{Itertools, izip};

use crate::{Compiled, Design, graph};

/// A state space as a tube. Where the space is incomplete, a violation can be shown and its absence cannot.
pub struct TubeChecker<'a> {
    space: &'a StateSpace,
    edges: Vec<(usize, usize)>,
    compiled: Compiled,
}

impl<'a> TubeChecker<'a> {
    pub fn new(space: &'a StateSpace) -> Result<Self> {
        let edges = graph::edges(space).collect_vec();
        let compiled = Compiled::new(space.states().len(), &edges, Design::default())?;
        Ok(Self { space, edges, compiled })
    }

    /// Decides AG p, as [`StateSpace::always`] does.
    pub fn always(&self, condition: &Property) -> Result<Decision> {
        self.verdict(&self.violating(condition)?)
    }

    /// Decides AG EF AG p, as [`StateSpace::stabilizes`] does.
    pub fn stabilizes(&self, condition: &Property) -> Result<Decision> {
        let violating = self.violating(condition)?;
        let at_risk = self.compiled.mark(&violating);
        let safe =
            izip!(self.space.states(), at_risk).map(|(state, mark)| mark.is_none() || state.is_frontier());
        let can_settle = self.compiled.mark(&safe.collect_vec());
        // Each of these leads only to bottom components that hold another. They are poured one by one unless they are
        // marked already, so the last leads to no earlier one, and is itself in a bottom component.
        let never_stable =
            (0..violating.len()).filter(|state| violating[*state] && can_settle[*state].is_none());
        let Compiled { marks, tube, .. } = &self.compiled;
        let (mut free, mut last) = (tube.react([]), None);
        for state in never_stable {
            if !free.contains_key(&marks[state]) {
                tube.pour(&mut free, [marks[state]]);
                last = Some(state);
            }
        }
        self.verdict(&(0..violating.len()).map(|state| Some(state) == last).collect_vec())
    }

    fn violating(&self, condition: &Property) -> Result<Vec<bool>> {
        Ok(self.space.satisfying(condition)?.into_iter().map(|holds| !holds).collect())
    }

    /// The answer is false if the initial state is marked. The molecules that passed the mark on are the witness.
    fn verdict(&self, bad: &[bool]) -> Result<Decision> {
        let marks = self.compiled.mark(bad);
        if marks[0].is_none() {
            let limit = self.space.limit();
            return Ok(Decision {
                truth: limit.map_or(Truth::True, |_| Truth::Unknown),
                witness: None,
                limit,
            });
        }
        let states = self.space.states().collect_vec();
        let step = |state: usize| Some(self.edges[marks[state]?.edge?]);
        let firings = std::iter::successors(step(0), |(_, head)| step(*head)).map(|(tail, head)| {
            states[tail].reaction_to(head).map(str::to_owned).context("an edge has no reaction")
        });
        Ok(Decision { truth: Truth::False, witness: Some(firings.try_collect()?), limit: None })
    }
}
