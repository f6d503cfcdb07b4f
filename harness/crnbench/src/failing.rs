//! The failing network and its tests, for `localize` and `repair`.

use anyhow::{Result, ensure};
use crnbench_corpus::{Case, Protocol, Reference};
use crnbench_judge::{DebuggingTests, Generation};
use crnbench_network::{Model, Part};
use crnbench_records::{Observes, Role};

use crate::{Harness, TestTarget};

pub(crate) struct FailingNetwork {
    pub(crate) reference: Reference,
    /// The reference is not itself the network that fails.
    pub(crate) is_reference_trusted: bool,
    /// The network under the names and labels that the tests know.
    pub(crate) adopted: Model,
    /// The network under the names and labels of its file.
    pub(crate) own: Model,
    pub(crate) protocol: Protocol,
    cases: Vec<Case>,
}

impl Harness<'_> {
    pub(crate) fn failing_network(&self, target: &TestTarget) -> Result<FailingNetwork> {
        let subject = self.subject(&target.subject)?;
        let techniques = self.techniques(&target.techniques, subject.oracle)?;
        let has_verifier = techniques.iter().any(|it| it.role() == Role::Verifier);
        ensure!(
            !has_verifier,
            "a verifier has no tests to work from; choose another --technique, such as specification"
        );
        let named = self.target_network(target, &subject)?;
        let (is_reference_trusted, mut reference) = (named.is_some(), subject.reference);
        let (adopted, own) = named.unwrap_or_else(|| (reference.network.clone(), reference.network.clone()));
        let settings = self.settings(target.settings.clone())?;
        let mut cases = Generation::new(&reference, &settings)?.cases(&techniques)?;
        self.keep_applicable(&mut reference, &mut cases, &adopted)?;
        // A method sees a test of other species only if it was asked for.
        let is_asked = |id: &str| cases.iter().any(|case| case.test.id == id);
        let tests = &mut reference.specification.tests;
        tests.retain(|(_, test)| test.observes == Observes::Outputs || is_asked(&test.id));
        let protocol = settings.protocol(&reference)?;
        Ok(FailingNetwork { reference, is_reference_trusted, adopted, own, protocol, cases })
    }
}

impl FailingNetwork {
    /// Puts an edited copy of the adopted network under the names and labels of the user's file.
    pub(crate) fn as_own(&self, edited: &Model) -> Result<Model> {
        let names =
            self.adopted.species_names().map(str::to_owned).zip(self.own.species_names().map(str::to_owned));
        let (mut own, mut labels) = (edited.clone(), Vec::new());
        own.rename_species(&names.filter(|(known, own)| known != own).collect::<Vec<_>>())?;
        for label in edited.labels() {
            let is_free = |new: &String| self.own.find_reaction(new).is_none() && !labels.contains(new);
            let new =
                || std::iter::successors(Some(label.to_owned()), |it| Some(format!("{it}_"))).find(is_free);
            let label =
                self.adopted.find_reaction(label).map(|at| self.own.reaction(at).label.clone()).or_else(new);
            labels.extend(label);
        }
        own.relabel(labels)?;
        Ok(own)
    }

    /// A part of the adopted network under the names of the user's file.
    pub(crate) fn own_part(&self, part: &Part) -> Part {
        let own = |name: &String| {
            self.adopted.find_species(name).map_or(name.as_str(), |id| self.own.name(id)).to_owned()
        };
        match part {
            Part::InitialCount(name) => Part::InitialCount(own(name)),
            Part::Rule(name) => Part::Rule(own(name)),
            Part::SharedConstant(parts) => {
                Part::SharedConstant(parts.iter().map(|it| self.own_part(it)).collect())
            }
            other => other.clone(),
        }
    }

    pub(crate) fn tests(&self) -> Result<DebuggingTests<'_>> {
        let Self { reference, cases, protocol, .. } = self;
        let tests = DebuggingTests::new(reference, self.is_reference_trusted, cases.clone(), protocol)?;
        ensure!(
            tests.cases() > 0,
            "there is no test that the subject's own model passes; leave out --model to work on that model"
        );
        Ok(tests)
    }
}
