use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use crnbench_analysis::{Table, Value, row};
use crnbench_base::Source;
use crnbench_corpus::ERROR_RATE;
use crnbench_exact::{StateLimit, StateSpace, WorkLimit};
use crnbench_execute::sampling::Sampling;
use crnbench_network::Network;
use crnbench_network::formats::Model;
use crnbench_property::{Confidence, Interval, Property, Truth, Vacuity, Vocabulary};

use crate::model::Start;
use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    start: Start,
    /// The evaluation time; with --exact, `inf` for the long run
    #[arg(long, value_name = "T", allow_negative_numbers = true, required_unless_present = "decide")]
    until: Option<f64>,
    /// A property of one run, such as 'FG(Y[t] == X[0])', or a bound on its probability, such as 'P>=0.9 [F(Y > 0)]'
    #[arg(long, allow_hyphen_values = true)]
    property: String,
    /// How many runs to sample
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    runs: u32,
    /// The confidence of the interval (Clopper-Pearson)
    #[arg(long, value_name = "LEVEL", default_value_t = 0.95)]
    confidence: f64,
    /// Compute the probability from the state space, with an error bound
    #[arg(long, group = "states", conflicts_with_all = ["runs", "confidence", "max_events"])]
    exact: bool,
    /// Decide a condition on states from the state space, with a shortest firing sequence as witness
    #[arg(long, value_name = "QUESTION", group = "states", conflicts_with_all = ["until", "runs", "confidence", "max_events"])]
    decide: Option<Question>,
    /// The most states to explore [default: 5000000]
    #[arg(long, value_name = "N", requires = "states")]
    max_states: Option<usize>,
    /// The most numerical operations [default: 30000000000]
    #[arg(long, value_name = "N", requires = "exact")]
    max_work: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Question {
    /// Some reachable state satisfies it (EF)
    Reachable,
    /// Every reachable state does (AG)
    Always,
    /// Every state of every bottom component does: stable computation
    Stable,
}

/// A row that starts with probability, lower and upper.
struct Estimate {
    table: Table,
    /// What a bound is held against.
    sure: Interval,
    complete: bool,
}

impl Check {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let model = &self.start.load(common)?;
        let source = Source::new("--property", &self.property);
        let whole = Vocabulary::new(model.scheme())
            .property(&source.text)
            .map_err(|problem| source.diagnose(problem))?;
        if let Some(question) = self.decide {
            return self.decide(model.network()?, &whole, question, common);
        }
        let (property, bound) = whole
            .probability_bound()
            .map_or((whole.clone(), None), |(inner, relation, bound)| (inner, Some((relation, bound))));
        let until = self.until.unwrap_or_default();
        ensure!(until >= 0.0, "--until must be a time that is not negative");
        ensure!(
            !property.reads_follow_up(),
            "a property with a prime needs a follow-up input, which only a subject's tests have"
        );
        ensure!(
            property.estimates() == 0,
            "check takes a property of one run, or one bound such as P>=0.9 [...] around it"
        );
        let confidence = (!self.exact).then(|| Confidence::new(self.runs as usize, ERROR_RATE));
        // That a tautology has probability 1 is a true answer.
        if let Some(why) =
            whole.vacuity(until, confidence.as_ref(), &|_, _| None).filter(|it| *it != Vacuity::Tautology)
        {
            bail!("the property could not fail: {why}");
        }
        if property.latest_time() > until {
            output::notice(format_args!("note: the property's windows are cut at time {until}"));
        }

        let Estimate { mut table, sure, complete } = if self.exact {
            self.compute(model.network()?, &property, until)?
        } else {
            self.sample(model, &property, until, common.seed())?
        };
        let verdict = bound.map(|(relation, bound)| sure.compare(relation, bound.into()));
        if let Some(verdict) = verdict {
            table.header.push("verdict".to_owned());
            table.rows[0].push(word(verdict));
        }
        common.format.print(&table)?;
        Ok(Status::finding_if(!complete || verdict == Some(Truth::False)))
    }

    fn sample(&self, model: &Model, property: &Property, until: f64, seed: u64) -> Result<Estimate> {
        ensure!(until.is_finite(), "a simulation cannot run for ever; add --exact for the long run");
        ensure!(0.0 < self.confidence && self.confidence < 1.0, "--confidence must lie between 0 and 1");
        let (runs, max_events) = (self.runs as usize, self.start.max_events);
        let bar = output::progress_bar("runs", runs);
        let tally = Sampling { model, seed, runs, max_events, progress: &|runs| bar.inc(runs as u64) }
            .tally(property, until)?;
        drop(bar);
        if tally.diverged > 0 {
            output::notice(format_args!(
                "diverged: {} runs passed {max_events} events or overflowed, and sampling stops at five; \
                 raise --max-events or lower --until.",
                tally.diverged
            ));
        }
        let undecided = runs - tally.satisfied - tally.violated;
        let interval = |error_rate| Confidence::new(runs, error_rate).probability(tally.satisfied, undecided);
        let Interval { low, high } = interval(1.0 - self.confidence);
        let probability = (undecided == 0).then(|| tally.satisfied as f64 / runs as f64);
        let row = row![
            figure(probability),
            (low * 1e9).floor() / 1e9,
            (high * 1e9).ceil() / 1e9,
            runs,
            undecided,
            Value::guess(&seed.to_string())
        ];
        let table = Table::new(["probability", "lower", "upper", "runs", "undecided", "seed"]).with([row]);
        Ok(Estimate { table, sure: interval(ERROR_RATE), complete: undecided == 0 })
    }

    fn explore(&self, network: &Network, property: &Property) -> Result<StateSpace> {
        let limit =
            self.max_states.map_or(Ok(StateLimit::DEFAULT), StateLimit::new).map_err(|why| anyhow!(why))?;
        Ok(StateSpace::explore_for(network, &network.initial_counts(), [property], limit))
    }

    fn compute(&self, network: &Network, property: &Property, until: f64) -> Result<Estimate> {
        let work =
            self.max_work.map_or(Ok(WorkLimit::DEFAULT), WorkLimit::new).map_err(|why| anyhow!(why))?;
        let _spinner = output::spinner("exploring states and moving probability");
        let space = self.explore(network, property)?;
        let found = space.probability(property, until, work)?;
        // Past a limit the bounds may still pin the value down.
        let complete = found.limit.is_none() || found.upper - found.lower <= 1e-6;
        found
            .limit
            .iter()
            .for_each(|limit| output::notice(format_args!("note: {limit}; the bounds allow for that")));
        let row =
            row![figure(complete.then_some(found.value)), found.lower, found.upper, space.states().len()];
        let table = Table::new(["probability", "lower", "upper", "states"]).with([row]);
        Ok(Estimate { table, sure: Interval { low: found.lower, high: found.upper }, complete })
    }

    fn decide(
        &self,
        network: &Network,
        property: &Property,
        question: Question,
        common: &Common,
    ) -> Result<Status> {
        let spinner = output::spinner("exploring states");
        let space = self.explore(network, property)?;
        let verdict = match question {
            Question::Reachable => space.can_reach(property),
            Question::Always => space.always(property),
            Question::Stable => space.stabilizes(property),
        }?;
        drop(spinner);
        verdict.limit.iter().for_each(|limit| output::notice(format_args!("note: {limit}")));
        let witness = verdict
            .witness
            .map(|labels| if labels.is_empty() { "the initial state".to_owned() } else { labels.join(", ") });
        let row = vec![word(verdict.truth), space.states().len().into(), witness.unwrap_or_default().into()];
        common.format.print(&Table::new(["verdict", "states", "witness"]).with([row]))?;
        Ok(Status::finding_if(verdict.truth != Truth::True))
    }
}

/// Where a limit leaves the probability open, one figure would mislead, and only the bounds are given.
fn figure(probability: Option<f64>) -> Value {
    probability.map_or("".into(), Value::from)
}

fn word(truth: Truth) -> Value {
    format!("{truth:?}").to_lowercase().into()
}
