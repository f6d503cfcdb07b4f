//! The folder that results go to, and the rule that it never loses other results unasked.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::{files, yaml};
use crnbench_records::{Row, TimingRow};
use serde_json::Value;

use crate::assembly::assemble;
use crate::output::JobOutput;

pub(crate) const MANIFEST: &str = "manifest.json";

/// A folder that is free, or that holds the results of the same work.
pub struct Destination {
    pub path: PathBuf,
    manifest: Value,
}

impl Destination {
    /// Checks the folder before the work starts, and writes nothing yet.
    pub fn new(path: &Path, manifest: Value, force: bool) -> Result<Self> {
        let destination = Self { path: path.to_owned(), manifest };
        if !path.exists() {
            return Ok(destination);
        }
        ensure!(path.is_dir(), "{} is a file; give --out a folder", path.display());
        let entries =
            std::fs::read_dir(path).with_context(|| format!("cannot use {} as a folder", path.display()))?;
        // On macOS and Windows, writing `a.csv` replaces `a.CSV`.
        let could_be_lost = |file: &PathBuf| {
            file.file_name().is_some_and(|it| it.eq_ignore_ascii_case("records"))
                || file.extension().is_some_and(|it| {
                    ["csv", "json", "md", "svg", "tex"].iter().any(|ours| it.eq_ignore_ascii_case(ours))
                })
        };
        let at_risk = entries.flatten().map(|entry| entry.path()).filter(could_be_lost).min();
        let theirs = stored_manifest(path);
        let advice = "choose another folder with --out, or pass --force";
        match (theirs, at_risk) {
            _ if force => {}
            (Some(theirs), _) => {
                if let Some(key) = difference(&destination.manifest, &theirs) {
                    bail!("{} holds other results (their `{key}` differs); {advice}", path.display());
                }
            }
            (None, Some(file)) => bail!("{} was not written by crnbench; {advice}", file.display()),
            (None, None) => {}
        }
        Ok(destination)
    }

    pub fn write_manifest(&self) -> Result<()> {
        Ok(files::write_text(&self.path.join(MANIFEST), &format!("{:#}\n", self.manifest))?)
    }

    /// The old manifest is removed first and the new one is written last, so that records of two studies never pass for
    /// one.
    pub(crate) fn write_records(&self, outputs: impl Iterator<Item = Result<JobOutput>>) -> Result<()> {
        let contents = assemble(outputs, &self.path)?;
        let old = stored_manifest(&self.path).unwrap_or_default();
        let tools = old["outside"].as_array().into_iter().flatten().filter_map(|tool| tool["id"].as_str());
        let logs = tools
            .filter(|id| yaml::check_id(id).is_ok())
            .flat_map(|id| [format!("logs/{id}"), TimingRow::FILE.to_owned()]);
        let records = std::fs::read_dir(self.path.join("records")).into_iter().flatten().flatten();
        let unfinished = records
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|name| name.starts_with(files::UNFINISHED))
            .map(|name| format!("records/{name}"));
        for stale in [MANIFEST, "records/flakiness"]
            .map(str::to_owned)
            .into_iter()
            .chain(logs)
            .chain(unfinished)
            .map(|it| self.path.join(it))
        {
            if stale.exists() {
                if stale.is_dir() { std::fs::remove_dir_all(stale) } else { std::fs::remove_file(stale) }?;
            }
        }
        for (file, mut content) in contents {
            let is_inside = Path::new(&file).components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(is_inside, "a job names the file {file}, which is outside the folder");
            files::write(&self.path.join(file), |to| std::io::copy(&mut content, to).map(drop))?;
        }
        self.write_manifest()
    }
}

fn stored_manifest(folder: &Path) -> Option<Value> {
    serde_json::from_str(&files::read(&folder.join(MANIFEST)).ok()?.text).ok()
}

/// The first key in which two manifests differ.
pub(crate) fn difference<'a>(ours: &'a Value, theirs: &'a Value) -> Option<&'a String> {
    let mut keys = [ours, theirs].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys());
    keys.find(|key| ours.get(key) != theirs.get(key))
}
