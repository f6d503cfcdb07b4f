//! One study's stored results, joined with those of its entries.

use std::path::Path;

use anyhow::{Result, ensure};
use crnbench_records::Role;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Submission;
use crate::compare::Comparison;
use crate::manifest::Manifest;
use crate::tables::{self, Rows, Tables};
use crate::tidy::TidyRow;
use crate::tracks;

pub(super) struct Board<'a> {
    pub(super) study: &'a str,
    /// The study's manifest, with the tool of each ranked entry as an outside program.
    pub(super) manifest: Manifest,
    pub(super) tables: Tables,
    pub(super) comparison: Comparison,
    pub(super) ranked: Vec<&'a Submission>,
    /// The entries that were made on other subjects or under other rules than the stored results.
    pub(super) outdated: Vec<&'a Submission>,
}

impl<'a> Board<'a> {
    pub(super) fn read(results: &Path, study: &'a str, submissions: &'a [Submission]) -> Result<Self> {
        let (folder, mut tables) = (results.join(study), Tables::NONE);
        let mut manifest = Manifest::read(&folder)?;
        Role::ALL
            .into_iter()
            .filter(|role| *role != Role::Verifier)
            .try_for_each(|role| append_figures(&mut tables, &folder, role))?;
        let (mut ranked, mut outdated, mut programs) = (Vec::new(), Vec::new(), Vec::new());
        for submission in submissions.iter().filter(|it| it.study == study) {
            let folder = results.join(submission.folder());
            let own = Manifest::read(&folder)?;
            let program = &own.0["outside"][0];
            ensure!(program["id"] == submission.id, "the manifest in {} is another tool's", folder.display());
            if is_comparable(&own, &manifest)? {
                append_figures(&mut tables, &folder, role(&own)?)?;
                programs.push(program.clone());
                ranked.push(submission);
            } else {
                outdated.push(submission);
            }
        }
        manifest.0["outside"] = programs.into();
        tracks::complete(&mut tables.detection);
        tracks::count_false_alarms(&mut tables);
        let comparison = Comparison::new(&tables, &manifest)?;
        Ok(Self { study, manifest, tables, comparison, ranked, outdated })
    }
}

/// Adds the rows of the tables that score a role. Generators and verifiers share theirs.
fn append_figures(tables: &mut Tables, folder: &Path, role: Role) -> Result<()> {
    fn append<T: TidyRow + Clone>(rows: &mut Rows<T>, folder: &Path, name: &str) -> Result<()> {
        *rows = Rows::unless_empty([&rows[..], &tables::read(folder, name)?[..]].concat());
        Ok(())
    }
    match role {
        Role::Generator | Role::Verifier => {
            append(&mut tables.detection, folder, "detection")?;
            append(&mut tables.verdict_list, folder, "verdict-list")
        }
        Role::Localizer => append(&mut tables.localization, folder, "localization"),
        Role::Repairer => append(&mut tables.repair, folder, "repair"),
    }
}

fn role(entry: &Manifest) -> Result<Role> {
    Ok(Role::deserialize(&entry.0["outside"][0]["role"])?)
}

pub(super) fn is_comparable(entry: &Manifest, study: &Manifest) -> Result<bool> {
    let role = role(entry)?;
    Ok(conditions(entry, role) == conditions(study, role))
}

/// All that decides the score of a technique with this role, apart from the technique.
fn conditions(manifest: &Manifest, role: Role) -> Value {
    let mut settings = manifest.0["settings"].as_object().cloned().unwrap_or_default();
    let debugging = settings.remove("debugging").unwrap_or_default();
    let without_methods = |experiment: &Value| -> Value {
        let keys = experiment.as_object().into_iter().flatten().filter(|(key, _)| *key != "methods");
        keys.map(|(key, value)| (key, value.clone())).collect()
    };
    let of_role = match role {
        Role::Generator | Role::Verifier => Value::Null,
        Role::Localizer => debugging["localization"].clone(),
        Role::Repairer => debugging["repair"].as_array().into_iter().flatten().map(without_methods).collect(),
    };
    json!([manifest.0["seed"], manifest.0["subjects"], settings, of_role])
}
