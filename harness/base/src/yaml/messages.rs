//! Says what is wrong with a YAML file in its author's terms, where the parser would use its own.

use itertools::Itertools;
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{Error, ExternalMessageSource};

use super::{FORMAT, MAX_NODES};
use crate::whole::NotWhole;
use crate::{SharedError, shortened, unknown};

pub(super) const QUOTE: &str = "YAML reads a leading `!` as a tag; put the whole value in quotes";
const NOT_YAML: &str = "this is not valid YAML; if it is part of a value, put the whole value in quotes";
const NO_VALUE: &str = "a value is missing here";

/// What stands at the place of an error.
enum Found<'a> {
    Nothing,
    Value(&'a str),
    List,
    Keys,
}

impl<'a> Found<'a> {
    /// `token` is what the parser stopped at, and `rest` is the line from there on.
    fn new(token: &'a str, rest: &str) -> Self {
        match rest.trim().chars().next() {
            None | Some(':' | ',' | ']' | '}' | '#') => Self::Nothing,
            Some('[') => Self::List,
            Some('{') => Self::Keys,
            _ if rest.starts_with("- ") || rest.trim() == "-" => Self::List,
            _ if token.is_empty() || rest.get(token.len()..).is_some_and(|it| it.starts_with(':')) => {
                Self::Keys
            }
            _ => Self::Value(token),
        }
    }
}

/// `keys` are those that the file may have at the place of the error, if they are fixed.
pub(super) fn explain(error: &Error, token: &str, rest: &str, keys: &[&str]) -> SharedError {
    let found = Found::new(token, rest);
    match error {
        _ if rest.contains(":\u{a0}") => {
            "a no-break space follows the colon; type a plain space in its place".into()
        }
        Error::SerdeUnknownField { field, .. } if field.contains(':') => {
            "put a space after the colon of a key".into()
        }
        Error::SerdeUnknownField { field, expected, .. } => {
            unknown("key", field, expected.iter().copied()).into()
        }
        Error::SerdeUnknownVariant { variant, expected, .. } => {
            unknown("value", variant, expected.iter().copied()).into()
        }
        Error::Eof { .. } | Error::SerdeMissingField { field: "format", .. } => {
            format!("the file must have the line `format: {FORMAT}`").into()
        }
        Error::SerdeMissingField { field, .. } => format!("the key `{field}` is missing").into(),
        Error::DuplicateMappingKey { .. } => "this key is given twice; remove one".into(),
        Error::Unexpected { expected: "sequence start", .. } => expected_list(&found).into(),
        Error::Unexpected { expected: "mapping start", .. } => expected_keys(&found, keys).into(),
        Error::Unexpected { expected: "string scalar", .. }
        | Error::ExternallyTaggedEnumExpectedScalarOrMapping { .. } => expected_value(&found).into(),
        Error::NullIntoString { .. } => NO_VALUE.into(),
        Error::InvalidBooleanStrict { .. } => "expected `true` or `false`".into(),
        Error::InvalidScalar { ty: "floating point", .. } | Error::NonFiniteFloat { .. } => {
            "expected a number, such as 2.5 or 1e-3".into()
        }
        Error::InvalidScalar { .. } => NotWhole::Malformed.into(),
        Error::SerdeInvalidLength { len, .. } => format!("this list cannot have {len} items").into(),
        Error::MultipleDocuments { .. } => "a `---` above starts a second document; remove it".into(),
        Error::UnknownAnchor { .. } => {
            "YAML reads a leading `*` as the use of an anchor, and there is none; put the value in quotes"
                .into()
        }
        Error::Budget { .. } | Error::AliasReplayLimitExceeded { .. } => format!(
            "a YAML file may have at most {MAX_NODES} nodes, counting each use of an anchor, and 64 levels"
        )
        .into(),
        Error::UnsupportedTag { .. } => QUOTE.into(),
        Error::ExternalMessage { source, .. } if let ExternalMessageSource::Parser(error) = &**source => {
            syntax(error.kind()).into()
        }
        // These come from our own types.
        Error::Message { msg, .. } => msg.as_str().into(),
        Error::SerdeInvalidType { expected, .. } => format!("expected {expected}").into(),
        _ => NOT_YAML.into(),
    }
}

fn expected_list(found: &Found) -> String {
    match found {
        Found::Nothing => format!("{NO_VALUE}; give a list, or `[]` for an empty one"),
        Found::Value(text) if text.starts_with('-') => {
            "put a space after the `-` of a list's item".to_owned()
        }
        Found::Value(text) => {
            format!("expected a list; put it in square brackets, as in `[{}]`", shortened(text, 60))
        }
        Found::List | Found::Keys => {
            "expected a list; start each item with `- `, or put the items in square brackets".to_owned()
        }
    }
}

fn expected_keys(found: &Found, keys: &[&str]) -> String {
    let wanted = if keys.is_empty() { "names" } else { "keys" };
    let instead = if matches!(found, Found::List) { ", and not a list" } else { "" };
    let known = if keys.is_empty() { String::new() } else { format!("; known: {}", keys.iter().join(", ")) };
    format!("expected {wanted} with values, as in `{}: ...`{instead}{known}", keys.first().unwrap_or(&"name"))
}

fn expected_value(found: &Found) -> &'static str {
    match found {
        Found::List => {
            "expected one value, and not a list; leave out the `[ ]` or `-`, or put the value in quotes"
        }
        _ => "expected one value, and YAML reads this as keys with values; put the whole value in quotes",
    }
}

fn syntax(kind: &ErrorKind) -> &'static str {
    use ErrorKind::*;
    match kind {
        TabNotAllowed
        | TabInBlockIndentation
        | TabInIndentation
        | TabAtBlockScalarStart
        | TabInPlainScalar => "YAML allows no tab here; indent with spaces",
        SimpleKeyExpected | InvalidSimpleKey => {
            "expected `key: value`, with a space after the colon, or a line that is indented further"
        }
        MappingValueNotAllowed | MappingKeyNotAllowed | InvalidColonPlacement => {
            "a key cannot end at this colon; check the indentation and the brackets before it, or put the value in quotes"
        }
        ExpectedBlockMappingKey | ExpectedBlockSequenceEntry => {
            "this does not line up with the keys or items above it; check its indentation, or put the value in quotes"
        }
        InvalidIndentation
        | InvalidFlowScalarIndent
        | InvalidBlockScalarIndent
        | InvalidQuotedScalarIndent => {
            "this line needs more indentation, or a bracket or a quotation above it is not closed"
        }
        ExpectedFlowMappingSeparator | ExpectedFlowSequenceSeparator => {
            "expected a comma or a closing bracket; inside brackets, a value that has brackets needs quotes"
        }
        UnclosedFlowCollection { .. } | UnexpectedEofFlowSequence | UnexpectedEofFlowMapping => {
            "a bracket is not closed"
        }
        MisplacedFlowCollectionEnd | MismatchedFlowCollectionEnd { .. } => "the brackets here do not match",
        UnclosedQuotedScalar => "this quotation mark is never closed",
        InvalidTrailingSingleQuotedScalar | InvalidTrailingDoubleQuotedScalar => {
            "the value goes on after its closing quotation mark; put all of it in quotes of the other kind"
        }
        UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape => {
            "between double quotes a backslash has a special meaning; use single quotes"
        }
        BlockSequenceEntryNotAllowed => "an item that starts with `- ` needs a line of its own",
        _ => NOT_YAML,
    }
}
