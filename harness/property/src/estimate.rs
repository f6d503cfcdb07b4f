//! What a set of runs says about a probability, a statistic of a term, or a rate constant.

use std::cell::OnceCell;
use std::ops::Range;

use itertools::Itertools;

use crate::moments::{Support, mean_and_variance};
use crate::monitor::Datum;
use crate::{
    Atom, Confidence, Formula, Interval, LastRun, Monitor, Property, Reading, Recording, Statistic, Term,
    Truth, Undefined, Which,
};

/// For a normal distribution, the standard error of the median is this many times that of the mean.
const MEDIAN_ERROR: f64 = 1.2533;

/// An estimate with its standard error. It may guide a search, and decides no test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approximation {
    pub value: f64,
    pub error: f64,
}

/// What one estimate reads of some runs.
#[derive(Clone, Debug)]
enum Evidence {
    /// The number of runs with each truth.
    Tally([usize; 3]),
    Values(Statistic, Support, Vec<Interval>),
    /// The firings and the exposure, if every run is known.
    Firings(Option<(f64, f64)>),
}

impl Evidence {
    fn interval(&self, confidence: &Confidence) -> Interval {
        match self {
            Self::Tally(runs) => {
                confidence.probability(runs[Truth::True as usize], runs[Truth::Unknown as usize])
            }
            Self::Values(Statistic::Median, _, values) => confidence.median(values),
            Self::Values(Statistic::Mean, support, values) => support.mean(values, confidence.error_rate()),
            Self::Values(Statistic::Variance, support, values) => {
                support.variance(values, confidence.error_rate())
            }
            Self::Firings(sums) => {
                sums.map_or(Interval::ANY, |(firings, time)| confidence.rate(firings, time))
            }
        }
    }

    /// The usual estimate, if every run has a value.
    fn point(&self) -> Option<f64> {
        match self {
            Self::Tally([violated, 0, satisfied]) => Some(*satisfied as f64 / (violated + satisfied) as f64),
            Self::Tally(_) => None,
            Self::Values(statistic, _, values) => {
                // Bounds that rounding alone has set apart stand for one number.
                let is_known = |it: &Interval| it.low == it.high || it.high - it.low < 1e-9 * it.low.abs();
                let values = values.iter().all(is_known).then(|| values.iter().map(|it| it.low))?;
                Some(match statistic {
                    Statistic::Mean => mean_and_variance(values).0,
                    Statistic::Variance => mean_and_variance(values).1,
                    Statistic::Median => {
                        let sorted = values.sorted_by(f64::total_cmp).collect_vec();
                        f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
                    }
                })
            }
            Self::Firings(sums) => sums.filter(|(_, time)| *time > 0.0).map(|(firings, time)| firings / time),
        }
    }

    /// The estimate from the runs that have a value. A time that has not come counts as the least that it can be.
    fn approximate(&self) -> Option<Approximation> {
        let of_mean = |values: &[f64]| {
            let (value, variance) = mean_and_variance(values.iter().copied());
            Approximation { value, error: (variance / values.len() as f64).sqrt() }
        };
        let approximation = match self {
            Self::Tally([violated, _, satisfied]) => {
                let (runs, hits) = ((violated + satisfied) as f64, *satisfied as f64);
                // Half a run on either side keeps the error above 0 when all runs agree.
                let share = (hits + 0.5) / (runs + 1.0);
                Approximation { value: hits / runs, error: (share * (1.0 - share) / runs).sqrt() }
            }
            Self::Values(statistic, _, values) => {
                let known = values.iter().map(|it| it.low).filter(|it| *it > f64::NEG_INFINITY).collect_vec();
                let mean = of_mean(&known.iter().copied().filter(|it| it.is_finite()).collect_vec());
                match statistic {
                    Statistic::Mean => mean,
                    Statistic::Variance => {
                        of_mean(&known.iter().map(|it| (it - mean.value).powi(2)).collect_vec())
                    }
                    Statistic::Median => {
                        let value = known.iter().copied().sorted_by(f64::total_cmp).nth(known.len() / 2)?;
                        Approximation { value, error: MEDIAN_ERROR * mean.error }
                    }
                }
            }
            Self::Firings(sums) => sums.map(|(firings, time)| Approximation {
                value: firings / time,
                error: firings.sqrt() / time,
            })?,
        };
        Some(approximation).filter(|it| it.value.is_finite() && it.error.is_finite())
    }

    fn extend(&mut self, more: Self) {
        match (self, more) {
            (Self::Tally(runs), Self::Tally(more)) => {
                runs.iter_mut().zip(more).for_each(|(all, it)| *all += it)
            }
            (Self::Values(.., values), Self::Values(.., more)) => values.extend(more),
            (Self::Firings(sums), Self::Firings(more)) => {
                *sums = sums.zip(more).map(|(all, it)| (all.0 + it.0, all.1 + it.1));
            }
            _ => unreachable!("one estimate reads all runs alike"),
        }
    }
}

/// What each of a property's estimates reads of some runs, in the order of its text.
#[derive(Clone, Debug)]
pub struct SetRecord(Vec<Evidence>);

impl SetRecord {
    /// The first estimate, if some run gives it a value.
    pub fn approximate(&self) -> Option<Approximation> {
        self.0.first()?.approximate()
    }

    /// Adds what the same monitor read of other runs.
    pub fn extend(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|(all, more)| all.extend(more));
    }
}

/// One side of a comparison, as a set of runs shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub term: String,
    pub value: Option<f64>,
    pub interval: Interval,
}

impl Monitor {
    /// The verdict on a claim about the distribution, from the set of runs that starts at `first`:
    /// false if the confidence intervals refute it, true if they establish it.
    pub fn on_set(
        &self,
        recording: &impl Recording,
        first: usize,
        confidence: &Confidence,
    ) -> Result<Truth, Undefined> {
        if self.is_vacuous_at(recording.evaluation_time()) {
            return Ok(Truth::True);
        }
        self.formula.truth(&|datum| self.estimate(datum, recording, first, confidence))
    }

    /// Reads some runs for a claim about the distribution, so that a large set can be made in parts.
    pub fn record_set(&self, recording: &impl Recording, runs: Range<usize>) -> Result<SetRecord, Undefined> {
        let evidence = self.formula.leaves().into_iter().map(|it| self.evidence(it, recording, runs.clone()));
        evidence.try_collect().map(SetRecord)
    }

    pub(crate) fn estimate(
        &self,
        datum: &Datum,
        recording: &impl Recording,
        first: usize,
        confidence: &Confidence,
    ) -> Result<Interval, Undefined> {
        Ok(self.evidence(datum, recording, first..first + confidence.size())?.interval(confidence))
    }

    fn evidence(
        &self,
        datum: &Datum,
        recording: &impl Recording,
        mut runs: Range<usize>,
    ) -> Result<Evidence, Undefined> {
        let now = recording.evaluation_time();
        Ok(match datum {
            Datum::Fraction(formula) => {
                let (mut tally, mut last) = ([0; 3], LastRun::default());
                for run in runs {
                    tally[self.truth(formula, recording, run, &mut last)? as usize] += 1;
                }
                Evidence::Tally(tally)
            }
            Datum::Statistic(statistic, support, term) => {
                let value = |run| {
                    let point = term.point(&|datum| self.point(datum, recording, run));
                    if let Some(point) = point.filter(|it| it.is_finite()) {
                        return Ok(point.into());
                    }
                    let traces = OnceCell::new();
                    let read = |datum: &Datum| self.read(datum, recording, run, &traces);
                    let value = term.value(&read)?;
                    if *statistic == Statistic::Median || value.point().is_none_or(f64::is_finite) {
                        return Ok(value);
                    }
                    // One late run must not make a mean infinite, so its time is only known to be later than now.
                    let later =
                        |it: Interval| if it.low == f64::INFINITY { Interval { low: now, ..it } } else { it };
                    term.value(&|datum| read(datum).map(later))
                };
                Evidence::Values(*statistic, *support, runs.map(value).try_collect()?)
            }
            Datum::Rate(counter, exposure) => {
                Evidence::Firings(runs.try_fold((0.0, 0.0), |(firings, time), run| {
                    let known = now < recording.known_until(run, Which::Source);
                    let more = known.then(|| recording.exposure(run, *exposure, now))??;
                    Some((firings + recording.sample(run, *counter), time + more))
                }))
            }
            _ => Evidence::Firings(None),
        })
    }
}

impl Property {
    /// The place of an estimate among those of the property. Lowering keeps them in order, and nothing else at this
    /// level becomes a leaf.
    pub(crate) fn place_of(&self, estimate: &Atom) -> usize {
        let mut estimates = self.formula.leaves().into_iter().filter(|atom| atom.reading().is_none());
        estimates.position(|it| it == estimate).expect("it is one of the property's")
    }

    /// The verdict on a claim about the distribution, and an estimate of each term that it compares. The record is
    /// from this property's monitor, and has as many runs as `confidence`.
    pub fn summarize(
        &self,
        record: &SetRecord,
        confidence: &Confidence,
        initial: &dyn Fn(Reading) -> f64,
    ) -> Result<(Truth, Vec<Estimate>), Undefined> {
        let leaf = |values: &[Interval], atom: &Atom| {
            Ok(atom.reading().map_or_else(|| values[self.place_of(atom)], |it| initial(it).into()))
        };
        let intervals = record.0.iter().map(|it| it.interval(confidence)).collect_vec();
        let points = record.0.iter().map(|it| it.point().map_or(Interval::ANY, Interval::from)).collect_vec();
        let estimate = |term: &Term<Atom>| {
            Ok(Estimate {
                term: self.show_term(term),
                value: term.nearest(&|atom| leaf(&points, atom)).ok().flatten(),
                interval: term.value(&|atom| leaf(&intervals, atom))?,
            })
        };
        let terms = compared(&self.formula).into_iter().filter(|term| term.has_leaf(Atom::is_estimate));
        let estimates = terms.unique_by(|term| self.show_term(term)).map(estimate).try_collect()?;
        Ok((self.formula.truth(&|atom| leaf(&intervals, atom))?, estimates))
    }
}

fn compared(formula: &Formula<Atom>) -> Vec<&Term<Atom>> {
    match formula {
        Formula::Leaf(_) => Vec::new(),
        Formula::Compare(left, _, right) => vec![left, right],
        Formula::Not(inner) => compared(inner),
        Formula::All(list) | Formula::Any(list) => list.iter().flat_map(compared).collect(),
    }
}
