//! `faults.yaml`: edits to the reference or whole models, under permanent ids.

use std::fmt::{Debug, Display};
use std::path::Path;

use anyhow::{Result, ensure};
use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Problem, Source, Unknown, files, unknown};
use crnbench_network::{Diff, Edit, Model, ModelError, text};
use crnbench_records::{REFERENCE, terms};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::align;
use crate::changes::{self, Changes, indented};
use crate::origin::Origin;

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
    kind: Option<HardKind>,
    edits: Option<Vec<Text>>,
    model: Option<Text>,
    changes: Option<Changes>,
    real: Option<String>,
    origin: Option<Origin>,
    retired: Option<String>,
}

terms! {
    /// The kinds of hard fault, which `docs/methods/faults.md` describes.
    HardKind {
        Leak = "leak",
        Race = "race",
        LargeInput = "large-input",
        NarrowInput = "narrow-input",
        RateDrift = "rate-drift",
        InitialCount = "initial-count",
        MaskedPair = "masked-pair",
    }
}

/// An edit of some formalism's models.
pub trait Change: Display + Sized {
    type Model: Clone + Debug;
    type Error: std::error::Error + Send + Sync + 'static;

    fn parse(sentence: &str) -> Result<Self, Problem>;
    fn apply(&self, model: &mut Self::Model) -> Result<(), Self::Error>;
    fn operator(&self) -> String;

    /// Reads a whole faulty model, and says how it differs from the reference. `source` is its text, or the file that
    /// has its `changes`.
    fn read_model(
        source: &Source,
        _changes: Option<&Changes>,
        _reference: &Self::Model,
    ) -> Result<(Self::Model, String), Diagnostic> {
        Err(Diagnostic::in_file(
            &source.name,
            "only a fault of a reaction network can have `model` or `changes`; use `edits`",
        ))
    }

    /// Gives a whole faulty model the settings of the reference that it does not state.
    fn inherit_settings(_model: &mut Self::Model, _reference: &Self::Model) {}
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

    fn read_model(
        source: &Source,
        changes: Option<&Changes>,
        reference: &Model,
    ) -> Result<(Model, String), Diagnostic> {
        let own = changes.map_or_else(|| text::parse(source), |it| it.apply(source, reference))?;
        aligned(&own, reference).map_err(|why| Diagnostic::in_file(&source.name, why))
    }

    fn inherit_settings(network: &mut Model, reference: &Model) {
        network.propensity = network.propensity.or(reference.propensity);
    }
}

/// A whole faulty network aligned with the reference, and how it differs from that.
fn aligned(own: &Model, reference: &Model) -> Result<(Model, String), ModelError> {
    let mut network = align::aligned(reference, own)?;
    let description = Diff::new(reference, &network).describe();
    // A study that changes the reference's convention must change the fault's too.
    network.propensity.take_if(|own| *own == reference.propensity.unwrap_or_default());
    Ok((network, description))
}

/// How a fault's model is given.
#[derive(Clone, Debug)]
pub enum FaultContent<E: Change = Edit> {
    Edits(Vec<E>),
    Whole(Box<WholeModel<E::Model>>),
}

#[derive(Clone, Debug)]
pub struct WholeModel<M> {
    /// The lines that store a new fault. One that was read from a file has none.
    lines: String,
    /// The model is aligned with the reference.
    model: M,
    description: String,
}

impl FaultContent {
    /// A whole network as a new fault.
    pub fn whole(network: &Model, reference: &Model) -> Result<Self> {
        let (lines, own) = changes::store("model", network, reference)?;
        let (model, description) = aligned(&own, reference)?;
        Ok(Self::Whole(Box::new(WholeModel { lines, model, description })))
    }
}

impl<E: Change> FaultContent<E> {
    /// The faulty model. A network has the reference's species first and in the same places, and a reaction with
    /// the equation of one of the reference's has that one's label.
    pub fn apply(&self, reference: &E::Model) -> Result<E::Model, E::Error> {
        match self {
            Self::Edits(edits) => {
                let mut model = reference.clone();
                edits.iter().try_for_each(|edit| edit.apply(&mut model))?;
                Ok(model)
            }
            Self::Whole(whole) => {
                let mut model = whole.model.clone();
                E::inherit_settings(&mut model, reference);
                Ok(model)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fault<E: Change = Edit> {
    pub id: String,
    pub content: FaultContent<E>,
    pub kind: Option<HardKind>,
    /// What the mistake was, or where it was found, if the fault was not generated.
    pub real: Option<String>,
    /// Only a real fault has an origin.
    pub origin: Option<Origin>,
    /// Why studies leave the fault out. It stays in the file so that its id is never used again.
    pub retired: Option<String>,
}

impl<E: Change> Fault<E> {
    pub fn generated(id: String, content: FaultContent<E>, kind: Option<HardKind>) -> Self {
        Self { id, content, kind, real: None, origin: None, retired: None }
    }

    /// The note of a real fault, followed by where to find it.
    pub fn source(&self) -> Option<String> {
        let note = self.real.as_ref()?.trim();
        let place = self.origin.iter().join("");
        Some(if place.is_empty() { note.to_owned() } else { format!("{note} ({place})") })
    }

    /// See [`FaultContent::apply`].
    pub fn apply(&self, reference: &E::Model) -> Result<E::Model, E::Error> {
        self.content.apply(reference)
    }

    pub fn is_hard(&self) -> bool {
        self.kind.is_some()
    }

    /// A whole model has no edits.
    pub fn edits(&self) -> &[E] {
        match &self.content {
            FaultContent::Edits(edits) => edits,
            FaultContent::Whole(_) => &[],
        }
    }

    pub fn operator(&self) -> String {
        match (self.kind, self.edits()) {
            (Some(kind), _) => kind.to_string(),
            _ if self.real.is_some() => "real".to_owned(),
            (None, []) => "model".to_owned(),
            (None, [only]) => only.operator(),
            (None, _) => "several".to_owned(),
        }
    }

    pub fn describe(&self) -> String {
        match &self.content {
            FaultContent::Edits(edits) => edits.iter().join("; "),
            FaultContent::Whole(whole) => whole.description.clone(),
        }
    }

    /// The lines of a new fault in the file. A JSON value is also a YAML value, quoted as it needs to be.
    fn entry(&self) -> String {
        let keys = [
            Some(format!("id: {}", self.id)),
            self.kind.map(|kind| format!("kind: {kind}")),
            self.real.as_deref().map(|note| format!("real: {}", Value::from(note))),
            self.origin.as_ref().map(|it| format!("origin:\n{}", indented(&it.lines()).trim_end())),
        ];
        let keys = keys.into_iter().flatten();
        let content = match &self.content {
            FaultContent::Edits(edits) => {
                format!("edits: {}", Value::from_iter(edits.iter().map(E::to_string)))
            }
            FaultContent::Whole(whole) => whole.lines.clone(),
        };
        if self.real.is_none() && matches!(self.content, FaultContent::Edits(_)) {
            return format!("  - {{ {}, {content} }}\n", keys.format(", "));
        }
        format!("  - {}", indented(&indented(&keys.chain([content]).join("\n"))).trim_start())
    }
}

/// The fault with this id, even if it is retired.
pub fn find<'a, E: Change>(faults: &'a [Fault<E>], id: &str) -> Result<&'a Fault<E>, Unknown> {
    let ids = faults.iter().map(|fault| fault.id.as_str());
    faults.iter().find(|fault| fault.id == id).ok_or_else(|| unknown("fault", id, ids))
}

/// The faults that studies use, which are those that are not retired.
pub fn live<E: Change>(faults: &[Fault<E>]) -> impl Iterator<Item = &Fault<E>> {
    faults.iter().filter(|fault| fault.retired.is_none())
}

fn read(source: &Source) -> Result<Vec<WireFault>, Diagnostic> {
    let faults = yaml::load::<WireFaults>(source)?.faults.unwrap_or_default();
    yaml::check_ids(source, faults.iter().map(|fault| &fault.id))?;
    for WireFault { id, edits, model, changes, real, origin, .. } in &faults {
        let problem = match (edits.as_deref(), model) {
            _ if id.value == REFERENCE => "this id is kept for the network without a fault; choose another",
            _ if origin.is_some() && real.is_none() => {
                "only a real fault has an `origin`; say after `real:` what the mistake was"
            }
            _ if changes.is_some() && (edits.is_some() || model.is_some()) => {
                "a fault that has `changes` has neither `edits` nor `model`"
            }
            _ if changes.is_some() => continue,
            (Some(_), Some(_)) => "a fault has either `edits` or `model`, and this one has both",
            (None | Some([]), None) => "a fault needs at least one edit, or a `model`",
            (None, Some(model)) if model.value.trim().is_empty() => "its `model` is empty",
            _ => continue,
        };
        return Err(yaml::at(source, id, problem));
    }
    Ok(faults)
}

pub fn parse<E: Change>(source: &Source, reference: &E::Model) -> Result<Vec<Fault<E>>, Diagnostic> {
    let check_edits = |edits: Vec<Text>, is_retired: bool| {
        let (mut model, mut parsed) = (reference.clone(), Vec::new());
        for text in &edits {
            let edit = yaml::within(source, text, E::parse)?;
            // A fault may have been retired because the reference changed under it.
            if !is_retired {
                edit.apply(&mut model).map_err(|why| yaml::at(source, text, why))?;
            }
            parsed.push(edit);
        }
        Ok(FaultContent::Edits(parsed))
    };
    let whole = |(model, description)| {
        FaultContent::Whole(Box::new(WholeModel { lines: String::new(), model, description }))
    };
    let check = |WireFault { id, kind, edits, model, changes, real, origin, retired }| {
        let content = match (model, changes) {
            (Some(model), _) => whole(E::read_model(&yaml::embedded(source, &model), None, reference)?),
            (_, Some(changes)) => match E::read_model(source, Some(&changes), reference) {
                Err(_) if retired.is_some() => FaultContent::Edits(Vec::new()),
                read => whole(read?),
            },
            _ => check_edits(edits.unwrap_or_default(), retired.is_some())?,
        };
        Ok(Fault { id: id.value, content, kind, real, origin, retired })
    };
    read(source)?.into_iter().map(check).collect()
}

/// Adds new faults to the end of the file in `folder`, leaving all that is there as it is.
pub fn append<E: Change>(folder: &Path, faults: &[Fault<E>]) -> Result<()> {
    let path = folder.join(FILE);
    let old =
        if path.exists() { files::read(&path)?.text } else { format!("format: {}\nfaults:", yaml::FORMAT) };
    let new = format!("{}\n{}", old.trim_end(), faults.iter().map(Fault::entry).join(""));
    let ids = |text: &str| {
        read(&Source::new(FILE, text)).into_iter().flatten().map(|fault| fault.id.value).collect_vec()
    };
    ensure!(
        ids(&new) == [ids(&old), faults.iter().map(|fault| fault.id.clone()).collect()].concat(),
        "{}: to be added to, the file must end with its `faults:` list, indented by two spaces",
        path.display()
    );
    Ok(files::write_text(&path, &new)?)
}

/// The ids that follow the highest `f<number>` in `known`.
pub fn new_ids<E: Change>(known: &[Fault<E>]) -> impl Iterator<Item = String> + use<E> {
    (next_number(known, 'f')..).map(|number| format!("f{number}"))
}

/// The id that follows the highest `r<number>` in `known`.
pub fn new_real_id(known: &[Fault]) -> String {
    format!("r{}", next_number(known, 'r'))
}

fn next_number<E: Change>(known: &[Fault<E>], prefix: char) -> u64 {
    let numbers = known.iter().filter_map(|fault| fault.id.strip_prefix(prefix)?.parse::<u32>().ok());
    u64::from(numbers.max().unwrap_or(0)) + 1
}

/// Up to `wanted` faults of one edit each, from queues of edits that take turns. An edit that is not new is
/// skipped.
pub fn take_in_turn<E: Change>(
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
    let fault = |(id, edit)| Fault::generated(id, FaultContent::Edits(vec![edit]), None);
    new_ids(known).zip(edits).map(fault).collect()
}
