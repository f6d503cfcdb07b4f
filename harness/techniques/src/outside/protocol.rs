//! What an outside program reads and writes. The published schemas are made from these types and their comments.

use anyhow::{Result, anyhow, ensure};
use crnbench_corpus::Reference;
use crnbench_exact::bounded::{Expectations, OutputTest, Scope, SmallInput};
use crnbench_network::formats::{self, Format};
use crnbench_network::{Count, Input, Model, Side, text};
use crnbench_property::Truth;
use crnbench_records::Role;
use crnbench_technique::CaseResult;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::json;

pub(super) const VERSION: u32 = 1;

/// Counts by species.
pub(super) type Counts = IndexMap<String, u64>;

/// What crnbench gives an outside technique, on standard input and as request.json. Later releases may add keys.
#[derive(Serialize, JsonSchema)]
pub(super) struct Request {
    /// The version of this protocol: 1.
    pub(super) protocol: u32,
    pub(super) role: Role,
    /// The same seed should give the same answer.
    pub(super) seed: u64,
    pub(super) budget: Budget,
    /// For a generator, the reference. For the others, a network under test with its reactions shuffled and renamed and its species sorted.
    pub(super) network: Network,
    /// The least and the greatest intended count of each input species.
    pub(super) inputs: IndexMap<String, [u64; 2]>,
    /// What else an intended input satisfies, in the test language.
    pub(super) constraint: String,
    pub(super) outputs: Vec<String>,
    /// Whether the subject is designed to give the right outputs whatever the order of firings.
    stable: bool,
    /// The evaluation time.
    pub(super) until: f64,
    /// The subject's own tests. A generator that has not asked for them gets none.
    pub(super) tests: Vec<Test>,
    /// Tests on inputs that their guards admit. For a verifier, the smallest such inputs.
    pub(super) cases: Vec<Case>,
    /// The subject's categories of inputs, in each combination that it tests.
    pub(super) frames: Vec<Frame>,
    /// For a verifier: what the tests demand on the small inputs for which that could be worked out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    pub(super) expectations: Vec<Expectation>,
    /// For a verifier: the tests that no order of firings breaks on a correct network, on any intended input.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    pub(super) certain: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Frame {
    /// What an input of this frame satisfies, in the test language.
    constraints: Vec<String>,
    /// For a generator: the input that was drawn for this seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) input: Option<Counts>,
}

/// What one test demands on one input. It is the same for the reference and for every fault.
#[derive(Serialize, JsonSchema)]
pub(super) struct Expectation {
    test: String,
    input: Counts,
    /// Whether no state may break the test's `always` or `at_last`. Only then are firings a witness.
    certain: bool,
    /// Bounds on the probability that the test, or the property inside its P, holds on a correct network.
    probability: [f64; 2],
    /// How many states a correct network has on this input.
    states: usize,
}

#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub(super) struct Budget {
    /// The most wall time of the call, without that of its queries. A Python function has no such limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seconds: Option<f64>,
    /// The most memory of each process. A Python function has no such limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) megabytes: Option<u64>,
    /// How often the judge runs each test. A verifier has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) runs: Option<usize>,
    /// The most events of all queries. A generator's tests get what is left: they run on the reference in order, and are cut there. A repairer without queries should simulate at most this many, if the study says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) events: Option<u64>,
    /// For a repairer: how many different networks its queries may run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) evaluations: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Network {
    /// In crnbench's text format; also in network.crn.
    pub(super) text: String,
    /// As SBML; also in network.xml.
    pub(super) sbml: String,
    /// Each species with its initial count, which an input may replace.
    species: Counts,
    /// The species that no reaction changes, whatever its equation says.
    constant: Vec<String>,
    reactions: Vec<Reaction>,
    /// The species that are real numbers and not counts, each with its initial amount. This key and the next four come only to a program whose entry says `general-kinetics: true`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(default)]
    levels: IndexMap<String, f64>,
    /// The numbers that events or rate rules change, each with its initial value.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(default)]
    parameters: IndexMap<String, f64>,
    /// The formula of each species that is computed. Such a species is not in `species`, and no formula reads it.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(default)]
    rules: IndexMap<String, String>,
    /// The derivative over time of each parameter or level that changes continuously.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(default)]
    rate_rules: IndexMap<String, String>,
    /// The label of each event. The text and the SBML define them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    events: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Reaction {
    label: String,
    reactants: Counts,
    products: Counts,
    /// Times n (n - 1) ... for each reactant, it gives the propensity. A reaction has either this or `law`.
    #[serde(skip_serializing_if = "Option::is_none")]
    rate: Option<f64>,
    /// The whole propensity, as a formula of the text format. The reaction also needs the molecules that it uses up. It comes only to a program whose entry says `general-kinetics: true`.
    #[serde(skip_serializing_if = "Option::is_none")]
    law: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Test {
    pub(super) id: String,
    /// In the test language.
    pub(super) property: String,
    /// On which inputs it applies. A test that has none applies to all.
    #[serde(skip_serializing_if = "Option::is_none")]
    guard: Option<String>,
    /// For a verifier, if one state can break the test: a condition that every reachable state must satisfy.
    #[serde(skip_serializing_if = "Option::is_none")]
    always: Option<String>,
    /// Likewise, for the states of every bottom strongly connected component.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_last: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Case {
    pub(super) test: String,
    pub(super) input: Counts,
    /// The second input of a metamorphic test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) follow_up: Option<Counts>,
    /// For a localizer or a repairer: whether the network passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<bool>,
    /// For a localizer or a repairer: the most events that one run may take.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_events: Option<u64>,
}

/// What an outside technique writes to standard output: the one key of its role, or `unsupported`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Answer {
    /// From a generator.
    Tests(Vec<Generated>),
    /// From a verifier: the network is wrong.
    Wrong(Witness),
    /// From a verifier: nothing is wrong within its bound, which the text describes.
    Verified(String),
    /// From a localizer, in any order. What is left out comes last.
    Ranking(Vec<Suspect>),
    /// From a repairer: the whole network in the text format, or null if no patch was found.
    Repaired(Option<String>),
    /// From any role: why it cannot handle this network.
    Unsupported(String),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Generated {
    /// In the test language.
    pub(super) property: String,
    /// Species that it leaves out start as the network says.
    #[serde(default)]
    pub(super) input: Counts,
    /// The second input, for a property with primed names.
    pub(super) follow_up: Option<Counts>,
    /// When it is judged, in place of the evaluation time. It may wait up to 1,000 times as long.
    pub(super) until: Option<f64>,
    /// How often it is run, in place of the runs of the budget.
    pub(super) runs: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Witness {
    /// The id of a test of the request.
    pub(super) test: String,
    /// An intended input that its guard admits.
    pub(super) input: Counts,
    /// Labels that lead to a state which breaks `always` or `at_last`.
    pub(super) firings: Option<Vec<String>>,
    /// In place of firings: the probability that the test holds, or the property inside its P, to within 0.001.
    pub(super) probability: Option<f64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Suspect {
    /// A label, or null for a reaction that is missing.
    pub(super) reaction: Option<String>,
    /// In place of a reaction: the species whose initial count is suspected.
    pub(super) initial_count: Option<String>,
    /// The higher, the more suspicious.
    pub(super) score: f64,
}

impl Answer {
    /// Whether a line is meant as the answer, and not as a query. It may still be malformed.
    pub(super) fn is_meant(line: &str) -> bool {
        const KEYS: [&str; 6] = ["tests", "wrong", "verified", "ranking", "repaired", "unsupported"];
        serde_json::from_str::<IndexMap<String, IgnoredAny>>(line.trim_start_matches('\u{feff}'))
            .is_ok_and(|it| !it.contains_key("query") && KEYS.iter().any(|key| it.contains_key(*key)))
    }

    pub(super) fn parse(output: &str) -> Result<Self> {
        ensure!(!output.trim().is_empty(), "it wrote nothing to standard output");
        let object = json::object(output).map_err(|why| {
            anyhow!("standard output is not one JSON object: {why}; other text belongs on standard error")
        })?;
        ensure!(
            object.len() == 1,
            "an answer has one key, such as `tests`, and this one has {}",
            object.len()
        );
        json::read(object)
    }
}

impl Expectation {
    pub(super) fn all(expectations: &Expectations) -> Vec<Self> {
        let on_input = |small: &SmallInput| {
            let each = small.expected.iter().map(|it| Self {
                test: expectations.tests[it.test].id.clone(),
                input: counts(&small.input),
                certain: it.certain == Truth::True,
                probability: [it.holds.low, it.holds.high],
                states: small.states,
            });
            each.collect::<Vec<_>>()
        };
        expectations.inputs.iter().flat_map(on_input).collect()
    }
}

impl Network {
    /// Whether every reaction has a `rate`, and nothing else changes or computes an amount.
    pub(super) fn is_mass_action(&self) -> bool {
        self.reactions.iter().all(|it| it.rate.is_some())
            && self.levels.is_empty()
            && self.rules.is_empty()
            && self.rate_rules.is_empty()
            && self.events.is_empty()
    }

    fn new(network: &Model) -> Result<Self> {
        let side = |side: &Side| {
            side.iter().map(|(id, copies)| (network.name(id).to_owned(), copies.into())).collect()
        };
        let formula = |formula| text::formula(network, formula);
        let convention = network.propensity.unwrap_or_default();
        let reaction = |it: &crnbench_network::Reaction| Reaction {
            label: it.label.clone(),
            reactants: side(&it.reactants),
            products: side(&it.products),
            rate: it.law.rate().map(|rate| convention.falling_factorial_rate(rate, &it.reactants)),
            law: it.law.rate().is_none().then(|| text::formula(network, &network.propensity_of(it))),
        };
        let stored = network.species_ids().filter(|id| !network.rules().contains_key(id));
        let species = || stored.clone().map(|id| (network.name(id).to_owned(), network.species(id)));
        let name = |place: usize| network.name_at(place).to_owned();
        let state = network.state(&network.initial_counts()).into_iter().enumerate();
        Ok(Self {
            text: text::write(network),
            sbml: formats::render(network, Format::Sbml)?,
            species: species().map(|(name, it)| (name, it.initial.get())).collect(),
            constant: species().filter(|(_, it)| it.constant).map(|(name, _)| name).collect(),
            reactions: network.reactions().map(reaction).collect(),
            levels: species().filter_map(|(name, it)| Some((name, it.level?))).collect(),
            parameters: state
                .skip(network.species_ids().len())
                .map(|(at, value)| (name(at), value))
                .collect(),
            rules: network.rules().iter().map(|(id, rule)| (name(id.index()), formula(rule))).collect(),
            rate_rules: network.rate_rules().iter().map(|(at, rule)| (name(*at), formula(rule))).collect(),
            events: network.events().iter().map(|event| event.label.clone()).collect(),
        })
    }
}

impl Request {
    /// The request has no tests yet.
    pub(super) fn new(
        role: Role,
        subject: &Reference,
        seed: u64,
        until: f64,
        budget: Budget,
    ) -> Result<Self> {
        Ok(Self {
            protocol: VERSION,
            role,
            seed,
            budget,
            network: Network::new(&subject.network)?,
            inputs: subject
                .domain
                .ranges
                .iter()
                .map(|(name, low, high)| (name.clone(), [low.get(), high.get()]))
                .collect(),
            constraint: subject.domain.constraint.to_string(),
            outputs: subject.outputs.clone(),
            stable: subject.stable,
            until,
            frames: subject
                .specification
                .frames
                .iter()
                .map(|it| Frame {
                    constraints: it.constraints.iter().map(ToString::to_string).collect(),
                    input: None,
                })
                .collect(),
            expectations: Vec::new(),
            certain: Vec::new(),
            tests: Vec::new(),
            cases: Vec::new(),
        })
    }
}

impl Test {
    pub(super) fn new(test: &crnbench_corpus::Test, subject: &Reference) -> Self {
        let guard =
            subject.specification.tests.iter().find(|(_, own)| own.id == test.id).map(|(guard, _)| guard);
        let guard = guard.filter(|it| **it != crnbench_property::Guard::TRUE).map(ToString::to_string);
        Self { id: test.id.clone(), property: test.property.to_string(), guard, always: None, at_last: None }
    }

    pub(super) fn with_condition(mut self, test: &OutputTest) -> Self {
        match test.condition() {
            Some((Scope::Reachable, condition)) => self.always = Some(condition.to_string()),
            Some((Scope::Bottom, condition)) => self.at_last = Some(condition.to_string()),
            None => {}
        }
        self
    }
}

impl Case {
    pub(super) fn new(case: &crnbench_corpus::Case) -> Self {
        let (test, follow_up) = (case.test.id.clone(), case.follow_up.as_ref().map(counts));
        Self { test, input: counts(&case.input), follow_up, passes: None, max_events: None }
    }

    pub(super) fn with_result(result: &CaseResult) -> Self {
        Self {
            passes: Some(result.cell.passes()),
            max_events: Some(result.max_events),
            ..Self::new(&result.case)
        }
    }
}

pub(super) fn counts(input: &Input) -> Counts {
    input.0.iter().map(|(name, count)| (name.clone(), count.get())).collect()
}

/// In the network's order of species, so that the same counts are the same input.
pub(super) fn input(counts: &Counts, network: &Model) -> Result<Input> {
    let read = |(name, count): (&String, &u64)| {
        Ok((network.require_species(name)?, Count::new(name, *count as f64)?))
    };
    let mut counts: Vec<_> = counts.iter().map(read).collect::<Result<_>>()?;
    counts.sort_by_key(|(id, _)| id.index());
    Ok(Input(counts.into_iter().map(|(id, count)| (network.name(id).to_owned(), count)).collect()))
}

#[cfg(test)]
mod tests {
    use super::super::queries::{Query, QueryError, Reply};
    use super::*;

    /// What crnbench writes in reply to a query. Later releases may add keys.
    #[derive(JsonSchema)]
    #[schemars(untagged, rename = "Reply")]
    #[expect(dead_code, reason = "only its schema is used")]
    enum ReplyOrError {
        Reply(Reply),
        Error(QueryError),
    }

    /// With `CRNBENCH_REWRITE=1` it writes them.
    #[test]
    fn the_published_schemas_are_those_of_these_types() {
        for (name, schema) in [
            ("request", schemars::schema_for!(Request)),
            ("answer", schemars::schema_for!(Answer)),
            ("query", schemars::schema_for!(Query)),
            ("reply", schemars::schema_for!(ReplyOrError)),
        ] {
            let path = format!("{}/../../docs/schemas/{name}.json", env!("CARGO_MANIFEST_DIR"));
            if std::env::var_os("CRNBENCH_REWRITE").is_some() {
                crnbench_base::files::write_text(path.as_ref(), &format!("{:#}\n", schema.as_value()))
                    .unwrap();
            }
            let published: serde_json::Value =
                serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
            assert_eq!(&published, schema.as_value(), "{path}");
        }
    }
}
