//! Exploration, verdicts and witnesses, against a search over plain vectors of counts.

mod common;

use std::collections::BTreeMap;

use common::{
    config, explore, explore_up_to, hailstone, majority, network, parse, random_network, subtraction,
};
use crnbench_exact::{
    Decision, Error, Limit, ReplayError, State, StateLimit, StateSpace, Unsupported, replay,
};
use crnbench_network::{Count, Model};
use crnbench_property::Truth;
use proptest::prelude::*;

type Condition<'a> = dyn Fn(&[u64]) -> bool + 'a;

fn fire(network: &Model, counts: &[u64], label: &str) -> Option<Vec<u64>> {
    let counts: Vec<Count> = counts.iter().map(|it| Count::new("", *it as f64).unwrap()).collect();
    replay(network, &counts, [label]).ok()
}

/// Each state that `start` leads to, with its distance.
fn distances(network: &Model, start: &[u64]) -> BTreeMap<Vec<u64>, usize> {
    let mut found = BTreeMap::from([(start.to_vec(), 0)]);
    for distance in 0.. {
        let level: Vec<_> = found.iter().filter(|it| *it.1 == distance).map(|it| it.0.clone()).collect();
        if level.is_empty() {
            break;
        }
        for next in level.iter().flat_map(|state| network.labels().filter_map(|it| fire(network, state, it)))
        {
            found.entry(next).or_insert(distance + 1);
        }
    }
    found
}

fn counts(state: State) -> Vec<u64> {
    state.counts().map(|(_, count)| count).collect()
}

fn end(network: &Model, witness: &[String]) -> Vec<u64> {
    replay(network, &network.initial_counts(), witness).unwrap()
}

fn verdicts(space: &StateSpace, text: &str) -> [Decision; 3] {
    let formula = parse(space.network(), text);
    [space.can_reach(&formula), space.always(&formula), space.stabilizes(&formula)].map(Result::unwrap)
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn the_space_matches_a_plain_search(network in random_network(&[0.0, 1.0, 1.0, 1.0]), least in 0..3_u64) {
        let space = explore(&network);
        let all = distances(&network, &end(&network, &[]));
        let is_bottom = |state: &[u64]| {
            distances(&network, state).keys().all(|next| distances(&network, next).contains_key(state))
        };
        prop_assert_eq!((space.states().len(), space.limit()), (all.len(), None));
        for state in space.states() {
            prop_assert_eq!(state.witness().len(), all[&counts(state)]);
            prop_assert_eq!(end(&network, &state.witness()), counts(state));
            prop_assert_eq!(state.is_bottom(), is_bottom(&counts(state)));
            prop_assert_eq!(space.find(state.counts()).map(State::index), Some(state.index()));
        }
        for label in network.labels() {
            let fires = all.keys().any(|state| fire(&network, state, label).is_some());
            prop_assert_eq!(space.ever_enabled(label), fires.into());
        }
        let holds = |state: &[u64]| state[network.find_species("B").unwrap().index()] >= least;
        let decides: [&Condition; 3] =
            [&|it| holds(it), &|it| !holds(it), &|it| !holds(it) && is_bottom(it)];
        let found = verdicts(&space, &format!("B >= {least}"));
        for ((verdict, decides), if_found) in found.into_iter().zip(decides).zip([true, false, false]) {
            let nearest = all.iter().filter(|it| decides(it.0)).map(|it| *it.1).min();
            prop_assert_eq!(verdict.truth, (nearest.is_some() == if_found).into());
            prop_assert_eq!(verdict.witness.as_ref().map(Vec::len), nearest);
            prop_assert!(verdict.witness.is_none_or(|witness| decides(&end(&network, &witness))));
        }
    }

    #[test]
    fn a_part_of_the_space_never_contradicts_the_whole(network in random_network(&[1.0]), limit in 1..12_usize) {
        let (whole, part) = (explore(&network), explore_up_to(&network, limit));
        prop_assert_eq!(part.limit().is_some(), whole.states().len() > limit);
        let truths = |space: &StateSpace| -> Vec<Truth> {
            (verdicts(space, "B > C").into_iter().map(|verdict| verdict.truth))
                .chain(network.labels().map(|label| space.ever_enabled(label)))
                .chain(whole.states().map(|state| space.contains(state.counts())))
                .collect()
        };
        for (partly, wholly) in truths(&part).into_iter().zip(truths(&whole)) {
            prop_assert!(partly == wholly || (partly == Truth::Unknown && part.limit().is_some()));
        }
        for (partly, wholly) in part.states().zip(whole.states()) {
            prop_assert_eq!(partly.witness(), wholly.witness());
            prop_assert!(!partly.is_bottom() || wholly.is_bottom());
        }
    }
}

#[test]
fn literature_networks_compute_their_functions() {
    for (network, states, output) in [
        (subtraction(10, 4), 45, "Y == X1[0] - X2[0]"),
        (majority(60, 40), 5_150, "max(X1, X2) == 100"),
        (hailstone(10), 2_143_675, "Y == X1[0] / 2"),
    ] {
        let space = explore(&network);
        assert_eq!(space.states().len(), states);
        assert_eq!(space.stabilizes(&parse(&network, output)).unwrap().truth, Truth::True, "{output}");
    }
}

/// `show_triple` can use up A before `trim` has removed the excess.
#[test]
fn hailstone_can_halt_with_too_much_on_an_odd_input() {
    let network = hailstone(5);
    let space = explore(&network);
    assert_eq!(space.states().len(), 23_299);
    let witness = space.stabilizes(&parse(&network, "Y == 16")).unwrap().witness.unwrap();
    let last = end(&network, &witness);
    assert!(last[network.find_species("Y").unwrap().index()] > 16);
    assert!(network.labels().all(|label| fire(&network, &last, label).is_none()));
}

#[test]
fn an_unbounded_network_stops_at_the_limit_and_keeps_what_it_found() {
    let space = explore_up_to(&network("grow: X -> 2 X; die: X -> null; X @initial 2"), 1000);
    assert_eq!(space.states().len(), 1000);
    assert_eq!(space.limit().unwrap().to_string(), "stopped at the limit of 1000 states");
    let [reached, always, stable] = verdicts(&space, "X > 0");
    assert_eq!((reached.truth, reached.witness), (Truth::True, Some(vec![])));
    assert_eq!((always.truth, always.witness.unwrap()), (Truth::False, vec!["die".into(); 2]));
    assert_eq!(stable.truth, Truth::False);
    let open = Decision { truth: Truth::Unknown, witness: None, limit: space.limit() };
    assert_eq!(verdicts(&space, "X < 5000")[1..], [open.clone(), open]);
}

#[test]
fn states_survive_being_packed_anew() {
    let chain: String = (0..40).map(|at| format!("S{at} -> S{} + 900000 W{at} + 999 T\n", at + 1)).collect();
    let network = network(&(chain + "S0 @initial 3; Idle @constant 1e15"));
    let space = explore(&network);
    assert_eq!(space.states().len(), 43 * 42 * 41 / 6);
    for state in space.states().rev().step_by(37) {
        assert_eq!(counts(state), end(&network, &state.witness()));
        assert_eq!(space.find(state.counts()).unwrap().index(), state.index());
    }
}

#[test]
fn a_count_stops_at_the_largest_that_is_exact() {
    let network = network("up: null -> X; X @initial 999999999999998");
    let space = explore(&network);
    assert_eq!((space.states().len(), space.limit()), (3, Some(Limit::Range)));
    let overflow = ReplayError::Overflow { step: 3, label: "up".into() };
    assert_eq!(replay(&network, &network.initial_counts(), ["up"; 3]), Err(overflow));
}

#[test]
fn states_are_compared_by_species_name() {
    let space = explore(&subtraction(2, 1));
    assert_eq!(space.contains([("Y", 1), ("X2", 1), ("X1", 1), ("New", 0)]), Truth::True);
    assert_eq!(space.contains([("Y", 1), ("New", 1)]), Truth::False);
    assert_eq!(space.contains([("Y", u64::MAX)]), Truth::False);
    let last = space.find([("Y", 1)]).unwrap();
    assert_eq!((last.is_bottom(), last.count("Y"), last.count("New")), (true, 1, 0));
}

#[test]
fn a_replay_names_the_step_that_fails() {
    let network = subtraction(1, 1);
    let failure =
        |labels: [&str; 2]| replay(&network, &network.initial_counts(), labels).unwrap_err().to_string();
    assert_eq!(failure(["make", "make"]), "step 2: `make` cannot fire");
    assert_eq!(failure(["mend", "make"]), "step 1: the network has no reaction `mend`");
}

#[test]
fn bad_questions_and_limits_are_refused() {
    let space = explore(&subtraction(1, 1));
    assert_eq!(space.always(&parse(space.network(), "F(Y > 0)")), Err(Unsupported::NotAStateFormula.into()));
    assert_eq!(space.always(&parse(&majority(1, 1), "U > 0")), Err(Error::UnknownSpecies("U".into())));
    assert!(StateLimit::new(0).is_err() && StateLimit::new(StateLimit::MAX.get() + 1).is_err());
}
