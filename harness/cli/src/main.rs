//! The `crnbench` command. It parses arguments, calls the library, and prints.

mod commands;
mod model;
mod options;
mod output;
#[cfg(unix)]
mod stack;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    #[cfg(unix)]
    stack::fit_address_limit();
    match commands::Cli::parse().run() {
        Ok(has_finding) => ExitCode::from(u8::from(has_finding)),
        Err(error) => {
            output::notice(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
