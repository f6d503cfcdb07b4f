//! The evidence that puts a fault in a class. `docs/methods/faults.md` defines both.

use std::fmt;

use crnbench_exact::bounded::Witness;
use crnbench_network::Input;
use crnbench_records::{Class, Strength};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case", deny_unknown_fields)]
pub enum Evidence {
    /// The firings lead to a state that breaks a test, which the reference cannot break on this input.
    WrongOutput {
        test: String,
        input: Input,
        firings: Vec<String>,
    },
    /// Bounds on the probability that a test holds, from at most `states` states of the faulty network.
    Probability {
        test: String,
        input: Input,
        faulty: [f64; 2],
        reference: [f64; 2],
        states: usize,
    },
    /// How many trials of a test failed. Those that diverged or were given up are not among them.
    Simulation {
        test: String,
        input: Input,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        follow_up: Option<Input>,
        trials: usize,
        faulty: usize,
        reference: usize,
        error_rate: f64,
    },
    /// One set of this many runs refutes a hyper test, and a larger set of the reference's does not.
    Refutation {
        test: String,
        input: Input,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        follow_up: Option<Input>,
        runs: usize,
        error_rate: f64,
    },
    /// The firings lead out of the reference's complete state space.
    NewState {
        input: Input,
        firings: Vec<String>,
    },
    /// The firings raise a weighted sum that no reaction of the reference can raise on this input.
    BrokenInvariant {
        input: Input,
        firings: Vec<String>,
        weights: IndexMap<String, i64>,
    },
    /// The same for the first `firings` of a seeded run, whose number counts from 0.
    RaisedSum {
        input: Input,
        run: usize,
        firings: usize,
        weights: IndexMap<String, i64>,
    },
    /// Each network can make every move of the other.
    SameMoves {},
    /// Both networks reach the same states on this many small inputs, and the fault acts in some.
    SameStates {
        inputs: usize,
        largest: Input,
    },
    /// No intended input enables a reaction in which the networks differ.
    NeverEnabled {},
    SameDynamics {},
    Lacking {
        reason: String,
    },
}

impl From<Witness> for Evidence {
    fn from(witness: Witness) -> Self {
        match witness {
            Witness::Firings { test, input, firings } => Self::WrongOutput { test, input, firings },
            Witness::Probability { test, input, faulty, reference, states } => {
                Self::Probability { test, input, faulty, reference, states }
            }
        }
    }
}

impl Evidence {
    pub fn class(&self) -> Class {
        match self {
            Self::WrongOutput { .. }
            | Self::Probability { .. }
            | Self::Simulation { .. }
            | Self::Refutation { .. } => Class::Functional,
            Self::NewState { .. } | Self::BrokenInvariant { .. } | Self::RaisedSum { .. } => Class::Internal,
            Self::SameMoves {} | Self::SameStates { .. } => Class::Kinetic,
            Self::NeverEnabled {} => Class::Dormant,
            Self::SameDynamics {} => Class::Equivalent,
            Self::Lacking { .. } => Class::Undecided,
        }
    }

    /// The test of outputs that fails. Only the evidence of a functional fault has one.
    pub fn test(&self) -> Option<&str> {
        match self {
            Self::WrongOutput { test, .. }
            | Self::Probability { test, .. }
            | Self::Simulation { test, .. }
            | Self::Refutation { test, .. } => Some(test),
            _ => None,
        }
    }

    /// The input on which the fault shows, if the evidence is about a single one.
    pub fn input(&self) -> Option<&Input> {
        match self {
            Self::WrongOutput { input, .. }
            | Self::Probability { input, .. }
            | Self::Simulation { input, .. }
            | Self::Refutation { input, .. }
            | Self::NewState { input, .. }
            | Self::BrokenInvariant { input, .. }
            | Self::RaisedSum { input, .. } => Some(input),
            _ => None,
        }
    }

    /// The second input, if the failing test compares two runs.
    pub fn follow_up(&self) -> Option<&Input> {
        match self {
            Self::Simulation { follow_up, .. } | Self::Refutation { follow_up, .. } => follow_up.as_ref(),
            _ => None,
        }
    }

    /// The strength of the class as a whole. That an internal or kinetic fault has right outputs is never proved.
    pub fn strength(&self) -> Strength {
        match self.class() {
            _ if matches!(self, Self::Simulation { .. } | Self::Refutation { .. }) => Strength::Statistical,
            Class::Functional | Class::Dormant | Class::Equivalent => Strength::Proof,
            Class::Internal | Class::Kinetic => Strength::Bounded,
            Class::Undecided | Class::Stale | Class::Unclassified => Strength::None,
        }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let range = |[low, high]: &[f64; 2]| format!("{low} to {high}");
        match self {
            Self::WrongOutput { test, input, firings } => {
                write!(f, "from {input}, {} breaks `{test}`; the reference cannot", sequence(firings))
            }
            Self::Probability { test, input, faulty, reference, .. } => {
                let (faulty, reference) = (range(faulty), range(reference));
                write!(
                    f,
                    "from {input}, `{test}` holds with probability {faulty}; on the reference, {reference}"
                )
            }
            Self::Simulation { test, input, trials, faulty, reference, .. } => {
                write!(
                    f,
                    "from {input}, `{test}` fails at least {faulty} of {trials} trials; on the reference, {reference}"
                )
            }
            Self::Refutation { test, input, runs, .. } => {
                write!(f, "from {input}, {runs} runs refute `{test}`; more runs of the reference do not")
            }
            Self::NewState { input, firings } => {
                write!(f, "from {input}, {} leaves the reference's states", sequence(firings))
            }
            Self::BrokenInvariant { input, firings, weights } => {
                write!(f, "from {input}, {} raises {}; the reference cannot", sequence(firings), sum(weights))
            }
            Self::RaisedSum { input, firings, weights, .. } => {
                write!(
                    f,
                    "from {input}, a run raises {} in {firings} firings; the reference cannot",
                    sum(weights)
                )
            }
            Self::SameMoves {} => f.write_str("each network can make every move of the other"),
            Self::SameStates { inputs, largest } => {
                write!(f, "the same states on {inputs} inputs up to {largest}")
            }
            Self::NeverEnabled {} => f.write_str("no intended input enables a changed reaction"),
            Self::SameDynamics {} => f.write_str("the same reactants, net changes and rates"),
            Self::Lacking { reason } => f.write_str(reason),
        }
    }
}

fn sum(weights: &IndexMap<String, i64>) -> String {
    weights.iter().map(|(name, weight)| format!("{weight:+} {name}")).join(" ")
}

fn sequence(firings: &[String]) -> String {
    let run = |(times, label): (usize, &String)| {
        if times > 1 { format!("{label} x{times}") } else { label.clone() }
    };
    match firings {
        [] => "the initial state".to_owned(),
        _ => format!("firing {}", firings.iter().dedup_with_count().map(run).join(", ")),
    }
}

/// How far the search for a wrong output went without finding one.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Bound {
    /// The small inputs that model checking decided, and the last of them.
    pub checked_inputs: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub largest: Option<Input>,
    /// The specification's cases that were simulated to the end, and the least runs of each.
    pub simulated_cases: usize,
    pub runs: usize,
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { checked_inputs, simulated_cases, runs, .. } = self;
        if *runs == 0 {
            return write!(f, "there is no test of outputs");
        }
        write!(
            f,
            "not shown wrong on {checked_inputs} small inputs, or in {runs} runs of each of {simulated_cases} cases"
        )
    }
}
