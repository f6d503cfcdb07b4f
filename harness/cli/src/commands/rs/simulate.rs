use anyhow::{Result, ensure};
use clap::Args;
use crnbench_base::Source;
use crnbench_reaction_system::{Limits, Path};
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Model, steps};
use crate::{Common, Status, output};

const STEPS: usize = 20;

#[derive(Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    model: Model,
    /// The contexts, whatever the automaton allows; `.` is an empty one [default: a random path of the automaton]
    #[arg(long, value_name = "'a b; .; c=2'")]
    contexts: Option<String>,
    /// Of the random path [default: 20, or all the contexts of a file in the line format]
    #[arg(long, value_name = "N", conflicts_with = "contexts", value_parser = clap::value_parser!(u16).range(..=Limits::MAX_DEPTH as i64))]
    steps: Option<u16>,
}

impl Simulate {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let system = self.model.load(common)?;
        ensure!(
            system.parameters().len() == 0,
            "a system with parameters cannot be run; `rs synthesize` finds values for them"
        );
        let contexts: Vec<_> = match &self.contexts {
            Some(text) => {
                let steps = text.trim().trim_end_matches(';').split([';', '\n']).map(str::trim).collect_vec();
                ensure!(!steps.contains(&""), "--contexts has a blank step; an empty context is `.`");
                ensure!(
                    steps.len() > 1 || !text.contains(','),
                    "--contexts: put `;` between steps, and spaces between the entities of one"
                );
                steps.iter().map(|it| system.parse_context(&Source::new("--contexts", it))).try_collect()?
            }
            None => {
                let wanted = self.steps.map(usize::from).or(system.sequence()).unwrap_or(STEPS);
                let path =
                    Path::random(&system, wanted, &mut Xoshiro256PlusPlus::seed_from_u64(common.seed()));
                ensure!(
                    self.steps == Some(0) || !path.edges.is_empty(),
                    "the file gives no context to start with; name some with --contexts"
                );
                if path.edges.len() < wanted {
                    output::notice(format_args!(
                        "note: the automaton has no step after step {}",
                        path.edges.len()
                    ));
                }
                path.edges.iter().map(|it| system.context(*it).clone()).collect()
            }
        };
        let mut states = vec![system.initial()];
        contexts.iter().enumerate().for_each(|(at, context)| states.push(system.react(&states[at], context)));
        common.format.print(&steps(&system, &contexts.iter().collect_vec(), &states))?;
        Ok(Status::Done)
    }
}
