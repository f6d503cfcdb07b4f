//! Coefficients from samples, since blind mutation would seldom hit on the 3 and the 1 of `3 * x + 1`.

use itertools::{Itertools, izip};

use crate::Expr;
use crate::evaluate::UNDEFINED;
use crate::expr::{Op, constant};
use crate::normal::Linear;

const MAX_DENOMINATOR: i64 = 12;
const TOLERANCE: f64 = 1e-9;

pub(crate) struct Fitted {
    numerator: Expr,
    denominator: i64,
}

impl Fitted {
    pub(super) fn term(self) -> Expr {
        if self.denominator == 1 {
            self.numerator
        } else {
            Op::Divide.of([self.numerator, constant(self.denominator)])
        }
    }

    pub(crate) fn equation(self, target: &Expr) -> Expr {
        Op::Equal.of([Op::Multiply.of([constant(self.denominator), target.clone()]), self.numerator])
    }
}

/// A sum of the earliest terms that suffice and a constant, which gives the target on these rows. It is found in
/// floating point, and so is only a guess.
pub(crate) fn fit(target: &[i64], terms: &[(&Expr, &[i64])], rows: &[usize]) -> Option<Fitted> {
    let columns = terms.iter().map(|(_, values)| *values).chain([target]).collect_vec();
    if itertools::iproduct!(&columns, rows).any(|(column, row)| column[*row] == UNDEFINED) {
        return None;
    }
    // The matrix holds differences from the first row, so that a large offset costs no precision.
    let (origin, rows) = rows.split_first()?;
    let change = |column: &[i64], row: usize| (i128::from(column[row]) - i128::from(column[*origin])) as f64;
    let mut matrix =
        rows.iter().map(|row| columns.iter().map(|it| change(it, *row)).collect_vec()).collect_vec();
    let scale = |at: usize| matrix.iter().map(|row| row[at].abs()).fold(1.0, f64::max);
    let (scales, mut pivots) = ((0..columns.len()).map(scale).collect_vec(), Vec::new());
    for at in 0..terms.len() {
        let done = pivots.len();
        let best = (done..matrix.len()).max_by(|a, b| matrix[*a][at].abs().total_cmp(&matrix[*b][at].abs()));
        let Some(best) = best.filter(|best| matrix[*best][at].abs() > TOLERANCE * scales[at]) else {
            continue;
        };
        matrix.swap(done, best);
        let pivot = matrix[done].iter().map(|value| value / matrix[done][at]).collect_vec();
        for row in &mut matrix {
            let factor = row[at];
            izip!(row, &pivot).for_each(|(value, own)| *value -= factor * own);
        }
        matrix[done] = pivot;
        pivots.push(at);
    }
    let (solved, rest) = matrix.split_at(pivots.len());
    if rest.iter().any(|row| row[terms.len()].abs() > TOLERANCE * scales[terms.len()]) {
        return None;
    }
    let times = |denominator: i64| solved.iter().map(move |row| row[terms.len()] * denominator as f64);
    let denominator =
        (1..=MAX_DENOMINATOR).find(|it| times(*it).all(|value| (value - value.round()).abs() < 1e-6))?;
    let (mut sum, mut rest) = (Linear::default(), denominator.checked_mul(target[*origin])?);
    for (at, times) in izip!(pivots, times(denominator).map(|value| value.round() as i64)) {
        sum.add(times, terms[at].0)?;
        rest = rest.checked_sub(times.checked_mul(terms[at].1[*origin])?)?;
    }
    sum.add(1, &constant(rest))?;
    Some(Fitted { numerator: sum.to_expr(), denominator })
}
