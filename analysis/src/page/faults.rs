//! The faults as data for the page's script.
//!
//! Texts repeat a great deal, so each is given by its place in its subject's list of `words`.

use indexmap::IndexSet;
use itertools::Itertools;
use serde_json::json;

use super::real;
use crate::compare::Standing;
use crate::details::FaultDetails;
use crate::results::Results;
use crate::rows::{group, members};

#[derive(Default)]
struct Words(IndexSet<String>);

impl Words {
    fn row<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
        let place =
            |text: &str| self.0.get_index_of(text).unwrap_or_else(|| self.0.insert_full(text.into()).0);
        texts.into_iter().map(place).collect()
    }
}

/// The text is safe inside a `script` element. Each fault has its own line, so that diffs of the page stay small.
pub(super) fn json(results: &Results) -> String {
    let patches = group(results.tables.patches.iter(), |it| (&it.subject, &it.fault));
    let calls = group(results.tables.failed_calls.iter(), |it| (&it.subject, &it.network));
    let real_faults = group(results.tables.real_faults.iter(), |it| (&it.subject, &it.fault));
    let rankings = group(results.tables.ranking_list.iter(), |it| (&it.subject, &it.fault));
    let mut subjects = Vec::new();
    for details in &results.details {
        let (mut words, mut lines) = (Words::default(), Vec::new());
        for fault in &details.faults {
            let (key, mut line) = ((&details.subject, &fault.id), describe(fault, &mut words));
            // An experiment may draw faults of its own, with the same ids.
            let own = members(&patches, key).iter().filter(|it| it.edits.trim() == fault.edits);
            let own = own.map(|it| (it, it.seed.to_string(), it.outcome.name()));
            line["patches"] = own
                .map(|(it, seed, end)| words.row([&it.experiment, &it.method, &seed, end, &it.patch]))
                .collect();
            line["calls"] = (members(&calls, key).iter())
                .map(|it| words.row([&it.technique, &it.seed, it.outcome.name(), &it.detail, &it.log]))
                .collect();
            // A fault may be in several of the sets that are localized.
            line["ranks"] = (members(&rankings, key).iter().unique_by(|it| (&it.method, &it.tests)))
                .map(|it| words.row([&*it.method, &it.tests, &it.rank_in_words()]))
                .collect();
            if let Some(rows) = real_faults.get(&key) {
                line["real"] = real::json(&results.tables, rows[0]);
            }
            lines.push(line.to_string());
        }
        let (id, words, faults) = (json!(details.subject), json!(words.0), lines.join(",\n"));
        subjects.push(format!("{{\"id\":{id},\"words\":{words},\"faults\":[\n{faults}]}}"));
    }
    let comparison = &results.comparison;
    let technique = |it: &Standing| json!({ "id": it.id, "label": it.marked_name(), "track": it.track, "qualified": !it.is_disqualified() });
    let techniques = json!(comparison.best_first().map(technique).collect_vec());
    let subjects = subjects.join(",\n");
    let data = format!("{{\"techniques\":{techniques},\"subjects\":[\n{subjects}]}}");
    data.replace('<', "\\u003c")
}

/// `page.js` reads the rows in the same order.
fn describe(fault: &FaultDetails, words: &mut Words) -> serde_json::Value {
    let findings = fault.findings.iter().map(|it| {
        let facts = [&it.technique, it.verdict_name(), &it.witness, &it.note, &it.seeds];
        words.row(facts.into_iter().chain(it.command.split(' ')))
    });
    let findings: serde_json::Value = findings.collect();
    let tests = fault.failing_tests.iter().map(|it| {
        let (kind, property) = it.definition.as_ref().map_or(("", ""), |it| (it.r#type.name(), &it.property));
        let (cases, share) = (it.cases.to_string(), format!("{}/{}", it.failed, it.trials));
        let (techniques, case) = (it.techniques.join(", "), it.case.to_string());
        words.row([&it.test, kind, property, &techniques, &cases, &case, &it.input, &share])
    });
    let mut line = json!({
        "id": fault.id,
        "class": fault.class,
        "grade": fault.grade,
        "operator": fault.operator,
        "counted": fault.counted,
        "edits": fault.edits,
        "diff": fault.diff,
    });
    (line["findings"], line["catches"]) = (findings, tests.collect());
    line
}
