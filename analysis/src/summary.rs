//! Detection pooled over all subjects, the stable ones and the others.

use anyhow::Result;
use itertools::Itertools;

use crate::present::{estimate_of, matching, sum, undecided, values};
use crate::statistics::round;
use crate::table::Groups;
use crate::{Table, row};

/// Only the list of subjects says which are stable.
pub(crate) fn table(detection: &Table, subjects: Option<&Table>) -> Result<Table> {
    let mut groups = vec![("all", values(detection, "subject")?)];
    if let Some(list) = subjects {
        for (group, stable) in [("stable", "true"), ("unstable", "false")] {
            let own = matching(list, &[("stable", stable)]);
            groups.push((group, own.iter().map(|it| it.text("subject")).try_collect()?));
        }
    }
    let cells = Groups::new(detection, &["subject", "technique"])?;
    let mut table =
        Table::new("subjects,technique,faults,detected,flaky_only,lower,upper,undecided".split(','));
    for ((group, subjects), technique) in groups.iter().cartesian_product(values(detection, "technique")?) {
        let own = subjects.iter().flat_map(|subject| cells.of(&[subject, &technique])).copied().collect_vec();
        let estimate = estimate_of(&own)?;
        let counts =
            row![*group, technique, sum(&own, "faults")?, sum(&own, "detected")?, sum(&own, "flaky_only")?];
        let [lower, upper] = [1, 2].map(|at| estimate.map(|it| round(it[at], 4)));
        table.rows.push([counts, row![lower, upper, undecided(&own)?]].concat());
    }
    Ok(table)
}
