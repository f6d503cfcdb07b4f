//! The tables and figures of the study of error rates.

use std::path::Path;

use anyhow::Result;
use crnbench_analysis::plot::{self, Axes, Line};
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_dna::study::{Check, Codes, Findings, GraphAdvice, Series, TubeResult};
use crnbench_dna::{Binding, Design};
use crnbench_study::Destination;
use itertools::Itertools;
use serde_json::json;

use crate::{Harness, Output};

impl Harness<'_> {
    /// Measures error rates against copies, mismatches and repeated codes, with some `runs` of each tube.
    pub fn study_tubes(&self, runs: usize, out: &Path, force: bool) -> Result<Output> {
        let (version, seed) = (env!("CARGO_PKG_VERSION"), self.seed());
        let manifest = json!({ "format": 1, "version": version, "dna": "study", "seed": seed, "runs": runs });
        let destination = Destination::new(out, manifest, force)?;
        let found = Findings::measure(seed, runs, &self.reporter.progress("tubes"))?;
        let (tables, figures) = (tables(&found), figures(&found)?);
        destination.write_manifest()?;
        for (name, text) in
            tables.iter().map(|(name, it)| (format!("{name}.csv"), it.to_csv())).chain(figures)
        {
            files::write_text(&out.join(name), &text)?;
        }
        let place = format!("\nAll tables are in {} as CSV, with the figures.", out.display());
        Ok(Output::of_tables(&tables, "errors", |name| matches!(name, "closed-forms" | "advice"))
            .with_notes([place]))
    }
}

/// Rounds to four significant figures.
fn short(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

fn tables(found: &Findings) -> [(&'static str, Table); 5] {
    let table = |header: &str, rows: Vec<_>| Table::new(header.split_whitespace()).with(rows);
    let cell = |TubeResult { series, graph, design, code_length, conditions, tally, rates }: &TubeResult| {
        let (wrong, [missed, stray]) = (tally.interval(tally.wrong), rates.map(|it| it.map(short)));
        let tube =
            row![series.name(), *graph, conditions.copies, conditions.mismatch, conditions.binding.name()];
        let codes = row![design.distance, design.repeats, *code_length];
        [tube, codes, row![tally.runs, missed, stray, tally.wrong, short(wrong.low), short(wrong.high)]]
            .concat()
    };
    let codes = |it: &Codes| {
        let codes = row![it.states, it.binding.name(), kind(it), it.fold, it.code_length, it.mismatch];
        codes.into_iter().chain(it.weights.iter().chain(&it.exponents).map(|it| short(*it).into())).collect()
    };
    let check = |Check { case, expected, count, tally }: &Check| {
        let seen = tally.interval(*count);
        row![case, short(*expected), *count, tally.runs, short(seen.low), short(seen.high)]
    };
    let advised = |GraphAdvice { graph, mismatch, confidence, advice }: &GraphAdvice| {
        let (copies, why) = (advice.copies.clone().ok().map(|it| it as f64), advice.copies.clone().err());
        row![*graph, *mismatch, *confidence, copies, why.map(|it| it.to_string()).unwrap_or_default()]
    };
    let capacity = |(Design { enzyme, distance, repeats }, states): &(Design, usize)| {
        row![enzyme.name, enzyme.notation(), enzyme.reach(), *distance, *repeats, *states]
    };
    let errors = "series graph copies mismatch binding distance repeats bases \
                  runs false_negative_rate false_positive_rate wrong_runs lower upper";
    let repeats = "states binding codes fold bases mismatch worst mean worst_exponent mean_exponent";
    let checks = table("case expected count runs lower upper", found.checks.iter().map(check).collect());
    let advice =
        table("graph mismatch confidence copies why_not", found.advice.iter().map(advised).collect());
    let capacities = found.capacities.iter().map(capacity).collect();
    [
        ("errors", table(errors, found.cells.iter().map(cell).collect())),
        ("repeats", table(repeats, found.codes.iter().map(codes).collect())),
        ("closed-forms", checks),
        ("advice", advice),
        ("capacity", table("enzyme site reach distance repeats states", capacities)),
    ]
}

fn kind(codes: &Codes) -> &'static str {
    if codes.is_repeated { "repeated" } else { "spread" }
}

/// Makes a line for each label, in the order of their first points.
fn lines(points: impl Iterator<Item = (String, f64, f64)>) -> Vec<Line> {
    let points = points.collect_vec();
    let line = |label: &String| Line {
        label: label.clone(),
        points: points.iter().filter(|it| it.0 == *label).map(|(_, x, y)| (*x, *y, 0.0)).collect(),
    };
    points.iter().map(|it| &it.0).unique().map(line).collect()
}

fn figures(found: &Findings) -> Result<Vec<(String, String)>> {
    let mut figures = Vec::new();
    let mut draw = |name: String, axes: Axes, lines: Vec<Line>| {
        plot::lines(&axes, &lines).map(|svg| figures.push((name + ".svg", svg)))
    };
    let rates = [
        ("false-negatives", "false-negative rate", Series::ScarceMismatch),
        ("false-positives", "false-positive rate", Series::Mismatch),
    ];
    for (which, (stem, y, by_mismatch)) in rates.into_iter().enumerate() {
        let point = |label: String, x: f64, cell: &TubeResult| Some((label, x, cell.rates[which]?));
        let of = |series| found.cells.iter().filter(move |it| it.series == series);
        let by_copies = |title| Axes { title, x: "copies", y, logarithmic: true };
        if which == 0 {
            let points =
                of(Series::Copies).filter_map(|it| point(it.graph.into(), it.conditions.copies as f64, it));
            draw(format!("{stem}-by-graph"), by_copies("Exact binding, on four graphs"), lines(points))?;
        }
        let noisy = |it: &TubeResult| {
            point(format!("mismatch {}", it.conditions.mismatch), it.conditions.copies as f64, it)
        };
        let points = of(Series::NoisyCopies).filter_map(noisy);
        draw(format!("{stem}-by-copies"), by_copies("The tree, with codes at distance 3"), lines(points))?;
        for binding in Binding::ALL {
            let coded = |it: &TubeResult| {
                let label = format!(
                    "distance {}, repeats {}, {} bases",
                    it.design.distance, it.design.repeats, it.code_length
                );
                point(label, it.conditions.mismatch, it)
            };
            let points = of(by_mismatch).filter(|it| it.conditions.binding == binding).filter_map(coded);
            let copies = of(by_mismatch).next().map_or(0, |it| it.conditions.copies);
            let title = format!("The tree at {copies} copies; binding: {}", binding.name());
            let axes = Axes { title: &title, x: "mismatch probability", y, logarithmic: true };
            draw(format!("{stem}-{}", binding.name()), axes, lines(points))?;
        }
    }
    let states = found.codes.first().map_or(0, |it| it.states);
    let codes = found.codes.iter().filter(|it| it.states == states);
    let points =
        codes.map(|it| (format!("{}, {}", kind(it), it.binding.name()), it.fold as f64, it.exponents[0]));
    let title = format!("The most confusable pair of {states} codes");
    let axes = Axes { title: &title, x: "length, in words", y: "k, where p becomes p^k", logarithmic: false };
    draw("repeats".to_owned(), axes, lines(points))?;
    Ok(figures)
}
