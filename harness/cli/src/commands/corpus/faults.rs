use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args};
use crnbench_analysis::{Table, row};
use crnbench_corpus::{Change, Entry, Fault, Subject, generate_faults};
use crnbench_judge::classify;

use crate::commands::rs::subject as system;
use crate::{Common, output};

#[derive(Args)]
#[command(group = ArgGroup::new("work").multiple(true))]
pub(crate) struct Faults {
    /// A corpus id, or the folder of your own subject
    subject: String,
    /// List this many new faults instead, each unlike those that the subject has
    #[arg(long, group = "work", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    generate: Option<u16>,
    /// Work out each fault's class, in place of reading it from classes.yaml
    #[arg(long, group = "work")]
    classify: bool,
    /// Add the new faults to the subject's faults.yaml, and put the classes in its classes.yaml
    #[arg(long, requires = "work")]
    write: bool,
}

impl Faults {
    pub(super) fn run(self, common: &Common) -> Result<()> {
        let (wanted, here) = (self.generate.map(usize::from), Some(Path::new("")));
        let made = match (system::load(&self.subject, here, common)?, wanted) {
            (Some(it), Some(wanted)) => {
                system::generate_faults(&it, &self.subject, wanted, self.write, common)?
            }
            (Some(it), None) => {
                ensure!(
                    !self.write,
                    "the classes of a reaction system's faults are worked out when needed, and not stored"
                );
                return system::list_faults(&it, common);
            }
            (None, _) => self.of_network(common.subject(&self.subject, here)?, common)?,
        };
        if made < wanted.unwrap_or(0) {
            output::notice(format_args!("note: there are only {made} new faults to be had"));
        }
        Ok(())
    }

    /// Gives the number of new faults.
    fn of_network(&self, mut subject: Subject, common: &Common) -> Result<usize> {
        let folder = self.write.then(|| writable_folder(&self.subject, common)).transpose()?;
        let generate = |wanted: u16| {
            generate_faults(&subject.reference.network, &subject.faults, wanted.into(), common.seed())
        };
        let new = self.generate.map_or(Vec::new(), generate);
        subject.faults.extend(new.iter().cloned());
        // Nothing is written until all is worked out, so that a failure leaves the folder as it was.
        let classes = self
            .classify
            .then(|| classify(&subject, common.seed(), &output::progress("faults")))
            .transpose()?;
        if let Some(folder) = &folder {
            if !new.is_empty() {
                crnbench_corpus::faults::append(folder, &new)?;
            }
            classes.iter().try_for_each(|it| it.write(folder))?;
        }
        if self.generate.is_some() && !self.classify {
            return common.format.print(&table(&new)).map(|()| new.len());
        }
        subject.classes = classes.or(subject.classes);
        let mut table = table(&subject.faults);
        table.header.extend(["class", "strength", "evidence"].map(str::to_owned));
        for (row, fault) in table.rows.iter_mut().zip(&subject.faults) {
            let standing = subject.standing(fault);
            let evidence = standing.entry().map(Entry::to_string).unwrap_or_default();
            row.extend(row![standing.class().name(), standing.strength().name(), evidence]);
        }
        subject.stale_notice().into_iter().for_each(|notice| output::notice(format_args!("note: {notice}")));
        common.format.print(&table).map(|()| new.len())
    }
}

pub(crate) fn writable_folder(subject: &str, common: &Common) -> Result<PathBuf> {
    (common.corpus().subject_folder(subject, Some(Path::new("")))?)
        .context("the built-in corpus cannot be changed; name a folder, or pass --corpus")
}

pub(crate) fn table<E: Change>(faults: &[Fault<E>]) -> Table {
    Table::new(["id", "operator", "edits", "note"]).with(faults.iter().map(|fault| {
        let note = fault.retired.as_ref().map(|why| format!("retired: {why}")).or_else(|| fault.real.clone());
        row![&fault.id, fault.operator(), fault.describe(), note.unwrap_or_default()]
    }))
}
