//! A suite for a network's later versions: what `crnbench generate` does.

use std::sync::Arc;

use anyhow::{Result, ensure};
use crnbench_base::Source;
use crnbench_corpus::{Case, Reference, StoredSuite, Test};
use crnbench_judge::{Generation, Settings};
use crnbench_network::Input;
use crnbench_property::Vocabulary;
use crnbench_records::Outcome;
use crnbench_technique::Services;
use crnbench_techniques::directed::{self, Scope};
use itertools::Itertools;

use crate::TestSession;

pub struct Generated {
    /// The text of the suite's file.
    pub text: String,
    pub suite: StoredSuite,
    pub search_events: u64,
}

/// The suite has been read back from its text, and the reference has passed it.
pub fn generate_suite(reference: &Reference, scope: Scope, settings: &Settings) -> Result<Generated> {
    let network = &reference.network;
    let services = Services::default();
    let mut cases = directed::generate("", scope, &Generation::new(reference, settings)?.input(&services))?;
    // The other oracles read initial counts from the version under test, so they would miss a change to one.
    let fixed = network.species_ids().filter(|id| !reference.domain.has(network.name(*id)));
    let facts =
        fixed.map(|id| format!("{}[0] == {}", network.name(id), network.species(id).initial)).join(" && ");
    if !facts.is_empty() {
        let test = Test::new("initial-counts".to_owned(), Vocabulary::new(network).property(&facts)?, &[]);
        let number = 1 + cases.iter().map(|case| case.number).max().unwrap_or(0);
        cases.push(Case { runs: Some(1), stop: 0.0, ..Case::new(&Arc::new(test), number, Input::default()) });
    }
    let text = StoredSuite::render(network, &cases)?;
    let suite = StoredSuite::parse(&Source::new("the suite", &text))?;
    let trial = TestSession::new(&suite.reference, None, suite.cases.clone(), settings)?;
    for result in trial.run(&|_, _| ())? {
        let outcome = result.cell.outcome();
        ensure!(
            outcome == Outcome::Pass,
            "the network itself gets `{}` from {} on {}; try an earlier --until or smaller inputs",
            outcome.name(),
            result.case.name(),
            result.case.input
        );
    }
    drop(trial);
    Ok(Generated { text, suite, search_events: services.simulator.events() })
}
