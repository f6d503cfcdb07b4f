//! rsCTL over any representation of sets of reachable states.

pub(crate) mod bdd;
pub(crate) mod explicit;
pub(crate) mod listing;

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

use crate::condition::Condition;
use crate::formula::Ctl;
use crate::{Error, Path, Result, State, System};

/// A longer lasso is cut off, and shown as a prefix.
const MAX_LASSO: usize = 10_000;

type Join<'a, Set> = &'a dyn Fn(&Set, &Set) -> Set;

/// A representation of sets of reachable states. In its methods, `open` says whether each edge may be taken.
pub(crate) trait Space {
    type Set: Clone + PartialEq;

    fn atom(&self, condition: &Condition) -> Self::Set;
    fn complement(&self, set: &Self::Set) -> Self::Set;
    fn both(&self, a: &Self::Set, b: &Self::Set) -> Self::Set;
    fn next(&self, open: &[bool], set: &Self::Set) -> Self::Set;
    fn until(&self, open: &[bool], hold: &Self::Set, goal: &Self::Set) -> Result<Self::Set>;
    fn always(&self, open: &[bool], hold: &Self::Set) -> Result<Self::Set>;
    /// The states in which a process has the result that it has in some state of the set.
    fn resembling(&self, process: usize, set: &Self::Set) -> Self::Set;
    /// All states if the set has any, and else none.
    fn somewhere(&self, set: &Self::Set) -> Self::Set;
    fn has(&self, set: &Self::Set, state: &State) -> bool;
    /// The edges of a way that `until` has found.
    fn route(&self, open: &[bool], hold: &Self::Set, goal: &Self::Set, from: &State) -> Result<Vec<usize>>;
    /// Sets mean nothing once a limit has been reached.
    fn within_limits(&self) -> Result<()>;
}

pub(crate) struct Checker<'a, S: Space> {
    system: &'a System,
    space: &'a S,
    /// The sets of the formulas so far, by the formula's address.
    known: RefCell<HashMap<*const Ctl, S::Set>>,
}

impl<'a, S: Space> Checker<'a, S> {
    pub(crate) fn new(system: &'a System, space: &'a S) -> Self {
        Self { system, space, known: RefCell::default() }
    }

    fn open(&self, context: &Condition) -> Vec<bool> {
        self.system.edges.iter().map(|edge| edge.gives(context)).collect()
    }

    fn either(&self, a: &S::Set, b: &S::Set) -> S::Set {
        self.space.complement(&self.space.both(&self.space.complement(a), &self.space.complement(b)))
    }

    /// A set that is right at the initial state only. From there, `EF` needs no search.
    pub(crate) fn at_start(&self, formula: &'a Ctl) -> Result<S::Set> {
        match formula {
            Ctl::Until(context, both)
                if *context == Condition::TRUE
                    && matches!(&both[0], Ctl::State(it) if *it == Condition::TRUE) =>
            {
                let set = self.space.somewhere(&self.everywhere(&both[1])?);
                self.space.within_limits().map(|()| set)
            }
            Ctl::Not(_) | Ctl::All(_) | Ctl::Any(_) | Ctl::Odd(_) => self.compute(formula, Self::at_start),
            _ => self.everywhere(formula),
        }
    }

    fn everywhere(&self, formula: &'a Ctl) -> Result<S::Set> {
        if let Some(set) = self.known.borrow().get(&std::ptr::from_ref(formula)) {
            return Ok(set.clone());
        }
        self.compute(formula, Self::everywhere)
            .inspect(|set| _ = self.known.borrow_mut().insert(formula, set.clone()))
    }

    fn compute(&self, formula: &'a Ctl, of: fn(&Self, &'a Ctl) -> Result<S::Set>) -> Result<S::Set> {
        let (space, not) = (self.space, |set: &S::Set| self.space.complement(set));
        let fold = |list: &'a [Ctl], start: Condition, join: Join<S::Set>| {
            list.iter().try_fold(space.atom(&start), |sofar, it| Ok(join(&sofar, &of(self, it)?)))
        };
        let indistinguishable = |group: &[usize], set: S::Set| {
            group.iter().fold(set.clone(), |sofar, it| self.either(&sofar, &space.resembling(*it, &set)))
        };
        let set = match formula {
            Ctl::State(condition) => space.atom(condition),
            Ctl::Not(inner) => not(&of(self, inner)?),
            Ctl::All(list) => fold(list, Condition::TRUE, &|a, b| space.both(a, b))?,
            Ctl::Any(list) => fold(list, Condition::Any(Vec::new()), &|a, b| self.either(a, b))?,
            Ctl::Odd(list) => fold(list, Condition::Any(Vec::new()), &|a, b| {
                space.both(&self.either(a, b), &not(&space.both(a, b)))
            })?,
            Ctl::Next(context, inner) => space.next(&self.open(context), &of(self, inner)?),
            Ctl::Always(context, inner) => space.always(&self.open(context), &of(self, inner)?)?,
            Ctl::Until(context, both) => {
                space.until(&self.open(context), &of(self, &both[0])?, &of(self, &both[1])?)?
            }
            Ctl::AllUntil(context, both) => {
                let (open, [waiting, stuck]) = (self.open(context), self.failures(both)?);
                not(&self.either(&space.until(&open, &waiting, &stuck)?, &space.always(&open, &waiting)?))
            }
            Ctl::Known(group, inner) => not(&indistinguishable(group, not(&of(self, inner)?))),
            Ctl::Common(group, inner) => {
                let mut set = not(&of(self, inner)?);
                while let wider = indistinguishable(group, set.clone())
                    && wider != set
                {
                    space.within_limits()?;
                    set = wider;
                }
                not(&set)
            }
        };
        space.within_limits().map(|()| set)
    }

    /// The states in which an until has not reached its goal, and those of them in which it cannot go on.
    fn failures(&self, [hold, goal]: &'a [Ctl; 2]) -> Result<[S::Set; 2]> {
        let waiting = self.space.complement(&self.everywhere(goal)?);
        let stuck = self.space.both(&waiting, &self.space.complement(&self.everywhere(hold)?));
        Ok([waiting, stuck])
    }

    /// The truth at the initial state, with a path if one shows it. If it takes several paths, this is the first.
    pub(crate) fn decide(&self, formula: &'a Ctl) -> Result<(bool, Option<Path>)> {
        let mut path = Path::start(self.system);
        let truth = self.truth(formula, &path)?;
        Ok((truth, self.show(formula, truth, &mut path)?.then_some(path)))
    }

    fn truth(&self, formula: &'a Ctl, path: &Path) -> Result<bool> {
        let set = if path.edges.is_empty() { self.at_start(formula) } else { self.everywhere(formula) };
        Ok(self.space.has(&set?, path.last()))
    }

    /// Extends the path to show the truth of a formula in its last state. Gives false if no path can.
    fn show(&self, formula: &'a Ctl, truth: bool, path: &mut Path) -> Result<bool> {
        match (formula, truth) {
            (Ctl::Not(inner), _) => return self.show(inner, !truth, path),
            (Ctl::All(list) | Ctl::Any(list) | Ctl::Odd(list), _) => {
                for part in list {
                    let own = self.truth(part, path)?;
                    if (own == truth || matches!(formula, Ctl::Odd(_))) && self.show(part, own, path)? {
                        return Ok(true);
                    }
                }
                return Ok(false);
            }
            (Ctl::Next(context, inner), true) => {
                self.step(&self.open(context), &self.everywhere(inner)?, path)?;
                self.show(inner, true, path)?;
            }
            (Ctl::Until(context, both), true) => {
                self.follow_route(
                    &self.open(context),
                    &self.everywhere(&both[0])?,
                    &self.everywhere(&both[1])?,
                    path,
                )?;
                self.show(&both[1], true, path)?;
            }
            (Ctl::Always(context, _), true) => {
                self.close_loop(&self.open(context), &self.everywhere(formula)?, path)?
            }
            (Ctl::AllUntil(context, both), false) => {
                let (open, [waiting, stuck]) = (self.open(context), self.failures(both)?);
                if self.space.has(&self.space.until(&open, &waiting, &stuck)?, path.last()) {
                    self.follow_route(&open, &waiting, &stuck, path)?;
                } else {
                    self.close_loop(&open, &self.space.always(&open, &waiting)?, path)?;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn step(&self, open: &[bool], into: &S::Set, path: &mut Path) -> Result<()> {
        let found = self
            .system
            .successors(path.last())
            .find(|(edge, next)| open[*edge] && self.space.has(into, next));
        path.push(self.system, found.ok_or(Error::Replay)?.0)
    }

    fn follow_route(&self, open: &[bool], hold: &S::Set, goal: &S::Set, path: &mut Path) -> Result<()> {
        for edge in self.space.route(open, hold, goal, path.last())? {
            if !open[edge] || !self.space.has(hold, path.last()) {
                return Err(Error::Replay);
            }
            path.push(self.system, edge)?;
        }
        if self.space.has(goal, path.last()) { Ok(()) } else { Err(Error::Replay) }
    }

    fn close_loop(&self, open: &[bool], within: &S::Set, path: &mut Path) -> Result<()> {
        let mut seen = HashMap::new();
        while seen.len() < MAX_LASSO {
            path.lasso = seen.insert(path.last().clone(), path.edges.len());
            if path.lasso.is_some() {
                break;
            }
            self.step(open, within, path)?;
        }
        Ok(())
    }
}

/// The edges that leave each location.
fn leaving(system: &System) -> HashMap<usize, Vec<usize>> {
    (0..system.edges.len()).into_group_map_by(|edge| system.edges[*edge].from)
}
