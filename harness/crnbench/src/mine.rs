//! Finds invariants in a trace or in a subject's runs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_judge::{Generation, Settings};
use crnbench_mine::{Language, Miner, MiningData, MiningMethod, Ranked, SampleTable};
use crnbench_technique::{GeneratorInput, Services};
use crnbench_techniques::mined::{self, MinedInvariant};
use itertools::Itertools;

use crate::{Harness, Output, is_model, is_subject};

impl Harness<'_> {
    /// Lists the `top` invariants of a subject or a CSV trace. A trace is ranked by the traces of its `mutants`.
    pub fn mine(
        &self,
        source: &str,
        mutants: &[PathBuf],
        method: MiningMethod,
        top: usize,
    ) -> Result<Output> {
        if !is_subject(source) {
            ensure!(
                !is_model(Path::new(source)),
                "`mine` takes a subject or a CSV file of samples; make a subject of {source} with `crnbench corpus new`"
            );
            return self.mine_trace(Path::new(source), mutants, method, top);
        }
        ensure!(mutants.is_empty(), "a subject's mutants are generated, so it takes no --mutant");
        let reference = self.subject(source)?.reference;
        let settings = Settings { seed: self.seed(), ..Settings::default() };
        let _busy = self.reporter.busy("searching");
        let (generation, services) = (Generation::new(&reference, &settings)?, Services::default());
        let input = GeneratorInput { events: u64::MAX, ..generation.input(&services) };
        let found = mined::mine(method, &input)?.context("the search ran out of events")?;
        let (interface, all) = (table(&found.over_interface(top)?), table(&found.over_all(top)?));
        let note = summary(found.archived, found.kept(), all.rows.len());
        let text = format!(
            "Over inputs and outputs\n\n{}\nOver all species\n\n{}",
            interface.to_terminal(),
            all.to_terminal()
        );
        let rows = [("inputs-outputs", interface), ("all", all)]
            .into_iter()
            .flat_map(|(name, list)| list.rows.into_iter().map(move |row| [row, row![name]].concat()));
        let table = Table::new(["rank", "invariant", "fragility", "list"]).with(rows);
        Ok(Output::new(table).with_text(text).with_notes([note]))
    }

    fn mine_trace(
        &self,
        path: &Path,
        mutant_paths: &[PathBuf],
        method: MiningMethod,
        top: usize,
    ) -> Result<Output> {
        let samples = SampleTable::parse(&files::read(path)?, None)?;
        let read = |path: &PathBuf| anyhow::Ok(SampleTable::parse(&files::read(path)?, Some(&samples))?);
        let mutants: Vec<_> = mutant_paths.iter().map(read).try_collect()?;
        for (path, _) in mutant_paths.iter().zip(&mutants).filter(|(_, trace)| trace.is_empty()) {
            self.note(format_args!("{} has no samples, and does not count", path.display()));
        }
        let _busy = self.reporter.busy("searching");
        let miner = Miner { method, language: Language::Full, seed: self.seed() };
        let ranking =
            miner.mine(&MiningData { samples: &samples, fresh: None, mutants: &mutants, known: &[] });
        let all = ranking.invariants.iter().collect_vec();
        let listed = Ranked::shortlist(&all, top).into_iter().map(|at| all[at]);
        let listed = listed
            .map(|it| MinedInvariant {
                property: it.invariant.show(samples.names()),
                fragility: it.fragility,
            })
            .collect_vec();
        let unranked = "With no --mutant there is no fragility, and the simplest come first.";
        let output =
            Output::new(table(&listed)).with_notes([summary(ranking.archived, all.len(), listed.len())]);
        Ok(output.with_notes(mutants.is_empty().then(|| unranked.to_owned())))
    }
}

fn table(invariants: &[MinedInvariant]) -> Table {
    let fragility = |it: &MinedInvariant| it.fragility.map(|score| (score * 1e6).round() / 1e6);
    let rows = (1_usize..).zip(invariants).map(|(rank, it)| row![rank, &it.property, fragility(it)]);
    Table::new(["rank", "invariant", "fragility"]).with(rows)
}

fn summary(archived: usize, kept: usize, listed: usize) -> String {
    let more = if listed < kept { "; --top lists more" } else { "" };
    format!(
        "\n{archived} candidates were found, {kept} are left after pruning, and {listed} are listed{more}."
    )
}
