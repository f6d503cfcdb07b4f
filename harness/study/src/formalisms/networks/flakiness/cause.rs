//! Finds why a cell fails in some trials and not in all. `docs/methods/flakiness.md` states the rule.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::Result;
use crnbench_corpus::{Case, Protocol, Test};
use crnbench_execute::{Budgets, Report, TrialCounts, run_cases};
use crnbench_judge::NetworkTestbed;
use crnbench_property::{Atom, Formula, Property, Temporal, Term, Window};
use crnbench_records::{Cause, TestType};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::evaluation::{CellPlace, Evaluation};

/// The runs are read again this many times later. The first factor at which no run diverges is used.
/// Time costs nothing once a network is at rest.
const DELAYS: [f64; 3] = [1e6, 8.0, 2.0];
/// The runs are read at these shares of the later time, since one reading could miss a verdict that keeps changing.
const READINGS: [f64; 3] = [0.6, 0.8, 1.0];

fn is_flaky(cell: &TrialCounts) -> bool {
    0 < cell.failed && cell.failed < cell.trials
}

fn is_decided(cell: &TrialCounts) -> bool {
    cell.diverged == 0 && cell.error.is_none()
}

/// Some trial is known to fail and another to pass.
fn is_split(cell: &TrialCounts) -> bool {
    cell.error.is_none() && cell.failed > 0 && cell.failed + cell.diverged < cell.trials
}

fn is_unanimous(cell: &TrialCounts) -> bool {
    is_decided(cell) && !is_flaky(cell)
}

/// Gives each flaky cell a cause, at every evaluation time.
pub(super) fn find(it: &Evaluation) -> Result<Vec<(CellPlace, Cause)>> {
    let testbed = &it.testbed;
    let is_hyper = |case: usize| testbed.cases[case].test.kind == TestType::Hyper;
    // A case's own stop time is a deadline too.
    let endless = testbed.cases.iter().map(|case| Case { stop: f64::INFINITY, ..case.clone() }).collect_vec();
    let budgets = Budgets::measure(testbed.target(None).0, &endless, &testbed.protocol)?;
    let lasting = |network| {
        let unsettled = |report: &Report| {
            report.cells.iter().any(is_flaky) && !report.cells.last().is_some_and(is_unanimous)
        };
        let cases = it.reports_on(network).iter().positions(unsettled).filter(|case| !is_hyper(*case));
        read_later(testbed, &budgets, network, cases.map(|case| (case, endless[case].clone())).collect())
    };
    let later: Vec<_> = it.networks().into_par_iter().map(lasting).collect::<Result<_>>()?;
    let split = later.iter().flatten().filter(|(_, agree)| **agree == Some(false)).map(|(case, _)| *case);
    let split = split.sorted().dedup().map(|case| (case, &endless[case]));
    let designed =
        if it.subject.reference.stable { HashSet::new() } else { left_to_chance(testbed, &budgets, split)? };

    let mut causes = Vec::new();
    for (network, later) in izip!(it.networks(), &later) {
        for (case, report) in it.reports_on(network).iter().enumerate() {
            for (time, cell) in report.cells.iter().enumerate().filter(|(_, cell)| is_flaky(cell)) {
                let cause = match later.get(&case) {
                    _ if !is_split(cell) => Cause::Undecided,
                    _ if is_hyper(case) => Cause::Sampling,
                    None | Some(Some(true)) => Cause::TooEarly,
                    Some(Some(false)) if designed.contains(&case) => Cause::ByDesign,
                    Some(Some(false)) => Cause::Race,
                    Some(None) => Cause::Undecided,
                };
                causes.push((CellPlace { network, case, time }, cause));
            }
        }
    }
    Ok(causes)
}

/// Tells for each case whether its runs agree when they are read later, if that can be told.
fn read_later(
    testbed: &NetworkTestbed,
    budgets: &Budgets,
    network: Option<usize>,
    mut open: Vec<(usize, Case)>,
) -> Result<HashMap<usize, Option<bool>>> {
    let mut agree: HashMap<_, _> = open.iter().map(|(key, _)| (*key, None)).collect();
    let until = testbed.protocol.until();
    for delay in DELAYS {
        let times = READINGS.map(|share| (until * delay * share).min(f64::MAX)).to_vec();
        // The windows move too, or a deadline inside the test would still cut the runs short.
        let delayed = |(_, case): &(usize, Case)| {
            let mut formula = case.test.property.formula.clone();
            delay_windows(&mut formula, delay * READINGS[0]);
            with_formula(case, formula)
        };
        let cases = open.iter().map(delayed).collect_vec();
        let protocol = Protocol { times, ..testbed.protocol.clone() };
        let reports =
            run_cases(testbed.target(network).0, &cases.iter().collect_vec(), &protocol, Some(budgets))?;
        for ((key, case), Report { cells, .. }) in izip!(&open, reports) {
            let (wanted, _) = protocol.trials(case);
            let complete = cells.iter().all(|cell| is_decided(cell) && cell.trials == wanted);
            if complete || cells.iter().all(is_split) {
                agree.insert(*key, Some(cells.iter().all(is_unanimous)));
            }
        }
        open.retain(|(key, _)| agree[key].is_none());
    }
    Ok(agree)
}

/// Finds the cases in which the reference's own runs never come to agree, on the property or a comparison in it.
fn left_to_chance<'a>(
    testbed: &NetworkTestbed,
    budgets: &Budgets,
    cases: impl Iterator<Item = (usize, &'a Case)>,
) -> Result<HashSet<usize>> {
    let (mut owners, mut probes) = (Vec::new(), Vec::new());
    for (number, case) in cases {
        let mut formulas = vec![case.test.property.formula.clone()];
        comparisons(&case.test.property.formula, &mut formulas);
        for formula in formulas {
            probes.push((owners.len(), with_formula(case, formula)));
            owners.push(number);
        }
    }
    let agree = read_later(testbed, budgets, None, probes)?;
    Ok(agree.into_iter().filter(|(_, agree)| *agree == Some(false)).map(|(probe, _)| owners[probe]).collect())
}

fn with_formula(case: &Case, formula: Formula<Atom>) -> Case {
    let property = Property { formula, quantities: case.test.property.quantities.clone() };
    Case { test: Arc::new(Test { property, ..(*case.test).clone() }), ..case.clone() }
}

/// Collects the comparisons of counts.
fn comparisons(formula: &Formula<Atom>, found: &mut Vec<Formula<Atom>>) {
    match formula {
        Formula::Compare(..) if formula.is_state_formula() => found.push(formula.clone()),
        Formula::Not(inner) => comparisons(inner, found),
        Formula::All(list) | Formula::Any(list) => list.iter().for_each(|it| comparisons(it, found)),
        Formula::Leaf(Atom::Path(path)) => match &**path {
            Temporal::Until(hold, _, goal) => [hold, goal].into_iter().for_each(|it| comparisons(it, found)),
            Temporal::Always(_, body)
            | Temporal::Eventually(_, body)
            | Temporal::EventuallyAlways(body)
            | Temporal::Next(body) => comparisons(body, found),
        },
        Formula::Compare(..) | Formula::Leaf(_) => {}
    }
}

/// Multiplies the ends of each window, and each number that a first time is compared with.
fn delay_windows(formula: &mut Formula<Atom>, factor: f64) {
    let stretch =
        |window: &mut Window| *window = Window { from: window.from * factor, to: window.to * factor };
    match formula {
        Formula::Not(inner) => delay_windows(inner, factor),
        Formula::All(list) | Formula::Any(list) => list.iter_mut().for_each(|it| delay_windows(it, factor)),
        Formula::Compare(Term::Leaf(Atom::FirstTime(_)), _, Term::Number(time))
        | Formula::Compare(Term::Number(time), _, Term::Leaf(Atom::FirstTime(_))) => *time *= factor,
        Formula::Compare(Term::Leaf(Atom::Average(window, _)), ..)
        | Formula::Compare(.., Term::Leaf(Atom::Average(window, _))) => stretch(window),
        Formula::Leaf(Atom::Path(path)) => match &mut **path {
            Temporal::Until(hold, window, goal) => {
                stretch(window);
                [hold, goal].into_iter().for_each(|it| delay_windows(it, factor));
            }
            Temporal::Always(window, body) | Temporal::Eventually(window, body) => {
                stretch(window);
                delay_windows(body, factor);
            }
            Temporal::EventuallyAlways(body) | Temporal::Next(body) => delay_windows(body, factor),
        },
        Formula::Compare(..) | Formula::Leaf(_) => {}
    }
}
