//! Judges the stored answers of entries again.
//!
//! The study that runs is always the corpus's own. An entry's study file is only compared with it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use crnbench_analysis::{Table, leaderboard, row};
use crnbench_base::{Source, files, printable, yaml};
use crnbench_records::Role;
use crnbench_study::{Choices, Plan};
use crnbench_techniques::outside::StoredAnswers;
use itertools::Itertools;
use serde_json::Value;

use super::differences;
use super::entry::{self, ANSWERS, Entry, MANIFEST, STUDY};
use crate::{Harness, Output, RunOptions};

/// A reason may quote the entry, and is cut after this many characters.
const LONGEST_REASON: usize = 500;

enum Checked {
    /// It has the entry's score in words.
    Accepted(String),
    Outdated,
}

impl Harness<'_> {
    /// Checks the entries in `folders`, or else all under `results`. Only a named entry is refused for being outdated.
    ///
    /// With a fresh seed, the tests of each generator in
    /// the study `hard` are also scored on faults that are drawn with it.
    pub fn check_entries(
        &self,
        results: &Path,
        folders: &[PathBuf],
        fresh_seed: Option<u64>,
    ) -> Result<Output> {
        self.check_no_overrides()?;
        if let Some(missing) = folders.iter().find(|it| !it.exists()) {
            bail!("{} does not exist", missing.display());
        }
        let listed_in = folders.is_empty().then_some(results);
        let folders = if folders.is_empty() { Entry::folders(results)? } else { folders.to_vec() };
        ensure!(!folders.is_empty(), "{} holds no entries", results.display());
        let (mut table, mut is_any_refused) = (Table::new(["entry", "outcome", "detail"]), false);
        for folder in folders {
            let checked = self.check_entry(&folder, listed_in, fresh_seed);
            is_any_refused |= checked.is_err();
            let (outcome, detail) = match checked {
                Ok(Checked::Accepted(score)) => ("accepted", score),
                Ok(Checked::Outdated) => {
                    ("outdated", "its study has changed, so it has no rank until it is made again".to_owned())
                }
                Err(why) => ("refused", one_line(&format!("{why:#}"))),
            };
            table.rows.push(row![printable(&folder.display().to_string()), outcome, detail]);
        }
        let text = table.rows.iter().map(|it| format!("{} is {}: {}.\n", it[0], it[1], it[2])).join("");
        Ok(Output::new(table).with_text(text).finding_if(is_any_refused))
    }

    /// An error is the reason to refuse the entry. It may be outdated if it is `listed_in` a folder of results.
    fn check_entry(
        &self,
        folder: &Path,
        listed_in: Option<&Path>,
        fresh_seed: Option<u64>,
    ) -> Result<Checked> {
        let entry = Entry::open(folder)?;
        let (study, (tool, study_file)) = (&entry.description.study, entry.declaration()?);
        let answers = Arc::new(StoredAnswers::parse(&entry.read(ANSWERS)?)?);
        let program = tool.replayed(&study_file, Arc::clone(&answers))?;
        let role = program.technique().role();
        entry.check_files(role)?;
        let choices = self.entry_choices(study, program)?;
        let plan = self.plan(study, choices.clone())?;
        if let Err(why) = self.check_comparable(&entry, &study_file, &plan) {
            let is_outdated = listed_in.map(|results| leaderboard::is_outdated(results, study, folder));
            return if matches!(is_outdated, Some(Ok(true))) { Ok(Checked::Outdated) } else { Err(why) };
        }

        let judge = |choices| {
            let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
            // The notices of a run speak of its folder, which is about to be removed.
            let quiet = Harness { corpus: self.corpus.clone(), reporter: &(), ..*self };
            let _busy = self.reporter.busy("judging the stored answers");
            quiet.run(
                study,
                RunOptions { choices, out: Some(scratch.path().to_owned()), ..RunOptions::default() },
            )?;
            anyhow::Ok(scratch)
        };
        let judged = judge(choices.clone())?;
        ensure!(
            answers.unused() == 0,
            "{ANSWERS} has {} answers that the study never asks for",
            answers.unused()
        );
        for file in entry::figure_files(role) {
            differences::check_figures(&entry.read(file)?, &files::read(&judged.path().join(file))?)?;
        }
        let stored = score(judged.path(), role)?;
        Ok(Checked::Accepted(match fresh_seed {
            None => stored,
            // Only a generator's requests are the same whichever faults there are, and real faults cannot be drawn.
            Some(seed) if role == Role::Generator && study == "hard" => {
                // A fresh study would also take the subjects that have no hard fault, and these have no answers.
                let subjects = plan.subject_names().map(str::to_owned).collect();
                let fresh = judge(Choices { fresh_seed, subjects, ..choices })?;
                format!("{stored}; with the fresh seed {seed}, {}", score(fresh.path(), role)?)
            }
            Some(_) => format!("{stored}; fresh faults are only for generators in the study `hard`"),
        }))
    }

    /// The entry's study file and manifest must be those of the leaderboard's study, with this tool in it.
    fn check_comparable(&self, entry: &Entry, study_file: &Source, plan: &Plan) -> Result<()> {
        let study = &entry.description.study;
        let rules = |source| anyhow::Ok(without(yaml::load(source)?, &["techniques", "outside"]));
        let own_file = self.corpus.study(study)?;
        if let Some(difference) = differences::of_keys(&rules(study_file)?, &rules(&own_file)?) {
            bail!("{STUDY} is not comparable with the study `{study}`: {difference}");
        }
        // Another release of crnbench may have made the entry, and the tool's files are not here.
        let comparable = |mut manifest: Value| {
            if let Some(tool) = manifest.pointer_mut("/outside/0") {
                *tool = without(tool.take(), &["files_digest"]);
            }
            without(manifest, &["version", "corpus_digest"])
        };
        let claimed = serde_json::from_str(&entry.read(MANIFEST)?.text).context(MANIFEST)?;
        match differences::of_keys(&comparable(claimed), &comparable(plan.manifest())) {
            Some(difference) => bail!("{MANIFEST} is not comparable with the study `{study}`: {difference}"),
            None => Ok(()),
        }
    }
}

fn without(mut object: Value, keys: &[&str]) -> Value {
    object.as_object_mut().into_iter().for_each(|it| it.retain(|key, _| !keys.contains(&key.as_str())));
    object
}

/// A line of its own that an entry has chosen could pass for a command in a workflow's log.
fn one_line(reason: &str) -> String {
    printable(reason.lines().next().unwrap_or_default()).chars().take(LONGEST_REASON).collect()
}

/// Says in words what the one tool in a folder of figures has scored.
pub(super) fn score(folder: &Path, role: Role) -> Result<String> {
    let source = files::read(&folder.join(entry::figure_files(role)[0]))?;
    let mut reader = csv::Reader::from_reader(source.text.as_bytes());
    let (header, rows): (_, Vec<_>) = (reader.headers()?.clone(), reader.records().try_collect()?);
    let sum = |column: &str| {
        let cells = rows.iter().flat_map(|row| header.iter().zip(row)).filter(|(name, _)| *name == column);
        cells.filter_map(|(_, cell)| cell.parse::<u64>().ok()).sum::<u64>()
    };
    let faults = sum("faults");
    Ok(match role {
        Role::Generator | Role::Verifier => format!(
            "it detects {} of {faults} faults, rejects {} of {} variants and has {} false alarms",
            sum("detected"),
            sum("rejected"),
            sum("variants"),
            sum("false_alarms")
        ),
        Role::Localizer => format!("it ranks the faulty part first in {} of {faults} calls", sum("first")),
        Role::Repairer => format!("it repairs {} of {faults} faults correctly", sum("correct")),
    })
}
