//! A study's results: its tables, in every form.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use crnbench_records::{SummaryRow, UnsupportedRow};
use indexmap::IndexMap;
use itertools::{Itertools, chain};

use crate::compare::{Comparison, DISQUALIFIED};
use crate::details::{self, SubjectDetails};
use crate::fault_filter::FaultFilter;
use crate::flaky::{cells, curves, remedies};
use crate::manifest::Manifest;
use crate::present::{self, ReportTable};
use crate::records::{RecordFiles, Records};
use crate::references::{self, Reference};
use crate::table::{Named, Table};
use crate::tables::{Rows, Tables};
use crate::{
    breakdown, coverage, debugging, figures, outside, real, seeds, subsumption, summary, tabulate, tracks,
    unmeasured,
};

/// All that is known of a study, or of a subset of one.
pub struct Results {
    pub(crate) manifest: Manifest,
    pub(crate) tables: Tables,
    /// The tidy tables as they are written.
    pub(crate) output: Vec<Named>,
    pub(crate) details: Vec<SubjectDetails>,
    pub(crate) comparison: Comparison,
    /// The correct model of each subject. There are none without records.
    pub(crate) references: IndexMap<String, Reference>,
    /// Why built-in techniques declined subjects. This too needs records.
    pub(crate) unsupported: Vec<UnsupportedRow>,
    /// What the built-in techniques do. This too needs records.
    pub(crate) summaries: Vec<SummaryRow>,
    pub(crate) has_records: bool,
}

impl Results {
    /// Counts the folder's records. A folder that was passed on without them gives the tables that it has.
    pub fn read(folder: &Path) -> Result<Self> {
        Self::read_faults(folder, &FaultFilter::default())
    }

    /// Reads the results as if the study had only the faults that the filter admits.
    pub fn read_faults(folder: &Path, filter: &FaultFilter) -> Result<Self> {
        let (mut manifest, files) = (Manifest::read(folder)?, RecordFiles(folder.join("records")));
        let has_records = files.0.exists();
        let mut records = has_records.then(|| Records::read(&files, filter)).transpose()?;
        let mut tables = if let Some(records) = &mut records {
            tabulate::tables(&files, records, &manifest, filter)?
        } else {
            let mut tables = Tables::read(folder)?;
            unmeasured::complete_localization(&mut tables, folder);
            tables
        };
        filter
            .apply(&mut tables, &mut manifest, has_records)
            .with_context(|| format!("in {}", folder.display()))?;
        let mut details = details::from_tables(&tables);
        if let Some(records) = &records {
            details::from_records::add(&mut details, &files, records)?;
        }
        unmeasured::clear(&mut tables, &manifest);
        tracks::complete(&mut tables.detection);
        let (comparison, output) =
            derive(&mut tables, &manifest).with_context(|| format!("in {}", folder.display()))?;
        let references = references::read(&files)?;
        let (unsupported, summaries) = (files.read_optional()?, files.read_optional()?);
        Ok(Self {
            manifest,
            tables,
            output,
            details,
            comparison,
            references,
            unsupported,
            summaries,
            has_records,
        })
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Table> {
        self.output.iter().find(|(own, _)| *own == name).map(|(_, table)| table)
    }

    pub fn detection(&self) -> &Table {
        self.find("detection").expect("no folder is read without it")
    }

    pub fn to_json(&self) -> serde_json::Value {
        self.tidy_tables().map(|(name, table)| (name, table.to_json())).collect()
    }

    /// Each table that is written as CSV, with the stem of its file.
    pub fn tidy_tables(&self) -> impl Iterator<Item = (&'static str, Table)> {
        self.output.iter().cloned().chain(self.comparison.tables())
    }

    /// The standings as they are laid out for people: their caption and their parts.
    pub fn readable_standings(&self) -> (String, Vec<Table>) {
        let ReportTable { caption, parts, .. } = self.standings();
        (caption, parts)
    }

    fn standings(&self) -> ReportTable {
        let mut standings = self.comparison.show_standings();
        if self.manifest.has_coupling() {
            standings.caption.insert_str(0, "On the real faults alone. ");
        }
        standings
    }

    /// Each figure as SVG, with the stem of its file.
    pub fn figures(&self) -> Result<Vec<(String, String)>> {
        Ok(figures::all(self)?.into_iter().map(|(name, it)| (name, it.svg)).collect())
    }

    /// The tidy tables with each technique's name and marks in place of its id. All that people read is drawn from these.
    pub(crate) fn marked(&self) -> Tables {
        let renamed = |mut tables: Tables, names: &HashMap<String, String>| {
            tables.retain_rows(|[_, technique]| {
                if let Some(id) = technique
                    && let Some(name) = names.get(id)
                {
                    id.clone_from(name);
                }
                true
            });
            tables
        };
        let mut names = self.comparison.names.clone();
        // A localizer or a repairer has no marks, even if it shares its id with a generator.
        let (localization, repair) = (self.tables.localization.clone(), self.tables.repair.clone());
        let Tables { localization, repair, .. } =
            renamed(Tables { localization, repair, ..Tables::NONE }, &names);
        names.extend(self.comparison.standings.iter().map(|it| (it.id.clone(), it.marked_name())));
        let tables = Tables { verdict_list: Rows::ABSENT, ..self.tables.clone() };
        Tables { localization, repair, ..renamed(tables, &names) }
    }

    /// Flakiness is shown for the first `techniques` of the study.
    pub(crate) fn report_tables(&self, techniques: usize) -> Vec<ReportTable> {
        let all = self.marked();
        let shown = all.detection.iter().map(|it| &it.technique).unique().take(techniques).collect_vec();
        let first = [
            Some(present::detection(&all.detection)),
            Some(present::summary(&all.detection)),
            all.flakiness.present().map(|it| present::flakiness(it, &shown)),
            all.classes.present().map(breakdown::show_classes),
        ];
        let second = [
            all.minimal_set.present().map(subsumption::show_minimal),
            all.coverage.present().map(coverage::show_coverage),
            all.prediction.present().map(coverage::show_prediction),
            all.localization.present().map(debugging::show_localization),
            all.repair.present().map(debugging::show_repair),
            all.seeds.present().map(seeds::show),
            all.outside.present().map(outside::show),
        ];
        let last = [
            all.advice.present().map(remedies::show_advice),
            all.causes.present().map(cells::show_causes),
            all.intervals.present().zip(all.exact_reach.present()).map(cells::show_intervals),
            all.remedies.present().map(remedies::show_remedies),
            all.stability.present().map(remedies::show_stability),
            all.costs.present().map(remedies::show_costs),
        ];
        let (breakdowns, curves) =
            (breakdown::show_all(&all).map(Some), curves::all(&all).map(|it| Some(it.show())));
        let others = chain!(first, breakdowns, second, curves, last).flatten();
        let others = others.sorted_by_key(|it| it.name != "detection-by-grade");
        chain!([self.standings()], real::show::all(&all), others).collect()
    }

    /// A sentence for each technique that is disqualified, with the reason.
    pub fn disqualifications(&self) -> Vec<String> {
        self.comparison.standings.iter().filter_map(|it| it.disqualification()).collect()
    }

    pub fn to_terminal(&self) -> Result<String> {
        let show = |it: ReportTable| {
            format!("{}\n\n{}", it.caption, it.parts.iter().map(Table::to_terminal).join("\n"))
        };
        let comparison = &self.comparison;
        let against =
            comparison.against(comparison.focus).next().map(|_| comparison.show_against(comparison.focus));
        Ok(self.report_tables(1).into_iter().chain(against).map(show).join("\n"))
    }
}

/// Updates the tables that follow from others, compares the techniques, and finishes the tables for output.
pub(crate) fn derive(tables: &mut Tables, manifest: &Manifest) -> Result<(Comparison, Vec<Named>)> {
    tracks::count_false_alarms(tables);
    let comparison = Comparison::new(tables, manifest)?;
    // Without the list of subjects, a summary that is there says more than a new one would.
    if tables.subject_list.present().is_some() || tables.summary.present().is_none() {
        tables.summary = summary::table(tables).into();
    }
    if let Some(rankings) = tables.ranking_list.present() {
        tables.localization = debugging::localization(rankings).into();
    }
    if let Some(patches) = tables.patches.present() {
        tables.repair = debugging::repair(patches).into();
    }
    real::pool_subjects(tables, &comparison, manifest.seed());
    let mut output = tables.to_output();
    for (_, table) in &mut output {
        let Some(technique) = table.column("technique") else { continue };
        // The column `generation_events` stays last.
        let at = table.column("generation_events").unwrap_or(table.header.len());
        table.header.insert(at, DISQUALIFIED.to_owned());
        for row in &mut table.rows {
            let id = row[technique].to_string();
            let standing = comparison.standings.iter().find(|it| it.id == id);
            row.insert(at, standing.map(|it| it.is_disqualified()).into());
        }
    }
    Ok((comparison, output))
}
