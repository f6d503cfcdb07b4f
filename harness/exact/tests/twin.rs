//! Probabilities against dense matrix exponentials, multiplied together as in the textbook algorithm for CSL.

mod common;

use common::{FOREVER, config, explore, explore_up_to, probability, random_network};
use crnbench_exact::{State, StateSpace, WorkLimit};
use crnbench_network::Propensity;
use proptest::prelude::*;
use proptest::sample::select;

type Matrix = Vec<Vec<f64>>;
type Condition = (&'static str, fn(State) -> bool);

const CONDITIONS: &[Condition] = &[
    ("A > 0", |it| it.count("A") > 0),
    ("A == 0", |it| it.count("A") == 0),
    ("B >= C", |it| it.count("B") >= it.count("C")),
    ("B * C == 1", |it| it.count("B") * it.count("C") == 1),
    ("C < 2", |it| it.count("C") < 2),
    ("true", |_| true),
];
/// Stands for the long run.
const LATE: f64 = 1e60;
const RATES: &[f64] = &[0.3, 0.3, 1.0, 1.0, 2.0, 1e3, 1e7];

fn times(row: &[f64], matrix: &Matrix) -> Vec<f64> {
    (0..row.len()).map(|to| row.iter().zip(matrix).map(|(mass, from)| mass * from[to]).sum()).collect()
}

fn rates(space: &StateSpace) -> Matrix {
    let network = space.network();
    let row = |state: State| {
        let mut row = vec![0.0; space.states().len()];
        for reaction in network.reactions() {
            let mut rate = reaction.law.rate().unwrap().get();
            let mut next: Vec<_> = state.counts().collect();
            for (id, copies) in reaction.reactants.iter() {
                for taken in 0..copies {
                    rate *= (next[id.index()].1 as f64 - f64::from(taken)).max(0.0);
                    rate /= if network.propensity == Some(Propensity::Binomial) {
                        f64::from(taken + 1)
                    } else {
                        1.0
                    };
                }
            }
            if rate > 0.0 {
                for (id, by) in network.net_change(reaction) {
                    next[id.index()].1 = next[id.index()].1.strict_add_signed(by);
                }
                row[space.find(next).unwrap().index()] += rate;
            }
        }
        row
    };
    space.states().map(row).collect()
}

/// Squares one tiny Euler step many times. States that are not `moving` absorb.
fn evolve(space: &StateSpace, mass: &[f64], time: f64, moving: impl Fn(State) -> bool) -> Vec<f64> {
    let squarings = time.max(1.0).log2() as i32 + 80;
    let mut matrix = rates(space);
    for (state, row) in space.states().zip(&mut matrix) {
        let step = if moving(state) { time / 2_f64.powi(squarings) } else { 0.0 };
        row.iter_mut().for_each(|rate| *rate *= step);
        row[state.index()] = 1.0;
    }
    for _ in 0..squarings {
        matrix = matrix.iter().map(|row| times(row, &matrix)).collect();
        for row in &mut matrix {
            let total: f64 = row.iter().sum();
            row.iter_mut().for_each(|it| *it /= total);
        }
    }
    times(mass, &matrix)
}

fn start(space: &StateSpace) -> Vec<f64> {
    space.states().map(|state| f64::from(state.index() == 0)).collect()
}

fn keep(space: &StateSpace, mass: Vec<f64>, wanted: impl Fn(State) -> bool) -> Vec<f64> {
    space.states().zip(mass).map(|(state, mass)| if wanted(state) { mass } else { 0.0 }).collect()
}

/// On the whole space the bounds are close, and on a part they still hold.
fn check(
    space: &StateSpace,
    part: usize,
    text: &str,
    until: f64,
    expected: f64,
) -> Result<(), TestCaseError> {
    let whole = probability(space, text, until);
    prop_assert!(whole.upper - whole.lower < 1e-8 && whole.limit.is_none(), "{text}: {whole:?}");
    for found in [whole, probability(&explore_up_to(space.network(), part), text, until)] {
        prop_assert!(
            found.lower - 1e-13 <= expected && expected <= found.upper + 1e-13,
            "{text}: {found:?} {expected}"
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn distributions_are_within_their_error(network in random_network(RATES), time in select(&[0.0, 0.01, 1.0, 30.0, 1e4][..])) {
        let space = explore(&network);
        let found = space.distribution(time, WorkLimit::DEFAULT).unwrap();
        let expected = evolve(&space, &start(&space), time, |_| true);
        let error: f64 = found.probabilities.iter().zip(expected).map(|(a, b)| (a - b).abs()).sum();
        prop_assert!(error <= found.error + 1e-13 && found.error < 1e-9, "{error} {found:?}");
    }

    #[test]
    fn the_last_state(
        network in random_network(RATES),
        (text, holds) in select(CONDITIONS),
        until in select(&[0.0, 0.7, 5.0, FOREVER][..]),
        part in 1..12_usize,
    ) {
        let space = explore(&network);
        let stays = |state: State| {
            let here: Vec<f64> = space.states().map(|it| f64::from(it.index() == state.index())).collect();
            let mut later = here;
            let rates = rates(&space);
            for _ in space.states() {
                later = times(&later, &rates).iter().zip(&later).map(|(a, b)| f64::from(a + b > 0.0)).collect();
            }
            keep(&space, later, |it| !holds(it)).iter().all(|it| *it == 0.0)
        };
        let mass = evolve(&space, &start(&space), until.min(LATE), |_| true);
        let expected = keep(&space, mass, |it| if until == FOREVER { stays(it) } else { holds(it) }).iter().sum();
        check(&space, part, &format!("FG({text})"), until, expected)?;
    }

    #[test]
    fn until_with_a_window(
        network in random_network(RATES),
        [(hold_text, hold), (goal_text, goal)] in [select(CONDITIONS), select(CONDITIONS)],
        (from, to) in select(&[(0.0, 0.0), (0.0, 1.0), (0.5, 0.5), (0.5, 2.0), (0.0, FOREVER), (0.5, FOREVER)][..]),
        until in select(&[0.0, 0.5, 1.5, 1.5, FOREVER, FOREVER][..]),
        part in 1..12_usize,
    ) {
        let space = explore(&network);
        let mut mass = start(&space);
        if from > 0.0 {
            mass = keep(&space, evolve(&space, &mass, from, hold), hold);
        }
        let open = until.min(to).min(LATE) - from;
        let mass = evolve(&space, &mass, open.max(0.0), |it| hold(it) && !goal(it));
        let expected = keep(&space, mass, |it| goal(it) && open >= 0.0).iter().sum();
        let window = if to == FOREVER { format!(">={from}") } else { format!("[{from}, {to}]") };
        check(&space, part, &format!("({hold_text}) U{window} ({goal_text})"), until, expected)?;
    }

    #[test]
    fn a_conjunction_of_operators(
        network in random_network(RATES),
        [(p, first), (q, second), (r, third)] in [select(CONDITIONS), select(CONDITIONS), select(CONDITIONS)],
        part in 1..12_usize,
    ) {
        let space = explore(&network);
        let phases: [&dyn Fn(State) -> bool; 3] = [&first, &|it| first(it) && second(it), &second];
        let mass = phases.iter().fold(start(&space), |mass, stay| keep(&space, evolve(&space, &mass, 0.5, stay), stay));
        let expected: f64 = keep(&space, mass, third).iter().sum();
        check(&space, part, &format!("G<=1 ({p}) && G>=0.5 ({q}) && FG({r})"), 1.5, expected)?;
        check(&space, part, &format!("F<=1 (!({p})) || F>=0.5 (!({q})) || !FG({r})"), 1.5, 1.0 - expected)?;
    }
}
