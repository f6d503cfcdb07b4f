//! The tests as claims about estimates, so that a model can be nearer to passing them or further away.

use std::sync::Arc;

use crnbench_corpus::{Case, Test};
use crnbench_execute::{Measurement, initial_amount};
use crnbench_network::{Model, Quantity};
use crnbench_property::{
    Atom, Formula, Function, Interval, Moment, Monitor, Property, Reading, Relation, Statistic, Temporal,
    Term, Truth, Which, Window,
};
use crnbench_records::TestType;
use crnbench_technique::CaseResult;
use itertools::Itertools;

use super::loss::{Kind, Logic, Observation};

/// The claims are about this many inputs at most, and from this many cases.
const MAX_INPUTS: usize = 8;
const MAX_CASES: usize = 100;

/// A term that must lie between two others. Only the term holds estimates, unless both sides of a comparison do.
#[derive(Clone)]
struct Range {
    term: Term<Atom>,
    lower: Option<Term<Atom>>,
    upper: Option<Term<Atom>>,
    /// Whether it is the size of the term that must stay below the upper bound.
    is_symmetric: bool,
}

struct Claim {
    range: Range,
    /// The case that it is from.
    case: Case,
    /// Each estimate that it reads, with the place of its case in [`Claims::estimates`].
    estimates: Vec<(Atom, usize)>,
}

pub(super) struct Claims {
    claims: Vec<Claim>,
    /// A case for each distinct estimate.
    pub(super) estimates: Vec<Case>,
    /// The kind of each claim.
    pub(super) kinds: Vec<Kind>,
    pub(super) logic: Logic,
}

impl Claims {
    pub(super) fn new(network: &Model, cases: &[CaseResult]) -> Self {
        let mut claims = Self {
            claims: Vec::new(),
            estimates: Vec::new(),
            kinds: Vec::new(),
            logic: Logic::All(Vec::new()),
        };
        let mut all = Vec::new();
        for CaseResult { case, cell, .. } in choose(network, cases) {
            let formula = &case.test.property.formula;
            let mut add =
                |formula: &Formula<Atom>, kind| all.push(claims.add(network, case, formula, kind, false));
            let sure = if case.test.kind == TestType::Hyper {
                add(formula, Kind::Stated);
                if !cell.passes() {
                    add(&unclipped(formula), Kind::Implied);
                }
                likely(formula).map(|it| (it, Statistic::Median))
            } else {
                for part in conjuncts(formula) {
                    let share = Term::Leaf(Atom::Fraction(Box::new(part.clone())));
                    add(&Formula::Compare(share, Relation::AtLeast, Term::Number(1.0)), Kind::EveryRun);
                }
                Some((formula, Statistic::Mean))
            };
            if let Some((formula, statistic)) = sure.filter(|_| !cell.passes()) {
                add(&implied(formula, statistic, None), Kind::Implied);
            }
        }
        Self { logic: Logic::All(all), ..claims }
    }

    /// Adds a claim for each comparison of a formula, or of its negation.
    fn add(
        &mut self,
        network: &Model,
        case: &Case,
        formula: &Formula<Atom>,
        kind: Kind,
        is_negated: bool,
    ) -> Logic {
        // A condition on the input alone is decided here.
        match formula
            .truth(&|atom| Ok(atom.reading().map_or(Interval::ANY, |it| initial(network, case, it).into())))
        {
            Ok(truth) if truth == Truth::from(!is_negated) => return Logic::All(Vec::new()),
            Ok(truth) if truth == Truth::from(is_negated) => return Logic::Any(Vec::new()),
            _ => {}
        }
        match formula {
            Formula::Leaf(_) => Logic::All(Vec::new()),
            Formula::Not(inner) => self.add(network, case, inner, kind, !is_negated),
            Formula::Compare(..) => {
                range(formula, is_negated).map_or(Logic::All(Vec::new()), |it| self.push(case, it, kind))
            }
            Formula::All(list) if !is_negated => {
                let (mut ranges, mut all) = (Vec::<Range>::new(), Vec::new());
                for part in list.iter().flat_map(conjuncts) {
                    let Some(new) = range(part, false).filter(|it| it.term.has_leaf(Atom::is_estimate))
                    else {
                        all.push(self.add(network, case, part, kind, false));
                        continue;
                    };
                    // Two bounds on one term are a band, which has a middle.
                    match ranges.iter_mut().find(|it| it.completes(&new)) {
                        Some(old) => {
                            (old.lower, old.upper) =
                                (old.lower.take().or(new.lower), old.upper.take().or(new.upper))
                        }
                        None => ranges.push(new),
                    }
                }
                all.extend(ranges.into_iter().map(|it| self.push(case, it, kind)));
                Logic::All(all)
            }
            Formula::All(list) | Formula::Any(list) => {
                let parts = list.iter().map(|it| self.add(network, case, it, kind, is_negated)).collect();
                if matches!(formula, Formula::Any(_)) && is_negated {
                    Logic::All(parts)
                } else {
                    Logic::Any(parts)
                }
            }
        }
    }

    fn push(&mut self, case: &Case, range: Range, kind: Kind) -> Logic {
        let mut atoms = Vec::new();
        range
            .terms()
            .for_each(|term| term.visit(&mut |atom| atoms.extend(atom.is_estimate().then(|| atom.clone()))));
        let estimates =
            atoms.into_iter().dedup().map(|atom| (atom.clone(), self.place_of(case, atom))).collect();
        self.claims.push(Claim { range, case: case.clone(), estimates });
        self.kinds.push(kind);
        Logic::Claim(self.claims.len() - 1)
    }

    fn place_of(&mut self, case: &Case, estimate: Atom) -> usize {
        let formula = Formula::Compare(Term::Leaf(estimate), Relation::Equal, Term::Number(0.0));
        let property = Property { formula, quantities: case.test.property.quantities.clone() };
        let test = Test { property, kind: TestType::Hyper, ..Test::clone(&case.test) };
        let new = Case { test: Arc::new(test), runs: None, ..case.clone() };
        self.estimates.iter().position(|it| *it == new).unwrap_or_else(|| {
            self.estimates.push(new);
            self.estimates.len() - 1
        })
    }

    /// What a measurement of [`Self::estimates`] on a model says of each claim.
    pub(super) fn observe(&self, model: &Model, measured: &Measurement) -> Vec<Observation> {
        let observe = |Claim { range, case, estimates }: &Claim| {
            // The estimate at the place `moved` is one standard error higher.
            let value = |term: &Term<Atom>, moved: Option<usize>| {
                let leaf = |atom: &Atom| match estimates.iter().find(|it| it.0 == *atom) {
                    Some((_, at)) => measured.estimates[*at].map_or(Interval::ANY, |it| {
                        (it.value + if moved == Some(*at) { it.error } else { 0.0 }).into()
                    }),
                    None => atom.reading().map_or(Interval::ANY, |it| initial(model, case, it).into()),
                };
                term.bounds(&|atom| Ok(leaf(atom))).map_or(f64::NAN, |it| it.low / 2.0 + it.high / 2.0)
            };
            let bound = range.lower.as_ref().or(range.upper.as_ref());
            let margin = |moved| value(&range.term, moved) - bound.map_or(0.0, |it| value(it, moved));
            let variance: f64 =
                estimates.iter().map(|(_, at)| (margin(Some(*at)) - margin(None)).powi(2)).sum();
            let high = range.upper.as_ref().map_or(f64::INFINITY, |it| value(it, None));
            let unbounded = if range.is_symmetric { -high } else { f64::NEG_INFINITY };
            let low = range.lower.as_ref().map_or(unbounded, |it| value(it, None));
            Observation { value: value(&range.term, None), error: variance.sqrt(), low, high }
        };
        self.claims.iter().map(observe).collect()
    }
}

impl Range {
    fn terms(&self) -> impl Iterator<Item = &Term<Atom>> {
        [&self.term].into_iter().chain(&self.lower).chain(&self.upper)
    }

    fn completes(&self, other: &Self) -> bool {
        let is_open = |it: &Self| !it.is_symmetric && it.lower.is_some() != it.upper.is_some();
        self.term == other.term
            && is_open(self)
            && is_open(other)
            && self.lower.is_some() != other.lower.is_some()
    }
}

/// The range that a comparison or its negation states, unless it only excludes one value.
fn range(formula: &Formula<Atom>, is_negated: bool) -> Option<Range> {
    let Formula::Compare(left, relation, right) = formula else { return None };
    let (term, relation, bound) = if left.has_leaf(Atom::is_estimate) {
        (left, *relation, right)
    } else {
        (right, relation.mirrored(), left)
    };
    let (has_lower, has_upper) = match relation {
        Relation::Less | Relation::AtMost => (is_negated, !is_negated),
        Relation::Greater | Relation::AtLeast => (!is_negated, is_negated),
        Relation::Equal | Relation::Unequal => {
            ((relation == Relation::Equal) != is_negated).then_some((true, true))?
        }
    };
    let (lower, upper) = (has_lower.then(|| bound.clone()), has_upper.then(|| bound.clone()));
    Some(match term {
        Term::Call(Function::Abs, inner) if !has_lower => {
            Range { term: inner[0].clone(), lower, upper, is_symmetric: true }
        }
        _ => Range { term: term.clone(), lower, upper, is_symmetric: false },
    })
}

/// The value of a reading at the start of a case's runs.
pub(super) fn initial(model: &Model, case: &Case, reading: Reading) -> f64 {
    let input = case.follow_up.as_ref().filter(|_| reading.which == Which::FollowUp).unwrap_or(&case.input);
    match &case.test.property.quantities[reading.slot] {
        Quantity::Species(name) => initial_amount(model, input, name),
        Quantity::Firings(_) => 0.0,
    }
}

pub(super) fn conjuncts(formula: &Formula<Atom>) -> Vec<&Formula<Atom>> {
    if let Formula::All(list) = formula { list.iter().flat_map(conjuncts).collect() } else { vec![formula] }
}

/// The conditions that a case says are true in every state.
pub(super) fn invariants(case: &Case) -> impl Iterator<Item = &Formula<Atom>> {
    let bodies = conjuncts(&case.test.property.formula).into_iter().filter_map(|part| match part {
        Formula::Leaf(Atom::Path(path)) => match &**path {
            Temporal::Always(window, body) if window.from == 0.0 => Some(body),
            _ => None,
        },
        _ => None,
    });
    bodies.flat_map(conjuncts).filter(|it| it.is_state_formula())
}

/// A mean such as `mean[min(X, 50)]` stops changing where X is far beyond 50. The mean of X itself still shows the way back.
fn unclipped(formula: &Formula<Atom>) -> Formula<Atom> {
    let mut all = Vec::new();
    for Range { term, lower, upper, .. } in conjuncts(formula).into_iter().filter_map(|it| range(it, false)) {
        let Term::Leaf(Atom::Statistic(Statistic::Mean, mut inner)) = term else { continue };
        let mut clips = Vec::new();
        while let Term::Call(function @ (Function::Min | Function::Max), arguments) = &*inner
            && let [clipped, clip] = &arguments[..]
            && !clip.has_leaf(varies)
        {
            let (bound, relation) = if *function == Function::Min {
                (&upper, Relation::AtMost)
            } else {
                (&lower, Relation::AtLeast)
            };
            clips.extend(bound.as_ref().map(|_| (relation, clip.clone())));
            inner = Box::new(clipped.clone());
        }
        let mean = Term::Leaf(Atom::Statistic(Statistic::Mean, inner));
        all.extend(clips.into_iter().map(|(relation, clip)| Formula::Compare(mean.clone(), relation, clip)));
    }
    Formula::All(all)
}

fn varies(atom: &Atom) -> bool {
    atom.reading().is_none_or(|it| it.moment == Moment::Current)
}

/// The formula that a claim such as `P>=0.9 [p]` says is true of most runs.
fn likely(formula: &Formula<Atom>) -> Option<&Formula<Atom>> {
    match formula {
        Formula::Compare(
            Term::Leaf(Atom::Fraction(inner)),
            Relation::AtLeast | Relation::Greater,
            Term::Number(0.5..),
        ) => Some(inner),
        _ => None,
    }
}

/// What follows for the means or medians of terms if runs satisfy a formula. Where all runs fail, only this tells how
/// far off they are. Within `G`, the terms are averaged over its window.
fn implied(formula: &Formula<Atom>, statistic: Statistic, window: Option<Window>) -> Formula<Atom> {
    let over_runs = |term: &Term<Atom>| {
        let own = window.map_or(term.clone(), |it| Term::Leaf(Atom::Average(it, Box::new(term.clone()))));
        if term.has_leaf(varies) {
            Term::Leaf(Atom::Statistic(statistic, Box::new(own)))
        } else {
            term.clone()
        }
    };
    match formula {
        Formula::All(list) => Formula::All(list.iter().map(|it| implied(it, statistic, window)).collect()),
        Formula::Compare(left, relation, right)
            if window.is_none() || left.is_linear() && right.is_linear() =>
        {
            Formula::Compare(over_runs(left), *relation, over_runs(right))
        }
        Formula::Leaf(Atom::Path(path)) if window.is_none() => match &**path {
            Temporal::EventuallyAlways(body) if body.is_state_formula() => implied(body, statistic, None),
            Temporal::Always(window, body) if body.is_state_formula() => {
                implied(body, statistic, Some(*window))
            }
            _ => Formula::TRUE,
        },
        _ => Formula::TRUE,
    }
}

/// The cases on the few inputs that between them hold the most tests, and above all the failing ones.
fn choose<'a>(network: &Model, cases: &'a [CaseResult]) -> Vec<&'a CaseResult> {
    let is_telling = |CaseResult { case, cell, .. }: &&CaseResult| {
        let (property, is_hyper) = (&case.test.property, case.test.kind == TestType::Hyper);
        // No rate can break a conservation law, and a nested or nonlinear test may cost more than all the others.
        let mut laws = invariants(case).map(|it| matches!(it, Formula::Compare(Term::Chain(..), Relation::Equal, sum) if *sum != Term::Number(0.0)));
        let is_law = conjuncts(&property.formula).len() == 1 && laws.all_equal_value() == Ok(true);
        !cell.passes()
            || is_hyper
            || !is_law && Monitor::for_network(property, network, |_, _| 0.0).is_linear()
    };
    let weight = |it: &CaseResult| {
        1.0 + 4.0 * f64::from(!it.cell.passes()) + 2.0 * f64::from(it.case.test.kind == TestType::Hyper)
    };
    let mut groups = indexmap::IndexMap::<_, Vec<_>>::new();
    for result in cases.iter().filter(is_telling) {
        groups
            .entry((&result.case.input, &result.case.follow_up, result.case.stop.to_bits()))
            .or_default()
            .push(result);
    }
    let (mut groups, mut chosen) = (groups.into_values().collect_vec(), Vec::<&CaseResult>::new());
    for _ in 0..MAX_INPUTS {
        let seen = chosen.iter().counts_by(|it| (&it.case.test.id, it.cell.passes()));
        let gain = |it: &&CaseResult| {
            weight(it) / (1 + seen.get(&(&it.case.test.id, it.cell.passes())).unwrap_or(&0)).pow(2) as f64
        };
        let best =
            groups.iter().map(|group| group.iter().map(gain).sum::<f64>()).position_max_by(f64::total_cmp);
        chosen.extend(best.into_iter().flat_map(|at| groups.remove(at)));
    }
    chosen.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    chosen.truncate(MAX_CASES);
    chosen
}
