//! The discrete stochastic model test suite (Evans, Gillespie and Wilkinson, Bioinformatics 24:285, 2008).

#[path = "../../network/tests/support/mod.rs"]
mod support;

use std::collections::HashMap;
use std::path::Path;

use crnbench_network::formats::{self, Amounts};
use crnbench_network::{Model, Quantity};
use crnbench_simulate::general::{Probe, Run, RunStatus};
use itertools::Itertools;

const MEAN_LIMIT: f64 = 3.0;
const VARIANCE_LIMIT: f64 = 5.0;
/// In this case's heavy tail, a correct simulator's variance statistic has a deviation of 6.9 and not 1.
const HEAVY_TAILED: (&str, f64) = ("00003", 6.9);
/// The cases that need more than mass action. All others must be recognised as mass action.
const GENERAL: [&str; 6] = ["00019", "00028", "00032", "00033", "00034", "00036"];

/// The expected results, by column.
fn columns(path: &Path) -> HashMap<String, Vec<f64>> {
    let text = std::fs::read_to_string(path).unwrap();
    let mut rows = text.lines().filter(|line| !line.trim().is_empty()).map(|line| line.split(','));
    let header = rows.next().unwrap().map(|name| name.trim().to_owned());
    rows.flat_map(|row| header.clone().zip(row.map(|cell| cell.trim().parse().unwrap()))).into_group_map()
}

/// The 10,000 runs that the suite advises, or its minimum of 1,000 where runs are long.
fn runs_for(model: &Model, until: f64) -> u64 {
    let mut pilot = Run::new(model, 0, 0);
    match pilot.advance(until, 10_000).unwrap() {
        RunStatus::Reached => 10_000,
        RunStatus::Diverged => 1_000,
    }
}

/// At how many times a statistic falls outside the suite's limits.
///
/// A time counts once, because species that a conservation law ties together repeat one statistic.
fn misses(case: &str, model: &Model, expected: &HashMap<String, Vec<f64>>, seed: u64) -> usize {
    let times = &expected["time"];
    let runs = runs_for(model, *times.last().unwrap());
    let names = expected.keys().filter_map(|column| column.strip_suffix("-mean")).sorted().collect_vec();
    assert!(times.len() == 51 && !names.is_empty());
    let mut series = (names.iter())
        .map(|name| {
            let probe = Probe::new(model, &Quantity::Species((*name).to_owned())).unwrap();
            (probe, &expected[&format!("{name}-mean")], vec![(0.0, 0.0); times.len()])
        })
        .collect_vec();
    for run in 0..runs {
        let mut run = Run::new(model, seed, run);
        for (at, time) in times.iter().enumerate() {
            assert_eq!(run.advance(*time, 10_000_000), Ok(RunStatus::Reached));
            for (probe, means, sums) in &mut series {
                let error = run.read(*probe) - means[at];
                sums[at] = (sums[at].0 + error, sums[at].1 + error * error);
            }
        }
    }
    let n = runs as f64;
    let variance_limit = VARIANCE_LIMIT * if case == HEAVY_TAILED.0 { HEAVY_TAILED.1 } else { 1.0 };
    let mut misses = Vec::new();
    for (name, (_, _, sums)) in names.iter().zip(series) {
        for (time, sd, (sum, squares)) in itertools::izip!(times, &expected[&format!("{name}-sd")], sums) {
            if *sd == 0.0 {
                assert_eq!(squares, 0.0, "{case}: {name} is certain at time {time}");
                continue;
            }
            let z = sum / (sd * n.sqrt());
            let y = (n / 2.0).sqrt() * (squares / n / (sd * sd) - 1.0);
            for (statistic, value, limit) in [("Z", z, MEAN_LIMIT), ("Y", y, variance_limit)] {
                if value.is_nan() || value.abs() >= limit {
                    misses.push((*time, format!("{statistic}({name}) = {value:.2}")));
                }
            }
        }
    }
    println!("{case}: seed {seed}, {runs} runs, misses {misses:?}");
    misses.iter().unique_by(|(time, _)| time.to_bits()).count()
}

/// The suite allows one miss in a case, and takes two or three for chance if they do not recur.
fn passes(folder: &Path, level: &str) -> bool {
    let case = folder.file_name().unwrap().to_str().unwrap();
    let model = formats::read(&folder.join(format!("{case}-sbml-{level}.xml")), Amounts::Declared, &[])
        .unwrap()
        .model;
    assert_eq!(model.mass_action().is_err(), GENERAL.contains(&case), "{case}");
    let expected = columns(&folder.join(format!("{case}-results.csv")));
    match misses(case, &model, &expected, 1) {
        0 | 1 => true,
        2 | 3 => misses(case, &model, &expected, 2) <= 1,
        _ => false,
    }
}

fn check_level(level: &str) {
    let entries = std::fs::read_dir(support::reference().join("dsmts")).unwrap();
    let cases =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).sorted().collect_vec();
    assert_eq!(cases.len(), 26);
    let failed = cases.iter().filter(|folder| !passes(folder, level)).collect_vec();
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn every_case_passes_at_level_2() {
    check_level("l2v4");
}

#[test]
#[ignore = "needs CRNBENCH_REFERENCE"]
fn every_case_passes_at_level_3() {
    check_level("l3v1");
}
