//! Intervals and correlations for the tables.

use itertools::Itertools;

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// Wilson's 95% score interval for a share. If the whole is 0, the interval is 0 to 1.
pub(crate) fn wilson(part: f64, whole: f64) -> (f64, f64) {
    if whole == 0.0 {
        return (0.0, 1.0);
    }
    let spread = Z * (part * (whole - part) / whole + Z * Z / 4.0).sqrt();
    let end = |sign: f64| ((part + Z * Z / 2.0 + sign * spread) / (whole + Z * Z)).clamp(0.0, 1.0);
    (end(-1.0), end(1.0))
}

/// The counts behind a share of faults detected.
#[derive(Clone, Copy)]
pub(crate) struct Counts {
    pub(crate) detected: usize,
    /// Faults with the verdict error or unsupported.
    pub(crate) undecided: usize,
    pub(crate) faults: usize,
}

impl Counts {
    /// The share of faults detected, then the ends of its interval. There is none if no fault was decided.
    pub(crate) fn estimate(self) -> Option<[f64; 3]> {
        let (lower, upper) = wilson(self.detected as f64, self.faults as f64);
        self.rate().filter(|_| self.undecided < self.faults).map(|rate| [rate, lower, upper])
    }

    /// The share that ranks use, in which an undecided fault counts as missed.
    pub(crate) fn rate(self) -> Option<f64> {
        (self.faults > 0).then(|| self.detected as f64 / self.faults as f64)
    }
}

/// The lowest and the highest value.
pub(crate) fn range(values: &[f64]) -> Option<(f64, f64)> {
    values.iter().copied().minmax().into_option()
}

/// The mean and the sample's standard deviation.
pub(crate) fn spread(values: &[f64]) -> (f64, f64) {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    (mean, (squares / (values.len() as f64 - 1.0).max(1.0)).sqrt())
}

/// Each rank that the first faulty candidate can have in a random order, with its probability.
pub(crate) fn random_ranks(candidates: usize, faulty: usize) -> impl Iterator<Item = (usize, f64)> {
    (faulty..=candidates).rev().zip(1..).scan(1.0, move |none_yet, (left, rank)| {
        let probability = *none_yet * faulty as f64 / left as f64;
        *none_yet -= probability;
        Some((rank, probability))
    })
}

/// Kendall's tau-b, which allows for ties. There is none if either side never varies.
pub(crate) fn kendall(pairs: &[(f64, f64)]) -> Option<f64> {
    let order = |a: f64, b: f64| f64::from(i8::from(a > b) - i8::from(a < b));
    let (mut agreement, mut untied) = (0.0, (0.0, 0.0));
    for (a, b) in pairs.iter().tuple_combinations() {
        let (x, y) = (order(a.0, b.0), order(a.1, b.1));
        agreement += x * y;
        untied = (untied.0 + x * x, untied.1 + y * y);
    }
    (untied.0 * untied.1 > 0.0).then(|| agreement / (untied.0 * untied.1).sqrt())
}

pub(crate) fn round(value: f64, decimals: i32) -> f64 {
    (value * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected value is from `scipy.stats.kendalltau`.
    #[test]
    fn tau_allows_for_ties() {
        let pairs = [(12.0, 1.0), (2.0, 4.0), (1.0, 7.0), (12.0, 1.0), (2.0, 0.0)];
        assert!((kendall(&pairs).unwrap() + 0.471_404_520_791_031_7).abs() < 1e-12);
        assert_eq!(kendall(&[(1.0, 2.0), (1.0, 3.0)]), None);
    }

    #[test]
    fn random_ranks_are_those_of_all_orders() {
        for (faulty, candidates) in (1..=6).tuple_combinations().chain([(1, 1), (4, 4)]) {
            let ranks = (0..candidates)
                .permutations(candidates)
                .map(|order| order.iter().position(|it| *it < faulty));
            let counts = ranks.flatten().counts();
            let orders = counts.values().sum::<usize>() as f64;
            assert_eq!(random_ranks(candidates, faulty).count(), counts.len());
            for (rank, probability) in random_ranks(candidates, faulty) {
                assert!((probability - counts[&(rank - 1)] as f64 / orders).abs() < 1e-12);
            }
        }
    }

    /// Newcombe, Statistics in Medicine 17 (1998) 857-872, uses these four samples.
    #[test]
    fn intervals_match_the_textbook_examples() {
        for (part, whole, expected) in [
            (81.0, 263.0, (0.2553, 0.3662)),
            (15.0, 148.0, (0.0624, 0.1605)),
            (0.0, 20.0, (0.0, 0.1611)),
            (1.0, 29.0, (0.0061, 0.1718)),
        ] {
            let (low, high) = wilson(part, whole);
            assert_eq!((round(low, 4), round(high, 4)), expected);
        }
    }
}
