//! A reaction system as a subject of the corpus.

use crnbench_base::{Diagnostic, Digest, Unknown};
use crnbench_corpus::{Corpus, Header, faults};

use crate::{Fault, System};

#[derive(Clone, Debug)]
pub struct Subject {
    pub id: String,
    pub header: Header,
    /// The system's properties are the subject's specification.
    pub reference: System,
    /// The faults include the retired ones.
    pub faults: Vec<Fault>,
    /// A digest of all the subject's files.
    pub digest: String,
}

impl Subject {
    pub const MODEL: &str = "model.rsys";

    /// Loads a subject that is named by id, or by a path from `base`.
    pub fn load(corpus: &Corpus, name: &str, base: Option<&std::path::Path>) -> anyhow::Result<Self> {
        let folder = corpus.open(name, base)?;
        let (source, model, listed) =
            (folder.require("subject.yaml")?, folder.require(Self::MODEL)?, folder.read(faults::FILE)?);
        let mut digest = Digest::new("subject");
        [&source, &model].into_iter().chain(&listed).for_each(|file| _ = digest.text(&file.text));
        let header = Header::parse_alone(&source)?;
        let mut reference = System::parse(&model, &[])?;
        if !reference.parameters.is_empty() || reference.locations.is_empty() {
            return Err(Diagnostic::in_file(
                &model.name,
                "the model of a subject must have a context automaton, and no parameters",
            )
            .into());
        }
        reference.keep_levels();
        let faults = listed.map_or(Ok(Vec::new()), |file| faults::parse(&file, &reference))?;
        Ok(Self { id: folder.id, header, reference, faults, digest: digest.hex() })
    }

    pub fn live_faults(&self) -> impl Iterator<Item = &Fault> {
        faults::live(&self.faults)
    }

    pub fn fault(&self, id: &str) -> Result<&Fault, Unknown> {
        faults::find(&self.faults, id)
    }
}
