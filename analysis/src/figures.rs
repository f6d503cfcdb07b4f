//! Which figures a study gets, and what goes into each.

use anyhow::Result;
use crnbench_records::Track;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::chart::{self, CostPoint, Interval};
use crate::compare::{Comparison, Standing};
use crate::figure::Figure;
use crate::flaky::{curves, ranking};
use crate::numbers::{DASH, fixed, p_value};
use crate::results::Results;
use crate::statistics::{range, spread};
use crate::tidy::Flakiness;
use crate::{budget, coverage, debugging, present, real, variants};

/// Whether a figure of this name in a results folder may be the user's own.
pub(crate) fn is_guarded(name: &str) -> bool {
    !["detection", "prediction"].contains(&name) && !name.ends_with("-by-time") && !name.ends_with("-by-runs")
}

pub(crate) fn curves_name(track: Track) -> String {
    format!("curves-{track}")
}

/// Each figure, by the stem of its file.
pub(crate) fn all(results: &Results) -> Result<IndexMap<String, Figure>> {
    let (comparison, tables) = (&results.comparison, results.marked());
    let drawn = [
        ("detection", tables.summary.present().map(present::detection_figure).map(Figure::without_data)),
        ("prediction", tables.prediction.present().map(coverage::figure)),
        ("real-summary", tables.real_summary.present().map(real::show::figure).map(Figure::without_data)),
        ("heat-map", Some(Figure::without_data(heat_map(comparison)))),
        ("comparison", Some(forest(comparison, comparison.focus))),
        ("ranks", Some(ranks(comparison))),
        ("cost", Some(cost(comparison))),
        ("seeds", tables.seeds.present().map(|_| over_seeds(comparison))),
        ("flakiness", tables.flakiness.present().map(|it| flakiness(it, |row| &row.technique))),
        (
            "localization",
            tables.localization.present().map(debugging::localization_figure).map(Figure::without_data),
        ),
        ("repair", tables.repair.present().map(debugging::repair_figure).map(Figure::without_data)),
    ];
    let drawn = drawn.into_iter().filter_map(|(name, figure)| Some((name, figure?)));
    let drawn = drawn
        .chain(curves::all(&tables).flat_map(|it| it.figures()))
        .map(|(name, figure)| (name.to_owned(), figure));
    let budgets =
        Track::ALL.into_iter().filter_map(|it| Some((curves_name(it), against_budget(comparison, it)?)));
    drawn.chain(budgets).map(|(name, figure)| Ok((name, figure?))).collect()
}

fn against_budget(comparison: &Comparison, track: Track) -> Option<Result<Figure>> {
    let curves = comparison.of_track(track).filter_map(|it| {
        let curve = it.curve.as_ref()?;
        Some((format!("{}: area {}{}", it.label(), fixed(curve.area.value, 3), it.rejections.note()), curve))
    });
    let (curves, title) = (
        curves.collect_vec(),
        format!("Faults detected in the track {track} (bands: 95% bootstrap intervals)"),
    );
    (!curves.is_empty()).then(|| Figure::without_data(budget::figure(&title, &curves)))
}

fn heat_map(comparison: &Comparison) -> Result<String> {
    let rows = comparison.subjects.iter().enumerate().map(|(at, subject)| {
        let counts = comparison.counts_on(at);
        (format!("{subject} ({})", counts.iter().flatten().next().map_or(0, |it| it.faults)), counts)
    });
    let (labels, all): (Vec<_>, _) =
        comparison.best_first().map(|it| (it.label_with_track(), Some(it.counts))).unzip();
    let rows = rows.chain([(format!("All ({})", comparison.faults()), all)]).collect_vec();
    let rejected =
        comparison.best_first().map(|it| it.rejections.rejected.map_or(DASH.to_owned(), |it| it.to_string()));
    let footer = (format!("{}, in number", variants::HEADING), rejected.collect());
    chart::heat_map(
        "Percent detected, of so many faults (*: some undecided; –: all)",
        &labels,
        &rows,
        &footer,
    )
}

fn not_compared(technique: &Standing) -> Interval {
    Interval { label: technique.label(), estimate: None, filled: false, note: "not compared".to_owned() }
}

pub(crate) fn forest(comparison: &Comparison, first: usize) -> Result<Figure> {
    let pairs = comparison
        .against(first)
        .sorted_by(|a, b| a.counts.difference()[0].total_cmp(&b.counts.difference()[0]));
    let rows = pairs.map(|pair| Interval {
        label: comparison.standings[pair.second].label(),
        estimate: Some(pair.counts.difference().map(|share| 100.0 * share)),
        filled: pair.is_significant(),
        note: format!("p = {}", p_value(pair.holm)).replace("= <", "< "),
    });
    let rows = rows.chain(comparison.disqualified_beside(first).map(not_compared)).collect_vec();
    let name = comparison.standings.get(first).map(Standing::label).unwrap_or_default();
    let title = format!("Lead of {name} (filled: p < 0.05 after Holm's correction)");
    Figure::intervals(&title, "difference in faults detected, percentage points (95% CI)", 0.0, &rows)
}

fn ranks(comparison: &Comparison) -> Result<Figure> {
    let place = |it: &Standing| it.mean_rank.unwrap_or(f64::INFINITY);
    let techniques = comparison
        .standings
        .iter()
        .sorted_by(|a, b| a.track.cmp(&b.track).then(place(a).total_cmp(&place(b))));
    let rows = techniques.map(|it| Interval {
        label: it.label_with_track(),
        estimate: it.mean_rank.map(|rank| [rank; 3]),
        filled: true,
        note: it.mean_rank.map_or("not ranked".to_owned(), |rank| fixed(rank, 2)),
    });
    Figure::intervals(
        "Rank by faults detected, within each track",
        "mean rank over subjects (1 is best)",
        1.0,
        &rows.collect_vec(),
    )
}

fn cost(comparison: &Comparison) -> Result<Figure> {
    let point = |it: &Standing| {
        let cost = it.events.filter(|events| *events > 0.0)?;
        Some(CostPoint {
            technique: it.id.clone(),
            // Techniques that detect as much would be hard to tell apart by their lines alone.
            label: format!(
                "{}, {} M{}",
                it.label_with_track(),
                fixed(cost / 1e6, if cost < 1e6 { 2 } else { 1 }),
                it.rejections.note()
            ),
            track: it.track,
            cost,
            share: it.counts.estimate()?[0],
            on_front: !it.is_disqualified() && comparison.on_front(it)?,
        })
    };
    let points = comparison.standings.iter().filter_map(point).collect_vec();
    Figure::scatter(
        "Faults detected against cost (filled: the Pareto front of a track)",
        "simulated events",
        &points,
    )
}

fn over_seeds(comparison: &Comparison) -> Result<Figure> {
    let row = |it: &Standing| {
        let ((least, most), (mean, deviation)) = (range(&it.by_seed)?, spread(&it.by_seed));
        let estimate = [mean, least, most].map(|count| 100.0 * count / it.counts.faults.max(1) as f64);
        let note = format!("{mean:.1} ± {deviation:.1} of {}", it.counts.faults);
        let is_decided = most > 0.0 || it.counts.estimate().is_some();
        let (estimate, note) =
            if is_decided { (Some(estimate), note) } else { (None, "undecided".to_owned()) };
        Some(Interval {
            label: it.label_with_track(),
            estimate,
            filled: true,
            note: note + &it.rejections.note(),
        })
    };
    let rows = comparison.best_first().filter_map(row).collect_vec();
    Figure::intervals("Detection over seeds: mean and range", "% of faults", 100.0, &rows)
}

/// `key` gives the subject or the technique by which the rows are pooled.
pub(crate) fn flakiness(tidy: &[Flakiness], key: fn(&Flakiness) -> &String) -> Result<Figure> {
    let rows = ranking::flakiest(tidy, key).map(|it| (it.id.clone(), [it.deterministic, it.mixed, it.flaky]));
    let title = "Concrete tests that fail on some fault, by how they fail";
    Figure::stacks(title, ["deterministic", "mixed", "flaky"], &rows.collect_vec())
}
