//! ChemFlow's invariants on small networks, on random ones, and at the limit on work.

use crnbench_base::Source;
use crnbench_chemflow::{Invariant, Kind, TooMuchWork, invariants};
use crnbench_network::{Model, Quantity, text};
use crnbench_property::{Atom, Interval, Moment, Truth, Vocabulary};
use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn network(text: &str) -> Model {
    text::parse(&Source::new("model", text)).unwrap()
}

fn equalities(text: &str) -> Vec<String> {
    let network = network(text);
    let line = |it: &Invariant| format!("{}: {}", it.kind.name(), it.equality());
    invariants(&network).unwrap().iter().map(line).collect()
}

#[test]
fn each_kind_is_found_and_written() {
    assert_eq!(
        equalities("bind: 2 A -> B\nsplit: B -> 2 A\nleak: B -> C"),
        [
            "flow: A + 2 * B + 2 * C == A[0] + 2 * B[0] + 2 * C[0]",
            "inequality: -C + leak == -C[0]",
            "irreducible: -B - C + bind - split == -B[0] - C[0]",
        ]
    );
}

#[test]
fn only_an_inequality_has_a_bound() {
    let network = network("bind: 2 A -> B\nsplit: B -> 2 A\nleak: B -> C");
    let bounds = invariants(&network).unwrap().iter().map(Invariant::bound).collect_vec();
    assert_eq!(bounds, [None, Some("-C <= -C[0]".to_owned()), None]);
}

#[test]
fn a_constant_species_is_a_flow_of_its_own() {
    assert_eq!(
        equalities("make: Fuel -> A\nFuel @constant 3"),
        ["flow: Fuel == Fuel[0]", "inequality: -A + make == -A[0]"]
    );
}

#[test]
fn odd_and_clashing_labels_are_quoted() {
    let model = "first step: A -> null\nA: B -> null";
    assert_eq!(
        equalities(model),
        ["inequality: A + \"first step\" == A[0]", "inequality: B + \"A\" == B[0]"]
    );
    let network = network(model);
    for invariant in invariants(&network).unwrap() {
        let parsed = Vocabulary::new(&network).property(&invariant.equality()).unwrap();
        assert!(parsed.quantities.contains(invariant.terms().next().unwrap().0));
    }
}

#[test]
fn weights_may_pass_any_machine_integer() {
    let chain = (0..50).map(|n| format!("S{n} -> 1000 S{}", n + 1)).join("\n");
    let flow = invariants(&network(&chain)).unwrap().remove(0);
    assert_eq!(flow.terms().next(), Some((&Quantity::Species("S0".to_owned()), BigInt::from(1000).pow(50))));
}

/// The weight of `Sn` in the flow is `2^(last - n)`, so rows on both sides of 32 and 64 bits are combined.
#[test]
fn weights_are_exact_where_they_outgrow_a_word() {
    for last in [30, 31, 32, 33, 62, 63, 64, 65] {
        let chain = (0..last).map(|n| format!("S{n} -> 2 S{}", n + 1)).join("\n");
        let flow = invariants(&network(&chain)).unwrap().remove(0);
        let powers = (0..=last).rev().map(|power| BigInt::from(2).pow(power)).collect_vec();
        assert_eq!(flow.terms().map(|(_, weight)| weight).collect_vec(), powers);
    }
}

#[test]
fn a_network_that_fills_in_is_refused() {
    let size = 1000;
    let reaction = |n| format!("{} S{n} + S{} -> 97 S{}", n % 89 + 1, (7 * n + 1) % size, (n * n + 3) % size);
    assert_eq!(invariants(&network(&(0..size).map(reaction).join("\n"))), Err(TooMuchWork));
}

#[test]
fn a_large_sparse_network_is_not_refused() {
    let pairs = (0..20_000).map(|n| format!("A{n} -> B{n}")).join("\n");
    assert_eq!(invariants(&network(&pairs)).unwrap().len(), 40_000);
}

const SPECIES: usize = 6;

fn networks() -> impl Strategy<Value = Model> {
    let side = || {
        vec((1..4, 0..SPECIES), 0..4)
            .prop_map(|terms| terms.iter().map(|(copies, name)| format!("{copies} S{name}")).join(" + "))
    };
    (vec((side(), side()), 1..9), 0..2 * SPECIES).prop_map(|(reactions, constant)| {
        let lines = reactions.iter().map(|(left, right)| format!("{left} -> {right}\n")).join("");
        network(&format!("{lines}S{constant} @constant 1"))
    })
}

/// What one firing adds to a quantity, read from the reaction's sides.
fn effect(network: &Model, fired: usize, quantity: &Quantity) -> i64 {
    let reaction = network.reaction(fired);
    match quantity {
        Quantity::Firings(label) => (*label == reaction.label).into(),
        Quantity::Species(name) => match network.find_species(name).unwrap() {
            id if network.species(id).constant => 0,
            id => i64::from(reaction.products.copies(id)) - i64::from(reaction.reactants.copies(id)),
        },
    }
}

/// The rank by dense elimination modulo a prime larger than any minor of these small matrices.
fn rank(mut rows: Vec<Vec<i128>>) -> usize {
    const PRIME: i128 = (1 << 61) - 1;
    let mut rank = 0;
    while let Some(pivot) = rows.pop() {
        let Some(column) = pivot.iter().position(|entry| *entry != 0) else { continue };
        rank += 1;
        for row in &mut rows {
            let factor = row[column];
            row.iter_mut().zip(&pivot).for_each(|(it, by)| *it = (*it * pivot[column] - by * factor) % PRIME);
        }
    }
    rank
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_firing_preserves_every_invariant(network in networks()) {
        for invariant in invariants(&network).unwrap() {
            for fired in 0..network.reactions().len() {
                let change: BigInt = invariant.terms().map(|(it, by)| by * effect(&network, fired, it)).sum();
                prop_assert!(change.is_zero());
            }
        }
    }

    #[test]
    fn the_flows_number_the_species_less_the_rank(network in networks()) {
        let species = network.species_names().map(|name| Quantity::Species(name.to_owned())).collect_vec();
        let changes = (0..network.reactions().len())
            .map(|fired| species.iter().map(|it| effect(&network, fired, it).into()).collect());
        let found = invariants(&network).unwrap();
        prop_assert_eq!(found.len(), species.len());
        let flows = found.iter().filter(|it| it.kind == Kind::Flow).count();
        prop_assert_eq!(flows, species.len() - rank(changes.collect()));
    }

    /// With the two properties above, this leaves only one possible answer.
    #[test]
    fn the_rows_are_reduced_and_coprime(network in networks()) {
        let found = invariants(&network).unwrap();
        for invariant in &found {
            let (pivot, weight) = invariant.terms().next().unwrap();
            prop_assert!(weight.is_positive());
            prop_assert_eq!(found.iter().flat_map(Invariant::terms).filter(|(it, _)| *it == pivot).count(), 1);
            prop_assert!(invariant.terms().fold(BigInt::zero(), |all, (_, by)| all.gcd(&by)).is_one());
        }
    }

    #[test]
    fn the_text_parses_and_holds_until_a_count_is_disturbed(network in networks(), fired in vec(0..8_usize, 0..20)) {
        let reactions = network.reactions().len();
        for invariant in invariants(&network).unwrap() {
            let (last, weight) = invariant.terms().last().unwrap();
            let truth = |text: &str, disturbance: f64| {
                let property = Vocabulary::new(&network).property(text).unwrap();
                property.formula.truth(&|atom| {
                    let Atom::Count(reading) = atom else { panic!("{text} is not a state formula") };
                    let quantity = &property.quantities[reading.slot];
                    let start = if matches!(quantity, Quantity::Species(_)) { 500.0 } else { 0.0 };
                    let change: i64 = fired.iter().map(|it| effect(&network, it % reactions, quantity)).sum();
                    let change = change as f64 + if quantity == last { disturbance } else { 0.0 };
                    Ok(Interval::from(if reading.moment == Moment::Initial { start } else { start + change }))
                }).unwrap()
            };
            prop_assert_eq!(truth(&invariant.equality(), 0.0), Truth::True);
            prop_assert_eq!(truth(&invariant.equality(), 1.0), Truth::False);
            if let Some(bound) = invariant.bound() {
                prop_assert_eq!(truth(&bound, 0.0), Truth::True);
                prop_assert_eq!(truth(&bound, 1e9 * weight.signum().to_f64().unwrap()), Truth::False);
            }
        }
    }
}
