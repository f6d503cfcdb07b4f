//! Finds values for the parameters of a reaction system.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_reaction_system::{Claim, Error, Solution, Synthesis, System};
use itertools::Itertools;

use super::path::show_path;
use super::query::Query;
use crate::{Harness, Output, check_free};

pub struct SynthesisOptions {
    /// The first valuation has the least sum of levels at its depth.
    pub minimal: bool,
    /// All valuations at that depth are listed, up to this many.
    pub all: Option<usize>,
    pub from_depth: usize,
    /// A file for the clauses at the last depth, as SMT-LIB.
    pub smt: Option<PathBuf>,
    pub force: bool,
}

impl Harness<'_> {
    pub fn synthesize(&self, system: &System, query: &Query, options: &SynthesisOptions) -> Result<Output> {
        let (observations, limits) = (self.properties(system, query)?, query.limits);
        ensure!(
            system.parameters().len() > 0 || options.smt.is_some(),
            "the system has no parameters; `rs check` checks its properties"
        );
        ensure!(options.from_depth <= limits.depth, "--from-depth is past the depth, {}", limits.depth);
        options.smt.iter().try_for_each(|path| check_free(path, options.force))?;
        let mut synthesis = match Synthesis::new(system, &observations.iter().collect_vec(), limits) {
            Err(limit @ Error::Limit(_)) => {
                return Ok(Output::empty().finding_if(true).with_notes([format!("No answer: {limit}.")]));
            }
            other => other?,
        };
        let mut found = Vec::new();
        let (is_exhausted, limit) = match options.search(&mut synthesis, &mut found) {
            Err(limit @ Error::Limit(_)) => (false, Some(limit)),
            other => (other?, None),
        };

        found.sort_by(|a, b| a.valuation.cmp(&b.valuation));
        let k = synthesis.bound();
        let mut table = Table::new(["solution", "parameter", "value", "k"]);
        for (number, solution) in (1_usize..).zip(&found) {
            let values = system.parameters().zip(&solution.valuation);
            table.rows.extend(values.map(|(name, bag)| row![number, name, system.show_bag(bag), k]));
        }
        let witness =
            |(name, path): &(String, _)| format!("\nWitness of {name}\n\n{}", show_path(system, path));
        let output = match &found[..] {
            [] => Output::new(table).with_text(String::new()),
            [only] => Output::new(table.clone())
                .with_text(table.to_terminal() + &only.witnesses.iter().map(witness).join("")),
            _ => Output::new(table),
        };
        let outcome = match found.len() {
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
            1 if options.all.is_none() || is_exhausted => format!("\nFound at k = {k}."),
            count if is_exhausted => format!("\n{count} valuations at k = {k}."),
            count => format!("\n{count} valuations at k = {k}; --limit keeps out the rest."),
        };
        let is_bounded = !found.is_empty() && observations.iter().any(|it| it.claim() == Claim::EveryPath);
        let bound = is_bounded.then(|| {
            format!("Observations of every path have no counterexample up to k = {}.", limits.depth)
        });
        options.smt.iter().try_for_each(|path| files::write(path, |file| synthesis.export(file)))?;
        Ok(output.finding_if(found.is_empty() || limit.is_some()).with_notes([outcome]).with_notes(bound))
    }
}

impl SynthesisOptions {
    /// Adds to `found`, and tells whether there is nothing more to find.
    fn search(&self, synthesis: &mut Synthesis, found: &mut Vec<Solution>) -> Result<bool, Error> {
        synthesis.deepen(self.from_depth);
        let Some(first) = synthesis.first()? else { return synthesis.is_exhausted() };
        found.push(if self.minimal { synthesis.smallest(first)? } else { first });
        let Some(most) = self.all else { return Ok(false) };
        loop {
            synthesis.exclude(&found[found.len() - 1].valuation);
            match synthesis.another()? {
                Some(next) if found.len() < most => found.push(next),
                next => return Ok(next.is_none()),
            }
        }
    }
}
