//! A study's list of jobs, its division into shards, and where a run keeps them until the tables are written.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crnbench_base::Digest;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::folder::{Destination, difference};
use crate::job::{Job, Shard};
use crate::output::JobOutput;
use crate::plan::Plan;
use crate::subject::StudySubject;

pub(crate) const FOLDER: &str = "crnbench-jobs";
const FORMAT: u32 = 1;

/// `plan.json`: all of a study's jobs, and those that one folder is for.
#[derive(Clone, Deserialize, Serialize)]
pub struct Schedule {
    format: u32,
    /// The digest covers the manifest, the build and the jobs.
    pub(crate) digest: String,
    build: String,
    pub(crate) manifest: Value,
    pub(crate) shard: Option<Shard>,
    /// The jobs that this folder is for, numbered from 0.
    pub(crate) own: Range<usize>,
    pub(crate) jobs: Vec<String>,
}

impl Schedule {
    pub fn new(plan: &Plan, shard: Option<Shard>) -> Result<Self> {
        let jobs = all_jobs(plan).into_iter().map(|(subject, job)| name(plan, subject, job)).collect_vec();
        let (manifest, build) = (plan.manifest(), env!("CRNBENCH_BUILD"));
        let digest = Digest::new("jobs").text(&manifest.to_string()).text(build).text(&jobs.join("\n")).hex();
        let own = match shard {
            Some(shard) => divide(plan, shard.count)?.swap_remove(shard.number - 1),
            None => 0..jobs.len(),
        };
        Ok(Self { format: FORMAT, digest, build: build.to_owned(), manifest, shard, own, jobs })
    }

    /// The schedule of the unfinished run or the shard in a results folder, if there is one.
    pub fn stored(folder: &Path) -> Result<Option<Self>> {
        let path = plan_path(folder);
        let read = || {
            let schedule: Self = serde_json::from_slice(&fs::read(&path)?)?;
            ensure!(
                schedule.format == FORMAT,
                "this crnbench reads format {FORMAT}, not {}",
                schedule.format
            );
            ensure!(schedule.own.end <= schedule.jobs.len(), "it has too few jobs");
            Ok(schedule)
        };
        path.exists().then(read).transpose().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Names a difference that would give another schedule other results, if there is one.
    pub(crate) fn difference(&self, other: &Self) -> Option<String> {
        let of_build = || (self.digest != other.digest).then(|| "build of crnbench".to_owned());
        difference(&self.manifest, &other.manifest).map(|key| format!("`{key}`")).or_else(of_build)
    }

    /// The output of a finished job. A job that a crash of the machine has cut short is not finished.
    pub(crate) fn output(&self, folder: &Path, job: usize) -> Option<JobOutput> {
        let output: JobOutput = serde_json::from_slice(&fs::read(output_path(folder, job)).ok()?).ok()?;
        (output.digest == self.digest && output.job == job).then_some(output)
    }

    /// Whether the folder holds work on the same jobs. Other work is an error, unless it may be replaced.
    pub(crate) fn continues(&self, folder: &Path, force: bool) -> Result<bool> {
        let objection = match Self::stored(folder) {
            Ok(None) => return Ok(false),
            Ok(Some(old)) if let Some(what) = self.difference(&old) => {
                format!("stale jobs (their {what} differs)")
            }
            Ok(Some(Self { shard: Some(it), .. })) if Some(it) != self.shard => {
                format!("shard {}/{}", it.number, it.count)
            }
            Ok(Some(old)) if old.shard != self.shard => "an unfinished run of the whole study".to_owned(),
            Ok(Some(_)) => return Ok(true),
            Err(why) => format!("jobs without a plan ({why:#})"),
        };
        ensure!(
            force,
            "{} holds {objection}; choose another folder with --out, or pass --force",
            folder.display()
        );
        Ok(false)
    }

    /// Each job that the folder is for, and whether it is finished. Nothing is written.
    pub fn status(&self, plan: &Plan, folder: &Path, force: bool, retry: bool) -> Result<Vec<(&str, bool)>> {
        let continues = self.continues(folder, force)?;
        if !continues {
            Destination::new(folder, self.manifest.clone(), force)?;
        }
        let again = if retry { self.to_retry(plan, folder) } else { Vec::new() };
        let is_finished = |job| continues && !again.contains(&job) && self.output(folder, job).is_some();
        Ok(self.own.clone().map(|job| (self.jobs[job].as_str(), is_finished(job))).collect())
    }

    /// Lists the finished jobs in which an outside program failed. A generator's failure adds all its subject's jobs.
    /// The generators' jobs come last, so that discarding these can be interrupted too.
    pub(crate) fn to_retry(&self, plan: &Plan, folder: &Path) -> Vec<usize> {
        let jobs = all_jobs(plan);
        let finished = self
            .own
            .clone()
            .filter_map(|job| Some((job, self.output(folder, job)?.has_failure)))
            .collect_vec();
        let generates = |job: usize| matches!(jobs[job].1, Job::Generate { .. });
        let without_suite = finished
            .iter()
            .filter(|(job, failed)| *failed && generates(*job))
            .map(|(job, _)| jobs[*job].0.id())
            .collect_vec();
        let again =
            finished.iter().filter(|(job, failed)| *failed || without_suite.contains(&jobs[*job].0.id()));
        again.map(|(job, _)| *job).sorted_by_key(|job| generates(*job)).collect()
    }
}

pub(crate) fn plan_path(folder: &Path) -> PathBuf {
    folder.join(FOLDER).join("plan.json")
}

pub(crate) fn output_path(folder: &Path, job: usize) -> PathBuf {
    folder.join(FOLDER).join(format!("{job}.json"))
}

/// Each job with its subject, in the order of their records.
pub(crate) fn all_jobs(plan: &Plan) -> Vec<(&dyn StudySubject, Job)> {
    let jobs = |subject: &dyn StudySubject| plan.design.jobs(subject.header(), subject.fault_ids().len());
    plan.subjects.iter().flat_map(|it| jobs(&**it).into_iter().map(move |job| (&**it, job))).collect()
}

fn name(plan: &Plan, subject: &dyn StudySubject, job: Job) -> String {
    let seed = |repeat| plan.design.settings_of(repeat).seed;
    let work = match job {
        Job::Generate { repeat, technique } => {
            format!("seed {}, {}", seed(repeat), plan.design.detectors(subject.header())[technique].id)
        }
        Job::Reference { repeat } => format!("seed {}, reference", seed(repeat)),
        Job::Fault { repeat, fault } => format!("seed {}, {}", seed(repeat), subject.fault_ids()[fault]),
        Job::Whole { repeat } => format!("seed {}", seed(repeat)),
        Job::Localize { set, fault } => format!("localization {set} {}", fault + 1),
        Job::Repair { experiment, repeat, method, fault } => {
            format!("repair {}.{}.{}.{}", experiment + 1, repeat + 1, method + 1, fault + 1)
        }
    };
    format!("{}: {work}", subject.id())
}

/// Divides the job list into stretches of about equal cost. Few subjects are split, so few suites are made twice.
fn divide(plan: &Plan, shards: usize) -> Result<Vec<Range<usize>>> {
    let (mut blocks, mut place) = (Vec::<(usize, u128)>::new(), 0);
    for subject in &plan.subjects {
        let (unit, faults, mut generated) =
            (subject.fault_cost(&plan.design.settings)?, subject.fault_ids().len(), None);
        for job in plan.design.jobs(subject.header(), faults) {
            let cost = u128::from(unit) * u128::from(job.weight(faults));
            // The jobs that need an outside generator's answer stay with it.
            match blocks.last_mut() {
                Some((_, sum)) if generated.is_some() && generated == job.detection_repeat() => *sum += cost,
                _ => blocks.push((place, cost)),
            }
            if matches!(job, Job::Generate { .. }) {
                generated = job.detection_repeat();
            }
            place += 1;
        }
    }
    let (total, mut before, mut starts) = (blocks.iter().map(|(_, cost)| cost).sum::<u128>(), 0, Vec::new());
    for (first, cost) in blocks {
        let shard = ((before + cost / 2) * shards as u128 / total) as usize;
        starts.resize(starts.len().max(shard + 1), first);
        before += cost;
    }
    starts.resize(shards + 1, place);
    Ok(starts.into_iter().tuple_windows().map(|(from, to)| from..to).collect())
}
