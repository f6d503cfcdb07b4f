//! A file for each command.

mod adapter;
mod check;
mod completions;
mod convert;
mod corpus;
mod coverage;
mod diff;
mod dna;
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
mod suspect;
mod test;
mod verify;

use anyhow::Result;
use clap::Subcommand;

use crate::{Common, Status};

#[derive(Subcommand)]
pub(crate) enum Command {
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

impl Command {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        match self {
            Self::Run(command) => command.run(common),
            Self::Report(command) => command.run(common),
            Self::Merge(command) => command.run(common),
            Self::Adapter(command) => command.run(common),
            Self::Diff(command) => command.run(common),
            Self::Test(command) => command.run(common),
            Self::Generate(command) => command.run(common),
            Self::Localize(command) => command.run(common),
            Self::Repair(command) => command.run(common),
            Self::Simulate(command) => command.run(common),
            Self::Check(command) => command.run(common),
            Self::Invariants(command) => command.run(common),
            Self::Mine(command) => command.run(common),
            Self::Convert(command) => command.run(common),
            Self::Replicate(command) => command.run(common),
            Self::Rs(command) => command.run(common),
            Self::Dna(command) => command.run(common),
            Self::Corpus(command) => command.run(common),
            Self::Completions(command) => command.run(),
        }
    }
}
