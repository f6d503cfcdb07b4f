//! Formulas over the state of a model, and the one evaluator for them.

use crnbench_base::Digest;

use crate::Model;

/// A formula. Conditions are numbers too: 0 is false, and comparisons give 0 or 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    /// A place in the state: first the species, then the parameters that change.
    Variable(usize),
    Time,
    Apply(MathOperator, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MathOperator {
    Plus,
    Minus,
    Times,
    Divide,
    Power,
    Quotient,
    Rem,
    Min,
    Max,
    Abs,
    Floor,
    Ceiling,
    Factorial,
    Exp,
    Ln,
    Log10,
    Sin,
    Cos,
    Tan,
    Arcsin,
    Arccos,
    Arctan,
    Sinh,
    Cosh,
    Tanh,
    Arcsinh,
    Arccosh,
    Arctanh,
    Eq,
    Neq,
    Lt,
    Leq,
    Gt,
    Geq,
    And,
    Or,
    Xor,
    Not,
    /// Pairs of a value and its condition, then perhaps the value for when none holds.
    Piecewise,
}

impl Expression {
    /// The relative error that is put down to rounding. It is less than one molecule at the largest count.
    pub const NOISE: f64 = 4.0 * f64::EPSILON;

    /// Applies an operator to as many operands as it takes, at once if all are numbers.
    pub fn apply(operator: MathOperator, operands: Vec<Self>) -> Self {
        let constant = operands.iter().all(|operand| operand.number().is_some());
        let applied = Self::Apply(operator, operands);
        if constant { Self::Number(applied.evaluate_whole(&[], 0.0)) } else { applied }
    }

    /// This formula multiplied or divided by a factor, unless that is 1.
    pub(crate) fn scaled(self, operator: MathOperator, factor: f64) -> Self {
        if factor == 1.0 { self } else { Self::apply(operator, vec![self, Self::Number(factor)]) }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(value) = self { Some(*value) } else { None }
    }

    pub(crate) fn place(&self) -> Option<usize> {
        if let Self::Variable(place) = self { Some(*place) } else { None }
    }

    /// This formula and all that it contains.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let part = stack.pop()?;
            if let Self::Apply(_, operands) = part {
                stack.extend(operands.iter().rev());
            }
            Some(part)
        })
    }

    /// The places in the state that it reads, each as often as it occurs.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.parts().filter_map(Self::place)
    }

    /// The formula with something else for each place in the state that it reads.
    pub fn substitute(&self, replace: &mut impl FnMut(usize) -> Self) -> Self {
        match self {
            Self::Variable(place) => replace(*place),
            Self::Apply(operator, operands) => {
                Self::apply(*operator, operands.iter().map(|operand| operand.substitute(replace)).collect())
            }
            Self::Number(_) | Self::Time => self.clone(),
        }
    }

    pub fn reads_time(&self) -> bool {
        self.parts().any(|part| matches!(part, Self::Time))
    }

    /// Lets `change` alter each place in the state that the formula reads.
    pub(crate) fn move_places(&mut self, change: &impl Fn(&mut usize)) {
        match self {
            Self::Variable(place) => change(place),
            Self::Apply(_, operands) => operands.iter_mut().for_each(|operand| operand.move_places(change)),
            Self::Number(_) | Self::Time => {}
        }
    }

    /// Adds the formula to a digest, with the model's names for what it reads.
    pub fn digest(&self, model: &Model, digest: &mut Digest) {
        for part in self.parts() {
            match part {
                Self::Number(value) => digest.number(0).real(*value),
                Self::Variable(place) => digest.number(1).text(model.name_at(*place)),
                Self::Time => digest.number(2),
                Self::Apply(operator, operands) => {
                    digest.number(3).text(&format!("{operator:?}")).number(operands.len() as u64)
                }
            };
        }
    }

    /// [`Self::evaluate`], made whole if only rounding keeps it from that.
    pub fn evaluate_whole(&self, state: &[f64], time: f64) -> f64 {
        whole(self.evaluate(state, time))
    }

    /// A rule's value as tests read it: whole if only rounding keeps it from that, and NaN unless it is finite.
    pub fn amount(value: f64) -> f64 {
        if value.is_finite() { whole(value) } else { f64::NAN }
    }

    /// The value in a state of the model that this formula belongs to; NaN where it has none.
    #[inline(always)]
    pub fn evaluate(&self, state: &[f64], time: f64) -> f64 {
        self.evaluate_by(|place| state[place], time)
    }

    /// [`Self::evaluate`] for a state that is not a slice.
    #[inline(always)]
    pub fn evaluate_by(&self, read: impl Fn(usize) -> f64, time: f64) -> f64 {
        self.evaluate_with(&|part| match part {
            Self::Variable(place) => Some(read(*place)),
            Self::Time => Some(time),
            _ => None,
        })
    }

    /// The value when `given` supplies that of each variable, and of any other part that it chooses.
    #[inline(always)]
    pub(crate) fn evaluate_with(&self, given: &impl Fn(&Self) -> Option<f64>) -> f64 {
        match (given(self), self) {
            (Some(value), _) | (None, &Self::Number(value)) => value,
            (None, Self::Apply(operator, operands)) => {
                operator.evaluate(operands, &|index| operands[index].evaluate_with(given))
            }
            (None, Self::Variable(_) | Self::Time) => f64::NAN,
        }
    }
}

/// The whole number that a value such as the cube root of 125 misses by rounding, or else the value.
fn whole(value: f64) -> f64 {
    if add(value, -value.round()) == 0.0 { value.round() } else { value }
}

/// The sum, or 0 if the terms cancel but for rounding, as in `0.3 - 0.1 * 3`.
#[inline]
fn add(a: f64, b: f64) -> f64 {
    let sum = a + b;
    if sum.abs() < (Expression::NOISE * a.abs()).min(1.0) { 0.0 } else { sum }
}

impl MathOperator {
    pub fn compares(self) -> bool {
        matches!(self, Self::Eq | Self::Neq | Self::Lt | Self::Leq | Self::Gt | Self::Geq)
    }

    /// The result when `at` gives the value of each operand, by its position.
    // It is inlined so that the simulator's optimisation level applies. `libm` gives the same bits everywhere.
    #[inline]
    pub fn evaluate(self, operands: &[Expression], at: &impl Fn(usize) -> f64) -> f64 {
        use MathOperator::*;
        let values = || (0..operands.len()).map(at);
        // An undefined operand must surface as an error, and not pass for true, false or absent.
        let fold = |start: f64, step: fn(f64, f64) -> f64| {
            values().fold(start, |a, b| if a.is_nan() || b.is_nan() { f64::NAN } else { step(a, b) })
        };
        let compare = |holds: fn(&f64, &f64) -> bool| match (at(0), at(1)) {
            (a, b) if a.is_nan() || b.is_nan() => f64::NAN,
            // The simulator stops at the very instant at which a comparison with the time changes.
            (a, b) if add(a, -b) == 0.0 && !operands.contains(&Expression::Time) => f64::from(holds(&a, &a)),
            (a, b) => f64::from(holds(&a, &b)),
        };
        // The first operand that decides ends the search, so that `B > 0 and A / B > 1` is defined.
        let decide = |decisive: bool| match values().find(|v| v.is_nan() || (*v != 0.0) == decisive) {
            Some(value) if value.is_nan() => value,
            found => f64::from(found.is_some() == decisive),
        };
        match self {
            Plus => values().fold(0.0, add),
            Minus if operands.len() == 1 => -at(0),
            Minus => add(at(0), -at(1)),
            Times => values().product(),
            Divide => at(0) / at(1),
            Power => libm::pow(at(0), at(1)),
            Quotient => whole(at(0) / at(1)).trunc(),
            Rem => match (at(0), at(1)) {
                (a, b) if a.fract() == 0.0 && b.fract() == 0.0 => a % b,
                (a, b) => add(a, -b * whole(a / b).trunc()),
            },
            Min => fold(f64::INFINITY, f64::min),
            Max => fold(f64::NEG_INFINITY, f64::max),
            Abs => at(0).abs(),
            Floor => whole(at(0)).floor(),
            Ceiling => whole(at(0)).ceil(),
            Factorial => match whole(at(0)) {
                n if n >= 0.0 && n.fract() == 0.0 => (2..=(n as u32).min(171)).map(f64::from).product(),
                _ => f64::NAN,
            },
            Exp => libm::exp(at(0)),
            Ln => libm::log(at(0)),
            Log10 => libm::log10(at(0)),
            Sin => libm::sin(at(0)),
            Cos => libm::cos(at(0)),
            Tan => libm::tan(at(0)),
            Arcsin => libm::asin(at(0)),
            Arccos => libm::acos(at(0)),
            Arctan => libm::atan(at(0)),
            Sinh => libm::sinh(at(0)),
            Cosh => libm::cosh(at(0)),
            Tanh => libm::tanh(at(0)),
            Arcsinh => libm::asinh(at(0)),
            Arccosh => libm::acosh(at(0)),
            Arctanh => libm::atanh(at(0)),
            Eq => compare(f64::eq),
            Neq => compare(f64::ne),
            Lt => compare(f64::lt),
            Leq => compare(f64::le),
            Gt => compare(f64::gt),
            Geq => compare(f64::ge),
            And => decide(false),
            Or => decide(true),
            Xor => fold(0.0, |a, b| f64::from((a != 0.0) != (b != 0.0))),
            Not => 1.0 - decide(true),
            Piecewise => {
                for piece in (0..operands.len()).step_by(2) {
                    match if piece + 1 < operands.len() { at(piece + 1) } else { 1.0 } {
                        0.0 => {}
                        holds if holds.is_nan() => break,
                        _ => return at(piece),
                    }
                }
                f64::NAN
            }
        }
    }
}
