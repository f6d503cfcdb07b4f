use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Output, SimulateOptions};

use crate::model::{self, Start};
use crate::numbers::whole;

#[derive(Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    start: Start,
    /// The simulated time at which to stop
    #[arg(long, value_name = "T", value_parser = model::time)]
    until: f64,
    /// How many runs to average
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = whole(1_u32..=1_000_000_000))]
    runs: u32,
    /// How many rows to print after that of time 0
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = whole(1..=u32::MAX))]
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
