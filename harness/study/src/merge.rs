//! Joins shards into the records of a single run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::folder::MANIFEST;
use crate::job_log::Lock;
use crate::{Destination, Schedule, Shard};

/// Writes the records and the manifest, and calls `draw` while the folder is still locked.
pub fn merge<T>(folders: &[PathBuf], out: &Path, force: bool, draw: impl FnOnce() -> Result<T>) -> Result<T> {
    let (mut shards, mut problems) = (Vec::<(Shard, Schedule, &PathBuf)>::new(), Vec::new());
    for folder in folders {
        match Schedule::stored(folder)? {
            Some(schedule) if let Some(shard) = schedule.shard => shards.push((shard, schedule, folder)),
            _ if !folder.exists() => problems.push(format!("{} does not exist", folder.display())),
            _ => problems.push(format!("{} was not written by `run --shard`", folder.display())),
        }
    }
    let Some((Shard { count, .. }, first, place)) = shards.first().cloned() else {
        bail!(problems.join("; "))
    };
    for (shard, other, folder) in &shards {
        let (folder, place) = (folder.display(), place.display());
        if let Some(what) = first.difference(other) {
            bail!("{folder} and {place} are shards of different plans: their {what} differs");
        }
        ensure!(
            shard.count == count,
            "{folder} is one of {} shards, and {place} one of {count}",
            shard.count
        );
    }
    shards.sort_by_key(|(shard, ..)| shard.number);
    let missing =
        (1..=count).filter(|number| shards.iter().all(|(it, ..)| it.number != *number)).collect_vec();
    if !missing.is_empty() {
        problems.push(format!(
            "missing: shard {}",
            missing.iter().map(|number| format!("{number}/{count}")).join(", ")
        ));
    }
    for same in shards.chunk_by(|a, b| a.0 == b.0) {
        let (Shard { number, .. }, schedule, folder) = &same[0];
        let left = schedule.own.clone().filter(|job| schedule.output(folder, *job).is_none()).count();
        if same.len() > 1 {
            problems.push(format!(
                "repeated: shard {number}/{count}, in {}",
                same.iter().map(|it| it.2.display()).join(" and ")
            ));
        } else if left > 0 {
            problems.push(format!(
                "unfinished: shard {number}/{count} in {} lacks {left} of {} jobs",
                folder.display(),
                schedule.own.len()
            ));
        }
    }
    ensure!(problems.is_empty(), "the shards cannot be merged\n  {}", problems.join("\n  "));
    ensure!(
        shards.iter().flat_map(|it| it.1.own.clone()).eq(0..first.jobs.len()),
        "the shards do not add up to their plan"
    );
    ensure!(
        Schedule::stored(out)?.is_none(),
        "{} holds a shard or an unfinished run; choose another folder with --out",
        out.display()
    );

    // A merge that was cut short has left records without a manifest.
    let destination =
        Destination::new(out, first.manifest, force || Lock::was_left(out) && !out.join(MANIFEST).exists())?;
    let lock = Lock::take(out)?;
    let outputs = shards.iter().flat_map(|(_, schedule, folder)| {
        schedule.own.clone().map(move |job| {
            schedule.output(folder, job).with_context(|| format!("{} has changed", folder.display()))
        })
    });
    destination.write_records(outputs)?;
    let drawn = draw()?;
    lock.release()?;
    Ok(drawn)
}
