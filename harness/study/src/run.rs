//! Carries out the jobs of a plan that a job log lacks.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use crnbench_base::Progress;
use rayon::prelude::*;

use crate::job_log::JobLog;
use crate::plan::Plan;
use crate::subject::StudySubject;
use crate::{debugging, detection};

pub fn run(plan: &Plan, log: &JobLog, progress: Progress) -> Result<()> {
    let ((finished, total), design) = (log.count(), &plan.design);
    let count = AtomicUsize::new(finished);
    let done = || progress(count.fetch_add(1, Ordering::Relaxed) + 1, total);
    let one = |place: usize, subject: &dyn StudySubject| {
        let jobs = log.of_subject(subject.id(), &done);
        (0..design.seeds)
            .try_for_each(|repeat| detection::detect(design, subject, repeat, place == 0, &jobs))?;
        debugging::localize(design, subject, &jobs)?;
        debugging::repair(design, subject, &jobs)
    };
    // All are collected in order first, so that the error reported does not depend on timing.
    let all: Vec<_> = plan
        .subjects
        .par_iter()
        .enumerate()
        .map(|(at, it)| one(at, &**it).context(it.id().to_owned()))
        .collect();
    all.into_iter().collect()
}
