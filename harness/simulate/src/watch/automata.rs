//! The automata of nested path formulas. Each lane looks up its next state at every event, without a branch.

use crnbench_property::{Automaton, Condition, Question, Transition, Truth};

use super::Stay;
use super::circuit::Wire;
use crate::SimulationError;
use crate::vector::Vector;

const MAX_LANES: usize = 64;

/// For each byte, its bits as bytes.
static SPREAD: [u64; 256] = {
    let (mut all, mut at) = ([0; 256], 1);
    while at < 256 {
        all[at] = all[at >> 1] << 8 | at as u64 & 1;
        at += 1;
    }
    all
};

pub(super) struct CompiledAutomaton {
    watch: usize,
    automaton: Automaton,
    /// For each question about a condition, its wire.
    wires: Vec<Option<Wire>>,
}

impl CompiledAutomaton {
    pub(super) fn new(
        watch: usize,
        automaton: &Automaton,
        mut compile: impl FnMut(&Condition) -> Result<Wire, SimulationError>,
    ) -> Result<Self, SimulationError> {
        let wire = |question: &Question| match question {
            Question::Holds(condition) => compile(condition).map(Some),
            _ => Ok(None),
        };
        let wires = automaton.questions.iter().map(wire).collect::<Result<_, _>>()?;
        Ok(Self { watch, automaton: automaton.clone(), wires })
    }
}

/// Where the automaton stands in one run, and its deadlines there.
pub(super) struct Standing(Transition, Vec<f64>);

pub(super) struct AutomatonLanes<'a, V> {
    compiled: &'a CompiledAutomaton,
    last: [Transition; MAX_LANES],
    deadlines: Vec<V>,
}

impl<'a, V: Vector> AutomatonLanes<'a, V> {
    pub(super) fn new(compiled: &'a CompiledAutomaton) -> Self {
        let automaton = &compiled.automaton;
        Self {
            compiled,
            last: [automaton.start(); MAX_LANES],
            deadlines: vec![V::zeroed(); automaton.windows.len()],
        }
    }

    pub(super) fn watch(&self) -> usize {
        self.compiled.watch
    }

    /// The deadlines may stay as they are, since none matters before a transition has set it.
    pub(super) fn start(&mut self, lane: usize) {
        self.last[lane] = self.compiled.automaton.start();
    }

    pub(super) fn save(&self, lane: usize) -> Standing {
        Standing(self.last[lane], self.deadlines.iter().map(|it| it.lanes()[lane]).collect())
    }

    pub(super) fn restore(&mut self, lane: usize, Standing(last, deadlines): Standing) {
        self.last[lane] = last;
        self.deadlines.iter_mut().zip(deadlines).for_each(|(all, it)| all.lanes_mut()[lane] = it);
    }

    pub(super) fn verdict(&self, lane: usize, has_diverged: bool) -> Option<Truth> {
        self.compiled.automaton.verdict(self.last[lane], has_diverged)
    }

    #[inline(always)]
    pub(super) fn step(&mut self, wires: &[u64], stay: Stay<V>) {
        let CompiledAutomaton { automaton, wires: asked, .. } = self.compiled;
        // Each word holds the letters of eight lanes.
        let mut letters = [0_u64; MAX_LANES / 8];
        for (bit, (question, wire)) in automaton.questions.iter().zip(asked).enumerate() {
            let lanes = match (wire, question) {
                (Some(wire), _) => wire.lanes(wires),
                (_, &Question::LeftAfter(time)) => stay.left_after(time),
                (_, &Question::EnteredFrom(time)) => V::lanes_of(V::splat(time).at_most(stay.entered)),
                (_, &Question::LeftByDeadline(at)) => !V::lanes_of(self.deadlines[at].below(stay.left)),
                (_, &Question::LeftWithin(length)) => {
                    !V::lanes_of(stay.entered.plus(V::splat(length)).below(stay.left))
                }
                (None, Question::Holds(_)) => unreachable!("each condition has a wire"),
            };
            for (word, byte) in letters[..V::LANES.div_ceil(8)].iter_mut().zip(lanes.to_le_bytes()) {
                *word |= SPREAD[usize::from(byte)] << bit;
            }
        }
        for (lane, last) in self.last[..V::LANES].iter_mut().enumerate() {
            *last = automaton.step(*last, letters[lane / 8].to_le_bytes()[lane % 8]);
        }
        for (bit, (deadline, length)) in self.deadlines.iter_mut().zip(&automaton.windows).enumerate() {
            let mut restarts = V::zeroed();
            for (mask, last) in restarts.lanes_mut().iter_mut().zip(&self.last) {
                *mask = f64::from_bits((u64::from(last.restarts) >> bit & 1).wrapping_neg());
            }
            *deadline = deadline.xor(deadline.xor(stay.entered.plus(V::splat(*length))).and(restarts));
        }
    }
}
