//! Coverage and tests of rates, against a plain twin and closed forms.

use std::collections::BTreeSet;
use std::sync::Arc;

use crnbench_base::Source;
use crnbench_corpus::{Case, Protocol, Reference, Test};
use crnbench_execute::coverage::Goals;
use crnbench_execute::run_cases;
use crnbench_network::{Input, Model, Side, text};
use crnbench_property::Vocabulary;
use crnbench_records::Criterion;
use crnbench_simulate::{Batch, Logger};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn network(model: &str) -> Model {
    text::parse(&Source::new("test.crn", model)).unwrap()
}

fn networks() -> impl Strategy<Value = Model> {
    let side = || vec(0..4_usize, 0..=2).prop_map(|side| side.iter().map(|id| format!("S{id}")).join(" + "));
    (vec((side(), side()), 1..6), vec(0..4_u32, 4)).prop_map(|(reactions, counts)| {
        let reactions = reactions.iter().map(|(from, to)| format!("{from} -> {to}"));
        let counts = (0..4).map(|id| format!("S{id} -> S{id} [k = 0]\nS{id} = {}", counts[id]));
        network(&reactions.chain(counts).join("\n"))
    })
}

/// The goals that one run reaches, straight from their definitions.
fn reached(network: &Model, firings: &[(f64, usize)]) -> BTreeSet<String> {
    let (mut goals, names) = (BTreeSet::from(["null".to_owned()]), network.species_names().collect_vec());
    let mut counts = network.initial_counts().iter().map(|count| count.get().cast_signed()).collect_vec();
    for fired in firings.iter().map(|(_, at)| Some(network.reaction(*at))).chain([None]) {
        for (a, b) in
            (0..names.len()).cartesian_product(0..names.len()).filter(|(a, b)| a <= b && counts[*a] > 0)
        {
            goals.insert(names[a].to_owned());
            goals.extend((counts[b] > i64::from(a == b)).then(|| format!("{} + {}", names[a], names[b])));
        }
        let Some(fired) = fired else { break };
        goals.insert(fired.label.clone());
        let change = network.net_change(fired);
        let enabled = |side: &Side| side.iter().all(|(id, copies)| counts[id.index()] >= copies.into());
        for rival in network.reactions().filter(|it| it.label != fired.label && enabled(&it.reactants)) {
            if change.iter().any(|(id, by)| *by < 0 && rival.reactants.copies(*id) > 0) {
                goals.insert(format!("{} before {}", fired.label, rival.label));
            }
        }
        for (id, by) in change {
            goals.extend((counts[id.index()] == 0).then(|| format!("{} from 0", network.name(id))));
            counts[id.index()] += by;
            goals.extend((counts[id.index()] == 0).then(|| format!("{} to 0", network.name(id))));
        }
    }
    goals
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_survey_finds_the_goals_that_the_definitions_give(network in networks()) {
        let (goals, state) = (Goals::new(&network), network.initial_counts());
        let batch = Batch { max_events: 200, ..Batch::new(2, 0..3) };
        let logs = (0..3).map(|run| Logger::new(&network, &state, 1.0).log(&batch, run)).collect_vec();
        prop_assume!(logs.iter().all(|log| log.known_until > 1.0));
        let surveyed = goals.survey(&state, &[0.1, 1.0], &batch).remove(1).chances;
        let defined = logs.iter().flat_map(|log| reached(&network, &log.firings)).collect::<BTreeSet<_>>();
        prop_assert_eq!(&surveyed.iter().map(|(goal, _)| goals.describe(*goal as usize)).collect::<BTreeSet<_>>(), &defined);
        let measured = goals.reached(&state, 1.0, &batch).into_iter().positions(|it| it);
        prop_assert_eq!(measured.map(|goal| goals.describe(goal)).collect::<BTreeSet<_>>(), defined);
    }

    #[test]
    fn a_shuffled_network_gets_its_labels_back(reference in networks(), turn in 0..9_usize) {
        let text = text::write(&reference);
        let (mut reactions, rest): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.contains("->"));
        let by = turn % reactions.len();
        reactions.rotate_left(by);
        let unlabelled = reactions.iter().map(|line| line.split_once(": ").unwrap().1);
        let mut shuffled = network(&unlabelled.chain(rest).chain(["S0 + S1 + S2 -> S3"]).join("\n"));
        Reference::bare(reference.clone(), Vec::new(), 1.0).adopt(&mut shuffled).unwrap();
        for reaction in reference.reactions() {
            let own = shuffled.reaction(shuffled.find_reaction(&reaction.label).unwrap());
            let sorted = |network: &Model, side: &Side| side.iter().map(|(id, n)| (network.name(id).to_owned(), n)).sorted().collect_vec();
            prop_assert_eq!(&own.law, &reaction.law);
            prop_assert_eq!(sorted(&shuffled, &own.reactants), sorted(&reference, &reaction.reactants));
            prop_assert_eq!(sorted(&shuffled, &own.products), sorted(&reference, &reaction.products));
        }
    }
}

/// Every reaction competes for `H`, so there are some 40,000 races and 20,000 encounters.
#[test]
fn a_search_samples_many_pairs_and_gives_each_its_own_chance() {
    let steps = (0..200).map(|n| format!("H + S{n} -> S{}\nS{n} = {}", n + 1, n % 3)).join("\n");
    let network = network(&format!("{steps}\nH = 60"));
    let (all, sampled) = (Goals::new(&network), Goals::for_search(&network));
    for criterion in Criterion::ALL {
        let (count, wanted) = (sampled.of(criterion).count(), all.of(criterion).count().min(12_000));
        assert!((wanted * 99 / 100..=wanted * 105 / 100).contains(&count), "{count} of {wanted}");
    }
    let (state, batch) = (network.initial_counts(), Batch::new(1, 0..2));
    let [exact, some] = [&all, &sampled].map(|goals| {
        let chances = goals.survey(&state, &[1.0], &batch).remove(0).chances;
        let reached = goals.reached(&state, 1.0, &batch).into_iter().positions(|it| it);
        assert!(reached.eq(chances.iter().map(|(goal, _)| *goal as usize)));
        chances
            .iter()
            .map(|(goal, it)| (goals.describe(*goal as usize), it.to_bits()))
            .collect::<BTreeSet<_>>()
    });
    assert!(some.is_subset(&exact) && some.len() > exact.len() / 4);
}

#[test]
fn the_chances_of_a_race_are_its_rates() {
    let network = network("a: X -> A [k = 3]\nb: X -> B\nX = 1");
    let goals = Goals::new(&network);
    let chances = goals.survey(&network.initial_counts(), &[50.0], &Batch::new(1, 0..4000)).remove(0).chances;
    let (_, chance) =
        chances.iter().find(|(goal, _)| goals.describe(*goal as usize) == "a before b").unwrap();
    assert!((chance - 0.75).abs() < 0.03, "{chance}");
}

/// Of 1,000 sets of runs, how many refute the claim at an error rate of 5%.
fn refuted(model: &str, claim: &str) -> usize {
    let network = network(model);
    let test = Arc::new(Test::new("rate".into(), Vocabulary::new(&network).property(claim).unwrap(), &[]));
    let case = Case { error_rate: 0.05, ..Case::new(&test, 1, Input::default()) };
    let protocol = Protocol { seed: 1, runs: 5, times: vec![1.0], max_events: 10_000, round: 3 };
    let cell = run_cases(&network, &[&case], &protocol, None).unwrap()[0].cells[0];
    assert_eq!(cell.trials, 1000);
    cell.failed
}

#[test]
fn a_rate_test_keeps_its_error_rate_and_refutes_a_wrong_constant() {
    let model = "r: 2A + B -> B [k = 0.01]\nnull -> A [k = 30]\nB -> null [k = 0.2]\nA = 30\nB = 4";
    assert!(refuted(model, "rate[r: 2A + B] == 0.01") <= 50);
    assert!(refuted(model, "rate[r: 2A + B] == 0.02") > 950);
    assert!(refuted(model, "rate[r: A + B] == 0.01") > 950);
}
