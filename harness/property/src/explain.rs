//! Why a property failed: the comparisons to blame, with their values.

use std::fmt;

use crate::trace::Path;
use crate::{
    Atom, Confidence, Formula, Interval, Monitor, Property, Recording, Temporal, Term, Trace, Truth,
    Undefined,
};

/// One comparison that came out the wrong way.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub expected: String,
    pub actual: String,
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |value: f64| {
            format!("{value:.3e}").parse().ok().filter(|_| value.fract() != 0.0).unwrap_or(value)
        };
        match (short(self.low) + 0.0, short(self.high)) {
            (low, high) if low == high => write!(f, "{low}"),
            (low, high) => write!(f, "{low} to {high}"),
        }
    }
}

type Leaf<'a> = dyn Fn(&Atom) -> Result<Interval, Undefined> + 'a;

impl Property {
    /// Explains a run that failed at the evaluation time.
    pub fn explain_run(&self, traces: &[Trace], evaluation_time: f64) -> Result<Vec<Mismatch>, Undefined> {
        let path = Path::new(traces, evaluation_time);
        let last = (path.times.len() - 1, evaluation_time);
        let start = if self.formula.is_state_formula() { last } else { (0, 0.0) };
        let mut explainer = Explainer { property: self, found: Vec::new() };
        explainer.along(&path, &self.formula, true, start, last)?;
        Ok(explainer.found)
    }

    /// Explains a refuted claim about the distribution. `monitor` is this property's.
    pub fn explain_set(
        &self,
        monitor: &Monitor,
        recording: &impl Recording,
        first: usize,
        confidence: &Confidence,
        initial: &dyn Fn(crate::Reading) -> f64,
    ) -> Result<Vec<Mismatch>, Undefined> {
        let data = monitor.formula.leaves();
        let leaf = |atom: &Atom| match atom.reading() {
            Some(reading) => Ok(initial(reading).into()),
            None => monitor.estimate(data[self.place_of(atom)], recording, first, confidence),
        };
        let mut explainer = Explainer { property: self, found: Vec::new() };
        for (formula, wanted) in failing_parts(&self.formula, true, &leaf)? {
            explainer.comparison(formula, wanted, &leaf, "")?;
        }
        Ok(explainer.found)
    }
}

/// The comparisons and path operators that keep `formula` from being `wanted`, with what each should be.
fn failing_parts<'a>(
    formula: &'a Formula<Atom>,
    wanted: bool,
    leaf: &Leaf,
) -> Result<Vec<(&'a Formula<Atom>, bool)>, Undefined> {
    if formula.truth(&leaf) != Ok((!wanted).into()) {
        return Ok(Vec::new());
    }
    match formula {
        Formula::Not(inner) => failing_parts(inner, !wanted, leaf),
        Formula::All(list) | Formula::Any(list) => {
            Ok(list.iter().map(|it| failing_parts(it, wanted, leaf)).collect::<Result<Vec<_>, _>>()?.concat())
        }
        _ => Ok(vec![(formula, wanted)]),
    }
}

/// A position on a path, and a time at which its state is held.
type Point = (usize, f64);

struct Explainer<'a> {
    property: &'a Property,
    found: Vec<Mismatch>,
}

impl Explainer<'_> {
    fn along(
        &mut self,
        path: &Path,
        formula: &Formula<Atom>,
        wanted: bool,
        at: Point,
        last: Point,
    ) -> Result<(), Undefined> {
        let leaf = |atom: &Atom| match atom {
            Atom::Count(reading) => Ok(path.read(at.0, *reading)),
            Atom::Path(temporal) => Ok(path.truth_at(temporal, at.0)?.into()),
            Atom::FirstTime(formula) => path.first_time(formula),
            Atom::Average(window, term) => path.average(*window, term),
            Atom::Fraction(_) | Atom::Statistic(..) | Atom::Rate(..) => Ok(Interval::ANY),
        };
        for (part, wanted) in failing_parts(formula, wanted, &leaf)? {
            let Formula::Leaf(Atom::Path(temporal)) = part else {
                let timed = part.is_state_formula().then(|| format!(" at time {}", Interval::from(at.1)));
                self.comparison(part, wanted, &leaf, &timed.unwrap_or_default())?;
                continue;
            };
            let witness = match &**temporal {
                Temporal::EventuallyAlways(body) => Some((body, last)),
                Temporal::Next(body) => {
                    Some((body, path.times.get(at.0 + 1).map_or(last, |time| (at.0 + 1, *time))))
                }
                Temporal::Always(window, body) | Temporal::Eventually(window, body) => {
                    let (truths, covered) = (path.truths(body)?, path.covered(at.0, *window));
                    let opens = path.times[at.0] + window.from;
                    if wanted == matches!(**temporal, Temporal::Always(..)) {
                        let first = covered.into_iter().find(|it| truths[*it] == Truth::from(!wanted));
                        first.map(|position| (body, (position, path.times[position].max(opens))))
                    } else {
                        // Every state in the window is wrong, so show how it ended.
                        let closes = last.1.min(path.times[at.0] + window.to);
                        covered.last().map(|position| (body, (position, closes)))
                    }
                }
                Temporal::Until(..) => None,
            };
            match witness {
                Some((body, point)) => self.along(path, body, wanted, point, last)?,
                None => self.found.push(Mismatch {
                    expected: format!("{} is {wanted}", self.property.show_formula(part)),
                    actual: format!("it is {} from time {}", !wanted, Interval::from(at.1)),
                }),
            }
        }
        Ok(())
    }

    fn comparison(
        &mut self,
        formula: &Formula<Atom>,
        wanted: bool,
        leaf: &Leaf,
        when: &str,
    ) -> Result<(), Undefined> {
        if let Formula::Compare(left, relation, right) = formula {
            // In `40 <= mean[X]`, it is the right side that came out wrong.
            let (left, relation, right) = match left {
                Term::Number(_) => (right, relation.mirrored(), left),
                _ => (left, *relation, right),
            };
            let (name, other) = (self.property.show_term(left), self.property.show_term(right));
            let mut claim = format!("{name} {relation} {}", right.value(&leaf)?);
            if !matches!(right, Term::Number(_)) {
                claim += &format!(", the value of {other}");
            }
            let expected = if wanted { claim } else { format!("not {claim}") };
            self.found.push(Mismatch { expected, actual: format!("{name} = {}{when}", left.value(&leaf)?) });
        }
        Ok(())
    }
}
