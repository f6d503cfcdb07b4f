//! `faults.yaml`: edits to the reference, under permanent ids.

use std::fmt::{Display, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Problem, Source, Unknown, files, unknown};
use crnbench_network::{Edit, Model, ModelError};
use crnbench_records::REFERENCE;
use itertools::Itertools;
use serde::Deserialize;

pub const FILE: &str = "faults.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireFaults {
    #[serde(rename = "format")]
    _format: u32,
    faults: Option<Vec<WireFault>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireFault {
    id: Text,
    edits: Vec<Text>,
    real: Option<String>,
    retired: Option<String>,
}

/// An edit of some formalism's models.
pub trait Change: Display + Sized {
    type Model: Clone;
    type Error: std::error::Error + Send + Sync + 'static;

    fn parse(sentence: &str) -> Result<Self, Problem>;
    fn apply(&self, model: &mut Self::Model) -> Result<(), Self::Error>;
    fn operator(&self) -> String;
}

impl Change for Edit {
    type Model = Model;
    type Error = ModelError;

    fn parse(sentence: &str) -> Result<Self, Problem> {
        Self::parse(sentence)
    }

    fn apply(&self, network: &mut Model) -> Result<(), ModelError> {
        self.apply(network)
    }

    fn operator(&self) -> String {
        self.operator()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault<E = Edit> {
    pub id: String,
    pub edits: Vec<E>,
    /// Where the fault was found, if it was not generated.
    pub real: Option<String>,
    /// Why studies leave the fault out. It stays in the file so that its id is never used again.
    pub retired: Option<String>,
}

impl<E: Change> Fault<E> {
    pub fn apply(&self, reference: &E::Model) -> Result<E::Model, E::Error> {
        let mut model = reference.clone();
        self.edits.iter().try_for_each(|edit| edit.apply(&mut model))?;
        Ok(model)
    }

    pub fn operator(&self) -> String {
        match &self.edits[..] {
            _ if self.real.is_some() => "real".to_owned(),
            [only] => only.operator(),
            _ => "several".to_owned(),
        }
    }

    pub fn describe(&self) -> String {
        self.edits.iter().join("; ")
    }
}

/// The fault with this id, even if it is retired.
pub fn find<'a, E>(faults: &'a [Fault<E>], id: &str) -> Result<&'a Fault<E>, Unknown> {
    let ids = faults.iter().map(|fault| fault.id.as_str());
    faults.iter().find(|fault| fault.id == id).ok_or_else(|| unknown("fault", id, ids))
}

/// The faults that studies use, which are those that are not retired.
pub fn live<E>(faults: &[Fault<E>]) -> impl Iterator<Item = &Fault<E>> {
    faults.iter().filter(|fault| fault.retired.is_none())
}

fn read(source: &Source) -> Result<Vec<WireFault>, Diagnostic> {
    let faults = yaml::load::<WireFaults>(source)?.faults.unwrap_or_default();
    yaml::check_ids(source, faults.iter().map(|fault| &fault.id))?;
    for WireFault { id, edits, .. } in &faults {
        if id.value == REFERENCE {
            return Err(yaml::at(source, id, "this id is kept for the network without a fault"));
        } else if edits.is_empty() {
            return Err(yaml::at(source, id, "a fault needs at least one edit"));
        }
    }
    Ok(faults)
}

pub fn parse<E: Change>(source: &Source, reference: &E::Model) -> Result<Vec<Fault<E>>, Diagnostic> {
    let check = |WireFault { id, edits, real, retired }| {
        let (mut model, mut parsed) = (reference.clone(), Vec::new());
        for text in &edits {
            let edit = yaml::within(source, text, E::parse)?;
            // A fault may have been retired because the reference changed under it.
            if retired.is_none() {
                edit.apply(&mut model).map_err(|why| yaml::at(source, text, why))?;
            }
            parsed.push(edit);
        }
        Ok(Fault { id: id.value, edits: parsed, real, retired })
    };
    read(source)?.into_iter().map(check).collect()
}

/// Adds faults to the end of the file in `folder`, leaving all that is there as it is.
pub fn append<E: Change>(folder: &Path, faults: &[Fault<E>]) -> Result<()> {
    let faults = &faults
        .iter()
        .map(|it| (it.id.clone(), it.edits.iter().map(E::to_string).collect_vec()))
        .collect_vec()[..];
    let path = folder.join(FILE);
    let mut text =
        if path.exists() { files::read(&path)?.text } else { format!("format: {}\nfaults:", yaml::FORMAT) };
    let entries = |text: &str| {
        let entry = |it: WireFault| (it.id.value, it.edits.into_iter().map(|edit| edit.value).collect_vec());
        read(&Source::new(FILE, text)).map(|all| all.into_iter().map(entry).collect_vec()).unwrap_or_default()
    };
    let before = entries(&text);
    text.truncate(text.trim_end().len());
    text.push('\n');
    for (id, edits) in faults {
        // A JSON list is also a YAML list, quoted as it needs to be.
        writeln!(text, "  - {{ id: {id}, edits: {} }}", serde_json::to_string(edits)?)?;
    }
    ensure!(
        entries(&text) == [&before, faults].concat(),
        "{}: to be added to, the file must end with its `faults:` list, indented by two spaces",
        path.display()
    );
    Ok(files::write_text(&path, &text)?)
}

/// Up to `wanted` faults of one edit each, from queues of edits that take turns. An edit that is not new is
/// skipped. Ids go on from the highest `f<number>` in `known`.
pub fn take_in_turn<E>(
    mut queues: Vec<impl Iterator<Item = E>>,
    mut is_new: impl FnMut(&E) -> bool,
    known: &[Fault<E>],
    wanted: usize,
) -> Vec<Fault<E>> {
    let mut edits = Vec::new();
    while edits.len() < wanted && !queues.is_empty() {
        queues.retain_mut(|queue| {
            edits.len() == wanted || queue.find(&mut is_new).map(|edit| edits.push(edit)).is_some()
        });
    }
    let numbers = known.iter().filter_map(|fault| fault.id.strip_prefix('f')?.parse::<u32>().ok());
    let ids = (u64::from(numbers.max().unwrap_or(0)) + 1..).map(|number| format!("f{number}"));
    ids.zip(edits).map(|(id, edit)| Fault { id, edits: vec![edit], real: None, retired: None }).collect()
}
