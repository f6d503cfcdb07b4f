//! `dna`: state graphs in a simulated test tube.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use crnbench::dna::{Binding, Conditions, Design, Enzyme, Recipe};
use crnbench::{Harness, Output};

use crate::model::setting;
use crate::numbers::{number, whole};
use crate::output::{Format, notice};

#[derive(Subcommand)]
pub(crate) enum Dna {
    /// Find the states that can reach a target, in an ideal tube with unlimited strands and no wrong binding
    Check {
        #[command(flatten)]
        tube: TubeArgs,
        /// Ask instead from which states only targets can be reached (AG); the column `holds` has the answer
        #[arg(long)]
        always: bool,
        /// Show how the marks spread: add the columns `round` and `from`, and draw the first reactions
        #[arg(long)]
        steps: bool,
    },
    /// Write a tube's strands as FASTA, or the whole tube as a reaction network
    Export {
        #[command(flatten)]
        tube: TubeArgs,
        /// The file to write: .fasta or .fa for the strands, or .crn, .xml, .ant or .prism for the network
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// For a network: how many copies the tube has of each edge's and each target's strand
        #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
        copies: Option<u64>,
        #[command(flatten)]
        noise: Noise,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Simulate a tube with few strands and some wrong binding, and count how often each state is marked
    Simulate {
        #[command(flatten)]
        tube: TubeArgs,
        /// How many copies the tube has of each edge's and each target's strand
        #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
        copies: u64,
        #[command(flatten)]
        noise: Noise,
        /// The time at which the tube is read [default: when nothing more reacts, or 100 with --mismatch]
        #[arg(long, value_name = "T", value_parser = number)]
        until: Option<f64>,
        /// How many tubes to run
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = whole(1_u32..=1_000_000))]
        runs: u32,
    },
    /// Find how many copies a tube needs to be right about every state; exits with 1 if no number is found
    Advise {
        #[command(flatten)]
        tube: TubeArgs,
        /// The wanted probability that a tube is right about every state
        #[arg(long, value_name = "P", default_value_t = 0.99, value_parser = number)]
        confidence: f64,
        #[command(flatten)]
        noise: Noise,
        /// The time at which the tube is read [default: when nothing more reacts, or 100 with --mismatch]
        #[arg(long, value_name = "T", value_parser = number)]
        until: Option<f64>,
    },
    /// Measure error rates against copies, mismatches and repeated codes
    Study {
        /// The folder for the tables and figures
        #[arg(long, value_name = "DIR", default_value = "results/dna")]
        out: PathBuf,
        /// How often each tube is simulated
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = whole(1_u32..=10_000))]
        runs: u32,
        /// Replace other results in the folder
        #[arg(long)]
        force: bool,
    },
    /// Write a tube's reaction network as a subject, with tests
    Subject {
        #[command(flatten)]
        tube: TubeArgs,
        /// The subject's folder
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Replace its model, description and tests if they exist
        #[arg(long)]
        force: bool,
    },
}

impl Dna {
    pub(super) fn run(self, harness: &Harness, format: Format) -> Result<Output> {
        match self {
            Self::Check { tube, always, steps } => {
                let tube = harness.tube(&tube.recipe())?;
                if format == Format::Table {
                    notice(tube.compiled.summary());
                }
                Ok(tube.check(always, steps))
            }
            Self::Export { tube, out, copies, noise, force } => {
                harness.export_tube(&tube.recipe(), copies, noise.mismatch, noise.binding, &out, force)
            }
            Self::Simulate { tube, copies, noise, until, runs } => {
                harness.simulate_tube(&tube.recipe(), noise.conditions(copies, until), runs as usize)
            }
            Self::Advise { tube, confidence, noise, until } => {
                harness.advise_copies(&tube.recipe(), noise.conditions(1, until), confidence)
            }
            Self::Study { out, runs, force } => harness.study_tubes(runs as usize, &out, force),
            Self::Subject { tube, out, force } => harness.tube(&tube.recipe())?.write_subject(&out, force),
        }
    }
}

/// A graph, the states that satisfy p, and how they are written in DNA.
#[derive(Args)]
pub(crate) struct TubeArgs {
    /// A state graph as a DOT file; or a network or a reaction system, whose reachable states make the graph
    graph: PathBuf,
    /// The target states, by name
    #[arg(long = "target", value_name = "STATE", num_args = 1..)]
    targets: Vec<String>,
    /// Also take as targets the states that have this word in their DOT label, or that meet this condition on the model; may be repeated
    #[arg(long = "where", value_name = "P")]
    conditions: Vec<String>,
    /// Set an initial count of a network, or a `let` constant of a reaction system; may be repeated
    #[arg(long = "set", value_name = "NAME=N", value_parser = setting)]
    settings: Vec<(String, i64)>,
    /// The restriction enzyme: BbvI, FokI, BsmFI, BpmI, MmeI or NmeAIII
    #[arg(long, value_name = "NAME", default_value = Design::default().enzyme.name, value_parser = Enzyme::named)]
    enzyme: &'static Enzyme,
    /// The DNA words of any two states differ in at least this many bases
    #[arg(long, value_name = "N", default_value_t = Design::default().distance, value_parser = whole(0..=usize::MAX))]
    distance: usize,
    /// How often a state's word is repeated in its strand; more repeats make wrong binding rarer
    #[arg(long, value_name = "N", default_value_t = Design::default().repeats, value_parser = whole(0..=usize::MAX))]
    repeats: usize,
}

impl TubeArgs {
    fn recipe(self) -> Recipe {
        let Self { graph, targets, conditions, settings: values, enzyme, distance, repeats } = self;
        Recipe { graph, targets, conditions, values, design: Design { enzyme, distance, repeats } }
    }
}

/// What makes a finite tube imperfect.
#[derive(Args)]
pub(crate) struct Noise {
    /// The probability that a strand binds although one base is wrong
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = number)]
    mismatch: f64,
    /// What counts as one wrong base: `in-register` is a mismatched pair, and `bulges` also a base that loops out
    #[arg(long, value_name = "NAME", default_value = Binding::InRegister.name())]
    binding: Binding,
}

impl Noise {
    fn conditions(&self, copies: u64, until: Option<f64>) -> Conditions {
        Conditions { copies, mismatch: self.mismatch, binding: self.binding, until }
    }
}
