//! Runs concrete tests on one network. All tests on an input read the same runs, at all evaluation times.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use crnbench_corpus::{Case, Protocol};
use crnbench_network::{Input, Model, Quantity};
use crnbench_property::{
    Confidence, LastRun, Mismatch, Monitor, Reading, Recording, Truth, Undefined, Vacuity, Which,
};
use crnbench_records::{Outcome, TestType};
use crnbench_simulate::{Batch, Runs, SimulationError, initial_amount};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rayon::prelude::*;

use crate::Start;
use crate::batches::{BatchRequest, MonitorSlots, RecordedRuns};

/// The most values that are recorded for one network at a time. They take 2 GB.
const MAX_VALUES: usize = 250_000_000;
/// An input is given up after this many diverged runs.
pub const MAX_DIVERGED_RUNS: usize = 5;

/// Some of a round's trials, by number. A run is the same in whichever range it is made.
#[derive(Clone, Debug)]
pub struct TrialRange {
    /// The trials of the tests that read one run or a pair.
    pub runs: Range<usize>,
    /// The trials of the hyper tests.
    pub sets: Range<usize>,
}

impl TrialRange {
    pub const WHOLE: Self = Self { runs: 0..usize::MAX, sets: 0..usize::MAX };

    /// The trials in the range that the case has, and the number of runs in each.
    fn of(&self, case: &Case, protocol: &Protocol) -> (Range<usize>, usize) {
        let (trials, size) = protocol.trials(case);
        let wanted = if case.test.kind == TestType::Hyper { &self.sets } else { &self.runs };
        (wanted.start.min(trials)..wanted.end.min(trials), size)
    }
}

/// The most events in a run of a faulty network, by input and the bits of the stop time.
#[derive(Clone, Debug)]
pub struct Budgets {
    limits: HashMap<(Input, u64), u64>,
    /// The events that it took to measure the limits.
    pub cost: u64,
}

impl Budgets {
    /// The larger of the limits of a case's inputs.
    pub fn of(&self, case: &Case) -> u64 {
        Start::of(case).map(|start| self.of_start(start)).max().unwrap_or(0)
    }

    pub(crate) fn of_start(&self, start: Start) -> u64 {
        self.limits[&start.limit_key()]
    }

    /// Twenty times the events of the reference's longest run, and at least 10,000.
    pub fn limit(longest: u64) -> u64 {
        (20 * longest).max(10_000)
    }

    /// The [limit](Self::limit) on each input.
    pub fn measure<'a>(
        reference: &Model,
        cases: impl IntoIterator<Item = &'a Case>,
        protocol: &Protocol,
    ) -> Result<Self> {
        let starts = cases.into_iter().filter(|case| !case.vacuous).flat_map(Start::of).map(Start::limit_key);
        let measure = |(input, stop): (Input, u64)| {
            let batch = Batch {
                max_events: protocol.max_events,
                max_diverged: MAX_DIVERGED_RUNS,
                ..Batch::new(protocol.seed, 0..protocol.runs)
            };
            let runs = BatchRequest::new(input.state(reference), batch, f64::from_bits(stop))
                .simulate(reference, &protocol.times)?;
            let longest =
                (0..runs.len()).filter(|run| !runs.diverged(*run)).map(|run| runs.events(run)).max();
            Ok((((input, stop), Self::limit(longest.unwrap_or(0))), runs.total_events()))
        };
        let (limits, costs): (_, Vec<_>) =
            starts.unique().collect_vec().into_par_iter().map(measure).collect::<Result<_>>()?;
        Ok(Self { limits, cost: costs.iter().sum() })
    }
}

/// The confidence intervals by which cases are judged. Those with one set size and error rate share them.
pub struct Confidences<'a> {
    protocol: &'a Protocol,
    by_kind: HashMap<(usize, u64), Confidence>,
}

impl<'a> Confidences<'a> {
    pub fn new<'c>(cases: impl IntoIterator<Item = &'c Case>, protocol: &'a Protocol) -> Self {
        let kinds = cases.into_iter().map(|case| Self::kind(case, protocol)).unique();
        let by_kind = kinds.map(|it| (it, Confidence::new(it.0, f64::from_bits(it.1)))).collect();
        Self { protocol, by_kind }
    }

    fn kind(case: &Case, protocol: &Protocol) -> (usize, u64) {
        (protocol.trials(case).1, case.error_rate.to_bits())
    }

    pub fn of(&self, case: &Case) -> &Confidence {
        &self.by_kind[&Self::kind(case, self.protocol)]
    }

    /// Why the case could not fail at this evaluation time on any network, if it could not.
    pub fn vacuity(&self, case: &Case, time: f64) -> Option<Vacuity> {
        let initial = |which, species: &str| {
            input_of(case, which)
                .0
                .iter()
                .find(|(name, _)| name == species)
                .map(|(_, count)| count.get() as f64)
        };
        case.test.property.vacuity(
            Case::judged_at(case.stop, time, self.protocol.until()),
            Some(self.of(case)),
            &initial,
        )
    }
}

/// A case that could not fail must not count as a pass, so it is not run.
pub fn mark_vacuous(cases: &mut [Case], protocol: &Protocol) {
    let confidences = Confidences::new(&*cases, protocol);
    for case in cases.iter_mut().filter(|case| !case.vacuous) {
        case.vacuous = confidences.vacuity(case, protocol.until()).is_some();
    }
}

/// The tests that could not fail on any input that their guards admit, each with the reason.
pub fn vacuous_tests<'a>(cases: &'a [Case], protocol: &Protocol) -> Vec<(&'a str, Vacuity)> {
    let (admitted, confidences) =
        (cases.iter().filter(|case| !case.vacuous), Confidences::new(cases, protocol));
    let vacuity = |own: &[&'a Case]| {
        let reasons: Vec<_> =
            own.iter().map(|case| confidences.vacuity(case, protocol.until())).collect::<Option<_>>()?;
        Some((own[0].test.id.as_str(), reasons.into_iter().find_or_first(|it| *it != Vacuity::Tautology)?))
    };
    let mut by_test = IndexMap::<_, Vec<_>>::new();
    admitted.for_each(|case| by_test.entry(&case.test.id).or_default().push(case));
    by_test.values().filter_map(|own| vacuity(own)).collect()
}

/// The results of one concrete test on one network at one time. A trial is a run, a pair of runs, or a hyper test's set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrialCounts {
    /// There are fewer trials than were asked for if the input was given up.
    pub trials: usize,
    pub failed: usize,
    /// Trials that a divergence left without a verdict.
    pub diverged: usize,
    pub first_failure: Option<usize>,
    /// Why the property had no value in some trial.
    pub error: Option<Undefined>,
}

impl TrialCounts {
    pub fn outcome(&self) -> Outcome {
        match self {
            Self { failed: 1.., .. } => Outcome::Fail,
            Self { diverged: 1.., .. } => Outcome::Diverged,
            Self { error: Some(_), .. } => Outcome::Error,
            Self { trials: 0, .. } => Outcome::NotRun,
            _ => Outcome::Pass,
        }
    }

    /// Adds the trials that were made next.
    pub fn extend(&mut self, more: Self) {
        self.first_failure = self.first_failure.or(more.first_failure.map(|trial| self.trials + trial));
        self.trials += more.trials;
        self.failed += more.failed;
        self.diverged += more.diverged;
        self.error = self.error.or(more.error);
    }

    pub fn passes(&self) -> bool {
        self.outcome() == Outcome::Pass
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    /// The results at each evaluation time.
    pub cells: Vec<TrialCounts>,
    /// The events of the runs that the case read, by batch. Cases of one call that share a batch share its number.
    pub events: Vec<(usize, u64)>,
}

/// The events behind some reports of one call. A batch that several of them read counts once.
pub fn events_of<'a>(reports: impl IntoIterator<Item = &'a Report>) -> u64 {
    let batches = reports.into_iter().flat_map(|report| report.events.iter().copied());
    batches.into_grouping_map().max().into_values().sum()
}

fn input_of(case: &Case, which: Which) -> &Input {
    case.follow_up.as_ref().filter(|_| which == Which::FollowUp).unwrap_or(&case.input)
}

fn initial(network: &Model, case: &Case, which: Which, species: &str) -> f64 {
    initial_amount(network, input_of(case, which), species)
}

pub(crate) struct Execution<'a> {
    network: &'a Model,
    protocol: &'a Protocol,
    part: &'a TrialRange,
    slots: Vec<MonitorSlots>,
    requests: Vec<BatchRequest>,
    pub(crate) runs: Vec<Result<Runs, SimulationError>>,
}

impl<'a> Execution<'a> {
    pub(crate) fn new(
        network: &'a Model,
        cases: &[&Case],
        protocol: &'a Protocol,
        part: &'a TrialRange,
        budgets: Option<&Budgets>,
    ) -> Result<Self> {
        let (mut keys, mut requests, mut slots) = (IndexSet::new(), Vec::<BatchRequest>::new(), Vec::new());
        for case in cases {
            let (trials, size) = part.of(case, protocol);
            let (first, mut own) = (trials.start * size, Vec::new());
            for start in Start::of(case) {
                let (number, is_new) = keys.insert_full((start, first));
                if is_new {
                    let batch = Batch {
                        replica: 2 * u64::from(protocol.round) + start.replica,
                        max_events: budgets.map_or(protocol.max_events, |budgets| budgets.of_start(start)),
                        max_diverged: MAX_DIVERGED_RUNS * protocol.scale(),
                        ..Batch::new(protocol.seed, first..first)
                    };
                    requests.push(BatchRequest::new(start.input.state(network), batch, case.stop));
                }
                let runs = &mut requests[number].batch.runs;
                runs.end = runs.end.max(trials.end * size);
                own.push(number);
            }
            let monitor = Monitor::for_network(&case.test.property, network, |which, name| {
                initial(network, case, which, name)
            });
            slots.push(MonitorSlots::new(monitor, own, &mut requests));
        }
        let values: usize = requests
            .iter()
            .map(|request| request.batch.runs.len() * request.values_per_run(protocol.times.len()))
            .sum();
        ensure!(
            values <= MAX_VALUES,
            "the tests would record {values} values, and the limit is {MAX_VALUES}; use fewer runs or times"
        );
        let runs = requests.par_iter().map(|request| request.simulate(network, &protocol.times)).collect();
        Ok(Self { network, protocol, part, slots, requests, runs })
    }

    pub(crate) fn view(&self, case: &'a Case, number: usize) -> Result<RecordedRuns<'_>, SimulationError> {
        let (slots, times) = (&self.slots[number], &self.protocol.times[..]);
        let side = |request: &usize| {
            self.runs[*request].as_ref().map(|runs| (&self.requests[*request], runs)).map_err(Clone::clone)
        };
        let (sides, property) = (slots.requests.iter().map(side).try_collect()?, &case.test.property);
        Ok(RecordedRuns {
            network: self.network,
            property,
            slots,
            sides,
            times,
            time: times.len() - 1,
            now: case.end(self.protocol.until()),
            tracers: OnceCell::new(),
            at_rest: f64::INFINITY.into(),
        })
    }

    /// These are the cases that it was made for.
    pub(crate) fn reports(&self, cases: &[&'a Case]) -> Vec<Report> {
        let confidences = Confidences::new(cases.iter().copied(), self.protocol);
        let report = |(number, case): (usize, &&'a Case)| self.report(case, number, confidences.of(case));
        cases.par_iter().enumerate().map(report).collect()
    }

    fn report(&self, case: &'a Case, number: usize, confidence: &Confidence) -> Report {
        let Ok(mut view) = self.view(case, number) else {
            let cell = TrialCounts { error: Some(Undefined::Overflow), ..TrialCounts::default() };
            return Report { cells: vec![cell; self.protocol.times.len()], events: Vec::new() };
        };
        let (wanted, size) = self.part.of(case, self.protocol);
        let wanted = wanted.len();
        let trials = view.sides.iter().map(|(_, runs)| runs.len().div_ceil(size)).fold(wanted, usize::min);
        let spent =
            |(_, runs): &(_, &Runs)| (0..runs.len().min(wanted * size)).map(|run| runs.events(run)).sum();
        let events = view.slots.requests.iter().copied().zip(view.sides.iter().map(spent)).collect();
        // Tracing is slow, and without windows or averages a verdict cannot change after the last event.
        let timeless = case.test.kind != TestType::Hyper && !case.test.property.reads_clock();
        let mut cells = vec![TrialCounts { trials, ..TrialCounts::default() }; self.protocol.times.len()];
        let (mut last, judged_at) = (LastRun::default(), view.sides[0].0.cut(view.times));
        for trial in 0..trials {
            let mut lasting = None;
            view.at_rest.set(f64::INFINITY);
            for (time, cell) in cells.iter_mut().enumerate() {
                (view.time, view.now) = (time, judged_at[time]);
                let truth = lasting.unwrap_or_else(|| verdict(&view, case, trial, confidence, &mut last));
                lasting = (timeless && view.at_rest.get() < view.evaluation_time()).then_some(truth);
                match truth {
                    Ok(Truth::True) => {}
                    Ok(Truth::Unknown) => cell.diverged += 1,
                    Ok(Truth::False) => {
                        cell.failed += 1;
                        cell.first_failure.get_or_insert(trial);
                    }
                    Err(error) => cell.error = cell.error.or(Some(error)),
                }
            }
        }
        Report { cells, events }
    }
}

/// The verdict is unknown only after a divergence, since a claim about a distribution passes unless it is refuted.
fn verdict<'a>(
    view: &RecordedRuns<'a>,
    case: &Case,
    trial: usize,
    confidence: &Confidence,
    last: &mut LastRun<'a>,
) -> Result<Truth, Undefined> {
    if case.test.kind != TestType::Hyper {
        return view.slots.monitor.on_next_run(view, trial, last);
    }
    let first = trial * confidence.size();
    let sides = || [Which::Source, Which::FollowUp].into_iter().take(view.sides.len());
    let known = |run| sides().all(|which| view.known_until(run, which) > view.evaluation_time());
    Ok(match view.slots.monitor.on_set(view, first, confidence)? {
        Truth::Unknown if (first..first + confidence.size()).all(known) => Truth::True,
        decided => decided,
    })
}

/// Gives a report for each case. No case may be vacuous. The reference runs without `budgets`.
pub fn run_cases(
    network: &Model,
    cases: &[&Case],
    protocol: &Protocol,
    budgets: Option<&Budgets>,
) -> Result<Vec<Report>> {
    run_part(network, cases, protocol, &TrialRange::WHOLE, budgets)
}

/// Does as [`run_cases`] for some of the trials. A report numbers them from the first of these.
pub fn run_part(
    network: &Model,
    cases: &[&Case],
    protocol: &Protocol,
    part: &TrialRange,
    budgets: Option<&Budgets>,
) -> Result<Vec<Report>> {
    Ok(Execution::new(network, cases, protocol, part, budgets)?.reports(cases))
}

/// Makes one trial again. Gives its verdict at the last time, and what went wrong if it failed.
pub fn explain(
    network: &Model,
    case: &Case,
    trial: usize,
    protocol: &Protocol,
    budgets: Option<&Budgets>,
) -> Result<(Truth, Vec<Mismatch>)> {
    let (trials, size) = protocol.trials(case);
    ensure!(trial < trials, "{} has {trials} runs or sets of runs", case.name());
    let execution = Execution::new(network, &[case], protocol, &TrialRange::WHOLE, budgets)?;
    let (view, property) = (execution.view(case, 0)?, &case.test.property);
    let confidence = Confidence::new(size, case.error_rate);
    let truth =
        verdict(&view, case, trial, &confidence, &mut LastRun::default()).with_context(|| case.name())?;
    let start = |reading: Reading| match &property.quantities[reading.slot] {
        Quantity::Species(name) => initial(network, case, reading.which, name),
        Quantity::Firings(_) => 0.0,
    };
    let mismatches = match truth {
        Truth::False if case.test.kind == TestType::Hyper => {
            property.explain_set(&view.slots.monitor, &view, trial * size, &confidence, &start)
        }
        Truth::False => {
            view.traces(trial).and_then(|traces| property.explain_run(&traces, view.evaluation_time()))
        }
        Truth::True | Truth::Unknown => Ok(Vec::new()),
    };
    let unexplained = |why: Undefined| {
        vec![Mismatch {
            expected: property.to_string(),
            actual: format!("it is false, and cannot be traced: {why}"),
        }]
    };
    Ok((truth, mismatches.unwrap_or_else(unexplained)))
}
