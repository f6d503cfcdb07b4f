//! The columns of the authors' Table 4.

use std::collections::BTreeMap;

use crate::trial::PublishedVerdict;

/// The authors have no result for the cell, so it is not run.
pub(super) const NO_DATA: &str = "no-data";
/// The authors have a result for the cell, and did not publish its oracles.
pub(super) const NOT_REGENERABLE: &str = "not-regenerable";

/// A suite that the authors ran. The table's other suites are unions of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Flows,
    Inequalities,
    CountedInequalities,
    Irreducibles,
    Specifications,
}

/// One model's verdict by each part that has tests and data.
pub(super) type Verdicts = BTreeMap<Part, PublishedVerdict>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Suite {
    pub(super) name: &'static str,
    pub(super) parts: &'static [Part],
}

pub(super) const SUITES: [Suite; 8] = [
    Suite { name: "F", parts: &[Part::Flows] },
    Suite { name: "IN", parts: &[Part::Inequalities] },
    Suite { name: "F+IN", parts: &[Part::Flows, Part::Inequalities] },
    Suite { name: "INwRC", parts: &[Part::CountedInequalities] },
    Suite { name: "IR", parts: &[Part::Irreducibles] },
    Suite { name: "INwRC+IR", parts: &[Part::CountedInequalities, Part::Irreducibles] },
    Suite { name: "F+INwRC+IR", parts: &[Part::Flows, Part::CountedInequalities, Part::Irreducibles] },
    Suite { name: "S", parts: &[Part::Specifications] },
];

impl Part {
    /// The part that is a suite of this name.
    pub(super) fn named(name: &str) -> Option<Self> {
        match SUITES.iter().find(|suite| suite.name == name)?.parts {
            [part] => Some(*part),
            _ => None,
        }
    }

    /// The authors' harness is not published; these are the limits that their results imply.
    pub(super) fn max_events(self) -> u64 {
        if self == Self::Specifications { 100_000 } else { 1_000_000 }
    }
}

impl Suite {
    /// The strongest verdict among the parts that have one.
    pub(super) fn verdict(self, verdicts: &Verdicts) -> Option<PublishedVerdict> {
        self.parts.iter().filter_map(|part| verdicts.get(part)).copied().max()
    }
}
