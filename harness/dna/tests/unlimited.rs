//! Tubes with unlimited copies and exact binding, against plain search.

use std::collections::VecDeque;

use crnbench_base::Source;
use crnbench_dna::{Compiled, Design, Enzyme, Graph, TubeChecker};
use crnbench_exact::{StateLimit, StateSpace, replay};
use crnbench_network::{Count, text};
use crnbench_property::{Truth, Vocabulary};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn random_graph(states: usize, edges: usize, random: &mut Xoshiro256PlusPlus) -> Graph {
    let edges = (0..edges).map(|_| (random.random_range(0..states), random.random_range(0..states)));
    Graph::new((0..states).map(|it| it.to_string()), edges).unwrap()
}

/// Each state's distance to a target.
fn search(graph: &Graph, targets: &[bool]) -> Vec<Option<usize>> {
    let before = graph.edges().iter().map(|(tail, head)| (*head, *tail)).into_group_map();
    let mut distances = targets.iter().map(|it| it.then_some(0)).collect_vec();
    let mut queue: VecDeque<_> = targets.iter().positions(|it| *it).collect();
    while let Some(state) = queue.pop_front() {
        for &tail in before.get(&state).into_iter().flatten() {
            if distances[tail].is_none() {
                distances[tail] = distances[state].map(|it| it + 1);
                queue.push_back(tail);
            }
        }
    }
    distances
}

fn rounds(graph: &Graph, design: Design, targets: &[bool]) -> Vec<Option<usize>> {
    Compiled::of(graph, design).unwrap().mark(targets).iter().map(|mark| mark.map(|it| it.round)).collect()
}

#[test]
fn marks_equal_plain_search_on_a_thousand_graphs() {
    let (mut with_loops, mut with_cycles, mut mixed) = (0, 0, 0);
    for (seed, enzyme) in (0..1000).zip(Enzyme::all().iter().cycle()) {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let states = random.random_range(1..=60);
        let graph = random_graph(states, random.random_range(0..=3 * states), random);
        let targets = (0..states).map(|_| random.random_range(0..12) == 0).collect_vec();
        let (distance, repeats) = [(1, 1), (2, 1), (3, 1), (1, 2)][random.random_range(0..4)];
        let expected = search(&graph, &targets);
        assert_eq!(rounds(&graph, Design { enzyme, distance, repeats }, &targets), expected, "seed {seed}");
        let returns = |&(tail, head): &(usize, usize)| {
            tail != head && search(&graph, &(0..states).map(|it| it == tail).collect_vec())[head].is_some()
        };
        with_loops += usize::from(graph.edges().iter().any(|(tail, head)| tail == head));
        with_cycles += usize::from(graph.edges().iter().any(returns));
        mixed += usize::from(expected.contains(&None) && expected.contains(&Some(2)));
    }
    assert!(with_loops.min(with_cycles).min(mixed) > 400, "{with_loops} {with_cycles} {mixed}");
}

#[test]
fn marks_equal_plain_search_on_ten_thousand_states() {
    let graph = random_graph(10_000, 20_000, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let targets = (0..10_000).map(|it| it < 5).collect_vec();
    let expected = search(&graph, &targets);
    assert!((5_000..9_500).contains(&expected.iter().flatten().count()));
    assert_eq!(rounds(&graph, Design::default(), &targets), expected);
}

#[test]
fn exported_codes_keep_their_distance_and_hold_no_stray_site() {
    let graph = random_graph(200, 600, &mut Xoshiro256PlusPlus::seed_from_u64(2));
    let cases =
        [("FokI", 3, &["GGATG", "CATCC"][..]), ("MmeI", 5, &["TCCGAC", "TCCAAC", "GTCGGA", "GTTGGA"])];
    for (name, distance, sites) in cases {
        let design = Design { enzyme: Enzyme::named(name).unwrap(), distance, repeats: 1 };
        let fasta = Compiled::of(&graph, design).unwrap().fasta(&graph, &[false; 200]);
        let strands = fasta.lines().skip(1).step_by(2).collect_vec();
        assert_eq!(strands.len(), 200 + 2 * graph.edges().len());
        let apart = |(a, b): (&&str, &&str)| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
        assert_eq!(strands[..200].iter().tuple_combinations().map(apart).min(), Some(distance));
        for strand in strands {
            assert_eq!(sites.iter().map(|site| strand.matches(site).count()).sum::<usize>(), 1, "{strand}");
        }
    }
}

#[test]
fn a_graph_beyond_the_reach_is_refused_with_the_numbers() {
    let graph = Graph::new((0..300).map(|it| it.to_string()), []).unwrap();
    let refusal = |name, repeats| {
        let design = Design { enzyme: Enzyme::named(name).unwrap(), distance: 1, repeats };
        Compiled::of(&graph, design).err().unwrap().to_string()
    };
    // Words of four bases are at most 256.
    let twice = refusal("FokI", 2);
    assert!(
        ["300 states", "at least 10 bases", "reaches over 9", "would hold"]
            .iter()
            .all(|it| twice.contains(it)),
        "{twice}"
    );
    assert!(refusal("MmeI", 4).contains("at least 20 bases"));
}

/// Random networks, some of them cut off at a limit, against the exact engine's searches.
#[test]
fn assays_agree_with_the_exact_engine_and_their_witnesses_replay() {
    let mut seen = Vec::new();
    for seed in 0..400 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut side = || {
            (0..random.random_range(1..=2))
                .map(|_| ["A", "B", "C", "D"][random.random_range(0..4)])
                .join(" + ")
        };
        let reactions = (0..4).map(|_| format!("{} -> {}\n", side(), side())).join("");
        let source = reactions + "A + B + D -> 3 C\nA @initial 3\nB @initial 2";
        let network = text::parse(&Source::new("random.crn", &source)).unwrap();
        let (start, limit) = (network.initial_counts(), StateLimit::new(150).unwrap());
        let space = StateSpace::explore(&network, &start, limit).unwrap();
        let (condition, checker) =
            (Vocabulary::new(&network).property("C <= A").unwrap(), TubeChecker::new(&space).unwrap());
        let always = (checker.always(&condition).unwrap(), space.always(&condition).unwrap());
        let stable = (checker.stabilizes(&condition).unwrap(), space.stabilizes(&condition).unwrap());
        for (at_bottom, (own, exact)) in [(false, always), (true, stable)] {
            assert_eq!(own.truth, exact.truth, "seed {seed}");
            seen.push((at_bottom, own.truth));
            let Some(firings) = own.witness else { continue };
            let end =
                replay(&network, &start, &firings).unwrap().into_iter().map(Count::clamped).collect_vec();
            let after = StateSpace::explore(&network, &end, limit).unwrap();
            let end = after.states().next().unwrap();
            assert!(end.count("C") > end.count("A") && (!at_bottom || end.is_bottom()), "seed {seed}");
        }
    }
    for kind in [false, true].into_iter().cartesian_product([Truth::True, Truth::False, Truth::Unknown]) {
        assert!(seen.contains(&kind), "{kind:?}");
    }
}
