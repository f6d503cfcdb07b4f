//! Levels and conditions as Boolean functions, for the SAT solver and for BDDs.
//!
//! Levels are order-encoded: bit `l` says that the level is above `l`. A maximum is then a disjunction.

use std::collections::BTreeMap;

use itertools::{Itertools, izip};

use crate::bag::Level;
use crate::condition::{Condition, Term};
use crate::{Bag, Context};

pub(crate) trait Logic {
    type Bit: Clone;

    fn constant(&self, value: bool) -> Self::Bit;
    fn not(&self, bit: &Self::Bit) -> Self::Bit;
    fn all(&self, bits: impl IntoIterator<Item = Self::Bit>) -> Self::Bit;

    fn any(&self, bits: impl IntoIterator<Item = Self::Bit>) -> Self::Bit {
        self.not(&self.all(bits.into_iter().map(|it| self.not(&it))))
    }

    fn implies(&self, condition: &Self::Bit, claim: Self::Bit) -> Self::Bit {
        self.any([self.not(condition), claim])
    }

    fn same(&self, a: &Self::Bit, b: &Self::Bit) -> Self::Bit {
        self.all([self.implies(a, b.clone()), self.implies(b, a.clone())])
    }

    fn reaches(&self, bits: &[Self::Bit], level: Level) -> Self::Bit {
        let bit = level.checked_sub(1).and_then(|at| bits.get(usize::from(at)));
        bit.cloned().unwrap_or_else(|| self.constant(level == 0))
    }

    /// `levels` are by owner, then by each of `width` entities.
    fn condition(&self, condition: &Condition, levels: &[Vec<Self::Bit>], width: usize) -> Self::Bit {
        let each = |list: &[Condition]| list.iter().map(|it| self.condition(it, levels, width)).collect_vec();
        let reaches = |term: &Term, level| match *term {
            Term::Level { owner, entity } => self.reaches(&levels[owner * width + entity], level),
            Term::Number(number) => self.constant(number >= level),
        };
        match condition {
            Condition::AtLeast(left, Term::Number(level)) => reaches(left, *level),
            Condition::AtLeast(left, Term::Level { owner, entity }) => self.all(
                izip!(1.., &levels[owner * width + entity])
                    .map(|(level, bit)| self.implies(bit, reaches(left, level))),
            ),
            Condition::Not(inner) => self.not(&self.condition(inner, levels, width)),
            Condition::All(list) => self.all(each(list)),
            Condition::Any(list) => self.any(each(list)),
            Condition::Odd(list) => {
                each(list).iter().fold(self.constant(false), |odd, it| self.not(&self.same(&odd, it)))
            }
        }
    }

    fn fixed(&self, level: Level, most: Level) -> Vec<Self::Bit> {
        (0..most).map(|below| self.constant(level > below)).collect()
    }

    fn given(&self, context: &Context) -> Given<Self::Bit> {
        let bag =
            |bag: &Bag| bag.iter().map(|(entity, level)| (*entity, self.fixed(*level, *level))).collect();
        context.iter().map(|(process, own)| (*process, (self.constant(true), bag(own)))).collect()
    }
}

/// For each process that may be active: whether it is, and its context by entity.
pub(crate) type Given<B> = BTreeMap<usize, (B, BTreeMap<usize, Vec<B>>)>;

/// Plain truth values.
pub(crate) struct Plain;

impl Logic for Plain {
    type Bit = bool;

    fn constant(&self, value: bool) -> bool {
        value
    }

    fn not(&self, bit: &bool) -> bool {
        !bit
    }

    fn all(&self, bits: impl IntoIterator<Item = bool>) -> bool {
        bits.into_iter().all(|bit| bit)
    }
}
