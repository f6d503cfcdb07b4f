use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use crnbench::leaderboard::{self, AddOptions, STUDIES};
use crnbench::{Harness, Output};

use crate::numbers::whole;

#[derive(Args)]
pub(crate) struct Leaderboard {
    #[command(subcommand)]
    action: Action,
    /// The folder that holds the studies' results, the entries and the page
    #[arg(long, global = true, value_name = "DIR", default_value = "results")]
    results: PathBuf,
}

#[derive(Subcommand)]
enum Action {
    /// Run your tool on one of the leaderboard's studies, and write its entry
    Add {
        /// A study file that declares your tool under `outside`; its other keys are not used
        file: PathBuf,
        /// The web address at which others can get the tool
        #[arg(long, value_name = "URL")]
        address: Option<String>,
        /// A sentence about the tool, to show under its name
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
        /// The study to enter [default: hard, or real for a localizer or a repairer]
        #[arg(long, value_parser = STUDIES)]
        study: Option<String>,
        /// The tool's id, if the file declares several
        #[arg(long, value_name = "ID")]
        technique: Option<String>,
        /// Replace the tool's earlier entry
        #[arg(long)]
        force: bool,
    },
    /// Judge the stored answers of entries again, without running their tools; exits with 1 if one is refused
    Check {
        /// The folders of the entries [default: all]
        #[arg(value_name = "ENTRY")]
        entries: Vec<PathBuf>,
        /// Also score each generator's tests on new faults, drawn with this seed
        #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
        fresh_seed: Option<u64>,
    },
    /// Build the page index.html from the stored results and entries, without simulating
    Site {
        /// Write nothing, and exit with 1 if the page is out of date
        #[arg(long)]
        check: bool,
        /// Link to the manual as mdBook builds it, and to every report that is there
        #[arg(long)]
        published: bool,
    },
}

impl Leaderboard {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        match self.action {
            Action::Add { file, address, note, study, technique, force } => {
                let options = AddOptions { technique, study, address, note, force };
                harness.add_entry(&self.results, &file, options)
            }
            Action::Check { entries, fresh_seed } => {
                harness.check_entries(&self.results, &entries, fresh_seed)
            }
            Action::Site { check, published } => leaderboard::site(&self.results, published, check),
        }
    }
}
