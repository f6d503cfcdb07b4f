//! Fills in a property's initial counts, and finds the samples, watches and exposures that answer it.

use std::collections::{BTreeMap, BTreeSet};

use crnbench_network::Quantity;
use itertools::Itertools;

use super::watched::{Answer, Watched};
use super::{Datum, Monitor};
use crate::expression::Rewrite;
use crate::moments::Support;
use crate::watch::{Amounts, Translator};
use crate::{
    Atom, Automaton, Exposure, Formula, Moment, Property, Reading, Relation, Temporal, Term, Watch, Which,
    Window,
};

/// What a simulator may be asked to watch.
#[derive(Clone, Copy)]
pub(super) enum Watchable<'a> {
    Nothing,
    /// All of the property's quantities. For each, this says whether it is always whole.
    Amounts(&'a [bool]),
}

impl Watchable<'_> {
    fn is_whole(self) -> bool {
        matches!(self, Self::Amounts(are_whole) if !are_whole.contains(&false))
    }
}

impl Monitor {
    pub(super) fn lower(
        property: &Property,
        initial: &dyn Fn(Which, &str) -> f64,
        watchable: Watchable,
    ) -> Self {
        let initial = &|which, slot: usize| match &property.quantities[slot] {
            Quantity::Species(name) => initial(which, name),
            Quantity::Firings(_) => 0.0,
        };
        let monitor = Self {
            formula: Formula::TRUE,
            samples: Vec::new(),
            watches: Vec::new(),
            exposures: Vec::new(),
            window_ends: Vec::new(),
            averages_from: property.averages_from(),
            is_traced: false,
            is_linear: true,
        };
        let (quantities, is_pair) = (&property.quantities, property.reads_follow_up());
        let mut lowering =
            Lowering { quantities, initial, watchable, is_pair, samples: BTreeMap::new(), monitor };
        let formula = property.formula.rewrite(&mut lowering);
        Self { is_traced: formula.has_leaf(Datum::is_traced), formula, ..lowering.monitor }
    }
}

struct Lowering<'a> {
    quantities: &'a [Quantity],
    initial: &'a dyn Fn(Which, usize) -> f64,
    watchable: Watchable<'a>,
    is_pair: bool,
    /// The number of the sample of each run and slot.
    samples: BTreeMap<(Which, usize), usize>,
    monitor: Monitor,
}

impl Lowering<'_> {
    fn initial(&self, reading: Reading) -> f64 {
        (self.initial)(reading.which, reading.slot)
    }

    /// Reads an atom from the watch that `make` gives, unless it is about both runs or is in doubt in every state.
    fn watch(
        &mut self,
        atom: &Atom,
        answer: Answer,
        make: impl FnOnce(&mut Translator) -> Option<Watch>,
    ) -> Option<Datum> {
        let Watchable::Amounts(are_whole) = self.watchable else { return None };
        let mut runs = BTreeSet::new();
        atom.descend(&mut |it| {
            runs.extend(it.reading().filter(|it| it.moment == Moment::Current).map(|it| it.which))
        });
        let which = runs.into_iter().at_most_one().ok()?.unwrap_or(Which::Source);
        let mut translator =
            Translator::new(Amounts { quantities: self.quantities, are_whole, initial: self.initial, which });
        let watch = make(&mut translator)?;
        self.monitor.is_linear &= translator.is_linear() && self.watchable.is_whole();
        let mut add = |watch| {
            self.monitor.watches.push((which, watch));
            self.monitor.watches.len() - 1
        };
        let condition = translator.doubt();
        let doubt = match condition.constant() {
            Some(true) => return None,
            Some(false) => None,
            None => Some(add(Watch::FirstHit { condition, from: 0.0 })),
        };
        let atom = (doubt.is_some() || matches!(watch, Watch::Verdicts(_))).then(|| Box::new(atom.clone()));
        Some(Datum::Watched(Watched { watch: add(watch), answer, doubt, atom }))
    }

    /// Reads an atom from the first time, from `from` on, at which a state formula has the wanted truth.
    fn hit(
        &mut self,
        atom: &Atom,
        answer: Answer,
        formula: &Formula<Atom>,
        wanted: bool,
        from: f64,
    ) -> Option<Datum> {
        formula.is_state_formula().then_some(())?;
        self.watch(atom, answer, |it| {
            Some(Watch::FirstHit { condition: it.condition(formula).negated_if(!wanted), from })
        })
    }

    fn automaton(&mut self, atom: &Atom, temporal: &Temporal) -> Option<Datum> {
        // A pair of runs enters a state at each event of either, which an automaton on one run does not see.
        (!self.is_pair || !counts_states(atom)).then_some(())?;
        let opens = temporal.window().map_or(0.0, |window| window.from);
        let answer = Answer::Verdict { opens, before: matches!(temporal, Temporal::Always(..)).into() };
        self.watch(atom, answer, |it| Automaton::new(temporal, it).map(Watch::Verdicts))
    }

    /// An until whose sides read a run each, by comparing two first times.
    fn race(&mut self, hold: &Formula<Atom>, window: Window, goal: &Formula<Atom>) -> Option<Formula<Datum>> {
        let mut first = |formula: &Formula<Atom>, wanted, from| {
            let hit = self.hit(
                &Atom::FirstTime(Box::new(formula.clone())),
                Answer::FirstHit,
                formula,
                wanted,
                from,
            )?;
            matches!(hit, Datum::Watched(Watched { doubt: None, .. })).then_some(Term::Leaf(hit))
        };
        let (reached, broken) = (first(goal, true, window.from)?, first(hold, false, 0.0)?);
        let by = |time| Formula::Compare(reached.clone(), Relation::AtMost, time);
        Some(Formula::All(vec![by(Term::Number(window.to.min(f64::MAX))), by(broken)]))
    }

    fn watched(&mut self, atom: &Atom) -> Option<Formula<Datum>> {
        let Atom::Path(temporal) = atom else { return None };
        let end = |relation, window: &Window| Answer::Hit(relation, window.to.min(f64::MAX));
        let datum = match &**temporal {
            Temporal::EventuallyAlways(body) if body.is_state_formula() => return Some(body.rewrite(self)),
            Temporal::Eventually(window, body) if body.is_state_formula() => {
                self.hit(atom, end(Relation::AtMost, window), body, true, window.from)
            }
            Temporal::Always(window, body) if body.is_state_formula() => {
                self.hit(atom, end(Relation::Greater, window), body, false, window.from)
            }
            Temporal::Until(hold, window, goal) if hold.is_state_formula() && goal.is_state_formula() => {
                return self
                    .automaton(atom, temporal)
                    .map(Formula::Leaf)
                    .or_else(|| self.race(hold, *window, goal));
            }
            _ => {
                self.monitor.is_linear = false;
                self.automaton(atom, temporal)
            }
        };
        datum.map(Formula::Leaf)
    }
}

/// Whether it has `X` or an inner window, and so may change if a state is entered twice in a row.
fn counts_states(outermost: &Atom) -> bool {
    let mut counts = false;
    outermost.descend(&mut |atom| {
        if let Atom::Path(temporal) = atom {
            let is_timed = temporal.window().is_some_and(|window| window != Window::WHOLE);
            counts |= matches!(**temporal, Temporal::Next(_)) || is_timed && !std::ptr::eq(atom, outermost);
        }
    });
    counts
}

impl Rewrite<Atom, Datum> for Lowering<'_> {
    fn term(&mut self, atom: &Atom) -> Term<Datum> {
        let traced = || Term::Leaf(Datum::Traced(atom.clone()));
        match atom {
            Atom::Count(reading) if reading.moment == Moment::Initial => Term::Number(self.initial(*reading)),
            Atom::Count(reading) => {
                let samples = &mut self.monitor.samples;
                let sample = self.samples.entry((reading.which, reading.slot)).or_insert_with(|| {
                    samples.push((reading.which, self.quantities[reading.slot].clone()));
                    samples.len() - 1
                });
                Term::Leaf(Datum::Sample(*sample))
            }
            Atom::FirstTime(formula) => {
                self.hit(atom, Answer::FirstHit, formula, true, 0.0).map_or_else(traced, Term::Leaf)
            }
            Atom::Fraction(formula) => Term::Leaf(Datum::Fraction(Box::new(formula.rewrite(self)))),
            Atom::Average(window, term) if self.watchable.is_whole() && term.is_linear() => {
                let ends = [window.from, window.to].into_iter().filter(|end| *end > 0.0 && end.is_finite());
                self.monitor.window_ends.extend(ends);
                Term::Leaf(Datum::Average(*window, term.clone(), term.rewrite(&mut Integrals(self))))
            }
            Atom::Statistic(statistic, term) => {
                let support = Support::of(term, &|reading| self.initial(reading).into());
                Term::Leaf(Datum::Statistic(*statistic, support, Box::new(term.rewrite(self))))
            }
            Atom::Rate(counts, law) => {
                let mut quantities =
                    counts.iter().filter_map(Atom::reading).map(|it| &self.quantities[it.slot]);
                let Monitor { samples, exposures, .. } = &mut self.monitor;
                samples.extend(quantities.next().map(|counter| (Which::Source, counter.clone())));
                let exposure =
                    Exposure { molecules: quantities.cloned().collect(), law: law.as_deref().cloned() };
                exposures.push((Which::Source, exposure));
                Term::Leaf(Datum::Rate(samples.len() - 1, exposures.len() - 1))
            }
            Atom::Path(_) | Atom::Average(..) => traced(),
        }
    }

    fn formula(&mut self, atom: &Atom) -> Formula<Datum> {
        self.watched(atom).unwrap_or_else(|| Formula::Leaf(Datum::Traced(atom.clone())))
    }
}

/// Replaces each current count by the number of an exposure that integrates it.
struct Integrals<'a, 'b>(&'a mut Lowering<'b>);

impl Rewrite<Atom, usize> for Integrals<'_, '_> {
    fn term(&mut self, atom: &Atom) -> Term<usize> {
        let Lowering { quantities, initial, monitor, .. } = self.0;
        let reading = atom.reading().expect("an average holds only counts");
        if reading.moment == Moment::Initial {
            return Term::Number(initial(reading.which, reading.slot));
        }
        monitor.exposures.push((reading.which, Exposure::of(vec![quantities[reading.slot].clone()])));
        Term::Leaf(monitor.exposures.len() - 1)
    }
}
