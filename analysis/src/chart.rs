//! Figures that compare techniques, as SVG. They are laid out in whole pixels, so every machine draws the same.

use anyhow::Result;
use crnbench_records::Track;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use serde::Serialize;

use crate::numbers::DASH;
use crate::plot::{self, Area, COLOURS, FONT, GRID, label_style};
use crate::statistics::Counts;
use crnbench_base::printable;

const ROW: i32 = 24;
pub(crate) const TOP: i32 = 48;
const GREY: RGBColor = RGBColor(110, 110, 110);

type Point = (i32, i32);

/// The width is an estimate, since the viewer chooses the font.
fn width(text: &str) -> i32 {
    7 * text.chars().count() as i32
}

pub(crate) fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> i32 {
    texts.into_iter().map(|text| width(text)).max().unwrap_or(0)
}

pub(crate) fn draw(
    title: &str,
    (across, down): Point,
    fill: impl FnOnce(&Area) -> Result<()>,
) -> Result<String> {
    plot::svg((across.max(24 + width(title) * 8 / 7) as u32, down as u32), |area| {
        area.draw(&Text::new(printable(title), (12, 12), (FONT, 19)))?;
        fill(area)
    })
}

pub(crate) fn write(area: &Area, text: &str, at: Point, side: HPos) -> Result<()> {
    Ok(area.draw(&Text::new(printable(text), at, label_style(side)))?)
}

fn dot(area: &Area, at: Point, filled: bool, colour: RGBColor) -> Result<()> {
    area.draw(&Circle::new(at, 5, colour.filled()))?;
    Ok(if filled { Ok(()) } else { area.draw(&Circle::new(at, 3, WHITE.filled())) }?)
}

/// The percentage detected, with a star if some faults are undecided.
pub(crate) fn heat_text(counts: Counts) -> String {
    let star = if counts.undecided > 0 { "*" } else { "" };
    counts.estimate().map_or(DASH.to_owned(), |[share, ..]| whole_percent(share) + star)
}

/// A cell of a heat map: its text, its background, and whether that needs white text.
fn heat(counts: Counts) -> (String, (u8, u8, u8), bool) {
    let Some([share, ..]) = counts.estimate() else { return (DASH.to_owned(), (217, 217, 217), false) };
    let mix = |none: f64, all: f64| (none + (all - none) * share * share).round() as u8;
    (heat_text(counts), (mix(247.0, 8.0), mix(251.0, 81.0), mix(255.0, 156.0)), share > 0.83)
}

/// Each row has counts or nothing for each column. The footer has a label and a text for each column.
pub(crate) fn heat_map(
    title: &str,
    columns: &[String],
    rows: &[(String, Vec<Option<Counts>>)],
    footer: &(String, Vec<String>),
) -> Result<String> {
    const CELL: i32 = 40;
    let (left, top) = (20 + widest(rows.iter().map(|row| &row.0).chain([&footer.0])), TOP + widest(columns));
    let bottom = top + ROW * rows.len() as i32;
    draw(title, (left + CELL * columns.len() as i32 + 12, bottom + ROW + 12), |area| {
        let across = || (left..).step_by(CELL as usize);
        for (x, column) in across().zip(columns) {
            let upright = label_style(HPos::Left).transform(FontTransform::Rotate270);
            area.draw(&Text::new(printable(column), (x + CELL / 2, top - 6), upright))?;
        }
        for (y, (label, cells)) in (top..).step_by(ROW as usize).zip(rows) {
            write(area, label, (left - 8, y + ROW / 2), HPos::Right)?;
            for (x, counts) in across().zip(cells).filter_map(|(x, counts)| Some((x, (*counts)?))) {
                let (text, (red, green, blue), is_dark) = heat(counts);
                let corners = [(x, y), (x + CELL - 1, y + ROW - 1)];
                area.draw(&Rectangle::new(corners, RGBColor(red, green, blue).filled()))?;
                let style = label_style(HPos::Center).color(if is_dark { &WHITE } else { &BLACK });
                area.draw(&Text::new(text, (x + CELL / 2, y + ROW / 2), style))?;
            }
        }
        let y = bottom + ROW / 2;
        write(area, &footer.0, (left - 8, y), HPos::Right)?;
        across().zip(&footer.1).try_for_each(|(x, text)| write(area, text, (x + CELL / 2, y), HPos::Center))
    })
}

/// Only a share of 1 is written as 100, and only a share of 0 as 0.
fn whole_percent(share: f64) -> String {
    let percent = (100.0 * share).round();
    if share > 0.0 && share < 1.0 { percent.clamp(1.0, 99.0) } else { percent }.to_string()
}

#[derive(Serialize)]
pub(crate) struct Interval {
    pub(crate) label: String,
    /// The value, then its lower and upper end. Without them, the row has only its label and note.
    pub(crate) estimate: Option<[f64; 3]>,
    pub(crate) filled: bool,
    pub(crate) note: String,
}

/// Round values that span the range in at most eight steps.
fn ticks(low: f64, high: f64) -> Vec<f64> {
    let steps = [1.0, 10.0, 100.0, 1e3, 1e4].into_iter().flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    let step = steps.into_iter().find(|step| (high - low) / step <= 8.0).unwrap_or(high - low);
    let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
    (first..=last.max(first + 1)).map(|count| count as f64 * step).collect()
}

/// Draws a forest plot. The axis includes `origin`, which gets a line.
pub(crate) fn intervals(title: &str, axis: &str, origin: f64, rows: &[Interval]) -> Result<String> {
    const PLOT: i32 = 440;
    let ends = rows.iter().filter_map(|row| row.estimate).flatten();
    let ticks = ticks(ends.clone().fold(origin, f64::min), ends.fold(origin, f64::max));
    let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
    let (left, bottom) = (28 + widest(rows.iter().map(|row| &row.label)), TOP + ROW * rows.len() as i32);
    let x = |value: f64| left + (f64::from(PLOT) * (value - low) / (high - low)).round() as i32;
    draw(title, (left + PLOT + 32 + widest(rows.iter().map(|row| &row.note)), bottom + 52), |area| {
        for tick in &ticks {
            area.draw(&PathElement::new([(x(*tick), TOP), (x(*tick), bottom)], GRID))?;
            write(area, &tick.to_string().replace('-', "−"), (x(*tick), bottom + 14), HPos::Center)?;
        }
        area.draw(&PathElement::new([(x(origin), TOP), (x(origin), bottom)], GREY))?;
        write(area, axis, (left + PLOT / 2, bottom + 36), HPos::Center)?;
        for (y, row) in (TOP + ROW / 2..).step_by(ROW as usize).zip(rows) {
            write(area, &row.label, (left - 14, y), HPos::Right)?;
            if let Some([value, lower, upper]) = row.estimate.map(|it| it.map(x)) {
                area.draw(&PathElement::new([(lower, y), (upper, y)], COLOURS[0].stroke_width(2)))?;
                dot(area, (value, y), row.filled, COLOURS[0])?;
            }
            write(area, &row.note, (left + PLOT + 14, y), HPos::Left)?;
        }
        Ok(())
    })
}

/// Each bar is split by the shares of its three counts.
pub(crate) fn stacks(title: &str, legend: [&str; 3], rows: &[(String, [usize; 3])]) -> Result<String> {
    const FULL: i32 = 400;
    let colours = [COLOURS[0], COLOURS[4], COLOURS[1]];
    let (left, top) = (20 + widest(rows.iter().map(|row| &row.0)), TOP + ROW);
    draw(title, (left + FULL + 170, top + ROW * rows.len() as i32 + 12), |area| {
        for ((x, name), colour) in (left..).step_by(130).zip(legend).zip(colours) {
            area.draw(&Rectangle::new([(x, TOP), (x + 14, TOP + 14)], colour.filled()))?;
            write(area, name, (x + 20, TOP + 7), HPos::Left)?;
        }
        for (y, (label, counts)) in (top + ROW / 2..).step_by(ROW as usize).zip(rows) {
            let all = counts.iter().sum::<usize>().max(1) as f64;
            let x = |parts: usize| {
                left + (f64::from(FULL) * counts[..parts].iter().sum::<usize>() as f64 / all).round() as i32
            };
            for (part, colour) in colours.iter().enumerate() {
                area.draw(&Rectangle::new([(x(part), y - 8), (x(part + 1), y + 8)], colour.filled()))?;
            }
            write(area, label, (left - 8, y), HPos::Right)?;
            write(area, &counts.iter().join(" / "), (left + FULL + 8, y), HPos::Left)?;
        }
        Ok(())
    })
}

/// A share from 0 to 1 against events on a logarithmic axis.
pub(crate) struct Plane {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The powers of ten at the two ends of the axis.
    pub(crate) powers: [f64; 2],
}

impl Plane {
    pub(crate) fn bottom(&self) -> i32 {
        self.top + self.height
    }

    fn x(&self, power: f64) -> i32 {
        let [low, high] = self.powers;
        self.left + (f64::from(self.width) * (power - low) / (high - low)).round() as i32
    }

    fn y(&self, share: f64) -> i32 {
        self.bottom() - (f64::from(self.height) * share).round() as i32
    }

    pub(crate) fn place(&self, events: f64, share: f64) -> Point {
        (self.x(libm::log10(events)), self.y(share))
    }

    pub(crate) fn draw_axes(&self, area: &Area, axis: &str) -> Result<()> {
        let (bottom, right) = (self.bottom(), self.left + self.width);
        for power in self.powers[0] as i32..=self.powers[1] as i32 {
            let x = self.x(power.into());
            area.draw(&PathElement::new([(x, self.top), (x, bottom)], GRID))?;
            write(area, &format!("1e{power}"), (x, bottom + 14), HPos::Center)?;
        }
        for percent in (0..=100).step_by(20) {
            let y = self.y(f64::from(percent) / 100.0);
            area.draw(&PathElement::new([(self.left, y), (right, y)], GRID))?;
            write(area, &format!("{percent}%"), (self.left - 8, y), HPos::Right)?;
        }
        write(area, axis, (self.left + self.width / 2, bottom + 36), HPos::Center)
    }
}

#[derive(Serialize)]
pub(crate) struct CostPoint {
    pub(crate) technique: String,
    pub(crate) label: String,
    /// The cost is at least 1.
    pub(crate) cost: f64,
    pub(crate) share: f64,
    /// Each track has its own front, and its own colour.
    pub(crate) track: Track,
    pub(crate) on_front: bool,
}

/// Draws shares against cost on a logarithmic axis. The labels stand in a column, so that none hides another.
pub(crate) fn scatter(title: &str, axis: &str, points: &[CostPoint]) -> Result<String> {
    const LEFT: i32 = 60;
    const PLOT: i32 = 480;
    const LINE: i32 = 17;
    let (low, high) =
        points.iter().map(|point| libm::log10(point.cost)).minmax().into_option().unwrap_or((0.0, 1.0));
    let (height, powers) = ((LINE * points.len() as i32).max(340), [low.floor(), high.floor() + 1.0]);
    let plane = Plane { left: LEFT, top: TOP + 8, width: PLOT, height, powers };
    let place = |point: &CostPoint| plane.place(point.cost, point.share);
    let colour = |track: Track| COLOURS[track as usize];
    draw(
        title,
        (LEFT + PLOT + 60 + widest(points.iter().map(|point| &point.label)), plane.bottom() + 52),
        |area| {
            plane.draw_axes(area, axis)?;
            for track in Track::ALL {
                let front = points.iter().filter(|point| point.on_front && point.track == track);
                for (from, to) in front.map(place).sorted().tuple_windows() {
                    area.draw(&PathElement::new([from, (to.0, from.1), to], colour(track).stroke_width(2)))?;
                }
            }
            let mut free = plane.top;
            let downward = points.iter().sorted_by_key(|point| (place(point).1, place(point).0));
            for (point, below) in downward.zip((0..points.len() as i32).rev()) {
                let (at, edge) = (place(point), LEFT + PLOT);
                let line = at.1.max(free).min(plane.bottom() - LINE * below);
                area.draw(&PathElement::new([at, (edge, at.1), (edge + 30, line)], GREY.mix(0.45)))?;
                write(area, &point.label, (edge + 34, line), HPos::Left)?;
                free = line + LINE;
            }
            let mut front_last = points.iter().sorted_by_key(|point| point.on_front);
            front_last.try_for_each(|point| dot(area, place(point), point.on_front, colour(point.track)))
        },
    )
}
