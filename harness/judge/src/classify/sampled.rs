//! Looks for a wrong output in seeded runs, which works where state spaces are too large.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use crnbench_corpus::{Case, Evidence, Protocol, Reference, Test};
use crnbench_exact::bounded::OutputTest;
use crnbench_execute::{Budgets, run_cases};
use crnbench_network::Model;
use crnbench_property::{Confidence, Interval, Truth};
use crnbench_records::TestType;
use itertools::{Itertools, izip};

use crate::{Settings, witness};

/// Screening runs each case this often. A hyper test that compares distributions has its usual sets.
pub(super) const SCREENING_RUNS: usize = 400;
/// These rounds confirm a suspicion on 1,000, then 10,000, then 100,000 fresh runs.
const ROUNDS: [u32; 3] = [2, 3, 4];
const MAX_SUSPECTS: usize = 10;
/// A later round that would take more events than this on one network is not started.
const MAX_ROUND_EVENTS: u64 = 300_000_000;
/// The chance that a fault is wrongly called functional.
const ERROR_RATE: f64 = 1e-7;
const INTERVAL_ERROR_RATE: f64 = ERROR_RATE / (2 * MAX_SUSPECTS * ROUNDS.len()) as f64;

pub(super) enum Sampled {
    Wrong(Evidence),
    Doubtful(String),
    /// Counts the cases of which every trial was decided.
    Right {
        cases: usize,
    },
}

#[derive(Clone, Copy)]
struct Tally {
    trials: usize,
    failed: usize,
    /// These trials diverged, had no value or were never made.
    undecided: usize,
    events: u64,
}

impl Tally {
    fn passed(self) -> usize {
        self.trials - self.failed - self.undecided
    }

    /// The share of trials that passed, with or without the undecided ones.
    fn share(self) -> Interval {
        let of_all = |count: usize| count as f64 / self.trials as f64;
        Interval { low: of_all(self.passed()), high: of_all(self.trials - self.failed) }
    }

    fn confidence(self) -> Interval {
        Confidence::new(self.trials, INTERVAL_ERROR_RATE).probability(self.passed(), self.undecided)
    }
}

pub(super) struct Sampler<'a> {
    reference: &'a Reference,
    protocol: Protocol,
    output_tests: Vec<OutputTest>,
    cases: Vec<Case>,
    budgets: Budgets,
    /// How the reference fared in the screening of each case.
    baseline: Vec<Tally>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(reference: &'a Reference, seed: u64) -> Result<Self> {
        let all = reference.output_tests();
        let protocol = Settings { seed, ..Settings::default() }.protocol(reference)?;
        let with_output_test = |case: Case| {
            let output_test = all.iter().find(|output_test| output_test.id == case.test.id)?;
            let test = Test::new(output_test.id.clone(), output_test.property.clone(), &reference.outputs);
            Some((output_test.clone(), Case { test: Arc::new(test), ..case }))
        };
        let live = reference.cases(seed)?.into_iter().filter(|case| !case.vacuous);
        let (output_tests, cases): (Vec<_>, Vec<_>) =
            live.filter_map(with_output_test).sorted_by_key(|(_, case)| is_hyper(case)).unzip();
        let budgets = Budgets::measure(&reference.network, &cases, &protocol)?;
        let mut sampler = Self { reference, protocol, output_tests, cases, budgets, baseline: Vec::new() };
        sampler.baseline = sampler.screen(&reference.network)?;
        Ok(sampler)
    }

    /// The runs that raise a suspicion are not used to confirm it, so choosing the suspects biases nothing.
    pub(super) fn examine(&self, faulty: &Model) -> Result<Sampled> {
        let screened = self.screen(faulty)?;
        let gap = |at: &usize| (self.baseline[*at].share().low - screened[*at].share().high).abs();
        let mut suspects = izip!(&self.output_tests, &screened, &self.baseline)
            .positions(|(output_test, own, theirs)| {
                output_test.is_broken(own.share(), theirs.share()) == Truth::True
            })
            .sorted_by(|a, b| gap(b).total_cmp(&gap(a)))
            .collect_vec();
        let mut doubtful = suspects.split_off(suspects.len().min(MAX_SUSPECTS));
        for round in ROUNDS {
            for at in std::mem::take(&mut suspects) {
                let (case, output_test) = (&self.cases[at], &self.output_tests[at]);
                let each = screened[at].events.max(self.baseline[at].events) / screened[at].trials as u64;
                if round > ROUNDS[0]
                    && each.saturating_mul(self.trials(case, round) as u64) > MAX_ROUND_EVENTS
                {
                    doubtful.push(at);
                    continue;
                }
                let [own, theirs] = self.confirm(faulty, case, round)?;
                if output_test.is_broken(own.confidence(), theirs.confidence()) == Truth::True {
                    return Ok(Sampled::Wrong(evidence(case, own, theirs)));
                } else if output_test.is_broken(own.share(), theirs.share()) != Truth::False {
                    suspects.push(at);
                }
            }
        }
        let diverged = izip!(&screened, &self.baseline).position(|(own, theirs)| {
            own.share().high - own.share().low
                >= theirs.share().high - theirs.share().low + OutputTest::MARGIN
        });
        let name = |at: usize| format!("`{}` on {}", self.cases[at].test.id, self.cases[at].input);
        Ok(match (suspects.into_iter().chain(doubtful).next(), diverged) {
            (Some(at), _) => Sampled::Doubtful(format!("{} fails too near the margin to tell", name(at))),
            (None, Some(at)) => Sampled::Doubtful(format!("runs end without a verdict for {}", name(at))),
            (None, None) => Sampled::Right { cases: screened.iter().filter(|it| it.undecided == 0).count() },
        })
    }

    /// Makes the runs of a piece of evidence again.
    pub(super) fn replay(&self, faulty: &Model, claimed: &Evidence) -> Result<()> {
        let Evidence::Simulation { test, input, follow_up, trials, .. } = claimed else {
            bail!("it is no simulation")
        };
        let output_test =
            witness::output_test(self.reference, test, [input, follow_up.as_ref().unwrap_or(input)])?;
        let same = |case: &&Case| (&case.test.id, &case.input, &case.follow_up) == (test, input, follow_up);
        let case =
            self.cases.iter().find(same).with_context(|| format!("`{test}` has no case on {input}"))?;
        let round = ROUNDS.into_iter().find(|round| self.trials(case, *round) == *trials);
        let [own, theirs] =
            self.confirm(faulty, case, round.with_context(|| format!("no round has {trials} trials"))?)?;
        let found = evidence(case, own, theirs);
        ensure!(found == *claimed, "at an error rate of {ERROR_RATE:e} and {found}");
        let broken = output_test.is_broken(own.confidence(), theirs.confidence());
        ensure!(broken == Truth::True, "the counts do not show a difference of {}", OutputTest::MARGIN);
        Ok(())
    }

    fn screen(&self, network: &Model) -> Result<Vec<Tally>> {
        let (plain, hyper) = self.cases.split_at(self.cases.partition_point(|case| !is_hyper(case)));
        let more = Protocol { runs: SCREENING_RUNS, ..self.protocol.clone() };
        Ok([self.tally(network, plain, &more)?, self.tally(network, hyper, &self.protocol)?].concat())
    }

    /// Makes one round of a case on the faulty network, and then on the reference.
    fn confirm(&self, faulty: &Model, case: &Case, round: u32) -> Result<[Tally; 2]> {
        let protocol = Protocol { round, ..self.protocol.clone() };
        let tally = |network| anyhow::Ok(self.tally(network, std::slice::from_ref(case), &protocol)?[0]);
        Ok([tally(faulty)?, tally(&self.reference.network)?])
    }

    fn trials(&self, case: &Case, round: u32) -> usize {
        wanted(case, &Protocol { round, ..self.protocol.clone() })
    }

    fn tally(&self, network: &Model, cases: &[Case], protocol: &Protocol) -> Result<Vec<Tally>> {
        let reports = run_cases(network, &cases.iter().collect_vec(), protocol, Some(&self.budgets))?;
        let tallies = izip!(cases, reports).map(|(case, report)| {
            let (cell, trials) = (report.cells[report.cells.len() - 1], wanted(case, protocol));
            let undecided = if cell.error.is_some() {
                trials - cell.failed
            } else {
                trials - cell.trials + cell.diverged
            };
            Tally {
                trials,
                failed: cell.failed,
                undecided,
                events: report.events.iter().map(|(_, it)| it).sum(),
            }
        });
        Ok(tallies.collect())
    }
}

fn is_hyper(case: &Case) -> bool {
    case.test.kind == TestType::Hyper
}

fn wanted(case: &Case, protocol: &Protocol) -> usize {
    protocol.scale() * if is_hyper(case) { Case::SETS } else { protocol.runs }
}

fn evidence(case: &Case, own: Tally, theirs: Tally) -> Evidence {
    Evidence::Simulation {
        test: case.test.id.clone(),
        input: case.input.clone(),
        follow_up: case.follow_up.clone(),
        trials: own.trials,
        faulty: own.failed,
        reference: theirs.failed,
        error_rate: ERROR_RATE,
    }
}
