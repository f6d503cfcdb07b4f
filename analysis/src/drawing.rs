//! Draws a network: a map of its reactions, and one run.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::plot::{self, Area, Axes, COLOURS, FONT, GRID, Line};
use crnbench_base::printable;

const CELL: i32 = 26;
/// A letter of a label is about `LETTER` pixels wide, and at most `LETTERS` of them get room.
const LETTER: i32 = 8;
const LETTERS: usize = 40;
const LEGEND: i32 = 40;
const RATE: &str = "rate";
/// Where the legend explains the mark of a species that only a law reads.
const READ_LEGEND: i32 = 540;
/// A larger map is left out: nobody could read it.
const MAX_LINKS: usize = 5_000;

/// How many molecules of a species a reaction takes, and how many it gives. With neither, its law reads the species.
pub struct Link {
    pub reaction: String,
    pub species: String,
    pub takes: u32,
    pub gives: u32,
}

/// A map has a line for each species, crossed by a stroke for each reaction. It stays readable where a graph would not.
#[derive(Default)]
pub struct NetworkMap {
    pub links: Vec<Link>,
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    /// The rate constant of each reaction. A reaction with a general law has none.
    pub rates: HashMap<String, Option<f64>>,
}

impl NetworkMap {
    /// There is no figure of a map that is empty or too large to read.
    pub fn to_svg(&self) -> Result<Option<String>> {
        let layout = Layout::new(self);
        (!layout.species.is_empty()).then(|| plot::svg(layout.size(), |area| layout.draw(area))).transpose()
    }

    /// Draws a run below the map. `input` is where the run starts.
    pub fn to_svg_with_run(&self, input: &str, run: &[Line]) -> Result<String> {
        let (layout, shown) = (Layout::new(self), &run[..run.len().min(plot::LINES)]);
        let ((map_width, map_height), (run_width, run_height)) = (layout.size(), plot::size(shown));
        let mut title = format!("One run from {}", if input.len() <= 50 { input } else { "a frame's input" });
        if shown.len() < run.len() {
            title += &format!(" ({} of {} species)", shown.len(), run.len());
        }
        let axes = Axes { title: &title, x: "time", y: "molecules", logarithmic: false };
        plot::svg((map_width.max(run_width), map_height + run_height), |whole| {
            let (top, bottom) = whole.split_vertically(map_height);
            layout.draw(&top)?;
            plot::draw_lines(&bottom, &axes, shown)
        })
    }

    /// The width of the margin that holds the names of the species.
    pub(crate) fn margin(&self) -> i32 {
        Layout::new(self).left - 12
    }

    /// Whether a species is an input, an output or both.
    fn role(&self, species: &str) -> Option<&'static str> {
        match [&self.inputs, &self.outputs].map(|names| names.iter().any(|it| it == species)) {
            [true, true] => Some("input, output"),
            [true, false] => Some("input"),
            [false, true] => Some("output"),
            [false, false] => None,
        }
    }

    fn label(&self, species: &str) -> String {
        self.role(species).map_or(species.to_owned(), |role| format!("{species} ({role})"))
    }

    fn rate(&self, reaction: &str) -> Option<String> {
        self.rates.get(reaction).map(|rate| rate.map_or("law".to_owned(), plot::tick))
    }
}

/// Where the parts of a map go.
struct Layout<'a> {
    map: &'a NetworkMap,
    species: Vec<&'a str>,
    reactions: Vec<&'a [Link]>,
    left: i32,
    top: i32,
    /// The letters of the longest rate.
    rate_letters: i32,
}

fn most_letters(texts: impl Iterator<Item = impl AsRef<str>>) -> i32 {
    texts.map(|it| it.as_ref().chars().count().min(LETTERS)).max().unwrap_or(0) as i32
}

impl<'a> Layout<'a> {
    fn new(map: &'a NetworkMap) -> Self {
        let links = if map.links.len() <= MAX_LINKS { &map.links[..] } else { &[] };
        let species = links.iter().map(|it| it.species.as_str()).unique().collect_vec();
        Self {
            map,
            left: 32 + LETTER * most_letters(species.iter().map(|it| map.label(it))).max(RATE.len() as i32),
            top: LEGEND + 24 + LETTER * most_letters(links.iter().map(|it| &it.reaction)),
            rate_letters: most_letters(links.iter().filter_map(|it| map.rate(&it.reaction))),
            reactions: links.chunk_by(|a, b| a.reaction == b.reaction).collect(),
            species,
        }
    }

    fn size(&self) -> (u32, u32) {
        let extent = |start: i32, count: usize| (start + CELL * (count as i32 + 1)) as u32;
        let height = extent(self.top + LETTER * self.rate_letters, self.species.len());
        let legend = READ_LEGEND as u32 + if self.has_reads() { 140 } else { 0 };
        (
            extent(self.left, self.reactions.len()).max(legend),
            if self.species.is_empty() { 0 } else { height },
        )
    }

    fn has_reads(&self) -> bool {
        self.map.links.iter().any(|it| (it.takes, it.gives) == (0, 0))
    }

    fn draw(&self, area: &Area) -> Result<()> {
        if self.species.is_empty() {
            return Ok(());
        }
        let small = |side| TextStyle::from((FONT, 15).into_font()).pos(Pos::new(side, VPos::Center));
        let mark = |place: (i32, i32), takes: u32, gives: u32| {
            let (x, y) = place;
            match (takes, gives) {
                // The corners of a `TriangleMarker` depend on the last bit of the platform's sine.
                (0, 0) => area.draw(&Polygon::new([(x, y - 6), (x - 6, y + 4), (x + 6, y + 4)], BLACK))?,
                (_, 0) => {
                    area.draw(&Rectangle::new([(x - 5, y - 5), (x + 5, y + 5)], COLOURS[1].filled()))?
                }
                (0, _) => area.draw(&Circle::new(place, 6, COLOURS[0].filled()))?,
                _ => {
                    area.draw(&Circle::new(place, 5, WHITE.filled()))?;
                    area.draw(&Circle::new(place, 5, BLACK.stroke_width(2)))?;
                }
            }
            let copies = match (takes, gives) {
                (0 | 1, 0 | 1) => return anyhow::Ok(()),
                (0, copies) | (copies, 0) => copies.to_string(),
                _ => format!("{takes}:{gives}"),
            };
            Ok(area.draw(&Text::new(copies, (x + 5, y - 17), (FONT, 13)))?)
        };
        let legend =
            [("reactant", 1, 0), ("product", 0, 1), ("both (taken:given, unless one of each)", 1, 1)];
        let read = self.has_reads().then_some((READ_LEGEND, ("read by its law", 0, 0)));
        for (x, (name, takes, gives)) in (24..).step_by(100).zip(legend).chain(read) {
            mark((x, LEGEND / 2), takes, gives)?;
            area.draw(&Text::new(name, (x + 12, LEGEND / 2), small(HPos::Left)))?;
        }
        let rows: HashMap<_, _> =
            self.species.iter().copied().zip((self.top..).step_by(CELL as usize)).collect();
        let right = self.left + CELL * self.reactions.len() as i32;
        for name in &self.species {
            let ends = [(self.left - 10, rows[name]), (right - 10, rows[name])];
            if let Some(role) = self.map.role(name) {
                let colour = COLOURS[if role == "input" { 2 } else { 4 }].mix(0.18);
                area.draw(&Rectangle::new(
                    [(4, rows[name] - 11), (right - 10, rows[name] + 11)],
                    colour.filled(),
                ))?;
            }
            area.draw(&PathElement::new(ends, GRID.stroke_width(2)))?;
            let label = printable(&self.map.label(name)).to_string();
            area.draw(&Text::new(label, (self.left - 16, rows[name]), small(HPos::Right)))?;
        }
        let bottom = self.top + CELL * self.species.len() as i32;
        if self.rate_letters > 0 {
            area.draw(&Text::new(RATE, (self.left - 16, bottom), small(HPos::Right)))?;
        }
        for (x, links) in (self.left..).step_by(CELL as usize).zip(&self.reactions) {
            let y = |link: &Link| rows[link.species.as_str()];
            let (first, last) = links.iter().map(y).minmax().into_option().unwrap_or_default();
            area.draw(&PathElement::new([(x, self.top - 14), (x, first)], GRID))?;
            area.draw(&PathElement::new([(x, first), (x, last)], BLACK.stroke_width(2)))?;
            let upright = small(HPos::Left).transform(FontTransform::Rotate270);
            area.draw(&Text::new(printable(&links[0].reaction), (x, self.top - 18), upright))?;
            let rate = self.map.rate(&links[0].reaction);
            rate.into_iter().try_for_each(|rate| match self.rate_letters {
                ..=3 => area.draw(&Text::new(rate, (x, bottom), small(HPos::Center))),
                _ => {
                    let upright = small(HPos::Right).transform(FontTransform::Rotate270);
                    area.draw(&Text::new(rate, (x, bottom - 6), upright))
                }
            })?;
            links.iter().try_for_each(|link| mark((x, y(link)), link.takes, link.gives))?;
        }
        Ok(())
    }
}
