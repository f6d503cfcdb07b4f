//! Input text, and errors that point into it.

use crate::{Diagnostic, Problem};

/// A text with the name that errors call it by.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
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
        /// Of a longer line, only the part round the problem is quoted, so that a terminal does not wrap it.
        const WIDTH: usize = 94;
        let start = self.text.floor_char_boundary(problem.span.start);
        let (before, after) = self.text.split_at(start);
        let line = before.matches('\n').count() + 1;
        let left = before.rsplit('\n').next().unwrap_or("");
        let right = after.split('\n').next().unwrap_or("");
        let column = left.chars().count();
        let length = column + right.chars().count();
        let skipped = column.saturating_sub(WIDTH / 2).min(length.saturating_sub(WIDTH));
        let quoted: String = left.chars().chain(right.chars()).skip(skipped).take(WIDTH).collect();
        let [open, close] =
            [skipped > 0, skipped + WIDTH < length].map(|is_cut| if is_cut { "…" } else { "" });
        let marked = right.char_indices().take_while(|(at, _)| *at < problem.span.len());
        let indent = " ".repeat(column - skipped + open.chars().count());
        let marks = "^".repeat(marked.take(skipped + WIDTH - column).count().max(1));
        Diagnostic {
            column: Some(column + 1),
            quotation: format!("\n    {open}{}{close}\n    {indent}{marks}", printable(&quoted)),
            ..Diagnostic::in_line(&self.name, line, problem.cause)
        }
    }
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
}
