//! Verdicts over seeds, and what each method of testing costs.

use std::collections::HashMap;

use anyhow::{Context, Result};
use crnbench_records::RepeatMethod::{self, Fixed, Remedied};
use crnbench_records::{AdviceRow, RepeatCostRow, RepeatRow};
use itertools::Itertools;

use crate::present::ReportTable;
use crate::rows::{count, group, members, sum};
use crate::statistics::round;
use crate::table::Table;
use crate::tables::Tables;
use crate::tidy::{Remedy, Stability, TidyRow};

/// A fault is common if fixed runs show a test that fails this often.
const COMMON: f64 = 0.2;

/// What one method made of one fault with one seed, beside what fixed runs made of it.
struct Repeat<'a> {
    row: &'a RepeatRow,
    is_detected: bool,
    is_detected_by_fixed: bool,
    /// The highest share of failed trials among the fixed runs.
    share: f64,
}

/// `remedies` has counts by subject and method, and `stability` has the faults behind them.
pub(crate) fn add_tables(tables: &mut Tables, rows: &[RepeatRow]) -> Result<()> {
    let fixed = rows.iter().filter(|it| it.method == Fixed);
    let fixed: HashMap<_, _> = fixed.map(|it| ((&it.subject, it.seed, &it.fault), it)).collect();
    let repeats = rows.iter().map(|row| {
        let fixed =
            fixed.get(&(&row.subject, row.seed, &row.fault)).context("a repeat lacks its fixed runs")?;
        let [is_detected, is_detected_by_fixed] = [row, fixed].map(|it| it.verdict.is_detection());
        Ok(Repeat { row, is_detected, is_detected_by_fixed, share: fixed.highest_share.0 })
    });
    let repeats = repeats.collect::<Result<Vec<_>>>()?;
    let detections = |own: &[&Repeat]| count(own, |it| it.is_detected);
    let groups = group(&repeats, |it| (&it.row.subject, it.row.method)).into_iter();
    let remedies = groups.map(|((subject, method), own)| {
        let faults = group(own.iter().copied(), |it| &it.row.fault);
        Remedy {
            subject: subject.clone(),
            method,
            seeds: faults[0].len(),
            faults: faults.len(),
            flipped: faults.values().filter(|seeds| (1..seeds.len()).contains(&detections(seeds))).count(),
            detections: detections(&own),
            common: count(&own, |it| it.share >= COMMON),
            common_missed: count(&own, |it| it.share >= COMMON && !it.is_detected),
            rare_lost: count(&own, |it| it.share < COMMON && it.is_detected_by_fixed && !it.is_detected),
            gained: count(&own, |it| it.is_detected && !it.is_detected_by_fixed),
        }
    });
    let faults = group(&repeats, |it| (&it.row.subject, &it.row.fault)).into_iter();
    let stability = faults.filter(|(_, own)| (1..own.len()).contains(&detections(own))).map(|(key, own)| {
        let methods = group(own, |it| it.row.method);
        let [fixed, remedied] = [Fixed, Remedied].map(|method| members(&methods, method));
        Stability {
            subject: key.0.clone(),
            fault: key.1.clone(),
            highest_share: round(sum(fixed, |it| it.share) / fixed.len() as f64, 3),
            seeds: fixed.len(),
            fixed: detections(fixed),
            remedied: detections(remedied),
        }
    });
    (tables.remedies, tables.stability) = (remedies.collect_vec().into(), stability.collect_vec().into());
    Ok(())
}

pub(crate) fn show_advice(tidy: &[AdviceRow]) -> ReportTable {
    let caption = "Advice from each reference: the evaluation time and the number of runs";
    ReportTable::new("advice", caption, [AdviceRow::table(tidy)])
}

pub(crate) fn show_remedies(tidy: &[Remedy]) -> ReportTable {
    let header = ["Method", "Faults that flip", "Detections", "Common missed", "Rare lost", "Gained"];
    let rows = group(tidy, |it| it.method).into_iter().map(|(method, own)| {
        let [faults, flipped, detections, common] = sums!(&own; faults, flipped, detections, common);
        let [missed, lost, gained] = sums!(&own; common_missed, rare_lost, gained);
        let of = |part, whole| format!("{part}/{whole}");
        row![
            method,
            of(flipped, faults),
            of(detections, faults * own[0].seeds),
            of(missed, common),
            lost,
            gained
        ]
    });
    let caption = "Verdicts over seeds. From Detections on, a fault counts once for each seed";
    ReportTable::new("remedies", caption, [Table::new(header).with(rows)])
}

pub(crate) fn show_stability(tidy: &[Stability]) -> ReportTable {
    let caption = "Faults that are detected with some seeds or methods only, and with how many seeds";
    ReportTable::new("stability", caption, [Stability::table(tidy)])
}

/// The events of one method, for each purpose and then in all.
fn events(rows: &[&RepeatCostRow], method: RepeatMethod) -> [f64; 5] {
    let own = rows.iter().copied().filter(|it| it.method == method).collect_vec();
    let [a, b, c, d] = sums!(&own; advice, reference, faults, confirmation);
    [a, b, c, d, a + b + c + d].map(|it| it as f64)
}

pub(crate) fn show_costs(tidy: &[RepeatCostRow]) -> ReportTable {
    let (all, methods, seeds) =
        (tidy.iter().collect_vec(), group(tidy, |it| it.method), group(tidy, |it| it.seed));
    let share = |rows: &[&RepeatCostRow], method| events(rows, method)[4] / events(rows, Fixed)[4];
    let millions = |events: f64| format!("{:.1}", events / 1e6 / seeds.len() as f64);
    let percent =
        |share: f64| if share.is_finite() { format!("{:.1}%", 100.0 * share) } else { String::new() };
    let header = "Method,Advice,Reference,Faults,Confirmation,All,Share,By seed,False alarms";
    let by_purpose = Table::new(header.split(',')).with(methods.iter().map(|(&method, own)| {
        let range =
            seeds.values().map(|rows| share(rows, method)).minmax().into_option().filter(|_| method != Fixed);
        let range = range.map(|(low, high)| format!("{}–{}", percent(low), percent(high)));
        let rest = row![percent(share(&all, method)), range, sum(own, |it| it.false_alarms)];
        [row![method; events(own, method).map(millions)], rest].concat()
    }));
    let subjects = group(tidy, |it| &it.subject).into_iter().map(|(subject, own)| {
        let cell = |method: &RepeatMethod| match method {
            Fixed => millions(events(&own, Fixed)[4]),
            Remedied => percent(share(&own, Remedied)),
        };
        row![subject; methods.keys().map(cell)]
    });
    let by_subject =
        Table::new(["Subject"].into_iter().chain(methods.keys().map(|it| it.name()))).with(subjects);
    let caption = "Simulated events, in millions per seed and as a share of those of fixed runs; false alarms of all seeds";
    ReportTable::new("costs", caption, [by_purpose, by_subject])
}
