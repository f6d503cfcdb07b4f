use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};
use clap::Args;
use crnbench_analysis::{Table, row};
use crnbench_base::files;
use crnbench_judge::{Appraisal, PatchJudge, judge_repair};
use crnbench_network::formats::{self, Model};
use crnbench_network::{Diff, Network, Quantity, text};
use crnbench_records::RepairOutcome;
use crnbench_technique::RepairBudget;
use crnbench_techniques::Registry;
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
    #[arg(long, value_name = "ID", default_value = "guided", value_parser = super::run::technique_ids(|it| it.repairer().is_ok()))]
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
        let repairer = Registry::built_in().named(&self.method)?.repairer()?;
        let usual = repairer.usual_budget();
        ensure!(self.epochs.is_none() || usual.epochs > 1, "--epochs is for annealing and random-search");
        let budget = RepairBudget {
            evaluations: self.budget.unwrap_or(usual.evaluations),
            epochs: self.epochs.map_or(usual.epochs, usize::from),
        };

        let (spinner, tests) = (output::spinner("searching"), loaded.tests()?);
        let repair =
            judge_repair(&tests, &loaded.adopted, repairer, budget, |patched| appraise(&loaded, patched))?;
        drop(spinner);

        let (before, failing, outcome) = (repair.failing_before, repair.failing, repair.outcome);
        let (evaluations, events) = repair.cost().map_or((0, 0), |it| (it.evaluations(), it.events));
        let patched = repair.patched.as_ref().map_or(Ok(loaded.own.clone()), |it| loaded.as_own(it))?;
        let (diff, repaired) =
            (Diff::new(&loaded.own, &patched), failing == 0 && outcome != RepairOutcome::Wrong);
        if let Some(out) = self.out.as_ref().filter(|_| repaired) {
            files::write_text(out, &self.render(out, patched.clone(), common)?)?;
        }
        if common.format == Format::Table {
            let signed = |(old, new): (Option<String>, Option<String>)| {
                [old.map(|it| format!("- {it}\n")), new.map(|it| format!("+ {it}\n"))]
            };
            output::print(diff.lines().into_iter().flat_map(signed).flatten().join(""))?;
        } else {
            let class = if loaded.trusted && outcome.is_plausible() { outcome.name() } else { "" };
            let table = Table::new(["plausible", "class", "failing", "evaluations", "events", "patch"]);
            common.format.print(&table.with([row![
                failing == 0,
                class,
                failing,
                evaluations,
                events,
                diff.describe()
            ]]))?;
        }
        let (cases, spent) = (tests.cases(), format!("{evaluations} evaluations and {events} events"));
        output::notice(match (before, failing) {
            (0, _) => format!("All {cases} cases pass already, so nothing is changed."),
            (_, 0) => {
                format!("The patch passes all {cases} cases, of which {before} failed. It took {spent}.")
            }
            _ if failing == before => format!(
                "No patch was found in {spent}, and no attempt did better than the {before} of {cases} cases that fail now."
            ),
            _ => format!(
                "No patch was found in {spent}. The best attempt leaves {failing} of {cases} cases failing, against {before}."
            ),
        });
        match repair.appraisal {
            Some(Appraisal::Wrong(why)) => output::notice(format_args!("It is wrong all the same: {why}.")),
            Some(Appraisal::Identical) => output::notice("It is identical to the subject's reference."),
            Some(Appraisal::Correct(None)) => output::notice("It passes held-out tests too."),
            Some(Appraisal::Correct(Some(ratio))) => output::notice(format_args!(
                "It passes held-out tests too, and takes {ratio:.2} of the reference's time ({outcome})."
            )),
            Some(Appraisal::Undecided) | None => {}
        }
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
    if !loaded.trusted {
        return Ok(Appraisal::Undecided);
    }
    PatchJudge::new(&loaded.reference, &loaded.settings.protocol(&loaded.reference)?)?.appraise(patched)
}
