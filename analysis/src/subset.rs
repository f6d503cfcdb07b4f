//! The results of some of a study's subjects and techniques.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Result, bail};
use crnbench_base::unknown;
use itertools::Itertools;
use serde_json::json;

use crate::results::{Results, derive};

/// Tables that pool the tests of several techniques, and so say nothing of a part of them.
const POOLED: &str = "subsumption minimal-set prediction causes intervals exact exact-reach remedies stability \
                      coupling-list real-prediction-list";

type Ids = HashSet<String>;

/// The ids to leave out. A kind of which no id is named is kept whole.
fn unwanted(what: &str, named: &[String], kinds: &[Vec<String>]) -> Result<Ids> {
    if let Some(id) = named.iter().find(|id| !kinds.iter().any(|kind| kind.contains(id))) {
        bail!(unknown(what, id, kinds.iter().flatten().unique().map(String::as_str)));
    }
    let narrowed = kinds.iter().filter(|kind| named.iter().any(|id| kind.contains(id)));
    Ok(narrowed.flatten().filter(|id| !named.contains(id)).cloned().collect())
}

fn distinct<'a>(ids: impl Iterator<Item = &'a String>) -> Vec<String> {
    ids.unique().cloned().collect()
}

impl Results {
    /// Keeps the named subjects and techniques, or all if none is named. Localizers and repairers are techniques too.
    pub fn subset(mut self, subjects: &[String], techniques: &[String]) -> Result<Self> {
        if subjects.is_empty() && techniques.is_empty() {
            return Ok(self);
        }
        let kinds = [
            distinct(self.tables.detection.iter().map(|it| &it.technique)),
            distinct(self.tables.localization.iter().map(|it| &it.method)),
            distinct(self.tables.repair.iter().map(|it| &it.method)),
        ];
        let other_subjects = unwanted("subject", subjects, &[self.comparison.subjects.clone()])?;
        let others = unwanted("technique", techniques, &kinds)?;
        let fewer_tests = kinds[0].iter().any(|id| others.contains(id));
        self.tables.retain_rows(|[subject, technique]| {
            subject.is_none_or(|id| !other_subjects.contains(id))
                && technique.is_none_or(|id| !others.contains(id))
        });
        let has_variants = self.tables.detection.iter().any(|it| it.variants.is_some());
        self.tables.retain_tables(|name, rows| {
            let may_be_empty = ["detection", "flakiness", "summary", "missed", "verdict-list"]
                .contains(&name)
                || name == "rejected" && has_variants;
            let is_outdated = fewer_tests && POOLED.split(' ').contains(&name)
                || name == "summary" && !other_subjects.is_empty();
            (may_be_empty || rows > 0) && !is_outdated
        });
        self.details.retain(|it| !other_subjects.contains(&it.subject));
        for fault in self.details.iter_mut().flat_map(|it| &mut it.faults) {
            fault.findings.retain(|it| !others.contains(&it.technique));
            fault.failing_tests.retain_mut(|it| {
                Arc::make_mut(&mut it.test).techniques.retain(|id| !others.contains(id));
                !it.test.techniques.is_empty()
            });
        }
        let fields = &mut self.manifest.0;
        fields["subset"]["subjects"] = json!(subjects.iter().sorted().dedup().collect_vec());
        fields["subset"]["techniques"] = json!(techniques);
        if let Some(listed) = fields["subjects"].as_object_mut() {
            listed.retain(|id, _| !other_subjects.contains(id));
        }
        if let Some(listed) = fields["techniques"].as_array_mut() {
            listed.retain(|id| id.as_str().is_none_or(|id| !others.contains(id)));
        }
        if let Some(listed) = fields.get_mut("outside").and_then(|it| it.as_array_mut()) {
            listed.retain(|it| it["id"].as_str().is_none_or(|id| !others.contains(id)));
        }
        (self.comparison, self.output) = derive(&mut self.tables, &self.manifest)?;
        Ok(self)
    }
}
