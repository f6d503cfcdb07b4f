//! Reports that are taken over from the reference, against running every case.

use std::sync::Arc;

use crnbench_base::Source;
use crnbench_corpus::{Case, Protocol, Test};
use crnbench_execute::{Baseline, Budgets, run_cases};
use crnbench_network::{Count, Input, Model, text};
use crnbench_property::Vocabulary;
use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PROPERTIES: [&str; 4] = ["FG(S0 + r0 > S1)", "G(S2 <= 3)", "P>=0.5 [F(S3 > 1)]", "S1'[t] >= S1[t]"];

fn reaction() -> impl Strategy<Value = String> {
    let side =
        |least| vec(0..4_usize, least..=2).prop_map(|ids| ids.iter().map(|id| format!("S{id}")).join(" + "));
    (side(1), side(0)).prop_map(|(from, to)| format!("{from} -> {to}"))
}

fn network(reactions: &[String], initial: u32) -> Model {
    let declared = (0..4).map(|id| format!("d{id}: S{id} -> S{id} [k = 0]"));
    let reactions = reactions.iter().enumerate().map(|(at, reaction)| format!("r{at}: {reaction}"));
    let lines = declared.chain(reactions).chain([format!("S3 = {initial}")]).join("\n");
    text::parse(&Source::new("random.crn", &lines)).unwrap()
}

fn input(name: &str, count: u64) -> Input {
    Input(vec![(name.to_owned(), Count::clamped(count))])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn skipping_the_inputs_that_a_change_cannot_reach_changes_no_report(
        reactions in vec(reaction(), 2..5),
        changed in reaction(),
        initial in prop_oneof![5 => Just(0), 1 => Just(1_u32)],
    ) {
        let reference = network(&reactions, 0);
        let faulty = network(&[&reactions[..reactions.len() - 1], &[changed]].concat(), initial);
        let inputs = [input("S0", 1), input("S0", 4), input("S1", 3), input("S2", 2)];
        let case = |(text, at): (&str, usize)| {
            let test = Test::new(text.to_owned(), Vocabulary::new(&reference).property(text).unwrap(), &[]);
            let follow_up = text.contains('\'').then(|| inputs[(at + 1) % 4].clone());
            Case { follow_up, error_rate: 1e-3, ..Case::new(&Arc::new(test), at + 1, inputs[at].clone()) }
        };
        let cases = iproduct!(PROPERTIES, 0..4).map(case).collect_vec();
        let (cases, protocol) =
            (cases.iter().collect_vec(), Protocol { seed: 1, runs: 10, times: vec![0.5, 2.0], max_events: 200, round: 0 });
        let budgets = Budgets::measure(&reference, cases.iter().copied(), &protocol).unwrap();
        let baseline = Baseline::new(&reference, &cases, &protocol).unwrap();
        let quick = baseline.run_on(&faulty, &budgets, &reference, &cases, &protocol).unwrap();
        for (quick, whole) in quick.into_iter().zip_eq(run_cases(&faulty, &cases, &protocol, Some(&budgets)).unwrap()) {
            prop_assert_eq!((quick.cells, quick.events), (whole.cells, whole.events));
        }
    }
}
