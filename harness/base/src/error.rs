//! Errors that keep their place and their cause.

use std::error::Error;
use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use itertools::Itertools;

/// The cause of a [`Problem`] or a [`Diagnostic`]: any error or message. `downcast_ref` gives it back.
///
/// Their messages include it with all its sources. So they do not return it from [`Error::source`], which would
/// make a report print it twice.
#[derive(Clone, Debug)]
pub struct SharedError(Arc<dyn Error + Send + Sync>);

/// What is wrong with a stretch of text, before it is known which file the text is from.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    pub span: Range<usize>,
    pub cause: SharedError,
}

/// An error in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Diagnostic {
    pub file: String,
    /// Lines and columns count from 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: SharedError,
    /// The offending line and the marks under it, or nothing.
    pub(crate) quotation: String,
}

/// A name that is not among the known ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} `{name}`{suggestion}")]
pub struct Unknown {
    pub kind: String,
    pub name: String,
    pub suggestion: Suggestion,
}

/// What to offer in place of an unknown name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Nearest(String),
    /// No known name is near, so the first few are listed.
    Known {
        names: Vec<String>,
        has_more: bool,
    },
}

impl<E: Into<Box<dyn Error + Send + Sync>>> From<E> for SharedError {
    fn from(error: E) -> Self {
        Self(error.into().into())
    }
}

impl Deref for SharedError {
    type Target = dyn Error + Send + Sync;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Display for SharedError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let chain = std::iter::successors(Some(&*self.0 as &dyn Error), |&error| error.source());
        f.write_str(&chain.map(ToString::to_string).join(": "))
    }
}

impl PartialEq for SharedError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for SharedError {}

impl Problem {
    pub fn new(span: Range<usize>, cause: impl Into<SharedError>) -> Self {
        Self { span, cause: cause.into() }
    }
}

impl Diagnostic {
    /// An error about a whole file.
    pub fn in_file(file: &str, cause: impl Into<SharedError>) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            column: None,
            cause: cause.into(),
            quotation: String::new(),
        }
    }

    /// An error about a whole line.
    pub fn in_line(file: &str, line: usize, cause: impl Into<SharedError>) -> Self {
        Self { line: Some(line), ..Self::in_file(file, cause) }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().chain(&self.column).try_for_each(|number| write!(f, ":{number}"))?;
        write!(f, ": {}{}", self.cause, self.quotation)
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nearest(name) => write!(f, "; did you mean `{name}`?"),
            Self::Known { names, .. } if names.is_empty() => Ok(()),
            Self::Known { names, has_more } => {
                write!(f, "; known: {}{}", names.join(", "), if *has_more { ", ..." } else { "" })
            }
        }
    }
}

/// The error for a name that is not among `known`, with the nearest one as a suggestion.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Unknown {
    const LISTED: usize = 24;
    const LONGEST: usize = 100;
    let name: String = name.chars().take(LONGEST).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let suggestion = match known.iter().filter(|other| other.len() <= LONGEST).min_by_key(|k| distance(k)) {
        Some(near) if distance(near) <= name.len().div_ceil(3) && distance(near) < name.len() => {
            Suggestion::Nearest((*near).to_owned())
        }
        Some(_) => Suggestion::Known {
            names: known.iter().take(LISTED).map(ToString::to_string).collect(),
            has_more: known.len() > LISTED,
        },
        None => Suggestion::Known { names: Vec::new(), has_more: false },
    };
    Unknown { kind: kind.to_owned(), name, suggestion }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    #[test]
    fn a_near_name_is_suggested_and_a_far_one_is_not() {
        let message = |name| unknown("species", name, ["Y", "X1"]).to_string();
        assert_eq!(message("x1"), "unknown species `x1`; did you mean `X1`?");
        assert_eq!(message("Q"), "unknown species `Q`; known: Y, X1");
    }

    #[test]
    fn a_diagnostic_keeps_its_file_line_and_cause() {
        let cause = unknown("species", "x", ["X"]);
        let error = Source::new("m.crn", "X -> Y\nx = 1").diagnose(Problem::new(7..8, cause.clone()));
        assert_eq!((error.file.as_str(), error.line, error.column), ("m.crn", Some(2), Some(1)));
        assert_eq!(error.cause.downcast_ref(), Some(&cause));
    }
}
