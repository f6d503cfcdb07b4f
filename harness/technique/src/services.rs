//! The services that a technique may use in a call, and the record of that call.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use crnbench_base::{abridged, shortened};
use crnbench_exact::Explorer;
use crnbench_execute::Simulator;
use crnbench_reaction_system::{Path, System};
use crnbench_records::CallStatus;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::formalism::RANDOM_RUN_STEPS;

const LONGEST_DETAIL: usize = 300;
/// The title of each section of a log starts so.
const SECTION: &str = "\n--- ";

/// The harness counts all work that a technique does through these services.
#[derive(Default)]
pub struct Services {
    pub simulator: Simulator,
    pub explorer: Explorer,
    /// An outside program's run is kept here. If one is kept already, the program is not run again.
    pub transcript: OnceLock<Transcript>,
    systems_tried: AtomicU64,
    system_steps: AtomicU64,
}

impl Services {
    /// The events that the technique has simulated, itself or through queries.
    pub fn events(&self) -> u64 {
        let queries = self.transcript.get().and_then(|it| it.queries.as_ref());
        self.simulator.events() + queries.map_or(0, |it| it.cost.events)
    }

    /// Runs a reaction system in random contexts. Each step counts as an event.
    pub fn random_run(&self, system: &System, random: &mut Xoshiro256PlusPlus) -> Path {
        let run = Path::random(system, RANDOM_RUN_STEPS, random);
        self.system_steps.fetch_add(run.edges.len() as u64, Ordering::Relaxed);
        run
    }

    /// Finds the first of the runs that a reaction system does not follow, and the step at which it departs.
    pub fn first_departure<'a>(&self, system: &System, runs: &[&'a Path]) -> Option<(&'a Path, usize)> {
        self.systems_tried.fetch_add(1, Ordering::Relaxed);
        runs.iter().find_map(|run| Some((*run, run.departure(system)?)))
    }
}

/// What an outside program did.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Transcript {
    /// Its standard output, or why it has none.
    pub output: Result<String, NoAnswer>,
    /// The end of its standard error.
    pub log: String,
    pub seconds: f64,
    /// What it asked, if it was allowed to ask queries.
    pub queries: Option<QueryTally>,
}

/// How many queries of each kind were answered in one call, how many were refused, and what they cost.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct QueryTally {
    pub runs: u64,
    pub verdicts: u64,
    pub fired: u64,
    pub refused: u64,
    pub cost: Cost,
}

impl QueryTally {
    pub fn total(&self) -> u64 {
        self.runs + self.verdicts + self.fired + self.refused
    }
}

impl Transcript {
    /// A log keeps this many bytes from the end of each stream.
    pub const LOGGED: usize = 32 << 10;

    /// As much of a text as a log keeps.
    pub fn end_of(text: &str) -> &str {
        &text[text.floor_char_boundary(text.len().saturating_sub(Self::LOGGED))..]
    }

    /// A log for a terminal. Each section keeps its last lines, and each line its two ends.
    pub fn abridged(log: &str) -> String {
        const LINES: usize = 20;
        const WIDTH: usize = 200;
        let section = |text: &str| {
            let mut lines: Vec<_> = text.lines().map(|line| shortened(line, WIDTH)).collect();
            if lines.len() > LINES + 2 {
                let hidden = 1..lines.len() - LINES;
                lines.splice(hidden.clone(), [format!("… ({} lines are left out)", hidden.len())]);
            }
            lines.join("\n")
        };
        log.split(SECTION).map(section).collect::<Vec<_>>().join(SECTION)
    }

    pub fn with_output(log: &str, output: &str) -> String {
        Self::with_section(log, "standard output", output)
    }

    /// Adds the end of a text to a log under a title, unless the text is empty.
    pub fn with_section(log: &str, title: &str, text: &str) -> String {
        if text.is_empty() {
            log.to_owned()
        } else {
            format!("{log}{SECTION}{title} ---\n{}", Self::end_of(text))
        }
    }
}

/// Why a technique has no answer. The study records it and goes on.
#[derive(Clone, Debug, Deserialize, Serialize, thiserror::Error)]
#[error("{detail}")]
pub struct NoAnswer {
    pub status: CallStatus,
    pub detail: String,
}

impl NoAnswer {
    pub fn new(status: CallStatus, detail: impl AsRef<str>) -> Self {
        Self { status, detail: Self::one_line(&abridged(detail.as_ref())) }
    }

    /// The technique cannot handle this network.
    pub fn unsupported(why: impl ToString) -> Self {
        Self::new(CallStatus::Unsupported, why.to_string())
    }

    /// Makes a program's words fit for a cell. A spreadsheet runs one that starts like a formula, unless a space
    /// comes first.
    pub fn one_line(text: &str) -> String {
        let text: String =
            text.chars().take(LONGEST_DETAIL).map(|c| if c.is_control() { ' ' } else { c }).collect();
        if text.starts_with(['=', '+', '-', '@']) { format!(" {text}") } else { text }
    }
}

/// The work of one call, as the harness counted it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Cost {
    pub events: u64,
    pub states: u64,
    /// The digests of the dynamics of the networks that were simulated.
    pub networks: HashSet<[u8; 32]>,
    evaluations: u64,
}

impl Cost {
    /// The cost of a call that only simulated.
    pub fn new(events: u64, evaluations: u64, networks: HashSet<[u8; 32]>) -> Self {
        Self { events, states: 0, networks, evaluations }
    }

    /// How many models were put to tests. A network that is tried again counts once.
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }
}

#[derive(Clone, Debug)]
pub struct Call<T = ()> {
    pub answer: Result<T, NoAnswer>,
    /// The cost of an outside program is that of its queries. Without them it is not known.
    pub cost: Option<Cost>,
    pub transcript: Option<Transcript>,
}

impl<T> Call<T> {
    /// Any error other than a [`NoAnswer`] is a fault of crnbench or of the machine, and is passed on.
    pub fn make(earlier: Option<Transcript>, work: impl FnOnce(&Services) -> Result<T>) -> Result<Self> {
        let services =
            Services { transcript: earlier.map(OnceLock::from).unwrap_or_default(), ..Services::default() };
        let answer = match work(&services) {
            Ok(answer) => Ok(answer),
            Err(error) => Err(error.downcast::<NoAnswer>()?),
        };
        let Services { simulator, explorer, transcript, systems_tried, system_steps } = services;
        let cost = Cost {
            events: simulator.events() + system_steps.into_inner(),
            states: explorer.states(),
            evaluations: simulator.evaluations() + systems_tried.into_inner(),
            networks: simulator.into_networks(),
        };
        Ok(Self {
            answer,
            cost: transcript.get().map_or(Some(cost), |it| Some(it.queries.as_ref()?.cost.clone())),
            transcript: transcript.into_inner(),
        })
    }

    pub fn status(&self) -> CallStatus {
        self.answer.as_ref().map_or_else(|why| why.status, |_| CallStatus::Ok)
    }

    /// Why the call has no answer, or nothing if it has one.
    pub fn detail(&self) -> &str {
        self.answer.as_ref().map_or_else(|why| why.detail.as_str(), |_| "")
    }

    /// What an outside program wrote to standard error, and to standard output too if that was no answer.
    pub fn log(&self) -> String {
        match &self.transcript {
            Some(Transcript { log, output: Ok(output), .. }) if self.status().is_failure() => {
                Transcript::with_output(log, output)
            }
            transcript => transcript.as_ref().map(|it| it.log.clone()).unwrap_or_default(),
        }
    }

    /// Takes the answer out, and leaves what is known of the call.
    pub fn split(self) -> (Option<T>, Call) {
        let status = self.answer.as_ref().map(drop).map_err(NoAnswer::clone);
        (self.answer.ok(), Call { answer: status, cost: self.cost, transcript: self.transcript })
    }
}
