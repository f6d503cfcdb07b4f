//! `test` with a verifier.

use anyhow::Result;
use crnbench_analysis::{Table, row};
use crnbench_network::Network;
use crnbench_study::verify;
use crnbench_suite::Reference;
use crnbench_techniques::Technique;
use crnbench_techniques::model_checking::Conclusion;

use crate::output::{self, Format};
use crate::{Common, Status};

pub(super) fn run(
    verifier: &Technique,
    reference: &Reference,
    network: Option<&Network>,
    common: &Common,
) -> Result<Status> {
    let found = verify(verifier, reference, network.unwrap_or(&reference.network), common.seed())?;
    let (answer, states, detail) = (found.name(), found.answer.states, found.detail());
    if common.format == Format::Table {
        output::print(format_args!("{} after {states} states: {detail}\n", answer.to_uppercase()))?;
    } else {
        common
            .format
            .print(&Table::new(["answer", "states", "detail"]).with([row![answer, states, detail]]))?;
    }
    // As with a run that diverges, an undecided network must not pass for a right one.
    Ok(Status::finding_if(found.answer.conclusion != Conclusion::Verified))
}
