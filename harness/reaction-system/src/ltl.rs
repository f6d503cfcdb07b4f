//! rsLTL, as plain LTL whose atoms read a result or the context of the next step.

use itertools::Itertools;

use crate::condition::Condition;
use crate::logic::Logic;

/// Operands are the places of earlier nodes. Negation is inside the atoms.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    State(Condition),
    Context(Condition),
    All(Vec<usize>),
    Any(Vec<usize>),
    Next(usize),
    Until(usize, usize),
    Release(usize, usize),
}

/// The last node is the whole formula.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ltl(pub(crate) Vec<Node>);

/// The places of a formula and of its negation.
pub(crate) type Both = [usize; 2];

impl Node {
    fn operands(&mut self) -> Vec<&mut usize> {
        match self {
            Self::State(_) | Self::Context(_) => Vec::new(),
            Self::All(list) | Self::Any(list) => list.iter_mut().collect(),
            Self::Next(inner) => vec![inner],
            Self::Until(hold, goal) | Self::Release(hold, goal) => vec![hold, goal],
        }
    }
}

impl Ltl {
    fn push(&mut self, nodes: [Node; 2]) -> Both {
        self.0.extend(nodes);
        [self.0.len() - 2, self.0.len() - 1]
    }

    pub(crate) fn state(&mut self, condition: Condition) -> Both {
        self.push([condition.clone(), Condition::Not(Box::new(condition))].map(Node::State))
    }

    fn context(&mut self, condition: Condition) -> Both {
        if condition == Condition::TRUE {
            return self.state(condition);
        }
        self.push([condition.clone(), Condition::Not(Box::new(condition))].map(Node::Context))
    }

    pub(crate) fn all(&mut self, list: &[Both]) -> Both {
        let side = |side: usize| list.iter().map(|it| it[side]).collect();
        self.push([Node::All(side(0)), Node::Any(side(1))])
    }

    pub(crate) fn any(&mut self, list: &[Both]) -> Both {
        let [no, yes] = self.all(&list.iter().map(|[yes, no]| [*no, *yes]).collect_vec());
        [yes, no]
    }

    pub(crate) fn next(&mut self, context: Condition, inner: Both) -> Both {
        let parts = [self.context(context), self.push(inner.map(Node::Next))];
        self.all(&parts)
    }

    pub(crate) fn until(&mut self, context: Condition, hold: Both, goal: Both) -> Both {
        let context = self.context(context);
        let hold = self.all(&[hold, context]);
        self.push([Node::Until(hold[0], goal[0]), Node::Release(hold[1], goal[1])])
    }

    /// Until it is released, the context is demanded of every step.
    pub(crate) fn release(&mut self, context: Condition, releases: Both, hold: Both) -> Both {
        let context = self.context(context);
        let goes_on = self.any(&[releases, context]);
        let hold = self.all(&[hold, goes_on]);
        self.push([Node::Release(releases[0], hold[0]), Node::Until(releases[1], hold[1])])
    }

    /// Keeps only the nodes that `root` needs.
    pub(crate) fn rooted(mut self, root: usize) -> Self {
        let mut needed = (0..=root).map(|at| at == root).collect_vec();
        for at in (0..=root).rev() {
            if needed[at] {
                self.0[at].operands().into_iter().for_each(|operand| needed[*operand] = true);
            }
        }
        let kept = needed.iter().positions(|it| *it).collect_vec();
        let moved = |at: &usize| {
            let mut node = self.0[*at].clone();
            node.operands()
                .into_iter()
                .for_each(|operand| *operand = kept.partition_point(|other| *other < *operand));
            node
        };
        Self(kept.iter().map(moved).collect())
    }

    /// Whether a path of this many steps is a witness: a prefix that settles the formula, or a lasso.
    pub(crate) fn is_shown<L: Logic>(
        &self,
        logic: &L,
        (steps, lasso): (usize, Option<usize>),
        state: impl Fn(&Condition, usize) -> L::Bit,
        context: impl Fn(&Condition, usize) -> bool,
    ) -> L::Bit {
        // A lasso's last state is the one that it returns to.
        let positions = 0..steps + usize::from(lasso.is_none());
        let after = |at: usize| if at + 1 < positions.end { Some(at + 1) } else { lasso };
        let mut truths = Vec::<Vec<L::Bit>>::new();
        for node in &self.0 {
            let each =
                |list: &[usize], at: usize| list.iter().map(|it| truths[*it][at].clone()).collect_vec();
            let later =
                |own: &[L::Bit], at| after(at).map_or(logic.constant(false), |next| own[next].clone());
            let mut own = vec![logic.constant(matches!(node, Node::Release(..))); positions.end];
            // Going twice round a loop reaches the fixed point.
            for at in positions.clone().rev().chain(positions.clone().rev().filter(|_| lasso.is_some())) {
                own[at] = match node {
                    Node::State(condition) => state(condition, at),
                    Node::Context(condition) => logic.constant(at < steps && context(condition, at)),
                    Node::All(list) => logic.all(each(list, at)),
                    Node::Any(list) => logic.any(each(list, at)),
                    Node::Next(inner) => later(&truths[*inner], at),
                    Node::Until(hold, goal) => logic.any([
                        truths[*goal][at].clone(),
                        logic.all([truths[*hold][at].clone(), later(&own, at)]),
                    ]),
                    Node::Release(frees, hold) => logic.all([
                        truths[*hold][at].clone(),
                        logic.any([truths[*frees][at].clone(), later(&own, at)]),
                    ]),
                };
            }
            truths.push(own);
        }
        truths[self.0.len() - 1][0].clone()
    }
}
