//! A subject, and its `subject.yaml`.

use std::path::Path;

use crnbench_base::yaml::{self, Spanned, Text};
use crnbench_base::{Diagnostic, Digest, Source, Unknown, unknown};
use crnbench_network::{Model, Propensity, text};
use crnbench_property::{Guard, Vocabulary};
use crnbench_records::{Class, Grade};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

use crate::frames::source_guard;
use crate::header::with_header_keys;
use crate::{
    ClassStatus, Classes, Corpus, Domain, Effort, Fault, Folder, FormalismName, Header, Protocol, Reference,
    Specification, Variant, classes, faults, variants,
};

with_header_keys! {
    struct WireSubject {
        inputs: IndexMap<String, Text>,
        #[serde(rename = "where")]
        constraint: Option<Text>,
        outputs: Vec<Text>,
        #[serde(default)]
        stable: bool,
        #[serde(rename = "complete-specification")]
        complete_specification: Option<bool>,
        until: Option<Spanned<f64>>,
        #[serde(default)]
        oracle: Oracle,
        effort: Option<Effort>,
        unfired: Option<Unfired>,
    }
}

/// A subject's word that some of its reactions fire in no test.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Unfired {
    pub at_most: usize,
    pub reason: String,
}

/// What says whether a subject's network is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Oracle {
    #[default]
    Tests,
    /// It has no specification, only the linear invariants of its reference.
    Invariants,
}

impl Oracle {
    /// The technique whose tests stand for the subject's own.
    pub fn technique(self) -> &'static str {
        match self {
            Self::Tests => "specification",
            Self::Invariants => "invariants",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Subject {
    pub id: String,
    pub header: Header,
    pub oracle: Oracle,
    pub unfired: Option<Unfired>,
    pub reference: Reference,
    /// The faults include the retired ones.
    pub faults: Vec<Fault>,
    /// The classes as the file has them. [`Self::class_status`] says which of them still hold.
    pub classes: Option<Classes>,
    /// The variants include the retired ones.
    pub variants: Vec<Variant>,
    /// A digest of all the subject's files.
    pub digest: String,
}

/// Reads the keys `inputs`, `where` and `outputs`, which a subject and a suite of outputs both have.
pub(crate) fn inputs_and_outputs(
    source: &Source,
    network: &Model,
    inputs: &IndexMap<String, Text>,
    constraint: Option<&Text>,
    outputs: &[Text],
) -> Result<(Domain, Vec<String>), Diagnostic> {
    let known = |name: &str, place| network.require_species(name).map_err(|why| yaml::at(source, place, why));
    let mut ranges = Vec::new();
    for (name, text) in inputs {
        network.require_settable(name).map_err(|why| yaml::at(source, text, why))?;
        let (low, high) = Domain::range(name, &text.value).map_err(|why| yaml::at(source, text, why))?;
        ranges.push((name.clone(), low, high));
    }
    let names = Vocabulary::new(network);
    let constraint = constraint.map_or(Ok(Guard::TRUE), |text| source_guard(source, text, &names))?;
    let outputs = outputs.iter().map(|name| known(&name.value, name).map(|_| name.value.clone()));
    Ok((Domain { ranges, constraint }, outputs.try_collect()?))
}

impl Subject {
    /// Unless it is `whole`, the subject has no faults, classes or variants.
    fn load(folder: &Folder, whole: bool) -> Result<Self, Diagnostic> {
        let optional_file = |name| if whole { folder.read(name) } else { Ok(None) };
        let (source, model, tests) =
            (folder.require("subject.yaml")?, folder.require("model.crn")?, folder.require("tests.yaml")?);
        let (fault_file, class_file) = (optional_file(faults::FILE)?, optional_file(classes::FILE)?);
        let variant_file = optional_file(variants::FILE)?;
        let mut digest = Digest::new("subject");
        let optional = fault_file.iter().chain(&class_file).chain(&variant_file);
        [&source, &model, &tests].into_iter().chain(optional).for_each(|file| _ = digest.text(&file.text));

        let wire: WireSubject = yaml::load(&source)?;
        let network = text::parse(&model)?;
        let (domain, outputs) =
            inputs_and_outputs(&source, &network, &wire.inputs, wire.constraint.as_ref(), &wire.outputs)?;
        if let Some(until) = &wire.until {
            Protocol::check_time(until.value).map_err(|why| yaml::at(&source, until, why))?;
        }
        let specification = Specification::parse(&tests, &network, &domain, &outputs)?;
        if wire.oracle == Oracle::Invariants && !specification.tests.is_empty() {
            return Err(Diagnostic::in_file(
                &tests.name,
                "has tests, and subject.yaml says `oracle: invariants`; remove one or the other",
            ));
        }
        let faults = fault_file.map_or(Ok(Vec::new()), |file| faults::parse(&file, &network))?;
        let classes = class_file.as_ref().map(Classes::parse).transpose()?;
        let until = wire.until.map_or(Protocol::DEFAULT_TIME, |until| until.value);
        let (stable, effort) = (wire.stable, wire.effort.unwrap_or_else(|| Effort::usual(&network)));
        let mut reference = Reference {
            network,
            domain,
            outputs,
            stable,
            complete_specification: false,
            until,
            specification,
            effort,
        };
        reference.complete_specification =
            wire.complete_specification.unwrap_or_else(|| stable || reference.defines_outputs());
        let variants =
            variant_file.map_or(Ok(Vec::new()), |file| variants::parse(&file, &reference, &faults))?;

        Ok(Self {
            id: folder.id.clone(),
            header: Header::parse(&source)?,
            oracle: wire.oracle,
            unfired: wire.unfired,
            reference,
            faults,
            classes,
            variants,
            digest: digest.hex(),
        })
    }

    /// The faults that studies use.
    pub fn live_faults(&self) -> impl Iterator<Item = &Fault> {
        faults::live(&self.faults)
    }

    pub fn fault(&self, id: &str) -> Result<&Fault, Unknown> {
        faults::find(&self.faults, id)
    }

    /// The variants that studies use.
    pub fn live_variants(&self) -> impl Iterator<Item = &Variant> {
        self.variants.iter().filter(|variant| variant.retired.is_none())
    }

    /// The variant with this id, even if it is retired.
    pub fn variant(&self, id: &str) -> Result<&Variant, Unknown> {
        let ids = self.variants.iter().map(|variant| variant.id.as_str());
        self.variants.iter().find(|variant| variant.id == id).ok_or_else(|| unknown("variant", id, ids))
    }

    pub fn class_status(&self, fault: &Fault) -> ClassStatus<'_> {
        let Some(entry) = self.classes.as_ref().and_then(|classes| classes.entries.get(&fault.id)) else {
            return ClassStatus::Unclassified;
        };
        match fault.apply(&self.reference.network) {
            Ok(faulty) if self.reference.fingerprint(&faulty) == entry.digest => ClassStatus::Current(entry),
            _ => ClassStatus::Stale,
        }
    }

    /// Only a functional fault has a grade, and only once it has been graded.
    pub fn grade(&self, fault: &Fault) -> Option<Grade> {
        let entry = self.class_status(fault).entry().filter(|entry| entry.class == Class::Functional)?;
        Some(entry.grading?.grade)
    }

    /// What a user must be told before stale classes are left unused.
    pub fn stale_notice(&self) -> Option<String> {
        let stale = self.live_faults().filter(|fault| self.class_status(fault) == ClassStatus::Stale).count();
        (stale > 0).then(|| {
            format!(
                "{}: {stale} classes are stale and are not used: the networks, propensity, inputs or tests differ \
                 from those that were classified; `crnbench corpus faults --classify --write` renews them",
                self.id
            )
        })
    }

    pub fn set_propensity(&mut self, propensity: Propensity) {
        self.reference.network.propensity = Some(propensity);
    }
}

impl Corpus {
    /// Loads a reaction network that is named by id or by a path from `base`.
    pub fn subject(&self, name: &str, base: Option<&Path>) -> anyhow::Result<Subject> {
        self.load(name, base, true)
    }

    /// Loads a subject of the corpus without its faults and variants, which take most of the time.
    pub fn bare_subject(&self, id: &str) -> anyhow::Result<Subject> {
        self.load(id, None, false)
    }

    fn load(&self, name: &str, base: Option<&Path>, whole: bool) -> anyhow::Result<Subject> {
        let folder = self.open(name, base)?;
        anyhow::ensure!(
            folder.header()?.formalism == FormalismName::Crn,
            "{name} is a reaction system, and this takes reaction networks; see `crnbench rs`"
        );
        Ok(Subject::load(&folder, whole)?)
    }
}
