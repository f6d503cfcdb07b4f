//! Whether a subject's reference and its oracle are fit to score faults with.

use anyhow::Result;
use crnbench_corpus::{Case, Effort, Oracle, Protocol, Reference, Subject, Unfired};
use crnbench_exact::bounded::Limits;
use crnbench_execute::{Report, TrialRange, events_of, mark_vacuous, run_part};
use crnbench_judge::{Flaw, Generation, Settings};
use crnbench_records::{Class, Outcome, TestType};
use crnbench_simulate::{Batch, Logger};
use crnbench_techniques::Registry;
use itertools::{Itertools, izip};

/// The most events that a subject's tests may take on its reference. A study pays about that for every fault.
const BUDGET: u64 = 100_000_000;
const LARGE_BUDGET: u64 = 20 * BUDGET;
const QUICK_RUNS: usize = 250;
/// Under a quick effort, about this many firings from each input show which reactions fire.
const QUICK_FIRINGS: usize = 500_000;
/// At most this many reactions that never fire are named.
const NAMED: usize = 8;

/// Gives a summary of what was checked, and the flaws that were found.
pub(crate) fn review(subject: &Subject, is_large: bool, seed: u64) -> Result<(String, Vec<Flaw>)> {
    let (reference, settings) = (&subject.reference, Settings { seed, ..Settings::default() });
    let mut cases = Generation::new(reference, &settings)?
        .cases(&[Registry::built_in().named(subject.oracle.technique())?])?;
    if cases.is_empty() {
        let flaw = match subject.oracle {
            Oracle::Tests => Flaw::of_reference(
                "it has no oracle: tests.yaml has no test",
                "write tests, or put `oracle: invariants` in subject.yaml if it has no specification",
            ),
            Oracle::Invariants => Flaw::of_reference(
                "it has no oracle: its network has no linear invariant",
                "write tests, and take `oracle` out of subject.yaml",
            ),
        };
        return Ok(("no tests".to_owned(), vec![flaw]));
    }
    let protocol = settings.protocol(reference)?;
    let vacuous = vacuous(&cases, &protocol);
    mark_vacuous(&mut cases, &protocol);
    let live = cases.iter().filter(|it| !it.vacuous).collect_vec();
    let (reports, events) = run(reference, &live, &protocol, QUICK_RUNS)?;
    let unfired = unfired(reference, &cases, &protocol);
    let mut flaws =
        [failures(&live, &reports), vacuous, uncovered(&unfired, subject.unfired.as_ref())].concat();

    let extremes = extremes(reference, seed)?;
    let extremes = extremes.iter().filter(|it| !it.vacuous).collect_vec();
    let at_extremes = failures(&extremes, &run(reference, &extremes, &protocol, protocol.runs)?.0);
    if flaws.is_empty() {
        flaws.extend(
            at_extremes
                .into_iter()
                .map(|it| Flaw { remedy: "mend the network or the test, or narrow `inputs`", ..it }),
        );
    }
    flaws.extend(no_functional_fault(subject));

    let budget = if is_large { LARGE_BUDGET } else { BUDGET };
    if events > budget {
        flaws.push(Flaw::of_reference(
            format!("its tests take {events} events on the reference, and the budget is {budget}"),
            "use smaller inputs, fewer frames or an earlier `until`",
        ));
    }
    let mut done = format!("{} cases in {:.1} million events", live.len(), events as f64 / 1e6);
    if subject.unfired.is_some() {
        done += &format!(", {} reactions unfired", unfired.len());
    }
    if reference.stable {
        match stability(reference) {
            Ok(inputs) => done += &format!(", stable on {inputs} small inputs"),
            Err(flaw) => flaws.push(flaw),
        }
    }
    Ok((done, flaws))
}

/// The reports of the cases on the reference, and the events that a study pays for them.
///
/// Under a quick effort each case gets `quick_runs` runs. One larger set refutes a false claim sooner than many small ones.
fn run(
    reference: &Reference,
    cases: &[&Case],
    protocol: &Protocol,
    quick_runs: usize,
) -> Result<(Vec<Report>, u64)> {
    let (runs, sets) =
        if reference.effort == Effort::Quick { (quick_runs, 1) } else { (protocol.runs, Case::SETS) };
    let (fewer, part) =
        (Protocol { runs, ..protocol.clone() }, TrialRange { sets: 0..sets, ..TrialRange::WHOLE });
    let mut reports = run_part(&reference.network, cases, &fewer, &part, None)?;
    for (case, report) in izip!(cases, &mut reports) {
        let (trials, size) = protocol.trials(case);
        let made = case.runs.unwrap_or(runs) * if case.test.kind == TestType::Hyper { sets } else { 1 };
        report
            .events
            .iter_mut()
            .for_each(|(_, events)| *events = *events * (trials * size) as u64 / made as u64);
    }
    let events = events_of(&reports);
    Ok((reports, events))
}

/// The specification at the ends of the ranges, which no frame need draw.
fn extremes(reference: &Reference, seed: u64) -> Result<Vec<Case>> {
    reference.cases_on(&reference.domain.corners(&reference.network, 1), seed)
}

fn no_functional_fault(subject: &Subject) -> Option<Flaw> {
    let classes: Vec<_> = subject
        .live_faults()
        .map(|it| Some(subject.class_status(it).entry()?.class))
        .collect::<Option<_>>()?;
    (subject.oracle == Oracle::Tests && !classes.is_empty() && !classes.contains(&Class::Functional)).then(
        || {
            Flaw::of_reference(
                "no fault breaks a test of its outputs",
                "add a test that says what the outputs must be",
            )
        },
    )
}

/// A flaw for each test that the reference does not pass.
fn failures(cases: &[&Case], reports: &[Report]) -> Vec<Flaw> {
    let outcomes =
        izip!(cases, reports).filter_map(|(case, report)| Some((case, report.cells.last()?.outcome())));
    let flaw = |(case, outcome): (&&Case, Outcome)| {
        let (does, remedy) = match outcome {
            Outcome::Diverged => ("runs out of events in", "use smaller inputs or an earlier `until`"),
            Outcome::Error => ("gives no value to", "`crnbench test FOLDER` shows why; guard the test"),
            _ => ("fails", "`crnbench test FOLDER` shows the run; mend the network or the test"),
        };
        Flaw::of_reference(
            format!("the reference {does} its test `{}` on {}", case.test.id, case.input),
            remedy,
        )
    };
    outcomes
        .filter(|(_, outcome)| *outcome != Outcome::Pass)
        .unique_by(|(case, _)| &case.test.id)
        .map(flaw)
        .collect()
}

fn vacuous(cases: &[Case], protocol: &Protocol) -> Vec<Flaw> {
    let tests =
        cases.chunk_by(|a, b| a.test.id == b.test.id).filter(|own| own.iter().all(|case| case.vacuous));
    let remedy = "add a choice to `categories` that satisfies its guard, or change the guard";
    let unfailing = crnbench_execute::vacuous_tests(cases, protocol).into_iter().map(|(test, why)| {
        let remedy = "change the test's window, bound or condition, or the subject's `until`";
        Flaw::of_reference(format!("the test `{test}` could not fail: {why}"), remedy)
    });
    tests
        .map(|own| {
            Flaw::of_reference(format!("the test `{}` is vacuous on every input", own[0].test.id), remedy)
        })
        .chain(unfailing)
        .collect()
}

/// The labels of the reactions that fire in none of the cases' runs. Under a quick effort, only the first runs count.
fn unfired<'a>(reference: &'a Reference, cases: &[Case], protocol: &Protocol) -> Vec<&'a str> {
    let network = &reference.network;
    let most = if reference.effort == Effort::Quick { QUICK_FIRINGS } else { usize::MAX };
    let batch = Batch { max_events: protocol.max_events, ..Batch::new(protocol.seed, 0..0) };
    let mut unfired = vec![true; network.reactions().len()];
    for ((input, stop), runs) in protocol.starts(cases).into_grouping_map().max() {
        let (logger, mut firings) = (Logger::new(network, &input.state(network), f64::from_bits(stop)), 0);
        for run in 0..runs {
            if firings >= most || !unfired.contains(&true) {
                break;
            }
            let log = logger.log(&batch, run);
            firings += log.firings.len();
            log.firings.into_iter().for_each(|(_, reaction)| unfired[reaction] = false);
        }
    }
    izip!(network.labels(), unfired).filter_map(|(label, is_unfired)| is_unfired.then_some(label)).collect()
}

fn uncovered(labels: &[&str], allowed: Option<&Unfired>) -> Vec<Flaw> {
    let (count, remedy) = (labels.len(), "add a choice to `categories` that enables it, or widen `inputs`");
    let flaw = |problem: String, remedy| vec![Flaw::of_reference(problem, remedy)];
    match allowed {
        None if count <= NAMED => {
            let named = |label| Flaw::of_reference(format!("the reaction {label} fires in no test"), remedy);
            labels.iter().map(named).collect()
        }
        Some(_) if count == 0 => {
            flaw("it has `unfired`, and every reaction fires".into(), "take `unfired` out")
        }
        Some(it) if it.reason.trim().is_empty() => {
            flaw("its `unfired` has no reason".into(), "say in `reason` why no test can make them fire")
        }
        Some(it) if count <= it.at_most => Vec::new(),
        _ => flaw(
            format!("{count} reactions fire in no test, such as {}", labels.iter().take(NAMED).join(", ")),
            "add choices to `categories` or widen `inputs`; if they are rare by nature, allow that many with \
             `unfired: { at-most: N, reason: ... }` in subject.yaml",
        ),
    }
}

/// On how many small inputs every order of firings ends with the right outputs.
fn stability(reference: &Reference) -> Result<usize, Flaw> {
    let expectations = reference
        .expectations(Limits::VERIFIER)
        .map_err(|why| Flaw::of_reference(why.to_string(), "write it with mass action alone"))?;
    match expectations.stability() {
        Ok(0) => Err(Flaw::of_reference(
            "it claims to be stable, and that could be verified on no input",
            "give it a test `FG(...)` of outputs alone and some small intended inputs, or take out `stable`",
        )),
        Ok(inputs) => Ok(inputs),
        Err((test, input)) => Err(Flaw::of_reference(
            format!(
                "it claims to be stable, and from {input} some order of firings breaks `{test}` for good"
            ),
            "mend the network, or take out `stable`; docs/methods/exact.md says how to see the firings",
        )),
    }
}
