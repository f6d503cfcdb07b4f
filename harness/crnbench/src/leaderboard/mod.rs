//! The leaderboard: making an entry, checking one, and building the site. `docs/how-to/leaderboard.md` describes them.

mod add;
mod check;
mod differences;
mod entry;

use std::path::Path;

use anyhow::{Context, Result, ensure};
pub use crnbench_analysis::leaderboard::STUDIES;
use crnbench_analysis::leaderboard::{self, ENTRIES, Submission};
use crnbench_base::files;
use crnbench_records::Role;
use crnbench_study::Choices;
use crnbench_techniques::{OutsideProgram, Registry};

pub use self::add::AddOptions;
use self::entry::Entry;
use crate::{Harness, Output};

const PAGE: &str = "index.html";

/// Writes the page of the standings in `results`. With `only_check`, it is a finding if that would change the page.
pub fn site(results: &Path, is_published: bool, only_check: bool) -> Result<Output> {
    let submission = |folder: &Path| {
        let entry = Entry::open(folder)?;
        let id = entry.declaration()?.0.id.value;
        let entry::Description { study, address, note, .. } = entry.description;
        let place = results.join(ENTRIES).join(&study).join(&id);
        ensure!(folder == place, "it belongs in {}", place.display());
        Ok(Submission { study, id, address, note })
    };
    let folders = Entry::folders(results)?;
    let submissions = folders.iter().map(|it| submission(it).with_context(|| it.display().to_string()));
    let summaries = Registry::built_in().all().map(|it| (it.id.as_str(), it.summary)).collect();
    let (page, notes) =
        leaderboard::page(results, &submissions.collect::<Result<Vec<_>>>()?, &summaries, is_published)?;

    let path = results.join(PAGE);
    let (old, shown) =
        (path.exists().then(|| files::read(&path)).transpose()?.map(|it| it.text), path.display());
    let is_current = old.as_ref() == Some(&page);
    let summary = if is_current {
        format!("{shown} is current.")
    } else if only_check {
        format!("{shown} is out of date; `crnbench leaderboard site` builds it again.")
    } else {
        let is_ours = old.is_none_or(|it| it.contains(leaderboard::GENERATOR));
        ensure!(is_ours, "{shown} was not written by crnbench; move it away first");
        files::write_text(&path, &page)?;
        format!("Wrote {shown}.")
    };
    Ok(Output::empty().with_summary(summary).with_notes(notes).finding_if(only_check && !is_current))
}

/// The studies in which the leaderboard ranks a role. The first is the usual one.
fn studies_for(role: Role) -> &'static [&'static str] {
    match role {
        Role::Generator | Role::Verifier => &STUDIES,
        Role::Localizer | Role::Repairer => &["real"],
    }
}

impl Harness<'_> {
    /// The choices that run a program, and no other technique, under the unchanged rules of one of the studies.
    fn entry_choices(&self, study: &str, program: OutsideProgram) -> Result<Choices> {
        let technique = program.technique();
        let (role, studies) = (technique.role(), studies_for(technique.role()));
        ensure!(
            studies.contains(&study),
            "a {role} enters the study {}, and not `{study}`",
            studies.join(" or ")
        );
        ensure!(
            technique.events.is_none(),
            "all tools on the leaderboard have one budget; remove the key `events`"
        );
        let techniques = vec![technique.id];
        Ok(Choices { techniques, programs: vec![program], programs_alone: true, ..Choices::default() })
    }

    fn check_no_overrides(&self) -> Result<()> {
        let is_plain = self.seed.is_none() && self.propensity.is_none();
        ensure!(is_plain, "the leaderboard's studies take neither --seed nor --propensity");
        Ok(())
    }
}
