use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use crnbench::{Grade, Output, ReportOptions};

use crate::options::Detail;

#[derive(Args)]
pub(crate) struct Report {
    /// A folder that `run` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Report on this subject only; may be repeated
    #[arg(long = "subject", value_name = "ID")]
    subjects: Vec<String>,
    /// Report on this technique, localizer or repairer only; may be repeated, and the first is compared with the others
    #[arg(long = "technique", value_name = "ID")]
    techniques: Vec<String>,
    /// Report on the faults of this class only, such as functional; may be repeated
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,
    /// Report on the faults of this grade only, from 1 (easy to detect) to 4 (hardest); may be repeated
    #[arg(long = "grade", value_name = "GRADE")]
    grades: Vec<Grade>,
    /// Where the report goes [default: DIR itself, or a new folder beside it if you choose a part]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also replace files that crnbench did not write
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    detail: Detail,
}

impl Report {
    pub(super) fn run(self) -> Result<Output> {
        let Self { folder, subjects, techniques, classes, grades, out, force, detail } = self;
        let options = ReportOptions { subjects, techniques, classes, grades, out, force };
        detail.apply(crnbench::report(&folder, &options)?)
    }
}
