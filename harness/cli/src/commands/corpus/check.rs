use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use crnbench_analysis::{Table, Value, row};
use crnbench_judge::Flaw;
use crnbench_review::{Review, Reviewer, touched};
use itertools::Itertools;

use crate::output::{self, Format};
use crate::{Common, Status};

#[derive(Args)]
pub(crate) struct Check {
    /// Corpus ids, or folders of your own subjects [default: the whole corpus]
    subjects: Vec<String>,
    /// Only the subjects of --corpus that have changed since the branch left this git revision
    #[arg(long, value_name = "REVISION", conflicts_with = "subjects")]
    since: Option<String>,
}

impl Check {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let (corpus, base) = (common.corpus(), (!self.subjects.is_empty()).then_some(Path::new("")));
        let (names, earlier) = match &self.since {
            Some(revision) => touched(
                common
                    .corpus
                    .as_deref()
                    .context("--since needs the corpus's folder, as in --corpus corpus")?,
                revision,
            )?,
            None if base.is_none() => (corpus.subject_ids()?, None),
            None => (self.subjects, None),
        };
        if names.is_empty() {
            output::notice("There is no subject to check.");
        }
        let reviewer =
            Reviewer { corpus: &corpus, earlier, seed: common.seed(), propensity: common.propensity };
        let missing = if base.is_none() { reviewer.missing()? } else { Vec::new() };
        let reviews = names.iter().map(|name| reviewer.review(name, base, &output::progress("faults")));
        let mut table = Table::new(["subject", "fault", "problem", "remedy"]);
        for review in reviews.chain(missing.into_iter().map(Ok)) {
            let Review { subject, summary, flaws } = review?;
            output::notice(format_args!("{subject}: {summary}, {} findings", flaws.len()));
            table.rows.extend(
                flaws
                    .into_iter()
                    .map(|Flaw { fault, problem, remedy }| row![&subject, fault, problem, remedy]),
            );
        }
        match common.format {
            Format::Table => output::print(paragraphs(&table))?,
            format => format.print(&table)?,
        }
        Ok(Status::finding_if(!table.rows.is_empty()))
    }
}

/// The sentences are too long for columns, and one mistake can touch every fault.
fn paragraphs(findings: &Table) -> String {
    let paragraph = |alike: &[Vec<Value>]| {
        let (first, faults) = (&alike[0], alike.iter().map(|it| &it[1]).join(" "));
        format!("\n{} {faults}: {}\n  To mend it: {}\n", first[0], first[2], first[3])
    };
    findings.rows.chunk_by(|a, b| a[0] == b[0] && a[2..] == b[2..]).map(paragraph).collect()
}
