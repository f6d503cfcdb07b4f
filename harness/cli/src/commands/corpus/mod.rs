mod check;
mod faults;
mod new;
mod show;

use anyhow::{Context, Result};
use clap::Subcommand;
use crnbench_analysis::{Table, Value, row};
use crnbench_corpus::{Provenance, Subject};
use itertools::Itertools;

use super::rs::subject as system;
use crate::{Common, Status, output};

pub(super) use faults::{table as fault_table, writable_folder};

#[derive(Subcommand)]
pub(crate) enum Corpus {
    /// List the subjects
    List {
        /// Only those with this tag; may be repeated
        #[arg(long = "tag", value_name = "TAG")]
        tags: Vec<String>,
    },
    /// Show a subject's citation, network, a sample run, its inputs and its tests
    Show(show::Show),
    /// Make a commented folder for a new subject, here or in --corpus
    New(new::New),
    /// List a subject's faults, with their classes, or generate more
    Faults(faults::Faults),
    /// Review subjects, and say how to mend each finding
    Check(check::Check),
    /// Record the fault ids of --corpus as released, under its next version
    Release,
}

impl Corpus {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        match self {
            Self::List { tags } => list(&tags, common)?,
            Self::Show(command) => command.run(common)?,
            Self::New(command) => return command.run(common),
            Self::Faults(command) => command.run(common)?,
            Self::Check(command) => return command.run(common),
            Self::Release => {
                let folder =
                    common.corpus.as_deref().context("name the corpus's folder, as in --corpus corpus")?;
                output::notice(format_args!(
                    "The corpus is at version {}.",
                    crnbench_review::release(folder, &output::progress("faults"))?
                ));
            }
        }
        Ok(Status::Done)
    }
}

fn list(tags: &[String], common: &Common) -> Result<()> {
    let corpus = common.corpus();
    let row = |id: &String| match system::load(id, None, common)? {
        Some(it) => anyhow::Ok(system::list_row(&it)),
        None => Ok(list_row(&corpus.subject(id, None)?)),
    };
    let rows: Vec<_> = corpus.tagged(tags, &[])?.iter().map(row).try_collect()?;
    let header =
        ["id", "formalism", "species", "reactions", "faults", "tests", "stable", "provenance", "tags"];
    common.format.print(&Table::new(header).with(rows))?;
    corpus
        .release()?
        .iter()
        .for_each(|it| output::notice(format_args!("The corpus is at version {}.", it.version)));
    Ok(())
}

fn list_row(subject: &Subject) -> Vec<Value> {
    let (reference, network) = (&subject.reference, &subject.reference.network);
    let (faults, tests) = (subject.live_faults().count(), reference.specification.tests.len());
    row![
        &subject.id,
        "crn",
        network.species_ids().len(),
        network.reactions().len(),
        faults,
        tests,
        reference.stable,
        subject.header.provenance.map_or("", Provenance::name),
        subject.header.tags.join(" ")
    ]
}
