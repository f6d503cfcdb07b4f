//! A study's results: its tables, in every form.

use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::compare::{Comparison, DISQUALIFIED};
use crate::count::{self, Records};
use crate::dossier::{self, Dossier, Evidence};
use crate::manifest::Manifest;
use crate::present::{self, Exhibit};
use crate::table::{Named, find};
use crate::{
    Portrait, Table, Value, breakdown, coverage, debugging, flaky, folder, outside, seeds, subsumption,
    summary, unmeasured,
};

/// All that is known of a study, or of a subset of one.
pub struct Results {
    pub(crate) manifest: Manifest,
    /// The tidy tables that are counted from records.
    pub(crate) tables: Vec<Named>,
    pub(crate) dossiers: Vec<Dossier>,
    pub(crate) comparison: Comparison,
    /// By subject; they come with the records.
    pub(crate) portraits: Vec<(String, Portrait)>,
    pub(crate) has_records: bool,
}

impl Results {
    /// Counts the folder's records. A folder that was passed on without them gives the tables that it has.
    pub fn read(folder: &Path) -> Result<Self> {
        let manifest = Manifest::read(folder)?;
        let records = folder.join("records");
        let has_records = records.exists();
        let place = || format!("in {}", if has_records { &records } else { folder }.display());
        let (mut tables, dossiers) = if has_records {
            from_records(&records, &manifest).with_context(place)?
        } else {
            let tables = folder::read_tables(folder)?;
            let dossiers = dossier::from_tables(&tables).with_context(place)?;
            (tables, dossiers)
        };
        unmeasured::clear(&mut tables, &manifest).with_context(place)?;
        let comparison = derive(&mut tables, &manifest).with_context(place)?;
        let portraits = Portrait::read(&records).with_context(place)?;
        Ok(Self { manifest, tables, dossiers, comparison, portraits, has_records })
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Table> {
        find(&self.tables, name)
    }

    pub fn detection(&self) -> &Table {
        self.find("detection").expect("no folder is read without it")
    }

    pub fn to_json(&self) -> serde_json::Value {
        let statistics = self.comparison.tables();
        let all = self.tables.iter().chain(&statistics);
        serde_json::Value::Object(all.map(|(name, table)| ((*name).to_owned(), table.to_json())).collect())
    }

    /// The tidy tables with a mark on the name of each disqualified technique. All that people read is drawn from these.
    pub(crate) fn marked(&self) -> Result<Vec<Named>> {
        let mut tables = self.tables.clone();
        for (_, table) in tables.iter_mut().filter(|(_, it)| it.column(DISQUALIFIED).is_some()) {
            table.set("technique", |row| {
                let [id, flag] = row.texts(["technique", DISQUALIFIED])?;
                Ok(if flag == "true" { format!("{id} ({DISQUALIFIED})") } else { id }.into())
            })?;
        }
        Ok(tables)
    }

    /// Flakiness is shown for the first `techniques` of the study.
    pub(crate) fn exhibits(&self, techniques: usize) -> Result<Vec<Exhibit>> {
        let tables = self.marked()?;
        let table = |name| find(&tables, name).with_context(|| format!("{name}.csv is missing"));
        let shown =
            present::values(table("detection")?, "technique")?.into_iter().take(techniques).collect_vec();
        let mut exhibits = vec![
            present::detection(table("detection")?)?,
            present::summary(table("detection")?)?,
            present::flakiness(table("flakiness")?, &shown)?,
        ];
        let optional: [(_, fn(&Table) -> _); 11] = [
            ("classes", breakdown::show_classes),
            ("detection-by-class", breakdown::show_by_class),
            ("detection-by-operator", breakdown::show_by_operator),
            ("held-out", breakdown::show_held_out),
            ("minimal-set", subsumption::show_minimal),
            ("coverage", coverage::show_coverage),
            ("prediction", coverage::show_prediction),
            ("localization", debugging::show_localization),
            ("repair", debugging::show_repair),
            ("seeds", seeds::show),
            ("outside", outside::show),
        ];
        for (name, show) in optional {
            exhibits.extend(find(&tables, name).map(show).transpose()?);
        }
        exhibits.extend(flaky::exhibits(&tables)?);
        Ok(exhibits.into_iter().map(Exhibit::with_dashes).collect())
    }

    /// A sentence for each technique that is disqualified, with the reason.
    pub fn disqualifications(&self) -> Vec<String> {
        self.comparison.standings.iter().filter_map(|it| it.disqualification()).collect()
    }

    pub fn to_terminal(&self) -> Result<String> {
        let show =
            |it: Exhibit| format!("{}\n\n{}", it.caption, it.parts.iter().map(Table::to_terminal).join("\n"));
        let comparison = &self.comparison;
        let against = (!comparison.pairs.is_empty()).then(|| comparison.show_against(comparison.focus));
        Ok(self.exhibits(1)?.into_iter().chain(against).map(show).join("\n"))
    }
}

/// Brings all that follows from the other tables up to date, and compares the techniques.
pub(crate) fn derive(tables: &mut Vec<Named>, manifest: &Manifest) -> Result<Comparison> {
    let comparison = Comparison::new(tables, manifest)?;
    let list = find(tables, "subject-list");
    // Without the list of subjects, a summary that is there says more than a new one would.
    let detection = find(tables, "detection").filter(|_| list.is_some() || find(tables, "summary").is_none());
    let summary = detection.map(|it| summary::table(it, list)).transpose()?;
    let repair = find(tables, "patches").map(debugging::repair).transpose()?;
    for (name, table) in [("summary", summary), ("repair", repair)] {
        let Some(table) = table else { continue };
        tables.retain(|(own, _)| *own != name);
        tables.push((name, table));
    }
    for (_, table) in tables.iter_mut().filter(|(_, it)| it.column("technique").is_some()) {
        table.set(DISQUALIFIED, |row| {
            let id = row.text("technique")?;
            let standing = comparison.standings.iter().find(|it| it.id == id);
            Ok(standing.map_or(Value::BLANK, |it| it.is_disqualified().into()))
        })?;
    }
    Ok(comparison)
}

fn from_records(folder: &Path, manifest: &Manifest) -> Result<(Vec<Named>, Vec<Dossier>)> {
    let (records, seeds) = (Records::read(folder)?, seeds::read(folder)?);
    let mut tables = count::tables(&records, folder)?;
    tables.extend(flaky::tables(folder, &tables)?);
    tables.extend(dossier::lists(&records)?);
    tables.extend(outside::tables(folder)?);
    if let Some(verdicts) = &seeds {
        tables.extend(seeds::table(verdicts, &records, folder)?);
    }
    let mut dossiers = dossier::from_tables(&tables)?;
    Evidence { folder, records: &records, seeds: seeds.as_ref(), manifest, tables: &tables }
        .add_to(&mut dossiers)?;
    Ok((tables, dossiers))
}
