//! The reduced row echelon form of a sparse integer matrix, without fractions.

use itertools::Itertools;

use crate::row::Row;

/// The most work spent on one network, in operations on 64-bit words of coefficients.
pub const WORK_LIMIT: u64 = 20_000_000;

/// The elimination would pass [`WORK_LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the invariants of this network are too many or too long to derive: \
     the elimination passed its limit of {WORK_LIMIT} word operations"
)]
pub struct TooMuchWork;

/// The rows of the reduced form by rising pivot, each coprime and with a positive pivot.
///
/// That form is unique, so the order of elimination is free to keep the rows short.
pub(super) fn reduce(rows: Vec<Row>, columns: usize) -> Result<Vec<Row>, TooMuchWork> {
    let mut work = Work(0);
    let mut led_by = vec![Vec::<Row>::new(); columns];
    let file = |led_by: &mut [Vec<Row>], row: Row| {
        let first = row.columns().next();
        if let Some(column) = first {
            led_by[column].push(row);
        }
    };
    rows.into_iter().for_each(|row| file(&mut led_by, row));

    let mut pivots = vec![None; columns];
    for column in 0..columns {
        let mut candidates = std::mem::take(&mut led_by[column]);
        let Some(shortest) = candidates.iter().position_min_by_key(|row| row.columns().len()) else {
            continue;
        };
        let pivot = candidates.swap_remove(shortest);
        for row in candidates {
            file(&mut led_by, work.cancel(&row, &pivot)?);
        }
        pivots[column] = Some(pivot);
    }

    // Rows are reduced from the bottom up, so that a row used for cancelling brings in no other pivot column.
    for column in (0..columns).rev() {
        let Some(mut row) = pivots[column].take() else { continue };
        for pivot in row.columns().filter_map(|at| pivots[at].as_ref()).collect_vec() {
            row = work.cancel(&row, pivot)?;
        }
        pivots[column] = Some(row);
    }
    Ok(pivots.into_iter().flatten().collect())
}

/// Word operations spent so far.
struct Work(u64);

impl Work {
    fn cancel(&mut self, row: &Row, pivot: &Row) -> Result<Row, TooMuchWork> {
        // Products and common divisors both take time quadratic in the length of the numbers.
        let words = row.words().max(pivot.words());
        self.0 += (row.columns().len() + pivot.columns().len()) as u64 * words * words;
        if self.0 > WORK_LIMIT { Err(TooMuchWork) } else { Ok(row.cancel(pivot)) }
    }
}
