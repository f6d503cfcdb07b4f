//! A figure as SVG for papers, with the numbers from which the page redraws it to fit any screen.

use anyhow::Result;
use serde_json::{Value, json};

use crate::chart::{self, CostPoint, Interval};
use crate::plot::{self, Axes, Line};

pub(crate) struct Figure {
    pub(crate) svg: String,
    /// This is null if the page has a table in the figure's place.
    pub(crate) data: Value,
}

impl Figure {
    pub(crate) fn without_data(svg: Result<String>) -> Result<Self> {
        Ok(Self { svg: svg?, data: Value::Null })
    }

    pub(crate) fn intervals(title: &str, axis: &str, origin: f64, rows: &[Interval]) -> Result<Self> {
        let data = json!({ "title": title, "axis": axis, "origin": origin, "rows": rows });
        Ok(Self { svg: chart::intervals(title, axis, origin, rows)?, data })
    }

    pub(crate) fn stacks(title: &str, legend: [&str; 3], rows: &[(String, [usize; 3])]) -> Result<Self> {
        Ok(Self { svg: chart::stacks(title, legend, rows)?, data: json!({ "rows": rows }) })
    }

    pub(crate) fn scatter(title: &str, axis: &str, points: &[CostPoint]) -> Result<Self> {
        Ok(Self {
            svg: chart::scatter(title, axis, points)?,
            data: json!({ "axis": axis, "points": points }),
        })
    }

    pub(crate) fn lines(axes: &Axes, lines: &[Line]) -> Result<Self> {
        Ok(Self { svg: plot::lines(axes, lines)?, data: json!({ "axes": axes, "lines": lines }) })
    }
}
