//! A file for each command.

mod adapter;
mod add_fault;
mod check;
mod checkout;
mod completions;
mod convert;
mod corpus;
mod diff;
mod dna;
mod export;
mod failing;
mod generate;
mod invariants;
mod leaderboard;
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

/// A benchmark for tools that test chemical reaction networks, and a tester for your own networks
#[derive(Parser)]
#[command(version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Try testing techniques on networks with known faults, and rank them
    Run(run::Run),
    /// Make the report of a finished study again, or of a part of it
    Report(report::Report),
    /// Join the parts of a study that `run --shard` wrote
    Merge(merge::Merge),
    /// Call your tool once, and show how its answer is judged
    Adapter(adapter::Adapter),
    /// Add a tool to the leaderboard, check its entries, or build its page
    Leaderboard(leaderboard::Leaderboard),
    /// Show what changed between two folders of results
    Diff(diff::Diff),
    /// Run a subject's tests on your network, or on one of its faults
    Test(test::Test),
    /// Write a subject's network and tests as files for another tool
    Checkout(checkout::Checkout),
    /// Write tests that notice when a network's behaviour changes
    Generate(generate::Generate),
    /// Find the reactions most likely to blame for failing tests
    Localize(localize::Localize),
    /// Search for a patch that makes a network pass its tests
    Repair(repair::Repair),
    /// Simulate a network, and print each species' count over time
    Simulate(simulate::Simulate),
    /// Find the probability that a run has a property
    Check(check::Check),
    /// List the sums of species that a network conserves or bounds
    Invariants(invariants::Invariants),
    /// Find invariants in a subject's runs, or in a CSV file of samples
    Mine(mine::Mine),
    /// Convert a network between text, SBML and Antimony, or to PRISM
    Convert(convert::Convert),
    /// Repeat a published study with its authors' data
    Replicate(replicate::Replicate),
    /// Check, run and complete reaction systems, which have no rates
    #[command(subcommand)]
    Rs(rs::Rs),
    /// Check state graphs with DNA in a simulated test tube
    #[command(subcommand)]
    Dna(dna::Dna),
    /// List, show, add and check subjects: networks with tests and faults
    #[command(subcommand)]
    Corpus(corpus::Corpus),
    /// Print a script that completes commands in your shell
    Completions(completions::Completions),
}

impl Cli {
    /// Tells whether the command has a finding.
    pub(crate) fn run(self) -> Result<bool> {
        let (harness, format) = (&self.common.harness(), self.common.format);
        crnbench::use_threads(self.common.jobs.map_or(0, usize::from))?;
        let output = match self.command {
            Command::Run(command) => command.run(harness),
            Command::Report(command) => command.run(),
            Command::Merge(command) => command.run(),
            Command::Adapter(command) => command.run(harness),
            Command::Leaderboard(command) => command.run(harness),
            Command::Diff(command) => command.run(),
            Command::Test(command) => command.run(harness, format),
            Command::Checkout(command) => command.run(harness),
            Command::Generate(command) => command.run(harness),
            Command::Localize(command) => command.run(harness),
            Command::Repair(command) => command.run(harness),
            Command::Simulate(command) => command.run(harness),
            Command::Check(command) => command.run(harness),
            Command::Invariants(command) => command.run(harness),
            Command::Mine(command) => command.run(harness),
            Command::Convert(command) => command.run(harness),
            Command::Replicate(command) => command.run(harness),
            Command::Rs(command) => command.run(harness),
            Command::Dna(command) => command.run(harness, format),
            Command::Corpus(command) => command.run(harness),
            Command::Completions(command) => return command.run(Self::command()).map(|()| false),
        }?;
        format.print(&output)?;
        Ok(output.has_finding)
    }
}
