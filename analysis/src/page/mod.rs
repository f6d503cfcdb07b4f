//! The report as one HTML page, which needs no other file.
//!
//! The page holds its data in compressed parts, and its script unpacks a part when a view first needs it. The script
//! is plain JavaScript: a library for tables or charts would be many times its size in every page, and cargo cannot
//! fetch one.

mod faults;
mod findings;
mod report;
mod subjects;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use indexmap::IndexMap;
use itertools::chain;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;

use crate::figure::Figure;
use crate::figures;
use crate::manifest::plain;
use crate::present::ReportTable;
use crate::results::Results;

/// Only a page that was drawn from records has this tag.
pub(crate) const FULL: &str = r#"<meta name="crnbench-source" content="records">"#;
/// The usual level of zlib.
const COMPRESSION: u8 = 6;
/// The script lists the rows of these tidy tables, so each is a part.
const LISTS: [&str; 5] = ["patches", "ranking-list", "rejected", "failed-calls", "real-faults"];

macro_rules! joined {
    ($folder:literal, $extension:literal: $($stem:literal)*) => {
        concat!($(include_str!(concat!($folder, "/", $stem, ".", $extension)), "\n"),*)
    };
}

const STYLE: &str = joined!("style", "css": "theme" "layout" "tables" "charts" "print");
/// The files form one module, so each sees the names of all the others.
const SCRIPT: &str = concat!(
    joined!("script", "js": "dom" "data" "address" "terms" "export" "table" "cells"),
    joined!("script", "js": "plot-drawing" "plot" "bars" "stored"),
    joined!("views", "js": "standings" "comparison" "subjects" "faults" "fault" "real" "flakiness"),
    joined!("views", "js": "methods" "localization" "repair" "coverage" "settings" "help"),
    include_str!("script/main.js"),
);

/// `tables` and `figures` are those of the folder's other files.
pub(crate) fn render(
    results: &Results,
    tables: &[ReportTable],
    figures: &IndexMap<String, Figure>,
) -> Result<String> {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.add_template("page", include_str!("page.html"))?;
    let trusted = |markup: &str| Value::from_safe_string(markup.to_owned());
    let packed = |(name, text): (String, String)| {
        (name, trusted(&STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION))))
    };
    let page = context! {
        study => plain(&results.manifest.0["study"]),
        is_subset => results.manifest.0["subset"].is_object(),
        source => trusted(if results.has_records { FULL } else { "" }),
        result => findings::detection(results).join(" "),
        parts => parts(results, tables, figures)?.into_iter().map(packed).collect::<Vec<_>>(),
        terms => trusted(include_str!("terms.json")),
        style => trusted(STYLE),
        script => trusted(SCRIPT),
    };
    Ok(environment.get_template("page")?.render(page)?)
}

/// The name and the JSON of each part.
fn parts(
    results: &Results,
    tables: &[ReportTable],
    figures: &IndexMap<String, Figure>,
) -> Result<Vec<(String, String)>> {
    let own = page_figures(results)?;
    let figures = chain!(figures, &own).collect();
    let lists = LISTS.map(|name| (name, results.find(name).map_or(json!([]), |it| it.to_json())));
    let others = [
        ("report", report::json(results, tables, &figures)),
        ("files", downloads(results, tables, &figures)),
        ("faults", faults::list(results)),
        ("flaky-tests", faults::flaky_tests(results)),
        ("coupling", faults::coupling(results)),
    ];
    let mut parts: Vec<_> =
        chain!(others, lists).map(|(name, it)| (name.to_owned(), it.to_string())).collect();
    for details in &results.details {
        parts.push((format!("subject:{}", details.subject), subjects::json(results, details)?));
    }
    Ok(parts)
}

/// The figures that have no file in the folder.
fn page_figures(results: &Results) -> Result<IndexMap<String, Figure>> {
    let (comparison, mut figures) = (&results.comparison, IndexMap::new());
    for at in report::paired(comparison) {
        figures
            .insert(format!("comparison-{}", comparison.standings[at].id), figures::forest(comparison, at)?);
    }
    if let Some(tidy) = results.tables.flakiness.present() {
        figures.insert("flakiness-by-subject".to_owned(), figures::flakiness(tidy, |it| &it.subject)?);
    }
    Ok(figures)
}

/// Each figure, and the plain numbers behind each table, by the name of its file.
fn downloads(
    results: &Results,
    tables: &[ReportTable],
    figures: &IndexMap<&String, &Figure>,
) -> serde_json::Value {
    let tidy = results.tidy_tables().filter(|(name, _)| tables.iter().any(|it| it.name == *name));
    let tidy = tidy.map(|(name, table)| (format!("{name}.csv"), table.to_csv()));
    tidy.chain(figures.iter().map(|(name, it)| (format!("{name}.svg"), it.svg.clone()))).collect()
}
