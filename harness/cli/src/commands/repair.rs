use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use crnbench_analysis::{Table, row};
use crnbench_network::formats::{self, Model};
use crnbench_network::{Network, Quantity, files, text};
use crnbench_study::{Appraisal, Appraiser, Repair as Outcome};
use crnbench_techniques::debugging::{Budget, REPAIRERS};
use itertools::Itertools;

use super::suspect::{Loaded, Suspect};
use crate::output::{self, Format};
use crate::{Common, Status};

#[derive(Args)]
pub(crate) struct Repair {
    #[command(flatten)]
    suspect: Suspect,
    /// Where the patched network goes, in the model's format unless the extension names another
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How to search
    #[arg(long, value_name = "ID", default_value = "guided", value_parser = PossibleValuesParser::new(REPAIRERS.iter().map(|it| PossibleValue::new(it.id).help(it.summary))))]
    method: String,
    /// The most networks to try [default: 100000, or 1000 for a baseline]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    budget: Option<u64>,
    /// For a baseline: how many separate searches share the budget [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    epochs: Option<u16>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Repair {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let loaded = self.suspect.load(common)?;
        self.out.iter().try_for_each(|out| output::check_free(out, self.force))?;
        let repairer = REPAIRERS.iter().find(|it| it.id == self.method).context("unknown method")?;
        let usual = repairer.usual_budget();
        ensure!(self.epochs.is_none() || usual.epochs > 1, "--epochs is for annealing and random-search");
        let budget = Budget {
            evaluations: self.budget.unwrap_or(usual.evaluations),
            epochs: self.epochs.map_or(usual.epochs, usize::from),
        };

        let (spinner, clinic) = (output::spinner("searching"), loaded.clinic()?);
        let before = clinic.failing(&loaded.adopted)?;
        let Outcome { patch, failing, cost, .. } = if before == 0 {
            Outcome::default()
        } else {
            clinic.repair(&loaded.adopted, repairer, budget)?
        };
        let judged = loaded.trusted && before > 0 && failing == 0;
        let appraisal = judged.then(|| appraise(&loaded, &patch.apply(&loaded.adopted)?)).transpose()?;
        drop(spinner);

        let repaired = failing == 0 && appraisal.as_ref().is_none_or(Appraisal::is_correct);
        if let Some(out) = self.out.as_ref().filter(|_| repaired) {
            files::write_text(out, &self.render(out, patch.apply(&loaded.own)?, common)?)?;
        }
        if common.format == Format::Table {
            output::print(patch.diff(&loaded.own).iter().map(|line| format!("{line}\n")).join(""))?;
        } else {
            let class = appraisal.as_ref().map_or("", Appraisal::name);
            let table = Table::new(["plausible", "class", "failing", "evaluations", "events", "patch"]);
            common.format.print(&table.with([row![
                failing == 0,
                class,
                failing,
                cost.evaluations,
                cost.events,
                patch.describe(&loaded.own)
            ]]))?;
        }
        let (cases, spent) =
            (clinic.cases(), format!("{} evaluations and {} events", cost.evaluations, cost.events));
        output::notice(match (before, failing) {
            (0, _) => format!("All {cases} cases pass already, so nothing is changed."),
            (_, 0) => {
                format!("The patch passes all {cases} cases, of which {before} failed. It took {spent}.")
            }
            _ if patch.is_empty() => format!(
                "No patch was found in {spent}, and no attempt did better than the {before} of {cases} cases that fail now."
            ),
            _ => format!(
                "No patch was found in {spent}. The best attempt leaves {failing} of {cases} cases failing, against {before}."
            ),
        });
        appraisal.iter().for_each(|appraisal| {
            output::notice(match appraisal {
                Appraisal::Wrong(why) => format!("It is wrong all the same: {why}."),
                Appraisal::Identical => "It is identical to the subject's reference.".to_owned(),
                Appraisal::Correct(ratio) => {
                    format!(
                        "It passes held-out tests too, and takes {ratio:.2} of the reference's time ({}).",
                        appraisal.name()
                    )
                }
            });
        });
        Ok(Status::finding_if(!repaired))
    }

    /// A text file of the user's changes only where the patch does.
    fn render(&self, out: &Path, patched: Network, common: &Common) -> Result<String> {
        let folder = common.corpus().subject_folder(&self.suspect.subject, Some(Path::new("")))?;
        let original = self.suspect.model.clone().or(folder.map(|it| it.join("model.crn")));
        let is_xml =
            original.as_deref().map(files::read).transpose()?.is_some_and(|it| formats::is_xml(&it.text));
        let usual = if is_xml { formats::Format::Sbml } else { formats::Format::Text };
        match (formats::Format::of(out).unwrap_or(usual), original) {
            (formats::Format::Text, Some(original)) if !is_xml => {
                // Another model's reactions are matched to the subject's by equation, so their labels may move.
                let subject = common.subject(&self.suspect.subject, Some(Path::new("")))?;
                let tests =
                    subject.reference.specification.tests.iter().filter(|_| self.suspect.model.is_none());
                let counted =
                    tests.flat_map(|(_, it)| &it.property.quantities).map(Quantity::name).collect_vec();
                Ok(text::revise(&std::fs::read(original)?, &patched, &counted)?)
            }
            (format, _) => formats::render(&Model::MassAction(patched), format).map_err(Error::msg),
        }
    }
}

fn appraise(loaded: &Loaded, patched: &Network) -> Result<Appraisal> {
    Appraiser::new(&loaded.reference, &loaded.settings.protocol(&loaded.reference)?)?.appraise(patched)
}
