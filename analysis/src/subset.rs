//! The results of some of a study's subjects and techniques.

use std::collections::HashSet;

use anyhow::{Result, bail};
use crnbench_base::unknown;
use itertools::Itertools;
use serde_json::json;

use crate::present::values;
use crate::results::derive;
use crate::{Results, Table};

/// Tables that pool the tests of several techniques, and so say nothing of a part of them.
const POOLED: [&str; 9] = [
    "subsumption",
    "minimal-set",
    "prediction",
    "causes",
    "intervals",
    "exact",
    "exact-reach",
    "remedies",
    "stability",
];
/// Each kind of technique: a table that lists them, and its column.
const KINDS: [(&str, &str); 3] =
    [("detection", "technique"), ("localization", "method"), ("repair", "method")];

type Ids = HashSet<String>;

/// The ids that are not named, of each kind of which some are.
fn unwanted(what: &str, named: &[String], kinds: &[Vec<String>]) -> Result<Ids> {
    if let Some(id) = named.iter().find(|id| !kinds.iter().any(|kind| kind.contains(id))) {
        bail!(unknown(what, id, kinds.iter().flatten().unique().map(String::as_str)));
    }
    let narrowed = kinds.iter().filter(|kind| named.iter().any(|id| kind.contains(id)));
    Ok(narrowed.flatten().filter(|id| !named.contains(id)).cloned().collect())
}

fn drop_rows(table: &mut Table, column: &str, unwanted: &Ids) {
    if let Some(at) = table.column(column) {
        table.rows.retain(|row| !unwanted.contains(&row[at].to_string()));
    }
}

impl Results {
    /// Keeps the named subjects and techniques, or all if none is named. Localizers and repairers are techniques too.
    pub fn subset(mut self, subjects: &[String], techniques: &[String]) -> Result<Self> {
        if subjects.is_empty() && techniques.is_empty() {
            return Ok(self);
        }
        let ids = |(name, column)| self.find(name).map_or(Ok(Vec::new()), |table| values(table, column));
        let kinds: Vec<_> = KINDS.into_iter().map(ids).try_collect()?;
        let other_subjects = unwanted("subject", subjects, &[self.comparison.subjects.clone()])?;
        let others = unwanted("technique", techniques, &kinds)?;
        let fewer_tests = kinds[0].iter().any(|id| others.contains(id));
        self.tables.retain_mut(|(name, table)| {
            drop_rows(table, "subject", &other_subjects);
            let is_debugging = ["localization", "repair", "patches"].contains(name);
            drop_rows(table, if is_debugging { "method" } else { "technique" }, &others);
            let may_be_empty = ["detection", "flakiness", "summary", "missed"].contains(name);
            (may_be_empty || !table.rows.is_empty()) && !(fewer_tests && POOLED.contains(name))
        });
        self.dossiers.retain(|it| !other_subjects.contains(&it.subject));
        for fault in self.dossiers.iter_mut().flat_map(|it| &mut it.faults) {
            fault.findings.retain(|it| !others.contains(&it.technique));
            fault.catches.iter_mut().for_each(|it| it.techniques.retain(|id| !others.contains(id)));
            fault.catches.retain(|it| !it.techniques.is_empty());
        }
        let fields = &mut self.manifest.0;
        fields["subset"] =
            json!({ "subjects": subjects.iter().sorted().dedup().collect_vec(), "techniques": techniques });
        if let Some(listed) = fields["subjects"].as_object_mut() {
            listed.retain(|id, _| !other_subjects.contains(id));
        }
        if let Some(listed) = fields["techniques"].as_array_mut() {
            listed.retain(|id| id.as_str().is_none_or(|id| !others.contains(id)));
        }
        if let Some(listed) = fields.get_mut("outside").and_then(|it| it.as_array_mut()) {
            listed.retain(|it| it["id"].as_str().is_none_or(|id| !others.contains(id)));
        }
        if !other_subjects.is_empty() {
            self.tables.retain(|(name, _)| *name != "summary");
        }
        self.comparison = derive(&mut self.tables, &self.manifest)?;
        Ok(self)
    }
}
