//! The folder in which a run keeps its plan and its finished jobs, until the tables are written.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crnbench_network::{Digest, files};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Job, Piece, Shard};
use crate::folder::difference;
use crate::{Destination, Plan};

const FOLDER: &str = "crnbench-jobs";
const FORMAT: u32 = 1;

/// `plan.json`: all of a study's jobs, and those that one folder is for.
#[derive(Clone, Deserialize, Serialize)]
pub struct Schedule {
    format: u32,
    /// Of the manifest, the build and the jobs.
    pub(super) digest: String,
    build: String,
    pub(super) manifest: Value,
    pub(super) shard: Option<Shard>,
    /// Jobs are numbered from 0.
    pub(super) own: Range<usize>,
    pub(super) jobs: Vec<String>,
}

impl Schedule {
    pub fn new(plan: &Plan, shard: Option<Shard>) -> Result<Self> {
        let jobs = plan.all_jobs().into_iter().map(|(.., name)| name).collect_vec();
        let (manifest, build) = (plan.manifest(), env!("CRNBENCH_BUILD"));
        let digest = Digest::new("jobs").text(&manifest.to_string()).text(build).text(&jobs.join("\n")).hex();
        let own = match shard {
            Some(shard) => plan.divide(shard.count)?.swap_remove(shard.number - 1),
            None => 0..jobs.len(),
        };
        Ok(Self { format: FORMAT, digest, build: build.to_owned(), manifest, shard, own, jobs })
    }

    /// That of the unfinished run or the shard in a results folder, if there is one.
    pub fn stored(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FOLDER).join("plan.json");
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

    /// How another's results would differ from this one's.
    pub(super) fn difference(&self, other: &Self) -> Option<String> {
        let of_build = || (self.digest != other.digest).then(|| "build of crnbench".to_owned());
        difference(&self.manifest, &other.manifest).map(|key| format!("`{key}`")).or_else(of_build)
    }

    /// None unless the job is finished. One that a crash of the machine has cut short is not.
    pub(super) fn piece(&self, folder: &Path, job: usize) -> Option<Piece> {
        let piece: Piece = serde_json::from_slice(&fs::read(piece_path(folder, job)).ok()?).ok()?;
        (piece.digest == self.digest && piece.job == job).then_some(piece)
    }

    /// Whether the folder holds work on the same jobs. Other work is an error, unless it may be replaced.
    fn continues(&self, folder: &Path, force: bool) -> Result<bool> {
        let objection = match Self::stored(folder) {
            Ok(None) => return Ok(false),
            Ok(Some(old)) if let Some(what) = self.difference(&old) => {
                format!("stale jobs (their {what} differs)")
            }
            Ok(Some(Self { shard: Some(it), .. })) if Some(it) != self.shard => {
                format!("shard {}/{}", it.number, it.count)
            }
            Ok(Some(old)) if old.shard != self.shard => "an unfinished run that is no shard".to_owned(),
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
        let is_finished = |job| continues && !again.contains(&job) && self.piece(folder, job).is_some();
        Ok(self.own.clone().map(|job| (self.jobs[job].as_str(), is_finished(job))).collect())
    }

    /// The finished jobs in which an outside program failed; and after a generator's failure, all of its subject's.
    /// The generators' jobs come last, so that discarding these can be interrupted too.
    fn to_retry(&self, plan: &Plan, folder: &Path) -> Vec<usize> {
        let jobs = plan.all_jobs();
        let finished = self
            .own
            .clone()
            .filter_map(|job| Some((job, self.piece(folder, job)?.has_failure)))
            .collect_vec();
        let generates = |job: usize| matches!(jobs[job].1, Job::Generate { .. });
        let spoilt = finished
            .iter()
            .filter(|(job, failed)| *failed && generates(*job))
            .map(|(job, _)| jobs[*job].0)
            .collect_vec();
        let again = finished.iter().filter(|(job, failed)| *failed || spoilt.contains(&jobs[*job].0));
        again.map(|(job, _)| *job).sorted_by_key(|job| generates(*job)).collect()
    }
}

fn piece_path(folder: &Path, job: usize) -> PathBuf {
    folder.join(FOLDER).join(format!("{job}.json"))
}

/// Only one process at a time has a folder's ledger.
pub struct Ledger {
    folder: PathBuf,
    schedule: Schedule,
    /// By subject, the numbers of this folder's jobs, and whether each was finished before.
    jobs: HashMap<(String, Job), (usize, bool)>,
    _lock: Lock,
}

impl Ledger {
    /// Writes the plan, unless the folder has it already. With `retry`, the jobs that failed are discarded.
    pub fn open(plan: &Plan, schedule: Schedule, folder: &Path, force: bool, retry: bool) -> Result<Self> {
        if Schedule::stored(folder).is_ok_and(|it| it.is_none()) {
            Destination::new(folder, schedule.manifest.clone(), force)?;
        }
        let lock = Lock::take(folder)?;
        if !schedule.continues(folder, force)? {
            lock.clear()?;
            files::write_text(
                &folder.join(FOLDER).join("plan.json"),
                &serde_json::to_string_pretty(&schedule)?,
            )?;
        }
        if retry {
            schedule
                .to_retry(plan, folder)
                .into_iter()
                .try_for_each(|job| fs::remove_file(piece_path(folder, job)))?;
        }
        let all = plan.all_jobs().into_iter().map(|(subject, job, _)| (subject.to_owned(), job));
        let own = all.enumerate().filter(|(number, _)| schedule.own.contains(number));
        let jobs =
            own.map(|(number, key)| (key, (number, schedule.piece(folder, number).is_some()))).collect();
        Ok(Self { folder: folder.to_owned(), schedule, jobs, _lock: lock })
    }

    /// How many of the folder's jobs were finished when it was opened, and how many it has.
    pub fn count(&self) -> (usize, usize) {
        (self.jobs.values().filter(|(_, finished)| *finished).count(), self.jobs.len())
    }

    /// In how many finished jobs an outside program failed.
    pub fn failures(&self) -> usize {
        self.schedule.own.clone().filter(|job| self.piece(*job).is_ok_and(|it| it.has_failure)).count()
    }

    pub(crate) fn wants(&self, subject: &str, job: Job) -> bool {
        self.jobs.get(&(subject.to_owned(), job)).is_some_and(|(_, finished)| !finished)
    }

    pub(crate) fn finish(&self, subject: &str, job: Job, mut piece: Piece) -> Result<()> {
        (piece.job, piece.digest) = (self.jobs[&(subject.to_owned(), job)].0, self.schedule.digest.clone());
        files::write(&piece_path(&self.folder, piece.job), |file| Ok(serde_json::to_writer(file, &piece)?))
            .context("finished jobs are kept, and the same command goes on from them")
    }

    pub(crate) fn kept(&self, subject: &str, job: Job) -> Result<Value> {
        self.piece(self.jobs[&(subject.to_owned(), job)].0)?.kept.context("a job has lost its answer")
    }

    fn piece(&self, job: usize) -> Result<Piece> {
        self.schedule
            .piece(&self.folder, job)
            .with_context(|| format!("cannot read {}", piece_path(&self.folder, job).display()))
    }

    /// Writes the records and the manifest. The jobs are removed only once `draw` has made the tables.
    pub fn conclude<T>(self, draw: impl FnOnce() -> Result<T>) -> Result<T> {
        let destination = Destination::new(&self.folder, self.schedule.manifest.clone(), true)?;
        destination
            .write_records(super::piece::assemble(self.schedule.own.clone().map(|job| self.piece(job)))?)?;
        let drawn = draw()?;
        self._lock.release()?;
        Ok(drawn)
    }
}

/// The system lets go of it when the process ends, however that happens.
pub(super) struct Lock {
    folder: PathBuf,
    _file: File,
}

impl Lock {
    pub(super) fn take(results: &Path) -> Result<Self> {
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

    pub(super) fn was_left(results: &Path) -> bool {
        results.join(FOLDER).join("lock").exists()
    }

    fn clear(&self) -> Result<()> {
        let mut others = fs::read_dir(&self.folder)?.flatten().filter(|entry| entry.file_name() != "lock");
        Ok(others.try_for_each(|entry| fs::remove_file(entry.path()))?)
    }

    pub(super) fn release(self) -> Result<()> {
        self.clear()?;
        fs::remove_file(self.folder.join("lock"))?;
        // NFS keeps a removed file in its folder while it is open.
        drop(self._file);
        _ = fs::remove_dir(self.folder);
        Ok(())
    }
}
