//! Detection against the budget of events: the curve, the area under it, and its figure.

use anyhow::Result;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::bootstrap::{self, Mean, Sample};
use crate::chart::{self, TOP};
use crate::plot::{self, Area, COLOURS};

/// No run is charged fewer events, so the axis starts here.
const LEAST: u64 = 10;

/// The faults of one subject, and for each seed the events after which each detected one first failed.
pub(crate) struct Detections<'a> {
    pub(crate) faults: usize,
    pub(crate) seeds: &'a [Vec<u64>],
}

pub(crate) struct Point {
    pub(crate) budget: u64,
    /// The faults detected with the first seed.
    pub(crate) detected: usize,
    pub(crate) share: Mean,
}

pub(crate) struct Curve {
    pub(crate) points: Vec<Point>,
    pub(crate) area: Mean,
}

/// The budgets 10, 20, 50, 100 and so on.
fn steps() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(LEAST), |it| it.checked_mul(10))
        .flat_map(|it| [1, 2, 5].map(|by| it.saturating_mul(by)))
}

/// The first step of the grid that covers so many events.
pub(crate) fn covering(events: u64) -> u64 {
    steps().find(|it| *it >= events).unwrap_or(events)
}

impl Curve {
    /// There is none without a subject. Every detection counts at the full budget, since the whole suite fits in it.
    pub(crate) fn new(subjects: &[Detections], budget: u64, seed: u64) -> Option<Self> {
        let grid = steps().take_while(|it| *it < budget).chain([budget]).collect_vec();
        let within =
            |events: &[u64], step: u64| events.iter().filter(|it| **it <= step || step == budget).count();
        let measures = |events: &Vec<u64>| {
            let area = events.iter().fold(0.0, |sum, it| sum + share_of_axis(*it, budget));
            grid.iter().map(|step| within(events, *step) as f64).chain([area]).collect()
        };
        let sample =
            |it: &Detections| Sample { faults: it.faults, seeds: it.seeds.iter().map(measures).collect() };
        let mut means = bootstrap::means(&subjects.iter().map(sample).collect_vec(), seed);
        let area = means.pop()?;
        let points = grid.iter().zip(means).map(|(&budget, share)| Point {
            budget,
            detected: subjects.iter().map(|it| within(&it.seeds[0], budget)).sum(),
            share,
        });
        Some(Self { points: points.collect(), area })
    }
}

/// How much of the logarithmic axis lies at or beyond so many events. Its mean over the faults is the exact area.
fn share_of_axis(events: u64, budget: u64) -> f64 {
    let reach = |events: u64| libm::log10(budget as f64 / events as f64);
    match events {
        ..=LEAST => 1.0,
        _ if events >= budget => 0.0,
        _ => reach(events) / reach(LEAST),
    }
}

/// Draws labelled curves that end at the same budget, each with its interval as a band.
pub(crate) fn figure(title: &str, curves: &[(String, &Curve)]) -> Result<String> {
    const LEFT: i32 = 60;
    const PLOT: i32 = 560;
    const LINE: i32 = 20;
    let (labels, curves): (Vec<_>, Vec<_>) = curves.iter().map(|(label, curve)| (label, *curve)).unzip();
    let height = (LINE * curves.len() as i32).max(340);
    let plane = chart::Plane { left: LEFT, top: TOP + 8, width: PLOT, height, powers: powers(&curves) };
    let size = (LEFT + PLOT + 80 + chart::widest(labels.iter().copied()), plane.bottom() + 52);
    chart::draw(title, size, |area| {
        draw_curves(area, &plane, &curves, |at| {
            let (x, y) = (LEFT + PLOT + 20, plane.top + LINE * at as i32 + LINE / 2);
            area.draw(&PathElement::new([(x, y), (x + 24, y)], stroke(at)))?;
            chart::write(area, labels[at], (x + 30, y), HPos::Left)
        })
    })
}

/// Draws the curves without a title or a legend, so that they fit a phone's screen.
pub(crate) fn narrow_figure(curves: &[&Curve]) -> Result<String> {
    let plane = chart::Plane { left: 48, top: 12, width: 350, height: 220, powers: powers(curves) };
    plot::svg((416, plane.bottom() as u32 + 48), |area| draw_curves(area, &plane, curves, |_| Ok(())))
}

/// The line of the curve at this place in a figure. When the colours run out, lines differ in weight.
pub(crate) fn stroke(at: usize) -> ShapeStyle {
    COLOURS[at % COLOURS.len()].stroke_width([2, 4, 1][at / COLOURS.len() % 3])
}

/// The powers of ten at the two ends of the axis.
fn powers(curves: &[&Curve]) -> [f64; 2] {
    let budget = curves.iter().flat_map(|it| &it.points).map(|it| it.budget).fold(2 * LEAST, u64::max);
    [LEAST, budget].map(|it| libm::log10(it as f64))
}

/// `legend` is called with the place of each curve, once that is drawn.
fn draw_curves(
    area: &Area,
    plane: &chart::Plane,
    curves: &[&Curve],
    legend: impl Fn(usize) -> Result<()>,
) -> Result<()> {
    const TURNS: usize = 4;
    plane.draw_axes(area, "budget in events")?;
    let place = |point: &Point, share| plane.place(point.budget as f64, share);
    for (at, curve) in curves.iter().enumerate() {
        let edge =
            |end: usize| curve.points.iter().filter_map(move |it| Some(place(it, it.share.interval?[end])));
        let band = edge(0).chain(edge(1).rev()).collect_vec();
        if !band.is_empty() {
            area.draw(&Polygon::new(band, stroke(at).color.mix(0.1)))?;
        }
    }
    for (at, curve) in curves.iter().enumerate() {
        let line = curve.points.iter().map(|it| place(it, it.share.value)).collect_vec();
        area.draw(&PathElement::new(&line[..], stroke(at)))?;
        // Curves take turns to mark their points, so that one that lies under another still shows.
        for point in line.iter().skip(at % TURNS).step_by(TURNS) {
            area.draw(&Circle::new(*point, 4, stroke(at).color.filled()))?;
        }
        legend(at)?;
    }
    Ok(())
}
