//! Where subjects and studies are found.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use crnbench_base::{Diagnostic, Source, Suggestion, Unknown, files, unknown, yaml};
use itertools::{Itertools, izip};

use crate::{Header, Release};

#[derive(rust_embed::Embed)]
#[folder = "../../corpus"]
struct BuiltIn;

#[derive(Clone, Debug)]
pub enum Corpus {
    BuiltIn,
    /// A folder with `subjects/` and perhaps `studies/`.
    Folder(PathBuf),
}

/// The files of one subject.
pub struct Folder {
    pub id: String,
    /// A built-in subject has no path.
    path: Option<PathBuf>,
}

impl Folder {
    pub fn read(&self, file: &str) -> Result<Option<Source>, Diagnostic> {
        self.path.as_ref().map_or_else(
            || embedded(&format!("subjects/{}/{file}", self.id)),
            |path| on_disk(&path.join(file)),
        )
    }

    pub fn require(&self, file: &str) -> Result<Source, Diagnostic> {
        let name = self.path.as_ref().map_or(self.id.clone(), |path| path.display().to_string());
        self.read(file)?.ok_or_else(|| {
            Diagnostic::in_file(&name, format!("has no {file}, which a subject's folder needs"))
        })
    }

    /// The last release of the corpus that holds this subject.
    pub fn release(&self) -> Result<Option<Release>> {
        let Some(path) = &self.path else { return Corpus::BuiltIn.release() };
        let whole = path.canonicalize()?;
        let root = whole.parent().filter(|it| it.ends_with("subjects")).and_then(Path::parent);
        root.map_or(Ok(None), |root| Corpus::Folder(root.to_owned()).release())
    }

    pub fn header(&self) -> Result<Header, Diagnostic> {
        Header::parse(&self.require("subject.yaml")?)
    }
}

impl Corpus {
    pub fn subject_ids(&self) -> Result<Vec<String>> {
        let ids = match self {
            Self::BuiltIn => built_in("subjects/", "/subject.yaml"),
            Self::Folder(root) => {
                let folder = root.join("subjects");
                let entries = std::fs::read_dir(&folder).ok().with_context(|| {
                    format!("{} is no corpus: it needs a folder subjects/", root.display())
                })?;
                let folders = entries.flatten().filter(|entry| entry.path().is_dir());
                let names = folders.map(|entry| entry.file_name().to_string_lossy().into_owned());
                names.filter(|name| !name.starts_with('.')).collect()
            }
        };
        Ok(ids.into_iter().sorted().collect())
    }

    /// The ids of the subjects that have one of `tags`, if any is given, and none of `except`.
    pub fn tagged(&self, tags: &[String], except: &[String]) -> Result<Vec<String>> {
        let ids = self.subject_ids()?;
        if tags.is_empty() && except.is_empty() {
            return Ok(ids);
        }
        let own: Vec<_> =
            ids.iter().map(|id| anyhow::Ok(self.open(id, None)?.header()?.tags)).try_collect()?;
        let known = own.iter().flatten().map(String::as_str).sorted().dedup().collect_vec();
        if let Some(unknown_tag) = tags.iter().chain(except).find(|tag| !known.contains(&tag.as_str())) {
            bail!(unknown("tag", unknown_tag, known));
        }
        let has = |own: &[String], some: &[String]| own.iter().any(|tag| some.contains(tag));
        let wanted =
            izip!(ids, own).filter(|(_, own)| (tags.is_empty() || has(own, tags)) && !has(own, except));
        Ok(wanted.map(|(id, _)| id).collect())
    }

    /// The folder of a subject that is named by id or by a path from `base`; none if it is built in.
    pub fn subject_folder(&self, name: &str, base: Option<&Path>) -> Result<Option<PathBuf>> {
        let ids = self.subject_ids()?;
        let own = base.map(|base| base.join(name));
        match (ids.iter().any(|id| id == name), own) {
            (true, Some(own)) if own.join("subject.yaml").exists() => {
                bail!(
                    "`{name}` is both a subject of the corpus and a folder; write `./{name}` for the folder, or move it"
                )
            }
            (true, _) => Ok(self.folder().map(|root| root.join("subjects").join(name))),
            (false, Some(own)) if own.is_dir() => Ok(Some(own)),
            (false, Some(own)) if own.is_file() => bail!(
                "{name} is a file, and a subject is an id or a folder; give a model with --model, or make a subject of \
                 it with `crnbench corpus new`"
            ),
            (false, _) if name.contains(std::path::is_separator) => bail!("{name}: there is no such folder"),
            (false, _) if name.contains(',') => bail!("unknown subject `{name}`; name each subject apart"),
            (false, _) => match unknown("subject", name, ids.iter().map(String::as_str)) {
                Unknown { name, suggestion: Suggestion::Known { has_more: true, .. }, .. } => {
                    bail!("unknown subject `{name}`; `crnbench corpus list` shows the subjects")
                }
                other => bail!(other),
            },
        }
    }

    /// The files of a subject that is named by id or by a path from `base`.
    pub fn open(&self, name: &str, base: Option<&Path>) -> Result<Folder> {
        let Some(folder) = self.subject_folder(name, base)? else {
            return Ok(Folder { id: name.to_owned(), path: None });
        };
        let whole = folder.canonicalize()?;
        let id = folder.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy().into_owned();
        yaml::check_id(&id).map_err(|why| anyhow!("a subject's folder gives it its id, and {why}"))?;
        Ok(Folder { id, path: Some(folder) })
    }

    /// A study by name. If the corpus's folder lacks it, the built-in one is used.
    pub fn study(&self, name: &str) -> Result<Source> {
        let file = format!("studies/{name}.yaml");
        let own = self.folder().map(|root| on_disk(&root.join(&file))).transpose()?.flatten();
        match own.or(embedded(&file)?) {
            Some(source) => Ok(source),
            None if self.open(name, Some(Path::new(""))).is_ok_and(|it| it.header().is_ok()) => {
                bail!(
                    "`{name}` is a subject, and not a study; run the default study on it with `crnbench run --subject {name}`"
                )
            }
            None => bail!(unknown("study", name, built_in("studies/", ".yaml").iter().map(String::as_str))),
        }
    }

    /// The last release of the corpus, if it has had any.
    pub fn release(&self) -> Result<Option<Release>> {
        let file = self
            .folder()
            .map_or_else(|| embedded(Release::FILE), |root| on_disk(&root.join(Release::FILE)))?;
        Ok(file.as_ref().map(Release::parse).transpose()?)
    }

    /// Whether a study of this name would come from the built-in corpus, for the subjects of another.
    pub fn borrows(&self, study: &str) -> bool {
        self.folder().is_some_and(|root| !root.join(format!("studies/{study}.yaml")).exists())
    }

    /// The folder that it is read from, unless it is built in.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(root) => Some(root),
        }
    }
}

fn built_in(prefix: &str, suffix: &str) -> Vec<String> {
    BuiltIn::iter()
        .filter_map(|path| Some(path.strip_prefix(prefix)?.strip_suffix(suffix)?.to_owned()))
        .collect()
}

fn embedded(path: &str) -> Result<Option<Source>, Diagnostic> {
    BuiltIn::get(path).map(|file| Source::decode(format!("corpus/{path}"), &file.data)).transpose()
}

/// A file under nearly the right name is an error, or an optional one would be passed over in silence.
fn on_disk(path: &Path) -> Result<Option<Source>, Diagnostic> {
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let plain = |name: &str| name.to_lowercase().trim_end_matches(".txt").replace(".yml", ".yaml");
    let beside =
        path.parent().and_then(|folder| std::fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mut names = beside.map(|entry| entry.file_name().to_string_lossy().into_owned()).sorted();
    if let Some(name) = names.find(|name| *name != wanted && plain(name) == plain(&wanted)) {
        let place = path.with_file_name(name).display().to_string();
        return Err(Diagnostic::in_file(
            &place,
            format!("is read only under the name {wanted}; rename or remove it"),
        ));
    }
    path.exists().then(|| files::read(path)).transpose()
}
