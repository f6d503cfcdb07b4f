use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::output;

#[derive(Args)]
pub(crate) struct Completions {
    /// The shell that you use
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut command: Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "crnbench", &mut script);
        output::print(String::from_utf8(script)?)
    }
}
