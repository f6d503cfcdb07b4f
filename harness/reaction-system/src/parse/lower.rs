//! From a formula as it is written to the few operators that the checkers know.

use itertools::Itertools;

use crate::Claim;
use crate::condition::Condition;
use crate::formula::{Ctl, Formula};
use crate::ltl::{Both, Ltl};

#[derive(Clone, Copy)]
pub(super) enum Join {
    All,
    Any,
    Odd,
}

/// Whatever has no operator in it is one condition.
pub(super) enum Tree {
    Condition(Condition),
    Not(Box<Self>),
    Join(Join, Vec<Self>),
    Operator(Box<Operator>),
}

pub(super) struct Operator {
    pub(super) word: &'static str,
    pub(super) context: Condition,
    pub(super) group: Vec<usize>,
    pub(super) operands: Vec<Tree>,
}

impl Tree {
    pub(super) fn not(self) -> Self {
        match self {
            Self::Condition(it) => Self::Condition(Condition::Not(Box::new(it))),
            other => Self::Not(Box::new(other)),
        }
    }

    pub(super) fn join(join: Join, list: Vec<Self>) -> Self {
        let conditions = list
            .iter()
            .map(|it| if let Self::Condition(it) = it { Some(it.clone()) } else { None })
            .collect();
        match (conditions, join) {
            (None, _) => Self::Join(join, list),
            (Some(list), Join::All) => Self::Condition(Condition::All(list)),
            (Some(list), Join::Any) => Self::Condition(Condition::Any(list)),
            (Some(list), Join::Odd) => Self::Condition(Condition::Odd(list)),
        }
    }

    pub(super) fn into_formula(self, claim: Claim) -> Formula {
        if claim == Claim::Branching {
            return Formula::Branching(self.into_ctl());
        }
        let mut ltl = Ltl::default();
        let [itself, negation] = self.into_ltl(&mut ltl);
        if claim == Claim::SomePath {
            Formula::SomePath(ltl.rooted(itself))
        } else {
            Formula::NoPath(ltl.rooted(negation))
        }
    }

    fn into_ctl(self) -> Ctl {
        let each = |list: Vec<Self>| list.into_iter().map(Self::into_ctl).collect_vec();
        let Operator { word, context, group, operands } = match self {
            Self::Condition(it) => return Ctl::State(it),
            Self::Not(inner) => return inner.into_ctl().not(),
            Self::Join(Join::All, list) => return Ctl::All(each(list)),
            Self::Join(Join::Any, list) => return Ctl::Any(each(list)),
            Self::Join(Join::Odd, list) => return Ctl::Odd(each(list)),
            Self::Operator(it) => *it,
        };
        let is_dual = ["AX", "AF", "AG", "NK", "NE", "NC"].contains(&word);
        let mut operands = each(operands).into_iter().map(|it| if is_dual { it.not() } else { it }).rev();
        let [last, first] = [(); 2].map(|()| operands.next().unwrap_or(Ctl::State(Condition::TRUE)));
        let plain = match word {
            "EX" | "AX" => Ctl::Next(context, last.into()),
            "EG" | "AF" => Ctl::Always(context, last.into()),
            "EF" | "AG" | "EU" => Ctl::Until(context, [first, last].into()),
            "AU" => Ctl::AllUntil(context, [first, last].into()),
            "C" | "NC" => Ctl::Common(group, last.into()),
            _ => Ctl::Known(group, last.into()),
        };
        if is_dual { plain.not() } else { plain }
    }

    fn into_ltl(self, ltl: &mut Ltl) -> Both {
        let (not, mut each) = (
            |[yes, no]: Both| [no, yes],
            |list: Vec<Self>| list.into_iter().map(|it| it.into_ltl(ltl)).collect_vec(),
        );
        match self {
            Self::Condition(it) => ltl.state(it),
            Self::Not(inner) => not(inner.into_ltl(ltl)),
            Self::Join(join, list) => match (join, each(list)) {
                (Join::All, list) => ltl.all(&list),
                (Join::Any, list) => ltl.any(&list),
                (Join::Odd, list) => list[1..].iter().fold(list[0], |odd, it| {
                    let ways = [ltl.all(&[odd, not(*it)]), ltl.all(&[not(odd), *it])];
                    ltl.any(&ways)
                }),
            },
            Self::Operator(it) => {
                let operands = each(it.operands);
                let (truth, last) = (ltl.state(Condition::TRUE), operands[operands.len() - 1]);
                match it.word {
                    "X" => ltl.next(it.context, last),
                    "F" => ltl.until(it.context, truth, last),
                    "G" => ltl.release(it.context, not(truth), last),
                    "U" => ltl.until(it.context, operands[0], last),
                    _ => ltl.release(it.context, operands[0], last),
                }
            }
        }
    }
}
