//! Exact confidence intervals for probabilities, medians and rate constants.

use std::cell::RefCell;
use std::collections::HashMap;

use statrs::distribution::{Binomial, DiscreteCDF};

use crate::Interval;

/// Two-sided intervals from samples of one size, each wrong with at most a given probability.
#[derive(Debug)]
pub struct Confidence {
    size: usize,
    error_rate: f64,
}

thread_local! {
    /// A study asks for the same few bounds a million times, so they are kept by size, error rate and successes.
    static LOWER_BOUNDS: RefCell<HashMap<(usize, u64, usize), f64>> = RefCell::default();
}

impl Confidence {
    pub fn new(size: usize, error_rate: f64) -> Self {
        Self { size, error_rate }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn error_rate(&self) -> f64 {
        self.error_rate
    }

    /// The Clopper-Pearson interval, widened to allow for either outcome of the undecided runs.
    pub fn probability(&self, successes: usize, undecided: usize) -> Interval {
        Interval { low: self.lower(successes), high: 1.0 - self.lower(self.size - successes - undecided) }
    }

    /// The interval between two order statistics.
    pub(crate) fn median(&self, sample: &[Interval]) -> Interval {
        let nth = |mut values: Vec<f64>, n| *values.select_nth_unstable_by(n, f64::total_cmp).1;
        // The median is below the n-th value only if at most n values fell at or below it.
        let ranks: Vec<usize> = (0..self.size / 2).collect();
        match ranks.partition_point(|&n| self.lower(self.size - n) > 0.5).checked_sub(1) {
            Some(n) => Interval {
                low: nth(sample.iter().map(|value| value.low).collect(), n),
                high: nth(sample.iter().map(|value| value.high).collect(), self.size - 1 - n),
            },
            None => Interval::ANY,
        }
    }

    /// The rate constants that could have given this many firings in this much exposure.
    ///
    /// If the constant is k, the likelihood ratio of any multiple of it is a martingale. So is its mean over
    /// exponentially distributed multiples, which by Ville's inequality seldom gets large. That holds although
    /// the exposure itself depends on the firings, where a Poisson interval would not.
    pub(crate) fn rate(&self, firings: f64, exposure: f64) -> Interval {
        if exposure <= 0.0 || !exposure.is_finite() {
            let impossible = firings > 0.0 && exposure <= 0.0;
            return Interval { low: if impossible { f64::INFINITY } else { 0.0 }, high: f64::INFINITY };
        }
        let room = -libm::log(self.error_rate) - libm::lgamma(firings + 1.0);
        let fits = |expected: f64| expected - (firings + 1.0) * libm::log1p(expected) < room;
        let edge = |mut outside: f64| {
            let mut inside = firings;
            for _ in 0..60 {
                let middle = f64::midpoint(inside, outside);
                *if fits(middle) { &mut inside } else { &mut outside } = middle;
            }
            outside / exposure
        };
        Interval { low: edge(0.0), high: edge(4.0 * firings + 2000.0) }
    }

    fn lower(&self, successes: usize) -> f64 {
        if successes == 0 {
            return 0.0;
        }
        let bisect = || {
            let (mut low, mut high) = (0.0, successes as f64 / self.size as f64);
            for _ in 0..60 {
                let middle = f64::midpoint(low, high);
                let counts = Binomial::new(middle, self.size as u64).expect("a probability");
                *if counts.sf(successes as u64 - 1) < self.error_rate / 2.0 { &mut low } else { &mut high } =
                    middle;
            }
            low
        };
        let key = (self.size, self.error_rate.to_bits(), successes);
        LOWER_BOUNDS.with_borrow_mut(|known| *known.entry(key).or_insert_with(bisect))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Newcombe, Statistics in Medicine 17 (1998) 857-872, uses these four samples.
    #[test]
    fn intervals_match_the_textbook_examples() {
        for (successes, size, low, high) in [
            (81, 263, 0.2527, 0.3676),
            (15, 148, 0.0578, 0.1617),
            (0, 20, 0.0, 0.1684),
            (1, 29, 0.0009, 0.1776),
        ] {
            let interval = Confidence::new(size, 0.05).probability(successes, 0);
            assert!((interval.low - low).abs() < 5e-5 && (interval.high - high).abs() < 5e-5, "{interval:?}");
        }
    }

    #[test]
    fn a_tiny_error_rate_matches_the_closed_form() {
        let interval = Confidence::new(100, 1e-9).probability(100, 0);
        assert!((interval.low - 5e-10_f64.powf(0.01)).abs() < 1e-9 && interval.high == 1.0, "{interval:?}");
    }

    /// With no firing the ratio is e^x / (1 + x), which reaches 20 at x = 4.7439.
    #[test]
    fn a_rate_interval_matches_the_closed_form_and_holds_the_estimate() {
        let confidence = Confidence::new(1, 0.05);
        let silent = confidence.rate(0.0, 2.0);
        assert!(silent.low == 0.0 && (silent.high - 4.7439 / 2.0).abs() < 1e-4, "{silent:?}");
        let busy = confidence.rate(1e6, 2e6);
        assert!(0.497 < busy.low && busy.low < 0.5 && 0.5 < busy.high && busy.high < 0.503, "{busy:?}");
        assert_eq!(confidence.rate(1.0, 0.0).low, f64::INFINITY);
    }

    /// Of 100 values, P(at most 39 below the median) = 0.018 and P(at most 40) = 0.028.
    #[test]
    fn the_median_of_100_values_lies_between_the_40th_and_the_61st() {
        let sample: Vec<Interval> = (1..=100).rev().map(|value| f64::from(value).into()).collect();
        assert_eq!(Confidence::new(100, 0.05).median(&sample), Interval { low: 40.0, high: 61.0 });
        assert_eq!(Confidence::new(5, 0.05).median(&sample[..5]), Interval::ANY);
    }
}
