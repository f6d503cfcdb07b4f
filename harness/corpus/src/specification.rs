//! `tests.yaml`: the tests that were written from what a network must compute.

use std::sync::Arc;

use anyhow::Result;
use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Source};
use crnbench_network::Model;
use crnbench_property::{Guard, Vocabulary, Which};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

use crate::frames::{Categories, frames};
use crate::{Domain, Frame, Test};

const MAX_CASES: usize = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireTests {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default, rename = "let")]
    definitions: IndexMap<String, Text>,
    #[serde(default)]
    categories: Categories,
    /// A list whose entries are all comments is null.
    tests: Option<Vec<WireTest>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireTest {
    id: Text,
    #[serde(rename = "type")]
    kind: Option<Text>,
    guard: Option<Text>,
    property: Text,
}

#[derive(Clone, Debug, Default)]
pub struct Specification {
    pub frames: Vec<Frame>,
    pub tests: Vec<(Guard, Arc<Test>)>,
    pub(crate) file: String,
}

impl Specification {
    pub(crate) fn parse(
        source: &Source,
        network: &Model,
        domain: &Domain,
        outputs: &[String],
    ) -> Result<Self, Diagnostic> {
        let wire: WireTests = yaml::load(source)?;
        let mut names = Vocabulary::new(network);
        for (name, text) in &wire.definitions {
            yaml::within(source, text, |text| names.define(name, text))?;
        }
        yaml::check_ids(source, wire.tests.iter().flatten().map(|test| &test.id))?;
        let check = |wire: &WireTest| {
            let property = yaml::within(source, &wire.property, |text| names.property(text))?;
            let test = Test::new(wire.id.value.clone(), property, outputs);
            if let Some(kind) =
                wire.kind.as_ref().filter(|kind| !kind.value.eq_ignore_ascii_case(test.kind.name()))
            {
                let message =
                    format!("by what its property reads, this test's type is `{}`", test.kind.name());
                return Err(yaml::at(source, kind, message));
            }
            let Some(text) = &wire.guard else { return Ok((Guard::TRUE, Arc::new(test))) };
            let guard = yaml::within(source, text, |text| names.guard(text))?;
            for name in guard.species(Which::FollowUp) {
                if !test.property.reads_follow_up() {
                    return Err(yaml::at(
                        source,
                        text,
                        "the guard has primed names for a follow-up input, and the property has none; use them in both or in neither",
                    ));
                } else if !domain.has(name) {
                    return Err(yaml::at(
                        source,
                        text,
                        format!("a follow-up cannot change {name}: it is not an input"),
                    ));
                }
            }
            Ok((guard, Arc::new(test)))
        };
        let tests: Vec<_> = wire.tests.iter().flatten().map(check).try_collect()?;
        let frames = frames(source, &wire.categories, &names)?;
        if tests.len() * frames.len() > MAX_CASES {
            return Err(Diagnostic::in_file(
                &source.name,
                format!(
                    "tests times frames may be at most {MAX_CASES}; use fewer tests, or fewer choices in `categories`"
                ),
            ));
        }
        Ok(Self { frames, tests, file: source.name.clone() })
    }
}
