//! Case splits: a guard for an equation that holds on many samples, though not on all.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::{Itertools, izip};

use crate::bits::Bits;
use crate::expr::{Op, constant, variable};
use crate::fingerprint::FixedState;
use crate::{Expr, Language, SampleTable};

/// A case has at least one sample in this many.
const RAREST: usize = 16;
const MAX_CASES: usize = 200;
const MAX_APART: usize = 40;
const MAX_THRESHOLDS: usize = 4;
/// Guards compare two variables only among the first this many, with initial values first.
const MAX_PAIRED: usize = 24;

struct Guard {
    condition: Expr,
    truths: Bits,
    is_initial: bool,
}

/// Simple conditions, the most often true first.
pub(super) struct Guards {
    list: Vec<Guard>,
    /// What a threshold may bound from below, with its values: a variable, its negative, or a difference.
    measures: Vec<(Expr, Vec<i64>)>,
    language: Language,
}

impl Guards {
    pub(super) fn new(samples: &SampleTable, integers: &[usize], language: Language) -> Self {
        let ordered = integers
            .iter()
            .sorted_by_key(|it| !samples.is_initial(**it))
            .map(|it| variable(*it))
            .collect_vec();
        let moduli = if language == Language::LinearCounts { 0..0 } else { 2..6 };
        let rest = |term: &Expr, modulus| Op::Modulo.of([term.clone(), constant(modulus)]);
        let (mut equal, mut greater) = (Vec::new(), Vec::new());
        for x in &ordered {
            equal.extend([0, 1].map(|value| [x.clone(), constant(value)]));
            equal
                .extend(moduli.clone().flat_map(|by| (0..by).map(move |left| [rest(x, by), constant(left)])));
            greater.extend([[x.clone(), constant(0)], [constant(0), x.clone()]]);
        }
        for (x, y) in ordered.iter().take(MAX_PAIRED).tuple_combinations() {
            equal.push([x.clone(), y.clone()]);
            equal.extend(moduli.clone().map(|by| [rest(x, by), rest(y, by)]));
            greater.extend([[x.clone(), y.clone()], [y.clone(), x.clone()]]);
        }
        let equal = equal.into_iter().map(|sides| [Op::Equal.of(sides.clone()), Op::Unequal.of(sides)]);
        let greater = greater
            .into_iter()
            .map(|[a, b]| [Op::Greater.of([a.clone(), b.clone()]), Op::AtLeast.of([b, a])]);
        let guard = |condition: Expr| {
            let is_initial = condition.variables().all(|it| samples.is_initial(it));
            Guard { truths: condition.truths(samples), is_initial, condition }
        };
        let list = (greater.chain(equal).flatten().map(guard))
            .filter(|it| it.truths.count() * RAREST >= samples.len())
            .sorted_by_key(|it| {
                (Reverse(it.truths.count()), it.condition.size(), it.condition.op != Op::Equal)
            });
        let initial = ordered.iter().filter(|it| it.variables().all(|it| samples.is_initial(it))).count();
        let measured = &ordered[..if initial > 0 { initial } else { ordered.len() }];
        let differences = measured
            .iter()
            .take(MAX_PAIRED)
            .cloned()
            .permutations(2)
            .map(|operands| Expr { op: Op::Subtract, operands });
        let measures =
            measured.iter().flat_map(|it| [it.clone(), Op::Negative.of([it.clone()])]).chain(differences);
        let measures = measures.map(|it| (it.clone(), it.values(samples))).collect();
        Self { list: list.collect(), measures, language }
    }
}

/// For each set of samples, the smallest term that equals one variable on just those.
pub(super) struct Cases {
    target: usize,
    samples: usize,
    terms: IndexMap<Bits, Expr, FixedState>,
}

impl Cases {
    pub(super) fn new(target: usize, samples: usize) -> Self {
        Self { target, samples, terms: IndexMap::default() }
    }

    pub(super) fn offer(&mut self, equal: Bits, term: &Expr) {
        if equal.count() * RAREST >= self.samples
            && self.terms.get(&equal).is_none_or(|old| term.size() < old.size())
        {
            self.terms.insert(equal, term.clone());
        }
    }

    /// Gives implications from guards to equations, some of which may not hold.
    pub(super) fn split(self, all: &SampleTable, guards: &Guards) -> Vec<Expr> {
        let (mut found, mut thresholds, mut used) = (Vec::new(), 0, Vec::<&Bits>::new());
        let usable = guards
            .list
            .iter()
            .filter(|it| it.condition.variables().all(|it| it != self.target))
            .collect_vec();
        let terms = self.terms.iter().sorted_by_key(|(equal, term)| (term.size(), Reverse(equal.count())));
        for (equal, term) in terms.take(MAX_CASES) {
            let mut conditions = Vec::new();
            // The widest guard, and the widest that reads initial values alone.
            for only_initial in [true, false] {
                let fits = |it: &&&Guard| it.is_initial >= only_initial && it.truths.within(equal);
                let Some(guard) = usable.iter().find(fits) else { continue };
                // A smaller term has this case already.
                if used.iter().any(|wider| guard.truths.within(wider)) {
                    continue;
                }
                used.push(&guard.truths);
                // The few samples of the search may not tell `>` from `>=`.
                let alike = usable.iter().filter(fits).filter(|it| it.truths == guard.truths);
                conditions.extend(alike.take(3).map(|it| it.condition.clone()));
            }
            // Where the variable is never equal to a constant or another, it may be always above it or below.
            let is_apart = |it: &&&Guard| it.truths.and(equal).count() == 0;
            for guard in usable.iter().filter(is_apart).take(if term.size() == 1 { MAX_APART } else { 0 }) {
                let sides = [[variable(self.target), term.clone()], [term.clone(), variable(self.target)]];
                found.extend(sides.map(|it| Op::Implies.of([guard.condition.clone(), Op::Greater.of(it)])));
            }
            if thresholds < MAX_THRESHOLDS
                && let Some(bounds) = self.thresholds(equal, term, all, guards)
            {
                thresholds += 1;
                conditions.extend(bounds);
            }
            for condition in conditions {
                let claims = equations(self.target, term, guards.language);
                found.extend(claims.map(|claim| Op::Implies.of([condition.clone(), claim])));
            }
        }
        found.iter().filter_map(Expr::normal).collect()
    }

    /// Bounds on a measure that accounts for most samples of a case. All samples settle where the first lies. The
    /// second is far inside the case, for a split that chance blurs.
    fn thresholds(&self, equal: &Bits, term: &Expr, all: &SampleTable, guards: &Guards) -> Option<[Expr; 2]> {
        let beyond = |values: &[i64]| {
            let outside =
                izip!(0.., values).filter(|(row, _)| !equal.has(*row)).map(|(_, value)| value).max();
            values.iter().filter(|value| Some(*value) > outside).count()
        };
        let usable = guards.measures.iter().filter(|(it, _)| it.variables().all(|it| it != self.target));
        let (measure, _) = (usable.map(|(measure, values)| (measure, beyond(values))))
            .filter(|(_, count)| 2 * count >= equal.count() && count * RAREST >= 2 * self.samples)
            .min_by_key(|(_, count)| Reverse(*count))?;
        let values = measure.values(all);
        let rows = izip!(&values, variable(self.target).values(all), term.values(all));
        let edge = *rows.filter(|(_, wanted, got)| wanted != got).map(|(value, ..)| value).max()?;
        let inside = values.into_iter().filter(|value| *value > edge).sorted().collect_vec();
        Some(
            [edge, *inside.get(inside.len() / 2)?]
                .map(|bound| Op::Greater.of([measure.clone(), constant(bound)])),
        )
    }
}

/// The equation of the variable and the term. For a quotient, also the claim that it leaves no remainder.
pub(super) fn equations(target: usize, term: &Expr, language: Language) -> impl Iterator<Item = Expr> {
    let (target, is_quotient) = (variable(target), term.op == Op::Divide);
    let exact = is_quotient.then(|| {
        Op::Equal.of([Op::Multiply.of([term.operands[1].clone(), target.clone()]), term.operands[0].clone()])
    });
    let plain = Op::Equal.of([target, term.clone()]);
    let divides = |it: &Expr| it.nodes().any(|node| node.op == Op::Divide);
    let allowed = move |it: &Expr| language != Language::LinearCounts || !divides(it);
    exact.into_iter().chain([plain]).filter(allowed).filter_map(|it| it.normal())
}
