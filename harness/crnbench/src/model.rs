//! Reads a user's model, converts it, and lists its invariants.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use crnbench_analysis::{Table, row};
use crnbench_base::{Source, files};
use crnbench_corpus::Reference;
use crnbench_network::formats::{self, Format};
use crnbench_network::{Count, Model};
use crnbench_property::{Property, Vocabulary};
use crnbench_techniques::chemflow;

use crate::{Harness, Output, check_free, check_unique};

impl Harness<'_> {
    /// Reads a text or SBML file, with some initial counts in place of its own.
    pub fn read_model(&self, path: &Path, counts: &[(String, Count)]) -> Result<Model> {
        let mut loaded = formats::read(path, self.amounts)?;
        if let Some(wanted) = self.propensity {
            if loaded.model.mass_action().is_err() {
                bail!("{}: --propensity applies only to mass action", path.display());
            }
            if let Some(own) = loaded.model.propensity.replace(wanted).filter(|own| *own != wanted) {
                let (own, wanted) = (own.name(), wanted.name());
                loaded.notices.push(format!(
                    "{} states {own} propensities; --propensity makes them {wanted}",
                    path.display()
                ));
            }
        }
        loaded.notices.iter().for_each(|notice| self.note(notice));
        check_unique("--set", counts.iter().map(|(name, _)| name))?;
        for (name, count) in counts {
            loaded.model.set_initial(name, *count).map_err(|why| anyhow!("--set: {why}"))?;
        }
        Ok(loaded.model)
    }

    /// Reads a model that must have mass-action kinetics.
    pub fn read_network(&self, path: &Path) -> Result<Model> {
        Ok(self.read_model(path, &[])?.into_mass_action()?)
    }

    /// Reads a model for a reference's tests. Gives it under the names that those know, and under its own.
    pub(crate) fn adopt(
        &self,
        path: &Path,
        renames: &[(String, String)],
        reference: &Reference,
    ) -> Result<(Model, Model)> {
        let mut own = self.read_network(path)?;
        let mut network = own.clone();
        check_unique("--rename", renames.iter().map(|(old, _)| old))?;
        renames
            .iter()
            .try_for_each(|(_, new)| reference.network.require_species(new).map(drop))
            .context("--rename")?;
        network.rename_species(renames).context("--rename")?;
        let notices = reference.adopt(&mut network).map_err(|why| anyhow!("{}: {why}", path.display()))?;
        notices.iter().for_each(|notice| self.note(format_args!("{} {notice}", path.display())));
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

/// Lists the linear invariants of a network.
pub fn invariants(network: &Model) -> Result<Output> {
    let rows = (chemflow::invariants(network)?.into_iter())
        .map(|it| row![it.kind.name(), it.equality(network), it.bound(network).unwrap_or_default()]);
    Ok(Output::new(Table::new(["kind", "invariant", "without_counters"]).with(rows)))
}
