//! Invariants of many variables, on random walks whose conserved sums are known.

use crnbench_mine::{Changes, Expr, Language, Miner, MiningMethod, SampleTable, Value};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A table of the variables `x0`, `x1` and so on, from pairs of a state and its start.
fn table(rows: &[(Vec<i64>, Vec<i64>)]) -> SampleTable {
    let names = ["", "[0]"].into_iter().cartesian_product(0..rows[0].0.len());
    let mut table = SampleTable::new(names.map(|(moment, at)| format!("x{at}{moment}")));
    rows.iter().for_each(|(now, start)| table.push(now.iter().chain(start).copied().map(Value::Integer)));
    table
}

fn along_paths(method: MiningMethod, paths: &SampleTable) -> Vec<Expr> {
    Changes::new(&[paths]).along_paths(&Miner { method, language: Language::LinearCounts, seed: 1 })
}

/// Each step is the first to change some variable, so the steps are independent, and each variable beyond their
/// number gives one conserved sum.
#[test]
fn the_sums_are_as_many_as_the_steps_leave_and_notice_any_other_step() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20 {
        let (steps, free) = (random.random_range(1..12), random.random_range(1..6));
        let width = steps + free;
        let step = |first: usize| {
            let mut step = vec![0; width];
            step[first] = -random.random_range(1..=2);
            (0..2).for_each(|_| step[random.random_range(first + 1..width)] += 1);
            step
        };
        let steps = (0..steps).map(step).collect_vec();
        let mut sample = || {
            let start = (0..width).map(|_| random.random_range(500..600)).collect_vec();
            let times = steps.iter().map(|_| random.random_range(-9..=9)).collect_vec();
            let count =
                |at: usize| start[at] + steps.iter().zip(&times).map(|(it, n)| it[at] * n).sum::<i64>();
            ((0..width).map(count).collect_vec(), start.clone())
        };
        let [seen, unseen] = [(); 2].map(|()| (0..60).map(|_| sample()).collect_vec());
        let found = along_paths(MiningMethod::Search, &table(&seen));
        assert_eq!(found.len(), free);
        assert!(found.iter().all(|it| it.holds_on(&table(&unseen))));
        for at in steps.len()..width {
            let mut stray = unseen[0].clone();
            stray.0[at] += 1;
            let stray = table(&[stray]);
            assert!(!found.iter().all(|it| it.holds_on(&stray)));
        }
    }
}

/// `x0` and `x1` turn into `x2` until `x1` is gone. `x3` appears just once, and `x4` never.
#[test]
fn only_what_the_samples_often_test_is_stated() {
    let state = |start: i64, done: i64| {
        let rare = i64::from((start, done) == (20, 3));
        (vec![start - 2 * done, 5 - done, done, rare, 0], vec![start, 5, 0, 0, 0])
    };
    let paths =
        table(&(10..40).cartesian_product(0..=5).map(|(start, done)| state(start, done)).collect_vec());
    let ends = table(&(10..40).map(|start| state(start, 5)).collect_vec());
    let texts = |found: Vec<Expr>| found.iter().map(|it| it.show(paths.names())).collect_vec();
    assert_eq!(
        texts(along_paths(MiningMethod::Templates, &paths)),
        ["x0 + 2 * x2 == x0[0]", "x1 + x2 == 5", "x0 <= x0[0]", "x1 <= 5"]
    );
    assert_eq!(texts(Changes::new(&[&paths]).at_ends(&[&ends])), ["x1 == 0", "x2 == 5"]);
}
