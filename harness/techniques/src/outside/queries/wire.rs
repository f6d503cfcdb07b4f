//! Queries and replies. The published schemas are made from these types and their comments.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU64;

use anyhow::{Result, anyhow, bail, ensure};
use crnbench_base::unknown;
use crnbench_records::Outcome;
use itertools::Itertools;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use crate::outside::json;
use crate::outside::protocol::{Counts, Generated};

/// A query may have this many bytes.
const MAX_QUERY: usize = 16 << 20;

/// What an outside technique asks of crnbench during a call, as one line on standard output.
#[derive(JsonSchema)]
#[schemars(tag = "query", rename_all = "snake_case")]
pub(in crate::outside) enum Query {
    /// The counts in some runs.
    Runs(RunsQuery),
    /// How each case fares.
    Verdicts(CasesQuery),
    /// Which reactions fire in each case.
    Fired(CasesQuery),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::outside) struct RunsQuery {
    /// A whole network in the text format, as in a repairer's answer. Default: that of the request.
    pub(super) network: Option<String>,
    /// Species that it leaves out start as the network says.
    #[serde(default)]
    pub(super) input: Counts,
    /// When to read the counts, in increasing order. Default: the evaluation time.
    pub(super) times: Option<Vec<f64>>,
    /// The species to read. Default: all, unless the query has `firings`.
    pub(super) species: Option<Vec<String>>,
    /// The labels of the reactions whose firings are counted.
    pub(super) firings: Option<Vec<String>>,
    /// Default: the runs of the budget, or 100 for a verifier.
    pub(super) runs: Option<usize>,
    /// The number of the first run. The same number gives the same run.
    #[serde(default)]
    pub(super) first: u32,
    /// A run that needs more events has diverged. Default: 10 million.
    pub(super) max_events: Option<NonZeroU64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::outside) struct CasesQuery {
    /// A whole network in the text format, as in a repairer's answer. Default: that of the request.
    pub(super) network: Option<String>,
    /// Places in the request's `cases`, counted from 0. Default: all.
    pub(super) cases: Option<Vec<usize>>,
    /// In place of `cases`: tests as in a generator's answer.
    pub(super) tests: Option<Vec<Generated>>,
    /// How often each case is run. Default: as the judge runs it for `verdicts`, and 5 times for `fired`.
    pub(super) runs: Option<usize>,
    /// It lowers the most events that one run may take.
    pub(super) max_events: Option<NonZeroU64>,
}

impl Query {
    pub(super) fn parse(text: &str) -> Result<Self> {
        const KINDS: [&str; 3] = ["runs", "verdicts", "fired"];
        ensure!(text.len() <= MAX_QUERY, "a query may have {} MiB", MAX_QUERY >> 20);
        let mut keys = json::object(text).map_err(|why| {
            anyhow!("a query is one JSON object on one line, and {why}; other text belongs on standard error")
        })?;
        let Some(Value::String(kind)) = keys.remove("query") else {
            bail!("a query has the key `query`, whose value is one of {}", KINDS.join(", "));
        };
        // Serde's own tagged enums would not say which key is wrong.
        Ok(match &*kind {
            "runs" => Self::Runs(json::read(keys)?),
            "verdicts" => Self::Verdicts(json::read(keys)?),
            "fired" => Self::Fired(json::read(keys)?),
            _ => bail!(unknown("query", &kind, KINDS)),
        })
    }
}

/// The reply to a query that was answered.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "Answered")]
pub struct Reply {
    #[serde(flatten)]
    pub found: Found,
    /// What the query cost.
    pub events: u64,
    pub events_left: u64,
    /// For a repairer: how many more networks it may run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluations_left: Option<u64>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Found {
    Runs(RunCounts),
    /// One for each case, in the order of the query.
    Verdicts(Vec<CaseVerdict>),
    /// For each case, the labels of the reactions that fired.
    Fired(Vec<Vec<String>>),
}

#[derive(Debug)]
pub struct RunCounts {
    pub runs: usize,
    pub times: Vec<f64>,
    /// The species, and then the reactions whose firings were counted.
    pub names: Vec<String>,
    /// By run, then by time, then by name. A value is NaN once its run has diverged.
    pub values: Vec<f64>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CaseVerdict {
    /// One of pass, fail, diverged, error and vacuous.
    #[schemars(with = "String")]
    pub outcome: Outcome,
    /// A trial is a run, a pair of runs, or a set of runs for a test of a distribution.
    pub trials: usize,
    pub failed: usize,
    pub diverged: usize,
}

/// The reply to a query that was refused.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "Refused")]
pub struct QueryError {
    pub error: String,
    /// If it is true, every later query is refused too.
    pub out_of_budget: bool,
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.error)
    }
}

impl std::error::Error for QueryError {}

#[derive(Serialize, JsonSchema)]
struct WireCounts<'a> {
    times: &'a [f64],
    /// The species, and then the reactions whose firings were counted.
    names: &'a [String],
    /// By run, then by time, then by name. A value is null once its run has diverged.
    #[schemars(with = "Vec<Vec<Vec<Option<f64>>>>")]
    counts: Vec<Vec<Amounts<'a>>>,
}

/// Whole amounts are written without a point, so that programs read them as integers.
struct Amounts<'a>(&'a [f64]);

impl Serialize for Amounts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number =
            |it: &f64| if *it == (*it as i64) as f64 { Value::from(*it as i64) } else { Value::from(*it) };
        serializer.collect_seq(self.0.iter().map(number))
    }
}

impl Serialize for RunCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { runs, times, names, values } = self;
        let amounts = |run, time| Amounts(&values[(run * times.len() + time) * names.len()..][..names.len()]);
        let counts = (0..*runs).map(|run| (0..times.len()).map(|time| amounts(run, time)).collect_vec());
        WireCounts { times, names, counts: counts.collect() }.serialize(serializer)
    }
}

impl JsonSchema for RunCounts {
    fn schema_name() -> Cow<'static, str> {
        "RunCounts".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        WireCounts::json_schema(generator)
    }
}
