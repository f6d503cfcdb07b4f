//! The miner from outside: traces of known programs in, text out.

use crnbench_mine::{Language, Miner, MiningData, MiningMethod, Ranked, Ranking, SampleTable, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Samples of `z = program(x, y)`, on the same inputs whatever the program.
fn trace(rows: usize, program: impl Fn(i64, i64) -> i64) -> SampleTable {
    let (mut random, mut trace) = (Xoshiro256PlusPlus::seed_from_u64(7), SampleTable::new(["z", "x", "y"]));
    for _ in 0..rows {
        let [x, y] = [(); 2].map(|()| random.random_range(-60..=60));
        trace.push([program(x, y), x, y].map(Value::Integer));
    }
    trace
}

fn mine(
    method: MiningMethod,
    samples: &SampleTable,
    fresh: Option<&SampleTable>,
    mutants: &[SampleTable],
) -> Ranking {
    Miner { method, language: Language::Full, seed: 1 }.mine(&MiningData {
        samples,
        fresh,
        mutants,
        known: &[],
    })
}

fn texts(ranking: &Ranking, samples: &SampleTable) -> Vec<String> {
    ranking.invariants.iter().map(|it| it.invariant.show(samples.names())).collect()
}

#[test]
fn functions_and_their_cases_are_found() {
    type Program = fn(i64, i64) -> i64;
    let programs: [(Program, &[&str]); 5] = [
        (|x, y| (x - y).abs(), &["z == abs(x - y)"]),
        (|x, y| 5 * x * y + 3, &["z == 5 * (x * y) + 3", "z % 5 == 3"]),
        (|x, y| 7 * x - 5 * y + 41, &["z + 5 * y == 7 * x + 41"]),
        (
            |x, y| if y % 2 == 0 { 5 * x } else { x + 9 },
            &["y % 2 == 0 -> z == 5 * x", "y % 2 == 1 -> z == x + 9"],
        ),
        (|x, y| if x > 17 { y } else { 4 }, &["x >= 18 -> z == y", "x <= 17 -> z == 4"]),
    ];
    for (program, expected) in programs {
        let samples = trace(2_000, program);
        let found = texts(&mine(MiningMethod::Search, &samples, None, &[]), &samples);
        assert!(
            expected.iter().all(|it| found.iter().take(10).any(|own| own == it)),
            "{expected:?}: {found:#?}"
        );
    }
}

#[test]
fn unrelated_columns_give_nothing_and_one_exception_refutes() {
    let noise = trace(1_000, |x, y| (x * 7_919 + y * 104_729 + x * x * y * 31).rem_euclid(1_009) - 500);
    assert_eq!(texts(&mine(MiningMethod::Search, &noise, None, &[]), &noise), [""; 0]);

    let (sums, mut flawed) = (trace(5_000, |x, y| x + y), trace(5_000, |x, y| x + y));
    flawed.push([5, 2, 2].map(Value::Integer));
    let has_sum = |samples, fresh| {
        texts(&mine(MiningMethod::Search, samples, fresh, &[]), samples).contains(&"z == x + y".to_owned())
    };
    assert_eq!(
        [has_sum(&sums, None), has_sum(&flawed, None), has_sum(&sums, Some(&flawed))],
        [true, false, false]
    );
}

/// Equation 1 by hand. The mutants differ in length, so a mean over all their samples would give other scores.
#[test]
fn fragility_is_the_mean_consistency_of_the_mutants() {
    let samples = trace(500, i64::min);
    let of = |rows: &[[i64; 3]]| {
        let mut trace = SampleTable::new(samples.names());
        rows.iter().for_each(|row| trace.push(row.map(Value::Integer)));
        trace
    };
    let mutants = [of(&[[9, 1, 9]]), of(&[[1, 1, 2], [0, 1, 2], [2, 3, 2], [3, 3, 3]]), of(&[])];
    for method in [MiningMethod::Search, MiningMethod::Templates] {
        let ranking = mine(method, &samples, None, &mutants);
        let texts = texts(&ranking, &samples);
        let score =
            |text| ranking.invariants[texts.iter().position(|it| it == text).unwrap()].fragility.unwrap();
        assert_eq!(["z == min(x, y)", "z <= x", "z <= y"].map(score), [0.375, 0.5, 1.0]);
        assert!(ranking.invariants.is_sorted_by_key(|it| it.fragility));
    }
}

#[test]
fn a_short_list_keeps_what_alone_breaks_a_mutant() {
    let mut samples = SampleTable::new(["a", "b", "c"]);
    samples.push([1, 2, 3].map(Value::Integer));
    let mutant = |rows: [[i64; 3]; 2]| {
        let mut trace = SampleTable::new(samples.names());
        rows.iter().for_each(|row| trace.push(row.map(Value::Integer)));
        trace
    };
    let ranking = mine(
        MiningMethod::Templates,
        &samples,
        None,
        &[mutant([[0, 0, 3]; 2]), mutant([[1, 2, 0], [1, 2, 3]])],
    );
    assert_eq!(texts(&ranking, &samples), ["a == 1", "b == 2", "c == 3"]);
    assert_eq!(Ranked::shortlist(&ranking.invariants.iter().collect::<Vec<_>>(), 2), [0, 2]);
}

#[test]
fn threads_change_nothing() {
    let samples = trace(300, |x, y| (x - y).max(0));
    let miner = Miner { method: MiningMethod::Search, language: Language::Full, seed: 3 };
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| miner.discover(&samples))
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn extreme_values_overflow_nothing() {
    let samples = trace(200, |x, _| x * ((1 << 53) / 60 - 1));
    let found = texts(&mine(MiningMethod::Search, &samples, None, &[trace(50, |_, y| -y << 46)]), &samples);
    assert!(found.iter().any(|it| it == "z == 150119987579015 * x"), "{found:#?}");
}
