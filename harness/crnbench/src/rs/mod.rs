//! Checks, runs and synthesizes reaction systems.

pub(crate) mod path;
mod query;
mod synthesize;

use anyhow::{Context, Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_base::{Source, files};
use crnbench_corpus::FormalismName;
use crnbench_reaction_system::{Path, Property, Satisfaction, Subject};
use itertools::{Itertools, izip};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{Harness, Output, is_subject, working_folder};
use path::{contexts, show_path, steps};

pub use crnbench_reaction_system::{CheckLimits, CtlEngine, System};
pub use query::Query;
pub use synthesize::SynthesisOptions;

const DEFAULT_STEPS: usize = 20;

impl Harness<'_> {
    /// Reads a file or a subject, with some values in place of those of its `let` lines.
    pub fn read_system(&self, name: &str, values: &[(String, i64)]) -> Result<System> {
        let source = if is_subject(name) {
            let folder = self.corpus.open(name, working_folder())?;
            ensure!(
                folder.header()?.formalism == FormalismName::ReactionSystem,
                "{name} is a reaction network, and `rs` takes reaction systems; `crnbench corpus list` shows which is which"
            );
            folder.require(Subject::MODEL)?
        } else {
            files::read(name.as_ref())?
        };
        let system = System::parse(&source, values)?;
        system.notices().iter().for_each(|notice| self.note(notice));
        Ok(system)
    }

    /// Checks properties of rsCTL with an engine, and those of rsLTL by bounded model checking.
    pub fn check_system(&self, system: &System, query: &Query, engine: CtlEngine) -> Result<Output> {
        let (properties, limits) = (self.properties(system, query)?, query.limits);
        let check = |it: &Property| system.check(it, engine, limits).context(it.name.clone());
        let answers: Vec<_> =
            properties.par_iter().map(check).collect::<Vec<_>>().into_iter().try_collect()?;
        let header = "property verdict logic engine detail steps loop valuation contexts".split(' ');
        let (mut table, mut summary) = (Table::new(header.clone()), Table::new(header.take(5)));
        let mut shown = String::new();
        for (property, answer) in izip!(&properties, &answers) {
            let path = answer.path.as_ref();
            let valuation = answer.valuation.iter().map(|it| system.show_valuation(it)).join("");
            let [steps, lasso] = [path.map(|it| it.edges.len()), path.and_then(|it| it.lasso)]
                .map(|it| it.map(|it| it as f64));
            let contexts = path.iter().map(|it| contexts(system, it)).join("");
            let verdict =
                row![&property.name, answer.verdict.name(), property.logic(), answer.engine, &answer.detail];
            table.rows.push([verdict.clone(), row![steps, lasso, &valuation, contexts]].concat());
            summary.rows.push(verdict);
            if !valuation.is_empty() {
                shown += &format!("\n{} under {valuation}\n", property.name);
            }
            if let Some(path) = path {
                let what =
                    if answer.verdict == Satisfaction::True { "Witness of" } else { "Counterexample to" };
                shown += &format!("\n{what} {}\n\n{}", property.name, show_path(system, path));
            }
        }
        let all_hold = answers.iter().all(|it| it.verdict == Satisfaction::True);
        Ok(Output::new(table).with_text(summary.to_terminal() + &shown).finding_if(!all_hold))
    }

    /// Steps through some contexts, written as `a b; .; c=2`, or else along a random path of some `length`.
    pub fn simulate_system(
        &self,
        system: &System,
        contexts: Option<&str>,
        length: Option<usize>,
    ) -> Result<Output> {
        ensure!(
            system.parameters().len() == 0,
            "a system with parameters cannot be run; `rs synthesize` finds values for them"
        );
        let contexts: Vec<_> = match contexts {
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
                let wanted = length.or(system.sequence()).unwrap_or(DEFAULT_STEPS);
                let path = Path::random(system, wanted, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed()));
                ensure!(
                    length == Some(0) || !path.edges.is_empty(),
                    "the file gives no context to start with; name some with --contexts"
                );
                if path.edges.len() < wanted {
                    self.note(format_args!("the automaton has no step after step {}", path.edges.len()));
                }
                path.edges.iter().map(|it| system.context(*it).clone()).collect()
            }
        };
        let mut states = vec![system.initial()];
        contexts.iter().enumerate().for_each(|(at, context)| states.push(system.react(&states[at], context)));
        Ok(Output::new(steps(system, &contexts.iter().collect_vec(), &states)))
    }
}
