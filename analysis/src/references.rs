//! What the records say of each subject's correct model.

use anyhow::Result;
use crnbench_records::{FormulaRow, LinkRow, ReactionRow, ReferenceRow, SampleRunRow};
use indexmap::IndexMap;

use crate::drawing::{Link, NetworkMap};
use crate::plot::Line;
use crate::records::RecordFiles;

/// What a folder does not record is empty.
#[derive(Default)]
pub(crate) struct Reference {
    pub(crate) description: String,
    pub(crate) citation: String,
    /// The intended inputs.
    pub(crate) domain: String,
    pub(crate) map: NetworkMap,
    /// The reactions, and then any rules and events, as lines of text.
    pub(crate) lines: Vec<String>,
    /// The input that the sample run starts from.
    pub(crate) input: String,
    pub(crate) run: Vec<Line>,
}

/// Gives the reference of each subject that the records describe.
pub(crate) fn read(files: &RecordFiles) -> Result<IndexMap<String, Reference>> {
    let mut all = IndexMap::<_, Reference>::new();
    for row in files.read_optional::<ReferenceRow>()? {
        let own = all.entry(row.subject).or_default();
        [own.description, own.citation, own.domain] =
            [row.description, row.citation, row.domain].map(|it| it.trim().to_owned());
        [own.map.inputs, own.map.outputs] =
            [row.inputs, row.outputs].map(|it| it.split_whitespace().map(str::to_owned).collect());
    }
    for ReactionRow { subject, reaction, rate, text } in files.read_optional()? {
        let own = all.entry(subject).or_default();
        own.map.rates.insert(reaction, rate.map(|it| it.0));
        own.lines.push(text.trim().to_owned());
    }
    for FormulaRow { subject, line } in files.read_optional()? {
        let (own, line) = (all.entry(subject).or_default(), line.trim().to_owned());
        // A reaction with a general law is in both files.
        if !own.lines.contains(&line) {
            own.lines.push(line);
        }
    }
    for LinkRow { subject, reaction, species, takes, gives } in files.read_optional()? {
        all.entry(subject).or_default().map.links.push(Link { reaction, species, takes, gives });
    }
    for SampleRunRow { subject, input, species, time, count } in files.read_optional()? {
        let (own, point) = (all.entry(subject).or_default(), (time.0, count.0, 0.0));
        own.input = input;
        match own.run.last_mut().filter(|it| it.label == species) {
            Some(line) => line.points.push(point),
            None => own.run.push(Line { label: species, points: vec![point] }),
        }
    }
    Ok(all)
}
