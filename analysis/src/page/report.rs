//! The part of the page's data that every view needs.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Value, json};

use super::findings;
use crate::bootstrap::Mean;
use crate::chart::heat_text;
use crate::compare::{Comparison, Standing};
use crate::figure::Figure;
use crate::manifest::plain;
use crate::present::ReportTable;
use crate::render::latex_text;
use crate::results::Results;
use crate::rows::group;
use crate::statistics::{Counts, round};
use crate::table::Table;

pub(super) fn json(results: &Results, tables: &[ReportTable], figures: &IndexMap<&String, &Figure>) -> Value {
    let (comparison, manifest) = (&results.comparison, &results.manifest);
    let tracks =
        comparison.tracks.iter().map(|it| json!({ "id": it.track, "friedman": it.friedman_sentence() }));
    let versus = paired(comparison)
        .map(|at| json!({ "id": comparison.standings[at].id, "table": table(&comparison.show_against(at)) }));
    let charts = figures.iter().filter(|(_, it)| !it.data.is_null()).map(|(name, it)| (name, &it.data));
    let programs = manifest.outside().map(|it| {
        let (id, version) = (plain(&it["id"]), plain(&it["version"]));
        json!({ "name": comparison.name(&id), "id": id, "role": it["role"], "version": version })
    });
    // Unless the user named a technique or brought one, the page sets the leader against the others.
    let names_techniques = !manifest.0["subset"]["techniques"][0].is_null();
    let focus =
        comparison.standings.get(comparison.focus).filter(|it| names_techniques || it.version.is_some());
    json!({
        "hasRecords": results.has_records,
        "hasAllFaults": results.find("fault-list").is_some(),
        "hasVariants": results.find("rejected").is_some(),
        "scoresRealFaults": manifest.has_coupling(),
        "stopsEarly": manifest.stops_early(),
        "countsGeneration": results.tables.detection.iter().any(|it| it.generation_events.is_some()),
        "faults": comparison.faults(),
        "realFaults": results.tables.real_faults.len(),
        "seeds": comparison.seeds(),
        "pairedSeeds": comparison.pairs.iter().map(|it| it.seeds).max(),
        "findings": findings::all(results),
        "tracks": tracks.collect_vec(),
        "techniques": comparison.best_first().map(technique).collect_vec(),
        "programs": programs.collect_vec(),
        "summaries": results.summaries.iter().map(|it| (&it.technique, &it.summary)).unique().collect_vec(),
        "subjects": (0..comparison.subjects.len()).map(|at| subject(results, at)).collect_vec(),
        "tables": tables.iter().map(|it| (it.name, table(it))).collect_vec(),
        "charts": charts.collect_vec(),
        "versus": versus.collect_vec(),
        "focus": focus.map(|it| &it.id),
        "experiments": manifest.0["settings"]["debugging"]["repair"],
        "unsupported": unsupported(results),
        "settings": manifest.settings(),
        "latex": ('\0'..='∞').filter_map(|c| Some((c, latex_text(c)?))).collect_vec(),
    })
}

/// The techniques that are compared with another of their track.
pub(super) fn paired(comparison: &Comparison) -> impl Iterator<Item = usize> {
    comparison.pairs.iter().map(|pair| pair.first).unique()
}

fn technique(it: &Standing) -> Value {
    let percent = |mean| Mean::parts(mean).map(|it| it.map(|share| round(100.0 * share, 2)));
    let curve = it.curve.iter().flat_map(|it| &it.points).map(|it| (it.budget, percent(Some(it.share))));
    json!({
        "id": it.id,
        "name": it.name(),
        "marked": it.marked_name(),
        "label": it.label(),
        "track": it.track,
        "disqualification": it.disqualification(),
        "all": heat(it.counts),
        "rejected": it.rejections.show(),
        "share": percent(it.share),
        "curve": curve.collect_vec(),
        "sole": it.sole,
    })
}

fn heat(counts: Counts) -> Value {
    let Counts { detected, undecided, faults } = counts;
    let share = counts.estimate().map(|[share, ..]| round(share, 4));
    json!({ "text": heat_text(counts), "share": share, "detected": detected, "undecided": undecided, "faults": faults })
}

fn subject(results: &Results, at: usize) -> Value {
    let id = &results.comparison.subjects[at];
    json!({
        "id": id,
        "description": results.references.get(id).map_or("", |it| &it.description),
        "heat": results.comparison.counts_on(at).into_iter().map(|it| it.map(heat)).collect_vec(),
    })
}

fn table(it: &ReportTable) -> Value {
    let part = |table: &Table| {
        let figures = (0..table.header.len()).map(|at| table.holds_figures(at)).collect_vec();
        let rows = table.rows.iter().map(|row| row.iter().map(ToString::to_string).collect_vec());
        json!({ "header": table.header, "figures": figures, "rows": rows.collect_vec() })
    };
    json!({ "caption": it.caption, "parts": it.parts.iter().map(part).collect_vec() })
}

/// Why built-in techniques declined subjects.
fn unsupported(results: &Results) -> Value {
    let own = results.unsupported.iter().filter(|it| results.comparison.subjects.contains(&it.subject));
    let reasons = group(own, |it| (&it.subject, &it.reason)).into_iter().map(|((subject, reason), rows)| {
        let techniques = rows.iter().map(|it| &it.technique).unique().join(", ");
        json!({ "subject": subject, "techniques": techniques, "reason": reason })
    });
    reasons.collect()
}
