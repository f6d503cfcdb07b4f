//! Detection and flakiness against the evaluation time or the number of runs, pooled over subjects.

use anyhow::Result;
use itertools::Itertools;

use crate::plot::{self, Axes, Line};
use crate::present::{Exhibit, matching, sum, undecided, values};
use crate::{Table, Value};

pub(super) struct Axis {
    /// The names of the two tidy tables.
    pub(super) detection: &'static str,
    pub(super) flakiness: &'static str,
    column: &'static str,
    label: &'static str,
}

pub(super) const TIME: Axis = Axis {
    detection: "detection-by-time",
    flakiness: "flakiness-by-time",
    column: "time",
    label: "evaluation time",
};
pub(super) const RUNS: Axis = Axis {
    detection: "detection-by-runs",
    flakiness: "flakiness-by-runs",
    column: "runs",
    label: "number of runs",
};

pub(super) struct Curves<'a> {
    pub(super) axis: Axis,
    pub(super) detection: &'a Table,
    pub(super) flakiness: &'a Table,
}

/// One technique at one place on the axis.
struct Point {
    x: f64,
    faults: f64,
    detected: f64,
    undecided: f64,
    flaky_only: f64,
    tests: f64,
    /// Concrete tests that pass on the reference, and fail on some fault in some trials only.
    flaky: f64,
    false_alarms: f64,
}

impl Curves<'_> {
    fn points(&self) -> Result<Vec<(String, Vec<Point>)>> {
        let column = self.axis.column;
        let places: Vec<f64> = self.detection.records().map(|record| record.number(column)).try_collect()?;
        // Only the places that every subject has, or the pool would change along the axis.
        let full = values(self.detection, "subject")?.len() * values(self.detection, "technique")?.len();
        let counted = places.into_iter().sorted_by(f64::total_cmp).dedup_with_count();
        let places = counted.filter(|(rows, _)| *rows == full).map(|(_, place)| place).collect_vec();
        let point = |technique: &str, x: f64| {
            let place = Value::from(x).to_string();
            let own = matching(self.detection, &[("technique", technique), (column, &place)]);
            let concrete =
                matching(self.flakiness, &[("technique", technique), (column, &place), ("unit", "concrete")]);
            anyhow::Ok(Point {
                x,
                faults: sum(&own, "faults")?,
                detected: sum(&own, "detected")?,
                undecided: undecided(&own)?,
                flaky_only: sum(&own, "flaky_only")?,
                tests: sum(&own, "tests")?,
                flaky: sum(&concrete, "flaky")? + sum(&concrete, "mixed")?,
                false_alarms: sum(&own, "false_alarms")?,
            })
        };
        let line = |technique: String| {
            Ok((technique.clone(), places.iter().map(|x| point(&technique, *x)).try_collect()?))
        };
        values(self.detection, "technique")?.into_iter().map(line).collect()
    }

    pub(super) fn exhibit(&self) -> Result<Exhibit> {
        let header = ["Technique", self.axis.label, "Detected", "Flaky only", "Flaky tests", "False alarms"];
        let mut table = Table::new(header);
        for (technique, points) in self.points()? {
            table.rows.extend(points.iter().map(|it| {
                let of_tests = |count: f64| format!("{count}/{}", it.tests);
                let detected = format!("{}/{}", it.detected, it.faults);
                crate::row![
                    &technique,
                    it.x,
                    detected,
                    it.flaky_only,
                    of_tests(it.flaky),
                    of_tests(it.false_alarms)
                ]
            }));
        }
        let caption = format!(
            "Faults detected, and concrete tests that are flaky on some fault, by {}",
            self.axis.label
        );
        Ok(Exhibit { name: self.axis.detection, caption, parts: vec![table] })
    }

    pub(super) fn detection_figure(&self) -> Result<(String, String)> {
        let share = |it: &Point| (it.detected, if it.undecided < it.faults { it.faults } else { 0.0 });
        self.figure(self.axis.detection, "Faults detected", "% of faults", share)
    }

    pub(super) fn flakiness_figure(&self) -> Result<(String, String)> {
        let title = "Tests that are flaky on some fault";
        self.figure(self.axis.flakiness, title, "% of concrete tests", |it| (it.flaky, it.tests))
    }

    fn figure(
        &self,
        name: &str,
        title: &str,
        y: &str,
        share: fn(&Point) -> (f64, f64),
    ) -> Result<(String, String)> {
        let line = |(label, points): (String, Vec<Point>)| {
            let shares = points.iter().map(|it| (it.x, share(it))).filter(|(_, (_, whole))| *whole > 0.0);
            Line { label, points: shares.map(|(x, (part, whole))| (x, 100.0 * part / whole, 0.0)).collect() }
        };
        let lines = self.points()?.into_iter().map(line).collect_vec();
        let places = lines.iter().flat_map(|line| &line.points).map(|(x, ..)| *x).minmax().into_option();
        let logarithmic = places.is_some_and(|(low, high)| low > 0.0 && high >= 100.0 * low);
        let axes = Axes { title, x: self.axis.label, y, logarithmic };
        Ok((name.to_owned(), plot::lines(&axes, &lines)?))
    }
}
