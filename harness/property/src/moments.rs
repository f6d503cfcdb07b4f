//! Confidence intervals for means and variances.
//!
//! They are exact for any distribution within known bounds. Where a term has no bound, no exact interval exists, since
//! a run that is too rare to be seen can move the mean any distance. A bound is then assumed, as
//! `docs/methods/intervals.md` says.

use std::array;
use std::iter::successors;

use itertools::Itertools;

use crate::{Atom, Interval, Moment, Reading, Term, Undefined};

/// Any count is assumed to reach this many molecules in runs that were not seen.
const UNSEEN_COUNT: f64 = 100.0;
/// The tail of a sample is extended to this many standard deviations, on a logarithmic scale.
const TAIL: f64 = 2.5;
/// The extended tail ends within this many times the sample's range.
const LONGEST_TAIL: f64 = 10.0;
/// A rare run moves a variance much further than a mean, so a bound is assumed only in a set that cannot miss this share of runs.
const RARE_SHARE: f64 = 0.05;
const STAKES: usize = 8;

/// What the form of a term says about its values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    /// It holds every value.
    pub(crate) certain: Interval,
    /// It holds the values at counts up to [`UNSEEN_COUNT`]. An infinite end says nothing.
    pub(crate) small: Interval,
}

impl Support {
    pub(crate) fn of(term: &Term<Atom>, initial: &dyn Fn(Reading) -> Interval) -> Self {
        let range = |count, time| range(term, initial, count, time).unwrap_or(Interval::ANY);
        Self { certain: range(f64::INFINITY, f64::INFINITY), small: range(UNSEEN_COUNT, 0.0) }
    }

    /// The bounds within which the intervals from this sample are exact.
    fn bounds(self, sample: &[Interval]) -> Interval {
        let mirrored = Self { certain: self.certain.negated(), small: self.small.negated() };
        Interval {
            low: -mirrored.ceiling(sample.iter().map(|it| -it.low)),
            high: self.ceiling(sample.iter().map(|it| it.high)),
        }
    }

    fn ceiling(self, values: impl Iterator<Item = f64> + Clone) -> f64 {
        let (least, most) = extremes(values.clone());
        if self.certain.high.is_finite() || most.is_infinite() {
            return self.certain.high.max(most);
        }
        let (mean, variance) = mean_and_variance(values);
        let gap = (mean - least).max(f64::MIN_POSITIVE);
        let tail = least + (gap * libm::exp(TAIL * variance.sqrt() / gap)).min(LONGEST_TAIL * (most - least));
        let twice = 2.0 * mean - if self.certain.low.is_finite() { self.certain.low } else { 0.0 };
        [tail, twice, self.small.high].into_iter().filter(|it| it.is_finite()).fold(most, f64::max)
    }

    /// Each end is wrong with at most half the error rate. A run of which nothing is known leaves the mean unknown.
    pub(crate) fn mean(self, sample: &[Interval], error_rate: f64) -> Interval {
        if sample.iter().any(|it| it.low.is_infinite()) {
            return Interval::ANY;
        }
        mean_within(self.bounds(sample), sample, error_rate / 2.0)
    }

    /// Whether the interval for the variance has an upper end.
    pub(crate) fn limits_variance(self, runs: usize, error_rate: f64) -> bool {
        (self.certain.high - self.certain.low).is_finite()
            || libm::pow(1.0 - RARE_SHARE, runs as f64) <= error_rate
    }

    /// The variance is the mean squared distance from the true mean, so each end allows for wherever that may be.
    pub(crate) fn variance(self, sample: &[Interval], error_rate: f64) -> Interval {
        if sample.iter().any(|it| it.low.is_infinite() || it.high.is_infinite()) {
            return Interval { low: 0.0, high: f64::INFINITY };
        }
        let low = least_variance(sample, error_rate / 2.0);
        if !self.limits_variance(sample.len(), error_rate) {
            return Interval { low, high: f64::INFINITY };
        }
        let bounds = self.bounds(sample);
        let centre = mean_within(bounds, sample, error_rate / 8.0);
        let farthest = |value: Interval| square((value.high - centre.low).max(centre.high - value.low));
        let room: Vec<f64> = sample.iter().map(|value| farthest(bounds) - farthest(*value)).collect();
        let high = farthest(bounds) - Bets::new(&room, error_rate / 4.0).least_mean();
        Interval { low, high: high.min(square(bounds.high - bounds.low) / 4.0) }
    }
}

/// The values of a term while each count and each first time is at most a given size.
fn range(
    term: &Term<Atom>,
    initial: &dyn Fn(Reading) -> Interval,
    count: f64,
    time: f64,
) -> Result<Interval, Undefined> {
    term.bounds(&|atom| match atom {
        Atom::Count(reading) if reading.moment == Moment::Initial => Ok(initial(*reading)),
        Atom::Average(_, inner) => range(inner, initial, count, time),
        Atom::Count(reading) => Ok(reading.up_to(count)),
        Atom::FirstTime(_) => Ok(Interval { low: 0.0, high: time }),
        _ => Ok(Interval::ANY),
    })
}

fn square(value: f64) -> f64 {
    value * value
}

fn extremes(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(least, most), it| (least.min(it), most.max(it)))
}

/// The sample variance of one value is 0.
pub(crate) fn mean_and_variance(values: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let size = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / size;
    (mean, values.map(|it| square(it - mean)).sum::<f64>() / (size - 1.0).max(1.0))
}

/// Each end is wrong with at most the error rate.
fn mean_within(bounds: Interval, sample: &[Interval], error_rate: f64) -> Interval {
    let lower = |bound: f64, end: fn(&Interval) -> f64| {
        if bound.is_infinite() {
            return bound;
        }
        let excess: Vec<f64> = sample.iter().map(|value| (end(value) - bound).max(0.0)).collect();
        bound + Bets::new(&excess, error_rate).least_mean()
    };
    Interval { low: lower(bounds.low, |it| it.low), high: -lower(-bounds.high, |it| -it.high) }
}

/// A lower bound that holds for any distribution: the least, over every place of the mean, of the bound on the mean
/// squared distance from there. The places are taken in cells, which widen away from the sample's mean.
fn least_variance(sample: &[Interval], error_rate: f64) -> f64 {
    let (mean, variance) = mean_and_variance(sample.iter().map(|it| it.low));
    let (least, most) = extremes(sample.iter().flat_map(|it| [it.low, it.high]));
    let step = (variance / sample.len() as f64).sqrt() / 4.0;
    if step == 0.0 {
        return 0.0;
    }
    let offsets = successors(Some((0.0, step)), |(_, far)| Some((*far, 1.1 * far + step)));
    // Beyond the sample, every distance only grows.
    let cells = (offsets.take_while(|(near, _)| *near < most - least))
        .flat_map(|(near, far)| [(mean + near, mean + far), (mean - far, mean - near)])
        .filter(|(low, high)| *low <= most && least <= *high);
    let squares = |(low, high): (f64, f64)| {
        sample.iter().map(move |value| square((value.low - high).max(low - value.high).max(0.0)))
    };
    // The likeliest cell goes first, since most others then need only one test.
    let ranked = cells.map(|cell| (squares(cell).sum::<f64>(), cell)).sorted_by(|a, b| a.0.total_cmp(&b.0));
    ranked.fold(variance, |bound, (_, cell)| {
        let squares = squares(cell).collect_vec();
        let bets = Bets::new(&squares, error_rate);
        if bets.refute(bound) { bound } else { bets.least_mean().min(bound) }
    })
}

/// Tests of the mean of values that cannot be negative.
///
/// If the mean is at most m, the product of 1 - s + s x / m over the values x is expected to be at most 1, for any
/// stake s from 0 to 1. So is its mean over several stakes, which by Markov's inequality is seldom large.
struct Bets<'a> {
    values: &'a [f64],
    stakes: [f64; STAKES],
    /// The logarithm of one over the error rate.
    needed: f64,
}

impl<'a> Bets<'a> {
    fn new(values: &'a [f64], error_rate: f64) -> Self {
        let needed = -libm::log(error_rate);
        // The least stake is the best one where the standard deviation is four times the mean.
        let least = ((2.0 * needed / values.len() as f64).sqrt() / 4.0).min(0.5);
        Self {
            values,
            stakes: array::from_fn(|at| libm::pow(least, at as f64 / (STAKES - 1) as f64)),
            needed,
        }
    }

    /// Whether they refute that the mean is at most this.
    fn refute(&self, mean: f64) -> bool {
        let gain = |stake: &f64| {
            let (kept, odds) = (1.0 - stake, stake / mean);
            // The cap keeps a product of 25 factors finite, and can only widen the interval.
            let product = |values: &[f64]| values.iter().map(|it| (kept + odds * it).min(1e12)).product();
            libm::exp(self.values.chunks(25).map(product).map(libm::log).sum::<f64>() - self.needed)
        };
        let mut total = 0.0;
        mean == 0.0
            || self.stakes.iter().any(|stake| {
                total += gain(stake);
                total >= STAKES as f64
            })
    }

    fn least_mean(&self) -> f64 {
        let (mut low, mut high) = (0.0, self.values.iter().sum::<f64>() / self.values.len() as f64);
        for _ in 0..24 {
            let middle = f64::midpoint(low, high);
            *if self.refute(middle) { &mut low } else { &mut high } = middle;
        }
        low
    }
}
