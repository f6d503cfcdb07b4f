//! Builds the automaton of a path formula by progression: each state is what the formula still asks of the run.

use indexmap::IndexSet;

use super::residual::Residual;
use super::{Automaton, Condition, Question, Transition, Translator};
use crate::{Atom, Formula, Temporal, Window};

/// A formula that needs more of any of these is read from a trace.
const MAX_QUESTIONS: usize = 8;
const MAX_TRANSITIONS: usize = 4_096;
const MAX_NODES: usize = 128;

/// A formula with its negations pushed down to the questions. It refers to earlier nodes by number.
enum Node {
    Answer(usize, bool),
    /// A conjunction if true, and otherwise a disjunction.
    Join(bool, Vec<usize>),
    Until(Until),
    /// `X`, with the obligation that the operand holds in the next state.
    Next(usize, u64),
    /// `FG`, with the obligation that this node holds in the next state.
    Last(usize, u64),
}

#[derive(Clone, Copy)]
struct Until {
    hold: usize,
    goal: usize,
    /// Negated, it needs the goal in every state up to the first with `hold`.
    is_negated: bool,
    /// The obligation that it holds in the next state, by its running deadline if it has one.
    running: u64,
    deadline: Option<Deadline>,
}

#[derive(Clone, Copy)]
struct Deadline {
    /// The obligation that it holds in the next state, by a deadline that starts with the present state.
    fresh: u64,
    /// The questions whether the state is left by the running deadline, and by the fresh one.
    questions: [usize; 2],
}

/// What a formula comes to in one state of a run.
#[derive(Clone)]
struct Progress {
    residual: Residual,
    holds_if_last: bool,
}

impl From<bool> for Progress {
    fn from(holds: bool) -> Self {
        Self { residual: holds.into(), holds_if_last: holds }
    }
}

impl Progress {
    fn join(&self, is_conjunction: bool, other: &Self) -> Option<Self> {
        let (first, second) = (self.holds_if_last, other.holds_if_last);
        Some(if is_conjunction {
            Self { residual: self.residual.and(&other.residual)?, holds_if_last: first && second }
        } else {
            Self { residual: self.residual.or(&other.residual)?, holds_if_last: first || second }
        })
    }
}

impl Automaton {
    /// It is `None` if it would be too large, or the window of an inner operator opens late.
    pub(crate) fn new(temporal: &Temporal, translator: &mut Translator) -> Option<Self> {
        let mut builder = Builder {
            translator,
            nodes: Vec::new(),
            questions: Vec::new(),
            windows: Vec::new(),
            obligations: 0,
        };
        let root = builder.temporal(temporal, false, true)?;
        let start = builder.obligation()?;
        builder.nodes.push(Node::Next(root, start));
        let transitions = builder.transitions(start)?;
        Some(Self { questions: builder.questions, windows: builder.windows, transitions })
    }
}

struct Builder<'a, 'b> {
    translator: &'a mut Translator<'b>,
    nodes: Vec<Node>,
    questions: Vec<Question>,
    windows: Vec<f64>,
    obligations: u32,
}

impl Builder<'_, '_> {
    fn add(&mut self, node: Node) -> Option<usize> {
        self.nodes.push(node);
        (self.nodes.len() <= MAX_NODES).then(|| self.nodes.len() - 1)
    }

    fn obligation(&mut self) -> Option<u64> {
        self.obligations += 1;
        1_u64.checked_shl(self.obligations - 1)
    }

    fn ask(&mut self, question: Question) -> Option<usize> {
        let number = self.questions.iter().position(|it| *it == question).unwrap_or_else(|| {
            self.questions.push(question);
            self.questions.len() - 1
        });
        (number < MAX_QUESTIONS).then_some(number)
    }

    fn answer(&mut self, question: Question, is_negated: bool) -> Option<usize> {
        let number = self.ask(question)?;
        self.add(Node::Answer(number, !is_negated))
    }

    fn condition(&mut self, condition: Condition, is_negated: bool) -> Option<usize> {
        match (condition.constant(), condition) {
            (Some(holds), _) => self.add(Node::Join(holds != is_negated, Vec::new())),
            (None, Condition::Not(inner)) => self.condition(*inner, !is_negated),
            (None, condition) => self.answer(Question::Holds(condition), is_negated),
        }
    }

    fn formula(&mut self, formula: &Formula<Atom>, is_negated: bool) -> Option<usize> {
        let (list, is_conjunction) = match formula {
            Formula::Leaf(Atom::Path(temporal)) => return self.temporal(temporal, is_negated, false),
            Formula::Not(inner) => return self.formula(inner, !is_negated),
            Formula::All(list) if !formula.is_state_formula() => (list, true),
            Formula::Any(list) if !formula.is_state_formula() => (list, false),
            _ => {
                let condition = self.translator.condition(formula);
                return self.condition(condition, is_negated);
            }
        };
        // The state formulas among the operands take one question together.
        let (states, paths): (Vec<_>, Vec<_>) = list.iter().partition(|it| it.is_state_formula());
        let states = states.into_iter().map(|it| self.translator.condition(it));
        let state = if is_conjunction { Condition::all(states) } else { Condition::any(states) };
        let mut operands = vec![self.condition(state, is_negated)?];
        for path in paths {
            operands.push(self.formula(path, is_negated)?);
        }
        self.add(Node::Join(is_conjunction != is_negated, operands))
    }

    fn temporal(&mut self, temporal: &Temporal, is_negated: bool, is_outermost: bool) -> Option<usize> {
        let (hold, Window { from, to }, mut goal, is_negated) = match temporal {
            Temporal::Next(body) | Temporal::EventuallyAlways(body) => {
                let node = if matches!(temporal, Temporal::Next(_)) { Node::Next } else { Node::Last };
                let node = node(self.formula(body, is_negated)?, self.obligation()?);
                return self.add(node);
            }
            Temporal::Eventually(window, goal) => {
                (&Formula::TRUE, *window, self.formula(goal, is_negated)?, is_negated)
            }
            Temporal::Always(window, body) => {
                (&Formula::TRUE, *window, self.formula(body, is_negated)?, !is_negated)
            }
            Temporal::Until(hold, window, goal) => {
                (hold, *window, self.formula(goal, is_negated)?, is_negated)
            }
        };
        let hold = self.formula(hold, is_negated)?;
        if from > 0.0 {
            is_outermost.then_some(())?;
            let mut needs = vec![goal, self.answer(Question::LeftAfter(from), is_negated)?];
            if matches!(temporal, Temporal::Until(..)) {
                // A state entered before the window opens must keep to `hold` until it does.
                let is_inside = self.answer(Question::EnteredFrom(from), is_negated)?;
                needs.push(self.add(Node::Join(is_negated, vec![is_inside, hold]))?);
            }
            goal = self.add(Node::Join(!is_negated, needs))?;
        }
        let deadline = if to.is_finite() { Some(self.deadline(to)?) } else { None };
        let running = self.obligation()?;
        self.add(Node::Until(Until { hold, goal, is_negated, running, deadline }))
    }

    fn deadline(&mut self, window: f64) -> Option<Deadline> {
        let questions = [
            self.ask(Question::LeftByDeadline(self.windows.len()))?,
            self.ask(Question::LeftWithin(window))?,
        ];
        self.windows.push(window);
        Some(Deadline { fresh: self.obligation()?, questions })
    }

    /// What each obligation comes to in a state with this letter.
    fn progress(&self, letter: usize) -> Option<Vec<Progress>> {
        let answer = |question: usize| letter >> question & 1 == 1;
        let (mut nodes, mut owed) = (Vec::<Progress>::new(), vec![false.into(); self.obligations as usize]);
        for node in &self.nodes {
            let mut owe = |obligation: u64, progress: &Progress| {
                owed[obligation.trailing_zeros() as usize] = progress.clone();
            };
            let progress = match *node {
                Node::Answer(question, wanted) => (answer(question) == wanted).into(),
                Node::Join(is_conjunction, ref operands) => (operands.iter())
                    .try_fold(is_conjunction.into(), |all: Progress, it| {
                        all.join(is_conjunction, &nodes[*it])
                    })?,
                Node::Next(body, obligation) | Node::Last(body, obligation) => {
                    let later = Progress { residual: Residual::of(obligation), ..nodes[body] };
                    owe(obligation, if matches!(node, Node::Next(..)) { &nodes[body] } else { &later });
                    later
                }
                Node::Until(Until { hold, goal, is_negated, running, deadline }) => {
                    let unfolded = |obligation: u64, is_in_time: bool| {
                        let residual = if is_in_time { Residual::of(obligation) } else { is_negated.into() };
                        let later = Progress { residual, holds_if_last: is_negated };
                        nodes[goal].join(is_negated, &nodes[hold].join(!is_negated, &later)?)
                    };
                    let going_on = unfolded(running, deadline.is_none_or(|it| answer(it.questions[0])))?;
                    owe(running, &going_on);
                    deadline.map_or(Some(going_on), |it| unfolded(it.fresh, answer(it.questions[1])))?
                }
            };
            nodes.push(progress);
        }
        Some(owed)
    }

    /// Makes each fresh deadline that the residual needs the running one, and gives a bit for each of these. It is
    /// `None` if the residual needs both deadlines of a window.
    fn restart(&self, mut residual: Residual) -> Option<(Residual, u8)> {
        let timed = || {
            self.nodes.iter().filter_map(|node| match node {
                Node::Until(Until { is_negated, running, deadline: Some(it), .. }) => {
                    Some((*is_negated, *running, it.fresh))
                }
                _ => None,
            })
        };
        for (is_negated, running, fresh) in timed() {
            // A goal that is reached by an earlier deadline is reached by a later one.
            residual =
                if is_negated { residual.given(fresh, running) } else { residual.given(running, fresh) }?;
        }
        let mut restarts = 0;
        for (number, (_, running, fresh)) in timed().enumerate() {
            if residual.mentions(fresh) {
                residual = (!residual.mentions(running)).then(|| residual.replaced(fresh, running))??;
                restarts |= 1 << number;
            }
        }
        Some((residual, restarts))
    }

    fn transitions(&self, start: u64) -> Option<Vec<Transition>> {
        let letters =
            (0..1 << self.questions.len()).map(|it| self.progress(it)).collect::<Option<Vec<_>>>()?;
        let mut states = [const { None }; Automaton::START + 1];
        states[Automaton::VIOLATED] = Some(false.into());
        states[Automaton::SATISFIED] = Some(true.into());
        states[Automaton::START] = Some(Residual::of(start));
        let (mut states, mut transitions) = (IndexSet::from(states), Vec::new());
        while let Some(state) = states.get_index(transitions.len() / letters.len()).cloned() {
            for owed in &letters {
                let mut progress = Progress::from(false);
                for mut obligations in state.iter().flat_map(Residual::alternatives) {
                    let all =
                        obligations.try_fold(true.into(), |all: Progress, it| all.join(true, &owed[it]))?;
                    progress = progress.join(false, &all)?;
                }
                let (next, restarts) = state.as_ref().and_then(|_| self.restart(progress.residual)).unzip();
                let row = states.insert_full(next).0 * letters.len();
                (row < MAX_TRANSITIONS).then_some(())?;
                let restarts = restarts.unwrap_or(0);
                transitions.push(Transition { row: row as u16, holds: progress.holds_if_last, restarts });
            }
        }
        Some(transitions)
    }
}
