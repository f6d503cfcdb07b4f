//! The options that name a model file and change it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use crnbench::{Batch, Count, Harness, Model, Protocol, whole_number};

use crate::numbers::{number, whole};

#[derive(Args)]
pub(crate) struct Start {
    /// A model file: text, SBML, Antimony or BioNetGen .net
    pub(crate) model: PathBuf,
    #[command(flatten)]
    counts: Counts,
    /// Give up a run after this many reaction events, and report that it diverged
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = whole(1..=Batch::MAX_EVENTS))]
    pub(crate) max_events: u64,
}

#[derive(Args)]
pub(crate) struct Counts {
    /// Start a species at this count, in place of the model's; may be repeated
    #[arg(long = "set", value_name = "SPECIES=COUNT", value_parser = assignment)]
    pub(crate) counts: Vec<(String, Count)>,
}

fn assignment(text: &str) -> Result<(String, Count)> {
    let (name, value) = text.split_once('=').context("expected SPECIES=COUNT, such as X=5")?;
    ensure!(!value.contains('='), "give each species its own --set, as in --set X=5 --set Y=2");
    Ok((name.trim().to_owned(), Count::parse(name.trim(), value)?))
}

impl Start {
    pub(crate) fn read(&self, harness: &Harness) -> Result<Model> {
        harness.read_model(&self.model, &self.counts.counts)
    }
}

#[derive(Args)]
pub(crate) struct Renames {
    /// Give a species of your model the subject's name for it, such as out=Y; may be repeated
    #[arg(long = "rename", value_name = "OLD=NEW", requires = "model", value_delimiter = ',', value_parser = rename)]
    pub(crate) names: Vec<(String, String)>,
}

fn rename(text: &str) -> Result<(String, String)> {
    let (old, new) =
        text.split_once('=').context("expected the model's name and then the subject's, such as out=Y")?;
    Ok((old.trim().to_owned(), new.trim().to_owned()))
}

pub(crate) fn time(text: &str) -> Result<f64> {
    Ok(Protocol::check_time(number(text)?)?)
}

pub(crate) fn setting(text: &str) -> Result<(String, i64)> {
    let (name, value) = text.split_once('=').context("expected NAME=N, such as n=10")?;
    Ok((name.trim().to_owned(), whole_number(value, i64::MIN.into()..=i64::MAX.into())? as i64))
}
