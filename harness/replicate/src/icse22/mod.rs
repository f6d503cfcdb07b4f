//! Gerten, Marsh, Lathrop, Cohen, Miner and Klinge, "Inference and Test Generation Using Program
//! Invariants in Chemical Reaction Networks", ICSE 2022, doi:10.1145/3510003.3510176.

mod corrected;
mod correction;
mod layout;
mod published;
mod recorded;
mod rerun;
mod subject;
mod suite;
mod tables;
mod traceback;

use anyhow::Result;
use crnbench_base::{Progress, files};

pub use corrected::corrected;
pub use correction::Correction;
pub use subject::{Mutant, PublishedSubject, PublishedTest};
pub use traceback::traceback;

use super::{Options, Replication};
use layout::{SUBJECTS, UPSTREAM};
use published::Published;
use recorded::Recorded;
use suite::{NO_DATA, NOT_REGENERABLE};

/// The chosen subjects, with these corrections made.
pub fn load(options: &Options, corrections: &[Correction]) -> Result<Vec<PublishedSubject>> {
    let layouts = options.choose(&SUBJECTS, |layout| layout.name)?;
    let package = UPSTREAM.find(&options.packages)?;
    let mut subjects: Vec<_> =
        layouts.iter().map(|it| PublishedSubject::read(&package, it)).collect::<Result<_>>()?;
    for subject in &mut subjects {
        corrections.iter().for_each(|correction| correction.apply(subject));
    }
    Ok(subjects)
}

/// Regenerates Table 4 under the authors' rules.
///
/// The tables are `table4`, `golden-failures` and `verdicts`; with the authors' verdicts at hand,
/// also `differences` and `agreement`.
pub fn replicate(options: &Options, progress: Progress) -> Result<Replication> {
    let (subjects, published) = (load(options, &[])?, Published::embedded()?);
    let recorded = recorded(options)?;
    let reruns = rerun::rerun(&subjects, &published, options.seed, progress)?;

    let mut tables = vec![tables::table4(&reruns, &published), tables::golden_failures(&reruns)];
    let mut notes = vec![
        "These tables follow the authors' rules, not crnbench's, and keep the defects of their package: \
         see docs/methods/replication.md."
            .to_owned(),
        "The published figures are those that the authors' data yield. Their preprint differs in three: \
         Subtraction IN flaky 6.3, Max S 95.8 and PredatorPrey F+INwRC+IR flaky 8.7."
            .to_owned(),
        format!("A cell marked {NO_DATA} has no result in the package, and is in no percentage."),
    ];
    for subject in subjects.iter().filter(|subject| !subject.unreleased.is_empty()) {
        let name = subject.name;
        notes.push(format!("Suite S of {name} is {NOT_REGENERABLE}: the package does not give its oracles."));
    }
    match recorded {
        Some(recorded) => tables.extend(tables::comparison(&reruns, &recorded)),
        None => notes.push(
            "Only percentages are compared, as this copy of the package has no Docker/SimulationData. \
             scripts/fetch-packages.sh fetches its summaries, which name each differing mutant."
                .to_owned(),
        ),
    }
    tables.push(tables::verdicts(&reruns, &published));
    let overview = tables.iter().find(|it| it.name == "agreement").unwrap_or(&tables[0]).clone();
    Ok(Replication { overview, tables, notes })
}

fn recorded(options: &Options) -> Result<Option<Recorded>> {
    if let Some(path) = &options.verdicts {
        return recorded::from_verdicts(&files::read(path)?).map(Some);
    }
    let (package, mut recorded) = (UPSTREAM.find(&options.packages)?, None::<Recorded>);
    for layout in options.choose(&SUBJECTS, |layout| layout.name)? {
        if let Some(summaries) = layout.read_results(&package)? {
            recorded.get_or_insert_default().extend(recorded::from_results(&summaries)?);
        }
    }
    Ok(recorded)
}
