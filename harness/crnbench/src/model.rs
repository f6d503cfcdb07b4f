//! Reads a user's model, converts it, and lists its invariants.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use crnbench_analysis::{Link, LongTable, NetworkMap, row};
use crnbench_base::{Source, files};
use crnbench_corpus::Reference;
use crnbench_network::formats::{self, Format, Loaded};
use crnbench_network::{Count, Model};
use crnbench_property::{Property, Vocabulary};
use itertools::Itertools;

use crate::{Harness, Output, check_free, check_unique, is_suite, working_folder};

/// Invariants are listed one at a time if their number times the terms of the longest is above this.
const MAX_ALIGNED_TERMS: usize = 100_000;

/// A user's model, which is in a file or has been read already.
#[derive(Clone, Debug, PartialEq)]
pub enum ModelInput {
    File(PathBuf),
    InMemory(Box<Model>),
}

impl ModelInput {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::InMemory(_) => None,
        }
    }
}

/// What messages and commands call the model.
impl fmt::Display for ModelInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path().unwrap_or(Path::new("MODEL")).display().fmt(f)
    }
}

impl Harness<'_> {
    /// Reads a model file, with some initial counts in place of its own.
    pub fn read_model(&self, path: &Path, counts: &[(String, Count)]) -> Result<Model> {
        check_unique("--set", counts.iter().map(|(name, _)| name))?;
        let supplied = counts.iter().filter(|(_, count)| count.get() > 0).map(|(name, _)| name.as_str());
        let mut model = self.read_supplying(path, &supplied.collect::<Vec<_>>())?;
        for (name, count) in counts {
            model.set_initial(name, *count).map_err(|why| anyhow!("--set: {why}"))?;
        }
        Ok(model)
    }

    /// Reads a model from text in any format.
    pub fn parse_model(&self, source: &Source) -> Result<Model> {
        self.accept(formats::parse_as(source, self.amounts, &[])?, &source.name)
    }

    /// Reads a model whose `supplied` species will get counts that the file does not give them.
    pub(crate) fn read_supplying(&self, path: &Path, supplied: &[&str]) -> Result<Model> {
        let name = path.to_string_lossy();
        if !path.is_file() && self.corpus.open(&name, working_folder()).is_ok_and(|it| it.header().is_ok()) {
            bail!(
                "`{name}` is a subject, and a model file is needed here; `crnbench checkout` writes its model.crn"
            );
        }
        match formats::read(path, self.amounts, supplied) {
            Err(_) if is_suite(path) && path.is_file() => {
                bail!(
                    "{name} is a YAML file, and a model file is needed here: text, SBML, Antimony or BioNetGen .net"
                )
            }
            loaded => self.accept(loaded?, name),
        }
    }

    /// Applies the choice of propensities, and passes on the reader's notices.
    fn accept(&self, mut loaded: Loaded, name: impl fmt::Display) -> Result<Model> {
        if let Some(wanted) = self.propensity {
            if loaded.model.mass_action().is_err() {
                bail!("{name}: --propensity applies only to mass action");
            }
            if let Some(own) = loaded.model.propensity.replace(wanted).filter(|own| *own != wanted) {
                let (own, wanted) = (own.name(), wanted.name());
                loaded
                    .notices
                    .push(format!("{name} states {own} propensities; --propensity makes them {wanted}"));
            }
        }
        loaded.notices.iter().for_each(|notice| self.note(notice));
        Ok(loaded.model)
    }

    /// Reads a model for a reference's tests. Gives it under the names that those know, and under its own.
    pub(crate) fn adopt(
        &self,
        model: &ModelInput,
        renames: &[(String, String)],
        reference: &Reference,
    ) -> Result<(Model, Model)> {
        // A test may start an input, or any species of the reference's reactions, at any count.
        let known = &reference.network;
        let used =
            known.links().map(|(_, name, ..)| name).chain(reference.domain.ranges.iter().map(|it| &*it.0));
        let changing = used
            .filter(|name| known.find_species(name).is_some_and(|id| !known.species(id).constant))
            .unique();
        let own_name =
            |name| renames.iter().find(|(_, new)| new == name).map_or(name, |(old, _)| old.as_str());
        let mut own = match model {
            ModelInput::File(path) => self.read_supplying(path, &changing.map(own_name).collect_vec())?,
            ModelInput::InMemory(own) => {
                self.accept(Loaded { model: (**own).clone(), notices: Vec::new() }, model)?
            }
        };
        let mut network = own.clone();
        check_unique("--rename", renames.iter().map(|(old, _)| old))?;
        renames
            .iter()
            .try_for_each(|(_, new)| reference.network.require_species(new).map(drop))
            .context("--rename")?;
        network.rename_species(renames).context("--rename")?;
        let notices = reference.adopt(&mut network).map_err(|why| anyhow!("{model}: {why}"))?;
        notices.iter().for_each(|notice| self.note(format_args!("{model} {notice}")));
        own.propensity = network.propensity;
        Ok((network, own))
    }

    /// Writes a model file in the format that the extension of `out` names.
    pub fn convert(
        &self,
        path: &Path,
        counts: &[(String, Count)],
        out: &Path,
        force: bool,
    ) -> Result<Output> {
        let (format, model) = (Format::of(out)?, self.read_model(path, counts)?);
        check_free(out, force)?;
        files::write_text(out, &formats::render(&model, format)?)?;
        Ok(Output::empty())
    }
}

pub(crate) fn parse_property(model: &Model, text: &str) -> Result<Property> {
    let source = Source::new("--property", text);
    Ok(Vocabulary::new(model).property(&source.text).map_err(|problem| source.diagnose(problem))?)
}

/// Reads a term such as `mean[X]`, and gives nothing for a condition.
pub(crate) fn parse_estimate(model: &Model, text: &str) -> Result<Option<Property>> {
    let source = Source::new("--property", text);
    Ok(Vocabulary::new(model).estimate(&source.text).map_err(|problem| source.diagnose(problem))?)
}

/// No species is marked as an input or an output.
pub(crate) fn map(network: &Model) -> NetworkMap {
    let link = |(reaction, species, takes, gives): (&str, &str, _, _)| Link {
        reaction: reaction.to_owned(),
        species: species.to_owned(),
        takes,
        gives,
    };
    let rates = network.reactions().map(|it| (it.label.clone(), it.law.rate().map(|rate| rate.get())));
    NetworkMap {
        links: network.links_with_laws().map(link).collect(),
        rates: rates.collect(),
        ..NetworkMap::default()
    }
}

/// Draws the map of a network's reactions as SVG, unless it has none or too many.
pub fn draw_model(network: &Model) -> Result<Option<String>> {
    map(network).to_svg()
}

/// Lists the linear invariants of a network.
pub fn invariants(network: &Model) -> Result<Output> {
    let all = crnbench_chemflow::invariants(network)?;
    let is_long = all.iter().any(|it| it.term_count() * all.len() > MAX_ALIGNED_TERMS);
    let table = LongTable::new(["kind", "invariant", "without_counters"], all.len(), move |at| {
        row![all[at].kind.name(), all[at].equality(), all[at].bound().unwrap_or_default()]
    });
    let others = network.species_ids().filter(|id| !network.follows_reactions(*id));
    let others = others.map(|id| network.name(id)).join(", ");
    let note = (!others.is_empty())
        .then(|| format!("Left out, because a rule or an event sets them or they are not counts: {others}"));
    let output = if is_long { Output::of_long_table(table) } else { Output::new(table.to_table()) };
    Ok(output.with_notes(note))
}
