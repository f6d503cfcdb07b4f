//! The faults as data for the page's script.
//!
//! Texts repeat a great deal, so each is given by its place in its subject's list of `words`.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use crate::dossier::{Dossier, Fault};
use crate::table::Groups;
use crate::{Results, Table};

#[derive(Default)]
struct Words {
    places: HashMap<String, usize>,
    list: Vec<String>,
}

impl Words {
    fn place(&mut self, text: &str) -> usize {
        if let Some(place) = self.places.get(text) {
            return *place;
        }
        self.places.insert(text.to_owned(), self.list.len());
        self.list.push(text.to_owned());
        self.list.len() - 1
    }

    fn row<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
        texts.into_iter().map(|text| self.place(text)).collect()
    }
}

/// Safe inside a `script` element, with a line for each fault so that a change shows as a small one.
pub(super) fn json(results: &Results) -> Result<String> {
    let none = Table::default();
    let patches = Groups::new(results.find("patches").unwrap_or(&none), &["subject", "fault"])?;
    let calls = Groups::new(results.find("failed-calls").unwrap_or(&none), &["subject", "network"])?;
    let mut subjects = Vec::new();
    for dossier in &results.dossiers {
        let (mut words, mut lines) = (Words::default(), Vec::new());
        for fault in &dossier.faults {
            let key = [&dossier.subject[..], &fault.id];
            let mut line = describe(fault, dossier, &mut words);
            // An experiment may draw faults of its own, with the same ids.
            let own = patches
                .of(&key)
                .iter()
                .filter(|it| it.text("edits").is_ok_and(|it| it.trim() == fault.edits));
            let own = own.map(|it| it.texts(["experiment", "method", "seed", "outcome", "patch"]));
            let failed =
                calls.of(&key).iter().map(|it| it.texts(["technique", "seed", "outcome", "detail", "log"]));
            for (name, rows) in
                [("patches", own.collect::<Result<Vec<_>>>()?), ("calls", failed.try_collect()?)]
            {
                line[name] = rows.iter().map(|row| words.row(row.iter().map(String::as_str))).collect();
            }
            lines.push(line.to_string());
        }
        let (id, words, faults) = (json!(dossier.subject), json!(words.list), lines.join(",\n"));
        subjects.push(format!("{{\"id\":{id},\"words\":{words},\"faults\":[\n{faults}]}}"));
    }
    let comparison = &results.comparison;
    let techniques = json!(comparison.best_first().map(|at| &comparison.standings[at].id).collect_vec());
    let disqualified = json!(comparison.disqualified().map(|it| &it.id).collect_vec());
    let data = format!(
        "{{\"techniques\":{techniques},\"disqualified\":{disqualified},\"subjects\":[\n{}]}}",
        subjects.join(",\n")
    );
    Ok(data.replace('<', "\\u003c"))
}

/// `page.js` reads the rows in the same order.
fn describe(fault: &Fault, dossier: &Dossier, words: &mut Words) -> serde_json::Value {
    let findings = fault.findings.iter().map(|it| {
        let facts = [&it.technique, &it.verdict, &it.witness, &it.note, &it.seeds].map(String::as_str);
        words.row(facts.into_iter().chain(it.command.split(' ')))
    });
    let findings: serde_json::Value = findings.collect();
    let catches = fault.catches.iter().map(|it| {
        let [kind, property] =
            dossier.tests.get(&it.test).map_or(["", ""], |it| it.each_ref().map(String::as_str));
        let (cases, share) = (it.cases.to_string(), format!("{}/{}", it.failed, it.trials));
        words.row([&it.test, kind, property, &it.techniques.join(", "), &cases, &it.case, &it.input, &share])
    });
    let mut line = json!({
        "id": fault.id,
        "class": fault.class,
        "operator": fault.operator,
        "counted": fault.counted,
        "edits": fault.edits,
        "diff": fault.diff,
    });
    (line["findings"], line["catches"]) = (findings, catches.collect());
    line
}
