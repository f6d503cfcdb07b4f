//! The amounts of species over time: run by run, or as means and deviations.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow, bail, ensure};
use crnbench_analysis::plot::{self, Axes, Line};
use crnbench_analysis::{Table, Value, counted};
use crnbench_base::files;
use crnbench_corpus::Protocol;
use crnbench_execute::sampling::{Moments, Sampling};
use crnbench_network::Model;
use itertools::{Itertools, chain, izip};

use crate::{Harness, Output, check_free, check_unique, extension};

const MAX_VALUES: usize = 5_000_000;
/// This many amounts take 8 GB.
const MAX_AMOUNTS: usize = 1_000_000_000;

pub struct SimulateOptions {
    pub until: f64,
    pub runs: usize,
    pub steps: u32,
    /// If it is empty, all species are reported.
    pub species: Vec<String>,
    pub max_events: u64,
    /// An SVG file to draw, and what its title calls the model.
    pub plot: Option<(PathBuf, String)>,
    pub force: bool,
}

/// The amount of each species at each time of each run.
pub struct Trajectories {
    /// The numbers of runs, times and species.
    pub shape: [usize; 3],
    /// The amounts by run, then by time, then by species. One is NaN where a rule has no finite value.
    pub amounts: Vec<f64>,
    /// Whether every species is a count of molecules, and none a real number.
    pub are_counts: bool,
}

impl SimulateOptions {
    /// The species to report, and the times.
    fn grid(&self, model: &Model) -> Result<(Vec<String>, Vec<f64>)> {
        for name in &self.species {
            model.require_species(name).map_err(|why| anyhow!("--species: {why}"))?;
        }
        let all = || model.species_names().map(str::to_owned).collect_vec();
        let species =
            if self.species.is_empty() { all() } else { self.species.iter().unique().cloned().collect() };
        ensure!(
            self.steps as usize * species.len().max(1) <= MAX_VALUES,
            "steps times species may be at most {MAX_VALUES}; lower --steps, or choose some --species"
        );
        Ok((species, even_times(Protocol::check_time(self.until)?, self.steps)))
    }
}

impl Harness<'_> {
    /// Gives the runs that [`Self::simulate`] averages. It draws nothing, and a run that diverges is an error.
    pub fn trajectories(&self, model: &Model, options: &SimulateOptions) -> Result<Trajectories> {
        check_unique("--species", options.species.iter())?;
        let ((species, times), &SimulateOptions { runs, max_events, .. }) = (options.grid(model)?, options);
        ensure!(
            runs.saturating_mul(times.len() * species.len()) <= MAX_AMOUNTS,
            "runs times steps times species may be at most {MAX_AMOUNTS}"
        );
        let made =
            self.sample(model, runs, max_events, |sampling| sampling.trajectories(&species, &times))?;
        if let Some((run, time)) = made.diverged {
            bail!("{}; raise --max-events or lower --until", divergence(run, time, max_events));
        }
        let is_count = |id| model.species(id).level.is_none() && !model.rules().contains_key(&id);
        let are_counts = species.iter().filter_map(|name| model.find_species(name)).all(is_count);
        Ok(Trajectories { shape: [runs, times.len(), species.len()], amounts: made.amounts, are_counts })
    }

    pub fn simulate(&self, model: &Model, options: SimulateOptions) -> Result<Output> {
        if let Some((path, _)) = &options.plot {
            let is_other_image = ["png", "pdf", "jpg", "jpeg", "eps"].contains(&&*extension(path));
            ensure!(!is_other_image, "--plot writes SVG; name a file that ends in .svg");
            check_free(path, options.force)?;
        }
        let (species, times) = options.grid(model)?;
        let SimulateOptions { runs, max_events, plot, .. } = options;
        let course =
            self.sample(model, runs, max_events, |sampling| sampling.time_course(&species, &times))?;

        let runs = course.diverged.map_or(runs, |(run, _)| run + 1);
        let made = counted(runs, "run");
        if let Some((path, name)) = plot {
            let title = match runs {
                1 => format!("{name}: one run, seed {}", self.seed()),
                runs => format!("{name}: mean ± deviation of {runs} runs, seed {}", self.seed()),
            };
            files::write_text(&path, &draw(&title, &species, &times, &course.rows)?)?;
        }
        let columns = species.iter().flat_map(|name| [format!("{name}-mean"), format!("{name}-sd")]);
        let rows = izip!(&times, &course.rows).map(|(time, row)| {
            chain!([*time], row.iter().flat_map(|it| [it.mean, it.sd()]))
                .map(|value| Value::from(Some(value).filter(|value| !value.is_nan())))
                .collect()
        });
        let undefined = (0..species.len()).filter(|at| course.rows.iter().any(|row| row[*at].mean.is_nan()));
        let undefined = Some(undefined.map(|at| &species[at]).join(", ")).filter(|names| !names.is_empty());
        let undefined = undefined
            .map(|names| format!("a cell is empty where a rule has no finite value in some run: {names}"));
        let unseeded = self.seed.is_none().then(|| format!("{made} with seed 1; --seed gives others."));
        let diverged = course.diverged.map(|(run, time)| {
            format!(
                "{}. Sampling stopped there, so the table ends before that time and has {made}; \
                 --max-events raises the limit.",
                divergence(run, time, max_events)
            )
        });
        let output = Output::new(Table::new(chain!(["time".to_owned()], columns)).with(rows));
        Ok(output
            .shown_by(rounded)
            .finding_if(diverged.is_some())
            .with_notes(chain!(unseeded, undefined, diverged)))
    }

    /// Does some work on many runs of a model, and reports its progress.
    pub(crate) fn sample<T>(
        &self,
        model: &Model,
        runs: usize,
        max_events: u64,
        work: impl FnOnce(Sampling) -> T,
    ) -> T {
        let (report, done) = (self.reporter.progress("runs"), AtomicUsize::new(0));
        let progress = &|more| report(done.fetch_add(more, Ordering::Relaxed) + more, runs);
        progress(0);
        work(Sampling { model, seed: self.seed(), runs, max_events, progress })
    }
}

fn divergence(run: usize, time: f64, max_events: u64) -> String {
    let time = if 0.0 < time && time < 0.01 { format!("{time:.3e}") } else { format!("{time:.4}") };
    format!("diverged: run {} passed {max_events} events or overflowed at time {time}", run + 1)
}

fn rounded(table: &Table) -> String {
    let mut table = table.clone();
    for cell in table.rows.iter_mut().flat_map(|row| &mut row[1..]) {
        if let Value::Number(number) = cell {
            *cell = format!("{number:.3}").into();
        }
    }
    table.to_terminal()
}

fn draw(title: &str, species: &[String], times: &[f64], rows: &[Vec<Moments>]) -> Result<String> {
    let line = |(at, name): (usize, &String)| Line {
        label: name.clone(),
        points: izip!(times, rows)
            .map(|(time, row)| (*time, row[at].mean, row[at].sd()))
            .filter(|(_, mean, _)| !mean.is_nan())
            .collect(),
    };
    let axes = Axes { title, x: "time", y: "molecules", logarithmic: false };
    plot::lines(&axes, &species.iter().enumerate().map(line).collect_vec())
}

/// The times are rounded to 14 digits, so that a tenth of 3 prints as 0.3.
fn even_times(until: f64, steps: u32) -> Vec<f64> {
    let time = |step| {
        format!("{:.13e}", until * (f64::from(step) / f64::from(steps))).parse().unwrap_or(until).min(until)
    };
    (0..steps).map(time).chain([until]).collect()
}
