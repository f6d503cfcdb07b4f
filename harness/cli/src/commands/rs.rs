//! `rs`: reaction systems.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use crnbench::rs::{CheckLimits, CtlEngine, Query, SynthesisOptions, System};
use crnbench::{Harness, Output};

use crate::model::setting;
use crate::options::one_of;

const ENGINES: &[(&str, CtlEngine, &str)] = &[
    ("auto", CtlEngine::Auto, "Explicit search if there are few states, and else BDDs"),
    ("explicit", CtlEngine::Explicit, ""),
    ("bdd", CtlEngine::Bdd, ""),
    ("bounded", CtlEngine::Bounded, "BDDs on the states within a growing number of steps, up to --depth"),
];

#[derive(Subcommand)]
pub(crate) enum Rs {
    /// Check properties of rsCTL and rsLTL; exits with 1 unless all are true
    Check {
        #[command(flatten)]
        file: SystemFile,
        #[command(flatten)]
        question: Question,
        /// For rsCTL
        #[arg(long, default_value = "auto", value_parser = one_of(ENGINES))]
        engine: CtlEngine,
    },
    /// Step through a sequence of contexts
    Simulate {
        #[command(flatten)]
        file: SystemFile,
        /// The contexts, whatever the automaton allows; `.` is an empty one [default: a random path of the automaton]
        #[arg(long, value_name = "'a b; .; c=2'")]
        contexts: Option<String>,
        /// Of the random path [default: 20, or all the contexts of a file in the line format]
        #[arg(long, value_name = "N", conflicts_with = "contexts", value_parser = clap::value_parser!(u16).range(..=CheckLimits::MAX_DEPTH as i64))]
        steps: Option<u16>,
    },
    /// Find parameters under which all the properties hold; exits with 1 if there are none
    Synthesize {
        #[command(flatten)]
        file: SystemFile,
        #[command(flatten)]
        question: Question,
        /// One with the least sum of levels, among those at the first depth that has any
        #[arg(long, conflicts_with = "all")]
        minimal: bool,
        /// All of those at that depth
        #[arg(long)]
        all: bool,
        /// The most that --all lists
        #[arg(long, value_name = "N", default_value_t = 20_000, requires = "all", value_parser = clap::value_parser!(u32).range(1..))]
        limit: u32,
        /// The depth to begin at
        #[arg(long, value_name = "K", default_value_t = 0)]
        from_depth: usize,
        /// Also write the clauses at the last depth as SMT-LIB. The file need have no parameters
        #[arg(long, value_name = "FILE", conflicts_with = "all")]
        smt: Option<PathBuf>,
        /// Replace that file if it exists
        #[arg(long, requires = "smt")]
        force: bool,
    },
}

impl Rs {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let (Self::Check { file, .. } | Self::Simulate { file, .. } | Self::Synthesize { file, .. }) = &self;
        let system = &harness.read_system(&file.file, &file.settings)?;
        match self {
            Self::Check { question, engine, .. } => {
                harness.check_system(system, &question.query(system), engine)
            }
            Self::Simulate { contexts, steps, .. } => {
                harness.simulate_system(system, contexts.as_deref(), steps.map(usize::from))
            }
            Self::Synthesize { question, minimal, all, limit, from_depth, smt, force, .. } => {
                let all = all.then_some(limit as usize);
                let options = SynthesisOptions { minimal, all, from_depth, smt, force };
                harness.synthesize(system, &question.query(system), &options)
            }
        }
    }
}

#[derive(Args)]
pub(crate) struct SystemFile {
    /// A file in crnbench's format, that of ReactICS or the line format; or a subject of the corpus
    file: String,
    /// A value in place of one of the file's `let` lines; may be repeated
    #[arg(long = "set", value_name = "NAME=N", value_parser = setting)]
    settings: Vec<(String, i64)>,
}

/// Which properties, and how far to go for them.
#[derive(Args)]
pub(crate) struct Question {
    /// Only this one of the file's properties; may be repeated
    #[arg(long = "property", value_name = "NAME")]
    properties: Vec<String>,
    /// A formula of rsCTL, in place of the file's properties; may be repeated
    #[arg(long, value_name = "FORMULA")]
    ctl: Vec<String>,
    /// Likewise a formula of rsLTL, to hold on some path
    #[arg(long, value_name = "FORMULA")]
    ltl: Vec<String>,
    /// Likewise a formula of rsLTL, to hold on every path
    #[arg(long, value_name = "FORMULA")]
    every_path: Vec<String>,
    /// The most steps of a bounded check [default: the file's, or 100]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(..=CheckLimits::MAX_DEPTH as i64))]
    depth: Option<u16>,
    /// The most states of explicit search
    #[arg(long, value_name = "N", default_value_t = CheckLimits::DEFAULT.states as u32, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    max_states: u32,
    /// The most BDD nodes
    #[arg(long, value_name = "N", default_value_t = CheckLimits::DEFAULT.nodes as u32, value_parser = clap::value_parser!(u32).range(100..=1 << 28))]
    max_nodes: u32,
    /// The most conflicts of the SAT solver
    #[arg(long, value_name = "N", default_value_t = CheckLimits::DEFAULT.conflicts)]
    max_conflicts: u64,
}

impl Question {
    fn query(self, system: &System) -> Query {
        let Self { properties, ctl, ltl, every_path, max_conflicts: conflicts, .. } = self;
        let depth = self.depth.map_or(CheckLimits::for_system(system).depth, usize::from);
        let (states, nodes) = (self.max_states as usize, self.max_nodes as usize);
        Query { properties, ctl, ltl, every_path, limits: CheckLimits { depth, states, nodes, conflicts } }
    }
}
