//! The `crnbench` command. It parses arguments, calls the library, and prints.
//!
//! The binary and the Python package's script both start it with [`run`].

mod commands;
mod help;
mod model;
mod numbers;
mod options;
mod output;
pub mod stack;

use std::ffi::OsString;
use std::io::{self, Write};
use std::thread;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

use crate::commands::Cli;

/// The exit status of a Rust program that panics.
const PANICKED: u8 = 101;

/// Runs a command line, which starts with the program's name, and gives its exit status. A process can run only one.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let command = move || status(parse(&arguments).unwrap_or_else(|error| error.exit()).run());
    // The stack of the main thread is too small on some systems.
    let status = match thread::Builder::new().stack_size(crnbench::STACK_BYTES).spawn(command) {
        Ok(thread) => thread.join().unwrap_or(PANICKED),
        Err(error) => status(Err(anyhow::Error::new(error).context("cannot start a thread"))),
    };
    // Only a Rust program does this by itself when it ends.
    _ = io::stdout().flush();
    status
}

fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let mut command = help::laid_out(Cli::command());
    let matches = command.try_get_matches_from_mut(arguments);
    Cli::from_arg_matches(&matches.map_err(|error| help::explained(error, &command, arguments))?)
}

fn status(has_finding: Result<bool>) -> u8 {
    has_finding.map(u8::from).unwrap_or_else(|error| {
        output::notice(crnbench::abridged(&format!("error: {error:#}")));
        2
    })
}
