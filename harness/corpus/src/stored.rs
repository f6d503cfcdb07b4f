//! A generated suite as a file of its own, described in `docs/reference/subjects.md`.

use std::fmt::Write;
use std::sync::Arc;

use anyhow::{Result, ensure};
use crnbench_base::yaml::{self, Spanned, Text};
use crnbench_base::{Diagnostic, Source, unknown};
use crnbench_network::{Input, Model, text};
use crnbench_property::{Guard, Vocabulary};
use crnbench_records::TestType;
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::subject::inputs_and_outputs;
use crate::{Case, Protocol, Reference, Test};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireSuite {
    #[serde(rename = "format")]
    _format: u32,
    network: Text,
    #[serde(default)]
    inputs: IndexMap<String, Text>,
    #[serde(rename = "where")]
    constraint: Option<Text>,
    #[serde(default)]
    outputs: Vec<Text>,
    tests: IndexMap<String, Text>,
    starts: Vec<WireStart>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireStart {
    input: Option<Text>,
    until: Spanned<f64>,
    runs: IndexMap<String, Spanned<usize>>,
}

/// Concrete tests, and the network that they were made from.
#[derive(Clone, Debug)]
pub struct StoredSuite {
    /// It has outputs only if the suite tests nothing else, and so allows a redesign.
    pub reference: Reference,
    /// Each case has its own runs and stop time. Its number is its start's place in the file.
    pub cases: Vec<Case>,
}

impl StoredSuite {
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let wire: WireSuite = yaml::load(source)?;
        let network = text::parse(&yaml::embedded(source, &wire.network))?;
        let (domain, outputs) =
            inputs_and_outputs(source, &network, &wire.inputs, wire.constraint.as_ref(), &wire.outputs)?;
        let names = Vocabulary::new(&network);
        let mut tests = IndexMap::new();
        for (id, text) in &wire.tests {
            let property = yaml::within(source, text, |text| names.property(text))?;
            if id.is_empty() || id.contains(|c: char| c == ':' || c.is_control()) {
                return Err(yaml::at(source, text, "a test needs a name without `:`"));
            } else if property.reads_follow_up() {
                return Err(yaml::at(source, text, "a suite has no follow-up inputs; a subject does"));
            }
            tests.insert(id, (Arc::new(Test::new(id.clone(), property, &outputs)), Vec::new()));
        }
        let mut until = 0.0;
        for (number, start) in (1..).zip(&wire.starts) {
            let read =
                |text: &Text| Input::parse(&text.value, &network).map_err(|why| yaml::at(source, text, why));
            let input = start.input.as_ref().map(read).transpose()?.unwrap_or_default();
            let stop =
                Protocol::check_time(start.until.value).map_err(|why| yaml::at(source, &start.until, why))?;
            until = stop.max(until);
            for (id, runs) in &start.runs {
                let known = wire.tests.keys().map(String::as_str);
                let (test, cases) =
                    tests.get_mut(id).ok_or_else(|| yaml::at(source, runs, unknown("test", id, known)))?;
                if !(1..=Protocol::MAX_RUNS).contains(&runs.value) {
                    let message = format!("runs must be between 1 and {}", Protocol::MAX_RUNS);
                    return Err(yaml::at(source, runs, message));
                }
                cases.push(Case { runs: Some(runs.value), stop, ..Case::new(test, number, input.clone()) });
            }
        }
        // A test that is never run must not look as if it passed.
        if let Some((id, _)) = tests.iter().find(|(_, (_, cases))| cases.is_empty()) {
            return Err(yaml::at(source, &wire.tests[*id], format!("no start runs the test `{id}`")));
        }
        let mut cases = tests.into_values().flat_map(|(_, cases)| cases).collect_vec();
        Case::share_error_rate(&mut cases);
        Ok(Self {
            reference: Reference { domain, outputs, ..Reference::bare(network, Vec::new(), until) },
            cases,
        })
    }

    /// All the tests of a suite apply, so a species that the version under test has dropped keeps its initial count.
    /// A suite without outputs is there to notice any change: on every start, a further test says that no new species
    /// appears.
    pub fn align_species(&mut self, version: &mut Model) -> Result<()> {
        let network = &mut self.reference.network;
        version.add_species_of(network);
        let new_species =
            version.species_names().filter(|name| network.find_species(name).is_none()).collect_vec();
        if new_species.is_empty() || !self.reference.outputs.is_empty() {
            return Ok(());
        }
        new_species.iter().try_for_each(|name| network.intern(name).map(drop))?;
        let property = Vocabulary::new(network).property(&format!("G({} == 0)", new_species.join(" + ")))?;
        let test = Arc::new(Test::new("new-species".to_owned(), property, &[]));
        let starts =
            self.cases.iter().filter(|case| case.test.kind != TestType::Hyper).unique_by(|case| case.number);
        let more = starts.map(|case| Case { test: Arc::clone(&test), ..case.clone() }).collect_vec();
        self.cases.extend(more);
        Ok(())
    }

    /// The file's text. The cases with one number share their input and stop time.
    pub fn render(reference: &Reference, cases: &[Case]) -> Result<String> {
        let Reference { network, domain, outputs, .. } = reference;
        let mut file =
            "# Made by `crnbench generate`. Run it with `crnbench test THIS_FILE --model MODEL`.\n"
                .to_owned();
        writeln!(file, "format: {}\n\n# The version that the tests describe.\nnetwork: |", yaml::FORMAT)?;
        text::write(network).lines().try_for_each(|line| writeln!(file, "  {line}"))?;
        if outputs.is_empty() {
            file +=
                "\n# A reaction's label in quotes counts its firings, and X[0] is the initial count of X.";
        } else {
            let range = |(name, low, high): &(String, _, _)| format!("{}: {low}..{high}", key(name));
            file += "\n# A redesign must have these species. All others are its own choice.\n";
            writeln!(file, "inputs: {{ {} }}", domain.ranges.iter().map(range).join(", "))?;
            if domain.constraint != Guard::TRUE {
                writeln!(file, "where: {}", Value::from(domain.constraint.to_string()))?;
            }
            writeln!(file, "outputs: {}", Value::from(outputs.clone()))?;
        }
        file += "\ntests:\n";
        for test in cases.iter().map(|case| &case.test).unique_by(|test| &test.id) {
            writeln!(file, "  {}: >-", key(&test.id))?;
            // Every other piece is a label, which must stay as it is.
            let tidy = |(at, piece): (usize, &str)| {
                if at % 2 == 0 {
                    piece.replace("[t]", "").replace(" && ", "\n    && ")
                } else {
                    piece.to_owned()
                }
            };
            let property = test.property.to_string().split('"').enumerate().map(tidy).join("\"");
            writeln!(file, "    {property}")?;
        }
        writeln!(file, "\n# Species that an input leaves out start as the model under test says.\nstarts:")?;
        let by_start = cases.iter().sorted_by_key(|case| case.number).collect_vec();
        for start in by_start.chunk_by(|a, b| a.number == b.number) {
            let runs = |case: &&Case| {
                format!("{}: {}", key(&case.test.id), case.runs.unwrap_or(Protocol::DEFAULT_RUNS))
            };
            writeln!(file, "  - input: {}", Value::from(start[0].input.to_string()))?;
            writeln!(
                file,
                "    until: {:?}\n    runs: {{ {} }}",
                start[0].stop,
                start.iter().map(runs).join(", ")
            )?;
        }
        let again = Self::parse(&Source::new("the suite", &file))?;
        ensure!(again.cases.len() == cases.len(), "the suite would not read back as it was written");
        Ok(file)
    }
}

fn key(id: &str) -> String {
    let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    if plain { id.to_owned() } else { Value::from(id).to_string() }
}
