//! From an archive of thousands to the invariants that each say something.

mod merit;
mod probes;
mod span;

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use crate::bits::Bits;
use crate::expr::{Op, variable};
use crate::normal::Linear;
use crate::{Expr, Miner, MiningData, SampleTable, Terminals};
use merit::MeritFilter;
use span::Span;

/// The size of a single comparison of two variables, or of one with a constant.
const PLAIN: usize = 3;
/// Equations up to this size, such as `z == min(x, y)`, are worth stating even if several others add up to them.
const SHORT: usize = 5;

/// An invariant with the probes on which it is true, and those on which it is not false.
struct Probed {
    invariant: Expr,
    truths: Bits,
    unrefuted: Bits,
}

/// The probes, and each invariant that is left with those of them on which it holds.
pub(crate) fn prune(
    archive: Vec<Expr>,
    data: &MiningData,
    miner: &Miner,
) -> (SampleTable, Vec<(Expr, Bits)>) {
    let samples = &data.samples.distinct();
    let terminals = Terminals::of(samples);
    let probes = probes::probes(samples, &terminals, data.mutants, miner);
    let candidates =
        archive.iter().flat_map(Expr::conjuncts).filter_map(|it| it.normal()).unique().collect_vec();
    let filter = MeritFilter::new(samples, &terminals, &candidates, miner);
    let candidates: Vec<_> = candidates.into_par_iter().filter(|it| filter.accepts(it)).collect();

    let probe = |invariant: Expr| {
        let values = invariant.values(&probes);
        Probed {
            truths: Bits::of(&values, |truth| *truth == 1),
            unrefuted: Bits::of(&values, |truth| *truth != 0),
            invariant,
        }
    };
    let mut kept = Kept::new(samples.draw(1_024, &mut miner.random("guards", 0)), probes.len());
    data.known.iter().for_each(|it| kept.insert(probe(it.clone())));
    let known = kept.list.len();
    let levels = terminals.equations.into_iter().chain(candidates).into_group_map_by(Expr::complexity);
    for (_, level) in levels.into_iter().sorted_by_key(|(complexity, _)| *complexity) {
        let is_confirmed =
            |it: &Expr| it.holds_on(samples) && data.fresh.is_none_or(|fresh| it.holds_on(fresh));
        let mut level: Vec<_> = level.into_par_iter().map(probe).filter(|it| kept.lacks(it)).collect();
        // The strongest come first, since they may imply others. Of equivalent ones, an implication comes first.
        level
            .sort_by_cached_key(|it| (it.unrefuted.count(), it.invariant.op == Op::Or, it.invariant.clone()));
        for candidate in level {
            if kept.lacks(&candidate) && is_confirmed(&candidate.invariant) {
                kept.insert(candidate);
            }
        }
    }
    // The order of the levels is not quite that of size.
    let list = kept.list.split_off(known);
    let is_needed = |(at, it): &(usize, &Probed)| !list[at + 1..].iter().any(|later| later.subsumes(it));
    (
        probes,
        list.iter()
            .enumerate()
            .filter(is_needed)
            .map(|(_, it)| (it.invariant.clone(), it.truths.clone()))
            .collect(),
    )
}

impl Expr {
    /// The order in which invariants are considered: by size, but equations early.
    pub(crate) fn complexity(&self) -> usize {
        let quotients = self.nodes().filter(|node| node.op == Op::Divide).count();
        // A guard that speaks of the claim's own variables explains less.
        let (guard, claim) = self.guarded();
        let is_circular = guard.is_some_and(|it| it.variables().any(|it| claim.variables().contains(&it)));
        // An equation with one variable on both sides defines nothing.
        let is_definition = claim.is_equation()
            && !claim.operands[0].variables().any(|it| claim.operands[1].variables().contains(&it));
        self.size()
            + quotients
            + usize::from(is_circular)
            + if self.size() <= PLAIN || is_definition { 0 } else { 4 }
    }

    pub fn is_equation(&self) -> bool {
        matches!(self.op, Op::Equal | Op::ArraysEqual | Op::PermutationOfTwo | Op::PermutationOfFour)
    }

    fn is_definition(&self) -> bool {
        let is_defined = |side: &Self| {
            matches!(side.op, Op::Variable(_)) && self.nodes().filter(|it| *it == side).count() == 1
        };
        self.op == Op::Equal && self.operands.iter().any(is_defined)
    }

    fn is_linear(&self) -> bool {
        let sum = Some(self).filter(|it| it.op == Op::Equal).and_then(Linear::difference);
        sum.is_some_and(|sum| sum.terms.keys().all(|term| term.operands.is_empty()))
    }
}

impl Probed {
    fn subsumes(&self, other: &Self) -> bool {
        self.invariant.size() <= other.invariant.size() && self.truths.within(&other.unrefuted)
    }
}

struct Kept {
    list: Vec<Probed>,
    sums: Sums,
    /// The probes that satisfy all of them; and those that satisfy the plain ones and the functions of initial values.
    together: [Bits; 2],
    probes: usize,
}

impl Kept {
    fn new(samples: SampleTable, probes: usize) -> Self {
        let sums = Sums { samples, always: Span::default(), cases: HashMap::new() };
        Self { list: Vec::new(), sums, together: [(); 2].map(|()| Bits::all(probes)), probes }
    }

    /// Whether the invariant gives one variable, in all cases or in one, from initial values alone.
    fn is_function(&self, invariant: &Expr) -> bool {
        let is_current = |variable: &usize| !self.sums.samples.is_initial(*variable);
        let (claim, mut current) = (invariant.guarded().1, invariant.variables().filter(is_current));
        let sum =
            Some(claim).filter(|it| it.op == Op::Equal).and_then(Linear::difference).unwrap_or_default();
        current.next().is_some_and(|it| current.next().is_none() && sum.terms.contains_key(&variable(it)))
    }

    /// Fragility favours a conjunction however it is spelled, as in `z + min(x, 3) == min(u, v + 3)`. So a long
    /// invariant must also rule out some probes that all the simpler ones allow.
    fn lacks(&self, candidate: &Probed) -> bool {
        let (invariant, size) = (&candidate.invariant, candidate.invariant.size());
        let adds = || {
            let allowed = &self.together[usize::from(self.is_function(invariant))];
            let needed = if invariant.guarded().1.is_equation() { size / 2 } else { size * size / 2 };
            allowed.count() - allowed.and(&candidate.unrefuted).count() >= needed
        };
        // With a variable replaced by its definition, it would say the same of fewer variables.
        let is_reducible = || {
            let mut definitions = self.list.iter().map(|it| &it.invariant).filter(|it| it.is_definition());
            definitions.any(|it| it.variables().all(|variable| invariant.variables().contains(&variable)))
        };
        candidate.unrefuted.count() < self.probes
            && (invariant.complexity() <= SHORT || invariant.is_linear() || adds() && !is_reducible())
            && !self.list.iter().any(|it| it.subsumes(candidate))
    }

    fn insert(&mut self, new: Probed) {
        if self.sums.insert(&new.invariant) {
            let is_basic = new.invariant.size() <= PLAIN || self.is_function(&new.invariant);
            self.together.iter_mut().take(1 + usize::from(is_basic)).for_each(|it| *it = it.and(&new.truths));
            self.list.push(new);
        }
    }
}

/// The equations so far: those that always hold, and those of each case.
struct Sums {
    samples: SampleTable,
    always: Span,
    cases: HashMap<(Bits, bool), Span>,
}

impl Sums {
    /// Adds an invariant. Gives false for an equation that is a sum of earlier ones.
    fn insert(&mut self, invariant: &Expr) -> bool {
        match invariant.guarded() {
            (_, claim) if claim.op != Op::Equal => true,
            (None, equation) => {
                self.cases.values_mut().for_each(|case| _ = case.insert(equation));
                self.always.insert(equation)
            }
            (Some(guard), equation) => {
                let case =
                    (guard.truths(&self.samples), guard.variables().all(|it| self.samples.is_initial(it)));
                self.cases.entry(case).or_insert_with(|| self.always.clone()).insert(equation)
            }
        }
    }
}
