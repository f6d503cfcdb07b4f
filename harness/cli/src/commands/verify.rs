//! `test` with a verifier.

use anyhow::Result;
use crnbench_analysis::{Table, row};
use crnbench_corpus::Reference;
use crnbench_judge::VerifierJudge;
use crnbench_network::Network;
use crnbench_records::VerifierAnswer;
use crnbench_technique::Technique;

use crate::output::{self, Format};
use crate::{Common, Status};

pub(super) fn run(
    verifier: &Technique,
    reference: &Reference,
    network: Option<&Network>,
    common: &Common,
) -> Result<Status> {
    let found = VerifierJudge::new(reference, common.seed())
        .verify(verifier, network.unwrap_or(&reference.network))?;
    let (answer, states, detail) =
        (found.answer.name(), found.call.cost.map_or(0, |it| it.states), found.detail);
    if common.format == Format::Table {
        output::print(format_args!("{} after {states} states: {detail}\n", answer.to_uppercase()))?;
    } else {
        common
            .format
            .print(&Table::new(["answer", "states", "detail"]).with([row![answer, states, detail]]))?;
    }
    // As with a run that diverges, an undecided network must not pass for a right one.
    Ok(Status::finding_if(found.answer != VerifierAnswer::Verified))
}
