//! The weighted sums that are 0 on every one of some rows. The arithmetic is modulo a prime.

use crnbench_base::interrupt;
use itertools::{Itertools, izip};
use num_integer::Integer;
use rand::RngExt;

use crate::Random;

const PRIME: u32 = (1 << 31) - 1;
/// A residue stands for at most one fraction whose numerator and denominator are no larger than this.
const MAX_WEIGHT: i64 = (1 << 15) - 1;

pub(crate) struct NullSpace {
    /// Each vector has a 1 in a column in which all others have a 0, so no sum over fewer of its columns is 0.
    basis: Vec<Vec<u32>>,
    /// A random vector of the space. A row that it passes is all but sure to pass the whole basis.
    probe: Vec<u32>,
}

impl NullSpace {
    /// The space of all sums, before any row.
    pub(crate) fn new(columns: usize, random: &mut Random) -> Self {
        let unit = |own| (0..columns).map(|at| u32::from(at == own)).collect();
        let probe = (0..columns).map(|_| random.random_range(1..PRIME)).collect();
        Self { basis: (0..columns).map(unit).collect(), probe }
    }

    /// Keeps the sums that are 0 on this row too.
    pub(crate) fn restrict(&mut self, row: impl Iterator<Item = i64>) {
        let row = row.map(|value| value.rem_euclid(PRIME.into()) as u32).collect_vec();
        let dot = |vector: &[u32]| reduce(izip!(vector, &row).map(|(a, b)| fold(product(*a, *b))).sum());
        if dot(&self.probe) == 0 {
            return;
        }
        interrupt::check();
        let Some(last) = self.basis.iter().rposition(|vector| dot(vector) != 0) else { return };
        let pivot = self.basis.remove(last);
        let inverse = inverse(dot(&pivot));
        for vector in self.basis[..last].iter_mut().chain([&mut self.probe]) {
            let times = reduce(product(PRIME - dot(vector), inverse));
            if times != 0 {
                izip!(vector, &pivot)
                    .for_each(|(own, by)| *own = reduce(product(times, *by) + u64::from(*own)));
            }
        }
    }

    /// The basis as columns with whole weights. These are guesses, and a sum with large weights is left out.
    pub(crate) fn sums(&self) -> impl Iterator<Item = Vec<(usize, i64)>> {
        self.basis.iter().filter_map(|vector| {
            let columns = vector.iter().positions(|residue| *residue != 0);
            let fractions: Vec<_> =
                columns.map(|at| Some((at, fraction(vector[at])?))).collect::<Option<_>>()?;
            let common = fractions.iter().try_fold(1_i64, |common, (_, (_, denominator))| {
                Some(common.lcm(denominator)).filter(|it| *it <= MAX_WEIGHT)
            })?;
            Some(fractions.into_iter().map(|(at, (top, bottom))| (at, top * common / bottom)).collect())
        })
    }
}

fn product(a: u32, b: u32) -> u64 {
    u64::from(a) * u64::from(b)
}

/// A smaller number with the same residue.
fn fold(value: u64) -> u64 {
    (value >> 31) + (value & u64::from(PRIME))
}

fn reduce(value: u64) -> u32 {
    let small = fold(fold(value)) as u32;
    if small >= PRIME { small - PRIME } else { small }
}

fn inverse(residue: u32) -> u32 {
    i64::from(residue).extended_gcd(&PRIME.into()).x.rem_euclid(PRIME.into()) as u32
}

/// The small fraction that a residue stands for, by Euclid's method stopped halfway.
fn fraction(residue: u32) -> Option<(i64, i64)> {
    let (mut before, mut now) = ((i64::from(PRIME), 0), (i64::from(residue), 1_i64));
    while now.0 > MAX_WEIGHT {
        let times = before.0 / now.0;
        (before, now) = (now, (before.0 - times * now.0, before.1 - times * now.1));
    }
    (now.1.abs() <= MAX_WEIGHT).then_some(now)
}
