//! The classes of the faults, and detection by class and by operator.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use crate::count::{FAULT, Records};
use crate::frame::Frame;
use crate::present::{Exhibit, sum, undecided, values};
use crate::table::Groups;
use crate::{Table, row};

pub(crate) fn tables(records: &Records) -> Result<[(&'static str, Table); 3]> {
    let key = ["subject", "class", "strength", "counted"];
    let counts = records.all_faults.count(&key)?;
    let classes = records
        .all_faults
        .distinct(&key)?
        .rows(key)?
        .into_iter()
        .map(|it| row![&it[0], &it[1], &it[2], &it[3], counts.of(&it.each_ref().map(String::as_str))]);
    Ok([
        ("classes", Table::new(key.into_iter().chain(["faults"])).with(classes)),
        ("detection-by-class", detection_by(records, &records.faults, "class")?),
        ("detection-by-operator", detection_by(records, &records.faults, "operator")?),
    ])
}

/// Detection by class on just the faults that no technique had among its own mutants. None if no technique has any.
pub(crate) fn held_out(records: &Records, folder: &Path) -> Result<Option<(&'static str, Table)>> {
    let Some(training) = Frame::read_if_there(&folder.join("training.csv"))? else { return Ok(None) };
    if training.rows(FAULT)?.is_empty() {
        return Ok(None);
    }
    let unseen = records.faults.without(&training.having("trained_on", &["true"])?, FAULT)?;
    Ok(Some(("held-out", detection_by(records, &unseen, "class")?)))
}

fn detection_by(records: &Records, faults: &Frame, column: &str) -> Result<Table> {
    let verdicts = records.at_the_end(&records.verdicts)?.join(faults, &FAULT)?;
    let verdicts = verdicts.count(&["subject", "technique", column, "verdict"])?;
    let groups = faults.distinct(&["subject", column])?.rows(["subject", column])?;
    let groups = groups.into_iter().sorted().map(|[subject, group]| (subject, group)).into_group_map();
    let faults = faults.count(&["subject", column])?;
    let counts = ["faults", "detected", "flaky_only", "diverged", "errors", "unsupported"];
    let mut table = Table::new(["subject", "technique", column].into_iter().chain(counts));
    for [subject, technique] in records.techniques.rows(["subject", "technique"])? {
        for group in groups.get(&subject).into_iter().flatten() {
            let with = |verdict| verdicts.of(&[&subject, &technique, group, verdict]);
            table.rows.push(row![
                &subject,
                &technique,
                group,
                faults.of(&[&subject, group]),
                with("deterministic") + with("flaky"),
                with("flaky"),
                with("diverged"),
                with("error"),
                with("unsupported"),
            ]);
        }
    }
    Ok(table)
}

pub(crate) fn show_classes(tidy: &Table) -> Result<Exhibit> {
    let classes = values(tidy, "class")?.into_iter().sorted().collect_vec();
    let mut table = Table::new(["Subject"].into_iter().chain(classes.iter().map(String::as_str)));
    let (cells, totals) = (Groups::new(tidy, &["subject", "class"])?, Groups::new(tidy, &["class"])?);
    for subject in values(tidy, "subject")?.iter().map(|id| Some(id.as_str())).chain([None]) {
        let mut row = row![subject.unwrap_or("All")];
        for class in &classes {
            row.push(sum(subject.map_or(totals.of(&[class]), |id| cells.of(&[id, class])), "faults")?.into());
        }
        table.rows.push(row);
    }
    let caption = "Faults by class; equivalent and dormant ones are in no denominator".to_owned();
    Ok(Exhibit { name: "classes", caption, parts: vec![table] })
}

pub(crate) fn show_by_class(tidy: &Table) -> Result<Exhibit> {
    show(tidy, "detection-by-class", "class")
}

pub(crate) fn show_by_operator(tidy: &Table) -> Result<Exhibit> {
    show(tidy, "detection-by-operator", "operator")
}

pub(crate) fn show_held_out(tidy: &Table) -> Result<Exhibit> {
    let caption =
        "Faults detected by class, among those that no technique drew as a mutant of its own".to_owned();
    Ok(Exhibit { caption, ..show(tidy, "held-out", "class")? })
}

fn show(tidy: &Table, name: &'static str, column: &str) -> Result<Exhibit> {
    /// More groups side by side would not fit a terminal or a page.
    const ACROSS: usize = 5;
    let (cells, techniques) = (Groups::new(tidy, &["technique", column])?, values(tidy, "technique")?);
    let part = |groups: &[String]| {
        let mut table = Table::new(["Technique"].into_iter().chain(groups.iter().map(String::as_str)));
        for technique in &techniques {
            let mut row = row![technique];
            for group in groups {
                let own = cells.of(&[technique, group]);
                let open = undecided(own)?;
                let note = if open > 0.0 { format!(" [{open}]") } else { String::new() };
                row.push(format!("{}/{}{note}", sum(own, "detected")?, sum(own, "faults")?).into());
            }
            table.rows.push(row);
        }
        anyhow::Ok(table)
    };
    let groups = values(tidy, column)?.into_iter().sorted().collect_vec();
    let caption = format!("Faults detected by {column}, with any undecided in square brackets");
    Ok(Exhibit { name, caption, parts: groups.chunks(ACROSS).map(part).try_collect()? })
}
