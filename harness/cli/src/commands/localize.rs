use anyhow::Result;
use clap::Args;
use crnbench_analysis::{Table, row};
use crnbench_network::text::Equation;
use crnbench_network::{Diff, Network};
use crnbench_records::Role;
use crnbench_techniques::Registry;

use super::suspect::Suspect;
use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct Localize {
    #[command(flatten)]
    suspect: Suspect,
    /// How reactions are scored
    #[arg(long, value_name = "ID", default_value = "trial-edits", value_parser = super::run::technique_ids(|it| it.role() == Role::Localizer))]
    method: String,
}

impl Localize {
    pub(crate) fn run(self, common: &Common) -> Result<Status> {
        let loaded = self.suspect.load(common)?;
        let localizer = Registry::built_in().named(&self.method)?;
        let spinner = output::spinner("trying edits");
        let rankings = loaded.tests()?.localize(&loaded.adopted, &[localizer])?;
        drop(spinner);
        let (network, ranking) =
            (&loaded.own, rankings.and_then(|mut it| it.pop()).map_or(Ok(Vec::new()), |it| it.answer)?);
        let edit = |it: &Network| anyhow::Ok(Diff::new(network, &loaded.as_own(it)?).describe());
        let rows = ranking.iter().map(|it| {
            let reaction = it.reaction.map(|at| network.reaction(at));
            anyhow::Ok(row![
                1 + ranking.iter().filter(|other| other.score > it.score).count(),
                reaction.map_or("(missing)", |it| &it.label),
                (it.score * 1e3).round() / 1e3,
                reaction.map(|it| Equation::of(network, it).to_string()).unwrap_or_default(),
                &it.reason,
                it.edited.as_ref().map(edit).transpose()?.unwrap_or_default(),
            ])
        });
        common.format.print(
            &Table::new(["rank", "reaction", "score", "equation", "why", "edit"])
                .with(rows.collect::<Result<Vec<_>>>()?),
        )?;
        if ranking.is_empty() {
            output::notice("No test fails, so there is nothing to localize.");
        }
        Ok(Status::Done)
    }
}
