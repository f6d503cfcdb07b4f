//! What every method needs in order to run its tests.

use crnbench_corpus::Protocol;
use crnbench_execute::TrialCounts;
use crnbench_records::TestType;
use crnbench_technique::CaseResult;
use indexmap::IndexMap;

/// A short run gets the limit on events divided by this, since runaway networks would take most of the time.
const SHORTENING: u64 = 10;

/// The cases that read the same runs, with a protocol that has their timeout. Hyper tests stay apart.
pub(super) fn by_runs<'a>(
    cases: &'a [CaseResult],
    protocol: &Protocol,
) -> Vec<(Vec<&'a CaseResult>, Protocol)> {
    let mut groups = IndexMap::new();
    for result @ CaseResult { case, max_events, .. } in cases {
        let key = (&case.input, &case.follow_up, case.stop.to_bits(), case.test.kind == TestType::Hyper);
        let group = || (Vec::new(), Protocol { max_events: *max_events, ..protocol.clone() });
        groups.entry(key).or_insert_with(group).0.push(result);
    }
    groups.into_values().collect()
}

pub(super) fn shortened(protocol: &Protocol) -> Protocol {
    Protocol { max_events: protocol.max_events / SHORTENING, ..protocol.clone() }
}

/// The share of the trials that did not pass.
pub(super) fn shortfall(cell: &TrialCounts) -> f64 {
    if cell.error.is_some() { 1.0 } else { (cell.failed + cell.diverged) as f64 / cell.trials.max(1) as f64 }
}
