//! Formulas, compiled to steps that work on every lane of a vector at once.

mod compile;
mod memo;

use crnbench_network::{Expression, MathOperator};

use crate::vector::Vector;
pub(crate) use compile::Compiler;

/// Where a value is found.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Operand {
    /// The bits of a number.
    Number(u64),
    Row(usize),
    /// The result of the step with this index.
    Result(usize),
}

impl Operand {
    #[inline(always)]
    pub(crate) fn read<V: Vector>(self, rows: &[V], results: &[V]) -> V {
        match self {
            Self::Number(bits) => V::splat_bits(bits),
            Self::Row(row) => rows[row],
            Self::Result(step) => results[step],
        }
    }

    #[inline]
    pub(crate) fn read_lane<V: Vector>(self, rows: &[V], results: &[V], lane: usize) -> f64 {
        match self {
            Self::Number(bits) => f64::from_bits(bits),
            Self::Row(row) => rows[row].lanes()[lane],
            Self::Result(step) => results[step].lanes()[lane],
        }
    }
}

/// What a step does with its two operands. Each that a model's formula can have gives what [`Expression::evaluate`]
/// gives, but for `WholePower`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    /// The sum in plain floating point. In a model it serves for values that are not negative, and so cannot cancel.
    PlainAdd,
    PlainSubtract,
    /// The floor of a quotient below 2^51, in plain floating point.
    FloorDivide,
    /// The first operand, negated if the second is negative.
    TimesSign,
    /// The first operand, made whole if it is below 2^51 and only rounding keeps it from that.
    Whole,
    Add,
    Subtract,
    Multiply,
    Divide,
    /// A power of the first operand, multiplied out.
    WholePower(u32),
    Min,
    Max,
    /// Whether the first operand is less than the second, equal to it or greater, given as the answers that mean true.
    Compare {
        less: bool,
        equal: bool,
        greater: bool,
    },
    /// The first operand where the condition holds, and otherwise the second.
    Choose(Operand),
    /// A function with no vector form, and its number of operands.
    Function(MathOperator, usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    operation: Operation,
    left: Operand,
    right: Operand,
}

#[derive(Default)]
pub(crate) struct Program(Vec<Step>);

impl Program {
    /// Puts the result of each step into `results`.
    #[inline(always)]
    pub(crate) fn run<V: Vector>(&self, rows: &[V], results: &mut Vec<V>) {
        if self.0.is_empty() {
            return;
        } else if results.len() < self.0.len() {
            results.resize(self.0.len(), V::zeroed());
        }
        let results = &mut results[..self.0.len()];
        let (zero, undefined) = (V::zeroed(), V::splat(f64::NAN));
        for (at, step) in self.0.iter().enumerate() {
            let (left, right) = (step.left.read(rows, results), step.right.read(rows, results));
            results[at] = match step.operation {
                Operation::PlainAdd => left.plus(right),
                Operation::PlainSubtract => left.minus(right),
                Operation::FloorDivide => {
                    let quotient = left.over(right);
                    let whole = nearest_whole(quotient);
                    V::select(quotient.below(whole), whole.minus(V::splat(1.0)), whole)
                }
                Operation::TimesSign => left.xor(right.and(V::splat(-0.0))),
                Operation::Whole => {
                    let whole = nearest_whole(left);
                    whole.plus(cancel(left, left.minus(whole)))
                }
                Operation::Add => cancel(left, left.plus(right)),
                Operation::Subtract => cancel(left, left.minus(right)),
                Operation::Multiply => left.times(right),
                Operation::Divide => left.over(right),
                Operation::WholePower(exponent) => {
                    let mut power = left;
                    for _ in 1..exponent {
                        power = power.times(left);
                    }
                    power
                }
                Operation::Min => {
                    V::select(left.at_most(right), left, V::select(right.below(left), right, undefined))
                }
                Operation::Max => {
                    V::select(right.at_most(left), left, V::select(left.below(right), right, undefined))
                }
                Operation::Compare { less, equal, greater } => {
                    let [less, equal, greater] = [f64::from(less), f64::from(equal), f64::from(greater)];
                    // Infinities of one sign are equal, although their difference is undefined.
                    let truth = V::select(left.at_most(right), V::splat(equal), undefined);
                    let difference = cancel(left, left.minus(right));
                    let truth = V::select(zero.at_most(difference), V::splat(equal), truth);
                    let truth = V::select(difference.below(zero), V::splat(less), truth);
                    V::select(zero.below(difference), V::splat(greater), truth)
                }
                Operation::Choose(condition) => {
                    let size = magnitude(condition.read(rows, results));
                    V::select(zero.below(size), left, V::select(size.at_most(zero), right, undefined))
                }
                Operation::Function(operator, operands) => {
                    // These copies let the operands stay in registers for the other operations.
                    let (mut values, second) = (left, right);
                    memo::apply(operator, operands, values.lanes_mut(), second.lanes());
                    values
                }
            };
        }
    }
}

#[inline(always)]
fn magnitude<V: Vector>(value: V) -> V {
    value.and(V::splat_bits(u64::MAX >> 1))
}

/// It is right below 2^51, since the sum then has no digits left for a fraction.
#[inline(always)]
fn nearest_whole<V: Vector>(value: V) -> V {
    let shift = V::splat((3_u64 << 51) as f64);
    value.plus(shift).minus(shift)
}

/// A sum, or 0 if its terms cancel but for rounding, as [`Expression::evaluate`] has it.
#[inline(always)]
fn cancel<V: Vector>(first: V, sum: V) -> V {
    let (size, noise) = (magnitude(sum), V::splat(Expression::NOISE).times(magnitude(first)));
    V::select(V::both(size.below(noise), size.below(V::splat(1.0))), V::zeroed(), sum)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn formulas() -> impl Strategy<Value = Expression> {
        use MathOperator::*;
        let odd = prop::sample::select(vec![0.1 + 0.2, 0.3, f64::INFINITY, f64::NEG_INFINITY, f64::NAN]);
        let number = prop_oneof![3 => (-2..4).prop_map(f64::from), 1 => -3.0..3.0, 1 => odd];
        let leaf =
            prop_oneof![number.prop_map(Expression::Number), (0..2_usize).prop_map(Expression::Variable)];
        let unary = vec![Minus, Abs, Floor, Factorial, Exp, Ln, Sin, Not, Plus, And, Or, Xor, Max, Piecewise];
        let binary = vec![Minus, Divide, Power, Quotient, Rem, Eq, Neq, Lt, Leq, Gt, Geq, Piecewise];
        let any = vec![Plus, Times, Min, Max, And, Or, Xor, Piecewise];
        leaf.prop_recursive(3, 12, 3, move |inner| {
            let of = |operators: &[MathOperator], count: usize| {
                (prop::sample::select(operators.to_vec()), prop::collection::vec(inner.clone(), count))
                    .prop_map(|(operator, operands)| Expression::Apply(operator, operands))
            };
            prop_oneof![2 => of(&unary, 1), 3 => of(&binary, 2), 2 => of(&any, 2), 1 => of(&any, 3), 1 => of(&any, 4)]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_program_gives_what_the_evaluator_gives(formulas in [formulas(), formulas()]) {
            let rows = [[0.0, 1.0, 2.0, 7.0], [-1.0, 0.3, 2.0, 0.0]];
            let mut compiler = Compiler::exact(&|row| row == 0);
            let (values, mut results) = (formulas.each_ref().map(|it| compiler.add(it)), Vec::new());
            compiler.finish().run(&rows, &mut results);
            for (formula, value) in formulas.iter().zip(values) {
                for (lane, found) in value.read(&rows, &results).into_iter().enumerate() {
                    let expected = formula.evaluate_by(|row| rows[row][lane], 0.0);
                    prop_assert!(found == expected || found.is_nan() && expected.is_nan(), "{found} for {expected} in lane {lane}");
                }
            }
        }
    }
}
