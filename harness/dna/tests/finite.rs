//! Finite tubes, against closed forms.

use crnbench_dna::{Binding, Compiled, Conditions, Design, Finite, Graph, MarkCounts, advise};
use crnbench_property::Confidence;
use itertools::Itertools;

const RUNS: usize = 20_000;

/// The first state is the target.
fn recipe(states: usize, edges: &[(usize, usize)], design: Design) -> (Graph, Compiled, Vec<bool>) {
    let graph = Graph::new((0..states).map(|it| it.to_string()), edges.to_vec()).unwrap();
    let compiled = Compiled::of(&graph, design).unwrap();
    (graph, compiled, (0..states).map(|it| it == 0).collect())
}

fn tube(states: usize, edges: &[(usize, usize)], design: Design, conditions: Conditions) -> Finite {
    let (graph, compiled, targets) = recipe(states, edges, design);
    Finite::new(&graph, &compiled, &targets, conditions).unwrap()
}

fn run(states: usize, edges: &[(usize, usize)], conditions: Conditions) -> MarkCounts {
    tube(states, edges, Design::default(), conditions).run(1, RUNS).unwrap()
}

#[track_caller]
fn assert_share(count: usize, expected: f64) {
    let bounds = Confidence::new(RUNS, 1e-5).probability(count, 0);
    assert!(bounds.low <= expected && expected <= bounds.high, "{count} of {RUNS}, for {expected}");
}

#[test]
fn one_copy_walks_a_chain_at_the_times_of_a_poisson_process() {
    let chain = [(1, 0), (2, 1), (3, 2)];
    assert_eq!(run(4, &chain, Conditions::exact(1)).marked, [RUNS; 4]);
    let early = run(4, &chain, Conditions { until: Some(2.0), ..Conditions::exact(1) });
    for (state, fewer_events) in [(1, 1.0), (2, 3.0), (3, 5.0)] {
        assert_share(early.marked[state], 1.0 - fewer_events * (-2.0_f64).exp());
    }
}

#[test]
fn a_branch_draws_its_molecules_without_replacement() {
    let star = [(1, 0), (2, 0), (3, 0)];
    let tally = run(4, &star, Conditions::exact(3));
    // Three draws from nine molecules: C(6, 3) of the C(9, 3) miss a spoke, and 27 hit all.
    assert_share(RUNS - tally.marked[2], 20.0 / 84.0);
    assert_share(tally.wrong, 1.0 - 27.0 / 84.0);
    assert_eq!((tally.with_misses, tally.with_false_marks), (tally.wrong, 0));
}

#[test]
fn a_self_loop_loses_no_mark_and_a_dead_end_does() {
    assert_eq!(run(3, &[(1, 0), (1, 1), (2, 1)], Conditions::exact(1)).wrong, 0);
    let comb = tube(5, &[(1, 0), (2, 0), (3, 2), (4, 2)], Design::default(), Conditions::exact(1));
    let tally = comb.run(1, RUNS).unwrap();
    assert_share(tally.marked[4], 0.25);
    // Of the four states, one is marked in half of the runs and two in the others.
    let [missed, stray] = tally.rates(&comb);
    assert!((missed.unwrap() - 0.625).abs() < 0.005 && stray.is_none());
}

#[test]
fn repeating_a_word_raises_the_rate_of_misfiring_to_that_power() {
    for repeats in 1..=4 {
        let conditions = Conditions { mismatch: 0.3, until: Some(1.5), ..Conditions::exact(4) };
        let design = Design { distance: 1, repeats, ..Design::default() };
        let tally = tube(2, &[(1, 1)], design, conditions).run(1, RUNS).unwrap();
        assert_share(tally.with_false_marks, 1.0 - (-4.0 * 0.3_f64.powi(repeats as i32) * 1.5).exp());
    }
}

#[test]
fn a_repeated_word_that_slips_by_one_base_has_only_two_flaws() {
    let ring = (0..16).map(|it| (it, (it + 1) % 16)).collect_vec();
    let fastest_misfiring = |binding| {
        let conditions = Conditions { mismatch: 0.5, binding, ..Conditions::exact(1) };
        let network =
            tube(16, &ring, Design { distance: 1, repeats: 4, ..Design::default() }, conditions).network;
        network
            .reactions()
            .filter(|it| it.label.starts_with("misfire"))
            .map(|it| it.law.rate().unwrap().get())
            .fold(0.0, f64::max)
    };
    assert_eq!(Binding::ALL.map(fastest_misfiring), [0.0625, 0.25]);
}

#[test]
fn advice_is_the_first_rung_that_the_closed_form_allows() {
    // Two spokes are both marked unless all n draws are alike: 2 / C(2n, n) is 0.1 at 3, 0.029 at 4 and 0.002 at 6.
    let (graph, compiled, targets) = recipe(3, &[(1, 0), (2, 0)], Design::default());
    let copies = |conditions, confidence| {
        advise(&graph, &compiled, &targets, conditions, confidence, 1).unwrap().copies
    };
    assert_eq!([0.9, 0.99].map(|it| copies(Conditions::exact(1), it)), [Ok(4), Ok(6)]);
}

#[test]
fn no_copy_number_is_advised_when_misfirings_are_too_likely() {
    let (graph, compiled, targets) = recipe(2, &[(1, 1)], Design::default());
    let conditions = Conditions { mismatch: 0.2, ..Conditions::exact(1) };
    let advice = advise(&graph, &compiled, &targets, conditions, 0.9, 1).unwrap();
    assert!(advice.copies.unwrap_err().to_string().contains("false positives"));
}
