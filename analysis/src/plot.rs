//! Draws line and bar figures as SVG.

use anyhow::Result;
use crnbench_base::printable;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Serialize;

pub(crate) const FONT: &str = "sans-serif";
/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
pub(crate) const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];
pub(crate) const GRID: RGBColor = RGBColor(228, 228, 228);
/// More lines than there are colours are hard to tell apart.
pub const LINES: usize = COLOURS.len();
const WIDTH: u32 = 720;
const LEGEND_ROW: u32 = 20;

#[derive(Serialize)]
pub struct Line {
    pub label: String,
    /// Each x, with a y and the half-width of a band around it.
    pub points: Vec<(f64, f64, f64)>,
}

#[derive(Serialize)]
pub struct Axes<'a> {
    pub title: &'a str,
    pub x: &'a str,
    pub y: &'a str,
    /// The x values are positive and span several powers of ten.
    pub logarithmic: bool,
}

pub(crate) fn tick(value: f64) -> String {
    let short: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    if short != 0.0 && !(1e-4..1e7).contains(&short.abs()) { format!("{short:e}") } else { short.to_string() }
}

pub(crate) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// Draws on a white page of the given size.
pub(crate) fn svg(size: (u32, u32), draw: impl FnOnce(&Area) -> Result<()>) -> Result<String> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    area.fill(&WHITE)?;
    draw(&area)?;
    area.present()?;
    drop(area);
    Ok(svg)
}

pub fn lines(axes: &Axes, lines: &[Line]) -> Result<String> {
    svg(size(lines), |area| draw_lines(area, axes, lines))
}

pub(crate) fn size(lines: &[Line]) -> (u32, u32) {
    let longest = lines.iter().map(|line| line.label.chars().count().min(60)).max().unwrap_or(0);
    (WIDTH + 50 + 8 * longest as u32, (60 + LEGEND_ROW * lines.len() as u32).max(440))
}

/// Draws lines with the legend beside them. The y axis includes 0, and no band goes below the lowest point or 0.
pub(crate) fn draw_lines(whole: &Area, axes: &Axes, lines: &[Line]) -> Result<()> {
    let place = |x: f64| if axes.logarithmic { libm::log10(x) } else { x };
    let points = || lines.iter().flat_map(|line| &line.points);
    let (left, right) =
        points().fold((f64::MAX, f64::MIN), |(low, high), (x, ..)| (low.min(place(*x)), high.max(place(*x))));
    let (left, right) = if left < right { (left, right) } else { (left.min(0.0), right.max(0.0) + 1.0) };
    let top = points().map(|(_, y, band)| y + band).fold(0.0, f64::max);
    let bottom = points().map(|(_, y, _)| *y).fold(0.0, f64::min);
    let (area, legend) = whole.split_horizontally(WIDTH);
    let mut chart = ChartBuilder::on(&area)
        .caption(printable(axes.title), (FONT, 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(70)
        .build_cartesian_2d(left..right, bottom * 1.04..if top > 0.0 { top * 1.04 } else { 1.0 })?;
    (chart.configure_mesh().max_light_lines(0).bold_line_style(GRID).label_style((FONT, 16)))
        .x_labels(if axes.logarithmic { (right - left) as usize + 2 } else { 11 })
        .x_label_formatter(&|x| tick(if axes.logarithmic { libm::exp10(*x) } else { *x }))
        .y_label_formatter(&|y| tick(*y))
        .x_desc(axes.x)
        .y_desc(axes.y)
        .draw()?;
    for (at, line) in lines.iter().enumerate() {
        let colour = COLOURS[at % COLOURS.len()];
        // When the colours run out, lines differ in weight.
        let stroke = colour.stroke_width([2, 4, 1][at / COLOURS.len() % 3]);
        let edge = |sign: f64| {
            line.points.iter().map(move |(x, y, band)| (place(*x), (y + sign * band).max(bottom)))
        };
        if line.points.iter().any(|(.., band)| *band > 0.0) {
            chart.draw_series([Polygon::new(
                edge(1.0).chain(edge(-1.0).rev()).collect::<Vec<_>>(),
                colour.mix(0.15),
            )])?;
        }
        chart.draw_series(LineSeries::new(edge(0.0), stroke))?;
        let y = 50 + (LEGEND_ROW * at as u32) as i32;
        legend.draw(&PathElement::new([(0, y), (24, y)], stroke))?;
        legend.draw(&Text::new(printable(&line.label), (30, y), label_style(HPos::Left)))?;
    }
    Ok(())
}

pub(crate) fn label_style(side: HPos) -> TextStyle<'static> {
    TextStyle::from((FONT, 16).into_font()).pos(Pos::new(side, VPos::Center))
}

/// Two shares of a whole, the solid one within the light one.
pub(crate) struct Bar {
    pub(crate) label: String,
    pub(crate) solid: f64,
    pub(crate) light: f64,
    pub(crate) note: String,
}

/// Draws panels side by side, all with the same labels.
pub(crate) fn bars(title: &str, panels: &[(String, Vec<Bar>)]) -> Result<String> {
    const PANEL: i32 = 290;
    const FULL: f64 = 200.0;
    const ROW: i32 = 24;
    const TOP: i32 = 70;
    let longest = panels.iter().flat_map(|(_, bars)| bars).map(|bar| bar.label.chars().count()).max();
    let labels = (8 * longest.unwrap_or(0) as i32 + 10).max(170);
    let bottom = TOP + ROW * panels.first().map_or(0, |(_, bars)| bars.len()) as i32;
    svg(((labels + PANEL * panels.len() as i32).max(560) as u32, bottom as u32 + 36), |area| {
        area.draw(&Text::new(title, (12, 12), (FONT, 19)))?;
        for (left, (name, bars)) in (labels..).step_by(PANEL as usize).zip(panels) {
            let x = |share: f64| left + (FULL * share).round() as i32;
            area.draw(&Text::new(printable(name), (x(0.5), TOP - 14), label_style(HPos::Center)))?;
            for percent in [0, 50, 100] {
                let x = x(f64::from(percent) / 100.0);
                area.draw(&PathElement::new([(x, TOP), (x, bottom)], GRID))?;
                area.draw(&Text::new(format!("{percent}%"), (x, bottom + 14), label_style(HPos::Center)))?;
            }
            for (y, bar) in (TOP + ROW / 2..).step_by(ROW as usize).zip(bars) {
                for (share, colour) in [(bar.light, COLOURS[5]), (bar.solid, COLOURS[0])] {
                    area.draw(&Rectangle::new([(left, y - 8), (x(share), y + 8)], colour.filled()))?;
                }
                area.draw(&Text::new(bar.note.as_str(), (x(1.0) + 6, y), label_style(HPos::Left)))?;
                if left == labels {
                    area.draw(&Text::new(printable(&bar.label), (left - 8, y), label_style(HPos::Right)))?;
                }
            }
        }
        Ok(())
    })
}
