//! The leaderboard as one HTML page. It reads only tables that git keeps, so that every checkout builds the same bytes.

mod board;
mod rankings;
mod studies;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};

use self::board::Board;
use crate::manifest::{self, Manifest};

/// The studies that take entries.
pub const STUDIES: [&str; 2] = ["hard", "real"];
/// The folder under `results` that has a folder for each study, and in it one for each tool.
pub const ENTRIES: &str = "entries";
/// This tag tells our page from a user's file of the same name.
pub const GENERATOR: &str = r#"<meta name="generator" content="crnbench leaderboard">"#;

/// The colours and the type are those of the report.
const STYLE: [&str; 2] = [include_str!("../page/style/theme.css"), include_str!("page.css")];

/// What an entry says of itself, apart from its manifest.
pub struct Submission {
    pub study: String,
    pub id: String,
    /// It starts with `http://` or `https://`.
    pub address: Option<String>,
    pub note: Option<String>,
}

impl Submission {
    /// The entry's folder, from `results`.
    fn folder(&self) -> String {
        format!("{ENTRIES}/{}/{}", self.study, self.id)
    }
}

/// Whether the page lists an entry without figures, since it was made on another version of its study.
pub fn is_outdated(results: &Path, study: &str, entry: &Path) -> Result<bool> {
    let folder = results.join(study);
    Ok(folder.join(manifest::FILE).exists()
        && !board::is_comparable(&Manifest::read(entry)?, &Manifest::read(&folder)?)?)
}

/// Gives the page, and a notice for each entry that it cannot rank. `summaries` says what each built-in technique does.
/// A published page stands beside the built manual.
pub fn page(
    results: &Path,
    submissions: &[Submission],
    summaries: &HashMap<&str, &str>,
    is_published: bool,
) -> Result<(String, Vec<String>)> {
    let is_here = |study: &&str| results.join(study).join(manifest::FILE).exists();
    let read =
        |study| Board::read(results, study, submissions).with_context(|| format!("in the study `{study}`"));
    let boards: Vec<_> = STUDIES.into_iter().filter(is_here).map(read).try_collect()?;
    ensure!(
        !boards.is_empty(),
        "{} has the results of neither `hard` nor `real`; run this in a clone of crnbench, or pass --results",
        results.display()
    );
    let shown = |board: &Board| {
        anyhow::Ok(context! {
            name => board.study,
            subjects => board.comparison.subjects.len(),
            faults => board.comparison.faults(),
            budget => board.manifest.budget().map(|events| events as f64 / 1e6).map(|it| it.to_string()),
            seed => board.manifest.seed(),
            version => manifest::plain(&board.manifest.0["version"]),
            corpus_version => manifest::plain(&board.manifest.0["corpus_version"]),
            link => studies::link(results, board.study, "standings.csv", is_published),
            rankings => rankings::all(board)?,
            outdated => board.outdated.iter().map(|it| context! { id => it.id, folder => it.folder() }).collect_vec(),
        })
    };
    let page = context! {
        generator => Value::from_safe_string(GENERATOR.to_owned()),
        style => Value::from_safe_string(STYLE.concat()),
        manual => if is_published { ["../book", "html"] } else { ["../docs", "md"] },
        manual_start => if is_published { "../book/index.html" } else { "../docs/README.md" },
        boards => boards.iter().map(shown).collect::<Result<Vec<_>>>()?,
        summaries,
        others => studies::others(results, is_published),
    };
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    let notice = |it: &&Submission| {
        format!(
            "{} is not ranked: its subjects or rules are not those of the results in {}.",
            it.folder(),
            it.study
        )
    };
    let notices = boards.iter().flat_map(|it| &it.outdated).map(notice).collect();
    Ok((environment.render_str(include_str!("page.html"), page)? + "\n", notices))
}
