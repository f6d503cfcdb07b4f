//! Results to stdout; progress and notices to stderr.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use crnbench::{ProgressFn, Reporter};
use crnbench_analysis::Table;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
}

impl Format {
    pub(crate) fn print(self, table: &Table) -> Result<()> {
        print(match self {
            Self::Table => table.to_terminal(),
            Self::Csv => table.to_csv(),
            Self::Json => format!("{:#}\n", table.to_json()),
        })
    }
}

/// A reader that stops early, as `head` does, is no error.
pub(crate) fn print(text: impl Display) -> Result<()> {
    match write!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub(crate) fn notice(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// It shows only on a terminal, and is gone when dropped.
pub(crate) fn progress_bar(unit: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}");
    (ProgressBar::new(total as u64).with_style(style.expect("a valid template")))
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}

/// For work of unknown length.
pub(crate) fn spinner(doing: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(doing).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    spinner
}

/// A bar, as a function of the work done and its total.
pub(crate) fn progress(unit: &'static str) -> impl Fn(usize, usize) + Sync {
    let bar = progress_bar(unit, 0);
    move |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

pub(crate) fn check_free(path: &Path, force: bool) -> Result<()> {
    ensure!(force || !path.exists(), "{} exists; pass --force to replace it", path.display());
    Ok(())
}

pub(crate) struct Terminal;

impl Reporter for Terminal {
    fn notice(&self, text: &str) {
        notice(text);
    }

    fn progress(&self, unit: &'static str) -> ProgressFn {
        Box::new(progress(unit))
    }

    fn busy(&self, doing: &'static str) -> Box<dyn Send> {
        Box::new(spinner(doing))
    }
}
