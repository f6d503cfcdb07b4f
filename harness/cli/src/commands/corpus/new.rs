use std::path::PathBuf;

use anyhow::{Error, Result, ensure};
use clap::Args;
use crnbench_base::{files, yaml};
use crnbench_corpus::scaffold;
use crnbench_network::{formats, text};

use crate::{Common, Status, output};

#[derive(Args)]
pub(crate) struct New {
    /// Its id, which is also the name of its folder
    id: String,
    /// A text or SBML file with its reference network
    #[arg(long, value_name = "MODEL")]
    from: PathBuf,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        yaml::check_id(&self.id).map_err(Error::msg)?;
        let network = common.harness().read_network(&self.from)?;
        let folder = match &common.corpus {
            Some(root) => root.join("subjects").join(&self.id),
            None => {
                ensure!(
                    !common.corpus().subject_ids()?.contains(&self.id),
                    "the corpus has a subject `{}`; choose another id",
                    self.id
                );
                PathBuf::from(&self.id)
            }
        };
        // A text keeps its comments.
        let own = files::read(&self.from)?.text;
        let is_kept = !formats::is_xml(&own) && common.propensity.is_none();
        scaffold(&folder, &network, &if is_kept { own } else { text::write(&network) })?;
        let shown = folder.to_string_lossy();
        let folder = shlex::try_quote(&shown)?;
        output::notice(format_args!(
            "Made {shown}. Fill in its subject.yaml and tests.yaml, then:\n  crnbench test {folder}\n  \
             crnbench corpus faults {folder} --generate 45 --classify --write\n  crnbench corpus check {folder}"
        ));
        Ok(Status::Done)
    }
}
