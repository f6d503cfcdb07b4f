//! Writes a regression suite for the later versions of a network.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use crnbench_base::{Source, files};
use crnbench_corpus::{Case, Domain, Protocol, Reference, StoredSuite, Test};
use crnbench_judge::{Generation, Overrides, Settings};
use crnbench_network::Input;
use crnbench_property::Vocabulary;
use crnbench_records::Outcome;
use crnbench_technique::Services;
use crnbench_techniques::directed::{self, StartStates};
use itertools::Itertools;

use crate::coverage::SuiteCoverage;
use crate::test_session::TestSession;
use crate::{Harness, Output, check_free, check_unique, is_subject, is_suite};

#[derive(Default)]
pub struct GenerateOptions {
    pub out: PathBuf,
    /// The intended counts of a model's inputs, each as `SPECIES=LOW..HIGH`.
    pub inputs: Vec<String>,
    /// Tests start in any state, even if there are intended inputs.
    pub any_state: bool,
    pub until: Option<f64>,
    pub force: bool,
}

impl Harness<'_> {
    /// Writes a suite for a model file or a subject.
    pub fn generate(&self, source: &str, options: &GenerateOptions) -> Result<Output> {
        ensure!(is_suite(&options.out), "--out needs a name that ends in .yaml");
        check_free(&options.out, options.force)?;
        let reference = self.read_reference(source, &options.inputs)?;
        let any_state = options.any_state || reference.domain.ranges.is_empty();
        let changes = Overrides { seed: self.seed, until: options.until, ..Overrides::default() };
        let settings = Settings::default().with(changes)?;

        let busy = self.reporter.busy("searching");
        let scope = if any_state { StartStates::AnyState } else { StartStates::Intended };
        let (text, events) = search(&reference, scope, &settings)?;
        let StoredSuite { reference: stored, cases, .. } = &read_back(&text, &settings)?;
        let coverage = SuiteCoverage::measure(&stored.network, cases, &settings.protocol(stored)?)?;
        drop(busy);

        let (unfired, reactions) = (coverage.unfired_reactions(), reference.network.reactions().len());
        let advice = "if the network is very fast or slow, choose --until to suit it";
        ensure!(unfired < reactions, "no test was found in which a reaction fires; {advice}");
        let warning = (unfired > 0).then(|| format!("warning: {unfired} of {reactions} reactions never fire, so a change to them may pass; {advice}"));
        files::write_text(&options.out, &text)?;
        let (out, count) = (options.out.display(), cases.len());
        let starts = cases.iter().map(|case| case.number).unique().count();
        let size =
            format!("{out} has {count} cases on {starts} starts, found with {events} simulated events.");
        Ok(Output::empty().with_notes(warning).with_notes([size, coverage.summary()]))
    }

    fn read_reference(&self, source: &str, inputs: &[String]) -> Result<Reference> {
        if is_subject(source) {
            ensure!(inputs.is_empty(), "a subject has its own inputs, and takes no --input");
            return Ok(self.subject(source)?.reference);
        }
        let names = inputs.iter().filter_map(|text| Some(text.split_once('=')?.0.trim())).collect_vec();
        let network = self.read_supplying(Path::new(source), &names)?.into_mass_action()?;
        let range = |text: &String| {
            let (name, range) =
                text.split_once('=').context("expected SPECIES=LOW..HIGH, such as X=0..200")?;
            let name = name.trim();
            network.require_species(name)?;
            let (low, high) = Domain::range(name, range)?;
            anyhow::Ok((name.to_owned(), low, high))
        };
        let ranges: Vec<_> = inputs.iter().map(range).try_collect().context("--input")?;
        check_unique("--input", ranges.iter().map(|(name, ..)| name))?;
        Ok(Reference::bare(network, ranges, Protocol::DEFAULT_TIME))
    }
}

/// Gives the text of a suite, and the events that were simulated to find it.
fn search(reference: &Reference, scope: StartStates, settings: &Settings) -> Result<(String, u64)> {
    let (network, services) = (&reference.network, &Services::default());
    let mut cases = directed::generate("", scope, &Generation::new(reference, settings)?.input(services))?;
    // The other oracles read initial counts from the version under test, so they would miss a change to one.
    let fixed = network.species_ids().filter(|id| !reference.domain.has(network.name(*id)));
    let facts =
        fixed.map(|id| format!("{}[0] == {}", network.name(id), network.species(id).initial)).join(" && ");
    if !facts.is_empty() {
        let test = Test::new("initial-counts".to_owned(), Vocabulary::new(network).property(&facts)?, &[]);
        let number = 1 + cases.iter().map(|case| case.number).max().unwrap_or(0);
        cases.push(Case { runs: Some(1), stop: 0.0, ..Case::new(&Arc::new(test), number, Input::default()) });
    }
    Ok((StoredSuite::render(network, &cases)?, services.simulator.events()))
}

/// Parses a new suite, and makes sure that its own network passes it.
fn read_back(text: &str, settings: &Settings) -> Result<StoredSuite> {
    let suite = StoredSuite::parse(&Source::new("the suite", text))?;
    let advice = "try an earlier --until or smaller inputs";
    for result in TestSession::new(&suite.reference, None, suite.cases.clone(), settings)?.run(&|_, _| ())? {
        let (outcome, name, input) = (result.cell.outcome(), result.case.name(), &result.case.input);
        ensure!(
            outcome == Outcome::Pass,
            "the network itself gets `{outcome}` from {name} on {input}; {advice}"
        );
    }
    Ok(suite)
}
