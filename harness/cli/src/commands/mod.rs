//! A file for each command.

mod adapter;
mod check;
mod completions;
mod convert;
mod corpus;
mod diff;
mod dna;
mod failing;
mod generate;
mod invariants;
mod localize;
mod merge;
mod mine;
mod repair;
mod replicate;
mod report;
mod rs;
mod run;
mod simulate;
mod test;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::options::Common;
use crate::output::Status;

/// A benchmark corpus and evaluation harness for testing chemical reaction networks.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done; 1 a finding, such as a failed test; 2 bad use or input."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Run a study, and print and write its detection and flakiness tables
    Run(run::Run),
    /// Draw the page, tables and figures of a study or a subset of it, without simulating
    Report(report::Report),
    /// Join the shards of a study into the results of a single run
    Merge(merge::Merge),
    /// Try a study's outside techniques once each, and show what the judge makes of their answers
    Adapter(adapter::Adapter),
    /// Show what changed between two folders of results; exits with 1 if anything did
    Diff(diff::Diff),
    /// Run a subject's tests on its reference, on one of its faults or on your own model
    Test(test::Test),
    /// Write a regression suite for a network, with no specification
    Generate(generate::Generate),
    /// Rank the reactions of a network that fails its tests, and say why
    Localize(localize::Localize),
    /// Search for a patch that makes a network pass its tests
    Repair(repair::Repair),
    /// Print the mean and deviation of each species over time
    Simulate(simulate::Simulate),
    /// Find the probability that a run satisfies a property
    Check(check::Check),
    /// Print a network's linear invariants
    Invariants(invariants::Invariants),
    /// Find invariants in a trace or in a subject's runs, and rank them by how readily mutants break them
    Mine(mine::Mine),
    /// Convert a model between text and SBML, or export it for PRISM
    Convert(convert::Convert),
    /// Regenerate a published study from its authors' package
    Replicate(replicate::Replicate),
    /// Check, run and synthesize reaction systems
    #[command(subcommand)]
    Rs(rs::Rs),
    /// Check state graphs with DNA in a simulated test tube
    #[command(subcommand)]
    Dna(dna::Dna),
    /// Look at, add and check subjects and their faults
    #[command(subcommand)]
    Corpus(corpus::Corpus),
    /// Print a script that completes commands in your shell
    Completions(completions::Completions),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Status> {
        let common = &self.common;
        crnbench::use_threads(common.jobs.map_or(0, usize::from))?;
        match self.command {
            Command::Run(command) => command.run(common),
            Command::Report(command) => command.run(common),
            Command::Merge(command) => command.run(common),
            Command::Adapter(command) => command.run(common),
            Command::Diff(command) => command.run(common),
            Command::Test(command) => command.run(common),
            Command::Generate(command) => command.run(common),
            Command::Localize(command) => command.run(common),
            Command::Repair(command) => command.run(common),
            Command::Simulate(command) => command.run(common),
            Command::Check(command) => command.run(common),
            Command::Invariants(command) => command.run(common),
            Command::Mine(command) => command.run(common),
            Command::Convert(command) => command.run(common),
            Command::Replicate(command) => command.run(common),
            Command::Rs(command) => command.run(common),
            Command::Dna(command) => command.run(common),
            Command::Corpus(command) => command.run(common),
            Command::Completions(command) => command.run(Self::command()),
        }
    }
}
