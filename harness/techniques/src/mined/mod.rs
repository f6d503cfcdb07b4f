//! Invariants mined from runs of the reference, as tests. `docs/methods/mining.md` has the method.

mod effort;
mod observe;

use std::sync::Arc;

use anyhow::{Result, ensure};
use crnbench_corpus::{Case, Protocol, Test, generate_faults};
use crnbench_mine::{Changes, Expr, Language, Miner, MiningData, MiningMethod, Ranked, SampleTable};
use crnbench_network::{Input, Model};
use crnbench_property::Vocabulary;
use crnbench_technique::{Generator, GeneratorInput, NoAnswer};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::directed::in_chunks;
use effort::Effort;
use observe::{Observed, Observer, inputs, seed, widened};

/// The tests of a suite.
pub const TOP: usize = 20;
const MAX_REACTIONS: usize = 1_000;
const MUTANTS: usize = 90;
/// The outputs of a large network are searched for functions of its inputs, if both together are at most so many.
const MAX_INTERFACE: usize = 30;
const MAX_RUN_EVENTS: u64 = 1_000_000;
/// An invariant is listed only if it passes this many runs on each input, or as many as the trial's events allow.
const TRIAL_RUNS: u64 = 8_000;
/// In the trial an invariant must also hold a little early, at these shares of the evaluation time.
const TRIAL_TIMES: [f64; 4] = [0.85, 0.9, 0.95, 1.0];
/// A test has at most one run for this many of the trial, so that a rare exception shows in the trial first.
const TRIAL_RATIO: usize = 40;
const MIN_RUNS: usize = 21;

#[derive(Clone, Debug)]
pub struct MinedInvariant {
    /// The invariant in the test language.
    pub property: String,
    pub fragility: Option<f64>,
}

/// Candidates as properties, the most fragile first.
type Candidates = Vec<(String, Ranked)>;

pub struct Mined<'a> {
    given: &'a GeneratorInput<'a>,
    interface: Candidates,
    all: Candidates,
    /// The number of invariants before pruning.
    pub archived: usize,
    /// The inputs of the suite.
    inputs: Vec<Input>,
    trial_runs: usize,
    is_large: bool,
}

pub(crate) struct MinedTests(pub(crate) MiningMethod);

impl Generator for MinedTests {
    fn generate(&self, input: &GeneratorInput) -> Result<Vec<Case>> {
        // The judge would cut every test of a search that has spent its budget.
        let Some(mined) = mine(self.0, input)? else { return Ok(Vec::new()) };
        mined.suite(if matches!(self.0, MiningMethod::Search) { "mined." } else { "templates." })
    }
}

/// The mutants come from the reference and the seed alone, so only chance makes one a fault of the corpus.
fn mutants(given: &GeneratorInput) -> Vec<Model> {
    let faults = generate_faults(given.reference(), &[], MUTANTS, seed("mining mutants", given));
    faults.iter().filter_map(|fault| fault.apply(given.reference()).ok()).collect()
}

/// Mines the reference's runs. The specification and its inputs are not read.
/// It gives up as soon as it is clear that the budget of events is too small.
pub fn mine<'a>(method: MiningMethod, given: &'a GeneratorInput<'a>) -> Result<Option<Mined<'a>>> {
    let why = format!("the miners take networks of up to {MAX_REACTIONS} reactions");
    ensure!(given.reference().reactions().len() <= MAX_REACTIONS, NoAnswer::unsupported(why));
    let effort = Effort::of(given);
    let observer = Observer::new(given, &effort);
    let observe = |inputs: &[Input], amount, purpose| {
        observer.observe(
            given.reference(),
            &inputs.iter().map(|it| (it, MAX_RUN_EVENTS)).collect_vec(),
            effort.runs(amount, inputs.len()),
            purpose,
        )
    };
    let searched = inputs(&given.subject.domain, effort.searched.0, "mining inputs", given);
    let samples = observe(&searched, effort.searched, "mining runs")?;
    let [usual, larger] = [given.subject.domain.clone(), widened(&given.subject.domain)]
        .map(|it| inputs(&it, effort.fresh.0, "fresh inputs", given));
    let fresh =
        observe(&usual.into_iter().interleave(larger).unique().collect_vec(), effort.fresh, "fresh runs")?;

    let tested = inputs(&given.subject.domain, effort.tested.0, "tested inputs", given);
    let longest = observe(&tested, effort.tested, "mutant runs")?.longest;
    let starts = izip!(&tested, &longest)
        .filter_map(|(input, events)| Some((input, ((*events)? * 20).max(10_000))))
        .collect_vec();
    let one_run_each = longest.iter().flatten().sum::<u64>().max(1);
    let trial_runs = (effort.trial_events / one_run_each).clamp(1, TRIAL_RUNS);
    // A typical run is taken to have at least a quarter of the events of the longest.
    let to_come = one_run_each * (trial_runs + (MUTANTS * effort.tested.1) as u64) / 4;
    if given.services.simulator.events() + to_come > given.events {
        return Ok(None);
    }
    let of_mutant = |mutant: &Model| {
        observer
            .observe(mutant, &starts, effort.tested.1, "mutant runs")
            .map(|Observed { paths, ends, .. }| (paths, ends))
    };
    let (paths, ends): (Vec<_>, Vec<_>) = mutants(given).par_iter().map(of_mutant).collect::<Result<_>>()?;

    let miner = |language| Miner { method, language, seed: given.seed };
    let (linear, arithmetic) = (miner(Language::LinearCounts), miner(Language::Counts));
    let is_searched = !effort.is_large || observer.interface.len() <= MAX_INTERFACE;
    let at_interface =
        |trace: &SampleTable| trace.project(if is_searched { &observer.interface } else { &[] });
    let ([own, more], others) = (
        [&samples, &fresh].map(|it| at_interface(&it.ends).distinct()),
        ends.iter().map(at_interface).collect_vec(),
    );
    let outer =
        arithmetic.mine(&MiningData { samples: &own, fresh: Some(&more), mutants: &others, known: &[] });
    let functions = outer.invariants.iter().map(|it| it.invariant.renumbered(&observer.interface));

    let (along, last, archived) = if effort.is_large {
        let on_paths = [&samples.paths, &fresh.paths];
        let changes = Changes::new(&on_paths);
        let (along, last) = (changes.along_paths(&linear), changes.at_ends(&[&samples.ends, &fresh.ends]));
        let archived = along.len() + last.len();
        let last = last.into_iter().chain(functions.filter(Expr::is_equation)).unique().collect();
        (Ranked::all(along, &paths), Ranked::all(last, &ends), archived)
    } else {
        let (on_paths, at_ends) = (
            [&samples, &fresh].map(|it| it.paths.distinct()),
            [&samples, &fresh].map(|it| it.ends.distinct()),
        );
        let data =
            MiningData { samples: &on_paths[0], fresh: Some(&on_paths[1]), mutants: &paths, known: &[] };
        let along = linear.mine(&data);
        let mut archive = arithmetic.discover(&at_ends[0]);
        let archived = along.archived + archive.len();
        archive.extend(functions);
        let known: Vec<Expr> = along.invariants.iter().map(|it| it.invariant.clone()).collect();
        let data =
            MiningData { samples: &at_ends[0], fresh: Some(&at_ends[1]), mutants: &ends, known: &known };
        (along.invariants, arithmetic.rank(archive, &data).invariants, archived)
    };

    let all = [candidates("G", along, &observer.names), candidates("FG", last, &observer.names)];
    let all = all.into_iter().kmerge_by(|a, b| a.1.precedence(&b.1).is_lt()).collect_vec();
    let inputs = starts.iter().map(|(input, _)| (*input).clone()).collect_vec();
    Ok(Some(Mined {
        given,
        archived: archived + outer.archived,
        interface: candidates("FG", outer.invariants, own.names()),
        all,
        inputs,
        trial_runs: trial_runs as usize,
        is_large: effort.is_large,
    }))
}

/// Leaves out invariants of initial counts alone, which describe the inputs and not the network.
fn candidates(operator: &str, ranked: Vec<Ranked>, names: &[String]) -> Candidates {
    let observes = |it: &Ranked| it.invariant.variables().any(|variable| !names[variable].ends_with("[0]"));
    ranked
        .into_iter()
        .filter(observes)
        .map(|it| (format!("{operator}({})", it.invariant.show(names)), it))
        .collect()
}

impl Mined<'_> {
    /// The number of invariants after pruning.
    pub fn kept(&self) -> usize {
        self.all.len()
    }

    /// The best invariants that read only final outputs and initial inputs.
    pub fn over_interface(&self, top: usize) -> Result<Vec<MinedInvariant>> {
        self.shortlist(&self.interface, top)
    }

    pub fn over_all(&self, top: usize) -> Result<Vec<MinedInvariant>> {
        self.shortlist(&self.all, top)
    }

    /// Each test's id is `prefix` and its rank.
    fn suite(&self, prefix: &str) -> Result<Vec<Case>> {
        let tests = self.tests(prefix, self.properties()?.iter())?;
        let cases = tests.iter().flat_map(|test| {
            (1..).zip(&self.inputs).map(move |(number, input)| Case::new(test, number, input.clone()))
        });
        let runs =
            Some((self.trial_runs / TRIAL_RATIO).max(MIN_RUNS)).filter(|runs| *runs < Protocol::DEFAULT_RUNS);
        Ok(cases.map(|case| Case { runs, ..case }).collect())
    }

    /// The best invariants. Those would leave most of a large network untested, so there all are dealt out in turn.
    fn properties(&self) -> Result<Vec<String>> {
        let listed = self.over_all(if self.is_large { usize::MAX } else { TOP })?;
        let hand = |first| listed.iter().skip(first).step_by(TOP).map(|it| it.property.clone()).collect();
        Ok((0..TOP).map(hand).flat_map(in_chunks).map(|facts| facts.join(" && ")).collect())
    }

    /// The best candidates that the reference passes as tests, which see every state of a path.
    fn shortlist(&self, candidates: &Candidates, top: usize) -> Result<Vec<MinedInvariant>> {
        let (mut candidates, mut passed) = (candidates.iter().collect_vec(), Vec::new());
        loop {
            let ranked = candidates.iter().map(|(_, it)| it).collect_vec();
            let best = |count| Ranked::shortlist(&ranked, count).into_iter().map(|at| candidates[at]);
            if best(top).all(|(property, _)| passed.contains(&property)) {
                return Ok(best(top)
                    .map(|(text, it)| MinedInvariant { property: text.clone(), fragility: it.fragility })
                    .collect());
            }
            // Reserves are tried on the same runs, and a few runs dispose of most that are false.
            let untried =
                best(top.saturating_mul(2)).map(|(it, _)| it).filter(|it| !passed.contains(it)).collect_vec();
            passed.extend(
                self.passing(self.passing(untried.clone(), self.trial_runs.div_ceil(16))?, self.trial_runs)?,
            );
            candidates.retain(|(it, _)| passed.contains(&it) || !untried.contains(&it));
        }
    }

    fn passing<'p>(&self, properties: Vec<&'p String>, runs: usize) -> Result<Vec<&'p String>> {
        let (seed, times) =
            (seed("trial runs", self.given), TRIAL_TIMES.map(|part| part * self.given.until).into());
        let protocol = Protocol { seed, runs, times, max_events: Protocol::DEFAULT_MAX_EVENTS, round: 0 };
        let (tests, simulated) = (self.tests("", properties.iter().copied())?, self.given.simulated());
        // Each input runs on its own, so that few runs are held at once.
        let on_input = |(at, input): (usize, &Input)| {
            let cases = tests.iter().map(|test| Case::new(test, at + 1, input.clone())).collect_vec();
            let reports = simulated.run_cases(&cases.iter().collect_vec(), &protocol)?;
            Ok(reports
                .iter()
                .map(|it| it.cells.iter().all(|cell| cell.failed == 0 && cell.error.is_none()))
                .collect_vec())
        };
        let passes: Vec<_> = self.inputs.par_iter().enumerate().map(on_input).collect::<Result<_>>()?;
        Ok(izip!(0.., properties)
            .filter(|(at, _)| passes.iter().all(|it| it[*at]))
            .map(|(_, it)| it)
            .collect())
    }

    fn tests<'p>(
        &self,
        prefix: &str,
        properties: impl Iterator<Item = &'p String>,
    ) -> Result<Vec<Arc<Test>>> {
        let (names, outputs) = (Vocabulary::new(self.given.reference()), &self.given.subject.outputs);
        let test = |(rank, text): (usize, &String)| {
            Ok(Arc::new(Test::new(format!("{prefix}{rank}"), names.property(text)?, outputs)))
        };
        (1..).zip(properties).map(test).collect()
    }
}
