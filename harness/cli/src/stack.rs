//! OxiDD gives each manager a worker thread with a stack of 1 GiB, and panics if that cannot be reserved. Our
//! operations run on the calling thread, so the worker needs next to none.

use std::os::unix::process::CommandExt;
use std::{env, process};

use rustix::process::{Resource, getrlimit};

const STACK_SIZE: &str = "OXIDD_STACK_SIZE";

/// Under a limit on memory, starts this program again with small stacks for OxiDD. Call it before any other work.
///
/// Only the environment sets that size, and a process cannot safely change its own.
pub(crate) fn fit_address_limit() {
    let is_limited = [Resource::As, Resource::Data].into_iter().any(|it| getrlimit(it).current.is_some());
    if is_limited
        && env::var_os(STACK_SIZE).is_none()
        && let Ok(program) = env::current_exe()
    {
        // It returns only if it fails, and then the large stacks may still fit.
        _ = process::Command::new(program).args(env::args_os().skip(1)).env(STACK_SIZE, "1048576").exec();
    }
}
