//! The simulator against exact values. Each comparison is wrong with probability 1e-6 at most.

mod common;

use common::{
    config, explore, explore_up_to, hailstone, majority, network, parse, random_network, subtraction,
};
use crnbench_exact::{StateLimit, StateSpace, WorkLimit};
use crnbench_network::{Model, Quantity};
use crnbench_property::{Confidence, Monitor, Recording, Trace, Truth, Undefined, Which};
use crnbench_simulate::{Batch, Observations, Simulation};
use proptest::prelude::*;
use proptest::sample::select;
use statrs::distribution::{ChiSquared, ContinuousCDF};

const ERROR_RATE: f64 = 1e-6;

/// Pearson's test of the states that runs of `simulated` are in at `time`.
fn p_value(space: &StateSpace, simulated: &Model, time: f64, runs: usize) -> f64 {
    let samples: Vec<_> = simulated.species_names().map(|name| Quantity::Species(name.into())).collect();
    let observations = Observations { times: &[time], samples: &samples, watches: &[] };
    let simulation = Simulation::new(simulated, &simulated.initial_counts(), observations).unwrap();
    let recorded = simulation.run(&Batch::new(1, 0..runs));
    let mut observed = vec![0.0; space.states().len()];
    for run in 0..runs {
        let counts = simulated.species_names().zip(recorded.samples(run, 0).iter().map(|it| *it as u64));
        observed[space.find(counts).expect("a reachable state").index()] += 1.0;
    }
    let exact = space.distribution(time, WorkLimit::DEFAULT).unwrap();
    assert!(exact.error < 1e-8, "{}", exact.error);
    // Neighbours are pooled until each cell expects enough for the approximation to hold far into the tail.
    let (mut cells, mut pool) = (Vec::new(), (0.0, 0.0));
    for (seen, probability) in observed.into_iter().zip(exact.probabilities) {
        pool = (pool.0 + seen, pool.1 + probability * runs as f64);
        if pool.1 >= 50.0 {
            cells.push(std::mem::take(&mut pool));
        }
    }
    let last = cells.pop().unwrap();
    cells.push((last.0 + pool.0, last.1 + pool.1));
    let statistic: f64 = cells.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    ChiSquared::new((cells.len() - 1).max(1) as f64).unwrap().sf(statistic)
}

#[test]
fn known_networks_have_the_exact_distribution() {
    // So many reactions that the simulator changes its method.
    let ring: String =
        (0..300).map(|at| format!("S{at} -> S{} [k = {}]\n", (at + 1) % 300, 1 + at % 7)).collect();
    for (network, time) in [
        (subtraction(10, 4), 0.7),
        (majority(12, 8), 0.2),
        (hailstone(3), 2.0),
        (hailstone(4), 4.0),
        (network("null -> X [k = 20]; 2 X -> null [k = 0.1]"), 1.0),
        (network(&(ring + "S0 @initial 2")), 5.0),
    ] {
        let p = p_value(&explore_up_to(&network, 50_000), &network, time, 100_000);
        assert!(p > ERROR_RATE, "p = {p} at time {time}");
    }
}

#[test]
fn the_test_notices_a_rate_that_is_3_percent_off() {
    let faulty = network("X1 -> Y [k = 1.03]; X2 + Y -> null; X1 @initial 10; X2 @initial 4");
    assert!(p_value(&explore(&subtraction(10, 4)), &faulty, 0.7, 100_000) < ERROR_RATE);
}

struct Traced<'a> {
    simulation: &'a Simulation,
    batch: Batch,
    until: f64,
}

impl Recording for Traced<'_> {
    fn evaluation_time(&self) -> f64 {
        self.until
    }

    fn known_until(&self, _: usize, _: Which) -> f64 {
        f64::INFINITY
    }

    fn sample(&self, _: usize, _: usize) -> f64 {
        unreachable!("the properties have no FG")
    }

    fn first_hit(&self, _: usize, _: usize) -> f64 {
        unreachable!("the monitor has no watches")
    }

    fn traces(&self, run: usize) -> Result<Vec<Trace>, Undefined> {
        Ok(vec![self.simulation.trace(&self.batch, run)?])
    }
}

fn operator() -> impl Strategy<Value = String> {
    let condition = || select(&["A > 0", "A == 0", "B >= C", "B > B[0]", "C < 2", "Reaction1 == 1"][..]);
    let window = || select(&["", "<=0.4 ", ">=0.3 ", "[0.3, 0.3]", "[0.2, 0.8]", "[1, 2]", ">=3 "][..]);
    prop_oneof![
        (select(&["F", "G", "!F"][..]), window(), condition()).prop_map(|(op, w, p)| format!("{op}{w}({p})")),
        (condition(), window(), condition()).prop_map(|(p, w, q)| format!("(({p}) U{w} ({q}))")),
        (condition(), select(&["< 0.5", "<= 0", "> 0.2", "!= 0"][..]))
            .prop_map(|(p, is)| format!("TIME({p}) {is}")),
    ]
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn random_networks_have_the_exact_distribution(network in random_network(&[0.3, 1.0, 2.0]), time in 0.1..2.0) {
        prop_assert!(p_value(&explore(&network), &network, time, 20_000) > ERROR_RATE);
    }

    #[test]
    fn properties_mean_the_same_on_traces(
        network in random_network(&[0.3, 1.0]),
        [first, second] in [operator(), operator()],
        join in select(&["&&", "||", "->"][..]),
    ) {
        let (runs, until, initial) = (2_000, 1.0, network.initial_counts());
        let property = parse(&network, &format!("{first} {join} {second}"));
        let observations = Observations { times: &[until], samples: &property.quantities, watches: &[] };
        let simulation = &Simulation::new(&network, &initial, observations).unwrap();
        let evidence = Traced { simulation, batch: Batch::new(1, 0..runs), until };
        let count = |_, name: &str| initial[network.find_species(name).unwrap().index()].get() as f64;
        let monitor = Monitor::by_traces(&property, count);
        let passes = (0..runs).filter(|run| monitor.on_run(&evidence, *run) == Ok(Truth::True)).count();
        let sampled = Confidence::new(runs, ERROR_RATE).probability(passes, 0);
        let space = StateSpace::explore_for(&network, &initial, [&property], StateLimit::new(3_000).unwrap()).unwrap();
        let exact = space.probability(&property, until, WorkLimit::DEFAULT).unwrap();
        prop_assert!(exact.upper - exact.lower < 1e-6, "{exact:?}");
        prop_assert!(sampled.low <= exact.upper && exact.lower <= sampled.high, "{sampled:?} {exact:?}");
    }
}
