//! A deterministic automaton that reads a run state by state, and knows the verdict if the run is cut there.

use super::Condition;
use crate::Truth;

/// What an automaton asks about each state of a run. The answers are the bits of a letter, with the first lowest.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Holds(Condition),
    /// The state is left after this time.
    LeftAfter(f64),
    /// The state is entered at this time or later.
    EnteredFrom(f64),
    /// The state is left by the deadline with this number.
    LeftByDeadline(usize),
    /// The state is left by the deadline that a window of this length would have, if it opened as the state is entered.
    LeftWithin(f64),
}

/// Where an automaton stands after a letter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(4))]
pub struct Transition {
    /// The automaton's state, as the place of its first transition.
    pub(super) row: u16,
    /// The verdict if the run has no further state.
    pub(super) holds: bool,
    /// A bit for each deadline that is now set to the time at which the state was entered, plus its window's length.
    pub restarts: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Automaton {
    /// There are at most eight.
    pub questions: Vec<Question>,
    /// For each deadline, the length of its window.
    pub windows: Vec<f64>,
    /// By state, then by letter.
    pub(super) transitions: Vec<Transition>,
}

impl Automaton {
    pub(super) const VIOLATED: usize = 0;
    pub(super) const SATISFIED: usize = 1;
    /// The run has needed two deadlines for one window.
    pub(super) const GIVEN_UP: usize = 2;
    pub(super) const START: usize = 3;

    pub fn start(&self) -> Transition {
        Transition { row: (Self::START << self.questions.len()) as u16, holds: false, restarts: 0 }
    }

    #[inline(always)]
    pub fn step(&self, last: Transition, letter: u8) -> Transition {
        self.transitions[usize::from(last.row) + usize::from(letter)]
    }

    /// The verdict on a run that is cut after this transition, or is unknown from there on. It is `None` if only a
    /// trace can tell.
    #[inline]
    pub fn verdict(&self, last: Transition, has_diverged: bool) -> Option<Truth> {
        match usize::from(last.row) >> self.questions.len() {
            Self::GIVEN_UP => None,
            Self::START.. if has_diverged => Some(Truth::Unknown),
            _ => Some(last.holds.into()),
        }
    }
}
