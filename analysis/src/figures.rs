//! Which figures a study gets, and what goes into each.

use anyhow::Result;
use itertools::Itertools;

use crate::chart::{self, CostPoint, Interval};
use crate::compare::{Comparison, Standing};
use crate::flaky::curves;
use crate::numbers::{fixed, p_value};
use crate::results::Results;
use crate::rows::group;
use crate::statistics::{range, spread};
use crate::tidy::{Flakiness, Unit};
use crate::{coverage, debugging, present};

pub(crate) struct Figure {
    pub(crate) name: &'static str,
    pub(crate) svg: String,
    /// A file of this name in a results folder may be the user's own.
    pub(crate) guarded: bool,
}

pub(crate) fn all(results: &Results) -> Result<Vec<Figure>> {
    let (comparison, tables) = (&results.comparison, results.marked());
    let drawn = [
        ("detection", tables.summary.present().map(present::detection_figure), false),
        ("prediction", tables.prediction.present().map(coverage::figure), false),
        ("heat-map", Some(heat_map(comparison)), true),
        ("comparison", Some(forest(comparison, comparison.focus)), true),
        ("ranks", Some(ranks(comparison)), true),
        ("cost", Some(cost(comparison)), true),
        ("seeds", tables.seeds.present().map(|_| over_seeds(comparison)), true),
        ("flakiness", tables.flakiness.present().map(flakiness), true),
        ("localization", tables.localization.present().map(debugging::localization_figure), true),
        ("repair", tables.repair.present().map(debugging::repair_figure), true),
    ];
    let drawn = drawn.into_iter().filter_map(|(name, svg, guarded)| Some((name, svg?, guarded)));
    let curves = curves::all(&tables).flat_map(|it| it.figures()).map(|(name, svg)| (name, svg, false));
    drawn.chain(curves).map(|(name, svg, guarded)| Ok(Figure { name, svg: svg?, guarded })).collect()
}

fn heat_map(comparison: &Comparison) -> Result<String> {
    let rows = comparison.subjects.iter().enumerate().map(|(at, subject)| {
        let counts = comparison.counts_on(at);
        (format!("{subject} ({})", counts.iter().flatten().next().map_or(0, |it| it.faults)), counts)
    });
    let (labels, all): (Vec<_>, _) = comparison.best_first().map(|it| (it.label(), Some(it.counts))).unzip();
    let rows = rows.chain([(format!("All ({})", comparison.faults()), all)]).collect_vec();
    chart::heat_map("Percent detected, of so many faults (*: some undecided; –: all)", &labels, &rows)
}

/// Gives each disqualified technique a row without a value.
fn disqualified(comparison: &Comparison, note: &str) -> impl Iterator<Item = Interval> {
    let row =
        |it: &Standing| Interval { label: it.label(), estimate: None, filled: false, note: note.to_owned() };
    comparison.disqualified().map(row)
}

pub(crate) fn forest(comparison: &Comparison, first: usize) -> Result<String> {
    let pairs = comparison
        .against(first)
        .sorted_by(|a, b| a.counts.difference()[0].total_cmp(&b.counts.difference()[0]));
    let rows = pairs.map(|pair| Interval {
        label: comparison.standings[pair.second].label(),
        estimate: Some(pair.counts.difference().map(|share| 100.0 * share)),
        filled: pair.is_significant(),
        note: format!("p = {}", p_value(pair.holm)).replace("= <", "< "),
    });
    let rows = rows.chain(disqualified(comparison, "not compared")).collect_vec();
    let name = comparison.standings.get(first).map(Standing::label).unwrap_or_default();
    let title = format!("Lead of {name} (filled: p < 0.05 after Holm's correction)");
    chart::intervals(&title, "difference in faults detected, percentage points (95% CI)", 0.0, &rows)
}

fn ranks(comparison: &Comparison) -> Result<String> {
    let ranked = comparison.standings.iter().filter_map(|it| Some((it, it.mean_rank?)));
    let rows = ranked.sorted_by(|a, b| a.1.total_cmp(&b.1)).map(|(it, rank)| Interval {
        label: it.label(),
        estimate: Some([rank; 3]),
        filled: true,
        note: fixed(rank, 2),
    });
    let axis = format!("mean rank over {} subjects (1 is best)", comparison.ranking.blocks);
    let rows = rows.chain(disqualified(comparison, "not ranked")).collect_vec();
    chart::intervals("Rank by faults detected", &axis, 1.0, &rows)
}

fn cost(comparison: &Comparison) -> Result<String> {
    let point = |it: &Standing| {
        let cost = it.events.filter(|events| *events > 0.0)?;
        Some(CostPoint {
            // Techniques that detect as much would be hard to tell apart by their lines alone.
            label: format!("{}, {} M", it.label(), fixed(cost / 1e6, if cost < 1e6 { 2 } else { 1 })),
            cost,
            share: it.counts.estimate()?[0],
            on_front: !it.is_disqualified() && comparison.on_front(it)?,
        })
    };
    let points = comparison.standings.iter().filter_map(point).collect_vec();
    chart::scatter("Faults detected against cost (filled: the Pareto front)", "simulated events", &points)
}

fn over_seeds(comparison: &Comparison) -> Result<String> {
    let row = |it: &Standing| {
        let ((least, most), (mean, deviation)) = (range(&it.by_seed)?, spread(&it.by_seed));
        let estimate = [mean, least, most].map(|count| 100.0 * count / it.counts.faults.max(1) as f64);
        let note = format!("{mean:.1} ± {deviation:.1} of {}", it.counts.faults);
        let is_decided = most > 0.0 || it.counts.estimate().is_some();
        let (estimate, note) =
            if is_decided { (Some(estimate), note) } else { (None, "undecided".to_owned()) };
        Some(Interval { label: it.label(), estimate, filled: true, note })
    };
    let rows = comparison.best_first().filter_map(row).collect_vec();
    chart::intervals("Detection over seeds: mean and range", "% of faults", 100.0, &rows)
}

fn flakiness(tidy: &[Flakiness]) -> Result<String> {
    let techniques = group(tidy.iter().filter(|it| it.unit == Unit::Concrete), |it| &it.technique);
    let rows = techniques.iter().map(|(id, own)| ((*id).clone(), sums!(own; deterministic, mixed, flaky)));
    let rows = rows.filter(|(_, counts)| *counts != [0; 3]).collect_vec();
    let title = "Concrete tests that fail on some fault, by how they fail";
    chart::stacks(title, ["deterministic", "mixed", "flaky"], &rows)
}
