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

/// Every row of a sample run repeats its input, which can name hundreds of species. So a long input leaves room for
/// fewer species.
const MAX_INPUT_BYTES: usize = 4_000_000;
const MIN_SPECIES: usize = 7;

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
    let input = input.to_string();
    let recorded = (MAX_INPUT_BYTES / (input.len() * times.len()).max(1)).max(MIN_SPECIES);
    for (species, counts) in counts.into_iter().take(recorded) {
        for (&time, count) in izip!(&times, counts) {
            let (input, species) = (input.clone(), species.clone());
            output.push(SampleRunRow { subject: id(), input, species, time: Real(time), count: Real(count) });
        }
    }
    Ok(())
}
