use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use crnbench::check_adapter;
use crnbench_analysis::{Table, row};
use crnbench_judge::Overrides;
use crnbench_study::{Choices, Plan};
use crnbench_techniques::Registry;

use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct Adapter {
    /// A YAML file with the key `outside`
    study: String,
    /// Try only this one of its outside techniques; may be repeated
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    /// A corpus id or a folder [default: the study's smallest subject]
    #[arg(long, value_name = "ID")]
    subject: Option<String>,
    /// The fault that a verifier, localizer or repairer is given [default: the first functional one]
    #[arg(long, value_name = "ID")]
    fault: Option<String>,
    /// A new folder that gets a copy of each request, to run the program on by hand
    #[arg(long, value_name = "DIR")]
    requests: Option<PathBuf>,
}

impl Adapter {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let settings = Overrides { seed: common.seed, propensity: common.propensity, ..Overrides::default() };
        let choices = Choices {
            subjects: Vec::from_iter(self.subject),
            techniques: self.techniques,
            seeds: None,
            settings,
        };
        let plan = Plan::new(&common.corpus(), Registry::built_in(), &self.study, choices)?;
        ensure!(
            !plan.programs.is_empty(),
            "there is no outside technique to try; a study names them under `outside`"
        );
        if let Some(folder) = &self.requests {
            ensure!(!folder.exists(), "{} exists; choose a new folder", folder.display());
        }
        // With one reaction there is nothing to localize.
        let size = |reactions: usize| (reactions < 2, reactions);
        let networks =
            plan.subject_names().filter_map(|name| common.corpus().subject(name, Some("".as_ref())).ok());
        let mut subject = networks
            .min_by_key(|it| size(it.reference.network.reactions().len()))
            .context("outside techniques take reaction networks, and the study has none")?;
        plan.settings().propensity.into_iter().for_each(|it| subject.set_propensity(it));
        let (mut table, mut has_problem) =
            (Table::new(["technique", "role", "subject", "network", "outcome", "seconds", "detail"]), false);
        for program in &plan.programs {
            let technique = program.technique();
            for check in check_adapter(
                program,
                &subject,
                self.fault.as_deref(),
                plan.settings(),
                self.requests.as_deref(),
            )? {
                let (network, log) = (
                    check.network,
                    check.call.log().trim_end().replace(|c: char| c.is_control() && c != '\n', " "),
                );
                if !log.is_empty() {
                    output::notice(format_args!("{} on {network} wrote:\n{log}\n", technique.id));
                }
                let seconds = check.call.transcript.as_ref().map(|it| (it.seconds * 100.0).round() / 100.0);
                table.rows.push(row![
                    &technique.id,
                    technique.role().name(),
                    &subject.id,
                    network,
                    check.call.status().name(),
                    seconds,
                    check.judged
                ]);
                has_problem |= check.has_problem;
            }
        }
        common.format.print(&table)?;
        Ok(Status::finding_if(has_problem))
    }
}
