use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use crnbench_analysis::{Table, Value};
use crnbench_base::files;
use crnbench_replicate::icse22::Correction;
use crnbench_replicate::{self as replicate, Options};
use crnbench_study::Destination;
use crnbench_technique::Technique;
use crnbench_techniques::Registry;
use itertools::Itertools;
use serde_json::json;

use crate::output::{self, Format};
use crate::{Common, Status};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Paper {
    /// Invariants as tests (ICSE 2022), Table 4
    Icse22,
    /// ChemTest (ASE 2020), Table 1; it needs both packages
    Chemtest,
    /// CRNRepair (GI 2021): its searches and ours on its 19 mutants
    Crnrepair,
    /// Traceback (ISSTA 2024): our localizers on its 89 mutants; it needs the ICSE package
    Traceback,
    /// Invariants by genetic programming (Ratcliff et al., 2011), on eleven small programs; it needs no package
    Ratcliff,
}

#[derive(Args)]
pub(crate) struct Replicate {
    paper: Paper,
    /// A checkout of the authors' package, such as scripts/fetch-packages.sh makes; may be repeated
    #[arg(long = "package", value_name = "DIR")]
    packages: Vec<PathBuf>,
    /// Where the tables go
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Keep to this subject, by the authors' name for it; may be repeated
    #[arg(long = "subject", value_name = "NAME")]
    subjects: Vec<String>,
    /// For icse22: a verdicts.csv to compare ours with, in place of the package's raw results
    #[arg(long, value_name = "FILE")]
    verdicts: Option<PathBuf>,
    /// For icse22: mend the package's defects in memory, and score by crnbench's rules
    #[arg(long, conflicts_with = "verdicts")]
    corrected: bool,
    /// The techniques to score; may be repeated [default: the specification, the invariants and their kinds]
    #[arg(long = "technique", value_name = "ID", requires = "corrected", value_parser = super::run::technique_ids(Technique::detects))]
    techniques: Vec<String>,
    /// Replace other results in the folder
    #[arg(long)]
    force: bool,
}

impl Replicate {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        ensure!(common.propensity.is_none(), "a replication keeps the authors' propensities");
        ensure!(
            self.paper == Paper::Icse22 || self.verdicts.is_none() && !self.corrected,
            "--verdicts and --corrected are for icse22"
        );
        ensure!(
            self.paper == Paper::Ratcliff || !self.packages.is_empty(),
            "this replication needs the authors' package: name its folder with --package"
        );
        let usual = ["specification", "invariants", "flows", "inequalities", "counted", "irreducibles"]
            .map(str::to_owned);
        let ids = if self.corrected && self.techniques.is_empty() { &usual[..] } else { &self.techniques };
        let techniques: Vec<_> = ids.iter().map(|id| Registry::built_in().named(id)).try_collect()?;
        let paper = self.paper.to_possible_value().map(|value| value.get_name().to_owned());
        let manifest = json!({
            "format": 1,
            "version": env!("CARGO_PKG_VERSION"),
            "replication": paper,
            "corrected": self.corrected,
            "techniques": ids,
            "compared_with_file": self.verdicts.is_some(),
            "seed": common.seed(),
            "subjects": self.subjects.iter().map(|name| name.to_lowercase()).sorted().dedup().collect_vec(),
        });
        let destination = self.out.map(|out| Destination::new(&out, manifest, self.force)).transpose()?;
        let options = Options {
            packages: self.packages,
            subjects: self.subjects,
            seed: common.seed(),
            verdicts: self.verdicts,
        };
        let replication = match self.paper {
            Paper::Icse22 if self.corrected => replicate::icse22::corrected(
                &options,
                &Correction::ALL,
                &techniques,
                &output::progress("models"),
            )?,
            Paper::Icse22 => replicate::icse22(&options, &output::progress("models"))?,
            Paper::Crnrepair => replicate::crnrepair(&options, &output::progress("searches"))?,
            Paper::Traceback => replicate::traceback(&options, &output::progress("mutants"))?,
            Paper::Ratcliff => replicate::ratcliff(&options, &output::progress("searches"))?,
            Paper::Chemtest => replicate::chemtest(&options, &output::progress("models"))?,
        };

        let plain = |table: &replicate::Table| {
            Table::new(table.header.iter().copied())
                .with(table.rows.iter().map(|row| row.iter().map(|cell| Value::guess(cell)).collect()))
        };
        let tables = &replication.tables;
        if let Some(destination) = destination {
            destination.write_manifest()?;
            for table in tables {
                files::write_text(
                    &destination.path.join(format!("{}.csv", table.name)),
                    &plain(table).to_csv(),
                )?;
            }
        }
        let titled = |table: &replicate::Table| format!("{}\n\n{}", table.name, plain(table).to_terminal());
        output::print(match common.format {
            Format::Table => tables.iter().filter(|table| !table.long).map(titled).join("\n"),
            Format::Csv => replication
                .table(if self.paper == Paper::Ratcliff { "ranks" } else { "verdicts" })
                .map(|table| plain(table).to_csv())
                .unwrap_or_default(),
            Format::Json => format!(
                "{:#}\n",
                tables
                    .iter()
                    .map(|table| (table.name, plain(table).to_json()))
                    .collect::<serde_json::Value>()
            ),
        })?;
        replication.notes.iter().for_each(|note| output::notice(format_args!("note: {note}")));
        Ok(Status::Done)
    }
}
