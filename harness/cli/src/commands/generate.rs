use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use crnbench::{Generated, generate_suite};
use crnbench_base::files;
use crnbench_corpus::{Domain, Protocol, Reference};
use crnbench_judge::{Overrides, Settings};
use crnbench_techniques::directed::Scope;
use itertools::Itertools;

use super::coverage::Reach;
use crate::{Common, Status, model, output};

#[derive(Args)]
pub(crate) struct Generate {
    /// A text or SBML file; or a corpus id or the folder of a subject, which has its intended inputs
    #[arg(value_name = "MODEL|SUBJECT")]
    source: String,
    /// Where the suite goes, such as suite.yaml
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The intended counts of one of the model's inputs; may be repeated. Without any, tests start in any state
    #[arg(long = "input", value_name = "SPECIES=LOW..HIGH")]
    inputs: Vec<String>,
    /// Start in any state, though there are intended inputs
    #[arg(long)]
    any_state: bool,
    /// The latest time that a test may run to [default: the subject's, or 100]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = model::time)]
    until: Option<f64>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        ensure!(super::test::is_suite(&self.out), "--out needs a name that ends in .yaml");
        output::check_free(&self.out, self.force)?;
        let reference = self.reference(common)?;
        let any_state = self.any_state || reference.domain.ranges.is_empty();
        let changes = Overrides { seed: common.seed, until: self.until, ..Overrides::default() };
        let settings = Settings::default().with(changes)?;

        let spinner = output::spinner("searching");
        let scope = if any_state { Scope::AnyState } else { Scope::Intended };
        let Generated { text, suite, search_events } = generate_suite(&reference, scope, &settings)?;
        let reach =
            Reach::measure(&suite.reference.network, &suite.cases, &settings.protocol(&suite.reference)?)?;
        drop(spinner);

        let (silent, reactions) = (reach.silent(), reference.network.reactions().len());
        let advice = "if the network is very fast or slow, choose --until to suit it";
        ensure!(silent < reactions, "no test was found in which a reaction fires; {advice}");
        if silent > 0 {
            output::notice(format_args!(
                "warning: {silent} of {reactions} reactions never fire, so a change to them may pass; {advice}"
            ));
        }
        files::write_text(&self.out, &text)?;
        let starts = suite.cases.iter().map(|case| case.number).unique().count();
        output::notice(format_args!(
            "{} has {} cases on {starts} starts, found with {search_events} simulated events.\n{}",
            self.out.display(),
            suite.cases.len(),
            reach.summary()
        ));
        Ok(Status::Done)
    }

    fn reference(&self, common: &Common) -> Result<Reference> {
        let path = Path::new(&self.source);
        if path.is_dir() || !path.exists() && path.extension().is_none() {
            ensure!(self.inputs.is_empty(), "a subject has its own inputs, and takes no --input");
            return Ok(common.subject(&self.source, Some(Path::new("")))?.reference);
        }
        let network = common.harness().read_network(path)?;
        let range = |text: &String| {
            let (name, range) =
                text.split_once('=').context("expected SPECIES=LOW..HIGH, such as X=0..200")?;
            let name = name.trim();
            let (low, high) = network
                .require_species(name)
                .and_then(|_| Domain::range(name, range))
                .map_err(|why| anyhow!(why))?;
            anyhow::Ok((name.to_owned(), low, high))
        };
        let ranges: Vec<_> = self.inputs.iter().map(range).try_collect().context("--input")?;
        if let Some(name) = ranges.iter().map(|(name, ..)| name).duplicates().next() {
            bail!("--input gives {name} twice");
        }
        Ok(Reference::bare(network, ranges, Protocol::DEFAULT_TIME))
    }
}
