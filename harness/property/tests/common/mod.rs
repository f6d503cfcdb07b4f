//! Random properties, as text, over a small network.

use crnbench_base::Source;
use crnbench_network::{Model, text};
use crnbench_property::{Property, Vocabulary};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Its names clash with operators, and a label with a species, on purpose.
pub(crate) fn network() -> Model {
    text::parse(&Source::new("m.crn", "r: X -> F\nX: F -> U\nmedian: U + P -> G")).unwrap()
}

pub(crate) fn parse(text: &str) -> Property {
    Vocabulary::new(&network()).property(text).unwrap_or_else(|problem| panic!("{text}: {problem}"))
}

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn term(leaves: &'static [&'static str]) -> impl Strategy<Value = String> {
    let number = select(&["0", "1", "2", "3", "-1", "0.1", "1.1", "2.5"][..]);
    prop_oneof![3 => select(leaves), 2 => number].prop_map(str::to_owned).prop_recursive(2, 4, 2, |inner| {
        let operator = select(&["+", "-", "*"][..]);
        prop_oneof![
            8 => (inner.clone(), operator, inner.clone()).prop_map(|(a, op, b)| format!("({a} {op} {b})")),
            1 => (inner.clone(), select(&["% 2", "/ 2"][..])).prop_map(|(a, by)| format!("{a} {by}")),
            1 => (select(&["-", "abs", "floor"][..]), inner.clone()).prop_map(|(f, a)| format!("{f}({a})")),
            1 => (inner.clone(), inner).prop_map(|(a, b)| format!("min({a}, {b})")),
        ]
    })
}

fn relation() -> impl Strategy<Value = &'static str> {
    select(&["<", "<=", "==", "!=", ">=", ">"][..])
}

fn connect(inner: BoxedStrategy<String>) -> BoxedStrategy<String> {
    prop_oneof![
        inner.clone().prop_map(|a| format!("!({a})")),
        (inner.clone(), select(&["&&", "||", "->"][..]), inner)
            .prop_map(|(a, op, b)| format!("({a} {op} {b})")),
    ]
    .boxed()
}

fn path(inner: BoxedStrategy<String>) -> BoxedStrategy<String> {
    let window = || select(&["", "", "<=2 ", ">=1 ", ">=3 ", "[0, 0]", "[1, 3]", "[2, 2]", "[0.5, 4.5]"][..]);
    prop_oneof![
        3 => (select(&["F", "G"][..]), window(), inner.clone()).prop_map(|(op, w, a)| format!("{op}{w}({a})")),
        1 => (select(&["FG", "X"][..]), inner.clone()).prop_map(|(op, a)| format!("{op}({a})")),
        2 => (inner.clone(), window(), inner).prop_map(|(a, w, b)| format!("(({a}) U{w} ({b}))")),
    ]
    .boxed()
}

/// A property of one run or a pair, which reads the given leaves.
pub(crate) fn property(leaves: &'static [&'static str]) -> impl Strategy<Value = String> {
    let comparison = (term(leaves), relation(), term(leaves)).prop_map(|(a, op, b)| format!("{a} {op} {b}"));
    let state = comparison.prop_recursive(1, 2, 2, connect).boxed();
    let nested =
        state.clone().prop_recursive(2, 4, 2, |inner| prop_oneof![path(inner.clone()), connect(inner)]);
    let first_time = (state.clone(), relation(), 0..5).prop_map(|(a, op, t)| format!("TIME({a}) {op} {t}"));
    let outer = prop_oneof![4 => path(state.clone()), 2 => path(nested.boxed()), 1 => first_time];
    prop_oneof![1 => state, 9 => outer.prop_recursive(1, 2, 2, connect)]
}
