//! Writes a regression suite for the later versions of a network.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use crnbench_base::{Source, files};
use crnbench_corpus::{Case, Domain, Protocol, Reference, StoredSuite, Test};
use crnbench_execute::{Batch, Simulator, initial_amount};
use crnbench_judge::{Overrides, Settings};
use crnbench_network::{Count, Input, Model};
use crnbench_property::Vocabulary;
use crnbench_records::Outcome;
use crnbench_technique::{GeneratorInput, Services};
use crnbench_techniques::black_box;
use crnbench_techniques::directed::{self, Scope, StartStates, StopTimes};
use itertools::Itertools;

use crate::coverage::SuiteCoverage;
use crate::test_session::TestSession;
use crate::{Harness, Output, check_free, check_unique, is_subject, is_suite};

/// A suite of outputs is read by people and run on every change, so it has at most so many cases.
const MAX_OUTPUT_CASES: usize = 400;
/// Making such a suite and running it once takes about this many events.
const OUTPUT_EVENTS: u64 = 20_000_000;
/// Its usual evaluation time is lowered if a run takes more than the first number of events, to suit the second.
const OUTPUT_RUN_EVENTS: (u64, usize) = (50_000, 2_000);
/// A suite of reactions is given so many events, and so many more for each reaction, up to a most.
const REACTION_EVENTS: (u64, u64, u64) = (2_000_000, 40_000, 10_000_000);
/// A model that is no Markov chain gets this many times fewer, since each of its events takes longer.
const STEPWISE_SLOWNESS: u64 = 3;
/// A start of such a suite is dropped if a run takes more events than this, which is ten times a pilot run's limit.
const MAX_RUN_EVENTS: u64 = 300_000;

#[derive(Default)]
pub struct GenerateOptions {
    pub out: PathBuf,
    /// The intended counts of a model's inputs, each as `SPECIES=LOW..HIGH`.
    pub inputs: Vec<String>,
    /// With any outputs, the tests read nothing else, and a redesign may pass them.
    pub outputs: Vec<String>,
    /// Tests start in any state, even if there are intended inputs.
    pub any_state: bool,
    pub until: Option<f64>,
    pub force: bool,
}

impl Harness<'_> {
    /// Writes a suite for a model file or a subject.
    pub fn generate(&self, source: &str, options: &GenerateOptions) -> Result<Output> {
        ensure!(is_suite(&options.out), "--out needs a name that ends in .yaml");
        check_free(&options.out, options.force)?;
        ensure!(
            !options.any_state || options.outputs.is_empty(),
            "--outputs takes no --any-state, since a redesign has other states"
        );
        let mut reference = self.read_reference(source, &options.inputs)?;
        check_unique("--outputs", options.outputs.iter())?;
        for name in &options.outputs {
            reference.network.require_species(name).context("--outputs")?;
        }
        reference.outputs.clone_from(&options.outputs);
        let has_inputs = !reference.domain.ranges.is_empty();
        let has_time = options.until.is_some() || is_subject(source);
        if !has_time && !has_inputs && !reference.outputs.is_empty() {
            reference.until = evaluation_time(&reference.network, self.seed())?;
            if reference.until != Protocol::DEFAULT_TIME {
                self.note(format_args!(
                    "the outputs are tested at time {:e}, which suits the model's speed",
                    reference.until
                ));
            }
        }
        let changes = Overrides { seed: self.seed, until: options.until, ..Overrides::default() };
        let max_events = reference.outputs.is_empty().then_some(MAX_RUN_EVENTS);
        let settings = Settings::default().with(Overrides { max_events, ..changes })?;

        let busy = self.reporter.busy("searching");
        let scope = Scope {
            states: if options.any_state || !has_inputs {
                StartStates::AnyState
            } else {
                StartStates::Intended
            },
            stops: if has_time { StopTimes::UpToEvaluationTime } else { StopTimes::FromRuns },
        };
        let (services, protocol) = (&Services::default(), settings.protocol(&reference)?);
        let (least, each, most) = REACTION_EVENTS;
        let slowness = if reference.network.is_markov_chain() { 1 } else { STEPWISE_SLOWNESS };
        let given = GeneratorInput {
            subject: &reference,
            inputs: &[],
            specification: &[],
            seed: settings.seed,
            until: protocol.until(),
            runs: protocol.runs,
            events: (least + each * reference.network.reactions().len() as u64).min(most) / slowness,
            services,
        };
        let cases = if reference.outputs.is_empty() {
            tests_of_reactions(scope, &given)?
        } else {
            tests_of_outputs(&GeneratorInput { events: OUTPUT_EVENTS, ..given })?
        };
        let (text, StoredSuite { reference: stored, cases }) = &passing(&reference, &cases, &settings)?;
        let events = services.simulator.events();
        let coverage = SuiteCoverage::measure(&stored.network, cases, &settings.protocol(stored)?)?;
        drop(busy);

        let (unfired, reactions) = (coverage.unfired_reactions(), reference.network.reactions().len());
        let advice = match scope.stops {
            StopTimes::FromRuns if reference.outputs.is_empty() => {
                "no start was found at which they are fast enough"
            }
            _ => "if the network is very fast or slow, choose --until to suit it",
        };
        ensure!(unfired < reactions.max(1), "no test was found in which a reaction fires; {advice}");
        let warning = (unfired > 0).then(|| format!("warning: {unfired} of {reactions} reactions never fire, so a change to them may pass; {advice}"));
        files::write_text(&options.out, text)?;
        let (out, count) = (options.out.display(), cases.len());
        let starts = cases.iter().map(|case| case.number).unique().count();
        let size =
            format!("{out} has {count} cases on {starts} starts, found with {events} simulated events.");
        Ok(Output::empty()
            .with_notes(warning)
            .with_notes(untested_counts(stored, cases))
            .with_notes([size, coverage.summary()]))
    }

    fn read_reference(&self, source: &str, inputs: &[String]) -> Result<Reference> {
        if is_subject(source) {
            ensure!(inputs.is_empty(), "a subject has its own inputs, and takes no --input");
            return Ok(self.subject(source)?.reference);
        }
        let names = inputs.iter().filter_map(|text| Some(text.split_once('=')?.0.trim())).collect_vec();
        let network = self.read_supplying(Path::new(source), &names)?;
        let range = |text: &String| {
            let (name, range) =
                text.split_once('=').context("expected SPECIES=LOW..HIGH, such as X=0..200")?;
            let name = name.trim();
            network.require_species(name)?;
            let (low, high) = Domain::range(name, range)?;
            anyhow::Ok((name.to_owned(), low, high))
        };
        let ranges: Vec<_> = inputs.iter().map(range).try_collect().context("--input")?;
        check_unique("--input", ranges.iter().map(|(name, ..)| name))?;
        Ok(Reference::bare(network, ranges, Protocol::DEFAULT_TIME))
    }
}

/// The usual evaluation time, unless a run of the model takes too many events by then, or none.
fn evaluation_time(network: &Model, seed: u64) -> Result<f64> {
    let (most, wanted) = OUTPUT_RUN_EVENTS;
    let batch = Batch { replica: u64::MAX, max_events: most, ..Batch::new(seed, 0..1) };
    let log = Simulator::default().load(network).log(&Input::default(), StopTimes::LATEST, &batch, 0)?;
    let usual = Protocol::DEFAULT_TIME;
    let is_suited = log.known_until > usual && log.firings.first().is_none_or(|(time, _)| *time < usual);
    let time = match (log.firings.get(wanted), log.firings.last()) {
        _ if is_suited => usual,
        (Some((time, _)), _) => *time,
        (None, last) => last.map_or(usual, |(time, _)| 10.0 * time).min(log.known_until / 10.0),
    };
    Ok(format!("{time:.0e}").parse()?)
}

fn tests_of_outputs(given: &GeneratorInput) -> Result<Vec<Case>> {
    let cases = black_box::generate("", MAX_OUTPUT_CASES, given)?;
    ensure!(
        !cases.is_empty(),
        "no test of the outputs fits in {OUTPUT_EVENTS} events; try an earlier --until or smaller inputs"
    );
    Ok(cases)
}

/// Warns of each input of a suite of outputs whose larger counts no case has.
fn untested_counts(reference: &Reference, cases: &[Case]) -> Vec<String> {
    let warning = |(name, low, high): &(String, Count, Count)| {
        let most = cases.iter().map(|case| case.input.count(&reference.network, name)).max()?;
        (most.get() < low.get().midpoint(high.get())).then(|| {
            format!("warning: no test starts {name} above {most}, so a fault that needs more may pass")
        })
    };
    reference.domain.ranges.iter().filter_map(warning).collect()
}

fn tests_of_reactions(scope: Scope, given: &GeneratorInput) -> Result<Vec<Case>> {
    let (reference, network) = (given.subject, given.reference());
    let mut cases = directed::generate("", scope, given)?;
    // The other oracles read initial counts from the version under test, so they would miss a change to one.
    let fixed = network.species_ids().filter(|id| !reference.domain.has(network.name(*id)));
    let fixed = fixed.filter(|id| !network.rules().contains_key(id)).map(|id| network.name(id));
    let facts =
        fixed.filter_map(|name| directed::starts_at(name, initial_amount(network, &Input::default(), name)));
    let facts = facts.collect_vec().join(" && ");
    if !facts.is_empty() {
        let test = Test::new("initial-counts".to_owned(), Vocabulary::new(network).property(&facts)?, &[]);
        let number = 1 + cases.iter().map(|case| case.number).max().unwrap_or(0);
        cases.push(Case { runs: Some(1), stop: 0.0, ..Case::new(&Arc::new(test), number, Input::default()) });
    }
    Ok(cases)
}

/// The text of a suite, and the suite as it is read from that.
fn stored(reference: &Reference, cases: &[Case]) -> Result<(String, StoredSuite)> {
    let text = StoredSuite::render(reference, cases)?;
    let suite = StoredSuite::parse(&Source::new("the suite", &text))?;
    Ok((text, suite))
}

/// Runs the cases on the network as `test` would, and drops each start on which a run does not reach its end. Pilot
/// runs are too few to show that a law never turns negative, or that no run explodes.
fn passing(reference: &Reference, cases: &[Case], settings: &Settings) -> Result<(String, StoredSuite)> {
    let (text, suite) = stored(reference, cases)?;
    let session =
        TestSession::new(&suite.reference, Some(&reference.network), suite.cases.clone(), settings)?;
    let mut dropped = HashSet::new();
    for (case, cell) in session.cases().iter().zip(session.cells(Some(0))?) {
        ensure!(
            cell.outcome() != Outcome::Fail,
            "the network itself fails {} on {}",
            case.name(),
            case.input
        );
        dropped.extend((!cell.passes()).then_some((&case.input, case.stop.to_bits())));
    }
    if dropped.is_empty() && !cases.is_empty() {
        return Ok((text, suite));
    }
    let kept = cases
        .iter()
        .filter(|case| !dropped.contains(&(&case.input, case.stop.to_bits())))
        .cloned()
        .collect_vec();
    ensure!(
        !kept.is_empty(),
        "the network's runs do not reach their end; try an earlier --until or smaller inputs"
    );
    stored(reference, &kept)
}
