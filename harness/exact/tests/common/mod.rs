//! Networks for the tests and the benchmark.
#![allow(dead_code, reason = "each test file uses a part")]

use crnbench_base::Source;
use crnbench_exact::{Probability, StateLimit, StateSpace, WorkLimit};
use crnbench_network::{Model, text};
use crnbench_property::{Property, Vocabulary};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub(crate) const FOREVER: f64 = f64::INFINITY;

pub(crate) fn network(text: &str) -> Model {
    text::parse(&Source::new("m.crn", text)).unwrap()
}

/// Leaves max(X1 - X2, 0) in Y.
pub(crate) fn subtraction(x1: u32, x2: u32) -> Model {
    network(&format!("make: X1 -> Y; cancel: X2 + Y -> null; X1 @initial {x1}; X2 @initial {x2}"))
}

/// Approximate majority.
pub(crate) fn majority(x1: u32, x2: u32) -> Model {
    network(&format!(
        "X1 + X2 -> X1 + U; X1 + X2 -> X2 + U; X1 + U -> 2 X1; X2 + U -> 2 X2
         X1 @initial {x1}; X2 @initial {x2}"
    ))
}

/// Leaves X1 / 2 in Y if X1 is even, and most likely 3 X1 + 1 if it is odd.
pub(crate) fn hailstone(x1: u32) -> Model {
    network(&format!(
        "@propensity binomial
         split: X1 -> PO + H + M
         odd_odd: 2 PO -> PE
         odd_even: PO + PE -> PO
         even_even: 2 PE -> PE
         halve: 2 H -> D
         triple: M -> 6 A + 3 B
         trim: 2 A + 2 B -> null
         show_half: PE + D -> PE + CE + Y
         show_triple: PO + A -> PO + CO + Y
         hide_half: PO + CE + Y -> PO + D
         hide_triple: PE + CO + Y -> PE + A
         X1 @initial {x1}"
    ))
}

pub(crate) fn parse(network: &Model, text: &str) -> Property {
    Vocabulary::new(network).property(text).unwrap()
}

pub(crate) fn explore(network: &Model) -> StateSpace {
    explore_up_to(network, StateLimit::DEFAULT.get())
}

pub(crate) fn explore_up_to(network: &Model, states: usize) -> StateSpace {
    StateSpace::explore(network, &network.initial_counts(), StateLimit::new(states).unwrap()).unwrap()
}

pub(crate) fn probability(space: &StateSpace, text: &str, until: f64) -> Probability {
    space.probability(&parse(space.network(), text), until, WorkLimit::DEFAULT).unwrap()
}

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Over A, B, C and the constant K. No reaction adds to A + B + C, so the states are few.
pub(crate) fn random_network(rates: &'static [f64]) -> impl Strategy<Value = Model> {
    let species = || prop::collection::vec(select(&["A", "B", "C"][..]), 3);
    let sizes = select(&[(1, 1), (1, 1), (1, 1), (1, 1), (2, 2), (2, 2), (2, 1), (1, 0), (3, 3), (3, 2)][..]);
    let catalyst = select(&["", "", "", "K + "][..]);
    let reaction =
        (catalyst, species(), species(), sizes, select(rates)).prop_map(|(k, from, to, (m, n), rate)| {
            format!("{k}{} -> {} [k = {rate}]\n", from[..m].join(" + "), to[..n].join(" + "))
        });
    let convention = select(&["binomial", "falling-factorial"][..]);
    (convention, prop::collection::vec(reaction, 2..7), [1..4, 0..3, 0..2, 0..3]).prop_map(
        |(convention, reactions, [a, b, c, k])| {
            let counts = format!("A @initial {a}; B @initial {b}; C @initial {c}; K @constant {k}");
            let idle = "idle: A + B + C -> A + B + C";
            network(&format!("@propensity {convention}\n{}{idle}\n{counts}", reactions.concat()))
        },
    )
}
