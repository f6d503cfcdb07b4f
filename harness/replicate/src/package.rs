//! Finding an upstream package, and reading files from it only as they were published.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crnbench_base::{Digest, Source, files};
use itertools::Itertools;

const HOW_TO_FETCH: &str = "scripts/fetch-packages.sh fetches it";

/// A repository at the commit that the readers were written for.
pub(super) struct Upstream {
    pub(super) repository: &'static str,
    pub(super) commit: &'static str,
    /// A folder that tells this package from the others.
    pub(super) marker_folder: &'static str,
}

pub(super) struct Package {
    upstream: &'static Upstream,
    root: PathBuf,
}

/// Files by their path in the package, with `/` between folders.
pub(super) struct PackageFiles(pub(super) BTreeMap<String, Source>);

impl Upstream {
    pub(super) fn find(&'static self, folders: &[PathBuf]) -> Result<Package> {
        let Self { repository, marker_folder, .. } = self;
        if let Some(absent) = folders.iter().find(|folder| !folder.is_dir()) {
            bail!(
                "the package {} is not a folder; {repository} is needed, and {HOW_TO_FETCH}",
                absent.display()
            );
        }
        match folders.iter().find(|folder| folder.join(marker_folder).is_dir()) {
            Some(root) => Ok(Package { upstream: self, root: root.clone() }),
            None if folders.is_empty() => bail!("name a copy of {repository} with --package; {HOW_TO_FETCH}"),
            None => bail!(
                "there is no folder `{marker_folder}` in {}: add a copy of {repository} with --package; {HOW_TO_FETCH}",
                folders.iter().map(|folder| folder.display()).join(" or "),
            ),
        }
    }
}

impl Package {
    pub(super) fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// The names in a folder, but for hidden ones, which file browsers leave behind.
    pub(super) fn list(&self, folder: &str) -> Result<Vec<String>> {
        let names = |path: &Path| -> std::io::Result<Vec<String>> {
            path.read_dir()?.map_ok(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
        };
        let path = self.root.join(folder);
        let names = names(&path).with_context(|| format!("{}: cannot be listed", path.display()));
        Ok(names.with_context(|| self.incomplete())?.into_iter().filter(|it| !it.starts_with('.')).collect())
    }

    /// Reads the files of `what`, and refuses them unless their digest is `pinned`.
    pub(super) fn read(&self, what: &str, paths: Vec<String>, pinned: &str) -> Result<PackageFiles> {
        let read = |path: String| files::read(&self.root.join(&path)).map(|source| (path, source));
        let excerpt =
            PackageFiles(paths.into_iter().map(read).try_collect().with_context(|| self.incomplete())?);
        let (found, Upstream { repository, commit, .. }) = (excerpt.digest(), self.upstream);
        ensure!(
            found == pinned,
            "{}: {what} differ from {repository} at commit {commit} (digest {found}, not {pinned}). \
             A file was changed, added or removed; {HOW_TO_FETCH} afresh",
            self.root.display(),
        );
        Ok(excerpt)
    }

    fn incomplete(&self) -> String {
        format!("{} is not a whole copy of {}; {HOW_TO_FETCH}", self.root.display(), self.upstream.repository)
    }
}

impl PackageFiles {
    pub(super) fn file(&self, path: &str) -> Result<&Source> {
        self.0.get(path).with_context(|| format!("the package has no {path}"))
    }

    /// Sources have lost their byte order marks and carriage returns, so any checkout gives the same.
    fn digest(&self) -> String {
        let mut digest = Digest::new("package");
        for (path, source) in &self.0 {
            digest.text(path).text(&source.text);
        }
        digest.hex()[..16].to_owned()
    }

    #[cfg(test)]
    pub(super) fn of(files: &[(&str, &str)]) -> Self {
        Self(files.iter().map(|(path, text)| ((*path).to_owned(), Source::new(*path, text))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static UPSTREAM: Upstream =
        Upstream { repository: "some/study", commit: "abc1234", marker_folder: "Data" };

    fn read(content: Option<&str>) -> Result<PackageFiles> {
        let (other, root) = (tempfile::tempdir()?, tempfile::tempdir()?);
        std::fs::create_dir(root.path().join("Data"))?;
        content.map(|text| std::fs::write(root.path().join("Data/a.csv"), text)).transpose()?;
        let package = UPSTREAM.find(&[other.path().into(), root.path().into()])?;
        let pinned = PackageFiles::of(&[("Data/a.csv", "x\n1\n")]).digest();
        package.read("the counts", vec!["Data/a.csv".to_owned()], &pinned)
    }

    fn complaint<T>(result: Result<T>) -> String {
        format!("{:#}", result.err().unwrap())
    }

    #[test]
    fn line_ends_and_a_byte_order_mark_are_no_alteration() {
        assert_eq!(read(Some("\u{feff}x\r\n1\r\n")).unwrap().file("Data/a.csv").unwrap().text, "x\n1\n");
    }

    #[test]
    fn an_altered_or_missing_file_is_refused() {
        assert!(
            complaint(read(Some("x\n2\n"))).contains("the counts differ from some/study at commit abc1234")
        );
        let missing = complaint(read(None));
        assert!(missing.contains("not a whole copy of some/study") && missing.contains("a.csv"), "{missing}");
    }

    #[test]
    fn a_missing_package_says_how_to_get_it() {
        let empty = tempfile::tempdir().unwrap();
        for folders in [vec![], vec![empty.path().into()], vec![empty.path().join("nowhere")]] {
            let message = complaint(UPSTREAM.find(&folders));
            assert!(message.contains("some/study") && message.contains("fetch-packages.sh"), "{message}");
        }
    }
}
