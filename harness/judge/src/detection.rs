//! Scores suites on faults, by the rules of `docs/methods/scoring.md`. It knows no formalism.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;

use anyhow::Result;
use crnbench_corpus::{ERROR_RATE, Protocol};
use crnbench_execute::{Report, TrialCounts, events_of};
use crnbench_records::Verdict;
use itertools::Itertools;
use rayon::prelude::*;
use statrs::distribution::{DiscreteCDF, Hypergeometric};

use crate::Testbed;
use crate::testbed::ALL_TRIALS;

/// At most this many of a fault's flaky cases are run again, starting with those that failed most often.
pub(crate) const CANDIDATES: usize = 3;
const ROUNDS: u32 = 3;
/// A round that would take more events than this on one network is not started.
const MAX_ROUND_EVENTS: u64 = 300_000_000;
/// Under a set budget, confirming a failure may take this many times its events on each network.
const CONFIRMATION_BUDGETS: u64 = 30;
/// That confirmation takes its trials from this round, which has more than any budget pays for.
const LONG_ROUND: u32 = 9;
/// It looks at its counts at most this often, each time with half as many trials again.
const LOOKS: usize = 48;
const FIRST_LOOK: usize = 32;
/// Fisher's test needs about this many failures on the fault, if the reference has none.
const FAILURES_NEEDED: u64 = 36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub verdict: Verdict,
    /// The case that shows the verdict.
    pub witness: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    /// The reference has a report for each case.
    pub reference: Vec<Report>,
    /// The reports are indexed by fault and then by case.
    pub reports: Vec<Vec<Report>>,
    /// The findings are indexed by fault, then by suite, and then by time.
    pub findings: Vec<Vec<Vec<Finding>>>,
    /// Under sequential stopping the reports do not tell what a suite cost, so its events are kept here.
    pub(crate) stopped: HashMap<Vec<usize>, u64>,
}

impl Judgement {
    /// The events that a suite needs on the reference and all faults, if it is run alone.
    pub fn events(&self, suite: &[usize]) -> u64 {
        let on = |reports: &Vec<Report>| events_of(suite.iter().map(|case| &reports[*case]));
        let in_full = || self.reports.iter().chain([&self.reference]).map(on).sum();
        self.stopped.get(suite).copied().unwrap_or_else(in_full)
    }
}

/// What the suites found on one fault.
pub struct FaultJudgement {
    /// There is a report for each case.
    pub reports: Vec<Report>,
    /// The findings are indexed by suite, and then by time.
    pub findings: Vec<Vec<Finding>>,
    /// The events of each suite, as if it ran alone.
    pub events: Vec<u64>,
}

/// Runs every case on every fault. `suites` lists the cases of each suite, and `done` is called after each network.
pub fn judge(
    testbed: &dyn Testbed,
    suites: &[Vec<usize>],
    times: usize,
    budget: Option<u64>,
    done: &(dyn Fn() + Sync),
) -> Result<Judgement> {
    let reference = testbed.run_all(None)?;
    done();
    let fault_judge = FaultJudge::new(testbed, &reference).with_budget(budget);
    let on_fault = |fault| {
        let FaultJudgement { reports, findings, .. } = fault_judge.judge_fault(fault, suites, times)?;
        done();
        Ok((reports, findings))
    };
    let (reports, findings) = (0..testbed.faults()).into_par_iter().map(on_fault).collect::<Result<_>>()?;
    Ok(Judgement { reference, reports, findings, stopped: HashMap::new() })
}

/// A rerun is known by its fault (none for the reference), its case, its round and its trials.
type Rerun = (Option<usize>, usize, u32, Range<usize>);

/// Gives faults their verdicts, once the reference has been run.
pub struct FaultJudge<'a> {
    pub(crate) testbed: &'a dyn Testbed,
    pub(crate) reference: &'a [Report],
    /// The share of the error rate that one comparison gets.
    level: f64,
    /// The last round of confirmation is made only if this share of the round before failed.
    last_round_threshold: f64,
    /// The budget that the study sets for every generator, if it sets one.
    budget: Option<u64>,
    reruns: Mutex<HashMap<Rerun, Report>>,
}

impl<'a> FaultJudge<'a> {
    pub fn new(testbed: &'a dyn Testbed, reference: &'a [Report]) -> Self {
        // Each round of each candidate gets a share, and one more share covers the cases that fail every time.
        // As for hyper tests, a share is fixed up to 1,000 comparisons.
        let level = ERROR_RATE / (testbed.faults() * (CANDIDATES * ROUNDS as usize + 1)).max(1000) as f64;
        Self { testbed, reference, level, last_round_threshold: 0.0, budget: None, reruns: Mutex::default() }
    }

    /// A failure that a suite can meet within a budget should be confirmed however rare it is, so the budget sets
    /// how far confirmation goes.
    pub fn with_budget(self, budget: Option<u64>) -> Self {
        Self { budget, ..self }
    }

    pub(crate) fn with_last_round_threshold(self, last_round_threshold: f64) -> Self {
        Self { last_round_threshold, ..self }
    }

    /// Runs every case. The result does not depend on the other faults.
    pub fn judge_fault(&self, fault: usize, suites: &[Vec<usize>], times: usize) -> Result<FaultJudgement> {
        let reports = self.testbed.run_all(Some(fault))?;
        let by_time = |suite: &Vec<usize>| {
            (0..times).map(|time| self.find(&[], fault, &reports, suite, time)).collect()
        };
        let findings = suites.iter().map(by_time).collect::<Result<_>>()?;
        let events = suites.iter().map(|suite| events_of(suite.iter().map(|case| &reports[*case]))).collect();
        Ok(FaultJudgement { reports, findings, events })
    }

    /// The cases in `tried` were candidates already, and were not confirmed.
    pub(crate) fn find(
        &self,
        tried: &[usize],
        fault: usize,
        reports: &[Report],
        suite: &[usize],
        time: usize,
    ) -> Result<Finding> {
        let passing = suite.iter().filter(|case| self.reference[**case].cells[time].passes());
        let cells = passing.map(|case| (*case, &reports[*case].cells[time])).collect_vec();
        let first = |verdict, shows: fn(&TrialCounts) -> bool| {
            cells
                .iter()
                .find(|(_, cell)| shows(cell))
                .map(|(case, _)| Finding { verdict, witness: Some(*case) })
        };
        for (case, cell) in &cells {
            if self.always_fails(fault, *case, time, cell, suite.len())? {
                return Ok(Finding { verdict: Verdict::Deterministic, witness: Some(*case) });
            }
        }
        let failing = cells.iter().filter(|(case, cell)| cell.failed > 0 && !tried.contains(case));
        for (case, _) in failing
            .sorted_by(|(_, a), (_, b)| (b.failed * a.trials).cmp(&(a.failed * b.trials)))
            .take(CANDIDATES - tried.len())
        {
            if self.confirm(fault, *case, time, &reports[*case])? {
                return Ok(Finding { verdict: Verdict::Flaky, witness: Some(*case) });
            }
        }
        // Where there are no random runs, nothing diverges: a check that ends without a verdict has run out of budget.
        let undecided = if self.testbed.is_random() { Verdict::Diverged } else { Verdict::Unsupported };
        Ok((first(undecided, |cell| cell.diverged > 0))
            .or_else(|| first(Verdict::Error, |cell| cell.error.is_some()))
            .or_else(|| first(Verdict::Unconfirmed, |cell| cell.failed > 0))
            .unwrap_or(Finding { verdict: Verdict::Survived, witness: None }))
    }

    /// Whether a case that passes on the reference fails every trial on the fault, in too many trials for luck.
    /// If the networks behave alike, n failures on one and n passes on the other have a chance of at most 4^-n.
    /// Any of the suite's cases might be the lucky one, so they share the level.
    pub(crate) fn always_fails(
        &self,
        fault: usize,
        case: usize,
        time: usize,
        cell: &TrialCounts,
        cases: usize,
    ) -> Result<bool> {
        let failed_all = cell.failed > 0 && cell.failed == cell.trials;
        if !failed_all || !self.testbed.is_random() {
            return Ok(failed_all);
        }
        let chances = std::iter::successors(Some(1.0), |chance| Some(chance / 4.0));
        let needed = chances.take_while(|chance| chance * cases as f64 > self.level).count();
        // The last round has trials enough, however few the first had.
        let further = |network, missing| self.rerun(network, case, ROUNDS, 0..missing, time);
        let (failures, passes) = (
            needed.saturating_sub(cell.trials),
            needed.saturating_sub(self.reference[case].cells[time].trials),
        );
        let is_passed = |cell: TrialCounts| cell.trials == passes && cell.passes();
        Ok((failures == 0 || further(Some(fault), failures)?.failed == failures)
            && (passes == 0 || is_passed(further(None, passes)?)))
    }

    /// Tests on fresh runs whether the case fails more often on the fault. So choosing the case biases nothing.
    pub(crate) fn confirm(&self, fault: usize, case: usize, time: usize, first: &Report) -> Result<bool> {
        if let Some(budget) = self.budget {
            return self.confirm_within(fault, case, time, budget.saturating_mul(CONFIRMATION_BUDGETS));
        }
        let events = cost(first).max(cost(&self.reference[case]));
        for round in
            (1..=ROUNDS).take_while(|round| *round == 1 || events * 10_u64.pow(round - 1) <= MAX_ROUND_EVENTS)
        {
            let (faulty, passing) = (
                self.rerun(Some(fault), case, round, ALL_TRIALS, time)?,
                self.rerun(None, case, round, ALL_TRIALS, time)?,
            );
            if fails_more_often(faulty, passing) <= self.level {
                return Ok(true);
            }
            if round + 1 == ROUNDS
                && (faulty.failed as f64) < self.last_round_threshold * faulty.trials as f64
            {
                break;
            }
        }
        Ok(false)
    }

    /// Adds trials until the fault fails significantly more often, or until these events will not be enough for that.
    fn confirm_within(&self, fault: usize, case: usize, time: usize, events: u64) -> Result<bool> {
        let ends = std::iter::successors(Some(FIRST_LOOK), |end| Some(end + end / 2)).take(LOOKS);
        let batches = [0].into_iter().chain(ends).tuple_windows().map(|(from, to)| from..to).collect_vec();
        let (level, mut faulty, mut spent) =
            (self.level * f64::from(ROUNDS) / LOOKS as f64, TrialCounts::default(), 0);
        for (look, trials) in batches.iter().enumerate() {
            let report = self.report(Some(fault), case, LONG_ROUND, trials.clone())?;
            faulty.extend(report.cells[time]);
            spent += cost(&report).max(Protocol::MIN_RUN_EVENTS * trials.len() as u64);
            // The reference is run only once a record without failures would settle the matter.
            if fails_more_often(faulty, TrialCounts { trials: faulty.trials, ..TrialCounts::default() })
                <= level
            {
                let mut passing = TrialCounts::default();
                for trials in &batches[..=look] {
                    passing.extend(self.rerun(None, case, LONG_ROUND, trials.clone(), time)?);
                }
                if fails_more_often(faulty, passing) <= level {
                    return Ok(true);
                }
            }
            // Two failures are added, so that an unlucky start does not end the search.
            if spent * FAILURES_NEEDED / (faulty.failed as u64 + 2).min(FAILURES_NEEDED) > events {
                break;
            }
        }
        Ok(false)
    }

    fn rerun(
        &self,
        network: Option<usize>,
        case: usize,
        round: u32,
        trials: Range<usize>,
        time: usize,
    ) -> Result<TrialCounts> {
        Ok(self.report(network, case, round, trials)?.cells[time])
    }

    fn report(
        &self,
        network: Option<usize>,
        case: usize,
        round: u32,
        trials: Range<usize>,
    ) -> Result<Report> {
        let key = (network, case, round, trials.clone());
        let known = || self.reruns.lock().expect("no holder of the lock panics");
        if let Some(report) = known().get(&key) {
            return Ok(report.clone());
        }
        // The lock is not held here, so two threads may do the same work. They get the same result.
        let report = self.testbed.run_part(network, &[case], round, trials)?.remove(0);
        Ok(known().entry(key).or_insert(report).clone())
    }
}

fn cost(report: &Report) -> u64 {
    report.events.iter().map(|(_, events)| events).sum()
}

/// The p-value of Fisher's one-sided exact test. A trial that the reference leaves undecided counts against it.
fn fails_more_often(faulty: TrialCounts, passing: TrialCounts) -> f64 {
    let (trials, failures) =
        (faulty.trials + passing.trials, faulty.failed + passing.failed + passing.diverged);
    let distribution = Hypergeometric::new(trials as u64, failures as u64, faulty.trials as u64)
        .expect("no more failures than trials");
    (faulty.failed as u64).checked_sub(1).map_or(1.0, |fewer| distribution.sf(fewer))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fake_testbed::FakeTestbed;
    use crate::judge_sequentially;

    fn verdicts(seed: u64, reference: f64, faults: &[f64]) -> Vec<Verdict> {
        let chances = [reference].iter().chain(faults).map(|chance| vec![*chance]).collect();
        let judgement =
            judge(&FakeTestbed { seed, runs: 100, chances }, &[vec![0]], 1, None, &|| ()).unwrap();
        judgement.findings.iter().map(|suites| suites[0][0].verdict).collect()
    }

    /// Among 200 cases, many pass their few runs on the reference and fail all of them on a placebo.
    #[test]
    fn placebos_are_never_detected_and_a_sure_failure_always_is_at_any_number_of_runs() {
        for (runs, chance, seed) in itertools::iproduct!([1, 2, 3, 5, 10, 20], [0.1, 0.5, 0.8], 0..3) {
            let mut chances = vec![[vec![chance; 199], vec![0.0]].concat(); 22];
            chances[21][199] = 1.0;
            let (testbed, suites) = (FakeTestbed { seed, runs, chances }, [(0..200).collect()]);
            for judgement in
                [judge(&testbed, &suites, 1, None, &|| ()), judge_sequentially(&testbed, &suites, 1, 31)]
            {
                let mut verdicts =
                    judgement.unwrap().findings.iter().map(|it| it[0][0].verdict).collect_vec();
                assert_eq!(verdicts.pop(), Some(Verdict::Deterministic), "{runs} runs at {chance}");
                assert!(
                    !verdicts.iter().any(|it| it.is_detection()),
                    "{runs} runs at {chance}: {verdicts:?}"
                );
            }
        }
    }

    #[test]
    fn faults_are_told_apart_by_how_often_they_fail() {
        use Verdict::{Deterministic, Flaky, Survived};
        assert_eq!(verdicts(1, 0.0, &[1.0, 0.5, 0.06, 0.0]), [Deterministic, Flaky, Flaky, Survived]);
    }

    #[test]
    fn a_false_alarm_detects_nothing() {
        assert_eq!(verdicts(1, 0.3, &[1.0]), [Verdict::Survived]);
    }

    /// The reference passes its first 100 runs one time in three, and its copies then fail two times in three.
    #[test]
    fn luck_earns_nothing() {
        let all = (0..12).flat_map(|seed| verdicts(seed, 0.01, &[0.01; 10])).collect_vec();
        assert!(all.contains(&Verdict::Unconfirmed) && !all.iter().any(|verdict| verdict.is_detection()));
    }

    /// Fisher's tea tasting: 3 or more of 4 cups right has probability 17/70.
    #[test]
    fn the_p_value_matches_the_classic_example() {
        let cell = |failed| TrialCounts { trials: 4, failed, ..TrialCounts::default() };
        assert!((fails_more_often(cell(3), cell(1)) - 17.0 / 70.0).abs() < 1e-12);
    }
}
