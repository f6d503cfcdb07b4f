//! The finished jobs of a run, kept in its results folder so that it can be resumed.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use crnbench_base::{files, interrupt};
use crnbench_technique::Transcript;
use rayon::prelude::*;

use crate::folder::Destination;
use crate::job::Job;
use crate::output::JobOutput;
use crate::plan::Plan;
use crate::schedule::{FOLDER, Schedule, all_jobs, output_path, plan_path};

/// Only one process at a time has a folder's job log.
pub struct JobLog {
    folder: PathBuf,
    schedule: Schedule,
    /// For each of this folder's jobs, it holds the job's number and whether the job was finished before.
    jobs: HashMap<(String, Job), (usize, bool)>,
    lock: Lock,
}

impl JobLog {
    /// Writes the plan, unless the folder has it already. With `retry`, the jobs that failed are discarded.
    pub fn open(plan: &Plan, schedule: Schedule, folder: &Path, force: bool, retry: bool) -> Result<Self> {
        if Schedule::stored(folder).is_ok_and(|it| it.is_none()) {
            Destination::new(folder, schedule.manifest.clone(), force)?;
        }
        let lock = Lock::take(folder)?;
        if !schedule.continues(folder, force)? || plan.afresh {
            lock.clear()?;
            files::write_text(&plan_path(folder), &serde_json::to_string_pretty(&schedule)?)?;
        }
        if retry {
            schedule
                .to_retry(plan, folder)
                .into_iter()
                .try_for_each(|job| fs::remove_file(output_path(folder, job)))?;
        }
        let all = all_jobs(plan).into_iter().map(|(subject, job)| (subject.id().to_owned(), job));
        let own = all.enumerate().filter(|(number, _)| schedule.own.contains(number));
        let jobs =
            own.map(|(number, key)| (key, (number, schedule.output(folder, number).is_some()))).collect();
        Ok(Self { folder: folder.to_owned(), schedule, jobs, lock })
    }

    /// How many of the folder's jobs were finished when it was opened, and how many it has.
    pub fn count(&self) -> (usize, usize) {
        (self.jobs.values().filter(|(_, finished)| *finished).count(), self.jobs.len())
    }

    /// Counts the finished jobs in which an outside program failed.
    pub fn failures(&self) -> usize {
        self.schedule.own.clone().filter(|job| self.output(*job).is_ok_and(|it| it.has_failure)).count()
    }

    /// `done` is called after each job.
    pub(crate) fn of_subject<'a>(&'a self, subject: &'a str, done: &'a (dyn Fn() + Sync)) -> SubjectJobs<'a> {
        SubjectJobs { log: self, subject, done }
    }

    fn output(&self, job: usize) -> Result<JobOutput> {
        self.schedule
            .output(&self.folder, job)
            .with_context(|| format!("cannot read {}", output_path(&self.folder, job).display()))
    }

    /// Writes the records and the manifest. The jobs are removed only once `draw` has made the tables.
    pub fn conclude<T>(self, draw: impl FnOnce() -> Result<T>) -> Result<T> {
        let destination = Destination::new(&self.folder, self.schedule.manifest.clone(), true)?;
        destination.write_records(self.schedule.own.clone().map(|job| self.output(job)))?;
        let drawn = draw()?;
        self.lock.release()?;
        Ok(drawn)
    }
}

/// The jobs of one subject that this folder is for.
pub(crate) struct SubjectJobs<'a> {
    log: &'a JobLog,
    subject: &'a str,
    done: &'a (dyn Fn() + Sync),
}

impl SubjectJobs<'_> {
    /// The job's number, and whether it was finished when the log was opened.
    fn find(&self, job: Job) -> Option<(usize, bool)> {
        self.log.jobs.get(&(self.subject.to_owned(), job)).copied()
    }

    pub(crate) fn pending<T>(&self, jobs: impl IntoIterator<Item = (Job, T)>) -> Vec<(usize, T)> {
        jobs.into_iter()
            .filter_map(|(job, task)| Some((self.find(job).filter(|(_, finished)| !finished)?.0, task)))
            .collect()
    }

    /// Does pending jobs in parallel, and stores each as it finishes.
    pub(crate) fn each<T: Send>(
        &self,
        pending: Vec<(usize, T)>,
        work: impl Fn(T, &mut JobOutput) -> Result<()> + Sync,
    ) -> Result<()> {
        pending.into_par_iter().with_max_len(1).try_for_each(|(number, task)| {
            interrupt::check();
            let mut output = JobOutput::new(self.subject);
            work(task, &mut output)?;
            (output.job, output.digest) = (number, self.log.schedule.digest.clone());
            files::write(&output_path(&self.log.folder, number), |file| {
                Ok(serde_json::to_writer(file, &output)?)
            })
            .context("finished jobs are kept, and the same command goes on from them")
            .inspect(|()| (self.done)())
        })
    }

    /// The transcript that a finished job has kept, if the study has that job.
    pub(crate) fn transcript(&self, job: Job) -> Result<Option<Transcript>> {
        self.find(job)
            .map(|(number, _)| self.log.output(number)?.transcript.context("a job has lost its answer"))
            .transpose()
    }
}

/// The system lets go of the lock when the process ends, however that happens.
pub(crate) struct Lock {
    folder: PathBuf,
    _file: File,
}

impl Lock {
    pub(crate) fn take(results: &Path) -> Result<Self> {
        let folder = results.join(FOLDER);
        // Windows cannot lock a file that is open only for appending.
        let open = || {
            fs::create_dir_all(&folder).and_then(|()| {
                File::options().create(true).write(true).truncate(false).open(folder.join("lock"))
            })
        };
        let file = open().with_context(|| format!("cannot write in {}", results.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another crnbench is writing {}", results.display()),
            // Some cluster file systems have no locks. Each job is still written whole.
            Err(TryLockError::Error(_)) | Ok(()) => Ok(Self { folder, _file: file }),
        }
    }

    pub(crate) fn was_left(results: &Path) -> bool {
        results.join(FOLDER).join("lock").exists()
    }

    fn clear(&self) -> Result<()> {
        let mut others = fs::read_dir(&self.folder)?.flatten().filter(|entry| entry.file_name() != "lock");
        Ok(others.try_for_each(|entry| fs::remove_file(entry.path()))?)
    }

    pub(crate) fn release(self) -> Result<()> {
        self.clear()?;
        fs::remove_file(self.folder.join("lock"))?;
        // NFS keeps a removed file in its folder while it is open.
        drop(self._file);
        _ = fs::remove_dir(self.folder);
        Ok(())
    }
}
