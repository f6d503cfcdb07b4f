//! How the calls of outside programs ended.

use crnbench_records::{CallRow, CallStatus};

use crate::present::ReportTable;
use crate::rows::{count, group};
use crate::table::Table;
use crate::tables::{Rows, Tables};
use crate::tidy::{CallCounts, FailedCall};

pub(crate) fn add_tables(tables: &mut Tables, calls: &[CallRow]) {
    let groups = group(calls, |it| (&it.subject, &it.technique, it.role)).into_iter();
    let counts = groups.map(|((subject, technique, role), own)| {
        let with = |status| count(&own, |it| it.outcome == status);
        CallCounts {
            subject: subject.clone(),
            technique: technique.clone(),
            role,
            calls: own.len(),
            ok: with(CallStatus::Ok),
            unsupported: with(CallStatus::Unsupported),
            crashes: with(CallStatus::Crash),
            timeouts: with(CallStatus::Timeout),
            malformed: with(CallStatus::Malformed),
            output_limit: with(CallStatus::OutputLimit),
        }
    });
    let failed = calls.iter().filter(|it| it.outcome.is_failure()).cloned();
    let failed = failed.map(|CallRow { subject, technique, role, seed, network, outcome, detail, log }| {
        FailedCall { subject, technique, role, seed: seed.to_string(), network, outcome, detail, log }
    });
    tables.outside = Rows::unless_empty(counts.collect());
    tables.failed_calls = Rows::unless_empty(failed.collect());
}

pub(crate) fn show(tidy: &[CallCounts]) -> ReportTable {
    let header = "Technique,Role,Calls,OK,Unsupported,Crashes,Timeouts,Malformed,Output limit";
    let rows = group(tidy, |it| (&it.technique, it.role)).into_iter().map(|((technique, role), own)| {
        row![technique, role; sums!(&own; calls, ok, unsupported, crashes, timeouts, malformed, output_limit)]
    });
    let caption = "Calls of outside programs; failed-calls.csv lists any that failed";
    ReportTable::new("outside", caption, [Table::new(header.split(',')).with(rows)])
}
