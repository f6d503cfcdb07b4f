//! Whether mutants can stand in for real faults. `docs/methods/coupling.md` has the method.

mod coupling;
mod detection;
mod matrix;
mod prediction;
pub(crate) mod show;

use std::collections::HashSet;

use anyhow::Result;
use crnbench_records::{FaultRow, RealFaultRow};
use itertools::Itertools;

use crate::compare::Comparison;
use crate::manifest::Manifest;
use crate::records::{RecordFiles, Records};
use crate::tables::{Rows, Tables};
use crate::tidy::Pool;

/// Lists the real faults. In a study of coupling, it also compares each subject's generated faults with them, and then
/// takes the generated ones out of the records.
pub(crate) fn add_tables(
    tables: &mut Tables,
    files: &RecordFiles,
    records: &mut Records,
    manifest: &Manifest,
) -> Result<()> {
    let listed = files.read_optional::<RealFaultRow>()?;
    let ids: HashSet<_> = listed.iter().map(|it| (&it.subject, &it.fault)).collect();
    let is_real = |it: &FaultRow| ids.contains(&(&it.subject, &it.fault));
    if manifest.has_coupling() {
        let (coverage, seed) = (files.read()?, manifest.seed());
        let matrices = Pool::ALL.map(|pool| matrix::of_subjects(records, pool, seed, is_real));
        let matrices = matrices.into_iter().flatten().collect_vec();
        let reactions = prediction::reactions_by_case(records, &coverage)?;
        tables.real_detection = Rows::unless_empty(detection::by_subject(records, is_real));
        tables.coupling_list = Rows::unless_empty(matrices.iter().flat_map(coupling::list).collect());
        tables.real_prediction_list =
            Rows::unless_empty(matrices.iter().flat_map(|it| prediction::list(it, &reactions)).collect());
        records.retain_faults(is_real);
    }
    tables.real_faults = Rows::unless_empty(listed);
    Ok(())
}

/// Makes the tables that pool all subjects from those that have rows for each.
pub(crate) fn pool_subjects(tables: &mut Tables, comparison: &Comparison, seed: u64) {
    tables.real_summary = Rows::unless_empty(detection::summary(&tables.real_detection, comparison));
    tables.real_correlation =
        Rows::unless_empty(detection::correlation(&tables.real_detection, comparison, seed));
    tables.real_prediction = Rows::unless_empty(prediction::pooled(&tables.real_prediction_list, seed));
    coupling::pool_subjects(tables);
}
