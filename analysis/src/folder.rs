//! The files of a results folder, and which of them may be replaced.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crnbench_base::{Digest, files};
use crnbench_records::Track;
use itertools::Itertools;

use crate::compare::DISQUALIFIED;
use crate::manifest::{self, Manifest};
use crate::present::ReportTable;
use crate::results::Results;
use crate::table::Table;
use crate::tables::{BY_HEADER, Tables, is_stored, text_of};
use crate::{figures, macros, page, render};

const PAGE: &str = "report.html";
/// In a comment, this tells a file of ours from a user's of the same name.
const MARK: &str = "Written by crnbench, which will replace it.";

struct File {
    name: String,
    text: String,
    /// A results folder need not have this file, so one that is there may be the user's own.
    guarded: bool,
}

impl File {
    fn new(stem: &str, kind: &str, mut text: String, guarded: bool) -> Self {
        match kind {
            "tex" if guarded => text += &format!("% {MARK}\n"),
            "md" | "svg" | "html" if guarded => text += &format!("\n<!-- {MARK} -->\n"),
            _ => {}
        }
        Self { name: format!("{stem}.{kind}"), text, guarded }
    }

    /// CSV has no comments, so our file is recognised by its header. Columns are added at the end, or before
    /// the column `disqualified`.
    fn may_replace(&self, old: &str) -> bool {
        let header = old.lines().next().filter(|line| line.matches(',').count() > 1);
        let is_ours = |header: &str| self.text.starts_with(header.trim_end_matches(DISQUALIFIED));
        let same_table = self.name.ends_with(".csv") && header.is_some_and(is_ours);
        !self.guarded || same_table || old.contains(MARK)
    }
}

impl Results {
    fn files(&self) -> Result<Vec<File>> {
        let comparison = &self.comparison;
        let (statistics, figures) = (comparison.tables(), figures::all(self)?);
        let mut report_tables = self.report_tables(usize::MAX);
        report_tables.push(comparison.show_against(comparison.focus));
        report_tables.extend(comparison.show_methods());
        let guarded = |name: &str| {
            statistics.iter().map(|it| it.0).chain(BY_HEADER.map(|it| it.0)).any(|it| it == name)
        };
        let tables = self.output.iter().chain(&statistics);
        let mut files =
            tables.map(|(name, it)| File::new(name, "csv", it.to_csv(), guarded(name))).collect_vec();
        for ReportTable { name, caption, parts } in &report_tables {
            // A caption may name an outside program, and must not end its comment.
            let caption = caption.replace(char::is_control, " ");
            let escaped: String = caption.chars().map(render::markdown).collect();
            let title = if guarded(name) { escaped } else { caption.clone() };
            let markdown = format!("{title}.\n\n{}", parts.iter().map(Table::to_markdown).join("\n"));
            let latex = format!("% {caption}.\n{}", parts.iter().map(Table::to_latex).join("\n"));
            files.extend(
                [("md", markdown), ("tex", latex)].map(|(kind, it)| File::new(name, kind, it, guarded(name))),
            );
        }
        files.push(File::new("macros", "tex", macros::file(comparison, &self.tables), true));
        files.push(File::new("report", "html", page::render(self, &report_tables, &figures)?, true));
        files.extend(
            figures.into_iter().map(|(name, it)| File::new(&name, "svg", it.svg, figures::is_guarded(&name))),
        );
        Ok(files)
    }

    /// Writes the tables, figures, macros and page, and removes those of an earlier study that this one lacks.
    /// Returns a notice for each file that was left alone; `force` replaces those that are not ours.
    pub fn write(&self, folder: &Path, force: bool) -> Result<Vec<String>> {
        let same_study = Manifest::read(folder).is_ok_and(|theirs| theirs == self.manifest);
        let may_know_less = same_study && !self.has_records;
        let (files, mut notices) = (self.files()?, Vec::new());
        if !may_know_less {
            self.remove_stale(folder, &files)?;
        }
        for file in files {
            let path = folder.join(&file.name);
            let shown = path.display();
            match text_of(&path) {
                Some(old) if file.name == PAGE && may_know_less && old.contains(page::FULL) => {
                    notices.push(format!("{shown} is kept: it was drawn from records, which are not here."));
                }
                Some(old) if !force && !file.may_replace(&old) => notices.push(format!(
                    "{shown} is kept: crnbench did not write it. `report --force` replaces it."
                )),
                _ => files::write_text(&path, &file.text)?,
            }
        }
        if !same_study {
            files::write_text(&folder.join(manifest::FILE), &format!("{:#}\n", self.manifest.0))?;
        }
        Ok(notices)
    }

    fn remove_stale(&self, folder: &Path, fresh: &[File]) -> Result<()> {
        let mut stale = Vec::new();
        for name in Tables::NAMES.iter().filter(|name| self.find(name).is_none() && is_stored(folder, name)) {
            let guarded = BY_HEADER.iter().any(|it| it.0 == *name);
            let kinds =
                [("csv", false), ("md", guarded), ("tex", guarded), ("svg", figures::is_guarded(name))];
            stale.extend(kinds.map(|(kind, needs_mark)| (format!("{name}.{kind}"), needs_mark)));
        }
        stale.extend(Track::ALL.map(|it| (figures::curves_name(it) + ".svg", true)));
        stale.extend(["md", "tex"].map(|kind| (format!("method-comparison.{kind}"), true)));
        for (file, needs_mark) in
            stale.into_iter().filter(|(file, _)| fresh.iter().all(|it| it.name != *file))
        {
            let path = folder.join(file);
            if text_of(&path).is_some_and(|it| !needs_mark || it.contains(MARK)) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Where these results, read from `source`, may be written. Without `out`, a subset goes beside its study.
    pub fn destination(&self, source: &Path, out: Option<&Path>, force: bool) -> Result<PathBuf> {
        let (is_whole, real) = (Manifest::read(source)? == self.manifest, source.canonicalize()?);
        let path = match out {
            Some(out) => out.to_owned(),
            None if is_whole => source.to_owned(),
            None => {
                let stamp = Digest::new("subset").text(&self.manifest.0.to_string()).hex();
                let named = if source.file_name().is_some() { source } else { &real };
                named.with_file_name(format!(
                    "{}-{}",
                    named.file_name().unwrap_or_default().display(),
                    &stamp[..8]
                ))
            }
        };
        if !path.exists() || Manifest::read(&path).is_ok_and(|theirs| theirs == self.manifest) {
            return Ok(path);
        }
        let (shown, advice) = (path.display(), "choose another folder with --out");
        ensure!(path.canonicalize()? != real, "a subset cannot replace the tables of its study; {advice}");
        ensure!(!path.join("records").exists(), "{shown} holds the records of other results; {advice}");
        ensure!(path.is_dir(), "{shown} is a file; give --out a folder");
        let entries = fs::read_dir(&path).with_context(|| format!("cannot use {shown} as a folder"))?;
        // On macOS and Windows, writing `a.csv` replaces `a.CSV`.
        let at_risk = |file: &PathBuf| {
            file.extension().is_some_and(|it| {
                ["csv", "html", "json", "md", "svg", "tex"].iter().any(|ours| it.eq_ignore_ascii_case(ours))
            })
        };
        match entries.flatten().map(|entry| entry.path()).filter(at_risk).min() {
            Some(file) if !force => {
                anyhow::bail!("{} is in the way; {advice}, or pass --force", file.display())
            }
            _ => Ok(path),
        }
    }
}
