use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_reaction_system::{Claim, Error, Solution, Synthesis};
use itertools::Itertools;

use super::{Model, Question, show_path};
use crate::output::{self, Format};
use crate::{Common, Status};

#[derive(Args)]
pub(crate) struct Synthesize {
    #[command(flatten)]
    model: Model,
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
}

impl Synthesize {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let system = self.model.load(common)?;
        let (observations, limits) = (self.question.properties(&system)?, self.question.limits(&system));
        ensure!(
            system.parameters().len() > 0 || self.smt.is_some(),
            "the system has no parameters; `rs check` checks its properties"
        );
        ensure!(self.from_depth <= limits.depth, "--from-depth is past the depth, {}", limits.depth);
        self.smt.iter().try_for_each(|path| output::check_free(path, self.force))?;
        let mut synthesis = match Synthesis::new(&system, &observations.iter().collect_vec(), limits) {
            Err(limit @ Error::Limit(_)) => {
                output::notice(format_args!("No answer: {limit}."));
                return Ok(Status::Finding);
            }
            other => other?,
        };
        let mut found = Vec::new();
        let (is_exhausted, limit) = match self.search(&mut synthesis, &mut found) {
            Err(limit @ Error::Limit(_)) => (false, Some(limit)),
            other => (other?, None),
        };

        found.sort_by(|a, b| a.valuation.cmp(&b.valuation));
        let k = synthesis.bound();
        let rows = (1_usize..).zip(&found).flat_map(|(number, it)| {
            system
                .parameters()
                .zip(&it.valuation)
                .map(|(name, bag)| row![number, name, system.show_bag(bag), k])
                .collect_vec()
        });
        if !found.is_empty() || common.format != Format::Table {
            common.format.print(&Table::new(["solution", "parameter", "value", "k"]).with(rows))?;
        }
        if let ([only], Format::Table) = (&found[..], common.format) {
            only.witnesses.iter().try_for_each(|(name, path)| {
                output::print(format_args!("\nWitness of {name}\n\n{}", show_path(&system, path)))
            })?;
        }
        output::notice(match found.len() {
            0 if let Some(limit) = &limit => format!("No answer: {limit}."),
            count if let Some(limit) = &limit => {
                format!("\n{count} found at k = {k}, and then the search was cut short: {limit}.")
            }
            0 if is_exhausted => {
                "No valuation fits, at any depth. A parameter holds no level above those of the reactions, \
                                  the contexts and `levels`."
                    .to_owned()
            }
            0 => format!("No valuation has witnesses up to k = {k}; a greater --depth may find one."),
            1 if !self.all || is_exhausted => format!("\nFound at k = {k}."),
            count if is_exhausted => format!("\n{count} valuations at k = {k}."),
            count => format!("\n{count} valuations at k = {k}; --limit keeps out the rest."),
        });
        if !found.is_empty() && observations.iter().any(|it| it.claim() == Claim::EveryPath) {
            output::notice(format_args!(
                "Observations of every path have no counterexample up to k = {}.",
                limits.depth
            ));
        }
        self.smt.iter().try_for_each(|path| files::write(path, |file| synthesis.export(file)))?;
        Ok(Status::finding_if(found.is_empty() || limit.is_some()))
    }

    /// Whether there is nothing more to find.
    fn search(&self, synthesis: &mut Synthesis, found: &mut Vec<Solution>) -> Result<bool, Error> {
        synthesis.deepen(self.from_depth);
        let Some(first) = synthesis.first()? else { return synthesis.is_exhausted() };
        found.push(if self.minimal { synthesis.smallest(first)? } else { first });
        if !self.all {
            return Ok(false);
        }
        loop {
            synthesis.exclude(&found[found.len() - 1].valuation);
            match synthesis.another()? {
                Some(next) if found.len() < self.limit as usize => found.push(next),
                next => return Ok(next.is_none()),
            }
        }
    }
}
