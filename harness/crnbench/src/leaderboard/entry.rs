//! The files of an entry. Anyone may have written them, so nothing that they name is opened or run.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crnbench_analysis::leaderboard::{ENTRIES, STUDIES};
use crnbench_base::{Source, files, printable, unknown, yaml};
use crnbench_records::Role;
use crnbench_techniques::WireProgram;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub(super) const DESCRIPTION: &str = "entry.yaml";
pub(super) const STUDY: &str = "study.yaml";
pub(super) const MANIFEST: &str = "manifest.json";
pub(super) const ANSWERS: &str = "answers.jsonl";

/// GitHub warns of a file above 50 MiB.
const MAX_ANSWERS_MIB: u64 = 48;
const MAX_OTHER_MIB: u64 = 1;
const MAX_CHARACTERS: usize = 300;

/// The files of a results folder that hold the figures of a role. The first has the totals.
pub(super) fn figure_files(role: Role) -> &'static [&'static str] {
    match role {
        Role::Generator | Role::Verifier => {
            &["standings.csv", "curves.csv", "detection.csv", "verdict-list.csv"]
        }
        Role::Localizer => &["localization.csv"],
        Role::Repairer => &["repair.csv"],
    }
}

pub(super) fn all_files(role: Role) -> impl Iterator<Item = &'static str> {
    [DESCRIPTION, STUDY, MANIFEST, ANSWERS].into_iter().chain(figure_files(role).iter().copied())
}

pub(super) fn check_size(file: &str, bytes: u64) -> Result<()> {
    let most = if file == ANSWERS { MAX_ANSWERS_MIB } else { MAX_OTHER_MIB };
    ensure!(bytes <= most << 20, "{file} is larger than the limit of {most} MiB");
    Ok(())
}

/// `entry.yaml`.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Description {
    pub(super) format: u32,
    pub(super) study: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) note: Option<String>,
}

impl Description {
    pub(super) fn checked(self) -> Result<Self> {
        let Self { study, address, note, .. } = &self;
        ensure!(STUDIES.contains(&study.as_str()), unknown("study", study, STUDIES));
        if let Some(address) = address {
            let place = address.strip_prefix("https://").or(address.strip_prefix("http://"));
            let is_web = place.is_some_and(|it| !it.is_empty() && !it.contains(char::is_whitespace));
            ensure!(is_web, "the address must start with https:// or http://, and have no space");
        }
        for (key, text) in [("address", address), ("note", note)] {
            let is_short = |it: &String| it.chars().count() <= MAX_CHARACTERS && printable(it) == *it;
            ensure!(
                text.iter().all(is_short),
                "the {key} must be one line of at most {MAX_CHARACTERS} characters"
            );
        }
        Ok(self)
    }
}

/// The key `outside` of a study file, without the others.
#[derive(Deserialize)]
pub(super) struct Declarations {
    #[serde(default)]
    pub(super) outside: Vec<WireProgram>,
}

/// A folder that holds only plain files within the limits on size.
pub(super) struct Entry {
    folder: PathBuf,
    files: Vec<String>,
    pub(super) description: Description,
}

impl Entry {
    /// The folder of each entry under `results`, in order.
    pub(super) fn folders(results: &Path) -> Result<Vec<PathBuf>> {
        let entries = results.join(ENTRIES);
        let studies = if entries.exists() { contents(&entries)? } else { Vec::new() };
        studies.iter().map(|study| contents(study)).flatten_ok().collect()
    }

    pub(super) fn open(folder: &Path) -> Result<Self> {
        let mut files = Vec::new();
        for path in contents(folder)? {
            let (name, about) =
                (path.file_name().unwrap_or_default().display().to_string(), path.symlink_metadata()?);
            ensure!(about.is_file(), "{name} is a link or a folder, and an entry holds only plain files");
            check_size(&name, about.len())?;
            files.push(name);
        }
        let description: Description = yaml::load(&read(folder, DESCRIPTION)?)?;
        Ok(Self {
            folder: folder.to_owned(),
            files,
            description: description.checked().context(DESCRIPTION)?,
        })
    }

    pub(super) fn read(&self, file: &str) -> Result<Source> {
        read(&self.folder, file)
    }

    /// The tool as the study file declares it, and that file.
    pub(super) fn declaration(&self) -> Result<(WireProgram, Source)> {
        let source = self.read(STUDY)?;
        let tool = yaml::load::<Declarations>(&source)?.outside.into_iter().exactly_one().ok();
        Ok((tool.with_context(|| format!("{STUDY} must have exactly one tool under `outside`"))?, source))
    }

    /// The folder is published with the site, so it may hold nothing that the check does not cover.
    pub(super) fn check_files(&self, role: Role) -> Result<()> {
        let other = self.files.iter().find(|name| all_files(role).all(|own| own != *name));
        other.map_or(Ok(()), |name| bail!("{name} is no file of an entry; remove it"))
    }
}

/// Messages name the file alone, since they already name the entry.
fn read(folder: &Path, file: &str) -> Result<Source> {
    Ok(Source::new(file, &files::read(&folder.join(file))?.text))
}

/// What a folder holds, in order. A link to a folder is refused, since it may lead anywhere.
fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    // A path that ends in a slash would follow a link.
    let (folder, shown) = (folder.components().as_path(), folder.display());
    let about = folder.symlink_metadata().with_context(|| format!("cannot read {shown}"))?;
    ensure!(about.is_dir(), "{shown} is a link or a file, and not a folder");
    let paths: Vec<_> = fs::read_dir(folder)?.map_ok(|it| it.path()).try_collect()?;
    Ok(paths.into_iter().sorted().collect())
}
