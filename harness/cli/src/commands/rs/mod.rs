//! `rs`, and what other commands do with a reaction system.

mod check;
mod simulate;
pub(super) mod subject;
mod synthesize;

use std::path::Path as FilePath;

use anyhow::{Context as _, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use crnbench_analysis::{Table, row};
use crnbench_base::{Source, files, unknown};
use crnbench_reaction_system::{Claim, Context, Limits, Path, Property, State, Subject, System};
use itertools::Itertools;

use crate::{Common, Status, output};

#[derive(Subcommand)]
pub(crate) enum Rs {
    /// Check properties of rsCTL and rsLTL; exits with 1 unless all are true
    Check(check::Check),
    /// Step through a sequence of contexts
    Simulate(simulate::Simulate),
    /// Find parameters under which all the properties hold; exits with 1 if there are none
    Synthesize(synthesize::Synthesize),
}

impl Rs {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        match self {
            Self::Check(command) => command.run(common),
            Self::Simulate(command) => command.run(common),
            Self::Synthesize(command) => command.run(common),
        }
    }
}

#[derive(Args)]
struct Model {
    /// A file in crnbench's format, that of ReactICS or the line format; or a subject of the corpus
    file: String,
    /// A value in place of one of the file's `let` lines; may be repeated
    #[arg(long = "set", value_name = "NAME=N", value_parser = setting)]
    settings: Vec<(String, i64)>,
}

pub(super) fn setting(text: &str) -> Result<(String, i64)> {
    let (name, value) = text.split_once('=').context("expected NAME=N, such as n=10")?;
    Ok((name.trim().to_owned(), value.trim().parse()?))
}

impl Model {
    fn load(&self, common: &Common) -> Result<System> {
        let path = FilePath::new(&self.file);
        let is_subject = path.is_dir() || !path.exists() && path.extension().is_none();
        let source = if is_subject {
            common.corpus().open(&self.file, Some(FilePath::new("")))?.require(Subject::MODEL)?
        } else {
            files::read(path)?
        };
        let system = System::parse(&source, &self.settings)?;
        system.notices().iter().for_each(|it| output::notice(format_args!("note: {it}")));
        Ok(system)
    }
}

/// Which properties, and how far to go for them.
#[derive(Args)]
struct Question {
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
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(..=Limits::MAX_DEPTH as i64))]
    depth: Option<u16>,
    /// The most states of explicit search
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.states as u32, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    max_states: u32,
    /// The most BDD nodes
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.nodes as u32, value_parser = clap::value_parser!(u32).range(100..=1 << 28))]
    max_nodes: u32,
    /// The most conflicts of the SAT solver
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.conflicts)]
    max_conflicts: u64,
}

impl Question {
    fn properties(&self, system: &System) -> Result<Vec<Property>> {
        let named = |name: &String| {
            let names = system.properties.iter().map(|it| it.name.as_str());
            system
                .properties
                .iter()
                .find(|it| it.name == *name)
                .cloned()
                .ok_or_else(|| anyhow!(unknown("property", name, names)))
        };
        let mut chosen: Vec<_> = self.properties.iter().map(named).try_collect()?;
        for (flag, claim, texts) in [
            ("--ctl", Claim::Branching, &self.ctl),
            ("--ltl", Claim::SomePath, &self.ltl),
            ("--every-path", Claim::EveryPath, &self.every_path),
        ] {
            for text in texts {
                chosen.push(system.parse_property(text, claim, &Source::new(flag, text))?);
            }
        }
        let chosen = if chosen.is_empty() { system.properties.clone() } else { chosen };
        ensure!(!chosen.is_empty(), "the file has no property; give one with --ctl or --ltl");
        if let Some(location) = system.dead_end() {
            output::notice(format_args!(
                "note: paths end at the location `{location}`; there AX and AF hold, EG does not, and no lasso closes"
            ));
        }
        Ok(chosen)
    }

    fn limits(&self, system: &System) -> Limits {
        let depth = self.depth.map_or(Limits::for_system(system).depth, usize::from);
        Limits {
            depth,
            states: self.max_states as usize,
            nodes: self.max_nodes as usize,
            conflicts: self.max_conflicts,
        }
    }
}

/// A row for each step: its context, the reactions that it enables, and the result. There is one state more than contexts.
fn steps(system: &System, contexts: &[&Context], states: &[State]) -> Table {
    let step = |(number, context, before, after): (usize, &&Context, _, _)| {
        let enabled = system.enabled(before, context).map(|it| &it.label).join(" ");
        row![number, system.show_context(context), system.show_state(after), enabled]
    };
    Table::new(["step", "context", "result", "enabled"])
        .with(itertools::izip!(1.., contexts, states, &states[1..]).map(step))
}

/// For a terminal.
fn show_path(system: &System, path: &Path) -> String {
    const LONGEST: usize = 100;
    let mut table =
        steps(system, &path.edges.iter().map(|it| system.context(*it)).collect_vec(), &path.states);
    table.header[3] = "location".to_owned();
    for (row, state) in table.rows.iter_mut().zip(&path.states[1..]) {
        row[3] = system.location(state).into();
        for cell in row.iter_mut().filter(|it| it.to_string().chars().count() > LONGEST) {
            *cell = (cell.to_string().chars().take(LONGEST).collect::<String>() + " ...").into();
        }
    }
    let again = path
        .lasso
        .iter()
        .map(|from| format!("Steps {} to {} repeat for ever.\n", from + 1, path.edges.len()))
        .join("");
    if path.edges.is_empty() {
        "The initial state shows it.\n".to_owned()
    } else {
        table.to_terminal() + &again
    }
}

/// As `rs simulate --contexts` reads them.
fn contexts(system: &System, path: &Path) -> String {
    path.edges.iter().map(|it| system.show_context(system.context(*it))).join("; ")
}
