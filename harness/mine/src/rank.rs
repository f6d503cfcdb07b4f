//! The mutation fragility test.

use itertools::Itertools;
use rayon::prelude::*;

use crate::bits::Bits;
use crate::expr::Op;
use crate::prune::prune;
use crate::{Expr, Miner, MiningData, Sample, SampleTable};

#[derive(Clone, Debug)]
pub struct Ranked {
    pub invariant: Expr,
    /// The mean, over the mutants that have samples, of the share of samples that it is consistent with.
    pub fragility: Option<f64>,
    /// For each mutant, the share of its samples that break it.
    pub breaks: Vec<f64>,
    truths: Bits,
}

pub struct Ranking {
    /// The most fragile come first. Among equals, and without mutants, equations come first and then the smallest.
    pub invariants: Vec<Ranked>,
    /// The number of invariants before pruning.
    pub archived: usize,
    probes: SampleTable,
}

/// Where a ranking has a claim. Ranks start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Listed(usize),
    /// Only a stronger invariant is listed.
    Implied(usize),
    Missing,
}

impl Miner {
    /// Prunes an archive, and orders what is left.
    pub fn rank(&self, archive: Vec<Expr>, data: &MiningData) -> Ranking {
        let archived = archive.len();
        if data.samples.is_empty() || data.samples.names.is_empty() {
            return Ranking { invariants: Vec::new(), archived, probes: data.samples.clone() };
        }
        let (probes, kept) = prune(archive, data, self);
        let invariants = score(kept, data.mutants);
        Ranking { invariants, archived, probes }
    }
}

fn score(invariants: Vec<(Expr, Bits)>, mutants: &[SampleTable]) -> Vec<Ranked> {
    let reached = mutants.iter().filter(|mutant| !mutant.is_empty()).count();
    let score = |(invariant, truths): (Expr, Bits)| {
        let share = |it: &SampleTable| (it.len() - invariant.consistent(it)) as f64 / it.len().max(1) as f64;
        let breaks = mutants.iter().map(share).collect_vec();
        let fragility = (reached > 0).then(|| 1.0 - breaks.iter().sum::<f64>() / reached as f64);
        Ranked { invariant, fragility, breaks, truths }
    };
    let mut ranked: Vec<_> = invariants.into_par_iter().map(score).collect();
    ranked.sort_by(Ranked::precedence);
    ranked
}

impl Ranked {
    /// Orders invariants as [`Miner::rank`] does, and prunes none.
    pub fn all(invariants: Vec<Expr>, mutants: &[SampleTable]) -> Vec<Self> {
        score(invariants.into_iter().map(|it| (it, Bits::default())).collect(), mutants)
    }

    /// The places of at most `top` invariants of a ranking, in its order. Those that break on a mutant on which no
    /// earlier one does are sure of a place, so that the list does not say one thing many times.
    pub fn shortlist(ranked: &[&Self], top: usize) -> Vec<usize> {
        let mut caught = vec![false; ranked.first().map_or(0, |it| it.breaks.len())];
        let mut adds = |it: &Self| {
            let broken = it.breaks.iter().positions(|share| *share > 0.0);
            broken.filter(|mutant| !std::mem::replace(&mut caught[*mutant], true)).count() > 0
        };
        let (first, rest): (Vec<_>, Vec<_>) = (0..ranked.len()).partition(|at| adds(ranked[*at]));
        first.into_iter().chain(rest).take(top).sorted().collect()
    }

    pub fn precedence(&self, other: &Self) -> std::cmp::Ordering {
        let plainness = |it: &Self| {
            let (guard, claim) = it.invariant.guarded();
            (
                !claim.is_equation() || !claim.variables().all_unique(),
                guard.is_some(),
                it.invariant.complexity(),
            )
        };
        let score = |it: &Self| it.fragility.unwrap_or(1.0);
        score(self)
            .total_cmp(&score(other))
            .then_with(|| (plainness(self), &self.invariant).cmp(&(plainness(other), &other.invariant)))
    }
}

impl Ranking {
    /// The first invariant that says the same as a claim, if need be given the listed equations of two variables
    /// or of a variable and a size.
    pub fn locate(&self, claim: impl Fn(Sample) -> bool) -> Place {
        let wanted = Bits::of(&self.probes.samples().collect_vec(), |sample| claim(*sample));
        let given = |is_alias: fn(Op) -> bool| {
            let is_alias = |it: &Expr| {
                it.is_equation() && it.operands.len() == 2 && it.operands.iter().all(|side| is_alias(side.op))
            };
            let aliases = self.invariants.iter().filter(|it| is_alias(&it.invariant));
            aliases.fold(Bits::all(self.probes.len()), |sofar, it| sofar.and(&it.truths))
        };
        let plausible =
            [|op| matches!(op, Op::Variable(_) | Op::Size), |op| matches!(op, Op::Variable(_)), |_| false];
        let Some(among) = &plausible.into_iter().map(given).find(|it| !it.within(&wanted)) else {
            return Place::Missing;
        };
        let first = |wanted: &dyn Fn(&Bits) -> bool| {
            self.invariants.iter().position(|it| wanted(&it.truths)).map(|at| at + 1)
        };
        let same = first(&|truths| truths.and(among) == wanted.and(among)).map(Place::Listed);
        same.or_else(|| first(&|truths| truths.and(among).within(&wanted)).map(Place::Implied))
            .unwrap_or(Place::Missing)
    }
}
