//! Generations of trees.

use std::cmp::Reverse;

use indexmap::IndexSet;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::grammar::Grammar;
use crate::expr::Type;
use crate::fingerprint::{Fingerprints, FixedState, fingerprint};
use crate::{Expr, Random};

/// The share of children that come from crossover. The others come from mutation.
const CROSSOVER: f64 = 0.1;
const TOURNAMENT: usize = 3;
/// Crossover and blind mutation make no tree larger than this.
const MAX_SIZE: usize = 11;
/// The tries at breeding a child that has not been seen.
const TRIES: usize = 8;

/// Fully consistent invariants, in normal form.
pub(super) type Archive = IndexSet<Expr, FixedState>;

pub(super) struct Population<'a> {
    pub(super) grammar: &'a Grammar,
    pub(super) of: Type,
    pub(super) size: usize,
    pub(super) generations: usize,
}

impl Population<'_> {
    /// `guided` may offer a mutation. `assess` runs in parallel, and then `fitness` on each result in order,
    /// so that threads change nothing.
    pub(super) fn evolve<T: Send>(
        &self,
        random: &mut Random,
        guided: impl Fn(&Expr, &mut Random) -> Option<Expr>,
        assess: impl Fn(&Expr) -> T + Sync + Send,
        mut fitness: impl FnMut(&Expr, T) -> usize,
    ) {
        let (mut parents, mut seen) =
            (Vec::<((usize, Reverse<usize>), Expr)>::new(), Fingerprints::default());
        for _ in 0..self.generations {
            let select = |random: &mut Random| {
                let contenders = (0..TOURNAMENT).filter_map(|_| parents.choose(random));
                contenders.max_by_key(|(merit, _)| *merit).map(|(_, tree)| tree)
            };
            let mut breed = || {
                let child = match select(random) {
                    None => self.grammar.grow(self.of, random),
                    Some(mother) if random.random_bool(CROSSOVER) => {
                        Grammar::cross(mother, select(random)?, random)?
                    }
                    Some(parent) if let Some(child) = guided(parent, random) => return Some(child),
                    Some(parent) => self.grammar.mutate(parent, random),
                };
                (child.size() <= MAX_SIZE && self.grammar.allows(&child)).then_some(child)
            };
            let mut novel =
                || (0..TRIES).find_map(|_| breed().filter(|child| seen.insert(fingerprint(child))));
            let children: Vec<_> = (0..self.size).filter_map(|_| novel()).collect();
            let results: Vec<_> = children.par_iter().with_min_len(64).map(&assess).collect();
            let merit = |(tree, result): (Expr, T)| ((fitness(&tree, result), Reverse(tree.size())), tree);
            parents = children.into_iter().zip(results).map(merit).collect();
        }
    }
}
