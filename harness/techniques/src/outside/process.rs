//! One run of an outside program, within its limits. Its whole process group ends with it, and with crnbench.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use crnbench_records::CallStatus;
use crnbench_technique::{NoAnswer, Transcript};

/// A program may write this many bytes to standard output, and as many to standard error.
const MAX_OUTPUT: u64 = 16 << 20;

#[derive(Clone, Debug)]
pub(super) struct Process {
    /// The program and its arguments, with the study's own files by absolute paths.
    pub(super) command: Vec<OsString>,
    pub(super) seconds: f64,
    pub(super) megabytes: u64,
}

pub(super) fn write_files(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    let write = || {
        fs::create_dir_all(folder)
            .and_then(|()| files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text)))
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))
}

impl Process {
    /// Runs the program in a new folder with these files. Only a fault of crnbench or of the machine is an error.
    pub(super) fn run(&self, files: &[(&str, &str)]) -> Result<Transcript> {
        let folder =
            tempfile::Builder::new().prefix("crnbench-").tempdir().context("cannot make a scratch folder")?;
        let (scratch, start) = (std::path::absolute(folder.path())?, Instant::now());
        write_files(&scratch.join("work"), files)?;
        let failure = self.supervise(&scratch)?;
        let seconds = start.elapsed().as_secs_f64();
        let output = tail(&scratch.join("stdout"), MAX_OUTPUT);
        let log = tail(&scratch.join("stderr"), Transcript::LOGGED as u64);
        let Some(failure) = failure else { return Ok(Transcript { output: Ok(output), log, seconds }) };
        // A full disk must not go on record as the program's failure.
        _ = fs::remove_dir_all(scratch.join("work"));
        write_files(&scratch, &[("probe", &"1".repeat(1 << 16))])?;
        Ok(Transcript { output: Err(failure), log: Transcript::with_output(&log, &output), seconds })
    }

    /// Starts the program in `scratch/work`, and says how it failed, if it did.
    #[cfg(unix)]
    fn supervise(&self, scratch: &Path) -> Result<Option<NoAnswer>> {
        use std::os::unix::process::CommandExt;
        use std::process::{Command, Stdio};
        use std::time::Duration;

        use rustix::process::{Pid, Signal, kill_process_group};

        /// This script reads the program's group from a pipe, which closes only if crnbench has ended. So Ctrl-C and
        /// `kill -9` are handled alike.
        const WATCH: &str = r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }; rm -rf -- "$1""#;
        /// This script writes to that pipe, sets the limits and becomes the program, whose words it never interprets.
        /// A file may have 1 GiB. Memory is limited by data and not by address space, since Java and Go reserve much
        /// and use little. Setting a limit fails if a lower one is in force, and for data always on macOS.
        const LAUNCH: &str = r#"echo $$ >&0; { ulimit -d "$1"; ulimit -f 2097152; ulimit -c 0; } 2>&-; shift; exec "$@" <request.json"#;

        // In groups of their own, both are spared a Ctrl-C, and the watcher can then end the program.
        let shell = |script| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script, "crnbench"]).process_group(0);
            shell
        };
        let (work, outputs) = (scratch.join("work"), ["stdout", "stderr"].map(|name| scratch.join(name)));
        let (reader, writer) = std::io::pipe()?;
        let mut watcher =
            (shell(WATCH).arg(scratch).stdin(reader).stdout(Stdio::null()).stderr(Stdio::null()).spawn())
                .context("cannot start /bin/sh")?;
        let mut child = (shell(LAUNCH).arg((self.megabytes << 10).to_string()).args(&self.command))
            .current_dir(&work)
            .envs([("PWD", &work), ("TMPDIR", &work)])
            .env_remove("OLDPWD")
            .stdin(writer.try_clone()?)
            .stdout(File::create(&outputs[0])?)
            .stderr(File::create(&outputs[1])?)
            .spawn()
            .context("cannot start /bin/sh")?;
        let start = Instant::now();
        let failure = loop {
            match child.try_wait()? {
                _ if outputs.iter().any(|it| fs::metadata(it).is_ok_and(|it| it.len() > MAX_OUTPUT)) => {
                    break Some((
                        CallStatus::OutputLimit,
                        format!("more than {} MiB of output", MAX_OUTPUT >> 20),
                    ));
                }
                Some(status) => break (!status.success()).then(|| (CallStatus::Crash, status.to_string())),
                None if start.elapsed().as_secs_f64() > self.seconds => {
                    break Some((CallStatus::Timeout, format!("no answer in {} s", self.seconds)));
                }
                None => std::thread::sleep(
                    (start.elapsed() / 20).clamp(Duration::from_millis(1), Duration::from_millis(20)),
                ),
            }
        };
        // Even a program that succeeds may leave processes behind, and the child itself may have left its group.
        _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        for process in [&mut child, &mut watcher] {
            _ = process.kill();
            process.wait()?;
        }
        Ok(failure.map(|(status, detail)| NoAnswer::new(status, detail)))
    }

    #[cfg(not(unix))]
    fn supervise(&self, _: &Path) -> Result<Option<NoAnswer>> {
        anyhow::bail!("outside techniques need a Unix system")
    }
}

/// The last bytes of a file, or nothing if the program has removed it.
fn tail(path: &Path, most: u64) -> String {
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
        file.take(most).read_to_end(&mut bytes)
    });
    String::from_utf8_lossy(&bytes).into_owned()
}
