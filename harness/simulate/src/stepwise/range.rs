//! Bounds on a formula over a span of time, by interval arithmetic, and the search for when a condition changes.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use crnbench_network::{Expression, MathOperator};
use crnbench_property::Interval;

use super::flow::Flow;

/// After this many bounds, a search trusts that a condition which is the same at both ends is so in between.
/// Only a formula whose bounds never tighten, such as `time - time > 0`, needs as many.
const MAX_BOUNDS: u32 = 1_000;

const FALSE: Interval = Interval { low: 0.0, high: 0.0 };
const TRUE: Interval = Interval { low: 1.0, high: 1.0 };
const EITHER: Interval = Interval { low: 0.0, high: 1.0 };

/// How the state goes on until the end of the flow's step, if nothing fires.
pub(super) struct Course<'a> {
    pub(super) state: &'a [f64],
    pub(super) flow: &'a Flow<'a>,
}

impl Course<'_> {
    pub(super) fn range(&self, formula: &Expression, from: f64, to: f64) -> Interval {
        let read = |place| self.flow.range(place, from, to).unwrap_or_else(|| self.state[place].into());
        enclose(formula, &read, Interval { low: from, high: to })
    }

    /// The first time after `from`, and no later than `to`, at which a condition's truth is not `holds`.
    pub(super) fn first_change(
        &self,
        condition: &Expression,
        holds: bool,
        from: f64,
        to: f64,
    ) -> Option<f64> {
        let differs = |time: f64| {
            let read = |place| self.flow.range(place, time, time).map_or(self.state[place], |it| it.low);
            let value = condition.evaluate_by(read, time);
            value.is_nan() || (value != 0.0) != holds
        };
        let mut times = vec![from.next_up()];
        if self.thresholds(condition, &mut times) {
            times.retain(|time| from < *time && *time <= to);
            times.sort_by(f64::total_cmp);
            return times.into_iter().find(|time| differs(*time));
        }
        let (mut start, mut end, mut later_ends) = (from, to, Vec::new());
        for bounds in 0.. {
            let middle = start.midpoint(end);
            let is_least = middle <= start || middle >= end;
            let may_change = if is_least || bounds > MAX_BOUNDS {
                start < end && differs(end)
            } else {
                truth(self.range(condition, start, end)) != Some(holds)
            };
            match (may_change, is_least) {
                (true, true) => break,
                (true, false) => later_ends.push(std::mem::replace(&mut end, middle)),
                (false, _) => (start, end) = (end, later_ends.pop()?),
            }
        }
        Some(end)
    }

    /// Lists the only times at which a formula can change, if all that moves in it is the time as one side of comparisons.
    fn thresholds(&self, formula: &Expression, times: &mut Vec<f64>) -> bool {
        match formula {
            Expression::Number(_) => true,
            Expression::Variable(place) => self.flow.range(*place, 0.0, 0.0).is_none(),
            Expression::Time => false,
            Expression::Apply(operator, operands) => match &operands[..] {
                [Expression::Time, other] | [other, Expression::Time] if operator.compares() => {
                    let threshold = other.evaluate(self.state, f64::NAN);
                    times.extend([threshold, threshold.next_up()]);
                    self.thresholds(other, times) && !other.reads_time()
                }
                _ => operands.iter().all(|operand| self.thresholds(operand, times)),
            },
        }
    }
}

/// Bounds on a formula, given bounds on each place in the state and on the time. They are infinite where the
/// formula may be undefined throughout.
pub(super) fn enclose(formula: &Expression, read: &impl Fn(usize) -> Interval, time: Interval) -> Interval {
    let range = match formula {
        Expression::Number(value) => (*value).into(),
        Expression::Variable(place) => read(*place),
        Expression::Time => time,
        Expression::Apply(operator, operands) => {
            // Nearly every operator has at most three operands, and these need no allocation.
            let (mut few, mut many) = ([FALSE; 3], Vec::new());
            let each = operands.iter().map(|operand| enclose(operand, read, time));
            let ranges = if operands.len() <= few.len() {
                few.iter_mut().zip(each).for_each(|(slot, range)| *slot = range);
                &few[..operands.len()]
            } else {
                many.extend(each);
                &many
            };
            if ranges.iter().all(|range| range.low == range.high) {
                operator.evaluate(operands, &|at| ranges[at].low).into()
            } else {
                apply(*operator, operands, ranges)
            }
        }
    };
    if range.low <= range.high { range } else { Interval::ANY }
}

/// Rounding keeps the order of numbers, so arithmetic on the ends bounds the evaluator's result too.
fn apply(operator: MathOperator, operands: &[Expression], ranges: &[Interval]) -> Interval {
    use MathOperator::*;
    let (first, last) = (ranges[0], ranges[ranges.len() - 1]);
    let fold = |step: fn(Interval, Interval) -> Interval| ranges[1..].iter().copied().fold(first, step);
    let at = |value: f64| operator.evaluate(operands, &|_| value);
    // This is for a function that is monotone on the part of its domain that the operand covers.
    let monotone = |low: f64, high: f64| widen(hull([at(first.low.max(low)), at(first.high.min(high))]));
    let truths = || ranges.iter().map(|range| truth(*range));
    match operator {
        Plus => fold(add),
        Minus if ranges.len() == 1 => negate(first),
        Minus => add(first, negate(last)),
        Times => fold(multiply),
        Divide => divide(first, last),
        Power => power(first, last),
        Quotient => {
            let ratio = widen(divide(first, last));
            Interval { low: ratio.low.trunc(), high: ratio.high.trunc() }
        }
        Rem => remainder(first, last),
        Min => fold(|a, b| Interval { low: a.low.min(b.low), high: a.high.min(b.high) }),
        Max => fold(|a, b| Interval { low: a.low.max(b.low), high: a.high.max(b.high) }),
        Abs => magnitude(first),
        Floor | Ceiling => hull([at(first.low), at(first.high)]),
        Factorial => Interval { low: 1.0, high: at(first.high.max(0.0).ceil()) },
        Exp | Arctan | Sinh | Tanh | Arcsinh => monotone(f64::NEG_INFINITY, f64::INFINITY),
        Ln | Log10 => monotone(0.0, f64::INFINITY),
        Arcsin | Arccos | Arctanh => monotone(-1.0, 1.0),
        Arccosh => monotone(1.0, f64::INFINITY),
        Cosh => widen(hull([at(magnitude(first).low), at(magnitude(first).high)])),
        Sin | Cos => {
            let (peak, ends) =
                (if operator == Sin { FRAC_PI_2 } else { 0.0 }, widen(hull([at(first.low), at(first.high)])));
            Interval {
                low: if meets(first, peak + PI, TAU) { -1.0 } else { ends.low },
                high: if meets(first, peak, TAU) { 1.0 } else { ends.high },
            }
        }
        Tan if meets(first, FRAC_PI_2, PI) => Interval::ANY,
        Tan => monotone(f64::NEG_INFINITY, f64::INFINITY),
        Eq | Neq | Lt | Leq | Gt | Geq => {
            // The evaluator takes values that differ only by rounding for equal, unless one is the time.
            let first = if operands.contains(&Expression::Time) { first } else { widen(first) };
            let at = |a: f64, b: f64| operator.evaluate(operands, &|index| if index == 0 { a } else { b });
            match () {
                () if first.high < last.low => at(0.0, 1.0).into(),
                () if first.low > last.high => at(1.0, 0.0).into(),
                () if first.high == last.low => hull([at(0.0, 1.0), at(0.0, 0.0)]),
                () if first.low == last.high => hull([at(1.0, 0.0), at(0.0, 0.0)]),
                () => EITHER,
            }
        }
        And | Or => match operator == Or {
            decisive if truths().any(|it| it == Some(decisive)) => f64::from(decisive).into(),
            decisive if truths().all(|it| it == Some(!decisive)) => f64::from(!decisive).into(),
            _ => EITHER,
        },
        Not => truth(first).map_or(EITHER, |holds| if holds { FALSE } else { TRUE }),
        Xor => EITHER,
        Piecewise => {
            let mut ends = Vec::new();
            for piece in ranges.chunks(2) {
                let holds = piece.get(1).map_or(Some(true), |condition| truth(*condition));
                ends.extend([piece[0].low, piece[0].high].into_iter().filter(|_| holds != Some(false)));
                if holds == Some(true) {
                    break;
                }
            }
            hull(ends)
        }
    }
}

/// Whether a condition with these bounds holds, if they decide it.
fn truth(range: Interval) -> Option<bool> {
    if range == FALSE { Some(false) } else { (range.low > 0.0 || range.high < 0.0).then_some(true) }
}

fn hull(values: impl IntoIterator<Item = f64>) -> Interval {
    let empty = Interval { low: f64::INFINITY, high: f64::NEG_INFINITY };
    values.into_iter().fold(empty, |all, value| match value {
        _ if value.is_nan() => Interval::ANY,
        _ => Interval { low: all.low.min(value), high: all.high.max(value) },
    })
}

/// Allows for the last bits, which a function from a library may round either way.
fn widen(Interval { low, high }: Interval) -> Interval {
    let (less, more) = (1.0 - 2.0 * Expression::NOISE, 1.0 + 2.0 * Expression::NOISE);
    Interval { low: (low * less).min(low * more), high: (high * less).max(high * more) }
}

fn negate(range: Interval) -> Interval {
    Interval { low: -range.high, high: -range.low }
}

fn magnitude(range: Interval) -> Interval {
    Interval { low: range.low.max(-range.high).max(0.0), high: range.high.max(-range.low) }
}

/// The evaluator gives 0 for terms that cancel but for rounding.
fn add(a: Interval, b: Interval) -> Interval {
    let (sum, noise) =
        (hull([a.low + b.low, a.high + b.high]), (Expression::NOISE * magnitude(a).high).min(1.0));
    if magnitude(sum).low < noise { hull([sum.low, sum.high, 0.0]) } else { sum }
}

fn multiply(a: Interval, b: Interval) -> Interval {
    // An infinite end stands for no bound, and not for an infinite value.
    let times = |a: f64, b: f64| if a == 0.0 || b == 0.0 { 0.0 } else { a * b };
    hull([times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)])
}

fn divide(a: Interval, b: Interval) -> Interval {
    if b.low > 0.0 || b.high < 0.0 {
        hull([a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high])
    } else {
        Interval::ANY
    }
}

fn power(base: Interval, exponent: Interval) -> Interval {
    let corners = |base: Interval| {
        let ends =
            [exponent.low, exponent.high].map(|to| [libm::pow(base.low, to), libm::pow(base.high, to)]);
        widen(hull(ends.into_iter().flatten()))
    };
    match exponent.point().filter(|to| to.fract() == 0.0) {
        Some(to) if to % 2.0 == 0.0 => corners(magnitude(base)),
        Some(to) if to < 0.0 && base.low <= 0.0 && 0.0 <= base.high => Interval::ANY,
        Some(_) => corners(base),
        // A negative base has no other power.
        None if exponent.point().is_some() || base.low >= 0.0 => {
            corners(Interval { low: base.low.max(0.0), ..base })
        }
        None => Interval::ANY,
    }
}

fn remainder(a: Interval, b: Interval) -> Interval {
    let ratio = widen(divide(a, b));
    if ratio.low.trunc() == ratio.high.trunc() {
        let rest = add(a, negate(multiply(b, ratio.low.trunc().into())));
        let noise = Expression::NOISE * magnitude(a).high;
        return Interval { low: rest.low - noise, high: rest.high + noise };
    }
    let most = magnitude(b).high;
    Interval { low: if a.low < 0.0 { -most } else { 0.0 }, high: if a.high > 0.0 { most } else { 0.0 } }
}

/// Whether a range holds `point` plus some multiple of `period`.
fn meets(range: Interval, point: f64, period: f64) -> bool {
    let turns = widen(Interval { low: (range.low - point) / period, high: (range.high - point) / period });
    turns.low.ceil() <= turns.high
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn formulas() -> impl Strategy<Value = Expression> {
        use MathOperator::*;
        let number = prop_oneof![(-3..5).prop_map(f64::from), -3.0..3.0].prop_map(Expression::Number);
        let leaf = prop_oneof![number, Just(Expression::Time), Just(Expression::Variable(0))];
        let unary = vec![
            Minus, Abs, Floor, Ceiling, Factorial, Exp, Ln, Log10, Sin, Cos, Tan, Arcsin, Arccos, Arctan,
            Sinh, Cosh, Tanh, Arcsinh, Arccosh, Arctanh, Not,
        ];
        let binary = vec![
            Plus, Minus, Times, Divide, Power, Quotient, Rem, Min, Max, Eq, Neq, Lt, Leq, Gt, Geq, And, Or,
            Xor,
        ];
        leaf.prop_recursive(3, 12, 3, move |inner| {
            let of = |operators: &[MathOperator], count: usize| {
                (prop::sample::select(operators.to_vec()), prop::collection::vec(inner.clone(), count))
                    .prop_map(|(operator, operands)| Expression::Apply(operator, operands))
            };
            prop_oneof![of(&unary, 1), of(&binary, 2), of(&[Piecewise, Plus, Times], 3)]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_bounds_hold_every_value(formula in formulas(), start in -4..8, length in 0.0..4.0_f64) {
            let time = Interval { low: f64::from(start) / 2.0, high: f64::from(start) / 2.0 + length * length };
            let range = enclose(&formula, &|_| Interval { low: -0.5, high: 2.0 }, time);
            for step in 0..=10 {
                let at = (time.low + (time.high - time.low) * f64::from(step) / 10.0).min(time.high);
                let state = [-0.5 + 0.25 * f64::from(step * 7 % 11)];
                if formula.parts().all(|part| part.evaluate(&state, at).is_finite()) {
                    let value = formula.evaluate(&state, at);
                    prop_assert!(range.low <= value && value <= range.high, "{value} at {at} is outside {range:?}");
                }
            }
        }
    }
}
