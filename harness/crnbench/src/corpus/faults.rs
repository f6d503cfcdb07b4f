//! Lists, generates, classifies and grades the faults of a subject.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use crnbench_analysis::{Table, row};
use crnbench_corpus::{Change, ClassEntry, Classes, Fault, Subject, faults};
use crnbench_judge::{SystemJudge, draw_hard_faults};
use crnbench_records::Grade;
use itertools::Itertools;

use crate::{Harness, Output, working_folder};

const CLASS_COLUMNS: [&str; 5] = ["class", "strength", "evidence", "grade", "source"];

/// What `corpus faults` does besides listing.
#[derive(Default)]
pub struct FaultOptions {
    /// How many new faults of one edit to make.
    pub generate: Option<usize>,
    /// The operators that make them. Without any, they are the usual ones.
    pub operators: Vec<String>,
    /// How many new hard faults to make of each grade.
    pub hard: Option<usize>,
    /// Whether to work out every class and grade afresh.
    pub classify: bool,
    /// Whether to keep the classes that are current, and work out only the others.
    pub missing: bool,
    /// Whether to work out the grades that are missing.
    pub grade: bool,
    /// Whether to store what is new.
    pub write: bool,
}

impl Harness<'_> {
    /// Lists a subject's faults, or only the new ones if that is all that is asked for.
    pub fn faults(&self, name: &str, options: &FaultOptions) -> Result<Output> {
        let Some(subject) = self.system_subject(name, working_folder())? else {
            return self.network_faults(name, options);
        };
        ensure!(
            options.hard.is_none() && !options.grade && options.operators.is_empty(),
            "only reaction networks have hard faults, grades and a choice of operators"
        );
        let Some(wanted) = options.generate else {
            ensure!(
                !options.write,
                "the classes of a reaction system's faults are worked out when needed, and not stored"
            );
            return Ok(with_footnotes(system_faults(&subject)?, &subject.faults));
        };
        let new = subject.reference.generate_faults(&subject.faults, wanted, self.seed());
        if options.write {
            faults::append(&self.writable_folder(name)?, &new)?;
        }
        Ok(Output::new(table(&new)).with_notes(too_few(new.len(), options)))
    }

    fn network_faults(&self, name: &str, options: &FaultOptions) -> Result<Output> {
        let mut subject = self.subject(name)?;
        let folder = options.write.then(|| self.writable_folder(name)).transpose()?;
        let (known, seed) = (subject.faults.len(), self.seed());
        if let Some(wanted) = options.generate {
            subject.faults.extend(subject.reference.generate_faults_by(
                &options.operators,
                &subject.faults,
                wanted,
                seed,
            )?);
        }
        let classes = if let Some(wanted) = options.hard {
            let drawn = draw_hard_faults(&subject, [wanted; 4], seed, &self.reporter.progress("faults"))?;
            let mut classes =
                subject.classes.clone().unwrap_or(Classes { seed, entries: Default::default() });
            for (fault, entry) in drawn {
                classes.entries.insert(fault.id.clone(), entry);
                subject.faults.push(fault);
            }
            (subject.faults.len() > known).then_some(classes)
        } else if options.classify {
            let classify =
                if options.missing { crnbench_judge::classify_missing } else { crnbench_judge::classify };
            Some(classify(&subject, seed, &self.reporter.progress("faults"))?)
        } else if options.grade {
            Some(crnbench_judge::grade(&subject, &self.reporter.progress("faults"))?)
        } else {
            None
        };
        // Nothing is written until all is worked out, so that a failure leaves the folder as it was.
        if let Some(folder) = &folder {
            if subject.faults.len() > known {
                faults::append(folder, &subject.faults[known..])?;
            }
            classes.iter().try_for_each(|it| it.write(folder))?;
        }
        subject.classes = classes.or(subject.classes);
        let new = &subject.faults[known..];
        if let Some(wanted) = options.hard {
            return Ok(with_classes(&subject, new).with_notes(too_few_hard(&subject, new, wanted)));
        }
        let output = if options.generate.is_some() && !options.classify {
            Output::new(table(new))
        } else {
            subject.stale_notice().into_iter().for_each(|notice| self.note(notice));
            with_classes(&subject, &subject.faults)
        };
        Ok(output.with_notes(too_few(new.len(), options)))
    }

    pub(super) fn writable_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.corpus.subject_folder(name, working_folder())?;
        folder.context("the built-in corpus cannot be changed; name a subject's folder, or pass --corpus")
    }
}

fn too_few(made: usize, options: &FaultOptions) -> Option<String> {
    (made < options.generate?).then(|| format!("note: only {made} new faults were found"))
}

fn too_few_hard(subject: &Subject, new: &[Fault], wanted: usize) -> Option<String> {
    let count = |grade| new.iter().filter(|fault| subject.grade(fault) == Some(grade)).count();
    let short = Grade::ALL.into_iter().filter(|grade| count(*grade) < wanted);
    let short = short.map(|grade| format!("{} of grade {grade}", count(grade))).join(", ");
    (!short.is_empty()).then(|| format!("note: the search found only {short}"))
}

pub(super) fn with_classes(subject: &Subject, faults: &[Fault]) -> Output {
    let mut table = table(faults);
    table.header.extend(CLASS_COLUMNS.map(str::to_owned));
    for (row, fault) in table.rows.iter_mut().zip(faults) {
        let status = subject.class_status(fault);
        let evidence = status.entry().map(ClassEntry::to_string).unwrap_or_default();
        let grade = subject.grade(fault).map(|grade| usize::from(grade.get()));
        row.extend(row![
            status.class().name(),
            status.strength().name(),
            evidence,
            grade,
            fault.source().as_deref()
        ]);
    }
    with_footnotes(table, faults)
}

/// A source is too long for a column, so people read the notes under the table.
fn with_footnotes<E: Change>(table: Table, faults: &[Fault<E>]) -> Output {
    let footnote = |fault: &Fault<E>| {
        let note = retirement(fault).or_else(|| fault.source())?;
        Some(format!("\n{}: {}\n", fault.id, note.replace(char::is_control, " ")))
    };
    let footnotes = faults.iter().filter_map(footnote).join("");
    let text = table.clone().without(&["note", "source"]).to_terminal() + &footnotes;
    Output::new(table).with_text(text)
}

fn retirement<E: Change>(fault: &Fault<E>) -> Option<String> {
    fault.retired.as_ref().map(|why| format!("retired: {why}"))
}

/// The classes of a reaction system's faults take only a moment to work out, so none is stored.
fn system_faults(subject: &crnbench_reaction_system::Subject) -> Result<Table> {
    let (judge, mut table) = (SystemJudge::new(&subject.reference)?, table(&subject.faults));
    table.header.extend(CLASS_COLUMNS.map(str::to_owned));
    for (row, fault) in table.rows.iter_mut().zip(&subject.faults) {
        if fault.retired.is_some() {
            row.extend(row!["", "", "", None::<usize>, fault.source().as_deref()]);
            continue;
        }
        let (class, strength, property) = judge.classify(&fault.apply(&subject.reference)?)?;
        let evidence = property.map(|it| format!("`{it}` is false")).unwrap_or_default();
        row.extend(row![class.name(), strength.name(), evidence, None::<usize>, fault.source().as_deref()]);
    }
    Ok(table)
}

fn table<E: Change>(faults: &[Fault<E>]) -> Table {
    Table::new(["id", "operator", "edits", "note"]).with(faults.iter().map(|fault| {
        let note = retirement(fault).or_else(|| fault.real.clone());
        row![&fault.id, fault.operator(), fault.describe(), note.unwrap_or_default()]
    }))
}
