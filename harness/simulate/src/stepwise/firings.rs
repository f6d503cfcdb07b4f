//! Draws when the next reaction fires, and which.
//!
//! Propensities that move between changes are sampled exactly by thinning (Lewis and Shedler): candidates are drawn
//! at an upper bound of the total over a span of time, and each fires with the share of the bound that is then real.

use crnbench_network::{Count, Expression, Model};

use super::range::Course;
use crate::law::CompiledLaw;
use crate::random::Streams;
use crate::{RunErrorKind, live_reactions};

/// A reaction whose propensity moves with the time or with a rate rule.
struct Moving {
    reaction: usize,
    label: String,
    law: Expression,
    needs: Vec<(usize, f64)>,
}

impl Moving {
    fn is_enabled(&self, state: &[f64]) -> bool {
        self.needs.iter().all(|(place, copies)| state[*place] >= *copies)
    }

    fn propensity(&self, state: &[f64], time: f64) -> Result<f64, RunErrorKind> {
        if self.is_enabled(state) {
            RunErrorKind::check_propensity(&self.label, self.law.evaluate(state, time))
        } else {
            Ok(0.0)
        }
    }
}

/// The reactions of a model, compiled once for all its runs.
pub(super) struct Reactions {
    /// The reactions whose propensities change only when the state jumps, with their places in the model.
    steady: Vec<(usize, CompiledLaw)>,
    moving: Vec<Moving>,
    changes: Vec<Vec<(usize, f64)>>,
    /// For each species, the steady reactions that read it.
    readers: Vec<Vec<usize>>,
}

impl Reactions {
    pub(super) fn new(model: &Model, initial: &[Count]) -> Self {
        let (mut steady, mut moving, mut readers) = (Vec::new(), Vec::new(), vec![Vec::new(); initial.len()]);
        for index in live_reactions(model, initial) {
            let reaction = model.reaction(index);
            let law = model.propensity_of(reaction);
            let needs =
                model.needs(reaction).into_iter().map(|(id, copies)| (id.index(), copies.into())).collect();
            if model.moves_with_time(&law) {
                moving.push(Moving {
                    reaction: index,
                    label: reaction.label.clone(),
                    law: law.into_owned(),
                    needs,
                });
            } else {
                let law = CompiledLaw::new(&reaction.label, law.into_owned(), needs);
                for place in law.rows.iter().filter(|place| **place < initial.len()) {
                    readers[*place].push(steady.len());
                }
                steady.push((index, law));
            }
        }
        let change = |reaction| {
            model.net_change(reaction).into_iter().map(|(id, by)| (id.index(), by as f64)).collect()
        };
        Self { steady, moving, changes: model.reactions().map(change).collect(), readers }
    }

    /// What a firing adds to each place in the state.
    pub(super) fn change(&self, reaction: usize) -> &[(usize, f64)] {
        &self.changes[reaction]
    }
}

/// The next moment at which a reaction may fire.
#[derive(Clone, Copy)]
struct Candidate {
    time: f64,
    /// A point below the bound that chooses the reaction. It is infinite at the end of a span, where none fires.
    target: f64,
}

/// The propensities of one run.
pub(super) struct Firings<'a> {
    reactions: &'a Reactions,
    /// The propensity of each steady reaction.
    propensities: Vec<f64>,
    stale: Vec<usize>,
    results: Vec<f64>,
    /// The length of the next span over which the moving propensities are bounded.
    span: f64,
    candidate: Option<Candidate>,
    /// The part of the last wait that was too small to move the clock.
    pub(super) rounded_off: f64,
}

impl<'a> Firings<'a> {
    pub(super) fn new(reactions: &'a Reactions) -> Self {
        let (propensities, stale) =
            (vec![0.0; reactions.steady.len()], (0..reactions.steady.len()).collect());
        Self {
            reactions,
            propensities,
            stale,
            results: Vec::new(),
            span: 1.0,
            candidate: None,
            rounded_off: 0.0,
        }
    }

    /// Forgets all that was computed, since the state was changed from outside.
    pub(super) fn restart(&mut self) {
        self.stale.clear();
        self.stale.extend(0..self.propensities.len());
        self.candidate = None;
    }

    /// The time of the candidate, if one has been drawn for this state.
    pub(super) fn due(&self) -> Option<f64> {
        self.candidate.map(|candidate| candidate.time)
    }

    /// Draws a candidate, no later than the end of the course. Gives its time, or NaN if the total overflows.
    pub(super) fn draw(
        &mut self,
        course: &Course,
        now: f64,
        stream: &mut Streams<f64>,
    ) -> Result<f64, RunErrorKind> {
        for stale in self.stale.drain(..) {
            self.propensities[stale] =
                self.reactions.steady[stale].1.checked(course.state, &mut self.results)?;
        }
        let steady: f64 = self.propensities.iter().sum();
        let (bound, end) = self.bound(steady, course, now)?;
        if bound.is_infinite() {
            return Ok(f64::NAN);
        }
        let (wait, target) = stream.draw(bound);
        let time = now + wait;
        self.rounded_off = wait - (time - now);
        let candidate = if bound > 0.0 && time <= end {
            Candidate { time, target }
        } else {
            self.span = (2.0 * self.span).min(f64::MAX);
            Candidate { time: end, target: f64::INFINITY }
        };
        Ok(self.candidate.insert(candidate).time)
    }

    /// An upper bound on the total propensity, and the time until which it holds.
    fn bound(&mut self, steady: f64, course: &Course, now: f64) -> Result<(f64, f64), RunErrorKind> {
        let enabled = || self.reactions.moving.iter().filter(|it| it.is_enabled(course.state));
        if enabled().next().is_none() {
            return Ok((steady, course.flow.end()));
        }
        let mut present = steady;
        for moving in enabled() {
            present += moving.propensity(course.state, now)?;
        }
        loop {
            let end = (now + self.span).max(now.next_up()).min(course.flow.end());
            let (mut least, mut most) = (steady, steady);
            for range in enabled().map(|moving| course.range(&moving.law, now, end)) {
                (least, most) = (least + range.low.max(0.0), most + range.high.max(0.0));
            }
            // The bound is good if it wastes at most one candidate in all, or one for each firing.
            if most.is_finite() && ((most - least) * (end - now) <= 1.0 || most <= 2.0 * least) {
                return Ok((most, end));
            } else if end == now.next_up() {
                return Ok((present, end));
            }
            self.span = (end - now) / 2.0;
        }
    }

    /// The reaction that fires at the candidate, which is now, if any does. The caller then changes the state.
    pub(super) fn choose(&mut self, state: &[f64], now: f64) -> Result<Option<usize>, RunErrorKind> {
        let target = self.candidate.take().map_or(f64::INFINITY, |candidate| candidate.target);
        if target.is_infinite() {
            return Ok(None);
        }
        let mut total = 0.0;
        let mut is_chosen = |propensity: f64| {
            total += propensity;
            target < total
        };
        let Reactions { steady, moving, changes, readers } = self.reactions;
        let mut chosen = self.propensities.iter().position(|it| is_chosen(*it)).map(|at| steady[at].0);
        for moving in moving {
            if chosen.is_some() {
                break;
            }
            chosen = is_chosen(moving.propensity(state, now)?).then_some(moving.reaction);
        }
        for (place, _) in chosen.iter().flat_map(|reaction| &changes[*reaction]) {
            self.stale.extend_from_slice(&readers[*place]);
        }
        Ok(chosen)
    }
}
