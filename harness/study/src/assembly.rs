//! Puts the files of a results folder together from the outputs of its jobs.

use std::io::{Seek, Write};
use std::path::Path;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use itertools::{Itertools, izip};
use tempfile::SpooledTempFile;

use crate::output::{FilePart, JobOutput};

/// A file that grows beyond this waits on the disk, since records can take gigabytes.
const BYTES_IN_MEMORY: usize = 4 << 20;

/// Gives the content of each file, ready to be read. The outputs come in the order of their jobs.
pub(crate) fn assemble(
    outputs: impl Iterator<Item = Result<JobOutput>>,
    folder: &Path,
) -> Result<IndexMap<String, SpooledTempFile>> {
    outputs.process_results(|outputs| {
        let mut files = IndexMap::<String, SpooledTempFile>::new();
        for (_, outputs) in &outputs.chunk_by(|output| output.subject.clone()) {
            let parts = outputs
                .flat_map(|output| output.parts)
                .sorted_by(|a, b| (&a.file, a.group).cmp(&(&b.file, b.group)));
            for parts in parts.as_slice().chunk_by(|a, b| a.file == b.file) {
                let file = &parts[0].file;
                let whole = files
                    .entry(file.clone())
                    .or_insert_with(|| SpooledTempFile::new_in(BYTES_IN_MEMORY, folder));
                append(parts, whole)
                    .with_context(|| format!("cannot write {}", folder.join(file).display()))?;
            }
        }
        files.values_mut().try_for_each(Seek::rewind)?;
        Ok(files)
    })?
}

/// Adds one subject's parts of a file.
fn append(parts: &[FilePart], whole: &mut SpooledTempFile) -> Result<()> {
    let FilePart { header, summed, .. } = &parts[0];
    if whole.stream_position()? == 0 {
        whole.write_all(header.as_bytes())?;
    }
    if *summed == 0 {
        return Ok(parts.iter().try_for_each(|part| whole.write_all(part.text.as_bytes()))?);
    }
    let rows = add_up(&parts.iter().map(|it| &it.text).join(""), *summed);
    Ok(whole.write_all(rows.context("a job's part of it is damaged")?.as_bytes())?)
}

/// Summed rows hold only ids and numbers, which are never quoted. A sum is empty if any of its terms is.
fn add_up(rows: &str, summed: usize) -> Option<String> {
    let mut sums = IndexMap::<_, Vec<Option<u64>>>::new();
    for row in rows.lines() {
        let cells = row.split(',').collect_vec();
        let (key, counts) = cells.split_at(cells.len().checked_sub(summed)?);
        for (sum, count) in izip!(sums.entry(key.join(",")).or_insert(vec![Some(0); summed]), counts) {
            *sum = match sum.filter(|_| !count.is_empty()) {
                Some(so_far) => Some(so_far.checked_add(count.parse().ok()?)?),
                None => None,
            };
        }
    }
    Some(
        sums.iter()
            .map(|(key, sums)| format!("{key},{}\n", sums.iter().map(|sum| sum.iter().join("")).join(",")))
            .join(""),
    )
}
