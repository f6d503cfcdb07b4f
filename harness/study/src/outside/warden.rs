//! A process between crnbench and an outside program. It sets the limits, and ends the program's whole group.
//!
//! Its standard input is a pipe from crnbench. That closes however crnbench ends, so Ctrl-C and `kill -9` are
//! handled alike.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

/// The hidden command that runs [`guard`].
pub const COMMAND: &str = "warden";
/// Of standard output, and of standard error.
pub(super) const MAX_OUTPUT: u64 = 16 << 20;

#[derive(Deserialize, Serialize)]
pub(super) struct Order {
    pub(super) command: Vec<OsString>,
    /// It holds the folder `work`, and gets the files `stdout` and `stderr`.
    pub(super) scratch: PathBuf,
    pub(super) seconds: f64,
    pub(super) megabytes: u64,
}

#[derive(Deserialize, Serialize)]
pub(super) enum Ending {
    Success,
    Failure(String),
    Timeout,
    TooMuchOutput,
}

/// Carries out an order, given as JSON, and says in JSON how the program ended.
#[cfg(unix)]
pub fn guard(order: &str) -> Result<String> {
    use std::fs::{self, File};
    use std::os::unix::process::CommandExt;
    use std::time::{Duration, Instant};

    use anyhow::Context;
    use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};

    /// Of any file that the program writes.
    const MAX_FILE: u64 = 1 << 30;

    let Order { command, scratch, seconds, megabytes } = serde_json::from_str(order)?;
    let orphaned = std::thread::spawn(|| std::io::copy(&mut std::io::stdin(), &mut std::io::sink()));
    // The limit on address space would stop programs that reserve much and use little, as Java and Go do.
    // macOS refuses any such limit on data with EINVAL.
    let memory = (!cfg!(target_os = "macos")).then_some((Resource::Data, megabytes << 20));
    for (resource, most) in [(Resource::Fsize, MAX_FILE), (Resource::Core, 0)].into_iter().chain(memory) {
        let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    let (work, outputs) = (scratch.join("work"), ["stdout", "stderr"].map(|name| scratch.join(name)));
    let (program, arguments) = command.split_first().context("the command is empty")?;
    let mut child = (std::process::Command::new(program).args(arguments).process_group(0))
        .current_dir(&work)
        .envs([("PWD", &work), ("TMPDIR", &work)])
        .env_remove("OLDPWD")
        .stdin(File::open(work.join("request.json"))?)
        .stdout(File::create(&outputs[0])?)
        .stderr(File::create(&outputs[1])?)
        .spawn()
        .with_context(|| {
            format!("cannot start {}, or the interpreter that its first line names", program.display())
        })?;
    let start = Instant::now();
    let ending = loop {
        match child.try_wait()? {
            _ if outputs.iter().any(|it| fs::metadata(it).is_ok_and(|it| it.len() > MAX_OUTPUT)) => {
                break Ending::TooMuchOutput;
            }
            Some(status) if status.success() => break Ending::Success,
            Some(status) => break Ending::Failure(status.to_string()),
            None if orphaned.is_finished() || start.elapsed().as_secs_f64() > seconds => {
                break Ending::Timeout;
            }
            None => std::thread::sleep(
                (start.elapsed() / 20).clamp(Duration::from_millis(1), Duration::from_millis(20)),
            ),
        }
    };
    // Also after a success, which may have left processes behind. The child itself may have left the group.
    _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    _ = child.kill();
    child.wait()?;
    if orphaned.is_finished() {
        fs::remove_dir_all(scratch)?;
    }
    Ok(serde_json::to_string(&ending)?)
}

#[cfg(not(unix))]
pub fn guard(_: &str) -> Result<String> {
    anyhow::bail!("outside techniques need a Unix system")
}
