//! A model file named on the command line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use crnbench_corpus::Reference;
use crnbench_network::formats::{self, Model};
use crnbench_network::{Count, Network};
use crnbench_simulate::Batch;
use itertools::Itertools;

use crate::{Common, output};

#[derive(Args)]
pub(crate) struct Start {
    /// A text or SBML file
    pub(crate) model: PathBuf,
    #[command(flatten)]
    counts: Counts,
    /// A run that needs more events has diverged
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = clap::value_parser!(u64).range(1..=Batch::MAX_EVENTS))]
    pub(crate) max_events: u64,
}

#[derive(Args)]
pub(crate) struct Counts {
    /// An initial count, in place of the model's; may be repeated
    #[arg(long = "set", value_name = "SPECIES=COUNT", value_parser = assignment)]
    counts: Vec<(String, Count)>,
}

fn assignment(text: &str) -> Result<(String, Count)> {
    let (name, value) = text.split_once('=').context("expected SPECIES=COUNT, such as X=5")?;
    Ok((name.trim().to_owned(), Count::parse(name.trim(), value).map_err(|why| anyhow!(why))?))
}

impl Start {
    pub(crate) fn load(&self, common: &Common) -> Result<Model> {
        self.counts.set(read(&self.model, common)?)
    }
}

impl Counts {
    pub(crate) fn set(&self, mut model: Model) -> Result<Model> {
        if let Some(name) = self.counts.iter().map(|(name, _)| name).duplicates().next() {
            bail!("--set gives {name} twice");
        }
        for (name, count) in &self.counts {
            model.set_initial(name, *count).map_err(|why| anyhow!("--set: {why}"))?;
        }
        Ok(model)
    }
}

/// Reads a model and passes on its notices. --propensity overrides the file's convention, and says so.
pub(crate) fn read(path: &Path, common: &Common) -> Result<Model> {
    let mut loaded = formats::read(path, common.amounts)?;
    match (&mut loaded.model, common.propensity) {
        (_, None) => {}
        (Model::General(_), Some(_)) => bail!("{}: --propensity applies only to mass action", path.display()),
        (Model::MassAction(network), Some(wanted)) => {
            if let Some(own) = network.propensity.replace(wanted).filter(|own| *own != wanted) {
                let (own, wanted) = (own.name(), wanted.name());
                loaded.notices.push(format!(
                    "{} states {own} propensities; --propensity makes them {wanted}",
                    path.display()
                ));
            }
        }
    }
    loaded.notices.iter().for_each(|notice| output::notice(format_args!("note: {notice}")));
    Ok(loaded.model)
}

#[derive(Args)]
pub(crate) struct Renames {
    /// The subject's name for a species that --model calls otherwise; may be repeated
    #[arg(long = "rename", value_name = "YOURS=SUBJECTS", requires = "model", value_delimiter = ',', value_parser = rename)]
    pub(crate) names: Vec<(String, String)>,
}

fn rename(text: &str) -> Result<(String, String)> {
    let (old, new) =
        text.split_once('=').context("expected the model's name and then the subject's, such as out=Y")?;
    Ok((old.trim().to_owned(), new.trim().to_owned()))
}

/// Reads a model for a reference's tests: under the names and labels that those know, and under its own.
pub(crate) fn adopt(
    path: &Path,
    renames: &Renames,
    reference: &Reference,
    common: &Common,
) -> Result<(Network, Network)> {
    let mut own = read(path, common)?.into_network()?;
    let mut network = own.clone();
    if let Some(name) = renames.names.iter().map(|(old, _)| old).duplicates().next() {
        bail!("--rename gives {name} twice");
    }
    (renames.names.iter().try_for_each(|(_, new)| reference.network.require_species(new).map(drop)))
        .and_then(|()| network.rename_species(&renames.names))
        .map_err(|why| anyhow!("--rename: {why}"))?;
    let notices = reference.adopt(&mut network).map_err(|why| anyhow!("{}: {why}", path.display()))?;
    notices.iter().for_each(|notice| output::notice(format_args!("note: {} {notice}", path.display())));
    own.propensity = network.propensity;
    Ok((network, own))
}

pub(crate) fn time(text: &str) -> Result<f64> {
    crnbench_corpus::Protocol::check_time(text.parse()?).map_err(|why| anyhow!(why))
}
