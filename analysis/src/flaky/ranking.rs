//! Ranks subjects or techniques by the share of their failing cases that are flaky.

use itertools::Itertools;

use crate::rows::group;
use crate::tidy::{Flakiness, Unit};

/// The cases of one subject or technique that fail on some fault, by how they fail.
pub(crate) struct FailingCases<'a> {
    pub(crate) id: &'a String,
    pub(crate) deterministic: usize,
    pub(crate) mixed: usize,
    pub(crate) flaky: usize,
}

impl FailingCases<'_> {
    pub(crate) fn flaky_on_some_fault(&self) -> usize {
        self.flaky + self.mixed
    }

    pub(crate) fn all(&self) -> usize {
        self.deterministic + self.flaky_on_some_fault()
    }
}

/// The flakiest comes first, and a tie goes to the larger count. One without a failing case is left out.
pub(crate) fn flakiest(
    tidy: &[Flakiness],
    key: fn(&Flakiness) -> &String,
) -> impl Iterator<Item = FailingCases<'_>> {
    let groups = group(tidy.iter().filter(|it| it.unit == Unit::Concrete), key);
    let counts = groups.into_iter().map(|(id, own)| {
        let [deterministic, mixed, flaky] = sums!(&own; deterministic, mixed, flaky);
        FailingCases { id, deterministic, mixed, flaky }
    });
    counts.filter(|it| it.all() > 0).sorted_by(|a, b| {
        let [left, right] = [a, b].map(FailingCases::flaky_on_some_fault);
        (right * a.all(), right).cmp(&(left * b.all(), left))
    })
}
