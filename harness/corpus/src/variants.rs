//! `variants.yaml`: correct networks with other reactions than the reference's, under permanent ids.

use std::fmt::Write;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Source, Unknown, files, unknown};
use crnbench_network::{Diff, Likeness, Model, text};
use crnbench_records::{REFERENCE, terms};
use itertools::Itertools;
use serde::Deserialize;

use crate::changes::{self, Changes, indented};
use crate::{Fault, Reference};

pub const FILE: &str = "variants.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireVariants {
    #[serde(rename = "format")]
    _format: u32,
    variants: Option<Vec<WireVariant>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireVariant {
    id: Text,
    kind: Text,
    description: String,
    citation: Option<String>,
    retired: Option<String>,
    network: Option<Text>,
    changes: Option<Changes>,
}

terms! {
    /// How a variant differs from the reference. `docs/methods/variants.md` describes each kind.
    VariantKind {
        Construction = "construction",
        Relay = "relay",
        Shortcut = "shortcut",
        Rates = "rates",
        Complex = "complex",
        StrandDisplacement = "strand-displacement",
        Isoform = "isoform",
        Catalyst = "catalyst",
        Waste = "waste",
        Renaming = "renaming",
        Composition = "composition",
    }
}

impl FromStr for VariantKind {
    type Err = Unknown;

    fn from_str(name: &str) -> Result<Self, Unknown> {
        (Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)))
            .ok_or_else(|| unknown("kind", name, Self::ALL.map(Self::name)))
    }
}

/// A network that meets the subject's specification of outputs by other reactions than the reference's.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub id: String,
    pub kind: VariantKind,
    pub description: String,
    pub citation: Option<String>,
    /// Why studies leave the variant out. It stays in the file so that its id is never used again.
    pub retired: Option<String>,
    /// The network as the file has it.
    pub(crate) written: Model,
}

impl Variant {
    /// The network, ready for the reference's tests.
    ///
    /// A reaction has one of the reference's labels only if it has that reaction's equation. The species that only
    /// the reference has are added, with a count of 0.
    pub fn network(&self, reference: &Reference) -> Result<Model> {
        let mut network = self.written.clone();
        reference.adopt(&mut network).with_context(|| format!("the variant {}", self.id))?;
        let diff = Diff::new(&reference.network, &network);
        let mut labels = network.labels().map(str::to_owned).collect_vec();
        for (at, counterpart) in diff.counterparts().iter().enumerate() {
            if matches!(counterpart, Some((_, Likeness::Label))) {
                let is_taken =
                    |it: &String| labels.contains(it) || reference.network.find_reaction(it).is_some();
                let mut label = labels[at].clone();
                while is_taken(&label) {
                    label.push('_');
                }
                labels[at] = label;
            }
        }
        network.relabel(labels)?;
        for name in reference.network.species_names() {
            network.intern(name)?;
        }
        Ok(network)
    }

    fn entry(&self, reference: &Model) -> Result<String> {
        // A JSON string is also a YAML string, quoted as it needs to be.
        let notes = [("citation", &self.citation), ("retired", &self.retired)];
        let notes = notes.into_iter().filter_map(|(key, note)| Some((key, note.as_ref()?)));
        let mut entry = format!("  - id: {}\n    kind: {}\n", self.id, self.kind);
        for (key, sentence) in [("description", &self.description)].into_iter().chain(notes) {
            let _ = writeln!(entry, "    {key}: {}", serde_json::json!(sentence));
        }
        Ok(entry + &indented(&indented(&changes::store("network", &self.written, reference)?.0)))
    }
}

fn read(source: &Source) -> Result<Vec<WireVariant>, Diagnostic> {
    let variants = yaml::load::<WireVariants>(source)?.variants.unwrap_or_default();
    yaml::check_ids(source, variants.iter().map(|variant| &variant.id))?;
    Ok(variants)
}

pub(crate) fn parse(
    source: &Source,
    reference: &Reference,
    faults: &[Fault],
) -> Result<Vec<Variant>, Diagnostic> {
    let check = |WireVariant { id, kind, description, citation, retired, network, changes }| {
        if id.value == REFERENCE || faults.iter().any(|fault| fault.id == id.value) {
            return Err(yaml::at(source, &id, "a variant cannot have the id of the reference or of a fault"));
        }
        let written = match (network, changes) {
            (Some(network), None) => text::parse(&yaml::embedded(source, &network))?,
            (None, Some(changes)) => match changes.apply(source, &reference.network) {
                Err(_) if retired.is_some() => Model::default(),
                read => read?,
            },
            _ => return Err(yaml::at(source, &id, "a variant has either `network` or `changes`")),
        };
        let lacking = reference.interface().filter(|name| written.find_species(name).is_none()).collect_vec();
        // A variant may have been retired because the subject changed under it.
        if let (Some(first), None) = (lacking.first(), &retired) {
            let message = format!(
                "the network lacks these inputs or outputs of the subject: {}. If no reaction should use one, \
                 declare it with a line such as `@species {first}`",
                lacking.iter().join(", ")
            );
            return Err(yaml::at(source, &id, message));
        }
        let kind = kind.value.parse().map_err(|why: Unknown| yaml::at(source, &kind, why))?;
        let description = description.trim().to_owned();
        Ok(Variant { id: id.value, kind, description, citation, retired, written })
    };
    read(source)?.into_iter().map(check).collect()
}

/// Adds variants to the end of the file in `folder`, leaving all that is there as it is.
pub fn append(folder: &Path, variants: &[Variant], reference: &Model) -> Result<()> {
    let path = folder.join(FILE);
    let old =
        if path.exists() { files::read(&path)?.text } else { format!("format: {}\nvariants:", yaml::FORMAT) };
    let entries: String = variants.iter().map(|it| it.entry(reference)).try_collect()?;
    let new = format!("{}\n{entries}", old.trim_end());
    let count = |text: &str| read(&Source::new(FILE, text)).map(|all| all.len());
    ensure!(
        count(&new) == Ok(count(&old)? + variants.len()),
        "{}: to be added to, the file must end with its `variants:` list, indented by two spaces",
        path.display()
    );
    Ok(files::write_text(&path, &new)?)
}

impl Reference {
    /// The inputs and the outputs, which every variant must have.
    pub(crate) fn interface(&self) -> impl Iterator<Item = &String> {
        self.domain.ranges.iter().map(|(name, ..)| name).chain(&self.outputs).unique()
    }
}
