//! Expressions as text. Those over counts are conditions of the test language.

use itertools::Itertools;

use crate::Expr;
use crate::expr::Op;

impl Expr {
    /// The expression as text, with these names for its variables.
    pub fn show(&self, names: &[String]) -> String {
        let bare = |at: usize| self.operands[at].show(names);
        let tighter = |at: usize, than: u8| {
            if self.operands[at].binding() > than { bare(at) } else { format!("({})", bare(at)) }
        };
        let own = self.binding();
        let infix = |sign: &str| format!("{} {sign} {}", tighter(0, own - 1), tighter(1, own));
        let call = |name: &str| format!("{name}({})", (0..self.operands.len()).map(bare).join(", "));
        let before = |array: usize| format!("{}[..{}]", bare(array), bare(array + 1));
        // The earliest variable goes first, as it does in an equation.
        let order = |[sign, mirrored]: [&str; 2]| match [0, 1].map(|at| self.operands[at].leader()) {
            [left, right] if left <= right => infix(sign),
            _ => format!("{} {mirrored} {}", bare(1), bare(0)),
        };
        match self.op {
            Op::Variable(number) | Op::Array(number) => quoted(&names[number]),
            Op::Constant(value) => value.to_string(),
            Op::Add => infix("+"),
            Op::Subtract => infix("-"),
            Op::Multiply => infix("*"),
            Op::Modulo => format!("{} % {}", tighter(0, own), tighter(1, own)),
            Op::Divide => format!("floor({} / {})", tighter(0, 4), tighter(1, 5)),
            Op::Negative => format!("-{}", tighter(0, own)),
            Op::Absolute => call("abs"),
            Op::Min => call("min"),
            Op::Max => call("max"),
            Op::Gcd => call("gcd"),
            Op::Size => call("size"),
            Op::Sum => call("sum"),
            Op::Sorted => call("sorted"),
            Op::MaxIndex => format!("(size({}) - 1)", bare(0)),
            Op::Element => format!("{}[{}]", bare(0), bare(1)),
            Op::PreviousElement => format!("{}[{} - 1]", bare(0), bare(1)),
            Op::SubarraySum => format!("sum({})", before(0)),
            Op::Equal | Op::ArraysEqual => infix("=="),
            Op::Unequal => infix("!="),
            Op::Greater => order([">", "<"]),
            Op::AtLeast => order([">=", "<="]),
            Op::ArrayLess => infix("<"),
            Op::ArrayAtMost => infix("<="),
            Op::Member => infix("in"),
            Op::SubarrayMember => format!("{} in {}", bare(0), before(1)),
            Op::AtMostAll => format!("{} <= all({})", bare(0), bare(1)),
            Op::AtLeastAll => format!("{} >= all({})", bare(0), bare(1)),
            Op::AtMostSubarray => format!("{} <= all({})", bare(0), before(1)),
            Op::NotNull => format!("{} != null", bare(0)),
            Op::PermutationOfTwo | Op::PermutationOfFour => {
                let half = self.operands.len() / 2;
                let [left, right] = [0, half].map(|first| (first..first + half).map(bare).join(", "));
                format!("{{{left}}} == {{{right}}}")
            }
            Op::And => infix("&&"),
            Op::Or => infix("||"),
            Op::Implies => format!("{} -> {}", tighter(0, own), tighter(1, own)),
        }
    }

    fn binding(&self) -> u8 {
        match self.op {
            Op::Implies => 0,
            Op::Or => 1,
            Op::And => 2,
            _ if self.result() == crate::expr::Type::Truth => 3,
            Op::Add | Op::Subtract => 4,
            Op::Multiply | Op::Modulo | Op::Negative | Op::Constant(..0) => 5,
            _ => 6,
        }
    }

    /// The first term of a sum, without its coefficient.
    fn leader(&self) -> &Self {
        match (self.op, &self.operands[..]) {
            (Op::Add | Op::Subtract, [first, _]) => first.leader(),
            (Op::Multiply, [Self { op: Op::Constant(_), .. }, term]) => term,
            _ => self,
        }
    }
}

/// A name such as `a - b` must not read as a term.
fn quoted(name: &str) -> String {
    let inner =
        name.strip_suffix("[0]").or_else(|| name.strip_prefix("orig(")?.strip_suffix(')')).unwrap_or(name);
    let is_word = inner.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && inner.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.');
    if is_word { name.to_owned() } else { format!("{name:?}") }
}
