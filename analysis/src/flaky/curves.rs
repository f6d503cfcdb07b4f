//! Detection and flakiness against the evaluation time or the number of runs, pooled over subjects.

use anyhow::Result;
use crnbench_records::Real;
use itertools::Itertools;

use crate::figure::Figure;
use crate::plot::{Axes, Line};
use crate::present::ReportTable;
use crate::rows::{group, members, sum};
use crate::statistics::Counts;
use crate::table::Table;
use crate::tables::Tables;
use crate::tidy::{Detection, Flakiness, Unit};
use crate::variants::{self, Rejections};

pub(crate) struct Curves {
    /// The names of the tidy tables of detection and of flakiness.
    names: [&'static str; 2],
    axis: &'static str,
    /// The points of each technique.
    lines: Vec<(String, Vec<Point>)>,
}

/// One technique at one place on the axis.
struct Point {
    x: f64,
    counts: Counts,
    rejections: Rejections,
    flaky_only: usize,
    tests: usize,
    /// Concrete tests that pass on the reference, and fail on some fault in some trials only.
    flaky: usize,
    false_alarms: usize,
}

/// The curves by time and by runs, if the study has them.
pub(crate) fn all(tables: &Tables) -> impl Iterator<Item = Curves> {
    let by_time = tables.detection_by_time.present().zip(tables.flakiness_by_time.present());
    let by_runs = tables.detection_by_runs.present().zip(tables.flakiness_by_runs.present());
    let curves = |names, axis, lines| Curves { names, axis, lines };
    let by_time =
        by_time.map(|it| curves(["detection-by-time", "flakiness-by-time"], "evaluation time", lines(it)));
    let by_runs =
        by_runs.map(|it| curves(["detection-by-runs", "flakiness-by-runs"], "number of runs", lines(it)));
    by_time.into_iter().chain(by_runs)
}

fn lines((detection, flakiness): (&[Detection], &[Flakiness])) -> Vec<(String, Vec<Point>)> {
    let place = |runs: Option<usize>, time: Option<Real>| runs.map(|it| Real(it as f64)).or(time);
    let techniques = detection.iter().map(|it| &it.technique).unique().collect_vec();
    // A place is shown only if every subject has it, or the pool would change along the axis.
    let full = detection.iter().unique_by(|it| &it.subject).count() * techniques.len();
    let places =
        detection.iter().filter_map(|it| place(it.runs, it.time)).sorted_by(|a, b| a.0.total_cmp(&b.0));
    let places = places.dedup_with_count().filter(|(rows, _)| *rows == full).map(|it| it.1).collect_vec();
    let detection = group(detection, |it| (&it.technique, place(it.runs, it.time)));
    let flakiness = group(flakiness, |it| (&it.technique, place(it.runs, it.time), it.unit));
    let point = |technique, x: Real| {
        let own = members(&detection, (technique, Some(x)));
        Point {
            x: x.0,
            counts: Detection::counts(own),
            rejections: Rejections::of(own),
            flaky_only: sum(own, |it| it.flaky_only),
            tests: sum(own, |it| it.tests),
            flaky: sum(members(&flakiness, (technique, Some(x), Unit::Concrete)), |it| it.flaky + it.mixed),
            false_alarms: sum(own, |it| it.false_alarms),
        }
    };
    techniques.into_iter().map(|id| (id.clone(), places.iter().map(|x| point(id, *x)).collect())).collect()
}

impl Curves {
    pub(crate) fn show(&self) -> ReportTable {
        let mut table = Table::new([
            "Technique",
            self.axis,
            "Detected",
            variants::HEADING,
            "Flaky only",
            "Flaky tests",
            "False alarms",
        ]);
        for (technique, points) in &self.lines {
            table.rows.extend(points.iter().map(|it| {
                let [flaky, alarms] =
                    [it.flaky, it.false_alarms].map(|count| format!("{count}/{}", it.tests));
                let detected = format!("{}/{}", it.counts.detected, it.counts.faults);
                row![technique, it.x, detected, it.rejections.show(), it.flaky_only, flaky, alarms]
            }));
        }
        let caption =
            format!("Faults detected, and concrete tests that are flaky on some fault, by {}", self.axis);
        ReportTable::new(self.names[0], &caption, [table])
    }

    /// Each figure, with its name.
    pub(crate) fn figures(&self) -> [(&'static str, Result<Figure>); 2] {
        let detected =
            |it: &Point| (it.counts.detected, it.counts.estimate().map_or(0, |_| it.counts.faults));
        let title = "Tests that are flaky on some fault";
        [
            (self.names[0], self.figure("Faults detected", "% of faults", detected)),
            (self.names[1], self.figure(title, "% of concrete tests", |it| (it.flaky, it.tests))),
        ]
    }

    fn figure(&self, title: &str, y: &str, share: fn(&Point) -> (usize, usize)) -> Result<Figure> {
        let line = |(label, points): &(String, Vec<Point>)| {
            let shares = points.iter().map(|it| (it.x, share(it))).filter(|(_, (_, whole))| *whole > 0);
            let points = shares.map(|(x, (part, whole))| (x, 100.0 * part as f64 / whole as f64, 0.0));
            Line { label: label.clone(), points: points.collect() }
        };
        let lines = self.lines.iter().map(line).collect_vec();
        let places = lines.iter().flat_map(|line| &line.points).map(|(x, ..)| *x).minmax().into_option();
        let logarithmic = places.is_some_and(|(low, high)| low > 0.0 && high >= 100.0 * low);
        Figure::lines(&Axes { title, x: self.axis, y, logarithmic }, &lines)
    }
}
