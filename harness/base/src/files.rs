//! Reading text and writing files atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::{Diagnostic, Digest, Source, Suggestion, unknown};

const MAX_BYTES: u64 = 64 << 20;
/// How the name of a file starts until it is written whole.
pub const UNFINISHED: &str = ".tmp";

/// Reads a text file of at most 64 MiB.
pub fn read(path: &Path) -> Result<Source, Diagnostic> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)).map_err(|error| {
        Diagnostic::in_file(&name, format!("cannot be read: {}", why_unreadable(path, &error)))
    })?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Diagnostic::in_file(&name, "is larger than the limit of 64 MiB"));
    }
    Source::decode(name, &bytes)
}

fn why_unreadable(path: &Path, error: &io::Error) -> String {
    if path.is_dir() {
        return "it is a folder, and a file is needed here".to_owned();
    } else if !matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) {
        return error.to_string();
    }
    let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    let beside = fs::read_dir(folder).into_iter().flatten().flatten().filter(|it| it.path().is_file());
    let names = beside.map(|it| it.file_name().to_string_lossy().into_owned()).sorted().collect_vec();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match unknown("file", &name, names.iter().map(String::as_str)).suggestion {
        near @ Suggestion::Nearest(_) => format!("there is no such file{near}"),
        Suggestion::Known { .. } => "there is no such file".to_owned(),
    }
}

/// Writes a file whole or not at all. Callers decide whether an existing file may be replaced. If it is, it keeps
/// its permissions, and a symbolic link still leads to it.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let attempt = || {
        let old = match fs::metadata(path) {
            // A device or a pipe must not be replaced by a file.
            Ok(old) if !old.is_file() => return fill(&mut File::create(path)?),
            Ok(old) => Some(old),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let path = follow_links(std::path::absolute(path)?);
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // The name is the same each time, so that the next write finds what a killed one has left.
        let digest = Digest::new("file").text(&path.file_name().unwrap_or_default().to_string_lossy()).hex();
        let name = format!("{UNFINISHED}-crnbench-{}", &digest[..16]);
        let scratch = tempfile::Builder::new().prefix(&name).rand_bytes(0).make_in(folder, create_locked)?;
        if let Some(old) = old {
            // Some file systems have no permissions to set.
            _ = scratch.as_file().set_permissions(old.permissions());
        }
        let mut writer = BufWriter::new(scratch);
        fill(&mut writer)?;
        writer.into_inner()?.persist(&path)?;
        Ok(())
    };
    attempt().map_err(|error: io::Error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
    })
}

/// Follows symbolic links. Unlike `canonicalize`, it also follows one to a file that does not exist yet.
fn follow_links(mut path: PathBuf) -> PathBuf {
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}

/// Creates a locked file. One that is already there and is not locked was left by a killed process, and is replaced.
fn create_locked(path: &Path) -> io::Result<File> {
    if let Ok(left) = File::open(path) {
        if matches!(left.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(io::Error::other("another process is writing it"));
        }
        fs::remove_file(path)?;
    }
    // Some cluster file systems have no locks.
    File::create_new(path).inspect(|file| _ = file.try_lock())
}

/// [`write`] for text that is already in memory.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    write(path, |file| file.write_all(text.as_bytes()))
}
