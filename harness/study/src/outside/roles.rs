//! For each role: what the program is shown, and how its answer becomes what a built-in technique would return.

use std::sync::Arc;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use crnbench_network::{Network, Source, text, unknown};
use crnbench_property::Vocabulary;
use crnbench_simulate::{Batch, Observations, Simulation};
use crnbench_suite::{Case, Demand, Evidence, Protocol, Reference, Test, TestType};
use crnbench_techniques::debugging::{Patient, Suspect};
use crnbench_techniques::model_checking::{self, Conclusion, Limits};
use indexmap::IndexMap;
use itertools::{Itertools, izip};

use super::call::one_line;
use super::protocol::{self, Answer, Generated, Request};
use super::{Call, Tool};
use crate::disguise::with_reactions_of;
use crate::witness::MAX_STATES;

const MAX_TESTS: usize = 10_000;
/// That the tests may record of one network: each quantity that a test reads, in each run, at each time.
const MAX_VALUES: usize = 100_000_000;
const TOLERANCE: f64 = 0.001;
/// The cost of a suite is estimated from so many runs of each input.
const PILOT_RUNS: usize = 4;

impl Tool {
    /// It sees what a built-in generator sees.
    pub(crate) fn generate(&self, reference: &Reference, protocol: &Protocol) -> Result<Call> {
        let mut request = Request::new(self, reference, &reference.network, protocol)?;
        request.budget.events = Some(self.events);
        request.tests =
            reference.specification.tests.iter().map(|(_, it)| protocol::Test::new(it, reference)).collect();
        let cases = reference.cases(protocol.seed)?;
        request.cases =
            cases.iter().filter(|it| !it.vacuous).map(|it| protocol::Case::new(it, None)).collect();
        let mut call = Call::make(self, &request)?;
        call.read(|answer| self.within_budget(&self.cases(answer, reference)?, &reference.network, protocol));
        Ok(call)
    }

    /// None of a call that failed.
    pub(crate) fn suite(&self, call: &mut Call, reference: &Reference) -> Vec<Case> {
        call.read(|answer| self.cases(answer, reference)).unwrap_or_default()
    }

    fn cases(&self, answer: Answer, reference: &Reference) -> Result<Vec<Case>> {
        let Answer::Tests(generated) = answer else { bail!("a generator answers with `tests`") };
        ensure!(
            generated.len() <= MAX_TESTS,
            "it has {} tests, and the limit is {MAX_TESTS}",
            generated.len()
        );
        let (names, mut tests) = (Vocabulary::new(&reference.network), IndexMap::<String, Vec<Case>>::new());
        for (at, Generated { property: text, input, follow_up, until }) in generated.into_iter().enumerate() {
            let read = || {
                let (test, number) = match tests.get(&text) {
                    Some(cases) => (Arc::clone(&cases[0].test), cases.len() + 1),
                    // No other id has this mark.
                    None => (
                        Arc::new(Test::new(
                            format!("{}@{}", self.id, tests.len() + 1),
                            names.property(&text)?,
                            &reference.outputs,
                        )),
                        1,
                    ),
                };
                ensure!(
                    test.property.reads_follow_up() == follow_up.is_some(),
                    "it needs a follow_up exactly if its property has primed names"
                );
                Ok(Case {
                    follow_up: follow_up.map(|it| protocol::input(&it, &reference.network)).transpose()?,
                    stop: until.map_or(Ok(f64::INFINITY), Protocol::check_time).map_err(Error::msg)?,
                    ..Case::new(&test, number, protocol::input(&input, &reference.network)?)
                })
            };
            let case = read().with_context(|| format!("tests[{at}]"))?;
            tests.entry(text).or_default().push(case);
        }
        let mut cases = tests.into_values().concat();
        Case::share_error_rate(&mut cases);
        Ok(cases)
    }

    fn within_budget(&self, cases: &[Case], network: &Network, protocol: &Protocol) -> Result<()> {
        let runs =
            |case: &Case| protocol.runs * if case.test.kind == TestType::Hyper { Case::SETS } else { 1 };
        let values = cases
            .iter()
            .map(|it| runs(it) * protocol.times.len() * it.test.property.quantities.len())
            .sum::<usize>();
        ensure!(
            values <= MAX_VALUES,
            "its tests would record {values} values, and the limit is {MAX_VALUES}"
        );
        ensure!(
            cases.iter().all(|it| it.stop.is_infinite() || it.stop <= protocol.until()),
            "an `until` is after the evaluation time"
        );
        let starts = cases.iter().flat_map(|case| {
            let runs = runs(case);
            case.follow_up
                .iter()
                .chain([&case.input])
                .map(move |it| ((it, case.stop.min(protocol.until()).to_bits()), runs))
        });
        let mut events = 0;
        for ((input, stop), runs) in starts.into_grouping_map().max() {
            let observations = Observations { times: &[f64::from_bits(stop)], samples: &[], watches: &[] };
            let batch = Batch {
                max_events: protocol.max_events,
                patience: 1,
                ..Batch::new(protocol.seed, 0..PILOT_RUNS)
            };
            let pilot = Simulation::new(network, &input.state(network), observations)?.run(&batch);
            events += u128::from(pilot.total_events()) * runs as u128 / pilot.len() as u128;
            ensure!(
                events <= self.events.into(),
                "its tests take more than the budget of {} events on the reference",
                self.events
            );
        }
        Ok(())
    }

    /// `network` is disguised. The reference is not shown.
    pub(crate) fn verify(
        &self,
        subject: &Reference,
        network: &Network,
        seed: u64,
    ) -> Result<(Call, Option<model_checking::Answer>)> {
        let protocol = Protocol { seed, runs: 0, times: vec![subject.until], max_events: 0, round: 0 };
        let mut request = Request::new(self, subject, network, &protocol)?;
        // A demand has the inner property of a claim about a probability. The program is shown the whole claim.
        let whole = |demand: &Demand| {
            subject.specification.tests.iter().find(|(_, it)| it.id == demand.test.id).map(|(_, it)| it)
        };
        for (demand, test) in subject
            .demands()
            .iter()
            .filter(|it| it.is_about_one_run())
            .filter_map(|it| Some((it, whole(it)?)))
        {
            request.tests.push(protocol::Test::new(test, subject).with_condition(demand));
            let (inputs, _) =
                subject.domain.smallest(&subject.network, &demand.guard, Limits::TECHNIQUE.inputs);
            request.cases.extend(
                inputs.into_iter().map(|input| protocol::Case::new(&Case::new(test, 0, input), None)),
            );
        }
        let (mut call, mut bound) = (Call::make(self, &request)?, None);
        let conclusion = call.read(|answer| match answer {
            Answer::Verified(how) => {
                bound = Some(one_line(&how));
                Ok(Conclusion::NothingFound)
            }
            Answer::Wrong(protocol::Witness { test, input, firings, probability }) => {
                ensure!(
                    request.tests.iter().any(|it| it.id == test),
                    unknown("test", &test, request.tests.iter().map(|it| it.id.as_str()))
                );
                let input = protocol::input(&input, network)?;
                Ok(Conclusion::Wrong(match (firings, probability) {
                    (Some(firings), None) => Evidence::WrongOutput { test, input, firings },
                    (None, Some(it)) => Evidence::Probability {
                        test,
                        input,
                        faulty: [it - TOLERANCE, it + TOLERANCE],
                        reference: [0.0, 1.0],
                        states: MAX_STATES,
                    },
                    _ => bail!("a witness has either `firings` or `probability`"),
                }))
            }
            _ => bail!("a verifier answers with `wrong` or `verified`"),
        });
        call.detail = bound.unwrap_or(call.detail);
        Ok((
            call,
            conclusion.map(|conclusion| model_checking::Answer {
                conclusion,
                decided: Vec::new(),
                states: 0,
                unread: Vec::new(),
            }),
        ))
    }

    fn about(&self, patient: &Patient, passes: &[bool]) -> Result<Request> {
        let Patient { subject, cases, protocol } = patient;
        let mut request = Request::new(self, subject, &subject.network, protocol)?;
        request.tests = cases
            .iter()
            .map(|(case, _)| &case.test)
            .unique_by(|it| &it.id)
            .map(|it| protocol::Test::new(it, subject))
            .collect();
        request.cases = izip!(cases, passes)
            .map(|((case, _), passes)| protocol::Case::new(case, Some(*passes)))
            .collect();
        Ok(request)
    }

    pub(crate) fn localize(&self, patient: &Patient, passes: &[bool]) -> Result<(Call, Vec<Suspect>)> {
        let (mut call, network) =
            (Call::make(self, &self.about(patient, passes)?)?, &patient.subject.network);
        let suspects = call.read(|answer| {
            let Answer::Ranking(ranking) = answer else { bail!("a localizer answers with `ranking`") };
            if let Some(twice) = ranking.iter().map(|it| &it.reaction).duplicates().next() {
                bail!("it ranks {} twice", twice.as_deref().unwrap_or("null"));
            }
            let suspect = |protocol::Suspect { reaction, score }| {
                let find = |label: String| {
                    network
                        .find_reaction(&label)
                        .ok_or_else(|| anyhow!(unknown("reaction", &label, network.labels())))
                };
                Ok(Suspect {
                    reaction: reaction.map(find).transpose()?,
                    score,
                    reason: String::new(),
                    edited: None,
                })
            };
            ranking.into_iter().map(suspect).collect()
        });
        Ok((call, suspects.unwrap_or_default()))
    }

    /// Without a patch, the network comes back as it was.
    pub(crate) fn repair(
        &self,
        patient: &Patient,
        passes: &[bool],
        evaluations: u64,
    ) -> Result<(Call, Network)> {
        let (mut request, network) = (self.about(patient, passes)?, &patient.subject.network);
        request.budget.evaluations = Some(evaluations);
        let mut call = Call::make(self, &request)?;
        let repaired = call.read(|answer| match answer {
            Answer::Repaired(text) => text.map(|text| read_patch(network, &text)).transpose(),
            _ => bail!("a repairer answers with `repaired`"),
        });
        Ok((call, repaired.flatten().unwrap_or_else(|| network.clone())))
    }
}

/// A patch changes reactions and nothing else.
fn read_patch(network: &Network, text: &str) -> Result<Network> {
    ensure!(!text.trim().is_empty(), "`repaired` is empty; answer null if there is no patch");
    // A species keeps its count though the patch deletes its last reaction.
    let text = format!("{text}\n@species {}", network.species_names().join(" "));
    let repaired = &text::parse(&Source::new("repaired", &text))?;
    ensure!(
        repaired.propensity.is_none() || repaired.propensity == network.propensity,
        "a patch cannot change @propensity"
    );
    for (name, species) in repaired.species_ids().map(|id| (repaired.name(id), repaired.species(id))) {
        let own = network.species(network.require_species(name).map_err(Error::msg)?);
        // Programs of protocol 1 may call a species constant because it is in no reaction.
        let is_idle = |network: &Network| network.links().all(|(_, other, ..)| other != name);
        let is_same =
            species == own || species.initial == own.initial && (is_idle(network) || is_idle(repaired));
        let is_unstated = species.initial.get() == 0 && !species.constant;
        ensure!(is_unstated || is_same, "a patch cannot change how {name} starts");
    }
    with_reactions_of(network, repaired)
}
