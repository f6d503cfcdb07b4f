use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use crnbench_analysis::Results;
use crnbench_study::Schedule;

use crate::output::{self, Format};
use crate::{Common, Status};

#[derive(Args)]
pub(crate) struct Report {
    /// A folder that `run` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Report on this subject only; may be repeated
    #[arg(long = "subject", value_name = "ID")]
    subjects: Vec<String>,
    /// Report on this technique, localizer or repairer only; may be repeated, and the first is set against the others
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    /// Where the report goes [default: the folder itself, or one beside it for a subset]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace other files of the same names
    #[arg(long)]
    force: bool,
}

impl Report {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        check_finished(&self.folder)?;
        let results = Results::read(&self.folder)?.subset(&self.subjects, &self.techniques)?;
        let folder = results.destination(&self.folder, self.out.as_deref(), self.force)?;
        publish(&results, &folder, self.force, common.format)
    }
}

pub(super) fn check_finished(folder: &Path) -> Result<()> {
    let advice = "finish it with the same `crnbench run`, and join shards with `crnbench merge`";
    ensure!(
        Schedule::stored(folder)?.is_none(),
        "{} holds a shard or an unfinished run; {advice}",
        folder.display()
    );
    Ok(())
}

pub(super) fn draw(folder: &Path, format: Format) -> Result<Status> {
    publish(&Results::read(folder)?, folder, false, format)
}

fn publish(results: &Results, folder: &Path, force: bool, format: Format) -> Result<Status> {
    let notices = results.write(folder, force)?;
    output::print(match format {
        Format::Table => results.to_terminal()?,
        Format::Csv => results.detection().to_csv(),
        Format::Json => format!("{:#}\n", results.to_json()),
    })?;
    output::notice(format_args!(
        "\nAll tables are in {}, as CSV, Markdown and LaTeX, with the figures, macros.tex and report.html.",
        folder.display()
    ));
    notices.iter().chain(&results.disqualifications()).for_each(output::notice);
    Ok(Status::Done)
}
