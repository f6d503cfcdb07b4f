use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Harness, Output, Paper, ReplicateOptions, Technique};

use crate::options::{Detail, one_of, technique_ids};

const PAPERS: &[(&str, Paper, &str)] = &[
    ("icse22", Paper::Icse22, "Invariants as tests (ICSE 2022), Table 4"),
    ("chemtest", Paper::Chemtest, "ChemTest (ASE 2020), Table 1; it needs both packages"),
    ("crnrepair", Paper::Crnrepair, "CRNRepair (GI 2021): its searches and ours on its 19 mutants"),
    (
        "traceback",
        Paper::Traceback,
        "Traceback (ISSTA 2024): our localizers on its 89 mutants; it needs the ICSE package",
    ),
    (
        "ratcliff",
        Paper::Ratcliff,
        "Invariants by genetic programming (Ratcliff et al., 2011), on eleven small programs; it needs no package",
    ),
];

#[derive(Args)]
pub(crate) struct Replicate {
    /// The study to repeat
    #[arg(value_parser = one_of(PAPERS))]
    paper: Paper,
    /// A folder with the authors' data, which scripts/fetch-packages.sh downloads; may be repeated
    #[arg(long = "package", value_name = "DIR")]
    packages: Vec<PathBuf>,
    /// Write the tables there, and print only the main one
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Use only this subject, by the authors' name for it; may be repeated
    #[arg(long = "subject", value_name = "NAME")]
    subjects: Vec<String>,
    /// For icse22: compare our verdicts with this CSV file, in place of the package's own results
    #[arg(long, value_name = "FILE")]
    verdicts: Option<PathBuf>,
    /// For icse22: correct the package's known defects, without changing its files, and score by crnbench's rules
    #[arg(long, conflicts_with = "verdicts")]
    corrected: bool,
    /// With --corrected: the techniques to score; may be repeated [default: specification, and each kind of invariant]
    #[arg(long = "technique", value_name = "ID", requires = "corrected", value_parser = technique_ids(Technique::detects))]
    techniques: Vec<String>,
    /// Replace other results in the folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    detail: Detail,
}

impl Replicate {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { paper, packages, out, subjects, verdicts, corrected, techniques, force, detail } = self;
        let options = ReplicateOptions { packages, subjects, verdicts, corrected, techniques, out, force };
        detail.apply(harness.replicate(paper, options)?)
    }
}
