//! A sparse row of whole numbers of any size.

use itertools::{Either, EitherOrBoth, Itertools};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

/// The entries that are not zero, each with its column, by rising column.
///
/// A reduced matrix can have millions of entries, so a row takes big integers only if it needs them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    Small(Vec<(u32, i32)>),
    Big(Vec<(u32, BigInt)>),
}

impl Row {
    /// The entries, scaled so that they are coprime and the first is positive.
    pub(crate) fn primitive<T: Integer + Signed + Clone + ToPrimitive + Into<BigInt>>(
        mut entries: Vec<(u32, T)>,
    ) -> Self {
        if let Some(((_, first), rest)) = entries.split_first() {
            let mut divisor = first.abs();
            for (_, value) in rest {
                if divisor.is_one() {
                    break;
                }
                divisor = gcd(value, &divisor);
            }
            let divisor = divisor * first.signum();
            if !divisor.is_one() {
                entries.iter_mut().for_each(|(_, value)| *value = value.div_floor(&divisor));
            }
        }
        // Without the least number, a sum of two products fits in 64 bits.
        let small = |value: &T| value.to_i32().filter(|it| *it != i32::MIN);
        if entries.iter().all(|(_, value)| small(value).is_some()) {
            Self::Small(entries.iter().map(|(column, value)| (*column, small(value).unwrap_or(0))).collect())
        } else {
            Self::Big(entries.into_iter().map(|(column, value)| (column, value.into())).collect())
        }
    }

    pub(crate) fn columns(&self) -> impl ExactSizeIterator<Item = usize> {
        match self {
            Self::Small(entries) => Either::Left(entries.iter().map(|(column, _)| *column as usize)),
            Self::Big(entries) => Either::Right(entries.iter().map(|(column, _)| *column as usize)),
        }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (u32, BigInt)> {
        match self {
            Self::Small(entries) => {
                Either::Left(entries.iter().map(|&(column, value)| (column, value.into())))
            }
            Self::Big(entries) => Either::Right(entries.iter().cloned()),
        }
    }

    /// The 64-bit words of the largest entry.
    pub(crate) fn words(&self) -> u64 {
        match self {
            Self::Small(_) => 1,
            Self::Big(entries) => {
                entries.iter().map(|(_, value)| value.bits().div_ceil(64)).max().unwrap_or(1)
            }
        }
    }

    /// The row with a multiple of `pivot` added, which clears the column in which `pivot` starts.
    pub(crate) fn cancel(&self, pivot: &Self) -> Self {
        match [self, pivot] {
            [Self::Small(row), Self::Small(pivot)] => Self::primitive(combine::<_, i64>(row, pivot)),
            rows => {
                let [row, pivot] = rows.map(|it| it.entries().collect_vec());
                Self::primitive(combine::<_, BigInt>(&row, &pivot))
            }
        }
    }
}

fn combine<T: Clone, Wide: Integer + Signed + Clone + From<T>>(
    row: &[(u32, T)],
    pivot: &[(u32, T)],
) -> Vec<(u32, Wide)> {
    let wide = |value: &T| Wide::from(value.clone());
    let (cleared, first) = (wide(&row[row.partition_point(|it| it.0 < pivot[0].0)].1), wide(&pivot[0].1));
    let common = gcd(&cleared, &first);
    let (keep, take) = (first / common.clone(), -cleared / common);
    let mut combined = Vec::with_capacity(row.len() + pivot.len());
    for entries in row.iter().merge_join_by(pivot, |ours, theirs| ours.0.cmp(&theirs.0)) {
        let (column, value) = match entries {
            EitherOrBoth::Left((column, ours)) => (*column, wide(ours) * keep.clone()),
            EitherOrBoth::Right((column, theirs)) => (*column, wide(theirs) * take.clone()),
            EitherOrBoth::Both((column, ours), (_, theirs)) => {
                (*column, wide(ours) * keep.clone() + wide(theirs) * take.clone())
            }
        };
        if !value.is_zero() {
            combined.push((column, value));
        }
    }
    combined
}

/// One step of Euclid's method comes first, since the library's binary method is slow on unequal sizes.
fn gcd<T: Integer>(large: &T, small: &T) -> T {
    small.gcd(&large.mod_floor(small))
}
