//! The `crnbench` command.

mod commands;
mod model;
mod output;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};
use crnbench::{Harness, Output};
use crnbench_corpus::{Corpus, Subject};
use crnbench_judge::Overrides;
use crnbench_network::Propensity;
use crnbench_network::formats::Amounts;

use commands::Command;
use output::Format;

/// A benchmark corpus and evaluation harness for testing chemical reaction networks.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done; 1 a finding, such as a failed test; 2 bad use or input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
struct Common {
    /// How results are printed
    #[arg(long, global = true, default_value = "table")]
    format: Format,
    /// The seed that fixes every random choice [default: 1]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use; results do not depend on it [default: one per core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// A folder with subjects/ to use in place of the built-in corpus
    #[arg(long, global = true, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// How 2A fires: falling-factorial, k n(n-1), or binomial, k n(n-1)/2 [default: the model's, or falling-factorial]
    #[arg(long, global = true, value_name = "NAME")]
    propensity: Option<Propensity>,
    /// What an SBML file's amounts are: declared, in its units, or counts of molecules whatever it declares
    #[arg(long, global = true, value_name = "KIND", default_value = "declared")]
    amounts: Amounts,
}

impl Common {
    fn harness(&self) -> Harness<'static> {
        let Self { seed, propensity, amounts, .. } = *self;
        Harness {
            corpus: self.corpus(),
            seed,
            propensity,
            amounts,
            reporter: &output::Terminal,
            ..Harness::default()
        }
    }

    fn print(&self, output: Output) -> Result<Status> {
        output::print(match self.format {
            Format::Table => output.to_terminal(),
            Format::Csv => output.to_csv(),
            Format::Json => format!("{:#}\n", output.to_json()),
        })?;
        output
            .summary
            .iter()
            .filter(|_| self.format != Format::Table)
            .chain(&output.notes)
            .for_each(output::notice);
        Ok(Status::finding_if(output.has_finding))
    }

    fn corpus(&self) -> Corpus {
        self.corpus.clone().map_or(Corpus::BuiltIn, Corpus::Folder)
    }

    /// A subject by id, or by a path from `base`, with --propensity applied.
    fn subject(&self, name: &str, base: Option<&Path>) -> Result<Subject> {
        let mut subject = self.corpus().subject(name, base)?;
        self.propensity.into_iter().for_each(|propensity| subject.set_propensity(propensity));
        Ok(subject)
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}

/// How tests are run.
#[derive(Args)]
struct Effort {
    /// Runs of each test [default: 100]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,
    /// The evaluation time [default: the subject's, or 100]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    until: Option<f64>,
    /// The most events in a run of a reference [default: 10000000]
    #[arg(long, value_name = "N")]
    max_events: Option<u64>,
}

impl Effort {
    fn overrides(&self, common: &Common) -> Overrides {
        let Self { runs, until, max_events } = *self;
        Overrides {
            seed: common.seed,
            runs,
            until,
            max_events,
            propensity: common.propensity,
            ..Overrides::default()
        }
    }
}

/// How a command that did its work ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done,
    Finding,
}

impl Status {
    fn finding_if(found: bool) -> Self {
        if found { Self::Finding } else { Self::Done }
    }
}

fn run(Cli { command, common }: Cli) -> Result<Status> {
    crnbench::use_threads(common.jobs.map_or(0, usize::from))?;
    command.run(&common)
}

fn main() -> ExitCode {
    #[cfg(unix)]
    crnbench_reaction_system::fit_address_limit();
    match run(Cli::parse()) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Finding) => ExitCode::from(1),
        Err(error) => {
            use io::Write;
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}
