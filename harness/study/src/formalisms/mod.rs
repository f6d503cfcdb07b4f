//! The subjects of each formalism, as the pipeline sees them.

mod networks;
mod reaction_systems;

use std::path::Path;

use anyhow::Result;
use crnbench_corpus::{Corpus, FormalismName};

use crate::design::Design;
use crate::subject::StudySubject;

/// Loads a subject that is named by id or by a path from `base`, with the faults and settings of the design.
pub(crate) fn load(
    formalism: FormalismName,
    corpus: &Corpus,
    name: &str,
    base: Option<&Path>,
    design: &Design,
) -> Result<Box<dyn StudySubject>> {
    Ok(match formalism {
        FormalismName::Crn => Box::new(networks::load(corpus, name, base, design)?),
        FormalismName::ReactionSystem => Box::new(reaction_systems::load(corpus, name, base, design)?),
    })
}
