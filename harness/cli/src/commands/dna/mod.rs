//! `dna`: state graphs in a simulated test tube.

mod advise;
mod check;
mod export;
mod simulate;
mod study;
mod subject;

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};
use clap::{Args, Subcommand};
use crnbench_base::files;
use crnbench_dna::{Binding, Compiled, Conditions, Design, Enzyme, Graph};
use crnbench_network::Count;
use crnbench_reaction_system::System;
use itertools::Itertools;

use crate::{Common, Status, output};

#[derive(Subcommand)]
pub(crate) enum Dna {
    /// Mark the states that can reach a target, with unlimited copies and exact binding
    Check(check::Check),
    /// Write a tube's strands as FASTA, or a finite tube as a reaction network
    Export(export::Export),
    /// Run a finite tube with imperfect binding, and count how often each state is marked
    Simulate(simulate::Simulate),
    /// Find how many copies make a tube right about every state with a wanted probability
    Advise(advise::Advise),
    /// Measure error rates against copies, mismatches and repeated codes
    Study(study::Study),
    /// Write a finite tube as a subject
    Subject(subject::Subject),
}

impl Dna {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        match self {
            Self::Check(command) => command.run(common),
            Self::Export(command) => command.run(common),
            Self::Simulate(command) => command.run(common),
            Self::Advise(command) => command.run(common),
            Self::Study(command) => command.run(common),
            Self::Subject(command) => command.run(common),
        }
    }
}

/// A graph, the states that satisfy p, and how they are written in DNA.
#[derive(Args)]
struct Recipe {
    /// A DOT file; or a network (.crn, .txt, .xml, .sbml) or reaction system (.rsys, .rsy, .drs), for its reachable states
    graph: PathBuf,
    /// The states that satisfy p, by name
    #[arg(long = "target", value_name = "STATE", num_args = 1.., allow_negative_numbers = true)]
    targets: Vec<String>,
    /// Also those with this word in their DOT label, or in which this condition on the model holds; may be repeated
    #[arg(long = "where", value_name = "P")]
    conditions: Vec<String>,
    /// A network's initial count, or the value of a reaction system's `let`; may be repeated
    #[arg(long = "set", value_name = "NAME=N", value_parser = super::rs::setting)]
    settings: Vec<(String, i64)>,
    /// BbvI, FokI, BsmFI, BpmI, MmeI or NmeAIII
    #[arg(long, value_name = "NAME", default_value = Design::default().enzyme.name, value_parser = Enzyme::named)]
    enzyme: &'static Enzyme,
    /// The words of any two states differ in at least so many bases
    #[arg(long, value_name = "N", default_value_t = Design::default().distance)]
    distance: usize,
    /// A state's code is its word so many times over
    #[arg(long, value_name = "N", default_value_t = Design::default().repeats)]
    repeats: usize,
}

struct Tube {
    graph: Graph,
    compiled: Compiled,
    targets: Vec<bool>,
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Recipe {
    fn load(&self, common: &Common) -> Result<Tube> {
        ensure!(
            !self.targets.is_empty() || !self.conditions.is_empty(),
            "say which states satisfy p, with --target or --where"
        );
        self.load_any(common)
    }

    /// With or without targets.
    fn load_any(&self, common: &Common) -> Result<Tube> {
        let (graph, mut targets) = self.read(common)?;
        let shown = self.graph.display();
        graph.notices.iter().for_each(|notice| output::notice(format_args!("note: {shown}: {notice}")));
        for name in &self.targets {
            targets[graph.state(name).map_err(|why| anyhow!("{shown}: {why}"))?] = true;
        }
        if !self.conditions.is_empty() && !targets.contains(&true) {
            output::notice("note: no state satisfies --where");
        }
        let Self { enzyme, distance, repeats, .. } = *self;
        Ok(Tube { compiled: Compiled::of(&graph, Design { enzyme, distance, repeats })?, graph, targets })
    }

    fn read(&self, common: &Common) -> Result<(Graph, Vec<bool>)> {
        if let Some(name) = self.settings.iter().map(|(name, _)| name).duplicates().next() {
            bail!("--set gives {name} twice");
        }
        match extension(&self.graph).as_str() {
            "crn" | "txt" | "xml" | "sbml" => {
                let mut model = common.harness().read_model(&self.graph, &[])?;
                for (name, count) in &self.settings {
                    let set =
                        Count::new(name, *count as f64).and_then(|count| model.set_initial(name, count));
                    set.map_err(|why| Error::msg(why).context("--set"))?;
                }
                Graph::of_network(&model.into_network()?, &self.conditions)
            }
            "rsys" | "rsy" | "drs" => Graph::of_system(
                &System::parse(&files::read(&self.graph)?, &self.settings)?,
                &self.conditions,
            ),
            _ => {
                ensure!(self.settings.is_empty(), "--set is for networks and reaction systems");
                let graph = Graph::from_dot(&files::read(&self.graph)?)?;
                let targets = graph.labelled(&self.conditions)?;
                Ok((graph, targets))
            }
        }
    }
}

/// What makes a finite tube imperfect.
#[derive(Args)]
struct Noise {
    /// The probability that a strand binds in spite of one flaw
    #[arg(long, value_name = "P", default_value_t = 0.0, allow_negative_numbers = true)]
    mismatch: f64,
    /// What a flaw is: in-register, a mismatched pair; or bulges, also a base that loops out
    #[arg(long, value_name = "NAME", default_value = Binding::InRegister.name())]
    binding: Binding,
}

impl Noise {
    fn conditions(&self, copies: u64, until: Option<f64>) -> Conditions {
        Conditions { copies, mismatch: self.mismatch, binding: self.binding, until }
    }
}
