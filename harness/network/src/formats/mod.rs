//! Reads and writes models in every format. `docs/reference/formats.md` lists them.

mod antimony;
mod foreign;
mod guard;
mod loaded;
mod names;
mod net;
mod prism;
mod sbml;
mod tree;

use std::path::Path;

use crnbench_base::{Diagnostic, Source, files};

use self::foreign::{Foreign, Sign};
use crate::{Model, text};

pub use loaded::{Amounts, Loaded, SystemSize};
pub use sbml::revise as revise_sbml;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Sbml,
    Antimony,
    /// A continuous-time Markov chain in the PRISM language, which is written and never read.
    Prism,
}

/// Why a model cannot be written in a format.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Prism(#[from] prism::PrismError),
}

impl Format {
    /// The format that a file's extension stands for.
    pub fn of(path: &Path) -> Result<Self, Diagnostic> {
        let complaint = match extension(path).as_str() {
            "crn" | "txt" => return Ok(Self::Text),
            "xml" | "sbml" => return Ok(Self::Sbml),
            "ant" | "antimony" => return Ok(Self::Antimony),
            "net" => "BioNetGen's .net cannot be written".to_owned(),
            "prism" | "sm" => return Ok(Self::Prism),
            other => match Foreign::by_extension(other) {
                Some(format) => format!("{} cannot be written", format.name()),
                None => "the extension names no format".to_owned(),
            },
        };
        let known =
            "use .crn or .txt for text, .xml or .sbml for SBML, .ant for Antimony, .prism or .sm for PRISM";
        Err(Diagnostic::in_file(&path.display().to_string(), format!("{complaint}; {known}")))
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Reads a model from a file of any format. The caller is about to give counts to the `supplied` species, so none of
/// them is taken for a mere symbol of nothing.
pub fn read(path: &Path, amounts: Amounts, supplied: &[&str]) -> Result<Loaded, Diagnostic> {
    parse_as(&files::read(path)?, amounts, supplied)
}

/// A network may start with `<=>`, and no XML does.
pub fn is_xml(text: &str) -> bool {
    text.trim_start().strip_prefix('<').is_some_and(|rest| !rest.starts_with(['=', '-']))
}

/// [`read`] for text that is already in memory. Its content counts for more than its name.
pub fn parse(source: &Source) -> Result<Loaded, Diagnostic> {
    parse_as(source, Amounts::Declared, &[])
}

/// [`parse`], with the choices of [`read`].
pub fn parse_as(source: &Source, amounts: Amounts, supplied: &[&str]) -> Result<Loaded, Diagnostic> {
    let load = |tree| sbml::load_tree(source, tree, amounts, supplied).map(|(loaded, _)| loaded);
    let loaded = match recognise(source)? {
        Content::Text(model) => {
            let unscaled = matches!(amounts, Amounts::SystemSize(_)).then(|| {
                format!("{}: --system-size does not apply, as the text format holds counts", source.name)
            });
            Ok(Loaded { model: *model, notices: unscaled.into_iter().collect() })
        }
        Content::Sbml => return sbml::parse(source, amounts, supplied),
        Content::Net => net::translate(&source.text, amounts).and_then(load),
        Content::Antimony => antimony::translate(&source.text).and_then(|(tree, unset)| {
            let mut loaded = load(tree)?;
            let notice = "species that are given no value start at 0";
            loaded.notices.extend(names::notice(&source.name, notice, unset));
            Ok(loaded)
        }),
    };
    loaded.map_err(|problem| source.diagnose(problem))
}

/// Whether a file is a valid network in the text format.
pub fn is_text(source: &Source) -> bool {
    matches!(recognise(source), Ok(Content::Text(_)))
}

enum Content {
    /// Text is recognised by reading it.
    Text(Box<Model>),
    Sbml,
    Antimony,
    Net,
}

fn recognise(source: &Source) -> Result<Content, Diagnostic> {
    let (text, path) = (&source.text, Path::new(&source.name));
    let (extension, refuse) = (extension(path), |why: String| Err(Diagnostic::in_file(&source.name, why)));
    let named = Foreign::by_extension(&extension);
    if is_xml(text) {
        // BioNetGen's own XML starts like SBML.
        let is_bionetgen = text.contains("<ListOfMoleculeTypes") && !text.contains("<listOfSpecies");
        return if is_bionetgen { refuse(Foreign::BioNetGenXml.refusal()) } else { Ok(Content::Sbml) };
    } else if Format::of(path) == Ok(Format::Antimony) {
        return Ok(Content::Antimony);
    } else if let Some(format) = named {
        return refuse(format.refusal());
    }
    let not_text = match text::parse(source) {
        Ok(model) => return Ok(Content::Text(Box::new(model))),
        Err(_) if net::is_net(text) => return Ok(Content::Net),
        Err(why) => why,
    };
    match (foreign::by_content(text), extension.as_str()) {
        (Some((Sign::Antimony, _)), other) if other != "crn" => Ok(Content::Antimony),
        (Some((_, problem)), _) => Err(source.diagnose(problem)),
        (None, "net") => refuse("has no `begin reactions`, so it is no network of BioNetGen's".to_owned()),
        (None, "xml" | "sbml") => Ok(Content::Sbml),
        (None, _) => Err(not_text),
    }
}

/// Writes a model.
pub fn render(network: &Model, format: Format) -> Result<String, WriteError> {
    let unit = network.seconds.map(|seconds| format!("// The unit of time is {seconds} seconds.\n"));
    Ok(match format {
        Format::Text => text::write(network),
        Format::Sbml => sbml::write(network),
        Format::Antimony => antimony::write(network),
        Format::Prism => unit.unwrap_or_default() + &prism::write(network)?,
    })
}
