//! How often the intervals for a mean and a variance are wrong, and what they can refute.

use crnbench_base::Source;
use crnbench_network::text;
use crnbench_property::{Confidence, Monitor, Recording, Trace, Truth, Undefined, Vocabulary, Which};
use itertools::Itertools;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use statrs::distribution::{Binomial, Discrete, NegativeBinomial, Poisson};

const RUNS: usize = 100;
const ERROR_RATE: f64 = 1e-9;
const NOW: f64 = 1e6;
const TIME: &str = "TIME(X > 0)";

/// Each value is both a run's count and its first time. A run whose value is NaN diverged.
struct Values<'a>(&'a [f64]);

impl Recording for Values<'_> {
    fn evaluation_time(&self) -> f64 {
        NOW
    }
    fn known_until(&self, run: usize, _: Which) -> f64 {
        if self.0[run].is_nan() { 0.0 } else { f64::INFINITY }
    }
    fn sample(&self, run: usize, _: usize) -> f64 {
        self.0[run]
    }
    fn first_hit(&self, run: usize, _: usize) -> f64 {
        self.0[run]
    }
    fn traces(&self, _: usize) -> Result<Vec<Trace>, Undefined> {
        unreachable!("no claim here is traced")
    }
}

fn judge(claim: &str, error_rate: f64) -> impl Fn(&[f64]) -> Truth + use<> {
    let network = text::parse(&Source::new("m.crn", "null -> X")).unwrap();
    let monitor = Monitor::new(&Vocabulary::new(&network).property(claim).unwrap(), |_, _| 0.0);
    move |values| monitor.on_set(&Values(values), 0, &Confidence::new(values.len(), error_rate)).unwrap()
}

/// Values in increasing order, with their probabilities.
struct Law(Vec<(f64, f64)>);

impl Law {
    fn new(weights: impl Iterator<Item = (f64, f64)>) -> Self {
        let weights = weights.filter(|it| it.1 > 1e-200).collect_vec();
        let total: f64 = weights.iter().map(|it| it.1).sum();
        Self(weights.into_iter().map(|(value, weight)| (value, weight / total)).collect())
    }

    fn of_counts(most: u64, weight: impl Fn(u64) -> f64) -> Self {
        Self::new((0..most).map(|count| (count as f64, weight(count))))
    }

    fn switch(usual: f64, rare: f64, share: f64) -> Self {
        let mass = |mean, count| Poisson::new(mean).unwrap().pmf(count);
        Self::of_counts(1500, |count| (1.0 - share) * mass(usual, count) + share * mass(rare, count))
    }

    fn poisson(mean: f64) -> Self {
        Self::switch(mean, mean, 0.0)
    }

    /// This is negative binomial, and geometric if the Fano factor is the mean plus 1.
    fn bursts(mean: f64, fano: f64) -> Self {
        let law = NegativeBinomial::new(mean / (fano - 1.0), 1.0 / fano).unwrap();
        Self::of_counts((3.0 * mean + 25.0 * fano) as u64, |count| law.pmf(count))
    }

    fn log_normal(sigma: f64) -> Self {
        Self::new(
            (-600..900).map(|it| f64::from(it) / 100.0).map(|z| ((sigma * z).exp(), (-z * z / 2.0).exp())),
        )
    }

    fn moments(&self) -> (f64, f64) {
        let mean = self.0.iter().map(|(value, p)| value * p).sum::<f64>();
        (mean, self.0.iter().map(|(value, p)| (value - mean).powi(2) * p).sum())
    }

    /// The probability of a set of runs with some feature. Sets are drawn from laws whose upper tails are thinned
    /// or fattened, and are weighted back, which measures probabilities that are far too small to sample.
    fn chance(&self, sets_per_law: usize, has_feature: impl Fn(&[f64]) -> bool) -> f64 {
        let (mean, variance) = self.moments();
        let below =
            self.0.iter().scan(0.0, |sum, (_, p)| Some(std::mem::replace(sum, *sum + p))).collect_vec();
        let scaled =
            |(quantile, by)| below.iter().map(|it| if *it > quantile { by } else { 1.0 }).collect_vec();
        let tilted =
            |by: f64| self.0.iter().map(|it| (-by * (it.0 - mean) / variance.sqrt()).exp()).collect_vec();
        let tails = [(0.8, 0.003), (0.8, 0.15), (0.88, 0.003), (0.95, 0.01), (0.8, 3.5), (1.0, 1.0)];
        let ratios = (tails.map(scaled).into_iter().chain([0.6, 1.5].map(tilted)))
            .map(|ratios| {
                let total: f64 = ratios.iter().zip(&self.0).map(|(ratio, it)| ratio * it.1).sum();
                ratios.iter().map(|ratio| ratio / total).collect_vec()
            })
            .collect_vec();
        let weight = |set: Vec<usize>| {
            let ratio = |ratios: &Vec<f64>| set.iter().map(|at| ratios[*at]).product::<f64>();
            f64::from(has_feature(&self.values(&set))) / ratios.iter().map(ratio).sum::<f64>()
        };
        let mut rng = rng();
        let sets = ratios.iter().flat_map(|ratios| self.draw(|at| ratios[at], sets_per_law, RUNS, &mut rng));
        sets.map(weight).sum::<f64>() / sets_per_law as f64
    }

    /// Draws sets of places among the values, with each probability multiplied by a ratio.
    fn draw(
        &self,
        ratio: impl Fn(usize) -> f64,
        sets: usize,
        runs: usize,
        rng: &mut TestRng,
    ) -> Vec<Vec<usize>> {
        let add = |sum: &mut f64, at: usize| {
            *sum += ratio(at) * self.0[at].1;
            Some(*sum)
        };
        let sums = (0..self.0.len() - 1).scan(0.0, add).collect_vec();
        let mut place = || {
            let uniform: f64 = rng.random();
            sums.partition_point(|sum| *sum < uniform)
        };
        (0..sets).map(|_| (0..runs).map(|_| place()).collect()).collect()
    }

    fn values(&self, set: &[usize]) -> Vec<f64> {
        set.iter().map(|at| self.0[*at].0).collect()
    }

    /// The share of 100 sets that refute a claim.
    fn refutes(&self, claim: &str, runs: usize, error_rate: f64) -> f64 {
        let (judge, sets) = (judge(claim, error_rate), self.draw(|_| 1.0, 100, runs, &mut rng()));
        sets.iter().filter(|set| judge(&self.values(set)) == Truth::False).count() as f64 / 100.0
    }
}

fn rng() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::XorShift)
}

/// The chances that a set refutes the true mean and the true variance.
fn error_rates(law: &Law, term: &str, sets_per_law: [usize; 2]) -> [f64; 2] {
    let (mean, variance) = law.moments();
    [("mean", mean, sets_per_law[0]), ("variance", variance, sets_per_law[1])].map(|(name, value, sets)| {
        let judge = judge(&format!("{name}[{term}] == {value:e}"), ERROR_RATE);
        law.chance(sets, |set| judge(set) == Truth::False)
    })
}

fn safe_laws() -> Vec<(&'static str, &'static str, Law)> {
    vec![
        ("Poisson, mean 0.001", "X", Law::poisson(0.001)),
        ("Poisson, mean 50", "X", Law::poisson(50.0)),
        ("Poisson, mean 1000", "X", Law::poisson(1000.0)),
        ("bursts, mean 50, Fano 5", "X", Law::bursts(50.0, 5.0)),
        ("bursts, mean 1, Fano 30", "X", Law::bursts(1.0, 30.0)),
        ("geometric, mean 50", "X", Law::bursts(50.0, 51.0)),
        ("switch, 2 or in 15% 90", "X", Law::switch(2.0, 90.0, 0.15)),
        ("switch, 200 or in 10% 0", "X", Law::switch(200.0, 0.01, 0.1)),
        ("switch, 0 or in 5% 1000, bounded", "min(X, 1500)", Law::switch(0.01, 1000.0, 0.05)),
        ("switch, 2 or in 1% 1000", "X", Law::switch(2.0, 1000.0, 0.01)),
        ("log-normal, sigma 0.5", TIME, Law::log_normal(0.5)),
    ]
}

#[test]
fn the_weights_measure_a_known_small_chance() {
    let found = Law::poisson(0.2).chance(50, |set| set.iter().all(|it| *it == 0.0));
    assert!((found / (-20.0_f64).exp() - 1.0).abs() < 0.3, "{found:e}");
}

#[test]
fn a_true_mean_or_variance_is_refuted_within_the_error_rate() {
    for (name, term, law) in safe_laws() {
        let rates = error_rates(&law, term, [30, 5]);
        assert!(rates.iter().all(|it| *it <= ERROR_RATE), "{name}: {rates:?}");
    }
}

#[test]
#[ignore = "it prints the figures of docs/methods/intervals.md"]
fn print_error_rates() {
    let harder = [
        ("switch, 5 or in 12% 200", "X", Law::switch(5.0, 200.0, 0.12)),
        ("bursts, mean 50, Fano 200", "X", Law::bursts(50.0, 200.0)),
        ("log-normal, sigma 1", TIME, Law::log_normal(1.0)),
        ("log-normal, sigma 1.5", TIME, Law::log_normal(1.5)),
        ("switch, 0 or in 5% 1000", "X", Law::switch(0.01, 1000.0, 0.05)),
    ];
    for (name, term, law) in safe_laws().into_iter().chain(harder) {
        let [mean, variance] = error_rates(&law, term, [300, 30]);
        println!("{name}: mean {mean:.0e}, variance {variance:.0e}");
    }
}

/// The sets of a coin differ only in their number of heads, so its error rate is a binomial sum.
#[test]
fn a_bounded_term_keeps_its_error_rate_on_any_coin() {
    for chance in [0.001, 0.2, 0.5, 0.97] {
        let claim =
            format!("mean[min(X, 1)] == {chance} && variance[min(X, 1)] == {chance} * (1 - {chance})");
        let (judge, heads) = (judge(&claim, ERROR_RATE), Binomial::new(chance, RUNS as u64).unwrap());
        let refutes =
            |count: &usize| judge(&[vec![1.0; *count], vec![0.0; RUNS - count]].concat()) == Truth::False;
        let rate: f64 = (0..=RUNS).filter(refutes).map(|count| heads.pmf(count as u64)).sum();
        assert!(0.0 < rate && rate <= ERROR_RATE, "{chance}: {rate:e}");
    }
}

#[test]
fn a_wrong_mean_or_fano_factor_is_refuted() {
    let (poisson, bursts) = (Law::poisson, |mean| Law::bursts(mean, 5.0));
    for (law, claim, runs, least) in [
        (poisson(35.0), "mean[X] == 50", RUNS, 0.95),
        (poisson(65.0), "mean[X] == 50", RUNS, 0.85),
        (poisson(0.001), "mean[X] == 50", RUNS, 1.0),
        (bursts(35.0), "mean[X] == 50", RUNS, 0.2),
        (bursts(65.0), "mean[X] == 50", RUNS, 0.2),
        (bursts(25.0), "mean[X] == 50", RUNS, 0.95),
        (bursts(75.0), "mean[X] == 50", RUNS, 0.95),
        (bursts(50.0), "variance[X] / mean[X] == 1", RUNS, 0.8),
        (poisson(50.0), "variance[X] / mean[X] == 5", 700, 0.95),
    ] {
        let power = law.refutes(claim, runs, ERROR_RATE);
        println!("{claim} on {runs} runs with moments {:.0?}: {power}", law.moments());
        assert!(power >= least, "{claim}: {power}");
    }
}

/// With all values at c, only the whole stake wins, and (c / m)^100 / 8 must reach 2e9. The others add a little.
#[test]
fn the_lower_end_for_equal_values_matches_the_closed_form() {
    let end = 50.0 * 1.6e10_f64.powf(-0.01);
    let verdict = |bound: f64| judge(&format!("mean[X] > {bound}"), ERROR_RATE)(&[50.0; RUNS]);
    assert_eq!([verdict(end), verdict(end + 0.01)], [Truth::True, Truth::Unknown]);
}

#[test]
fn a_diverged_run_or_a_time_that_never_came_refutes_nothing_by_itself() {
    let with = |odd: f64| [&[odd][..], &[5.0; RUNS - 1]].concat();
    for claim in ["mean[X] > 1000", "mean[X] < 1", "variance[min(X, 10)] > 20", "mean[min(X, 10)] > 9"] {
        let judge = judge(claim, ERROR_RATE);
        assert_eq!([judge(&with(5.0)), judge(&with(f64::NAN))], [Truth::False, Truth::Unknown], "{claim}");
    }
    let soon = judge(&format!("mean[{TIME}] < 6"), ERROR_RATE);
    assert_eq!([soon(&with(f64::INFINITY)), soon(&[f64::INFINITY; RUNS])], [Truth::Unknown, Truth::False]);
}

#[test]
fn a_term_that_can_be_negative_has_both_ends() {
    let law = Law::poisson(50.0);
    for (claim, share) in [("== -50", 0.0), ("> -30", 1.0), ("< -70", 1.0)] {
        assert_eq!(law.refutes(&format!("mean[-X] {claim}"), RUNS, ERROR_RATE), share, "{claim}");
    }
}
