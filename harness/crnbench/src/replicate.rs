//! Regenerates a published study from its authors' package.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use crnbench_analysis::{Table, Value};
use crnbench_base::files;
use crnbench_replicate::icse22::Correction;
use crnbench_replicate::{self as replicate, Options};
use crnbench_study::Destination;
use itertools::Itertools;
use serde_json::json;

use crate::{Harness, Output};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Icse22,
    Chemtest,
    Crnrepair,
    Traceback,
    Ratcliff,
}

#[derive(Default)]
pub struct ReplicateOptions {
    pub packages: Vec<PathBuf>,
    pub subjects: Vec<String>,
    /// For `Icse22`, a file of verdicts to compare ours with.
    pub verdicts: Option<PathBuf>,
    /// For `Icse22`, the package's defects are mended and `techniques` are scored by crnbench's rules.
    pub corrected: bool,
    pub techniques: Vec<String>,
    pub out: Option<PathBuf>,
    pub force: bool,
}

impl Harness<'_> {
    pub fn replicate(&self, paper: Paper, options: ReplicateOptions) -> Result<Output> {
        let ReplicateOptions { packages, subjects, verdicts, corrected, techniques, out, force } = options;
        ensure!(self.propensity.is_none(), "a replication keeps the authors' propensities");
        ensure!(
            paper == Paper::Icse22 || verdicts.is_none() && !corrected,
            "--verdicts and --corrected are for icse22"
        );
        ensure!(
            paper == Paper::Ratcliff || !packages.is_empty(),
            "this replication needs the authors' package: name its folder with --package"
        );
        let usual = ["specification", "invariants", "flows", "inequalities", "counted", "irreducibles"]
            .map(str::to_owned);
        let ids = if corrected && techniques.is_empty() { &usual[..] } else { &techniques };
        let techniques: Vec<_> = ids.iter().map(|id| self.registry.named(id)).try_collect()?;
        let manifest = json!({
            "format": 1,
            "version": env!("CARGO_PKG_VERSION"),
            "replication": format!("{paper:?}").to_lowercase(),
            "corrected": corrected,
            "techniques": ids,
            "compared_with_file": verdicts.is_some(),
            "seed": self.seed(),
            "subjects": subjects.iter().map(|name| name.to_lowercase()).sorted().dedup().collect_vec(),
        });
        let destination = out.map(|out| Destination::new(&out, manifest, force)).transpose()?;
        let options = &Options { packages, subjects, seed: self.seed(), verdicts };
        let progress = |unit| self.reporter.progress(unit);
        let replication = match paper {
            Paper::Icse22 if corrected => {
                replicate::icse22::corrected(options, &Correction::ALL, &techniques, &progress("models"))?
            }
            Paper::Icse22 => replicate::icse22(options, &progress("models"))?,
            Paper::Crnrepair => replicate::crnrepair(options, &progress("searches"))?,
            Paper::Traceback => replicate::traceback(options, &progress("mutants"))?,
            Paper::Ratcliff => replicate::ratcliff(options, &progress("searches"))?,
            Paper::Chemtest => replicate::chemtest(options, &progress("models"))?,
        };

        let plain = |table: &replicate::TextTable| {
            Table::new(table.header.iter().copied())
                .with(table.rows.iter().map(|row| row.iter().map(|cell| Value::guess(cell)).collect()))
        };
        let tables = replication.tables.iter().map(|table| (table.name, plain(table))).collect_vec();
        if let Some(destination) = &destination {
            destination.write_manifest()?;
            for (name, table) in &tables {
                files::write_text(&destination.path.join(format!("{name}.csv")), &table.to_csv())?;
            }
        }
        let main = if paper == Paper::Ratcliff { "ranks" } else { "verdicts" };
        let output =
            Output::of_tables(&tables, main, |name| replication.table(name).is_some_and(|it| !it.long));
        let output = output.with_notes(replication.notes.iter().map(|note| format!("note: {note}")));
        // Without a folder, the terminal has the only copy of the tables.
        let Some(destination) = destination else { return Ok(output) };
        let place = format!(
            "\nAll tables are in {}, as CSV: {}.",
            destination.path.display(),
            tables.iter().map(|(name, _)| name).join(", ")
        );
        Ok(output.with_overview(replication.overview.name, &plain(&replication.overview)).with_notes([place]))
    }
}
