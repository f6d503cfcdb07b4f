use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Output, SimulateOptions};

use crate::model::{self, Start};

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
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { start, until, runs, steps, species, plot, force } = self;
        let name = start.model.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (runs, max_events, plot) = (runs as usize, start.max_events, plot.map(|path| (path, name)));
        let options = SimulateOptions { until, runs, steps, species, max_events, plot, force };
        harness.simulate(&start.read(harness)?, options)
    }
}
