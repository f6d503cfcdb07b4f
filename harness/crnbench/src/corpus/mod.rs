//! Lists, shows, adds and reviews subjects, and their faults.

mod faults;
mod review;
mod show;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use crnbench_analysis::{Table, Value, row};
use crnbench_base::{files, yaml};
use crnbench_corpus::{Header, Provenance, scaffold};
use crnbench_network::{formats, text};
use itertools::Itertools;

use crate::harness::Harness;
use crate::output::Output;

impl Harness<'_> {
    /// Lists the subjects that have any of some tags, or all of them.
    pub fn subjects(&self, tags: &[String]) -> Result<Output> {
        let rows: Vec<_> =
            self.corpus.tagged(tags, &[])?.iter().map(|id| self.subject_row(id)).try_collect()?;
        let header =
            ["id", "formalism", "species", "reactions", "faults", "tests", "stable", "provenance", "tags"];
        let version = self.corpus.release()?.map(|it| format!("The corpus is at version {}.", it.version));
        Ok(Output::new(Table::new(header).with(rows)).with_notes(version))
    }

    fn subject_row(&self, id: &str) -> Result<Vec<Value>> {
        let row = |formalism,
                   [species, reactions, faults, tests]: [usize; 4],
                   stable: bool,
                   header: &Header| {
            let provenance = header.provenance.map_or("", Provenance::name);
            row![id, formalism, species, reactions, faults, tests, stable, provenance, header.tags.join(" ")]
        };
        if let Some(subject) = self.system_subject(id, None)? {
            let (system, faults) = (&subject.reference, subject.live_faults().count());
            let sizes = [system.entities(), system.reactions.len(), faults, system.properties.len()];
            return Ok(row("reaction-system", sizes, true, &subject.header));
        }
        let subject = self.corpus.subject(id, None)?;
        let (reference, network) = (&subject.reference, &subject.reference.network);
        let (faults, tests) = (subject.live_faults().count(), reference.specification.tests.len());
        let sizes = [network.species_ids().len(), network.reactions().len(), faults, tests];
        Ok(row("crn", sizes, reference.stable, &subject.header))
    }

    /// Makes the folder of a new subject, in the corpus's folder or else in the working one, and gives its path.
    pub fn new_subject(&self, id: &str, model: &Path) -> Result<PathBuf> {
        yaml::check_id(id)?;
        let network = self.read_network(model)?;
        let folder = match self.corpus.folder() {
            Some(root) => root.join("subjects").join(id),
            None => {
                let is_taken = self.corpus.subject_ids()?.iter().any(|known| known == id);
                ensure!(!is_taken, "the corpus has a subject `{id}`; choose another id");
                PathBuf::from(id)
            }
        };
        // A text file keeps its comments.
        let own = files::read(model)?.text;
        let is_kept = !formats::is_xml(&own) && self.propensity.is_none();
        scaffold(&folder, &network, &if is_kept { own } else { text::write(&network) })?;
        Ok(folder)
    }
}
