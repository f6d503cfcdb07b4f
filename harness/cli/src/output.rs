//! Prints results to stdout, and progress and notices to stderr.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use clap::ValueEnum;
use crnbench::{Output, ProgressFn, Reporter};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
}

impl Format {
    pub(crate) fn print(self, output: &Output) -> Result<()> {
        match (self, &output.long_table) {
            (Self::Table, None) => print(output.to_terminal()),
            (Self::Csv, None) => print(output.to_csv()),
            (Self::Json, None) => print(output.to_json()),
            (Self::Table, Some(long)) => print(long.to_terminal().format("")),
            (Self::Csv, Some(long)) => print(long.to_csv().format("")),
            (Self::Json, Some(long)) => print(long.to_json().format("")),
        }?;
        output.summary.iter().filter(|_| self != Self::Table).chain(&output.notes).for_each(notice);
        Ok(())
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

/// Its bars and spinners show only on a terminal, and are gone when they are dropped.
pub(crate) struct Terminal;

impl Reporter for Terminal {
    fn notice(&self, text: &str) {
        notice(text);
    }

    fn progress(&self, unit: &'static str) -> ProgressFn {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}");
        let bar = ProgressBar::new(0).with_style(style.expect("a valid template"));
        let bar = bar.with_message(unit).with_finish(ProgressFinish::AndClear);
        Box::new(move |done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        })
    }

    fn busy(&self, doing: &'static str) -> Box<dyn Send> {
        let spinner = ProgressBar::new_spinner().with_message(doing).with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(std::time::Duration::from_millis(200));
        Box::new(spinner)
    }
}
