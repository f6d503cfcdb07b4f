//! Input text, and errors that point into it.

use std::fmt::Write;
use std::ops::Range;

use itertools::Itertools;

/// A text with the name that errors call it by.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// What is wrong with a stretch of text, before it is known which file the text is from.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub span: Range<usize>,
    pub message: String,
}

/// A finished error message: file, line, cause and the offending text.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Diagnostic(String);

impl Problem {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}

impl Diagnostic {
    /// An error about a whole file.
    pub fn in_file(name: &str, message: impl AsRef<str>) -> Self {
        Self(format!("{name}: {}", message.as_ref()))
    }
}

impl Source {
    /// Line ends become `\n`, so that a digest does not depend on how git checked the file out.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, Diagnostic> {
        match encoding_rs::UTF_8.decode(bytes) {
            (text, _, false) => Ok(Self::new(name, &text)),
            _ => Err(Diagnostic::in_file(&name, "is not UTF-8 text; save it as UTF-8")),
        }
    }

    /// Places a problem in this text, quoting its line.
    pub fn diagnose(&self, problem: Problem) -> Diagnostic {
        /// Characters quoted on each side of the problem's start.
        const CONTEXT: usize = 100;
        let start = self.text.floor_char_boundary(problem.span.start);
        let (before, after) = self.text.split_at(start);
        let line = before.matches('\n').count() + 1;
        let left = before.rsplit('\n').next().unwrap_or("");
        let right = after.split('\n').next().unwrap_or("");
        let column = left.chars().count();
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let quoted: String = (left.chars().skip(column.saturating_sub(CONTEXT)))
            .chain(right.chars().take(CONTEXT))
            .map(printable)
            .collect();
        let marked = right.char_indices().take_while(|(at, _)| *at < problem.span.len());
        Diagnostic(format!(
            "{}:{line}:{}: {}\n    {quoted}\n    {}{}",
            self.name,
            column + 1,
            problem.message,
            " ".repeat(column.min(CONTEXT)),
            "^".repeat(marked.count().clamp(1, CONTEXT)),
        ))
    }
}

/// The message for a name that is not among `known`, with the nearest one as a suggestion.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 12;
    const LONGEST: usize = 100;
    let name: String = name.chars().take(LONGEST).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().filter(|other| other.len() <= LONGEST).min_by_key(|k| distance(k));
    let mut message = format!("unknown {kind} `{name}`");
    match nearest {
        Some(near) if distance(near) <= name.len().div_ceil(3) && distance(near) < name.len() => {
            let _ = write!(message, "; did you mean `{near}`?");
        }
        Some(_) => {
            let more = if known.len() > LISTED { ", ..." } else { "" };
            let _ = write!(message, "; known: {}{more}", known.iter().take(LISTED).join(", "));
        }
        None => {}
    }
    message
}

/// Text that stays within one line of a comment or a message, and that XML can hold.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_quotes_its_line() {
        let source = Source::new("m.crn", "é -> B\r\nA -> ?? C\n");
        let at = source.text.find('?').unwrap();
        let shown = source.diagnose(Problem::new(at..at + 2, "no")).to_string();
        assert_eq!(shown, "m.crn:2:6: no\n    A -> ?? C\n         ^^");
    }

    #[test]
    fn a_near_name_is_suggested_and_a_far_one_is_not() {
        assert_eq!(unknown("species", "x1", ["Y", "X1"]), "unknown species `x1`; did you mean `X1`?");
        assert_eq!(unknown("species", "Q", ["Y", "X1"]), "unknown species `Q`; known: Y, X1");
    }
}
