//! Follows a goal along runs, and decides it as early as the graph allows.

use crnbench_property::{Atom, Formula, Truth, Undefined, Window};

use crate::goal::{Goal, Operator};
use crate::predicate::{Reader, cost};

/// The operator's `hold` is true in this state.
const HOLD: u8 = 1;
/// The operator's `goal`, or its only operand, is true in this state.
const GOAL: u8 = 2;
/// A run through this state that has not decided the operator might yet make it true.
const MAY_PASS: u8 = 4;
const MAY_FAIL: u8 = 8;
const OPEN: u8 = MAY_PASS | MAY_FAIL;

/// What a run has decided so far, with a bit for each operator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    decided: u32,
    passed: u32,
}

pub(crate) enum Status {
    Decided(bool),
    Open(Marks),
}

struct Table {
    /// Only an until has a window.
    window: Option<Window>,
    flags: Vec<u8>,
}

pub(crate) struct GoalMonitor<'a> {
    formula: &'a Formula<usize>,
    tables: Vec<Table>,
}

impl<'a> GoalMonitor<'a> {
    /// The operations that [`Self::new`] needs.
    pub(crate) fn cost(goal: &Goal, reader: &Reader) -> u64 {
        let per_state = |operator: &Operator| match operator {
            Operator::Last(body) => cost(body),
            Operator::Until { hold, goal, .. } => cost(hold) + cost(goal),
        };
        let (states, transitions) = (reader.space.states().len() as u64, reader.space.transitions() as u64);
        goal.operators.iter().map(|operator| states * per_state(operator) + transitions).sum()
    }

    pub(crate) fn new(goal: &'a Goal, reader: &Reader, until: f64) -> Result<Self, Undefined> {
        let table = |operator: &Operator| {
            let (window, mut flags) = match operator {
                Operator::Last(body) => (None, last(reader, body, until)?),
                Operator::Until { hold, window, goal } => {
                    (Some(*window), reach(reader, hold, goal, until, until.min(window.to).is_infinite())?)
                }
            };
            let space = reader.space;
            flags[space.expanded..].iter_mut().for_each(|flags| *flags |= OPEN);
            space.structure().components.gather(&space.graph, &mut flags, OPEN);
            Ok(Table { window, flags })
        };
        Ok(Self {
            formula: &goal.formula,
            tables: goal.operators.iter().map(table).collect::<Result<_, _>>()?,
        })
    }

    /// The times at which a window opens or closes.
    pub(crate) fn boundaries(&self) -> impl Iterator<Item = f64> {
        self.tables.iter().filter_map(|table| table.window).flat_map(|window| [window.from, window.to])
    }

    /// The status of a run that is in `state` at the boundary `now`, or enters it before the next boundary.
    pub(crate) fn enter(&self, state: usize, mut marks: Marks, now: f64) -> Status {
        for (place, table) in self.tables.iter().enumerate() {
            let (flags, bit) = (table.flags[state], 1 << place);
            let passes = match table.window {
                _ if marks.decided & bit != 0 => continue,
                Some(window) if flags & GOAL != 0 && window.from <= now => true,
                Some(window) if flags & HOLD == 0 || window.to <= now => false,
                _ if flags & OPEN != OPEN => flags & MAY_PASS != 0,
                _ => continue,
            };
            marks.decided |= bit;
            marks.passed |= if passes { bit } else { 0 };
        }
        match self.truth(marks) {
            Truth::Unknown => Status::Open(marks),
            known => Status::Decided(known == Truth::True),
        }
    }

    /// The verdict on a run that is still open at a finite evaluation time.
    pub(crate) fn finish(&self, state: usize, mut marks: Marks) -> Truth {
        for (place, table) in self.tables.iter().enumerate() {
            if table.window.is_none() && table.flags[state] & GOAL != 0 {
                marks.passed |= 1 << place;
            }
        }
        self.truth(Marks { decided: u32::MAX, ..marks })
    }

    fn truth(&self, marks: Marks) -> Truth {
        let leaf = |place: &usize| {
            let [decided, passed] = [marks.decided, marks.passed].map(|bits| bits >> place & 1 == 1);
            Ok(if decided { passed.into() } else { Truth::Unknown }.into())
        };
        self.formula.truth(&leaf).expect("a goal has no arithmetic")
    }
}

/// Flags that leave every state open, and the number of states to evaluate. At time 0 that is only the first.
fn all_open(reader: &Reader, until: f64) -> (Vec<u8>, usize) {
    let states = reader.space.states().len();
    (vec![OPEN; states], if until == 0.0 { 1 } else { states })
}

fn bottoms<'a>(reader: &Reader<'a>) -> impl Iterator<Item = &'a [u32]> {
    let structure = reader.space.structure();
    structure.components.iter().filter(|component| structure.is_bottom[component[0] as usize])
}

fn last(reader: &Reader, body: &Formula<Atom>, until: f64) -> Result<Vec<u8>, Undefined> {
    let (mut flags, read) = all_open(reader, until);
    if until.is_finite() {
        for (state, flags) in flags[..read].iter_mut().enumerate() {
            *flags = if reader.holds(body, state)? { GOAL | MAY_PASS } else { MAY_FAIL };
        }
        return Ok(flags);
    }
    flags.fill(0);
    for component in bottoms(reader) {
        let mut always = true;
        for &state in component {
            always &= reader.holds(body, state as usize)?;
        }
        flags[component[0] as usize] = if always { MAY_PASS } else { MAY_FAIL };
    }
    Ok(flags)
}

fn reach(
    reader: &Reader,
    hold: &Formula<Atom>,
    goal: &Formula<Atom>,
    until: f64,
    endless: bool,
) -> Result<Vec<u8>, Undefined> {
    let (mut flags, read) = all_open(reader, until);
    for (state, flags) in flags[..read].iter_mut().enumerate() {
        let (holds, reached) = (reader.holds(hold, state)?, reader.holds(goal, state)?);
        *flags = if holds { HOLD } else { MAY_FAIL } | if reached { GOAL | MAY_PASS } else { 0 };
        *flags |= if endless { 0 } else { MAY_FAIL };
    }
    // Given endless time, a run visits every state of its bottom component.
    for component in bottoms(reader).filter(|_| endless) {
        if component.iter().all(|&state| flags[state as usize] & GOAL == 0) {
            flags[component[0] as usize] |= MAY_FAIL;
        }
    }
    Ok(flags)
}
