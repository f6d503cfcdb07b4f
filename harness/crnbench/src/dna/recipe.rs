//! Reads a state graph, and compiles it to the strands of a test tube.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use crnbench_base::files;
use crnbench_dna::{Compiled, Design, Graph};
use crnbench_network::Count;
use crnbench_reaction_system::System;

use crate::{Harness, check_unique, extension};

/// A graph, the states that satisfy p, and how they are written in DNA.
pub struct Recipe {
    /// A DOT file, or a network or reaction system whose reachable states are the graph.
    pub graph: PathBuf,
    /// The names of states that satisfy p.
    pub targets: Vec<String>,
    /// Words of DOT labels, or conditions on the model, that pick more such states.
    pub conditions: Vec<String>,
    /// Initial counts of a network, or values for a reaction system's `let` lines.
    pub values: Vec<(String, i64)>,
    pub design: Design,
}

pub struct Tube {
    pub(super) graph: Graph,
    pub compiled: Compiled,
    pub(super) targets: Vec<bool>,
}

impl Harness<'_> {
    pub fn tube(&self, recipe: &Recipe) -> Result<Tube> {
        let has_target = !recipe.targets.is_empty() || !recipe.conditions.is_empty();
        ensure!(has_target, "name the target states, with --target or --where");
        self.compile(recipe)
    }

    /// The recipe need name no target.
    pub(super) fn compile(&self, recipe: &Recipe) -> Result<Tube> {
        let (graph, mut targets) = self.read_graph(recipe)?;
        let shown = recipe.graph.display();
        graph.notices.iter().for_each(|notice| self.note(format_args!("{shown}: {notice}")));
        for name in &recipe.targets {
            targets[graph.state(name).map_err(|why| anyhow!("{shown}: {why}"))?] = true;
        }
        if !recipe.conditions.is_empty() && !targets.contains(&true) {
            self.note("no state satisfies --where");
        }
        Ok(Tube { compiled: Compiled::of(&graph, recipe.design)?, graph, targets })
    }

    fn read_graph(&self, recipe: &Recipe) -> Result<(Graph, Vec<bool>)> {
        let Recipe { graph: path, conditions, values, .. } = recipe;
        check_unique("--set", values.iter().map(|(name, _)| name))?;
        match extension(path).as_str() {
            "crn" | "txt" | "xml" | "sbml" | "ant" | "net" => {
                let mut model = self.read_model(path, &[])?;
                for (name, count) in values {
                    let count = Count::new(name, *count as f64).map_err(|why| anyhow!("--set: {why}"))?;
                    model.set_initial(name, count).map_err(|why| anyhow!("--set: {why}"))?;
                }
                Graph::of_network(&model, conditions)
            }
            "rsys" | "rsy" | "drs" => {
                Graph::of_system(&System::parse(&files::read(path)?, values)?, conditions)
            }
            _ => {
                ensure!(values.is_empty(), "--set is for networks and reaction systems");
                let graph = Graph::from_dot(&files::read(path)?)?;
                let targets = graph.labelled(conditions)?;
                Ok((graph, targets))
            }
        }
    }
}
