//! A subject's suites, with the reports on its reference and on all its faults.

use crnbench_corpus::Subject;
use crnbench_execute::Report;
use crnbench_judge::{Judgement, NetworkTestbed};
use crnbench_records::{CellRow, REFERENCE, Real};

pub(crate) struct Evaluation<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) testbed: &'a NetworkTestbed,
    pub(crate) judgement: &'a Judgement,
}

/// The place of a cell. The network is a fault's place, or none for the reference.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellPlace {
    pub(super) network: Option<usize>,
    pub(super) case: usize,
    pub(super) time: usize,
}

impl Evaluation<'_> {
    pub(super) fn networks(&self) -> Vec<Option<usize>> {
        [None].into_iter().chain((0..self.judgement.reports.len()).map(Some)).collect()
    }

    pub(super) fn reports_on(&self, network: Option<usize>) -> &[Report] {
        network.map_or(&self.judgement.reference, |fault| &self.judgement.reports[fault])
    }

    pub(super) fn row(&self, CellPlace { network, case, time }: CellPlace) -> CellRow {
        let (cell, case) = (self.reports_on(network)[case].cells[time], &self.testbed.cases[case]);
        let fault = network.and_then(|at| self.subject.live_faults().nth(at));
        CellRow {
            subject: self.subject.id.clone(),
            network: fault.map_or(REFERENCE, |fault| &fault.id).to_owned(),
            test: case.test.id.clone(),
            case: case.number,
            time: Real(self.testbed.protocol.times[time]),
            trials: cell.trials,
            failed: cell.failed,
            diverged: cell.diverged,
            outcome: cell.outcome(),
        }
    }
}
