//! Writes faults and variants as files that other tools can use. `docs/how-to/export.md` describes them.

mod archive;
mod checkout;
mod documents;
mod networks;
mod readme;
mod staging;
mod systems;

use std::path::Path;

use anyhow::Result;
use crnbench_analysis::Table;
use itertools::Itertools;

use self::checkout::{Checkout, Exportable, STEMS, shell};
use self::networks::NetworkSubject;
use self::staging::Staging;
use self::systems::SystemSubject;
use crate::{Harness, Output, working_folder};

pub use self::archive::ExportOptions;
pub use self::checkout::ModelChoice;
pub(crate) use self::checkout::live_fault;

const NAMES: [&str; 10] = [
    "model.crn",
    "model.xml",
    "model.rsys",
    "reference.crn",
    "reference.xml",
    "reference.rsys",
    documents::TESTS,
    documents::INPUTS,
    documents::TRIGGER,
    documents::ABOUT,
];

impl Harness<'_> {
    /// Writes one model of a subject with its reference, tests and inputs. The table has its row of an export's index.
    pub fn checkout(&self, name: &str, choice: &ModelChoice, out: &Path, force: bool) -> Result<Output> {
        self.with_exportable(name, |subject| {
            let checkout = subject.checkout(choice)?;
            let release = if self.may_be_released(name)? { self.corpus.release()? } else { None };
            let mut checkout = checkout.in_release(release.as_ref());
            let staging = Staging::new(out, &NAMES, force)?;
            checkout.take_files()?.iter().try_for_each(|(file, text)| staging.write(file, text))?;
            staging.finish()?;
            let table = Table::new(Checkout::COLUMNS).with([checkout.row(&out.to_string_lossy())]);
            Ok(Output::new(table).with_text(self.describe_checkout(name, subject, &checkout, out)?))
        })
    }

    fn with_exportable<T>(&self, name: &str, work: impl FnOnce(&dyn Exportable) -> Result<T>) -> Result<T> {
        let Some(subject) = self.system_subject(name, working_folder())? else {
            return work(&NetworkSubject::new(self, self.subject(name)?)?);
        };
        let source =
            self.corpus.open(name, working_folder())?.require(crnbench_reaction_system::Subject::MODEL)?;
        work(&SystemSubject::new(&subject, source)?)
    }

    /// A release of the corpus says nothing of a user's own folder, or of a network under another convention.
    fn may_be_released(&self, name: &str) -> Result<bool> {
        Ok(self.propensity.is_none() && self.corpus.subject_ids()?.iter().any(|id| id == name))
    }

    /// Unlike those in `trigger.json`, the commands here work in the folder where `checkout` was run.
    fn describe_checkout(
        &self,
        name: &str,
        subject: &dyn Exportable,
        checkout: &Checkout,
        out: &Path,
    ) -> Result<String> {
        let about = &checkout.about;
        let grade = about.grade.iter().map(|grade| format!(", of grade {grade}")).join("");
        let mut facts = vec![("class", format!("{}{grade}", about.class))];
        facts.extend(about.change.clone().map(|it| ("change", it)));
        facts.extend(about.evidence.clone().map(|it| ("evidence", it)));
        facts.extend(Some(("start", checkout.start())).filter(|(_, it)| !it.is_empty()));
        if let Some(trigger) = &checkout.trigger {
            for (label, stem) in ["fails", "passes"].into_iter().zip(STEMS) {
                let mut words =
                    subject.replay_command(name, &about.id, &trigger.test, &out.join(stem).to_string_lossy());
                words.extend(
                    self.corpus
                        .folder()
                        .into_iter()
                        .flat_map(|it| ["--corpus".to_owned(), it.display().to_string()]),
                );
                facts.push((label, shell(&words)?));
            }
        }
        let facts =
            facts.iter().map(|(label, text)| format!("  {label:9} {}\n", crnbench_base::printable(text)));
        Ok(format!("Wrote {} {} to {}.\n{}", about.subject, about.id, out.display(), facts.format("")))
    }
}
