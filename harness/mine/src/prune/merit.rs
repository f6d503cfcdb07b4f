//! Whether one invariant, taken alone, is worth a reader's time.

use std::collections::HashMap;

use itertools::{Itertools, izip};

use super::probes;
use crate::evaluate::UNDEFINED;
use crate::expr::{Op, Type, variable};
use crate::normal::Linear;
use crate::{Expr, Miner, SampleTable, Terminals};

/// Merit is judged on at most this many samples.
const SAMPLES: usize = 1_024;
/// An invariant must be this much less likely to hold by chance, for each of its nodes.
const BITS_PER_NODE: f64 = 2.0;
/// A bound must be reached, and each side of a disjunction needed, by at least one sample in this many.
const RAREST: usize = 50;
/// A bound must be reached this often, since any few samples have a least and a greatest.
const MIN_REACHED: usize = 4;

pub(super) struct MeritFilter {
    samples: SampleTable,
    shuffled: SampleTable,
    /// The number of all samples, of which `samples` has some.
    count: usize,
    variables: Vec<Vec<i64>>,
    /// For each column of values, the smallest term among the candidates that has it.
    smallest: HashMap<Vec<i64>, Expr>,
}

impl MeritFilter {
    pub(super) fn new(all: &SampleTable, terminals: &Terminals, candidates: &[Expr], miner: &Miner) -> Self {
        let samples = all.draw(SAMPLES, &mut miner.random("critic", 0));
        let mut smallest = HashMap::new();
        let sides = candidates.iter().filter(|it| it.op == Op::Equal).flat_map(|it| &it.operands);
        for side in sides.filter(|it| it.size() <= 3).unique().sorted_by_key(|it| (it.size(), *it)) {
            smallest.entry(side.values(&samples)).or_insert_with(|| side.clone());
        }
        let variables = terminals.integers.iter().map(|it| variable(*it).values(&samples)).collect();
        Self { shuffled: probes::shuffled(all, miner), count: all.len(), samples, variables, smallest }
    }

    pub(super) fn accepts(&self, invariant: &Expr) -> bool {
        let (guard, claim) = invariant.guarded();
        let all = (0..self.samples.len()).collect_vec();
        let rows_where = |condition: &Expr, wanted: bool| {
            condition.values(&self.samples).iter().positions(|truth| (*truth == 1) == wanted).collect_vec()
        };
        let is_sound = match (guard, claim.op, &claim.operands[..]) {
            (Some(_), Op::Or | Op::Implies, _) => false,
            (Some(guard), ..) => {
                self.is_common(rows_where(claim, false).len(), all.len())
                    && guard.operands.iter().all(|side| self.is_minimal(side, &all, false))
                    && self.is_tight_and_minimal(claim, &rows_where(guard, true))
            }
            (None, Op::Or, [a, b]) => {
                self.is_tight_and_minimal(a, &rows_where(b, false))
                    && self.is_tight_and_minimal(b, &rows_where(a, false))
            }
            _ => self.is_tight_and_minimal(claim, &all),
        };
        is_sound && self.is_significant(invariant)
    }

    fn is_common(&self, part: usize, whole: usize) -> bool {
        part > 0 && part * RAREST >= whole
    }

    /// Whether the claim has no idle part on these rows. A bound must also be reached, and be short or linear.
    fn is_tight_and_minimal(&self, claim: &Expr, rows: &[usize]) -> bool {
        if !self.is_common(rows.len(), self.samples.len()) {
            return false;
        }
        let is_minimal =
            || claim.operands.iter().all(|side| self.is_minimal(side, rows, claim.op == Op::Equal));
        if !claim.op.is_comparison() {
            return claim.operands.iter().all(|it| it.result() != Type::Truth) && is_minimal();
        }
        let [left, right] = [0, 1].map(|at| claim.operands[at].values(&self.samples));
        let gaps = rows.iter().map(|row| left[*row].saturating_sub(right[*row])).collect_vec();
        let often = |gap: i64| {
            let count = gaps.iter().filter(|it| **it == gap).count();
            count >= MIN_REACHED && self.is_common(count, rows.len())
        };
        let is_sign =
            claim.size() == 3 && claim.operands.iter().any(|it| matches!(it.op, Op::Constant(-1..=1)));
        let is_plain = is_sign || claim.size() == 3 && claim.variables().count() == 2;
        let is_tight = match claim.op {
            Op::AtLeast => (is_plain || often(0)) && !gaps.iter().all_equal(),
            Op::Greater => (is_plain || often(1)) && !gaps.iter().all_equal(),
            Op::Unequal => is_plain && often(1) && often(-1),
            // Two variables that are constant in a case are each stated with the constant.
            _ => {
                !rows.iter().map(|row| left[*row]).all_equal()
                    || claim.operands[1].variables().next().is_none()
            }
        };
        let is_simple = || {
            let is_term = |it: &Expr| it.operands.is_empty() || it.operands[0].result() == Type::Array;
            claim.size() <= 5 || Linear::difference(claim).is_some_and(|sum| sum.terms.keys().all(is_term))
        };
        is_tight && (claim.op == Op::Equal || is_simple()) && is_minimal()
    }

    /// Whether no smaller term could replace the term or a part of it. A side of an equation is meant to equal another.
    fn is_minimal(&self, term: &Expr, rows: &[usize], is_side: bool) -> bool {
        if term.operands.is_empty() || term.result() != Type::Integer {
            return true;
        }
        let values = term.values(&self.samples);
        let equals = |other: &Vec<i64>| rows.iter().all(|row| values[*row] == other[*row]);
        let mut parts = term.operands.iter().filter(|it| it.result() == Type::Integer);
        let is_replaceable = || {
            rows.iter().map(|row| values[*row]).all_equal()
                || self.variables.iter().any(equals)
                || self.smallest.get(&values).is_some_and(|it| it.size() < term.size())
        };
        let is_sum = |it: &Expr| matches!(it.op, Op::Add | Op::Subtract);
        (is_side || !is_replaceable())
            && parts.all(|part| {
                !equals(&part.values(&self.samples))
                    && self.is_minimal(part, rows, is_side && is_sum(term) && is_sum(part))
            })
    }

    /// A relation among variables must fail once they are shuffled, and so often that the samples would have shown it.
    fn is_significant(&self, invariant: &Expr) -> bool {
        if invariant.variables().all_equal() {
            // Anything longer only restates a bound, as `floor(x / 1000) == 0` does.
            let is_plain = |it: &Expr| {
                it.operands.iter().all(|it| {
                    it.operands.is_empty() || it.op == Op::Modulo || it.operands[0].result() == Type::Array
                })
            };
            return invariant.size() <= 5 && is_plain(invariant);
        }
        let truths = invariant.values(&self.shuffled);
        let kept = izip!(&truths).filter(|truth| [1, UNDEFINED].contains(truth)).count() as f64
            / truths.len() as f64;
        -libm::log2(kept) * self.count as f64 >= BITS_PER_NODE * (invariant.size() - 1) as f64
    }
}
