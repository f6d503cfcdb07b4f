use anyhow::Result;
use clap::Args;
use crnbench::{CheckMethod, Harness, Output, StateQuestion};

use crate::model::Start;
use crate::numbers::{number, whole};
use crate::options::one_of;

const QUESTIONS: &[(&str, StateQuestion, &str)] = &[
    ("reachable", StateQuestion::Reachable, "Can the condition ever hold? (EF)"),
    ("always", StateQuestion::Always, "Does it hold in every reachable state? (AG)"),
    ("stable", StateQuestion::Stable, "Does it hold for good in the end, whatever the order of firings?"),
];

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    start: Start,
    /// The simulated time at which to stop; --exact also takes `inf`, for no limit
    #[arg(long, value_name = "T", required_unless_present = "decide", value_parser = number)]
    until: Option<f64>,
    /// What to check: a property of a run, such as 'F(Y > 0)'; a claim about its probability, such as 'P>=0.9 [F(Y > 0)]'; or a statistic, such as 'mean[Y]'
    #[arg(long, allow_hyphen_values = true)]
    property: String,
    /// How many runs to sample
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = whole(1_u32..=1_000_000_000))]
    runs: u32,
    /// The confidence level of the interval round the estimate
    #[arg(long, value_name = "LEVEL", default_value_t = 0.95, value_parser = number)]
    confidence: f64,
    /// Compute the probability from all reachable states, in place of sampling runs; this suits small counts
    #[arg(long, group = "states", conflicts_with_all = ["runs", "confidence", "max_events"])]
    exact: bool,
    /// Answer a yes-or-no question about a condition such as 'Y > 0', and show the shortest firings that prove the answer
    #[arg(long, value_name = "QUESTION", value_parser = one_of(QUESTIONS), group = "states", conflicts_with_all = ["until", "runs", "confidence", "max_events"])]
    decide: Option<StateQuestion>,
    /// With --exact or --decide: give up after this many states [default: 5e6]
    #[arg(long, value_name = "N", requires = "states", value_parser = whole(0..=usize::MAX))]
    max_states: Option<usize>,
    /// With --exact: give up after this many arithmetic operations [default: 3e10]
    #[arg(long, value_name = "N", requires = "exact", value_parser = whole(0..=u64::MAX))]
    max_work: Option<u64>,
}

impl Check {
    pub(super) fn run(self, harness: &Harness) -> Result<Output> {
        let Self { property, runs, confidence, max_states, max_work, .. } = self;
        let model = &self.start.read(harness)?;
        let method = if self.exact {
            CheckMethod::Exact { max_states, max_work }
        } else {
            CheckMethod::Sample { runs: runs as usize, confidence, max_events: self.start.max_events }
        };
        match self.decide {
            Some(question) => harness.decide(model, &property, question, max_states),
            None => harness.check(model, &property, self.until.unwrap_or_default(), method),
        }
    }
}
