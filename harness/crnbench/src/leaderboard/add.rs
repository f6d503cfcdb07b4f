//! Runs a tool on one of the leaderboard's studies, and writes its entry.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use crnbench_analysis::leaderboard::ENTRIES;
use crnbench_base::{Digest, files, unknown, yaml};
use crnbench_records::Role;
use crnbench_techniques::OutsideProgram;
use crnbench_techniques::outside::Recorder;
use itertools::Itertools;
use serde_json::{Value, json};

use super::entry::{self, ANSWERS, DESCRIPTION, Declarations, Description, MANIFEST, STUDY};
use super::studies_for;
use crate::{Harness, Output, RunOptions, check_free};

/// The whole results of each run stay in this folder under `results`, which git ignores.
const RUNS: &str = "entry-runs";

pub struct AddOptions {
    /// The tool's id. It is needed if the file declares several.
    pub technique: Option<String>,
    /// Without one, it is the usual study for the tool's role.
    pub study: Option<String>,
    pub address: Option<String>,
    pub note: Option<String>,
    pub force: bool,
}

impl Harness<'_> {
    /// Only the tool's declaration is read from `file`. An unfinished run is resumed.
    pub fn add_entry(&self, results: &Path, file: &Path, options: AddOptions) -> Result<Output> {
        self.check_no_overrides()?;
        let AddOptions { technique, study, address, note, force } = options;
        let program = declared_program(file, technique.as_deref())?;
        let (id, role) = (program.technique().id, program.technique().role());
        let study = study.unwrap_or_else(|| studies_for(role)[0].to_owned());
        let description =
            Description { format: yaml::FORMAT, study: study.clone(), address, note }.checked()?;
        let [folder, run] = [ENTRIES, RUNS].map(|it| results.join(it).join(&study).join(&id));
        check_free(&folder.join(DESCRIPTION), force)?;

        let own_file = self.corpus.study(&study)?.text;
        let rules = own_file.lines().filter(|it| !it.starts_with('#')).join("\n");
        let tool = yaml_lines(&declaration(&program), "    ");
        let study_file = format!("{rules}\noutside:\n  - {}", tool.trim_start());
        // A tool that was edited must not go on with the calls of its earlier self.
        let calls = run
            .join(format!("calls-{}", &Digest::new("tool").text(&program.identity.to_string()).hex()[..8]));
        let choices = self.entry_choices(&study, program.recording(calls.clone()))?;
        fs::create_dir_all(&calls).with_context(|| format!("cannot write in {}", run.display()))?;
        let options = RunOptions { choices, out: Some(run.clone()), force: true, ..RunOptions::default() };
        let finished = self.run(&study, options)?.results.context("the study has no results")?;

        let mut texts = vec![(STUDY, study_file), (ANSWERS, Recorder::joined(&calls)?)];
        for file in entry::figure_files(role).iter().chain([&MANIFEST]) {
            texts.push((file, files::read(&run.join(file))?.text));
        }
        // The description comes last, so that a folder which has it is whole.
        texts.push((DESCRIPTION, yaml_lines(&json!(description), "")));
        texts.iter().try_for_each(|(file, text)| entry::check_size(file, text.len() as u64))?;
        let earlier = Role::ALL.into_iter().flat_map(entry::all_files).map(|it| folder.join(it));
        earlier.filter(|it| it.exists()).try_for_each(fs::remove_file)?;
        texts.iter().try_for_each(|(file, text)| files::write_text(&folder.join(file), text))?;
        fs::remove_dir_all(calls)?;

        let notes = finished.disqualifications().into_iter().chain([format!(
            "The report and the logs are in {}. `crnbench leaderboard site` adds the row to the page.",
            run.display()
        )]);
        let score = super::check::score(&folder, role)?;
        Ok(Output::empty().with_summary(format!("Wrote {}: {score}.", folder.display())).with_notes(notes))
    }
}

fn declared_program(file: &Path, wanted: Option<&str>) -> Result<OutsideProgram> {
    let source = files::read(file)?;
    let declared = yaml::load::<Declarations>(&source)?.outside;
    let ids = || declared.iter().map(|it| it.id.value.as_str());
    let tool = match (wanted, &declared[..]) {
        (_, []) => bail!("{} has no tool under the key `outside`", source.name),
        (Some(id), _) => {
            declared.iter().find(|it| it.id.value == id).with_context(|| unknown("tool", id, ids()))?
        }
        (None, [only]) => only,
        (None, _) => {
            bail!("{} has several tools ({}); choose one with --technique", source.name, ids().join(", "))
        }
    };
    Ok(tool.checked(&source, file.parent().unwrap_or(Path::new("")))?)
}

/// The keys that declare the program in a study file, with the value of each default.
fn declaration(program: &OutsideProgram) -> Value {
    let is_generator = program.technique().role() == Role::Generator;
    let keys = program.identity.as_object().into_iter().flatten();
    keys.filter(|(key, value)| {
        !value.is_null() && *key != "files_digest" && (is_generator || *key != "subject_tests")
    })
    .map(|(key, value)| (key.replace('_', "-"), value.clone()))
    .collect()
}

/// A line for each key of an object. YAML reads its values as they are written in JSON.
fn yaml_lines(object: &Value, indent: &str) -> String {
    object.as_object().into_iter().flatten().map(|(key, value)| format!("{indent}{key}: {value}\n")).join("")
}
