//! Abstract tests, inputs, and the concrete tests that they make.

use std::fmt;
use std::sync::Arc;

use crnbench_network::{Count, Network, Quantity};
use crnbench_property::Property;
use itertools::Itertools;

/// The chance, per subject and technique, that any claim about a probability is wrongly refuted.
pub const ERROR_RATE: f64 = 1e-6;

/// Initial counts by name. Other species start as the network says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(pub Vec<(String, Count)>);

impl Input {
    /// Reads `X=1 Y=2`, with any spaces, commas or semicolons.
    pub fn parse(text: &str, network: &Network) -> Result<Self, String> {
        let spaced = text.replace('=', " = ").replace([',', ';'], " ");
        let assignment = |words: &[&str]| match words {
            [name, "=", count] => {
                network.require_species(name)?;
                Ok(((*name).to_owned(), Count::parse(name, count)?))
            }
            _ => Err(format!("expected counts such as `X=1 Y=2`, and found `{}`", words.join(" "))),
        };
        let counts: Vec<_> =
            spaced.split_whitespace().collect_vec().chunks(3).map(assignment).try_collect()?;
        if let Some(name) = counts.iter().map(|(name, _)| name).duplicates().next() {
            return Err(format!("{name} is given twice"));
        }
        Ok(Self(counts))
    }

    pub fn count(&self, network: &Network, species: &str) -> Count {
        let given = self.0.iter().find(|(name, _)| name == species).map(|(_, count)| *count);
        given.or_else(|| Some(network.species(network.find_species(species)?).initial)).unwrap_or_default()
    }

    /// A count for each species of the network.
    pub fn state(&self, network: &Network) -> Vec<Count> {
        let mut counts = network.initial_counts();
        for (id, count) in
            self.0.iter().filter_map(|(name, count)| Some((network.find_species(name)?, count)))
        {
            counts[id.index()] = *count;
        }
        counts
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().format_with(" ", |(name, count), f| f(&format_args!("{name}={count}"))).fmt(f)
    }
}

/// How much of a run a test reads, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Observes {
    Outputs,
    Species,
    Firings,
}

impl Observes {
    pub fn name(self) -> &'static str {
        match self {
            Self::Outputs => "outputs",
            Self::Species => "species",
            Self::Firings => "firings",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestType {
    /// One run's outputs.
    Functional,
    /// One run's other species, or its firings.
    Internal,
    /// Two runs.
    Metamorphic,
    /// Sets of runs.
    Hyper,
}

impl TestType {
    pub fn name(self) -> &'static str {
        match self {
            Self::Functional => "functional",
            Self::Internal => "internal",
            Self::Metamorphic => "metamorphic",
            Self::Hyper => "hyper",
        }
    }
}

/// A named property. Its type and what it observes follow from what it reads, so neither can be misdeclared.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub id: String,
    pub property: Property,
    pub kind: TestType,
    pub observes: Observes,
}

impl Test {
    pub fn new(id: String, property: Property, outputs: &[String]) -> Self {
        let level = |quantity: &Quantity| match quantity {
            Quantity::Species(name) if outputs.contains(name) => Observes::Outputs,
            Quantity::Species(_) => Observes::Species,
            Quantity::Firings(_) => Observes::Firings,
        };
        let observes = property.observed().map(level).max().unwrap_or(Observes::Outputs);
        let kind = match observes {
            _ if property.estimates() > 0 => TestType::Hyper,
            _ if property.reads_follow_up() => TestType::Metamorphic,
            Observes::Outputs => TestType::Functional,
            Observes::Species | Observes::Firings => TestType::Internal,
        };
        Self { id, property, kind, observes }
    }
}

/// A concrete test.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub test: Arc<Test>,
    /// Its input's number among those of the test, from 1.
    pub number: usize,
    pub input: Input,
    pub follow_up: Option<Input>,
    /// The guard is false on this input, no follow-up satisfies it, or the test could not fail. Such a case is
    /// counted and never run.
    pub vacuous: bool,
    /// Of each confidence interval that a hyper test uses.
    pub error_rate: f64,
    /// Its own number of runs, in place of the study's.
    pub runs: Option<usize>,
    /// It is judged at this time if the evaluation time is later.
    pub stop: f64,
}

impl Case {
    /// How many sets of runs a hyper test is tried on.
    pub const SETS: usize = 10;

    pub fn new(test: &Arc<Test>, number: usize, input: Input) -> Self {
        Self {
            test: Arc::clone(test),
            number,
            input,
            follow_up: None,
            vacuous: false,
            error_rate: 0.0,
            runs: None,
            stop: f64::INFINITY,
        }
    }

    /// Such as `difference:3`.
    pub fn name(&self) -> String {
        format!("{}:{}", self.test.id, self.number)
    }

    /// Divides [`ERROR_RATE`] among the intervals of a suite. Up to 1,000 intervals the share is
    /// fixed, so that adding a test leaves the verdicts of the others alone.
    pub fn share_error_rate(suite: &mut [Self]) {
        let live = suite.iter().filter(|case| !case.vacuous);
        let intervals = Self::SETS * live.map(|case| case.test.property.estimates()).sum::<usize>();
        suite.iter_mut().for_each(|case| case.error_rate = ERROR_RATE / intervals.max(1000) as f64);
    }
}
