//! The report as one HTML page, which needs no other file.

mod faults;
mod real;

use anyhow::Result;
use itertools::Itertools;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};

use crate::chart;
use crate::compare::{Comparison, Standing};
use crate::figures::{self, Figure};
use crate::manifest::plain;
use crate::present::ReportTable;
use crate::results::Results;
use crate::rows::group;
use crate::statistics::Counts;
use crate::table::Table;

/// Only a page that was drawn from records has this tag.
pub(crate) const FULL: &str = r#"<meta name="crnbench-source" content="records">"#;
/// Longer lists are left to their CSV file.
const LISTED: usize = 200;
/// The sections after the comparison, each with the names of its figures and tables. A section without tables is left out.
const SECTIONS: [(&str, &str); 8] = [
    ("Seeds", "seeds"),
    (
        "Flakiness",
        "flakiness detection-by-time flakiness-by-time detection-by-runs flakiness-by-runs causes intervals",
    ),
    ("Remedies", "advice remedies stability costs"),
    ("Localization", "localization"),
    ("Repair", "repair"),
    ("Methods", "method-comparison"),
    ("Coverage", "coverage prediction"),
    ("Breakdown", "detection summary classes detection-by-class detection-by-operator held-out minimal-set"),
];
/// Tables with more rows start folded.
const UNFOLDED: usize = 40;

/// `report_tables` and `figures` are those of the folder's other files.
pub(crate) fn render(results: &Results, report_tables: &[ReportTable], figures: &[Figure]) -> Result<String> {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_template("page", include_str!("page.html"))?;

    let comparison = &results.comparison;
    let report_table = |name: &str| report_tables.iter().find(|it| it.name == name).map(shown);
    let figure = |name: &str| figures.iter().find(|it| it.name == name).map(|it| trusted(&it.svg));
    let sections = SECTIONS.into_iter().filter_map(|(title, names)| {
        let figures = names.split(' ').filter_map(figure).collect_vec();
        let report_tables = names.split(' ').filter_map(report_table).collect_vec();
        (!report_tables.is_empty()).then(|| context! { title, figures, report_tables })
    });
    let paired = comparison.pairs.iter().map(|pair| pair.first).dedup().collect_vec();
    // The technique in focus may be alone in its track.
    let chosen = paired.iter().find(|at| **at == comparison.focus).or(paired.first()).copied();
    let versus = |at: usize| {
        anyhow::Ok(context! {
            label => comparison.standings[at].label(),
            track => comparison.standings[at].track.name(),
            chosen => Some(at) == chosen,
            report_table => shown(&comparison.show_against(at)),
            figure => trusted(&figures::forest(comparison, at)?),
        })
    };
    let finders = comparison.standings.iter().filter(|it| it.sole.as_ref().is_some_and(|it| !it.is_empty()));
    let failed = results.find("failed-calls").map(|calls| {
        let listed = Table::new(&calls.header).with(calls.rows.iter().take(LISTED).cloned());
        context! { all => calls.rows.len(), table => grid(&listed) }
    });
    let programs = results.manifest.outside().map(|it| ["id", "role", "version"].map(|key| plain(&it[key])));
    let drawings = results.references.iter().filter(|(subject, _)| comparison.subjects.contains(subject));
    let drawings = drawings.map(|(subject, it)| {
        Ok(context! { subject, figure => trusted(&it.map.to_svg_with_run(&it.input, &it.run)?), formulas => it.lines.join("\n") })
    });
    let page = context! {
        study => plain(&results.manifest.0["study"]),
        is_subset => results.manifest.0["subset"].is_object(),
        source => trusted(if results.has_records { FULL } else { "" }),
        has_records => results.has_records,
        has_all_faults => results.find("fault-list").is_some(),
        subjects => comparison.subjects.len(),
        techniques => comparison.standings.len(),
        faults => comparison.faults(),
        seeds => comparison.seeds(),
        settings => results.manifest.settings(),
        standings => report_table("standings"),
        scores_real => results.manifest.has_coupling(),
        real => real::list(results),
        real_tables => crate::real::show::all(&results.marked()).map(|it| (it.name, shown(&it))).collect::<Value>(),
        real_figure => figure("real-summary"),
        grades => report_table("detection-by-grade"),
        curves => comparison.tracks.iter().filter_map(|it| figure(&figures::curves_name(it.track))).collect_vec(),
        has_variants => results.find("rejected").is_some(),
        rejected => rejected(results),
        disqualifications => results.disqualifications(),
        outside_labels => comparison.standings.iter().filter(|it| it.version.is_some()).map(|it| it.label()).collect_vec(),
        programs => programs.collect_vec(),
        calls => report_table("outside"),
        failed,
        unsupported => unsupported(results),
        versus => paired.into_iter().map(versus).collect::<Result<Vec<_>>>()?,
        paired_seeds => comparison.pairs.iter().map(|pair| pair.seeds).max(),
        heat => heat(comparison),
        drawings => drawings.collect::<Result<Vec<_>>>()?,
        ranks => figure("ranks"),
        friedman => comparison.tracks.iter().filter_map(|it| it.friedman_sentence()).collect_vec(),
        cost => figure("cost"),
        counts_generation => results.tables.detection.iter().any(|it| it.generation_events.is_some()),
        sole => finders.map(|it| (it.label_with_track(), &it.sole)).collect_vec(),
        sections => sections.collect_vec(),
        style => trusted(include_str!("page.css")),
        script => trusted(include_str!("page.js")),
        data => trusted(&faults::json(results)),
    };
    Ok(environment.get_template("page")?.render(page)?)
}

/// Marks our own markup as safe. All other text in it is escaped already.
fn trusted(markup: &str) -> Value {
    Value::from_safe_string(markup.to_owned())
}

fn shown(report_table: &ReportTable) -> Value {
    let rows: usize = report_table.parts.iter().map(|part| part.rows.len()).sum();
    context! {
        name => report_table.name,
        caption => report_table.caption,
        open => rows <= UNFOLDED,
        parts => report_table.parts.iter().map(grid).collect_vec(),
    }
}

fn grid(table: &Table) -> Value {
    context! {
        header => table.header,
        text_columns => (0..table.header.len()).filter(|at| !table.holds_figures(*at)).map(|at| at + 1).join(" "),
        rows => table.rows.iter().map(|row| Value::from_iter(row.iter().map(ToString::to_string))).collect::<Value>(),
    }
}

/// Why built-in techniques declined subjects, if any did.
fn unsupported(results: &Results) -> Option<Value> {
    let own = results.unsupported.iter().filter(|it| results.comparison.subjects.contains(&it.subject));
    let reasons = group(own, |it| (&it.subject, &it.reason));
    let rows = reasons.iter().take(LISTED).map(|((subject, reason), rows)| {
        row![*subject, rows.iter().map(|it| &it.technique).unique().join(", "), *reason]
    });
    (!reasons.is_empty()).then(|| grid(&Table::new(["Subject", "Techniques", "Reason"]).with(rows)))
}

/// The variants that each technique rejects, each with the first seed that does.
fn rejected(results: &Results) -> Vec<Value> {
    let techniques = group(results.tables.rejected.iter(), |it| &it.technique);
    let list = |technique: &Standing| {
        let rows = techniques.get(&technique.id)?.iter().unique_by(|it| (&it.subject, &it.variant));
        let rows =
            rows.map(|it| row![&it.subject, &it.variant, &it.description, it.seed, it.cases, &it.command]);
        let table =
            Table::new(["Subject", "Variant", "Description", "Seed", "Cases failed", "Replay"]).with(rows);
        Some(context! { label => technique.label_with_track(), table => grid(&table) })
    };
    results.comparison.best_first().filter_map(list).collect()
}

fn heat(comparison: &Comparison) -> Value {
    let techniques = comparison.best_first().collect_vec();
    let cell = |it: Counts| {
        let (percent, (red, green, blue), dark) = chart::heat(it);
        let counts = it.estimate().map(|_| format!("{}/{}", it.detected, it.faults)).unwrap_or_default();
        context! { colour => format!("#{red:02x}{green:02x}{blue:02x}"), dark, counts, percent, undecided => it.undecided }
    };
    let row = |(at, subject): (usize, &String)| {
        context! { subject, cells => comparison.counts_on(at).into_iter().map(|it| it.map(cell)).collect_vec() }
    };
    context! {
        columns => techniques.iter().map(|it| it.label_with_track()).collect_vec(),
        rejected => techniques.iter().map(|it| it.rejections.show()).collect_vec(),
        rows => comparison.subjects.iter().enumerate().map(row).collect_vec(),
        all => techniques.iter().map(|it| cell(it.counts)).collect_vec(),
    }
}
