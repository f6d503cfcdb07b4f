//! The experiment of Ratcliff, White and Clark (2011): invariants of small programs, with no chemistry in it.

mod machine;
mod programs;
mod textbook;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use crnbench_base::{Digest, Progress, Source};
use crnbench_mine::{Language, Miner, MiningData, MiningMethod, Place, SampleTable};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::sheet::{Row, Sheet};
use super::{Options, Replication, TextTable, percent};
use machine::Machine;
use programs::{PROGRAMS, Program};

const SHARES: &str = include_str!("../../../../corpus/published/ratcliff-shares.csv");
const RANKS: &str = include_str!("../../../../corpus/published/ratcliff-ranks.csv");
/// Searches at each point. They are odd in number, so that a median is one of them.
const SEARCHES: usize = 5;
const INPUTS: usize = 200;
const LARGEST: i64 = 20;
const LISTED: usize = 10;

/// The traces of one program point.
struct Point {
    program: &'static str,
    name: &'static str,
    samples: SampleTable,
    fresh: SampleTable,
    mutants: Vec<SampleTable>,
}

/// What one search found at one point.
struct Outcome {
    /// How many of the template invariants the whole search found, and how many the published search alone.
    found: [usize; 2],
    archived: usize,
    kept: usize,
    /// The place of each textbook invariant.
    places: Vec<Place>,
    best: Vec<(String, f64)>,
}

pub fn replicate(options: &Options, progress: Progress) -> Result<Replication> {
    let (shares, ranks) =
        (Source::new("ratcliff-shares.csv", SHARES), Source::new("ratcliff-ranks.csv", RANKS));
    let (published_shares, published_ranks) = (Sheet::parse(&shares)?, Sheet::parse(&ranks)?);
    let programs = options.choose(&PROGRAMS, |program| program.name)?;
    let points = programs.into_iter().flat_map(|program| points(program, options.seed)).collect_vec();
    let mut shares = TextTable::new(
        "shares",
        &[
            "program",
            "point",
            "samples",
            "mutants",
            "templates",
            "percent_found",
            "plain_percent_found",
            "published_percent",
            "archived",
            "kept",
        ],
    );
    let mut ranks = TextTable::new(
        "ranks",
        &[
            "program",
            "point",
            "invariant",
            "status",
            "rank",
            "worst_rank",
            "total",
            "published_rank",
            "published_total",
        ],
    );
    let mut best = TextTable {
        long: true,
        ..TextTable::new("invariants", &["program", "point", "rank", "invariant", "fragility"])
    };
    let done = AtomicUsize::new(0);
    for point in &points {
        let is_here = |row: &&Row| row.cells().take(2).eq([point.program, point.name]);
        let rows = published_ranks.rows.iter().filter(is_here).collect_vec();
        let textbook: Vec<_> = rows.iter().map(|row| row.text(2)).try_collect()?;
        let miner = |method, number| Miner {
            method,
            language: Language::Full,
            seed: options.seed.wrapping_add(number as u64),
        };
        let mut templates = miner(MiningMethod::Templates, 0).discover(&point.samples);
        templates.retain(|it| it.holds_on(&point.fresh));
        let search = |number| {
            let archives = [MiningMethod::Search, MiningMethod::PlainSearch]
                .map(|method| miner(method, number).discover(&point.samples));
            let found = archives
                .each_ref()
                .map(HashSet::<_>::from_iter)
                .map(|all| templates.iter().filter(|it| all.contains(it)).count());
            let ([archive, _], Point { samples, fresh, mutants, .. }) = (archives, point);
            let ranking = miner(MiningMethod::Search, number)
                .rank(archive, &MiningData { samples, fresh: Some(fresh), mutants, known: &[] });
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, SEARCHES * points.len());
            let best = ranking
                .invariants
                .iter()
                .take(LISTED)
                .map(|it| (it.invariant.show(samples.names()), it.fragility.unwrap_or(1.0)));
            let places = textbook
                .iter()
                .map(|text| ranking.locate(|sample| textbook::holds(text, sample) == Some(true)));
            Outcome {
                found,
                archived: ranking.archived,
                kept: ranking.invariants.len(),
                places: places.collect(),
                best: best.collect(),
            }
        };
        let outcomes: Vec<_> = (0..SEARCHES).into_par_iter().map(search).collect();
        let median =
            |of: &dyn Fn(&Outcome) -> usize| outcomes.iter().map(of).sorted().nth(SEARCHES / 2).unwrap_or(0);
        let [found, plain] = [0, 1].map(|at| percent(median(&|it| it.found[at]), templates.len()));
        let theirs = published_shares.rows.iter().find(is_here).map_or(Ok(""), |row| row.text(2))?;
        let (Point { program, name, samples, mutants, .. }, kept) = (point, median(&|it| it.kept));
        shares.push(&[
            program,
            name,
            &samples.len(),
            &mutants.len(),
            &templates.len(),
            &found,
            &plain,
            &theirs,
            &median(&|it| it.archived),
            &kept,
        ]);
        for (at, (text, row)) in textbook.iter().zip(rows).enumerate() {
            let places = outcomes.iter().map(|it| it.places[at]).sorted().map(describe).collect_vec();
            let is_true = samples.samples().all(|sample| textbook::holds(text, sample) == Some(true));
            let false_here = ("does not hold", String::new());
            let [(status, rank), (_, worst)] =
                [SEARCHES / 2, SEARCHES - 1].map(|at| if is_true { &places[at] } else { &false_here });
            ranks.push(&[program, name, text, status, rank, worst, &kept, &row.text(3)?, &row.text(4)?]);
        }
        for (rank, (text, fragility)) in (1..).zip(&outcomes[0].best) {
            best.push(&[program, name, &rank, text, &format!("{fragility:.4}")]);
        }
    }
    let notes = vec![
        format!("each figure is the median of {SEARCHES} searches"),
        "the templates, programs, inputs and mutants are ours; the published shares are of Daikon's invariants".to_owned(),
    ];
    Ok(Replication { overview: ranks.clone(), tables: vec![shares, ranks, best], notes })
}

fn describe(place: Place) -> (&'static str, String) {
    match place {
        Place::Listed(rank) => ("listed", rank.to_string()),
        Place::Implied(rank) => ("implied", rank.to_string()),
        Place::Missing => ("missing", String::new()),
    }
}

fn points(program: &Program, seed: u64) -> Vec<Point> {
    let mut random = Xoshiro256PlusPlus::from_seed(Digest::new(program.name).number(seed).bytes());
    let mut draw = |largest: i64| {
        let least = if program.positive { 1 } else { -largest };
        (0..random.random_range(program.length.clone()))
            .map(|_| random.random_range(least..=largest))
            .collect_vec()
    };
    let usual = (0..INPUTS).map(|_| draw(LARGEST)).collect_vec();
    let fresh = [LARGEST / 5, LARGEST, 5 * LARGEST].repeat(5 * INPUTS).into_iter().map(draw).collect_vec();
    let run = |mut machine: Machine, inputs: &[Vec<i64>]| {
        for input in inputs {
            machine.restart();
            (program.run)(&mut machine, input);
        }
        machine
    };
    let (original, fresh) = (run(Machine::default(), &usual), run(Machine::default(), &fresh));
    let mutants = original.mutations.iter().map(|it| run(Machine::mutant(*it), &usual)).collect_vec();
    let point = |(name, samples): (&&'static str, &SampleTable)| {
        // A mutant is relevant to a point that it reaches, and at which it behaves differently.
        let mutants = mutants
            .iter()
            .filter_map(|it| it.traces.get(name))
            .filter(|it| *it != samples)
            .cloned()
            .collect();
        Point {
            program: program.name,
            name,
            samples: samples.distinct(),
            fresh: fresh.traces[name].distinct(),
            mutants,
        }
    };
    original.traces.iter().map(point).collect()
}
