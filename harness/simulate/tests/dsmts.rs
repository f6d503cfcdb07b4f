//! The discrete stochastic model test suite (Evans, Gillespie and Wilkinson, Bioinformatics 24:285, 2008).

#[path = "../../network/tests/support/mod.rs"]
mod support;

use std::collections::HashMap;
use std::path::Path;

use crnbench_network::formats::{self, Amounts};
use crnbench_network::{Model, Quantity};
use crnbench_simulate::{Batch, Kernel, Observations, Simulation};
use itertools::Itertools;

const MEAN_LIMIT: f64 = 3.0;
const VARIANCE_LIMIT: f64 = 5.0;
/// In this case's heavy tail, a correct simulator's variance statistic has a deviation of 6.9 and not 1.
const HEAVY_TAILED: (&str, f64) = ("00003", 6.9);

/// The expected results, by column.
fn columns(path: &Path) -> HashMap<String, Vec<f64>> {
    let text = std::fs::read_to_string(path).unwrap();
    let mut rows = text.lines().filter(|line| !line.trim().is_empty()).map(|line| line.split(','));
    let header = rows.next().unwrap().map(|name| name.trim().to_owned());
    rows.flat_map(|row| header.clone().zip(row.map(|cell| cell.trim().parse().unwrap()))).into_group_map()
}

/// The 10,000 runs that the suite advises, or its minimum of 1,000 where runs are long.
fn runs_for(simulation: &Simulation) -> usize {
    if simulation.run(&Batch::new(0, 0..1)).events(0) > 10_000 { 1_000 } else { 10_000 }
}

/// At how many times a statistic falls outside the suite's limits.
///
/// A time counts once, because species that a conservation law ties together repeat one statistic.
fn misses(case: &str, model: &Model, expected: &HashMap<String, Vec<f64>>, seed: u64) -> usize {
    let times = &expected["time"];
    let names = expected.keys().filter_map(|column| column.strip_suffix("-mean")).sorted().collect_vec();
    assert!(times.len() == 51 && !names.is_empty());
    let samples = names.iter().map(|name| Quantity::Species((*name).to_owned())).collect_vec();
    assert!(names.iter().all(|name| model.find_species(name).is_some()));
    let observations = Observations { times, samples: &samples, watches: &[] };
    let simulation = Simulation::new(model, &model.initial_counts(), observations).unwrap();
    let runs = runs_for(&simulation);
    let made = simulation.run(&Batch::new(seed, 0..runs));
    assert!(!(0..runs).any(|run| made.diverged(run)));
    for kernel in Kernel::available() {
        let few = simulation.run_on(kernel, &Batch::new(seed, 0..40));
        assert!((0..40).all(|run| few.samples(run, 50) == made.samples(run, 50)), "{case} on {kernel:?}");
    }
    let series = names.iter().enumerate().map(|(column, name)| {
        let sums = |(at, mean): (usize, &f64)| {
            let errors = (0..runs).map(|run| made.samples(run, at)[column] - mean);
            errors.fold((0.0, 0.0), |(sum, squares), error| (sum + error, squares + error * error))
        };
        expected[&format!("{name}-mean")].iter().enumerate().map(sums).collect_vec()
    });
    let n = runs as f64;
    let variance_limit = VARIANCE_LIMIT * if case == HEAVY_TAILED.0 { HEAVY_TAILED.1 } else { 1.0 };
    let mut misses = Vec::new();
    for (name, sums) in names.iter().zip(series) {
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
    assert!(!cases.is_empty());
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
