//! Path formulas on a whole recorded run: the general case, and the definition of their meaning.

use crate::{Atom, Formula, Interval, Moment, Reading, Temporal, Truth, Undefined, Which, Window};

const MAX_VALUES: usize = 50_000_000;

/// The states of one run, as values of a property's quantities.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// The time at which each state was entered. The first is 0.
    times: Vec<f64>,
    values: Vec<f64>,
    width: usize,
    /// The run is known before this time, which is finite only if the run diverged. Its last states may be
    /// entered at this very time.
    pub known_until: f64,
}

impl Trace {
    pub fn new(initial: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = initial.into_iter().collect();
        Self { times: vec![0.0], width: values.len(), values, known_until: f64::INFINITY }
    }

    /// The time of the last event, or infinity if the run diverged.
    pub fn at_rest(&self) -> f64 {
        if self.known_until.is_finite() { f64::INFINITY } else { self.times[self.times.len() - 1] }
    }

    /// Refuses a last state with an undefined value, which a comparison would take for equal to anything.
    pub fn check_last(&self) -> Result<(), Undefined> {
        let last = &self.values[self.values.len() - self.width..];
        if last.iter().any(|value| value.is_nan()) { Err(Undefined::Rule) } else { Ok(()) }
    }

    pub fn push(&mut self, time: f64, values: impl IntoIterator<Item = f64>) -> Result<(), Undefined> {
        self.times.push(time);
        self.values.extend(values);
        self.check_last()?;
        if self.times.len() + self.values.len() > MAX_VALUES { Err(Undefined::LongTrace) } else { Ok(()) }
    }
}

/// A run, or a pair of runs on one clock, cut at the evaluation time.
pub(crate) struct Path<'a> {
    traces: &'a [Trace],
    pub(crate) times: Vec<f64>,
    /// For each position, the state of each trace. A run that diverged has one more time than this
    /// has entries: that position stands for all that is unknown.
    states: Vec<[usize; 2]>,
    pub(crate) horizon: f64,
}

impl<'a> Path<'a> {
    pub(crate) fn new(traces: &'a [Trace], horizon: f64) -> Self {
        let known_until = traces.iter().map(|trace| trace.known_until).fold(f64::INFINITY, f64::min);
        let (mut times, mut states, mut state) = (vec![0.0], vec![[0, 0]], [0, 0]);
        while let Some((run, time)) = (traces.iter().enumerate())
            .filter_map(|(run, trace)| Some((run, *trace.times.get(state[run] + 1)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|(_, time)| *time <= horizon && *time <= known_until)
            // A run may diverge in the very state that it enters, and that state is known.
            .filter(|(run, time)| *time < known_until || *time == traces[*run].known_until)
        {
            state[run] += 1;
            times.push(time);
            states.push(state);
        }
        if known_until <= horizon {
            times.push(known_until);
        }
        Self { traces, times, states, horizon }
    }

    /// Whether no run has diverged by this time, which is at most the evaluation time.
    pub(crate) fn is_known_at(&self, time: f64) -> bool {
        self.times.get(self.states.len()).is_none_or(|diverged| time < *diverged)
    }

    /// A count at a position.
    #[inline]
    pub(crate) fn read(&self, position: usize, reading: Reading) -> Interval {
        let run = usize::from(reading.which == Which::FollowUp);
        let position = if reading.moment == Moment::Initial { 0 } else { position };
        let trace = &self.traces[run];
        (self.states.get(position))
            .map_or(Interval::ANY, |state| trace.values[state[run] * trace.width + reading.slot].into())
    }

    pub(crate) fn first_time(&self, formula: &Formula<Atom>) -> Result<Interval, Undefined> {
        let truths = self.truths(formula)?;
        let first =
            |least| truths.iter().position(|it| *it >= least).map_or(f64::INFINITY, |at| self.times[at]);
        Ok(Interval { low: first(Truth::Unknown), high: first(Truth::True) })
    }

    /// The truth of a formula at the moment each state is entered.
    pub(crate) fn truths(&self, formula: &Formula<Atom>) -> Result<Vec<Truth>, Undefined> {
        let fold = |list: &[_], start: Truth, join: fn(Truth, Truth) -> Truth| {
            list.iter().try_fold(vec![start; self.times.len()], |sofar, operand| {
                Ok(sofar.into_iter().zip(self.truths(operand)?).map(|(a, b)| join(a, b)).collect())
            })
        };
        match formula {
            Formula::Leaf(Atom::Path(temporal)) => {
                let mut truths = self.temporal(temporal, self.times.len())?;
                // No state need be entered where the unknown part begins, so nothing is decided there.
                truths[self.states.len()..].fill(Truth::Unknown);
                Ok(truths)
            }
            Formula::Not(inner) => Ok(negate(self.truths(inner)?)),
            Formula::All(list) if !formula.is_state_formula() => fold(list, Truth::True, Truth::min),
            Formula::Any(list) if !formula.is_state_formula() => fold(list, Truth::False, Truth::max),
            _ => {
                let at = |position| {
                    let quick = formula.holds(&|atom| self.read(position, atom.reading()?).point());
                    quick.map_or_else(
                        || formula.truth_in_state(|it| self.read(position, it)),
                        |it| Ok(it.into()),
                    )
                };
                let mut truths = (0..self.states.len()).map(at).collect::<Result<Vec<_>, _>>()?;
                truths.resize(self.times.len(), Truth::Unknown);
                Ok(truths)
            }
        }
    }

    pub(crate) fn truth_at(&self, temporal: &Temporal, position: usize) -> Result<Truth, Undefined> {
        Ok(self.temporal(temporal, position + 1)?[position])
    }

    /// The truths of a path operator at the first so many positions.
    fn temporal(&self, temporal: &Temporal, positions: usize) -> Result<Vec<Truth>, Undefined> {
        let last = self.times.len() - 1;
        let anything = || vec![Truth::True; last + 1];
        Ok(match temporal {
            Temporal::Eventually(window, body) => {
                self.until(&anything(), *window, &self.truths(body)?, positions)
            }
            Temporal::Always(window, body) => {
                negate(self.until(&anything(), *window, &negate(self.truths(body)?), positions))
            }
            Temporal::Until(hold, window, goal) => {
                self.until(&self.truths(hold)?, *window, &self.truths(goal)?, positions)
            }
            Temporal::EventuallyAlways(body) => vec![self.truths(body)?[last]; positions],
            Temporal::Next(body) => {
                let truths = self.truths(body)?;
                (0..positions).map(|position| truths[last.min(position + 1)]).collect()
            }
        })
    }

    /// The positions whose states are held at some time in the window that opens at `position`.
    pub(crate) fn covered(&self, position: usize, window: Window) -> std::ops::Range<usize> {
        let entered_by = |time: f64| self.times.partition_point(|entry| *entry <= time);
        let start = self.times[position];
        match start + window.from {
            from if from > self.horizon => 0..0,
            _ if window == Window::WHOLE => position..self.times.len(),
            _ if window.from == 0.0 => position..entered_by(start + window.to),
            from => entered_by(from) - 1..entered_by(start + window.to),
        }
    }

    fn until(&self, hold: &[Truth], window: Window, goal: &[Truth], positions: usize) -> Vec<Truth> {
        let decide = |least: Truth| {
            let (broken, reached) = (next_where(hold, |it| it < least), next_where(goal, |it| it >= least));
            (0..positions).map(move |position| {
                let covered = self.covered(position, window);
                let at = reached[covered.start];
                // A state entered before the window opens must keep to `hold` until it does.
                let waits = at < covered.end && self.times[at] < self.times[position] + window.from;
                covered.contains(&at) && broken[position] >= at + usize::from(waits)
            })
        };
        decide(Truth::True)
            .zip(decide(Truth::Unknown))
            .map(|(surely, possibly)| Truth::between(surely, possibly))
            .collect()
    }
}

fn negate(truths: Vec<Truth>) -> Vec<Truth> {
    truths.into_iter().map(|truth| !truth).collect()
}

/// For each position, the first one from it on that is wanted, or the length.
fn next_where(truths: &[Truth], wanted: impl Fn(Truth) -> bool) -> Vec<usize> {
    let mut next = vec![truths.len(); truths.len() + 1];
    for (position, truth) in truths.iter().enumerate().rev() {
        next[position] = if wanted(*truth) { position } else { next[position + 1] };
    }
    next
}
