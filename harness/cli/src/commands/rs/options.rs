//! The options that the `rs` commands share.

use anyhow::Result;
use clap::Args;
use crnbench::Harness;
use crnbench::rs::{CheckLimits, Query, System};

use crate::model::setting;

#[derive(Args)]
pub(super) struct SystemFile {
    /// A file in crnbench's format, that of ReactICS or the line format; or a subject of the corpus
    file: String,
    /// A value in place of one of the file's `let` lines; may be repeated
    #[arg(long = "set", value_name = "NAME=N", value_parser = setting)]
    settings: Vec<(String, i64)>,
}

impl SystemFile {
    pub(super) fn read(&self, harness: &Harness) -> Result<System> {
        harness.read_system(&self.file, &self.settings)
    }
}

/// Which properties, and how far to go for them.
#[derive(Args)]
pub(super) struct Question {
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
    pub(super) fn query(self, system: &System) -> Query {
        let Self { properties, ctl, ltl, every_path, max_conflicts: conflicts, .. } = self;
        let depth = self.depth.map_or(CheckLimits::for_system(system).depth, usize::from);
        let (states, nodes) = (self.max_states as usize, self.max_nodes as usize);
        Query { properties, ctl, ltl, every_path, limits: CheckLimits { depth, states, nodes, conflicts } }
    }
}
