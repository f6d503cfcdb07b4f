//! Records what the report needs to describe a subject's network, and to draw it with a sample run.

use anyhow::Result;
use crnbench_corpus::Subject;
use crnbench_execute::SampleRun;
use crnbench_network::text;
use crnbench_records::{
    FormulaRow, LinkRow, ReactionRow, Real, ReferenceRow, SampleRunRow, spreadsheet_text,
};
use itertools::{Itertools, izip};

use crate::output::JobOutput;
use crate::subject::reference_row;

pub(super) fn record(subject: &Subject, seed: u64, output: &mut JobOutput) -> Result<()> {
    let (reference, id) = (&subject.reference, || subject.id.clone());
    let network = &reference.network;
    output.push(ReferenceRow {
        inputs: reference.domain.ranges.iter().map(|(species, ..)| species).join(" "),
        outputs: reference.outputs.join(" "),
        domain: reference.domain.to_string(),
        ..reference_row(subject)
    });
    for reaction in network.reactions() {
        output.push(ReactionRow {
            subject: id(),
            reaction: reaction.label.clone(),
            rate: reaction.law.rate().map(|it| Real(it.get())),
            text: spreadsheet_text(&text::reaction_line(network, reaction)),
        });
    }
    for (reaction, species, takes, gives) in network.links_with_laws() {
        let [reaction, species] = [reaction, species].map(str::to_owned);
        output.push(LinkRow { subject: id(), reaction, species, takes, gives });
    }
    for line in text::formula_lines(network) {
        // A spreadsheet runs a cell that starts with `@`, unless a space comes first.
        output.push(FormulaRow { subject: id(), line: format!(" {line}") });
    }
    let SampleRun { input, times, counts } = SampleRun::of(reference, seed)?;
    for (species, counts) in counts {
        // An input can name hundreds of species, and would make up nearly all of the file if each row had it.
        let mut input = input.to_string();
        for (&time, count) in izip!(&times, counts) {
            let (input, species) = (std::mem::take(&mut input), species.clone());
            output.push(SampleRunRow { subject: id(), input, species, time: Real(time), count: Real(count) });
        }
    }
    Ok(())
}
