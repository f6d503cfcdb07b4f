//! Detection with each of a study's seeds.

use std::collections::{HashMap, HashSet};

use crnbench_records::{SeedCostRow, SeedRow, Verdict};
use itertools::Itertools;

use crate::present::ReportTable;
use crate::records::Records;
use crate::rows::{count, group, sum};
use crate::statistics::{range, spread};
use crate::table::Table;
use crate::tidy::SeedDetection;

pub(crate) fn table(records: &Records, verdicts: &[SeedRow], costs: &[SeedCostRow]) -> Vec<SeedDetection> {
    let counted: HashSet<_> =
        records.faults.iter().filter(|it| it.counted).map(|it| (&it.subject, &it.fault)).collect();
    let costs: HashMap<_, _> = costs.iter().map(|it| ((&it.subject, &it.technique, it.seed), it)).collect();
    let rows =
        group(verdicts, |it| (&it.subject, &it.technique, it.seed)).into_iter().map(|(key, mut own)| {
            own.retain(|it| counted.contains(&(&it.subject, &it.fault)));
            let with = |verdict| count(&own, |it| it.verdict == verdict);
            SeedDetection {
                subject: key.0.clone(),
                technique: key.1.clone(),
                seed: key.2,
                faults: own.len(),
                detected: count(&own, |it| it.verdict.is_detection()),
                flaky_only: with(Verdict::Flaky),
                diverged: with(Verdict::Diverged),
                errors: with(Verdict::Error),
                unsupported: with(Verdict::Unsupported),
                events: costs.get(&key).and_then(|it| it.events),
                false_alarms: costs.get(&key).map(|it| it.false_alarms as u64),
            }
        });
    rows.collect()
}

pub(crate) fn show(tidy: &[SeedDetection]) -> ReportTable {
    let header = "Technique,Seeds,Faults,Detected,Range,Errors,Unsupported,False alarms,Events (M)";
    let rows = group(tidy, |it| &it.technique).into_iter().map(|(technique, own)| {
        let seeds = group(own, |it| it.seed).into_values().collect_vec();
        // A cost is missing for a verifier, or if the folder has no record of it.
        let totals = |value: fn(&SeedDetection) -> Option<f64>| {
            seeds.iter().map(|own| sum(own, value)).collect::<Option<Vec<_>>>()
        };
        let shown = |value, unit: f64| {
            let (mean, deviation) = spread(&totals(value)?);
            Some(format!("{:.1} ± {:.1}", mean / unit, deviation / unit))
        };
        let detected = |it: &SeedDetection| Some(it.detected as f64);
        row![
            technique,
            seeds.len(),
            sum(&seeds[0], |it| it.faults),
            shown(detected, 1.0),
            totals(detected).and_then(|it| range(&it)).map(|(low, high)| format!("{low}–{high}")),
            shown(|it| Some(it.errors as f64), 1.0),
            shown(|it| Some(it.unsupported as f64), 1.0),
            shown(|it| Some(it.false_alarms? as f64), 1.0),
            shown(|it| Some(it.events? as f64), 1e6),
        ]
    });
    let caption = "Over the seeds, as mean ± standard deviation; all other tables are of the first seed";
    ReportTable::new("seeds", caption, [Table::new(header.split(',')).with(rows)])
}
