//! `tests.yaml`: the tests that were written from what a network must compute.

use std::sync::Arc;

use anyhow::{Context, Result};
use crnbench_base::yaml::{self, Text};
use crnbench_base::{Diagnostic, Digest, Source};
use crnbench_network::{Input, Network};
use crnbench_property::{Guard, Truth, Vocabulary, Which};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

use crate::frames::{Categories, frames};
use crate::{Case, Domain, Frame, Reference, Test};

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
    file: String,
}

impl Specification {
    pub(crate) fn parse(
        source: &Source,
        network: &Network,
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
                        "the guard speaks of a follow-up, and the property does not",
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
                format!("tests times frames may be at most {MAX_CASES}"),
            ));
        }
        Ok(Self { frames, tests, file: source.name.clone() })
    }
}

impl Reference {
    /// One input for each frame. It depends on the seed and the frame's choices, not on other frames.
    pub fn inputs(&self, seed: u64) -> Result<Vec<Input>> {
        let draw = |frame: &Frame| {
            let choices = frame.choices.join(", ");
            let guards = frame.constraints.iter().collect_vec();
            (self.domain.draw(&self.network, &guards, Digest::new("input").number(seed).text(&choices)))
                .and_then(|input| input.context("no intended input fits it; rule it out with `if`"))
                .with_context(|| format!("{}: the frame [{choices}]", self.specification.file))
        };
        self.specification.frames.iter().map(draw).collect()
    }

    /// Whether the specification's guard, if it has one for this test, is true of the case's single input.
    pub fn guard_holds(&self, case: &Case) -> bool {
        let count = |_, name: &str| (case.input.count(&self.network, name).get() as f64).into();
        let mut guards = self.specification.tests.iter().filter(|(_, test)| test.id == case.test.id);
        guards.all(|(guard, _)| guard.truth(count) == Ok(Truth::True))
    }

    /// Every test of the specification on every input.
    pub fn cases(&self, seed: u64) -> Result<Vec<Case>> {
        self.cases_on(&self.inputs(seed)?, seed)
    }

    /// Every test of the specification on the given inputs. The seed draws the follow-ups.
    pub fn cases_on(&self, inputs: &[Input], seed: u64) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for ((guard, test), (at, input)) in
            self.specification.tests.iter().cartesian_product(inputs.iter().enumerate())
        {
            let mut case = Case::new(test, at + 1, input.clone());
            let place = || format!("{}: the guard of {} on {input}", self.specification.file, test.id);
            if test.property.reads_follow_up() {
                // Tests with one guard get one follow-up, and so share its runs.
                let mut digest = Digest::new("follow-up");
                digest.number(seed).text(&input.to_string()).text(&guard.to_string());
                case.follow_up =
                    self.domain.follow_up(&self.network, input, guard, &digest).with_context(place)?;
                case.vacuous = case.follow_up.is_none();
            } else {
                let truth = guard.truth(|_, name| (input.count(&self.network, name).get() as f64).into());
                case.vacuous = truth.with_context(place)? != Truth::True;
            }
            cases.push(case);
        }
        Case::share_error_rate(&mut cases);
        Ok(cases)
    }
}
