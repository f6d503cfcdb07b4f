use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args};
use crnbench::{Harness, ModelInput, Output, Technique, TestOptions, TestTarget};

use crate::model::Renames;
use crate::numbers::whole;
use crate::options::{BudgetedLimits, technique_ids};
use crate::output::Format;

#[derive(Args)]
#[command(group(ArgGroup::new("one").args(["case", "property"]).multiple(true)))]
pub(crate) struct Test {
    /// Whose tests to run: a subject's id or folder, or a suite that `generate` wrote
    subject: String,
    /// The network to test [default: the subject's correct network; a suite needs this option]
    #[arg(long, value_name = "FILE", conflicts_with = "fault")]
    model: Option<PathBuf>,
    #[command(flatten)]
    renames: Renames,
    /// Test this fault of the subject; `corpus faults SUBJECT` lists them
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// Test this variant, which is a correct network with other reactions; `corpus variants SUBJECT` lists them
    #[arg(long, value_name = "ID", conflicts_with_all = ["model", "fault"])]
    variant: Option<String>,
    /// Run the tests that this technique makes; may be repeated [default: specification]
    #[arg(long = "technique", value_name = "ID", value_parser = technique_ids(Technique::detects))]
    techniques: Vec<String>,
    /// Run only this test, or only its Nth input
    #[arg(long, value_name = "TEST[:N]")]
    case: Option<String>,
    /// Replay only the Nth run of --case or --property; for a test of statistics, the Nth set of runs
    #[arg(long, value_name = "N", requires = "one", value_parser = whole(1..=u32::MAX))]
    run: Option<u32>,
    /// Start --case or --property from these counts
    #[arg(long, value_name = "'X=1 Y=2'", requires = "one")]
    start: Option<String>,
    /// Test this property in place of the subject's tests, such as 'FG(Y == 2)'; --start gives its input
    #[arg(long, value_name = "P", allow_hyphen_values = true, conflicts_with_all = ["techniques", "case"])]
    property: Option<String>,
    /// The counts of the second run, for a --property that compares two runs, such as "FG(Y' > Y)"
    #[arg(long, value_name = "'X=1 Y=2'", requires = "property")]
    follow_up: Option<String>,
    /// Run only the stored test that exposes this fault, with its input and seed
    #[arg(long, value_name = "FAULT")]
    #[arg(conflicts_with_all = ["techniques", "one", "run", "start", "follow_up", "coverage", "junit"])]
    #[arg(conflicts_with_all = ["runs", "until", "max_events", "budget"])]
    trigger: Option<String>,
    /// List what the tests cover of the correct network, such as which reactions fire, in place of running them
    #[arg(long, conflicts_with_all = ["model", "fault", "variant", "run", "junit"])]
    coverage: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    limits: BudgetedLimits,
}

impl Test {
    pub(super) fn run(self, harness: &Harness, format: Format) -> Result<Output> {
        let Self {
            subject,
            model,
            fault,
            variant,
            techniques,
            case,
            start,
            property,
            follow_up,
            coverage,
            junit,
            ..
        } = self;
        let (renames, settings) = (self.renames.names, self.limits.overrides());
        let model = model.map(ModelInput::File);
        let target = TestTarget { subject, model, renames, fault, variant, techniques, settings };
        if let Some(fault) = &self.trigger {
            return harness.test_trigger(&target, fault);
        }
        let (run, explain_shown_only) = (self.run.map(|run| run as usize - 1), format == Format::Table);
        let options = TestOptions {
            target,
            case,
            run,
            start,
            property,
            follow_up,
            coverage,
            junit,
            explain_shown_only,
        };
        harness.test(&options)
    }
}
