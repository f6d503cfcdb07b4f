//! What a results folder says about its study.

use std::path::Path;

use anyhow::{Result, ensure};
use crnbench_base::{Diagnostic, files};
use serde_json::Value;

use crate::rows::DAMAGED;

const FORMAT: u64 = 1;
pub(crate) const FILE: &str = "manifest.json";

/// The value is always a JSON object.
#[derive(Clone, PartialEq)]
pub(crate) struct Manifest(pub(crate) Value);

impl Manifest {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let why = if folder.is_dir() { "it has no manifest.json" } else { "there is no such folder" };
        ensure!(
            folder.join(FILE).exists(),
            "{} is not a folder of results: {why}; name one that `crnbench run` wrote, such as results/default",
            folder.display()
        );
        let file = files::read(&folder.join(FILE))?;
        let damaged = |error: serde_json::Error| Diagnostic::in_line(&file.name, error.line(), DAMAGED);
        let fields: Value = serde_json::from_str(&file.text).map_err(damaged)?;
        let format = &fields["format"];
        ensure!(format == FORMAT, "{}: this crnbench reads format {FORMAT}, not {format}", file.name);
        ensure!(fields["study"].is_string(), "{} holds no results of `crnbench run`", folder.display());
        Ok(Self(fields))
    }

    /// The first of the study's seeds.
    pub(crate) fn seed(&self) -> u64 {
        self.0["seed"].as_u64().unwrap_or(1)
    }

    pub(crate) fn budget(&self) -> Option<u64> {
        self.0["settings"]["budget"].as_u64()
    }

    /// Whether the cases after a fault's detection were left unrun.
    pub(crate) fn stops_early(&self) -> bool {
        self.0["settings"]["stop_early"] == true
    }

    /// Whether the real faults alone are scored, and the generated ones are compared with them.
    pub(crate) fn has_coupling(&self) -> bool {
        self.0["settings"]["coupling"] == true
    }

    pub(crate) fn outside(&self) -> impl Iterator<Item = &Value> {
        self.0["outside"].as_array().into_iter().flatten()
    }

    /// A built-in technique has no version.
    pub(crate) fn outside_version(&self, id: &str) -> Option<String> {
        self.outside().find(|it| it["id"] == id).map(|it| plain(&it["version"]))
    }

    /// Every value that is set, by its dotted path, except the lists of subjects and techniques.
    pub(crate) fn settings(&self) -> Vec<(String, String)> {
        let mut found = Vec::new();
        for (key, value) in self.0.as_object().into_iter().flatten() {
            match key.as_str() {
                "format" | "subjects" | "techniques" | "outside" => {}
                "settings" => flatten("", value, &mut found),
                _ => flatten(key, value, &mut found),
            }
        }
        for program in self.outside() {
            flatten(&format!("outside.{}", plain(&program["id"])), program, &mut found);
        }
        found.retain(|(path, _)| !(path.starts_with("outside.") && path.ends_with(".id")));
        found
    }
}

fn flatten(path: &str, value: &Value, found: &mut Vec<(String, String)>) {
    let mut inner = |key: &str, value| flatten(format!("{path}.{key}").trim_start_matches('.'), value, found);
    match value {
        Value::Null => {}
        Value::Array(items) if items.is_empty() => {}
        Value::Array(items) if items.iter().all(Value::is_object) => {
            items.iter().zip(1..).for_each(|(item, number)| inner(&number.to_string(), item));
        }
        Value::Object(fields) if !fields.is_empty() => {
            fields.iter().for_each(|(key, value)| inner(key, value))
        }
        _ => found.push((path.to_owned(), plain(value))),
    }
}

/// Writes a value as text, without the quotes of a string.
pub(crate) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}
