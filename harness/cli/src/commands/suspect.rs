//! The failing network and its tests, for `localize` and `repair`.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};
use clap::Args;
use crnbench_corpus::{Case, Reference};
use crnbench_judge::{DebuggingTests, Generation, Settings};
use crnbench_network::Network;
use crnbench_records::{Observes, Role};
use crnbench_technique::Technique;

use crate::{Common, Effort, model, output};

#[derive(Args)]
pub(crate) struct Suspect {
    /// A corpus id, or the folder of your own subject
    pub(super) subject: String,
    /// The text or SBML file that fails [default: the subject's own model]
    #[arg(long, value_name = "FILE", conflicts_with = "fault")]
    pub(super) model: Option<PathBuf>,
    #[command(flatten)]
    renames: model::Renames,
    /// One of the subject's faults, in place of a file
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// Whose tests to use; may be repeated [default: specification]
    #[arg(long = "technique", value_name = "ID", value_parser = super::run::technique_ids(Technique::detects))]
    techniques: Vec<String>,
    #[command(flatten)]
    effort: Effort,
}

pub(super) struct Loaded {
    pub(super) reference: Reference,
    /// The subject's model is not itself the one that fails.
    pub(super) trusted: bool,
    /// Under the labels that the tests know.
    pub(super) adopted: Network,
    /// Under its own labels.
    pub(super) own: Network,
    pub(super) settings: Settings,
    cases: Vec<Case>,
}

impl Suspect {
    pub(super) fn load(&self, common: &Common) -> Result<Loaded> {
        let subject = common.subject(&self.subject, Some(Path::new("")))?;
        let techniques = super::run::chosen_tests(&self.techniques, subject.oracle)?;
        ensure!(
            !techniques.iter().any(|it| it.role() == Role::Verifier),
            "a verifier has no tests to work from"
        );
        let sound = &subject.reference.network;
        let (adopted, own) = match (&self.model, &self.fault) {
            (Some(path), _) => common.harness().adopt(path, &self.renames.names, &subject.reference)?,
            (None, Some(id)) => subject
                .fault(id)
                .and_then(|it| it.apply(sound))
                .map(|it| (it.clone(), it))
                .map_err(Error::msg)?,
            (None, None) => (sound.clone(), sound.clone()),
        };
        let settings = Settings::default().with(self.effort.overrides(common))?;
        let trusted = self.model.is_some() || self.fault.is_some();
        let (mut cases, mut reference) =
            (Generation::new(&subject.reference, &settings)?.cases(&techniques)?, subject.reference);
        if let Some(notice) = reference.keep_applicable(&mut cases, &adopted) {
            ensure!(!cases.is_empty(), notice);
            output::notice(format_args!("note: {notice}"));
        }
        // The tests of outputs say what is correct. A test of other species judges a patch only if it was asked for.
        let is_asked = |id: &str| cases.iter().any(|case| case.test.id == id);
        reference
            .specification
            .tests
            .retain(|(_, test)| test.observes == Observes::Outputs || is_asked(&test.id));
        Ok(Loaded { reference, trusted, adopted, own, settings, cases })
    }
}

impl Loaded {
    /// An edited copy of the adopted network, under the names and labels of the user's file.
    pub(super) fn as_own(&self, edited: &Network) -> Result<Network> {
        let names =
            self.adopted.species_names().map(str::to_owned).zip(self.own.species_names().map(str::to_owned));
        let (mut own, mut labels) = (edited.clone(), Vec::new());
        own.rename_species(&names.filter(|(known, own)| known != own).collect::<Vec<_>>())
            .map_err(Error::msg)?;
        for label in edited.labels() {
            let is_free = |new: &String| self.own.find_reaction(new).is_none() && !labels.contains(new);
            let new =
                || std::iter::successors(Some(label.to_owned()), |it| Some(format!("{it}_"))).find(is_free);
            let label =
                self.adopted.find_reaction(label).map(|at| self.own.reaction(at).label.clone()).or_else(new);
            labels.extend(label);
        }
        own.relabel(labels).map_err(Error::msg)?;
        Ok(own)
    }

    pub(super) fn tests(&self) -> Result<DebuggingTests<'_>> {
        let tests = DebuggingTests::new(
            &self.reference,
            self.trusted,
            self.cases.clone(),
            &self.settings.protocol(&self.reference)?,
        )?;
        ensure!(
            tests.cases() > 0,
            "there is no test that the subject's own model passes; leave out --model to work on that model"
        );
        Ok(tests)
    }
}
