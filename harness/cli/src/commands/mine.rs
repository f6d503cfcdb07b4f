use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use crnbench_analysis::{Table, Value, row};
use crnbench_base::files;
use crnbench_judge::{Generation, Settings};
use crnbench_mine::{Evidence, Language, Method, Miner, Ranked, Trace};
use crnbench_technique::Services;
use crnbench_techniques::mined::{self, Invariant};
use itertools::Itertools;

use crate::output::{self, Format};
use crate::{Common, Status};

#[derive(Args)]
pub(crate) struct Mine {
    /// A CSV file with a column for each variable and a row for each sample; or a corpus id or the folder of a subject
    #[arg(value_name = "TRACE.csv|SUBJECT")]
    source: String,
    /// The trace of a mutant, with the same columns; may be repeated
    #[arg(long = "mutant", value_name = "TRACE.csv", num_args = 1)]
    mutants: Vec<PathBuf>,
    /// How many invariants are listed
    #[arg(long, value_name = "N", default_value_t = mined::TOP as u32, value_parser = clap::value_parser!(u32).range(1..))]
    top: u32,
    /// Try fixed forms in place of the search
    #[arg(long)]
    templates: bool,
}

impl Mine {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let (path, method) =
            (Path::new(&self.source), if self.templates { Method::Templates } else { Method::Search });
        if path.is_dir() || !path.exists() && path.extension().is_none() {
            self.subject(method, common)?;
        } else {
            self.trace(path, method, common)?;
        }
        Ok(Status::Done)
    }

    fn trace(&self, path: &Path, method: Method, common: &Common) -> Result<()> {
        let samples = Trace::parse(&files::read(path)?, None)?;
        let read = |path: &PathBuf| anyhow::Ok(Trace::parse(&files::read(path)?, Some(&samples))?);
        let mutants: Vec<_> = self.mutants.iter().map(read).try_collect()?;
        for (path, _) in self.mutants.iter().zip(&mutants).filter(|(_, trace)| trace.is_empty()) {
            output::notice(format_args!("note: {} has no samples, and does not count", path.display()));
        }
        let spinner = output::spinner("searching");
        let miner = Miner { method, language: Language::Full, seed: common.seed() };
        let ranking = miner.mine(&Evidence { samples: &samples, fresh: None, mutants: &mutants, known: &[] });
        drop(spinner);
        let all = ranking.invariants.iter().collect_vec();
        let listed = Ranked::shortlist(&all, self.top as usize).into_iter().map(|at| all[at]);
        let listed = listed
            .map(|it| Invariant { property: it.invariant.show(samples.names()), fragility: it.fragility })
            .collect_vec();
        common.format.print(&table(&listed))?;
        summarise(ranking.archived, all.len(), listed.len());
        if mutants.is_empty() {
            output::notice("With no --mutant there is no fragility, and the simplest come first.");
        }
        Ok(())
    }

    fn subject(&self, method: Method, common: &Common) -> Result<()> {
        ensure!(self.mutants.is_empty(), "a subject's mutants are generated, so it takes no --mutant");
        let reference = common.subject(&self.source, Some(Path::new("")))?.reference;
        let (settings, spinner) =
            (Settings { seed: common.seed(), ..Settings::default() }, output::spinner("searching"));
        let (generation, services) = (Generation::new(&reference, &settings)?, Services::default());
        let input = generation.input(&services);
        let found = mined::mine(method, &input)?;
        let (interface, all) = (found.over_interface(self.top as usize)?, found.over_all(self.top as usize)?);
        drop(spinner);
        if common.format == Format::Table {
            let (interface, all) = (table(&interface).to_terminal(), table(&all).to_terminal());
            output::print(format_args!("Over inputs and outputs\n\n{interface}\nOver all species\n\n{all}"))?;
        } else {
            let rows = |name: &'static str, list| {
                table(list).rows.into_iter().map(move |row| [row, row![name]].concat())
            };
            let rows = rows("inputs-outputs", &interface).chain(rows("all", &all));
            common.format.print(&Table::new(["rank", "invariant", "fragility", "list"]).with(rows))?;
        }
        summarise(found.archived, found.kept(), all.len());
        Ok(())
    }
}

fn table(invariants: &[Invariant]) -> Table {
    let fragility =
        |it: &Invariant| it.fragility.map_or("".into(), |score| Value::from((score * 1e6).round() / 1e6));
    let rows = (1_usize..).zip(invariants).map(|(rank, it)| row![rank, &it.property, fragility(it)]);
    Table::new(["rank", "invariant", "fragility"]).with(rows)
}

fn summarise(archived: usize, kept: usize, listed: usize) {
    let more = if listed < kept { "; --top lists more" } else { "" };
    output::notice(format_args!(
        "\n{archived} candidates were found, {kept} are left after pruning, and {listed} are listed{more}."
    ));
}
