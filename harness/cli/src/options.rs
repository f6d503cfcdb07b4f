//! The options that many commands share.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use crnbench::{Amounts, Corpus, Harness, Output, Overrides, Propensity, Registry, SystemSize, Technique};

use crate::numbers::{number, whole};
use crate::output::{Format, Terminal};

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// How results are printed
    #[arg(long, global = true, default_value = "table")]
    pub(crate) format: Format,
    /// The seed of all random choices; the same seed gives the same results [default: 1]
    #[arg(long, global = true, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// How many threads to use; results do not depend on it [default: one per core]
    #[arg(long, global = true, value_name = "N", value_parser = whole(1_u16..=1024))]
    pub(crate) jobs: Option<u16>,
    /// Use the subjects in DIR/subjects, in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// How fast `2A -> ...` fires with n copies of A: falling-factorial is k n(n-1), and binomial is half that [default: the model's, or falling-factorial]
    #[arg(long, global = true, value_name = "NAME")]
    propensity: Option<Propensity>,
    /// How to read an SBML file's amounts: `declared` follows its units, and `counts` takes them as molecules
    #[arg(long, global = true, value_name = "KIND", default_value = "declared")]
    amounts: Amounts,
    /// How many molecules one unit of amount in an SBML file stands for
    #[arg(long, global = true, value_name = "N", conflicts_with = "amounts")]
    system_size: Option<SystemSize>,
}

impl Common {
    pub(crate) fn harness(&self) -> Harness<'static> {
        let Self { seed, propensity, amounts, system_size, .. } = *self;
        let amounts = system_size.map_or(amounts, Amounts::SystemSize);
        let corpus = self.corpus.clone().map_or(Corpus::BuiltIn, Corpus::Folder);
        Harness { corpus, registry: Registry::built_in(), seed, propensity, amounts, reporter: &Terminal }
    }
}

/// How much of a study's results is printed.
#[derive(Args)]
pub(crate) struct Detail {
    /// Print every table, in place of the one-screen overview
    #[arg(long)]
    all_tables: bool,
}

impl Detail {
    pub(crate) fn apply(&self, output: Output) -> Result<Output> {
        if self.all_tables { output.with_all_tables() } else { Ok(output) }
    }
}

/// How tests are run.
#[derive(Args)]
pub(crate) struct RunLimits {
    /// How often each test is run on each input [default: 100]
    #[arg(long, value_name = "N", value_parser = whole(0..=usize::MAX))]
    runs: Option<usize>,
    /// The simulated time at which tests are judged [default: the subject's, or 100]
    #[arg(long, value_name = "T", value_parser = number)]
    until: Option<f64>,
    /// Give up a run of the correct network after this many reaction events [default: 1e7]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    max_events: Option<u64>,
}

impl RunLimits {
    pub(crate) fn overrides(&self) -> Overrides {
        let Self { runs, until, max_events } = *self;
        Overrides { runs, until, max_events, ..Overrides::default() }
    }
}

/// How tests are made and run. `repair` has a `--budget` of its own, so it takes only [`RunLimits`].
#[derive(Args)]
pub(crate) struct BudgetedLimits {
    #[command(flatten)]
    limits: RunLimits,
    /// How many reaction events a technique may simulate on a subject, to make its tests and run them once, such as 1e7
    #[arg(long, value_name = "EVENTS", value_parser = whole(0..=u64::MAX))]
    budget: Option<u64>,
}

impl BudgetedLimits {
    pub(crate) fn overrides(&self) -> Overrides {
        Overrides { budget: self.budget, ..self.limits.overrides() }
    }
}

/// Parses the id of a built-in technique of some kind.
pub(crate) fn technique_ids(among: impl Fn(&Technique) -> bool) -> PossibleValuesParser {
    let techniques = Registry::built_in().all().filter(|it| among(it));
    PossibleValuesParser::new(techniques.map(|it| PossibleValue::new(it.id.as_str()).help(it.summary)))
}

/// Parses one of the fixed words of a type.
pub(crate) fn term_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|it| name(*it)))
        .map(move |word| *all.iter().find(|it| name(**it) == word).expect("a possible value"))
}

/// Parses one of some values, each with its name and its help, which may be empty.
pub(crate) fn one_of<T: Copy + Send + Sync>(
    values: &'static [(&str, T, &str)],
) -> impl TypedValueParser<Value = T> {
    let possible = values.iter().map(|&(name, _, help)| match help {
        "" => PossibleValue::new(name),
        _ => PossibleValue::new(name).help(help),
    });
    PossibleValuesParser::new(possible)
        .map(|name| values.iter().find(|it| it.0 == name).expect("a possible value").1)
}
