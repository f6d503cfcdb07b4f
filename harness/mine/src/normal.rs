//! One spelling for each class of syntactic equivalents.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_integer::Integer;

use crate::Expr;
use crate::expr::{Op, constant};

/// Constants stay in the range that a spreadsheet and the test language hold exactly.
pub(crate) const LARGEST: i64 = (1 << 53) - 1;

/// A sum of terms that are not sums, each with its coefficient.
#[derive(Clone, Debug, Default)]
pub(crate) struct Linear {
    pub(crate) terms: BTreeMap<Expr, i64>,
    pub(crate) constant: i64,
}

impl Linear {
    /// The left side of a comparison less its right side.
    pub(crate) fn difference(comparison: &Expr) -> Option<Self> {
        let mut sum = Self::default();
        sum.add(1, &comparison.operands[0])?;
        sum.add(-1, &comparison.operands[1])?;
        Some(sum)
    }

    /// Adds a multiple of a term, or gives `None` after an overflow.
    pub(crate) fn add(&mut self, times: i64, term: &Expr) -> Option<()> {
        let plus = |sum: i64, value: i64| {
            sum.checked_add(times.checked_mul(value)?).filter(|sum| (-LARGEST..=LARGEST).contains(sum))
        };
        let atom = match (term.op, &term.operands[..]) {
            (Op::Constant(value), _) => return plus(self.constant, value).map(|sum| self.constant = sum),
            (Op::Add, [a, b]) => return self.add(times, a).and(self.add(times, b)),
            (Op::Subtract, [a, b]) => return self.add(times, a).and(self.add(times.checked_neg()?, b)),
            (Op::Negative, [a]) => return self.add(times.checked_neg()?, a),
            (Op::MaxIndex, [a]) => {
                return self.add(times, &Op::Add.of([Op::Size.of([a.clone()]), constant(-1)]));
            }
            (Op::PreviousElement, [a, at]) => {
                Op::Element.of([a.clone(), Op::Add.of([at.clone(), constant(-1)]).normal()?])
            }
            _ => term.with_normal_operands()?,
        };
        match (atom.op, &atom.operands[..]) {
            (Op::Multiply, [a, b]) if let Op::Constant(by) = b.op => self.add(times.checked_mul(by)?, a),
            (Op::Min | Op::Max, [a, b]) if a == b => self.add(times, a),
            _ => {
                let sum = plus(self.terms.remove(&atom).unwrap_or(0), 1)?;
                self.terms.extend((sum != 0).then_some((atom, sum)));
                Some(())
            }
        }
    }

    /// The terms whose coefficients have this sign, without it.
    fn side(&self, sign: i64) -> impl Iterator<Item = Expr> {
        self.terms.iter().filter(move |(_, times)| times.signum() == sign).map(|(term, times)| {
            if times.abs() == 1 {
                term.clone()
            } else {
                Op::Multiply.of([constant(times.abs()), term.clone()])
            }
        })
    }

    pub(crate) fn to_expr(&self) -> Expr {
        let subtract = |sum, term| Op::Subtract.of([sum, term]);
        match self.side(1).next() {
            Some(_) => shifted(self.side(-1).fold(total(self.side(1), 0), subtract), self.constant),
            None if self.constant == 0 && !self.terms.is_empty() => {
                Op::Negative.of([total(self.side(-1), 0)])
            }
            None => self.side(-1).fold(constant(self.constant), subtract),
        }
    }

    /// Compares the sum with 0. Gives `None` if that says nothing of any variable.
    fn compared(mut self, op: Op) -> Option<Expr> {
        let first = *self.terms.values().next()?;
        let divisor = self.terms.values().fold(0, |divisor, times| times.gcd(&divisor));
        let (op, divisor) = match op {
            Op::Equal | Op::Unequal if self.constant % divisor != 0 => return None,
            Op::Equal | Op::Unequal => (op, divisor * first.signum()),
            _ => {
                self.constant -= i64::from(op == Op::Greater);
                (Op::AtLeast, divisor)
            }
        };
        self.terms.values_mut().for_each(|times| *times /= divisor);
        let rest = Integer::div_floor(&self.constant, &divisor);
        let sides = |left, right| [total(self.side(1), left), total(self.side(-1), right)];
        Some(match (op, self.side(1).next(), self.side(-1).next()) {
            (Op::AtLeast, None, _) => op.of(sides(rest, 0)),
            (Op::AtLeast, _, Some(_)) if rest == -1 => Op::Greater.of(sides(0, 0)),
            (Op::AtLeast, _, Some(_)) if rest > 0 => op.of(sides(rest, 0)),
            _ => op.of(sides(0, -rest)),
        })
    }
}

fn total(terms: impl Iterator<Item = Expr>, plus: i64) -> Expr {
    terms.reduce(|sum, term| Op::Add.of([sum, term])).map_or(constant(plus), |sum| shifted(sum, plus))
}

fn shifted(term: Expr, by: i64) -> Expr {
    match by {
        0 => term,
        1.. => Op::Add.of([term, constant(by)]),
        _ => Op::Subtract.of([term, constant(-by)]),
    }
}

impl Expr {
    /// The normal form, or `None` if a comparison has no variable left or a constant grows too large.
    pub(crate) fn normal(&self) -> Option<Self> {
        match self.op {
            _ if self.operands.is_empty() => Some(self.clone()),
            op if op.is_comparison() => Linear::difference(self)?.compared(op),
            _ if self.result() == crate::expr::Type::Truth => self.with_normal_operands(),
            _ => {
                let mut sum = Linear::default();
                sum.add(1, self).map(|()| sum.to_expr())
            }
        }
    }

    fn with_normal_operands(&self) -> Option<Self> {
        let mut operands: Vec<_> = self.operands.iter().map(Self::normal).collect::<Option<_>>()?;
        match self.op {
            Op::Multiply | Op::Min | Op::Max | Op::Gcd | Op::ArraysEqual | Op::And | Op::Or => {
                operands.sort()
            }
            Op::PermutationOfTwo | Op::PermutationOfFour => {
                let sides = operands
                    .chunks(operands.len() / 2)
                    .map(|side| side.iter().cloned().sorted().collect_vec());
                operands = sides.sorted().flatten().collect();
            }
            _ => {}
        }
        Some(Self { op: self.op, operands })
    }
}
