//! Path formulas and first times that are read from watches.

use super::{Monitor, Recording};
use crate::{Atom, Interval, Relation, Truth, Watch};

#[derive(Clone, Debug)]
pub(crate) struct Watched {
    pub(super) watch: usize,
    pub(super) answer: Answer,
    /// The watch for the states in which the conditions of the first are in doubt, if there can be any.
    pub(super) doubt: Option<usize>,
    /// What to read from the trace of a run that the watches cannot judge, if there can be one.
    pub(super) atom: Option<Box<Atom>>,
}

/// What is read from a watch.
#[derive(Clone, Copy, Debug)]
pub(super) enum Answer {
    FirstHit,
    /// How the first hit relates to a finite time.
    Hit(Relation, f64),
    /// The verdict of an automaton, or the given truth until its window opens.
    Verdict {
        opens: f64,
        before: Truth,
    },
}

impl Monitor {
    /// It is `None` if only the trace of this run can tell.
    #[inline(always)]
    pub(super) fn watched(
        &self,
        watched: &Watched,
        recording: &impl Recording,
        run: usize,
    ) -> Option<Interval> {
        if watched.doubt.is_some_and(|doubt| recording.first_hit(run, doubt).is_finite()) {
            return None;
        }
        Some(match watched.answer {
            Answer::FirstHit => self.first_hit(watched.watch, recording, run),
            Answer::Hit(relation, time) => {
                self.first_hit(watched.watch, recording, run).compare(relation, time.into()).into()
            }
            Answer::Verdict { opens, before } if recording.evaluation_time() < opens => before.into(),
            Answer::Verdict { .. } => recording.verdict(run, watched.watch)?.into(),
        })
    }

    #[inline(always)]
    fn first_hit(&self, watch: usize, recording: &impl Recording, run: usize) -> Interval {
        let (now, hit) = (recording.evaluation_time(), recording.first_hit(run, watch));
        if hit <= now {
            return hit.into();
        }
        match &self.watches[watch] {
            (which, Watch::FirstHit { from, .. })
                if let unknown_from = recording.known_until(run, *which).max(*from)
                    && unknown_from <= now =>
            {
                Interval { low: unknown_from, high: f64::INFINITY }
            }
            _ => f64::INFINITY.into(),
        }
    }
}
