use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use crnbench_analysis::plot::{self, Axes, Line};
use crnbench_analysis::{Table, Value};
use crnbench_base::files;
use crnbench_execute::sampling::{Sampling, TimeCourse};
use itertools::Itertools;

use crate::model::{self, Start};
use crate::{Common, Status, output};

const MAX_VALUES: usize = 5_000_000;

#[derive(Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    start: Start,
    /// The last time
    #[arg(long, value_name = "T", value_parser = model::time, allow_negative_numbers = true)]
    until: f64,
    /// How many runs to average
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    runs: u32,
    /// There is a row at time 0 and one after each step
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    steps: u32,
    /// Report only these species
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    species: Vec<String>,
    /// Also draw the means and deviations as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Replace the plot's file if it exists
    #[arg(long)]
    force: bool,
}

impl Simulate {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let model = &self.start.load(common)?;
        self.plot.iter().try_for_each(|path| output::check_free(path, self.force))?;
        for name in &self.species {
            model.scheme().require_species(name).map_err(|why| anyhow!("--species: {why}"))?;
        }
        let all = || model.scheme().species_names().map(str::to_owned).collect_vec();
        let species =
            if self.species.is_empty() { all() } else { self.species.iter().unique().cloned().collect() };
        ensure!(
            self.steps as usize * species.len().max(1) <= MAX_VALUES,
            "steps times species may be at most {MAX_VALUES}"
        );
        let times = even_times(self.until, self.steps);

        let bar = output::progress_bar("runs", self.runs as usize);
        let progress = &|runs| bar.inc(runs as u64);
        let sampling = Sampling {
            model,
            seed: common.seed(),
            runs: self.runs as usize,
            max_events: self.start.max_events,
            progress,
        };
        let course = sampling.time_course(&species, &times)?;
        drop(bar);

        let columns = species.iter().flat_map(|name| [format!("{name}-mean"), format!("{name}-sd")]);
        let shown = |value: f64| match common.format {
            output::Format::Table => Value::from(format!("{value:.3}")),
            _ => value.into(),
        };
        let rows = times.iter().zip(&course.rows).map(|(time, row)| {
            [Value::from(*time)]
                .into_iter()
                .chain(row.iter().flat_map(|moments| [moments.mean, moments.sd()]).map(shown))
                .collect()
        });
        common.format.print(&Table::new(["time".to_owned()].into_iter().chain(columns)).with(rows))?;
        if let Some(path) = &self.plot {
            files::write_text(path, &self.draw(&species, &times, &course, common.seed())?)?;
        }
        if common.seed.is_none() {
            output::notice(format_args!("{} runs with seed 1; --seed gives others.", self.runs));
        }
        if let Some((run, time)) = course.diverged {
            output::notice(format_args!(
                "diverged: run {} passed {} events or overflowed at time {time:.4}. The rows before that are over the first {0} runs; \
                 --max-events raises the limit.",
                run + 1,
                self.start.max_events
            ));
        }
        Ok(Status::finding_if(course.diverged.is_some()))
    }

    fn draw(&self, species: &[String], times: &[f64], course: &TimeCourse, seed: u64) -> Result<String> {
        let line = |(at, name): (usize, &String)| Line {
            label: name.clone(),
            points: times
                .iter()
                .zip(&course.rows)
                .map(|(time, row)| (*time, row[at].mean, row[at].sd()))
                .collect(),
        };
        let file = self.start.model.file_name().unwrap_or_default().to_string_lossy();
        let title = match course.diverged.map_or(self.runs as usize, |(run, _)| run + 1) {
            1 => format!("{file}: one run, seed {seed}"),
            runs => format!("{file}: mean ± deviation of {runs} runs, seed {seed}"),
        };
        let axes = Axes { title: &title, x: "time", y: "molecules", logarithmic: false };
        plot::lines(&axes, &species.iter().enumerate().map(line).collect_vec())
    }
}

/// Rounded to 14 digits, so that a tenth of 3 prints as 0.3.
fn even_times(until: f64, steps: u32) -> Vec<f64> {
    let time = |step| {
        format!("{:.13e}", until * (f64::from(step) / f64::from(steps))).parse().unwrap_or(until).min(until)
    };
    (0..steps).map(time).chain([until]).collect()
}
