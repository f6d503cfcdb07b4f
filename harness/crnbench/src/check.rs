//! The probability of a property, estimates such as a mean, and questions about the reachable states.

use anyhow::{Result, bail, ensure};
use crnbench_analysis::{Table, Value, row};
use crnbench_corpus::ERROR_RATE;
use crnbench_exact::{StateLimit, StateSpace, WorkLimit};
use crnbench_execute::initial_amount;
use crnbench_execute::sampling::SampledSet;
use crnbench_network::{Input, Model, Quantity};
use crnbench_property::{Confidence, Interval, Property, Reading, Truth, Vacuity};

use crate::model::{parse_estimate, parse_property};
use crate::{Harness, Output};

/// A mean, a variance or a median keeps the value of each run.
const MAX_SET: usize = 1_000_000;

/// How a probability is found. A limit that is left out has its default.
#[derive(Clone, Copy)]
pub enum CheckMethod {
    Sample { runs: usize, confidence: f64, max_events: u64 },
    Exact { max_states: Option<usize>, max_work: Option<u64> },
}

/// Which states must satisfy a condition: some reachable one, all of them, or all in the bottom components.
#[derive(Clone, Copy)]
pub enum StateQuestion {
    Reachable,
    Always,
    Stable,
}

struct Estimate {
    /// It has one row, which starts with probability, lower and upper.
    table: Table,
    /// The interval that a bound on the probability is compared with.
    interval: Interval,
    is_complete: bool,
}

impl Harness<'_> {
    /// Finds the probability that a run satisfies a property, and decides a bound on it if there is one.
    /// For a term such as `mean[X]` it gives an estimate, and for a comparison of such terms a verdict too.
    pub fn check(&self, model: &Model, property: &str, until: f64, method: CheckMethod) -> Result<Output> {
        let bare_term = parse_estimate(model, property)?;
        let is_claim = bare_term.is_none();
        let whole = bare_term.map_or_else(|| parse_property(model, property), Ok)?;
        let (property, bound) = whole
            .probability_bound()
            .filter(|_| is_claim)
            .map_or((whole.clone(), None), |(inner, relation, bound)| (inner, Some((relation, bound))));
        ensure!(until >= 0.0, "--until must be a time that is not negative");
        ensure!(
            !property.reads_follow_up(),
            "a property with a prime needs a follow-up input; give it with `crnbench test --property` and --follow-up"
        );
        let confidence = match method {
            CheckMethod::Sample { runs, .. } => Some(Confidence::new(runs, ERROR_RATE)),
            CheckMethod::Exact { .. } => None,
        };
        // That a tautology has probability 1 is a true answer, and so is an estimate that could refute nothing.
        let vacuity =
            whole.vacuity(until, confidence.as_ref().filter(|_| property.estimates() == 0), &|_, _| None);
        if let Some(why) = vacuity.filter(|it| *it != Vacuity::Tautology) {
            bail!("the property could not fail: {why}");
        }
        if property.latest_time() > until {
            self.note(format_args!("the property's windows are cut at time {until}"));
        }

        let Estimate { mut table, interval, is_complete } = match method {
            CheckMethod::Sample { runs, confidence, max_events } => {
                ensure!(until.is_finite(), "a simulation cannot run for ever; add --exact for the long run");
                ensure!(
                    0.0 < confidence && confidence < 1.0,
                    "--confidence must lie between 0 and 1, as in 0.95"
                );
                if property.estimates() > 0 {
                    ensure!(runs <= MAX_SET, "an estimate of this kind takes at most {MAX_SET} runs");
                    let set = self.sample(model, runs, max_events, |it| it.record_set(&property, until))?;
                    self.note_diverged(set.diverged, max_events);
                    return self.summarize(model, &property, &set, runs, confidence, is_claim);
                }
                self.estimate(model, &property, until, runs, confidence, max_events)?
            }
            CheckMethod::Exact { max_states, max_work } => {
                crnbench_exact::refuse_estimates(&property)?;
                self.compute(model, &property, until, max_states, max_work)?
            }
        };
        let verdict = bound.map(|(relation, bound)| interval.compare(relation, bound.into()));
        if verdict == Some(Truth::Unknown) && is_complete && matches!(method, CheckMethod::Sample { .. }) {
            self.note_unsettled();
        }
        if let Some(verdict) = verdict {
            table.header.push("verdict".to_owned());
            table.rows[0].push(word(verdict));
        }
        Ok(Output::new(table).finding_if(!is_complete || verdict == Some(Truth::False)))
    }

    fn estimate(
        &self,
        model: &Model,
        property: &Property,
        until: f64,
        runs: usize,
        confidence: f64,
        max_events: u64,
    ) -> Result<Estimate> {
        let tally =
            self.sample(model, runs, max_events, |sampling| sampling.count_outcomes(property, until))?;
        self.note_diverged(tally.diverged, max_events);
        let undecided = runs - tally.satisfied - tally.violated;
        let interval = |error_rate| Confidence::new(runs, error_rate).probability(tally.satisfied, undecided);
        let Interval { low, high } = interval(1.0 - confidence);
        let probability = (undecided == 0).then(|| tally.satisfied as f64 / runs as f64);
        let (low, high) = ((low * 1e9).floor() / 1e9, (high * 1e9).ceil() / 1e9);
        let row = row![probability, low, high, runs, undecided, self.seed()];
        let table = Table::new(["probability", "lower", "upper", "runs", "undecided", "seed"]).with([row]);
        Ok(Estimate { table, interval: interval(ERROR_RATE), is_complete: undecided == 0 })
    }

    fn note_unsettled(&self) {
        self.note(format_args!(
            "a verdict may be wrong with a chance of only {ERROR_RATE:e}, so it has an interval of its own, \
             which is usually wider than the one shown. More --runs may settle it"
        ));
    }

    fn note_diverged(&self, runs: usize, max_events: u64) {
        if runs > 0 {
            self.reporter.notice(&format!(
                "diverged: {runs} runs passed {max_events} events or overflowed, and sampling stops at five; \
                 raise --max-events or lower --until."
            ));
        }
    }

    /// Gives a row for each term that a claim about the distribution compares.
    fn summarize(
        &self,
        model: &Model,
        property: &Property,
        set: &SampledSet,
        runs: usize,
        confidence: f64,
        is_claim: bool,
    ) -> Result<Output> {
        let initial = |reading: Reading| match &property.quantities[reading.slot] {
            Quantity::Species(name) => initial_amount(model, &Input::default(), name),
            Quantity::Firings(_) => 0.0,
        };
        let summary = |error_rate: f64| {
            let each = Confidence::new(set.runs, error_rate / property.estimates() as f64);
            property.summarize(&set.record, &each, &initial)
        };
        // Runs that were cut short by their own divergences are no fair sample.
        let (is_fair, undecided) = (set.runs == runs, runs - set.runs + set.diverged);
        let finite = |value: f64| (is_fair && value.is_finite()).then_some(value);
        let rows = summary(1.0 - confidence)?.1.into_iter().map(|it| {
            let Interval { low, high } = it.interval;
            row![it.term, it.value.and_then(finite), finite(low), finite(high), runs, undecided, self.seed()]
        });
        let mut table =
            Table::new(["term", "estimate", "lower", "upper", "runs", "undecided", "seed"]).with(rows);
        let verdict = if is_claim && is_fair { summary(ERROR_RATE)?.0 } else { Truth::Unknown };
        if is_claim && undecided == 0 && verdict == Truth::Unknown {
            self.note_unsettled();
        }
        if is_claim {
            table.header.push("verdict".to_owned());
            table.rows.iter_mut().for_each(|row| row.push(word(verdict)));
        }
        Ok(Output::new(table).finding_if(undecided > 0 || verdict == Truth::False))
    }

    fn compute(
        &self,
        network: &Model,
        property: &Property,
        until: f64,
        max_states: Option<usize>,
        max_work: Option<u64>,
    ) -> Result<Estimate> {
        let work = max_work.map_or(Ok(WorkLimit::DEFAULT), WorkLimit::new)?;
        let _busy = self.reporter.busy("exploring states and moving probability");
        let space = explore(network, property, max_states)?;
        let found = space.probability(property, until, work)?;
        // Past a limit the bounds may still pin the value down. If they do not, one figure would mislead.
        let is_complete = found.limit.is_none() || found.upper - found.lower <= 1e-6;
        found.limit.iter().for_each(|limit| self.note(format_args!("{limit}; the bounds allow for that")));
        let row = row![is_complete.then_some(found.value), found.lower, found.upper, space.states().len()];
        let table = Table::new(["probability", "lower", "upper", "states"]).with([row]);
        Ok(Estimate { table, interval: Interval { low: found.lower, high: found.upper }, is_complete })
    }

    /// Decides a condition on states, with a shortest firing sequence as witness.
    pub fn decide(
        &self,
        model: &Model,
        condition: &str,
        question: StateQuestion,
        max_states: Option<usize>,
    ) -> Result<Output> {
        let (property, busy) = (&parse_property(model, condition)?, self.reporter.busy("exploring states"));
        let space = explore(model, property, max_states)?;
        let verdict = match question {
            StateQuestion::Reachable => space.can_reach(property),
            StateQuestion::Always => space.always(property),
            StateQuestion::Stable => space.stabilizes(property),
        }?;
        drop(busy);
        verdict.limit.iter().for_each(|limit| self.note(limit));
        let witness = verdict
            .witness
            .map(|labels| if labels.is_empty() { "the initial state".to_owned() } else { labels.join(", ") });
        let row = vec![word(verdict.truth), space.states().len().into(), witness.unwrap_or_default().into()];
        let table = Table::new(["verdict", "states", "witness"]).with([row]);
        Ok(Output::new(table).finding_if(verdict.truth != Truth::True))
    }
}

fn explore(network: &Model, property: &Property, max_states: Option<usize>) -> Result<StateSpace> {
    let limit = max_states.map_or(Ok(StateLimit::DEFAULT), StateLimit::new)?;
    let space = StateSpace::explore_for(network, &network.initial_counts(), [property], limit)?;
    space.invalid_law().map_or(Ok(space), |law| Err(law.into()))
}

fn word(truth: Truth) -> Value {
    format!("{truth:?}").to_lowercase().into()
}
