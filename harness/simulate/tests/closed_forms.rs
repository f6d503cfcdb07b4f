//! Distributions that are known exactly, and the edge cases that simulators get wrong.

use crnbench_base::Source;
use crnbench_network::{Model, Quantity, text};
use crnbench_simulate::{Batch, Observations, Runs, Simulation, live_reactions};

fn network(model: &str) -> Model {
    text::parse(&Source::new("test.crn", model)).unwrap()
}

fn simulate(model: &str, species: &[&str], times: &[f64], batch: &Batch) -> Runs {
    let network = network(model);
    let samples: Vec<_> = species.iter().map(|name| Quantity::Species((*name).to_owned())).collect();
    let observations = Observations { times, samples: &samples, watches: &[] };
    Simulation::new(&network, &network.initial_counts(), observations).unwrap().run(batch)
}

/// The mean of `measure` over 40,000 runs is within 4.5 standard errors of what is expected.
#[track_caller]
fn assert_mean(model: &str, species: &str, time: f64, measure: impl Fn(f64) -> f64, expected: f64) {
    let runs = simulate(model, &[species], &[time], &Batch::new(1, 0..40_000));
    let values: Vec<f64> = (0..runs.len()).map(|run| measure(runs.samples(run, 0)[0])).collect();
    let mean = values.iter().sum::<f64>() / 40_000.0;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / 40_000.0;
    assert!((mean - expected).abs() <= 4.5 * (variance / 40_000.0).sqrt(), "{mean}, not {expected}");
}

fn end(model: &str, species: &[&str]) -> Vec<f64> {
    simulate(model, species, &[1e6], &Batch::new(1, 0..1)).samples(0, 0).to_vec()
}

#[test]
fn a_pair_fires_by_the_chosen_convention() {
    assert_mean("2A -> B\nA = 2", "B", 0.5, |b| b, 1.0 - (-1.0_f64).exp());
    assert_mean("@propensity binomial\n2A -> B\nA = 2", "B", 0.5, |b| b, 1.0 - (-0.5_f64).exp());
}

#[test]
fn reactants_set_the_propensity_not_the_net_change() {
    let model = "@propensity binomial\n2A -> A + B\nA = 3";
    assert_mean(model, "B", 0.2, |b| f64::from(b == 0.0), (-0.6_f64).exp());
    assert_eq!(end(model, &["A", "B"]), [1.0, 2.0]);
}

#[test]
fn repeated_products_add_up() {
    assert_eq!(end("P -> Q + Q + Q\nP = 2", &["Q"]), [6.0]);
}

#[test]
fn too_few_reactants_enable_nothing() {
    assert_eq!(end("3W -> Z\nW = 2", &["W", "Z"]), [2.0, 0.0]);
    assert_eq!(end("3W -> Z\nW = 5", &["W", "Z"]), [2.0, 1.0]);
}

#[test]
fn a_sample_is_the_state_before_the_next_firing() {
    assert_mean("U -> V\nU = 1", "U", 0.5, |u| u, (-0.5_f64).exp());
}

#[test]
fn a_dead_state_is_sampled_at_every_later_time() {
    let runs = simulate("X -> 0\nX = 2", &["X"], &[0.0, 50.0, 100.0], &Batch::new(1, 0..1));
    assert_eq!([0, 1, 2].map(|time| runs.samples(0, time)[0]), [2.0, 0.0, 0.0]);
    assert_eq!((runs.events(0), runs.diverged(0)), (2, false));
}

#[test]
fn a_source_is_poisson_and_a_seed_repeats_it() {
    assert_mean("0 -> X [k = 5]", "X", 1.0, |x| x, 5.0);
    assert_mean("0 -> X [k = 5]", "X", 1.0, |x| (x - 5.0).powi(2), 5.0);
    let batch = |seed, replica| {
        simulate("0 -> X [k = 5]", &["X"], &[1.0], &Batch { replica, ..Batch::new(seed, 0..1000) })
    };
    assert_eq!(batch(1, 0), batch(1, 0));
    assert_ne!(batch(1, 0), batch(2, 0));
    assert_ne!(batch(1, 0), batch(1, 1));
}

#[test]
fn a_switch_is_on_a_quarter_of_the_time() {
    assert_mean("G0 -> G1 [k = 2]\nG1 -> G0 [k = 6]\nG0 = 1", "G1", 10.0, |g| g, 0.25);
}

#[test]
fn a_constant_species_is_never_used_up() {
    assert_mean("S -> X\nS @constant 4", "X", 2.0, |x| x, 8.0);
}

/// From 6 against 4 the majority wins with probability P(Binomial(9, 1/2) <= 5).
#[test]
fn approximate_majority_wins_as_often_as_it_should() {
    let model = "X + Y -> U + X\nX + Y -> U + Y\nU + X -> 2X\nU + Y -> 2Y\nX = 6\nY = 4";
    assert_mean(model, "X", 100.0, |x| f64::from(x == 10.0), 191.0 / 256.0);
}

/// On a chain of unit steps the number taken by time t is Poisson; 250 reactions take the sparse method.
#[test]
fn a_long_chain_advances_as_a_poisson_process() {
    let chain: String = (0..250).map(|at| format!("S{at} -> S{} + Steps\n", at + 1)).collect();
    let model = format!("{chain}S0 = 1\nS100 = 2");
    assert_mean(&model, "Steps", 4.0, |steps| steps, 12.0);
    assert_mean(&model, "Steps", 4.0, |steps| (steps - 12.0).powi(2), 12.0);
    assert_mean(&model, "S3", 4.0, |s| s, (-4.0_f64).exp() * 64.0 / 6.0);
}

#[test]
fn a_runaway_diverges_at_its_budget_and_is_given_up() {
    for model in ["X -> 2X\nX = 2", "2X -> 3X\nX = 2"] {
        let batch = Batch { max_events: 10_000, max_diverged: 5, ..Batch::new(1, 0..100) };
        let runs = simulate(model, &["X"], &[100.0], &batch);
        assert_eq!((runs.len(), runs.total_events()), (5, 50_000));
        assert!((0..5).all(|run| runs.known_until(run) < 100.0));
    }
}

#[test]
fn a_run_that_needs_exactly_its_budget_does_not_diverge() {
    let diverged = |max_events| {
        simulate("X -> 0\nX = 7", &[], &[1e3], &Batch { max_events, ..Batch::new(1, 0..1) }).diverged(0)
    };
    assert_eq!([diverged(0), diverged(6), diverged(7)], [true, true, false]);
}

#[test]
fn an_infinite_propensity_is_a_divergence() {
    let runs = simulate("50X -> 51X\nX = 1e12", &["X"], &[1.0], &Batch::new(1, 0..40));
    assert!((0..40).all(|run| runs.known_until(run) == 0.0));
}

#[test]
fn counts_do_not_wrap() {
    assert_eq!(end("A -> 1000000X\nA = 5000\nX = 1e15", &["X"]), [1e15 + 5e9]);
}

#[test]
fn reactions_that_cannot_fire_are_pruned_and_change_no_run() {
    let model = "A -> B\nB + C -> D\n2E -> A\nB -> F [k = 0]\n2B -> G\nA = 30\nE = 1";
    assert_eq!(live_reactions(&network(model), &network(model).initial_counts()), [0, 4]);
    let runs = |model| simulate(model, &["G"], &[1.0], &Batch::new(1, 0..50));
    assert_eq!(runs(model), runs("other: 2B -> G\nA -> B\nA = 30"));
}
