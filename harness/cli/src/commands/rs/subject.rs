//! `corpus` and `test` for a subject that is a reaction system.

use std::path::Path;

use anyhow::{Error, Result, ensure};
use crnbench_analysis::{Table, Value, row};
use crnbench_base::unknown;
use crnbench_corpus::{FormalismName, Provenance, faults};
use crnbench_judge::{Settings, SystemJudge, examine, generate_for_system};
use crnbench_reaction_system::{Claim, Subject};
use crnbench_records::Outcome;
use crnbench_techniques::Registry;
use itertools::{Itertools, izip};
use serde_json::json;

use super::{contexts, show_path};
use crate::commands::corpus::{fault_table, writable_folder};
use crate::output::{self, Format};
use crate::{Common, Status};

/// None if the subject is a reaction network.
pub(crate) fn load(name: &str, base: Option<&Path>, common: &Common) -> Result<Option<Subject>> {
    let corpus = common.corpus();
    (corpus.open(name, base)?.header()?.formalism == FormalismName::ReactionSystem)
        .then(|| Subject::load(&corpus, name, base))
        .transpose()
}

pub(crate) fn list_row(subject: &Subject) -> Vec<Value> {
    let system = &subject.reference;
    row![
        &subject.id,
        "reaction-system",
        system.entities(),
        system.reactions.len(),
        subject.live_faults().count(),
        system.properties.len(),
        true,
        subject.header.provenance.map_or("", Provenance::name),
        subject.header.tags.join(" ")
    ]
}

pub(crate) fn show(subject: &Subject, common: &Common) -> Result<()> {
    let system = &subject.reference;
    let tests = Table::new(["test", "type", "guard", "property"]).with(system.properties.iter().map(|it| {
        row![
            &it.name,
            it.logic(),
            if it.claim() == Claim::EveryPath { "on every path" } else { "" },
            &it.text
        ]
    }));
    let facts = [("id", subject.id.clone())].into_iter().chain(subject.header.facts()).collect_vec();
    let reactions = system.reactions.iter().map(|it| system.show_reaction(it) + "\n").join("");
    match common.format {
        Format::Csv => common.format.print(&tests),
        Format::Json => {
            let parts = [("network", json!(reactions)), ("tests", tests.to_json()), ("frames", json!([]))];
            let whole: serde_json::Value =
                facts.into_iter().map(|(name, text)| (name, json!(text.trim()))).chain(parts).collect();
            output::print(format_args!("{whole:#}\n"))
        }
        Format::Table => {
            let page = facts
                .iter()
                .filter(|(_, text)| !text.is_empty())
                .map(|(name, text)| format!("{name:12} {}\n", text.trim()))
                .join("");
            output::print(format_args!("{page}\n{reactions}\n{}", tests.to_terminal()))
        }
    }
}

/// Classes take a moment to work out, so none is stored.
pub(crate) fn list_faults(subject: &Subject, common: &Common) -> Result<()> {
    let systems: Vec<_> =
        subject.live_faults().map(|it| it.apply(&subject.reference).map_err(Error::msg)).try_collect()?;
    let (judge, mut table) = (SystemJudge::new(&subject.reference)?, fault_table(&subject.faults));
    table.header.extend(["class", "strength", "evidence"].map(str::to_owned));
    let mut classes = systems.iter().map(|it| judge.classify(it));
    for (row, fault) in izip!(&mut table.rows, &subject.faults) {
        row.extend(match fault.retired.is_none().then(|| classes.next()).flatten().transpose()? {
            Some((class, strength, property)) => row![
                class.name(),
                strength.name(),
                property.map(|it| format!("`{it}` is false")).unwrap_or_default()
            ],
            None => row!["", "", ""],
        });
    }
    common.format.print(&table)
}

pub(crate) fn generate_faults(
    subject: &Subject,
    name: &str,
    wanted: usize,
    write: bool,
    common: &Common,
) -> Result<usize> {
    let new = subject.reference.generate_faults(&subject.faults, wanted, common.seed());
    if write {
        faults::append(&writable_folder(name, common)?, &new)?;
    }
    common.format.print(&fault_table(&new)).map(|()| new.len())
}

pub(crate) fn test(
    subject: &Subject,
    fault: Option<&str>,
    ids: &[String],
    case: Option<&str>,
    settings: &Settings,
    common: &Common,
) -> Result<Status> {
    let usual = ["rsctl", "rsltl"].into_iter().filter(|_| ids.is_empty());
    let named = |id| {
        Registry::built_in().find("technique for reaction systems", id, |it| it.system_generator().is_ok())
    };
    let suite = |id| anyhow::Ok(generate_for_system(named(id)?, &subject.reference, settings)?.answer?);
    let system = fault
        .map_or(Ok(subject.reference.clone()), |id| subject.fault(id)?.apply(&subject.reference))
        .map_err(Error::msg)?;
    let all: Vec<_> =
        ids.iter().map(String::as_str).chain(usual).unique().map(suite).flatten_ok().try_collect()?;
    let cases =
        all.iter().filter(|it| case.is_none_or(|name| it.test == name || it.name() == name)).collect_vec();
    ensure!(
        !cases.is_empty(),
        unknown("test", case.unwrap_or(""), all.iter().map(|it| it.test.as_str()).dedup())
    );
    let (mut table, mut shown) =
        (Table::new(["test", "case", "outcome", "detail", "contexts"]), String::new());
    for case in &cases {
        let found = examine(case, &system)?;
        let outcome = found.cell.outcome();
        if outcome != Outcome::Pass {
            table.rows.push(row![
                &case.test,
                case.number,
                outcome.name(),
                &found.detail,
                found.path.iter().map(|it| contexts(&system, it)).join("")
            ]);
            // The first random run stands for all.
            if case.number == 1 || !shown.contains(&case.test) {
                let path = found.path.iter().map(|it| format!("\n{}", show_path(&system, it))).join("");
                shown +=
                    &format!("{} {}: {}\n{path}\n", outcome.name().to_uppercase(), case.name(), found.detail);
            }
        }
    }
    let summary = format!("{} of {} tests passed.", cases.len() - table.rows.len(), cases.len());
    if common.format == Format::Table {
        output::print(shown + &summary + "\n")?;
    } else {
        common.format.print(&table)?;
        output::notice(summary);
    }
    Ok(Status::finding_if(!table.rows.is_empty()))
}
