//! Typed expression trees.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Integer,
    Array,
    Truth,
}

/// The published tables' `= 0`, `≠ 0`, `≤ 0`, `≥ 0` and `≥ 1` are comparisons with a constant here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Op {
    Variable(usize),
    Array(usize),
    Size,
    MaxIndex,
    Element,
    PreviousElement,
    Sum,
    /// The sum of the elements before a position. The other functions of a subarray read the same elements.
    SubarraySum,
    Add,
    Subtract,
    Negative,
    Absolute,
    Multiply,
    /// Division rounds down.
    Divide,
    /// The remainder is never negative.
    Modulo,
    Min,
    Max,
    Gcd,
    Constant(i64),
    Equal,
    Unequal,
    Greater,
    AtLeast,
    ArrayLess,
    ArrayAtMost,
    ArraysEqual,
    Member,
    SubarrayMember,
    AtMostAll,
    AtLeastAll,
    AtMostSubarray,
    NotNull,
    Sorted,
    PermutationOfTwo,
    PermutationOfFour,
    And,
    Or,
    Implies,
}

impl Op {
    /// The types of its operands and of its result.
    pub(crate) fn signature(self) -> (&'static [Type], Type) {
        use Type::{Array as A, Integer as I, Truth as T};
        match self {
            Self::Variable(_) | Self::Constant(_) => (&[], I),
            Self::Array(_) => (&[], A),
            Self::Size | Self::MaxIndex | Self::Sum => (&[A], I),
            Self::Element | Self::PreviousElement | Self::SubarraySum => (&[A, I], I),
            Self::Negative | Self::Absolute => (&[I], I),
            Self::Add | Self::Subtract | Self::Multiply | Self::Divide | Self::Modulo => (&[I, I], I),
            Self::Min | Self::Max | Self::Gcd => (&[I, I], I),
            Self::Equal | Self::Unequal | Self::Greater | Self::AtLeast => (&[I, I], T),
            Self::ArrayLess | Self::ArrayAtMost | Self::ArraysEqual => (&[A, A], T),
            Self::Member | Self::AtMostAll | Self::AtLeastAll => (&[I, A], T),
            Self::SubarrayMember | Self::AtMostSubarray => (&[I, A, I], T),
            Self::NotNull | Self::Sorted => (&[A], T),
            Self::PermutationOfTwo => (&[I; 4], T),
            Self::PermutationOfFour => (&[I; 8], T),
            Self::And | Self::Or | Self::Implies => (&[T, T], T),
        }
    }

    pub(crate) fn of<const N: usize>(self, operands: [Expr; N]) -> Expr {
        Expr { op: self, operands: operands.into() }
    }

    pub(crate) fn is_comparison(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal | Self::Greater | Self::AtLeast)
    }
}

/// An invariant or a part of one. Its variables are the columns of a trace, by number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Expr {
    pub(crate) op: Op,
    pub(crate) operands: Vec<Expr>,
}

pub(crate) fn constant(value: i64) -> Expr {
    Op::Constant(value).of([])
}

pub(crate) fn variable(number: usize) -> Expr {
    Op::Variable(number).of([])
}

pub(crate) fn array(number: usize) -> Expr {
    Op::Array(number).of([])
}

impl Expr {
    /// The number of nodes.
    pub fn size(&self) -> usize {
        1 + self.operands.iter().map(Self::size).sum::<usize>()
    }

    /// The variables that the expression reads, with repeats.
    pub fn variables(&self) -> impl Iterator<Item = usize> {
        self.nodes().filter_map(|node| match node.op {
            Op::Variable(number) | Op::Array(number) => Some(number),
            _ => None,
        })
    }

    /// The same expression for a table in which variable `n` has the column `places[n]`.
    pub fn renumbered(&self, places: &[usize]) -> Self {
        let op = match self.op {
            Op::Variable(number) => Op::Variable(places[number]),
            Op::Array(number) => Op::Array(places[number]),
            other => other,
        };
        Self { op, operands: self.operands.iter().map(|it| it.renumbered(places)).collect() }
    }

    pub(crate) fn result(&self) -> Type {
        self.op.signature().1
    }

    /// This node, then its operands' nodes in order.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || stack.pop().inspect(|node| stack.extend(node.operands.iter().rev())))
    }

    /// The node at a place in [`Self::nodes`].
    pub(crate) fn node_mut(&mut self, mut place: usize) -> &mut Self {
        if place == 0 {
            return self;
        }
        for operand in &mut self.operands {
            match operand.size() {
                size if place <= size => return operand.node_mut(place - 1),
                size => place -= size,
            }
        }
        unreachable!("a place below the size")
    }

    /// The guard of an implication, and what is claimed.
    pub(crate) fn guarded(&self) -> (Option<&Self>, &Self) {
        match (self.op, &self.operands[..]) {
            (Op::Implies, [guard, claim]) => (Some(guard), claim),
            _ => (None, self),
        }
    }

    /// Invariants that together say the same, with no `&&` at the top or behind a guard.
    pub(crate) fn conjuncts(&self) -> Vec<Self> {
        match (self.op, &self.operands[..]) {
            (Op::And, both) => both.iter().flat_map(Self::conjuncts).collect(),
            (Op::Implies, [guard, claim]) => {
                claim.conjuncts().into_iter().map(|claim| Op::Implies.of([guard.clone(), claim])).collect()
            }
            (Op::Or, [left, right]) => itertools::iproduct!(left.conjuncts(), right.conjuncts())
                .map(|(a, b)| Op::Or.of([a, b]))
                .collect(),
            _ => vec![self.clone()],
        }
    }
}
