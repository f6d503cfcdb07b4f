//! The one YAML loader, and errors that point into a YAML file.

mod lenient;
mod messages;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_saphyr::{Error, Location, Options};

use self::lenient::{LastKeys, Lenient};
use self::messages::QUOTE;
use crate::{Diagnostic, Problem, SharedError, Source};

pub use serde_saphyr::Spanned;

pub type Text = Spanned<String>;

/// The version of every YAML format so far.
pub const FORMAT: u32 = 1;

const MAX_NODES: usize = 250_000;

#[derive(Deserialize)]
struct Header {
    format: Spanned<u32>,
}

/// Reads a file whose `format` key is one that this version knows.
pub fn load<T: DeserializeOwned>(source: &Source) -> Result<T, Diagnostic> {
    let format = parse::<Header>(source).map(|header| header.format);
    match format {
        Ok(format) if format.value != FORMAT => {
            let message =
                format!("this crnbench reads format {FORMAT}, not {}; a newer one may", format.value);
            Err(at(source, &format, message))
        }
        _ => parse(source),
    }
}

fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, Diagnostic> {
    let keys = LastKeys::default();
    serde_saphyr::with_deserializer_from_str_with_options(&source.text, options(), |inner| {
        T::deserialize(Lenient(inner, &keys))
    })
    .map_err(|error| diagnose(source, &error, keys.get()))
}

fn options() -> Options {
    // One anchor may be used any number of times. The limit on nodes counts each use, so a small file cannot blow up.
    let budget = serde_saphyr::budget! {
        max_nodes: MAX_NODES, max_aliases: MAX_NODES, max_anchors: MAX_NODES, max_merge_keys: MAX_NODES,
        enforce_alias_anchor_ratio: false,
    };
    // Without strict booleans, species such as Y, N and NO can turn into true and false.
    serde_saphyr::options! { budget: budget, strict_booleans: true, reject_unsupported_tags: true, with_snippet: false }
}

fn diagnose(source: &Source, error: &Error, keys: &[&str]) -> Diagnostic {
    let explain = |token, rest| messages::explain(error.original_error(), token, rest, keys);
    let Some(location) = error.location() else { return Diagnostic::in_file(&source.name, explain("", "")) };
    let start = offset(source, location);
    let rest = source.text[start..].lines().next().unwrap_or_default();
    let token = &rest[..rest.floor_char_boundary(location.span().byte_len().unwrap_or(0) as usize)];
    source.diagnose(Problem::new(start..start, explain(token, rest)))
}

/// An error of syntax has its place only in characters.
fn offset(source: &Source, location: Location) -> usize {
    let (span, text) = (location.span(), &source.text);
    let of_character = || text.char_indices().nth(span.offset() as usize).map_or(text.len(), |(at, _)| at);
    text.floor_char_boundary(span.byte_offset().map_or_else(of_character, |at| at as usize))
}

/// An error about a value.
pub fn at<T>(source: &Source, value: &Spanned<T>, cause: impl Into<SharedError>) -> Diagnostic {
    let start = offset(source, value.referenced);
    source.diagnose(Problem::new(start..start, cause))
}

/// Parses a string of the file, and places any problem in it.
pub fn within<T>(
    source: &Source,
    text: &Text,
    parse: impl FnOnce(&str) -> Result<T, Problem>,
) -> Result<T, Diagnostic> {
    let start = offset(source, text.referenced);
    // YAML takes the `!` of `! even` for a tag and drops it, which would turn the condition round.
    if source.text[..start].trim_end_matches([' ', '\t']).ends_with('!') {
        return Err(at(source, text, QUOTE));
    }
    parse(&text.value).map_err(|Problem { span, cause }| {
        let start = start + usize::from(source.text[start..].starts_with(['"', '\'']));
        if source.text[start..].starts_with(&text.value) {
            source.diagnose(Problem::new(start + span.start..start + span.end, cause))
        } else {
            at(source, text, cause)
        }
    })
}

/// A block of text as a source of its own, whose lines keep their numbers.
pub fn embedded(source: &Source, text: &Text) -> Source {
    let before = text.referenced.line().saturating_sub(1) as usize;
    Source::new(&source.name, &("\n".repeat(before) + &text.value))
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` cannot be an id: use up to 80 letters, digits, `-` and `_`, starting with a letter or digit")]
pub struct InvalidId(pub String);

/// Ids go into commands, file names and tables, so they are plain.
pub fn check_id(id: &str) -> Result<(), InvalidId> {
    let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if plain && id.starts_with(|c: char| c.is_ascii_alphanumeric()) && id.len() <= 80 {
        Ok(())
    } else {
        Err(InvalidId(id.to_owned()))
    }
}

/// Checks that ids are plain and distinct.
pub fn check_ids<'a>(source: &Source, ids: impl IntoIterator<Item = &'a Text>) -> Result<(), Diagnostic> {
    let mut seen = std::collections::HashSet::new();
    for id in ids {
        check_id(&id.value).map_err(|why| at(source, id, why))?;
        if !seen.insert(&id.value) {
            return Err(at(source, id, format!("the id `{}` is used twice", id.value)));
        }
    }
    Ok(())
}
