//! Generated suites on random networks, which no one has looked at.

use crnbench_base::Source;
use crnbench_corpus::{Case, Protocol, Reference, generate_faults};
use crnbench_execute::{Budgets, run_cases};
use crnbench_network::{Count, Model, text};
use crnbench_technique::{GeneratorInput, Services};
use crnbench_techniques::Registry;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// No reaction adds to the number of molecules, so every run stays small.
fn networks() -> impl Strategy<Value = Model> {
    let side = |ids: &[usize]| ids.iter().map(|id| format!("S{id}")).join(" + ");
    let reaction =
        (vec(0..4_usize, 1..=2), vec(0..4_usize, 0..=2), 2..20_u32).prop_map(move |(from, to, rate)| {
            format!("{} -> {} [k = {rate}e-1]", side(&from), side(&to[..to.len().min(from.len())]))
        });
    vec(reaction, 1..5).prop_map(|lines| text::parse(&Source::new("random.crn", &lines.join("\n"))).unwrap())
}

fn suite(technique: &str, reference: &Reference) -> Vec<Case> {
    let (until, services) = (reference.until, &Services::default());
    let input = GeneratorInput {
        subject: reference,
        inputs: &[],
        specification: &[],
        seed: 1,
        until,
        runs: 100,
        events: u64::MAX,
        services,
    };
    Registry::built_in().named(technique).unwrap().generator().unwrap().generate(&input).unwrap()
}

fn fails(network: &Model, reference: &Model, cases: &[Case]) -> bool {
    let protocol = Protocol { seed: 1, runs: 100, times: vec![10.0], max_events: 100_000, round: 0 };
    let budgets = Budgets::measure(reference, cases, &protocol).unwrap();
    let reports = run_cases(network, &cases.iter().collect_vec(), &protocol, Some(&budgets)).unwrap();
    reports.iter().any(|report| report.cells[0].failed > 0)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn suites_pass_their_reference_and_from_any_state_fail_its_faults(network in networks()) {
        let first = network.species_names().next().unwrap().to_owned();
        let reference = Reference::bare(network.clone(), vec![(first, Count::clamped(3), Count::clamped(30))], 10.0);
        for technique in ["directed", "random-inputs"] {
            let cases = suite(technique, &reference);
            prop_assert!(cases.iter().all(|case| reference.domain.contains(&network, &case.input)));
            prop_assert!(!cases.is_empty() && !fails(&network, &network, &cases));
        }
        let cases = suite("directed-any-state", &reference);
        prop_assert!(!fails(&network, &network, &cases));
        for fault in generate_faults(&network, &[], 18, 1) {
            prop_assert!(fails(&fault.apply(&network).unwrap(), &network, &cases), "{}", fault.describe());
        }
    }
}

/// With 180 species the search has only a sample of the encounters, and the rates share their starts.
#[test]
fn a_network_with_many_pairs_keeps_a_test_of_every_rate() {
    let gate = |n| format!("bind{n}: A{n} + B{n} -> C{n}");
    let network = text::parse(&Source::new("gates.crn", &(0..60).map(gate).join("\n"))).unwrap();
    let inputs = network.species_names().filter(|name| !name.starts_with('C'));
    let ranges = inputs.map(|name| (name.to_owned(), Count::clamped(0), Count::clamped(4))).collect();
    let reference = Reference::bare(network.clone(), ranges, 10.0);
    let cases = suite("directed", &reference);
    assert_eq!(cases.iter().filter(|case| case.test.id.contains("rate")).count(), 60);
    assert!(cases.iter().map(|case| case.number).unique().count() < 30);
    assert!(cases.iter().all(|case| reference.domain.contains(&network, &case.input)));
    assert!(!fails(&network, &network, &cases));
    for fault in generate_faults(&network, &[], 9, 1).into_iter().step_by(3) {
        assert!(fails(&fault.apply(&network).unwrap(), &network, &cases), "{}", fault.describe());
    }
}
