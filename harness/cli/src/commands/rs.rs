//! `rs`: reaction systems.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use crnbench::rs::{CheckLimits, CtlEngine, Query, SynthesisOptions, System};
use crnbench::{Harness, Output};

use crate::model::setting;
use crate::numbers::whole;
use crate::options::one_of;

const ENGINES: &[(&str, CtlEngine, &str)] = &[
    ("auto", CtlEngine::Auto, "Explicit search if there are few states, and else BDDs"),
    ("explicit", CtlEngine::Explicit, "Visit the states one by one"),
    ("bdd", CtlEngine::Bdd, "Hold sets of states as binary decision diagrams (BDDs)"),
    ("bounded", CtlEngine::Bounded, "Use BDDs, but only as far as --depth steps"),
];

#[derive(Subcommand)]
pub(crate) enum Rs {
    /// Check a reaction system's rsCTL and rsLTL properties; exits with 1 unless all are true
    Check {
        #[command(flatten)]
        file: SystemFile,
        #[command(flatten)]
        question: Question,
        /// How to check rsCTL properties
        #[arg(long, default_value = "auto", value_parser = one_of(ENGINES))]
        engine: CtlEngine,
    },
    /// Run a reaction system step by step
    Simulate {
        #[command(flatten)]
        file: SystemFile,
        /// The entities added at each step, with `;` between steps and `.` for none [default: a random path of the file's context automaton]
        #[arg(long, value_name = "'a b; .; c=2'")]
        contexts: Option<String>,
        /// How many steps to take without --contexts [default: 20, or as many as the file lists contexts]
        #[arg(long, value_name = "N", conflicts_with = "contexts", value_parser = whole(0..=CheckLimits::MAX_DEPTH as u16))]
        steps: Option<u16>,
    },
    /// Find values for a system's parameters that make its properties true; exits with 1 if there are none
    Synthesize {
        #[command(flatten)]
        file: SystemFile,
        #[command(flatten)]
        question: Question,
        /// Give the solution with the lowest sum of levels, among those that need the fewest steps
        #[arg(long, conflicts_with = "all")]
        minimal: bool,
        /// List all the solutions that need the fewest steps
        #[arg(long)]
        all: bool,
        /// The most solutions that --all lists
        #[arg(long, value_name = "N", default_value_t = 20_000, requires = "all", value_parser = whole(1..=u32::MAX))]
        limit: u32,
        /// Start the search with paths of this many steps
        #[arg(long, value_name = "K", default_value_t = 0, value_parser = whole(0..=usize::MAX))]
        from_depth: usize,
        /// Also write the problem as SMT-LIB, for another solver; this works without parameters too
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
    /// A subject's id; or a file in crnbench's format, in that of ReactICS, or with one reaction on each line
    file: String,
    /// Change a constant that the file sets with `let`; may be repeated
    #[arg(long = "set", value_name = "NAME=N", value_parser = setting)]
    settings: Vec<(String, i64)>,
}

/// Which properties, and how far to go for them.
#[derive(Args)]
pub(crate) struct Question {
    /// Only this one of the file's properties; may be repeated
    #[arg(long = "property", value_name = "NAME")]
    properties: Vec<String>,
    /// Check this rsCTL formula in place of the file's properties; may be repeated
    #[arg(long, value_name = "FORMULA")]
    ctl: Vec<String>,
    /// Check that this rsLTL formula holds on some path; may be repeated
    #[arg(long, value_name = "FORMULA")]
    ltl: Vec<String>,
    /// Check that this rsLTL formula holds on every path; may be repeated
    #[arg(long, value_name = "FORMULA")]
    every_path: Vec<String>,
    /// Look only at paths of up to this many steps, for rsLTL and --engine bounded [default: the file's, or 100]
    #[arg(long, value_name = "K", value_parser = whole(0..=CheckLimits::MAX_DEPTH as u16))]
    depth: Option<u16>,
    /// Give up an explicit search after this many states
    #[arg(long, value_name = "N", default_value_t = CheckLimits::DEFAULT.states as u32, value_parser = whole(1_u32..=100_000_000))]
    max_states: u32,
    /// Give up a search with BDDs after this many nodes
    #[arg(long, value_name = "N", default_value_t = CheckLimits::DEFAULT.nodes as u32, value_parser = whole(100_u32..=1 << 28))]
    max_nodes: u32,
    /// Give up a SAT search after this many conflicts
    #[arg(long, value_name = "N", default_value_t = CheckLimits::DEFAULT.conflicts, value_parser = whole(0..=u64::MAX))]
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
