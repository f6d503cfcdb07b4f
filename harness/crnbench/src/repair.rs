//! Searches for a patch that makes a network pass its tests.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use crnbench_analysis::{Table, counted, row};
use crnbench_base::files;
use crnbench_judge::{Appraisal, PatchJudge, Repair, judge_repair};
use crnbench_network::formats;
use crnbench_network::{Diff, Model, Quantity, text};
use crnbench_records::{Assurance, RepairOutcome};
use crnbench_technique::{RepairBudget, Tie};
use itertools::Itertools;

use crate::failing::FailingNetwork;
use crate::{Harness, Output, TestTarget, check_free, working_folder};

/// What is left out of the budget is as usual for the repairer.
#[derive(Default)]
pub struct RepairOptions {
    pub evaluations: Option<u64>,
    pub epochs: Option<usize>,
    /// The file for the patched network, which is written only if the repair succeeds.
    pub out: Option<PathBuf>,
    pub force: bool,
}

impl Harness<'_> {
    pub fn repair(&self, target: &TestTarget, repairer: &str, options: &RepairOptions) -> Result<Output> {
        let network = self.failing_network(target)?;
        options.out.iter().try_for_each(|out| check_free(out, options.force))?;
        let repairer = self.registry.named(repairer)?.repairer()?;
        let usual = repairer.usual_budget();
        ensure!(options.epochs.is_none() || usual.epochs > 1, "--epochs is for annealing and random-search");
        let evaluations = options.evaluations.unwrap_or(usual.evaluations);
        let budget = RepairBudget { evaluations, epochs: options.epochs.unwrap_or(usual.epochs), ..usual };

        let (busy, tests) = (self.reporter.busy("searching"), network.tests()?);
        let repair =
            judge_repair(&tests, &network.adopted, repairer, budget, |patched| appraise(&network, patched))?;
        drop(busy);
        if let Some(Err(why)) =
            repair.call.as_ref().filter(|it| it.status().is_failure()).map(|it| &it.answer)
        {
            return Err(why.clone().into());
        }

        let (failing, outcome) = (repair.failing, repair.outcome);
        let (evaluations, events) = repair.cost().map_or((0, 0), |it| (it.evaluations(), it.events));
        let patched = repair.patched.as_ref().map_or(Ok(network.own.clone()), |it| network.as_own(it))?;
        let (diff, repaired) =
            (Diff::new(&network.own, &patched), failing == 0 && outcome != RepairOutcome::Wrong);
        if let Some(out) = options.out.as_ref().filter(|_| repaired) {
            files::write_text(out, &self.render_patched(target, out, patched.clone())?)?;
        }
        let class = if outcome.is_plausible() { outcome.name() } else { "" };
        let describe_tie = |tie: &Tie| {
            anyhow::Ok(format!(
                "{} ({})",
                Diff::new(&network.own, &network.as_own(&tie.model)?).describe(),
                tie.reason
            ))
        };
        let ties: Vec<_> = repair.ties.iter().filter(|_| failing == 0).map(describe_tie).try_collect()?;
        let table = Table::new([
            "plausible",
            "class",
            "failing",
            "evaluations",
            "events",
            "patch",
            "ties",
            "assurance",
        ])
        .with([row![
            failing == 0,
            class,
            failing,
            evaluations,
            events,
            diff.describe(),
            ties.join(" | "),
            repair.assurance.map(Assurance::name)
        ]]);
        let networks = counted(evaluations as usize, "network");
        let spent = format!("The search tried {networks} and simulated {events} events.");
        let mut output = Output::new(table).with_text(diff.to_text()).finding_if(!repaired);
        output.repaired = repaired.then_some(patched);
        let ties = ties.iter().map(|it| format!("Equally good: {it}."));
        let search = describe_search(&repair, tests.cases(), &spent);
        Ok(output.with_notes([search]).with_notes(describe_appraisal(&repair)).with_notes(ties))
    }

    /// A file of the user's changes only where the patch does.
    fn render_patched(&self, target: &TestTarget, out: &Path, patched: Model) -> Result<String> {
        let folder = self.corpus.subject_folder(&target.subject, working_folder())?;
        let original = match &target.model {
            Some(model) => model.path().map(Path::to_owned),
            None => folder.map(|it| it.join("model.crn")),
        };
        let source = original.as_deref().map(files::read).transpose()?;
        let is_xml = source.as_ref().is_some_and(|it| formats::is_xml(&it.text));
        let is_text = source.as_ref().is_some_and(formats::is_text);
        let usual = if is_xml { formats::Format::Sbml } else { formats::Format::Text };
        match (formats::Format::of(out).unwrap_or(usual), original) {
            (formats::Format::Text, Some(original)) if is_text => {
                // Another model's reactions are matched to the subject's by equation, so their labels may move.
                let subject = self.subject(&target.subject)?;
                let tests = subject.reference.specification.tests.iter().filter(|_| target.model.is_none());
                let counted =
                    tests.flat_map(|(_, it)| &it.property.quantities).map(Quantity::name).collect_vec();
                Ok(text::revise(&std::fs::read(original)?, &patched, &counted)?)
            }
            (formats::Format::Sbml, Some(original)) if is_xml => {
                if let Some(revised) =
                    formats::revise_sbml(&std::fs::read(&original)?, self.amounts, &patched)
                {
                    return Ok(revised);
                }
                self.note(format!(
                    "{} is written anew, without the notes, annotations and parameters of {}, \
                     since the patch cannot be made in its reactions and numbers alone",
                    out.display(),
                    original.display()
                ));
                Ok(formats::render(&patched, formats::Format::Sbml)?)
            }
            (format, _) => Ok(formats::render(&patched, format)?),
        }
    }
}

fn appraise(network: &FailingNetwork, patched: &Model) -> Result<Appraisal> {
    let judge = PatchJudge::new(&network.reference, &network.protocol);
    if network.is_reference_trusted {
        judge.appraise(patched)
    } else {
        judge.appraise_without_reference(patched)
    }
}

fn describe_search(repair: &Repair<Model>, cases: usize, spent: &str) -> String {
    let (before, failing) = (repair.failing_before, repair.failing);
    match (before, failing) {
        (0, _) => format!("All {cases} cases pass already, so nothing is changed."),
        (_, 0) => format!("Before the patch, {before} of {cases} cases failed. With it, all pass. {spent}"),
        _ if failing == before => {
            format!("No patch was found. {before} of {cases} cases fail, and no attempt did better. {spent}")
        }
        _ => format!(
            "No patch was found. {before} of {cases} cases fail, and {failing} still do with the best attempt. {spent}"
        ),
    }
}

fn describe_appraisal(repair: &Repair<Model>) -> Option<String> {
    Some(match repair.appraisal.as_ref()? {
        Appraisal::Wrong(why) => format!("But the patch is wrong: {why}."),
        Appraisal::Identical => "The patched network is identical to the subject's reference.".to_owned(),
        Appraisal::Correct { is_proved, checked, time_ratio } => {
            let verdict = if *is_proved {
                "The patch is proved correct"
            } else {
                "The patch is tested, but not proved"
            };
            let speed = |ratio| format!(" It takes {ratio:.2} of the reference's time ({}).", repair.outcome);
            format!("{verdict}: {checked}.{}", time_ratio.map(speed).unwrap_or_default())
        }
        Appraisal::Undecided(why) => format!("The patch is not known to be correct: {why}."),
    })
}
