//! The tables of a board. Each holds techniques that had the same task, with the best first.

use std::cmp::Reverse;

use anyhow::Result;
use crnbench_records::{Role, Track};
use itertools::Itertools;
use minijinja::{Value, context};
use plotters::style::{RGBAColor, ShapeStyle};

use super::board::Board;
use crate::bootstrap::with_interval;
use crate::budget;
use crate::compare::Standing;
use crate::manifest::plain;
use crate::numbers::{DASH, fixed, percent};
use crate::rows::{group, sum};

/// More curves than this cannot be told apart.
const MAX_CURVES: usize = 10;

/// One technique in a table.
struct Row<'a> {
    id: &'a str,
    /// The count that decides its rank. A disqualified technique has none.
    score: Option<usize>,
    is_given_tests: bool,
    /// How its curve is drawn, if it has one.
    stroke: Option<ShapeStyle>,
    /// Each cell has a figure and a smaller line, which may be empty.
    cells: Vec<[String; 2]>,
}

pub(super) fn all(board: &Board) -> Result<Vec<Value>> {
    let mut rankings: Vec<_> =
        board.comparison.tracks.iter().map(|it| of_track(board, it.track)).try_collect()?;
    for (tests, rows) in group(board.tables.localization.iter(), |it| &it.tests) {
        let methods = group(rows, |it| &it.method);
        let counts = methods
            .iter()
            .map(|(id, own)| (*id, sums!(own; first, top_3).map(|it| it as usize), sum(own, |it| it.faults)));
        // Every method has the same faults, and so the same result by chance.
        let chance: Option<f64> = methods[0].iter().map(|it| it.chance_first).sum();
        let (rows, chance) = (of_counts(board, counts), fixed(chance, 0));
        rankings.push(context! { kind => "localization", tests, chance, rows, figure => () });
    }
    for rows in group(board.tables.repair.iter(), |it| &it.experiment).into_values() {
        let methods = group(rows, |it| &it.method).into_iter();
        let counts =
            methods.map(|(id, own)| (id, sums!(&own; correct, plausible), sum(&own, |it| it.faults)));
        rankings.push(context! { kind => "repair", rows => of_counts(board, counts), figure => () });
    }
    Ok(rankings)
}

/// Ranks methods by the first of two counts out of their faults.
fn of_counts<'a>(
    board: &Board,
    methods: impl Iterator<Item = (&'a String, [usize; 2], usize)>,
) -> Vec<Value> {
    let rows = methods.sorted_by_key(|(_, counts, _)| Reverse(*counts)).map(|(id, counts, faults)| {
        let cells = counts.map(|it| [out_of(it, faults), String::new()]).into();
        Row { id, score: Some(counts[0]), is_given_tests: false, stroke: None, cells }
    });
    shown(board, &rows.collect_vec())
}

fn of_track(board: &Board, track: Track) -> Result<Value> {
    let (mut rows, mut curves) = (Vec::new(), Vec::new());
    for standing in board.comparison.of_track(track) {
        // A disqualified tool has no rank, so its curve must not stand above the others.
        let curve =
            standing.curve.as_ref().filter(|_| !standing.is_disqualified() && curves.len() < MAX_CURVES);
        rows.push(Row::of_standing(standing, curve.map(|_| budget::stroke(curves.len()))));
        curves.extend(curve);
    }
    let figure = (!curves.is_empty()).then(|| budget::narrow_figure(&curves)).transpose()?;
    Ok(context! {
        kind => track.name(),
        rows => shown(board, &rows),
        figure => figure.map(Value::from_safe_string),
    })
}

fn out_of(count: usize, all: usize) -> String {
    format!("{count}/{all}")
}

impl<'a> Row<'a> {
    fn of_standing(it: &'a Standing, stroke: Option<ShapeStyle>) -> Self {
        let share = with_interval(it.share, percent).map(|text| match text.split_once(' ') {
            Some((value, interval)) => format!("{value}% {interval}"),
            None => text + "%",
        });
        let area = it.area().map_or(DASH.to_owned(), |it| fixed(it.value, 3));
        let detected = [out_of(it.counts.detected, it.counts.faults), share.unwrap_or_default()];
        let others =
            [it.rejections.show(), area, it.counts.undecided.to_string()].map(|it| [it, String::new()]);
        Self {
            id: &it.id,
            score: (!it.is_disqualified()).then_some(it.counts.detected),
            is_given_tests: it.subject_tests == Some(true),
            stroke,
            cells: [detected].into_iter().chain(others).collect(),
        }
    }
}

/// Rows with the same score share a rank.
fn shown(board: &Board, rows: &[Row]) -> Vec<Value> {
    let legend = |ShapeStyle { color: RGBAColor(red, green, blue, _), stroke_width, .. }| {
        context! { colour => format!("#{red:02X}{green:02X}{blue:02X}"), width => stroke_width }
    };
    let row = |it: &Row| {
        context! {
            id => it.id,
            rank => it.score.map(|_| 1 + rows.iter().filter(|other| other.score > it.score).count()),
            is_given_tests => it.is_given_tests,
            entry => entry(board, it.id),
            legend => it.stroke.map(legend),
            cells => it.cells,
        }
    };
    rows.iter().map(row).collect()
}

/// What is shown of a submitted tool. A built-in technique has nothing.
fn entry(board: &Board, id: &str) -> Option<Value> {
    let (submission, program) =
        board.ranked.iter().zip(board.manifest.outside()).find(|(it, _)| it.id == id)?;
    let has_budget = [Role::Generator, Role::Repairer].iter().any(|it| program["role"] == it.name());
    Some(context! {
        name => board.comparison.name(id),
        version => plain(&program["version"]),
        address => submission.address,
        note => submission.note,
        folder => submission.folder(),
        seconds => program["seconds"].as_f64().map(|it| it.to_string()),
        is_unmetered => has_budget && program["queries"] != true,
    })
}
