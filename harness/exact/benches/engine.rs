//! Times the exact engine. `scripts/testbed-storm.py` runs each case beside Storm.
//!
//! `engine [CASE]` solves one case or all, and `engine --export DIR` writes them as PRISM files.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use crnbench_exact::WorkLimit;
use crnbench_network::Model;
use crnbench_network::formats::{Format, render};

use common::{FOREVER, explore, hailstone, majority, network, parse, probability, subtraction};

/// The probability that `species` has `count` at `until`.
struct Case {
    name: &'static str,
    network: Model,
    species: &'static str,
    count: u64,
    until: f64,
}

fn cases() -> [Case; 9] {
    [
        ("subtraction-10-4", subtraction(10, 4), "Y", 6, 2.0),
        ("majority-60-40", majority(60, 40), "X1", 100, FOREVER),
        ("majority-600-400", majority(600, 400), "X2", 1000, FOREVER),
        ("majority-600-400-timed", majority(600, 400), "X2", 1000, 100.0),
        ("hailstone-3", hailstone(3), "Y", 10, 10.0),
        ("hailstone-5", hailstone(5), "Y", 16, 10.0),
        ("hailstone-7", hailstone(7), "Y", 22, 10.0),
        ("hailstone-10", hailstone(10), "Y", 5, FOREVER),
        ("unbounded", network("null -> Y; Y -> null"), "Y", 1, 10.0),
    ]
    .map(|(name, network, species, count, until)| Case { name, network, species, count, until })
}

fn export(folder: &Path) {
    println!("case,species,count,until");
    for Case { name, network, species, count, until } in cases() {
        let text = render(&network, Format::Prism).expect("small counts");
        std::fs::write(folder.join(name).with_extension("prism"), text).expect("a writable folder");
        println!("{name},{species},{count},{until}");
    }
}

fn solve(case: &Case) {
    let start = Instant::now();
    let space = explore(&case.network);
    let found = probability(&space, &format!("{} == {}", case.species, case.count), case.until);
    let (states, seconds) = (space.states().len(), start.elapsed().as_secs_f64());
    println!("{},{states},{:?},{:?},{:?},{seconds:.3e}", case.name, found.value, found.lower, found.upper);
}

/// What a study does for each faulty network and small input.
fn tiny() {
    const REPEATS: u32 = 10_000;
    let network = subtraction(10, 4);
    let property = parse(&network, "Y == 6");
    let round = || {
        let space = explore(black_box(&network));
        black_box(space.stabilizes(&property).expect("a state formula"));
        (space.states().len(), space.probability(&property, FOREVER, WorkLimit::DEFAULT).expect("supported"))
    };
    let start = Instant::now();
    let (states, found) = (1..REPEATS).fold(round(), |_, _| round());
    let seconds = (start.elapsed() / REPEATS).as_secs_f64();
    println!("tiny,{states},{:?},{:?},{:?},{seconds:.3e}", found.value, found.lower, found.upper);
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--testbed").collect();
    if let [flag, folder] = &arguments[..]
        && flag == "--export"
    {
        return export(Path::new(folder));
    }
    let wanted = |name: &str| arguments.is_empty() || arguments.iter().any(|it| it == name);
    println!("case,states,probability,lower,upper,seconds");
    cases().iter().filter(|case| wanted(case.name)).for_each(solve);
    if wanted("tiny") {
        tiny();
    }
}
