//! Stored runs are replayed, so the tree must make the choices of a twin that recomputes everything at each step.

use crnbench_base::Source;
use crnbench_network::text;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn sum(weights: &[f64]) -> f64 {
    weights.iter().fold(0.0, |sum, weight| sum + weight)
}

/// The propensities, then their sums in eights, and so on up to the total.
fn levels(system: &System, rows: &[f64]) -> Vec<Vec<f64>> {
    let leaves =
        system.channels.iter().map(|channel| channel.propensity(rows, &mut Vec::new())).collect_vec();
    let above = |level: &Vec<f64>| (level.len() > 1).then(|| level.chunks(8).map(sum).collect());
    std::iter::successors(Some(leaves), above).collect()
}

fn choose(levels: &[Vec<f64>], mut target: f64) -> usize {
    levels.iter().rev().skip(1).fold(0, |node, level| {
        let weights = level.chunks(8).nth(node).unwrap();
        let child = (0..weights.len())
            .find(|child| target < sum(&weights[..=*child]))
            .or_else(|| weights.iter().rposition(|weight| *weight > 0.0))
            .unwrap();
        target -= sum(&weights[..child]);
        8 * node + child
    })
}

fn compile(lines: impl IntoIterator<Item = String>) -> System {
    let network = text::parse(&Source::new("test.crn", &lines.into_iter().join("\n"))).unwrap();
    System::new(&network, &network.initial_counts()).0
}

/// A network with reactions of every shape and three hubs. Its counts are small, and so often pass through 0.
fn random_system(reactions: usize, random: &mut Xoshiro256PlusPlus) -> System {
    let species = reactions / 4;
    let mut lines = ["A", "S", "Z"].map(|hub| format!("{hub} @initial 2")).to_vec();
    lines.extend((0..species).map(|id| format!("S{id} @initial 1")));
    for at in 0..reactions {
        let [a, b, c] = [(); 3].map(|()| format!("S{}", random.random_range(0..species)));
        let [hub, other] = [(); 2].map(|()| ["A", "S", "Z"][random.random_range(0..3)]);
        let k = random.random_range(0.1..2.0);
        lines.push(match if at < species { 0 } else { random.random_range(1..12) } {
            // This ring keeps every reaction live.
            0 => format!("S{at} -> S{} [k = {k}]", (at + 1) % species),
            1 => format!("null -> {a} [k = {}]", k / 20.0),
            2 => format!("{a} -> {hub} [k = {k}]"),
            3 => format!("{a} + {a} -> {b} + {c} [k = {k}]"),
            4 => format!("{a} + {b} -> {c} [k = {k}]"),
            5 => format!("{a} + {b} + {hub} -> {c} + {a} [k = {k}]"),
            6 => format!("{hub} + {other} -> {a} + {hub} [k = {k}]"),
            7 => format!("{a} -> {b} [law = {k} * {c} / (1 + {hub})]"),
            8 => format!("{a} + {hub} -> {b} + {hub} [k = {k}]"),
            _ => format!("{a} + {hub} -> {b} [k = {k}]"),
        });
    }
    compile(lines)
}

#[test]
fn every_total_and_choice_is_that_of_the_plain_twin() {
    let mut steps = [0; 2];
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    // A level is just full at 512 and at 4,096.
    for (reactions, events) in [(200, 5_000), (512, 2_000), (513, 2_000), (4_096, 200), (4_097, 200)] {
        let system = random_system(reactions, random);
        assert_eq!(system.channels.len(), reactions);
        let mut tree = Tree::new(&system);
        for _run in 0..3 {
            let mut rows = system.initial_state();
            tree.reset();
            for event in 0..events {
                let (total, levels) = (tree.total(&rows), levels(&system, &rows));
                let rounding = if tree.is_factored { 1e-14 * total } else { 0.0 };
                assert!((total - levels[levels.len() - 1][0]).abs() <= rounding);
                assert!(event > 0 || !tree.is_factored);
                steps[usize::from(tree.is_factored)] += 1;
                // The ends are tried too, because rounding can lead there.
                let target = total * [0.0, 1.0].get(event % 50).copied().unwrap_or_else(|| random.random());
                let mut expected = rows.clone();
                for &(row, by) in &system.channels[choose(&levels, target)].changes {
                    expected[row] += by;
                }
                tree.fire(&mut rows, target);
                assert_eq!(rows, expected);
            }
        }
    }
    assert!(steps.iter().all(|count| *count > 1_000), "whole and factored steps: {steps:?}");
}

#[test]
fn a_hub_skips_the_channels_of_absent_partners() {
    let pairs = (0..40).map(|id| format!("A + S{id} -> B\nB -> S{id}"));
    let system = compile(pairs.chain(["A @initial 5".to_owned(), "S0 @initial 1".to_owned()]));
    let (mut tree, rows) = (Tree::new(&system), system.initial_state());
    let hub = rows.iter().position(|count| *count == 5.0).unwrap();
    assert_eq!(tree.present.readers.of(hub).len(), 40);
    assert_eq!(tree.total(&rows), 5.0);
    assert_eq!(tree.present.readers.of(hub).len(), 1);
}
