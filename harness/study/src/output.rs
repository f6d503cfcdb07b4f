//! What one job adds to the files of a results folder.

use crnbench_records::{
    CallRow, CallStatus, CaseCoverageRow, CaseReplayRow, CaseRow, CellRow, CoverageRow, DetectionRow,
    DiffRow, FaultRow, FormulaRow, LinkRow, RankingRow, ReactionRow, Real, RealFaultRow, ReferenceRow,
    RejectionRow, RepairRow, ReplayRow, Row, SampleRunRow, SampledSuiteRow, SeedCostRow, SeedRow, SubjectRow,
    SuiteRow, SummaryRow, TechniqueRow, TestRow, TimingRow, TrainingRow, UnsupportedRow, VariantRow,
    VerdictRow, VerificationRow,
};
use crnbench_technique::{Call, Technique, Transcript};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// These files have this many counts at the end of each row. Rows that agree in the other columns are added up.
const SUMMED: [(&str, usize); 2] = [(TechniqueRow::FILE, 2), (SeedCostRow::FILE, 2)];

/// Some rows of one file, or the whole of a log.
#[derive(Deserialize, Serialize)]
pub(crate) struct FilePart {
    pub(crate) file: String,
    pub(crate) header: String,
    pub(crate) summed: usize,
    /// Among a subject's rows, lower groups come first, whichever jobs they are from.
    pub(crate) group: usize,
    pub(crate) text: String,
}

#[derive(Default, Deserialize, Serialize)]
pub(crate) struct JobOutput {
    /// The digest of the schedule that the job belongs to.
    pub(crate) digest: String,
    pub(crate) job: usize,
    pub(crate) subject: String,
    pub(crate) parts: Vec<FilePart>,
    /// Whether some call of an outside program failed.
    pub(crate) has_failure: bool,
    /// An outside generator's transcript, which the later jobs of its subject need.
    pub(crate) transcript: Option<Transcript>,
}

impl JobOutput {
    pub(crate) fn new(subject: &str) -> Self {
        Self { subject: subject.to_owned(), ..Self::default() }
    }

    /// Makes sure that the file is written, even if it gets no row.
    pub(crate) fn open<R: Row>(&mut self, group: usize) -> &mut String {
        let found = self.parts.iter().rposition(|it| it.group == group && it.file == R::FILE);
        let at = found.unwrap_or_else(|| {
            let summed = SUMMED.iter().find(|(file, _)| *file == R::FILE).map_or(0, |(_, columns)| *columns);
            let header = R::columns().join(",") + "\n";
            let file = R::FILE.to_owned();
            self.parts.push(FilePart { file, header, summed, group, text: String::new() });
            self.parts.len() - 1
        });
        &mut self.parts[at].text
    }

    /// Every study has these files, so that none is left over from another.
    pub(crate) fn open_usual_files(&mut self) {
        macro_rules! open {
            ($($row:ty),*) => { $(self.open::<$row>(0);)* };
        }
        open!(
            SubjectRow,
            FaultRow,
            DiffRow,
            TestRow,
            CaseRow,
            SuiteRow,
            CellRow,
            VerdictRow,
            ReplayRow,
            VerificationRow
        );
        open!(
            TrainingRow,
            CoverageRow,
            SampledSuiteRow,
            SeedRow,
            SeedCostRow,
            RankingRow,
            RepairRow,
            CallRow,
            LinkRow,
            SampleRunRow
        );
        open!(VariantRow, RejectionRow, DetectionRow, FormulaRow, UnsupportedRow);
        open!(RealFaultRow, CaseCoverageRow, ReferenceRow, ReactionRow, SummaryRow, CaseReplayRow);
    }

    pub(crate) fn push(&mut self, row: impl Row) {
        self.push_in_group(0, row);
    }

    pub(crate) fn push_in_group(&mut self, group: usize, row: impl Row) {
        self.extend_group(group, [row]);
    }

    /// Setting up a writer costs more than a row does, so many rows share one.
    pub(crate) fn extend_group<R: Row>(&mut self, group: usize, rows: impl IntoIterator<Item = R>) {
        let mut lines =
            csv::WriterBuilder::new().has_headers(false).buffer_capacity(256).from_writer(Vec::new());
        rows.into_iter().for_each(|row| lines.serialize(row).expect("a row has only plain cells"));
        let lines = String::from_utf8(lines.into_inner().expect("memory takes any write"));
        self.open::<R>(group).push_str(&lines.expect("cells are text"));
    }

    /// Records a call of an outside program, or one of a built-in technique that failed. `purpose` tells apart
    /// the calls with one seed and network.
    pub(crate) fn call(
        &mut self,
        technique: &Technique,
        call: &Call,
        seed: u64,
        network: &str,
        purpose: &str,
        detail: &str,
    ) {
        let (outcome, text, mut log) = (call.status(), call.log(), String::new());
        let (subject, role, technique) = (self.subject.clone(), technique.role(), technique.id.clone());
        if let Some(transcript) = &call.transcript {
            self.has_failure |= outcome.is_failure();
            if !text.is_empty() || outcome.is_failure() {
                let name = [network, purpose, &format!("seed{seed}")]
                    .into_iter()
                    .filter(|it| !it.is_empty())
                    .join(".");
                log = format!("logs/{technique}/{subject}/{name}.log");
                let text = format!("{outcome} {detail}\n--- standard error ---\n{text}");
                let file = log.clone();
                self.parts.push(FilePart { file, header: String::new(), summed: 0, group: 0, text });
            }
            let seconds = Real::rounded(transcript.seconds, 3);
            self.push(TimingRow {
                subject: subject.clone(),
                technique: technique.clone(),
                seed,
                network: network.to_owned(),
                seconds,
            });
        }
        if call.transcript.is_some() || outcome.is_failure() {
            self.push(CallRow {
                subject,
                technique,
                role,
                seed,
                network: network.to_owned(),
                outcome,
                detail: detail.to_owned(),
                log,
            });
        } else if outcome == CallStatus::Unsupported {
            self.push(UnsupportedRow {
                subject,
                technique,
                network: network.to_owned(),
                reason: detail.to_owned(),
            });
        }
    }

    /// Moves the records of another output into a folder below `records`.
    pub(crate) fn nest(&mut self, folder: &str, other: Self) {
        let moved = |it: FilePart| {
            Some(FilePart { file: format!("records/{folder}/{}", it.file.strip_prefix("records/")?), ..it })
        };
        self.has_failure |= other.has_failure;
        self.parts.extend(other.parts.into_iter().filter_map(moved));
    }
}
