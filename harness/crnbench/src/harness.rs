//! What all operations share: the corpus, the techniques, the seed, and the way to reach the user.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use crnbench_corpus::{Corpus, FormalismName, Oracle, Subject};
use crnbench_judge::{Overrides, Settings};
use crnbench_network::Propensity;
use crnbench_network::formats::Amounts;
use crnbench_technique::Technique;
use crnbench_techniques::Registry;
use itertools::Itertools;

/// It is told the units of work that are done and their total, and is dropped when the work ends.
pub type ProgressFn = Box<dyn Fn(usize, usize) + Sync>;

/// How a front end hears of work in progress. By default, it hears nothing.
pub trait Reporter: Sync {
    fn notice(&self, _text: &str) {}

    /// Work begins that is counted in some unit, such as "runs".
    fn progress(&self, _unit: &'static str) -> ProgressFn {
        Box::new(|_, _| ())
    }

    /// Work of unknown length begins, such as "searching". It lasts until the result is dropped.
    fn busy(&self, _doing: &'static str) -> Box<dyn Send> {
        Box::new(())
    }
}

impl Reporter for () {}

/// The settings that operations share.
pub struct Harness<'a> {
    pub corpus: Corpus,
    pub registry: &'a Registry,
    /// Without one, the seed is a study's own, or 1.
    pub seed: Option<u64>,
    /// It replaces the convention of every model that is read.
    pub propensity: Option<Propensity>,
    pub amounts: Amounts,
    pub reporter: &'a dyn Reporter,
}

impl Default for Harness<'_> {
    fn default() -> Self {
        let (corpus, registry) = (Corpus::BuiltIn, Registry::built_in());
        Self { corpus, registry, seed: None, propensity: None, amounts: Amounts::Declared, reporter: &() }
    }
}

/// The base of a subject that is named by a path.
pub(crate) fn working_folder() -> Option<&'static Path> {
    Some(Path::new(""))
}

impl Harness<'_> {
    /// Loads a reaction network subject, by its id or its folder.
    pub fn subject(&self, name: &str) -> Result<Subject> {
        let mut subject = self.corpus.subject(name, working_folder())?;
        self.propensity.into_iter().for_each(|propensity| subject.set_propensity(propensity));
        Ok(subject)
    }

    /// Loads a subject only if it is a reaction system.
    pub(crate) fn system_subject(
        &self,
        name: &str,
        base: Option<&Path>,
    ) -> Result<Option<crnbench_reaction_system::Subject>> {
        let is_system = self.corpus.open(name, base)?.header()?.formalism == FormalismName::ReactionSystem;
        is_system.then(|| crnbench_reaction_system::Subject::load(&self.corpus, name, base)).transpose()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    pub(crate) fn overrides(&self, others: Overrides) -> Overrides {
        Overrides { seed: self.seed, propensity: self.propensity, ..others }
    }

    pub(crate) fn settings(&self, changes: Overrides) -> Result<Settings> {
        Settings::default().with(self.overrides(changes))
    }

    /// The techniques whose tests are used: the subject's oracle, unless some are named.
    pub(crate) fn techniques(&self, ids: &[String], oracle: Oracle) -> Result<Vec<&Technique>> {
        let usual = ids.is_empty().then_some(oracle.technique());
        ids.iter().map(String::as_str).chain(usual).map(|id| self.registry.named(id)).collect()
    }

    pub(crate) fn note(&self, text: impl Display) {
        self.reporter.notice(&format!("note: {text}"));
    }
}

/// Sets the number of threads for the whole process, before any work. With 0, there is one per core.
pub fn use_threads(count: usize) -> Result<()> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(count).build_global()?)
}

/// Tells the id or the folder of a subject from the name of a file.
pub(crate) fn is_subject(name: &str) -> bool {
    let path = Path::new(name);
    path.is_dir() || !path.exists() && path.extension().is_none()
}

pub(crate) fn is_suite(path: &Path) -> bool {
    matches!(&*extension(path), "yaml" | "yml")
}

pub(crate) fn is_model(path: &Path) -> bool {
    matches!(&*extension(path), "crn" | "xml" | "sbml" | "ant" | "net")
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn check_free(path: &Path, force: bool) -> Result<()> {
    ensure!(force || !path.exists(), "{} exists; pass --force to replace it", path.display());
    Ok(())
}

pub(crate) fn check_unique<'a>(option: &str, names: impl Iterator<Item = &'a String>) -> Result<()> {
    names.duplicates().next().map_or(Ok(()), |name| bail!("{option} gives {name} twice"))
}
