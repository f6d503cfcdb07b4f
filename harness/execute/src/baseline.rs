//! The reference's reports, which spare a faulty network the inputs on which its changes cannot fire.

use std::collections::HashMap;

use anyhow::Result;
use crnbench_corpus::{Case, Protocol};
use crnbench_network::{Input, Model, Reaction};
use crnbench_simulate::{Runs, live_reactions};
use itertools::Itertools;

use crate::cases::Execution;
use crate::{Budgets, Report, Start, TrialRange, run_cases};

/// All trials of some cases on a reference.
pub struct Baseline {
    pub reports: Vec<Report>,
    /// For each case, the events of the longest run from each of its starts. It is empty if a run did not finish.
    longest_runs: Vec<Vec<u64>>,
}

impl Baseline {
    pub fn new(reference: &Model, cases: &[&Case], protocol: &Protocol) -> Result<Self> {
        let execution = Execution::new(reference, cases, protocol, &TrialRange::WHOLE, None)?;
        let longest = |runs: &Runs| {
            (0..runs.len()).try_fold(0, |most, run| (!runs.diverged(run)).then(|| runs.events(run).max(most)))
        };
        let by_batch = execution.runs.iter().map(|runs| runs.as_ref().ok().and_then(longest)).collect_vec();
        let of_case = |report: &Report| {
            report.events.iter().map(|(batch, _)| by_batch[*batch]).collect::<Option<_>>().unwrap_or_default()
        };
        let reports = execution.reports(cases);
        Ok(Self { longest_runs: reports.iter().map(of_case).collect(), reports })
    }

    /// Gives what [`run_cases`] gives for another network. The other arguments are those of [`Self::new`].
    pub fn run_on(
        &self,
        network: &Model,
        budgets: &Budgets,
        reference: &Model,
        cases: &[&Case],
        protocol: &Protocol,
    ) -> Result<Vec<Report>> {
        if !differ_only_in_reactions(reference, network) {
            return run_cases(network, cases, protocol, Some(budgets));
        }
        let inputs = cases.iter().flat_map(|case| Start::of(case)).map(|start| start.input).unique();
        let is_alike: HashMap<&Input, bool> =
            inputs.map(|input| (input, can_fire(reference, input).eq(can_fire(network, input)))).collect();
        let is_changed = |at: &usize| {
            let mut starts = Start::of(cases[*at]).zip(&self.longest_runs[*at]);
            self.longest_runs[*at].is_empty()
                || starts.any(|(start, longest)| !is_alike[start.input] || *longest > budgets.of_start(start))
        };
        let changed = (0..cases.len()).filter(is_changed).collect_vec();
        let own = changed.iter().map(|at| cases[*at]).collect_vec();
        let mut reports = self.reports.clone();
        for (at, mut report) in changed.into_iter().zip(run_cases(network, &own, protocol, Some(budgets))?) {
            if report.events.len() > reports[at].events.len() {
                // The reference could not run this case, so its batches have no numbers here.
                return run_cases(network, cases, protocol, Some(budgets));
            }
            report.events.iter_mut().zip(&reports[at].events).for_each(|(own, known)| own.0 = known.0);
            reports[at] = report;
        }
        Ok(reports)
    }
}

/// The runs of such networks depend only on the reactions that can fire.
fn differ_only_in_reactions(a: &Model, b: &Model) -> bool {
    a.is_markov_chain()
        && b.is_markov_chain()
        && a.species_names().eq(b.species_names())
        && a.species_ids().all(|id| a.species(id) == b.species(id))
        && (a.rules(), a.propensity, a.state(&a.initial_counts()))
            == (b.rules(), b.propensity, b.state(&b.initial_counts()))
}

fn can_fire<'a>(network: &'a Model, input: &Input) -> impl Iterator<Item = &'a Reaction> + use<'a> {
    live_reactions(network, &input.state(network)).into_iter().map(|at| network.reaction(at))
}
