//! Concrete tests as both papers ran them: 100 runs, and a formula read in the state at a given time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow, bail};
use crnbench_base::{Progress, Source};
use crnbench_network::{Count, Model, Quantity};
use crnbench_property::{Atom, Formula, Interval, Moment, Property, Temporal, Truth, Vocabulary, Which};
use crnbench_simulate::{Batch, Observations, Runs, Simulation};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;

pub(super) const RUNS: usize = 100;

/// Initial counts by species. Other species start at 0, and a name that the model lacks is ignored.
pub type PublishedInput = BTreeMap<String, Count>;

/// The input of a concrete test, or the two inputs of a metamorphic one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublishedCase {
    pub source: PublishedInput,
    pub follow_up: Option<PublishedInput>,
}

/// A formula about one state, or about the states of two runs at the same time.
pub(super) struct Oracle(Property);

pub(super) struct Trial<'a> {
    pub(super) oracle: &'a Oracle,
    pub(super) case: &'a PublishedCase,
    /// A run with more events fails.
    pub(super) max_events: u64,
}

/// The verdict of a test's runs on one model, under the authors' rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PublishedVerdict {
    Survived,
    Flaky,
    Deterministic,
}

impl PublishedVerdict {
    pub(super) const ALL: [Self; 3] = [Self::Survived, Self::Flaky, Self::Deterministic];

    pub(super) fn of(failures: usize, runs: usize) -> Self {
        match failures {
            0 => Self::Survived,
            _ if failures < runs => Self::Flaky,
            _ => Self::Deterministic,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Survived => "survived",
            Self::Flaky => "flaky",
            Self::Deterministic => "deterministic",
        }
    }

    pub(super) fn is_detected(self) -> bool {
        self != Self::Survived
    }
}

impl Oracle {
    /// Reads `p` or `FG(p)`, where `p` is a state formula over the names of `network`.
    pub(super) fn parse(name: &str, text: &str, network: &Model) -> Result<Self> {
        let parsed = Vocabulary::new(network).property(text);
        let mut property = parsed.map_err(|problem| Source::new(name, text).diagnose(problem))?;
        if let Formula::Leaf(Atom::Path(path)) = &property.formula
            && let Temporal::EventuallyAlways(state) = &**path
        {
            property.formula = state.clone();
        }
        if !property.formula.is_state_formula() {
            bail!("{name}: `{text}` is not about one state");
        }
        Ok(Self(property))
    }
}

/// For each trial and time, how many of the runs fail. Trials on one input read the same runs.
///
/// An oracle that names a species or a counter which `network` lacks fails every run.
pub(super) fn failures(
    network: &Model,
    trials: &[Trial],
    times: &[f64],
    seed: u64,
) -> Result<Vec<Vec<usize>>> {
    let exists = |quantity: &Quantity| match quantity {
        Quantity::Species(name) => network.find_species(name).is_some(),
        Quantity::Firings(label) => network.find_reaction(label).is_some(),
    };
    let mut sampled = IndexSet::new();
    let mut budgets = IndexMap::<(&PublishedInput, Which), u64>::new();
    let is_readable = |trial: &&Trial| trial.oracle.0.quantities.iter().all(exists);
    for trial in trials.iter().filter(is_readable) {
        sampled.extend(&trial.oracle.0.quantities);
        for start in trial.starts() {
            let budget = budgets.entry(start).or_default();
            *budget = trial.max_events.max(*budget);
        }
    }

    let samples: Vec<Quantity> = sampled.iter().copied().cloned().collect();
    let simulate = |((input, which), max_events): (&(&PublishedInput, Which), &u64)| {
        let count = |name| input.get(name).copied().unwrap_or_default();
        let initial: Vec<Count> = network.species_names().map(count).collect();
        let simulation =
            Simulation::new(network, &initial, Observations { times, samples: &samples, watches: &[] })?;
        // A follow-up is independent of its source even where both start alike.
        let replica = u64::from(*which == Which::FollowUp);
        Ok(simulation.run(&Batch { replica, max_events: *max_events, ..Batch::new(seed, 0..RUNS) }))
    };
    let runs: Vec<Runs> = Vec::from_iter(&budgets).into_par_iter().map(simulate).collect::<Result<_>>()?;

    let count = |trial: &Trial| {
        if !is_readable(&trial) {
            return Ok(vec![RUNS; times.len()]);
        }
        let quantities = &trial.oracle.0.quantities;
        let columns: Vec<usize> = quantities.iter().filter_map(|it| sampled.get_index_of(it)).collect();
        let side = |start: (&PublishedInput, Which)| Side {
            initial: quantities.iter().map(|quantity| initial_value(start.0, quantity)).collect(),
            runs: &runs[budgets.get_index_of(&start).expect("simulated above")],
        };
        let sides: Vec<Side> = trial.starts().map(side).collect();
        (times.iter().copied().enumerate())
            .map(|time| (0..RUNS).map(|run| trial.fails(&sides, &columns, run, time).map(usize::from)).sum())
            .collect()
    };
    trials.par_iter().map(count).collect()
}

fn initial_value(input: &PublishedInput, quantity: &Quantity) -> f64 {
    match quantity {
        Quantity::Species(name) => input.get(name).map_or(0.0, |count| count.get() as f64),
        Quantity::Firings(_) => 0.0,
    }
}

/// The source or the follow-up of a trial.
struct Side<'a> {
    /// The initial value of each of the oracle's quantities.
    initial: Vec<f64>,
    runs: &'a Runs,
}

impl<'a> Trial<'a> {
    fn starts(&self) -> impl Iterator<Item = (&'a PublishedInput, Which)> + use<'a> {
        let follow_up = self.case.follow_up.iter().map(|input| (input, Which::FollowUp));
        std::iter::once((&self.case.source, Which::Source)).chain(follow_up)
    }

    fn fails(
        &self,
        sides: &[Side],
        columns: &[usize],
        run: usize,
        (step, time): (usize, f64),
    ) -> Result<bool> {
        if sides
            .iter()
            .any(|side| side.runs.known_until(run) <= time || side.runs.events(run) > self.max_events)
        {
            return Ok(true);
        }
        let truth = self.oracle.0.formula.truth_in_state(|reading| {
            let Some(side) = sides.get(reading.which as usize) else { return Interval::ANY };
            Interval::from(match reading.moment {
                Moment::Initial => side.initial[reading.slot],
                Moment::Current => side.runs.samples(run, step)[columns[reading.slot]],
            })
        });
        match truth.map_err(|why| anyhow!("cannot evaluate `{}`: {why}", self.oracle.0))? {
            Truth::Unknown => bail!("`{}` needs a follow-up input", self.oracle.0),
            truth => Ok(truth == Truth::False),
        }
    }
}

/// Maps models in parallel, keeping their order.
pub(super) fn each_model<M: Sync, T: Send>(
    models: &[M],
    progress: Progress,
    work: impl Fn(&M) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let done = AtomicUsize::new(0);
    progress(0, models.len());
    let step =
        |model| work(model).inspect(|_| progress(done.fetch_add(1, Ordering::Relaxed) + 1, models.len()));
    // All results are collected first, so that the error reported does not depend on the threads.
    models.par_iter().with_max_len(1).map(step).collect::<Vec<_>>().into_iter().collect()
}

#[cfg(test)]
pub(super) mod tests {

    use crnbench_network::text;

    use super::*;

    pub(crate) fn network(text: &str) -> Model {
        text::parse(&Source::new("model", text)).unwrap()
    }

    pub(crate) fn input(counts: &[(&str, u32)]) -> PublishedInput {
        counts.iter().map(|(name, n)| ((*name).to_owned(), Count::new(name, (*n).into()).unwrap())).collect()
    }

    /// The failures of `model` at times 0.7 and 100, with `A` at 1 in the source and the follow-up.
    fn count(model: &str, oracle: &str, limits: &[u64]) -> Vec<Vec<usize>> {
        let oracle = Oracle::parse("test", oracle, &network("move: A -> B")).unwrap();
        let start = input(&[("A", 1), ("Stray", 9)]);
        let case = PublishedCase { source: start.clone(), follow_up: Some(start) };
        let trials = limits.iter().map(|limit| Trial { oracle: &oracle, case: &case, max_events: *limit });
        failures(&network(model), &Vec::from_iter(trials), &[0.7, 100.0], 1).unwrap()
    }

    #[test]
    fn a_formula_is_read_at_each_time_and_not_along_the_way() {
        let failed = count("move: A -> B", "FG(B == A[0] && move == 1)", &[10]).remove(0);
        assert!((25..75).contains(&failed[0]) && failed[1] == 0, "{failed:?}");
    }

    #[test]
    fn a_follow_up_from_the_same_input_is_another_run() {
        assert!((25..75).contains(&count("move: A -> B", "B' == B", &[10])[0][0]));
    }

    #[test]
    fn naming_what_the_model_lacks_fails() {
        assert_eq!(count("move: A -> null", "B >= 0", &[10]), [[RUNS, RUNS]]);
        assert_eq!(count("other: A -> B", "move >= 0", &[10]), [[RUNS, RUNS]]);
    }

    #[test]
    fn each_trial_keeps_its_own_event_limit_on_shared_runs() {
        let failed = count("A -> A + B", "B >= 0", &[10, 1000]);
        assert_eq!((failed[0][1], failed[1][1]), (RUNS, 0));
        assert_eq!(count("A -> A + B", "B >= 0", &[10]), [[0, RUNS]]);
    }
}
