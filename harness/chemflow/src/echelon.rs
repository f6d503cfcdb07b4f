//! The reduced row echelon form of a sparse integer matrix, without fractions.

use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

/// The most work spent on one network, in operations on 64-bit words of coefficients.
pub const WORK_LIMIT: u64 = 20_000_000;

/// The elimination would pass [`WORK_LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the invariants of this network are too many or too long to derive: \
     the elimination passed its limit of {WORK_LIMIT} word operations"
)]
pub struct TooMuchWork;

/// The entries that are not zero, by rising column.
pub(super) type Row = Vec<(usize, BigInt)>;

/// The rows of the reduced form by rising pivot, each coprime and with a positive pivot.
///
/// That form is unique, so the order of elimination is free to keep the rows short.
pub(super) fn reduce(rows: Vec<Row>, columns: usize) -> Result<Vec<Row>, TooMuchWork> {
    let mut work = Work(0);
    let mut led_by = vec![Vec::<Row>::new(); columns];
    let file = |led_by: &mut [Vec<Row>], row: Row| {
        if let Some(&(column, _)) = row.first() {
            led_by[column].push(row);
        }
    };
    rows.into_iter().for_each(|row| file(&mut led_by, row));

    let mut pivots = vec![None; columns];
    for column in 0..columns {
        let mut candidates = std::mem::take(&mut led_by[column]);
        let Some(shortest) = candidates.iter().position_min_by_key(|row| row.len()) else { continue };
        let pivot = primitive(candidates.swap_remove(shortest));
        for row in candidates {
            file(&mut led_by, work.cancel(row, 0, &pivot)?);
        }
        pivots[column] = Some(pivot);
    }

    // Rows are reduced from the bottom up, so that a row used for cancelling brings in no other pivot column.
    for column in (0..columns).rev() {
        let Some(mut row) = pivots[column].take() else { continue };
        let above_pivots = row.iter().map(|(at, _)| *at).filter(|at| pivots[*at].is_some()).collect_vec();
        for (other, pivot) in above_pivots.into_iter().filter_map(|at| Some((at, pivots[at].as_ref()?))) {
            let entry = row.partition_point(|(at, _)| *at < other);
            row = work.cancel(row, entry, pivot)?;
        }
        pivots[column] = Some(row);
    }
    Ok(pivots.into_iter().flatten().collect())
}

/// Word operations spent so far.
struct Work(u64);

impl Work {
    /// Clears `row[entry]` with a multiple of `pivot`, which starts in that entry's column.
    fn cancel(&mut self, row: Row, entry: usize, pivot: &Row) -> Result<Row, TooMuchWork> {
        // Products and common divisors both take time quadratic in the length of the numbers.
        let words = row.iter().chain(pivot).map(|(_, value)| value.bits().div_ceil(64)).max().unwrap_or(1);
        self.0 += (row.len() + pivot.len()) as u64 * words * words;
        if self.0 > WORK_LIMIT {
            return Err(TooMuchWork);
        }
        let common = gcd(&row[entry].1, &pivot[0].1);
        let (keep, take) = (&pivot[0].1 / &common, -(&row[entry].1 / &common));
        let combined = (row.into_iter().merge_join_by(pivot, |ours, theirs| ours.0.cmp(&theirs.0)))
            .map(|entries| match entries {
                EitherOrBoth::Left((column, ours)) => (column, ours * &keep),
                EitherOrBoth::Right((column, theirs)) => (*column, theirs * &take),
                EitherOrBoth::Both((column, ours), (_, theirs)) => (column, ours * &keep + theirs * &take),
            })
            .filter(|(_, value)| !value.is_zero());
        Ok(primitive(combined.collect()))
    }
}

/// One step of Euclid's method comes first, since the library's binary method is slow on unequal sizes.
fn gcd(large: &BigInt, small: &BigInt) -> BigInt {
    small.gcd(&(large % small))
}

/// Scales a row to coprime entries, the first of them positive.
fn primitive(mut row: Row) -> Row {
    let Some((_, first)) = row.first() else { return row };
    let mut divisor = first.abs();
    for (_, value) in &row[1..] {
        if divisor.is_one() {
            break;
        }
        divisor = gcd(value, &divisor);
    }
    if first.is_negative() {
        divisor = -divisor;
    }
    if !divisor.is_one() {
        row.iter_mut().for_each(|(_, value)| *value /= &divisor);
    }
    row
}
