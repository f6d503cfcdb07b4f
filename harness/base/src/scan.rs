use std::ops::Range;

use crate::Problem;

/// A position in a text, shared by the small languages for networks, edits and properties.
///
/// Every method skips white space first, and consumes nothing unless it matches.
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Scans only `span`, with positions that still refer to the whole text.
    pub fn within(text: &'a str, span: Range<usize>) -> Self {
        Self { text: &text[..span.end], at: span.start }
    }

    /// The whole text, to which positions refer.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// What is left, from the next token on.
    pub fn rest(&self) -> &'a str {
        self.text[self.at..].trim_start()
    }

    /// Where the next token starts.
    pub fn position(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    /// The span from `start` to the end of the last token consumed.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.at.max(start)
    }

    /// The text from `start` to the end of the last token consumed.
    pub fn text_since(&self, start: usize) -> &'a str {
        &self.text[self.since(start)]
    }

    pub fn at_end(&self) -> bool {
        self.rest().is_empty()
    }

    /// Consumes `bytes` bytes of [`Self::rest`].
    pub fn take(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.at = self.position() + bytes;
        taken
    }

    pub fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        self.take(rest.find(|c| !keep(c)).unwrap_or(rest.len()))
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let found = self.rest().starts_with(symbol);
        if found {
            self.take(symbol.len());
        }
        found
    }

    /// Consumes the first of several spellings that matches.
    pub fn eat_any(&mut self, symbols: &[&str]) -> bool {
        symbols.iter().any(|symbol| self.eat(symbol))
    }

    /// Consumes a keyword, in any case.
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.attempt(|scanner| scanner.name().filter(|name| name.eq_ignore_ascii_case(word))).is_some()
    }

    pub fn expect(&mut self, symbol: &str) -> Result<(), Problem> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    /// A letter or `_`, then letters, digits and `_`.
    pub fn name(&mut self) -> Option<&'a str> {
        let starts = self.rest().starts_with(|c: char| c.is_alphabetic() || c == '_');
        starts.then(|| self.take_while(continues_name))
    }

    /// An unsigned decimal number such as `2`, `.8` or `1e-3`. One that is too small for `f64` is read as the
    /// least positive value, so that it does not pass for zero.
    pub fn number(&mut self) -> Option<f64> {
        let rest = self.rest().as_bytes();
        let digits = |from: usize| rest[from..].iter().take_while(|b| b.is_ascii_digit()).count();
        let mut end = digits(0);
        if rest.get(end) == Some(&b'.') && rest.get(end + 1) != Some(&b'.') {
            end += 1 + digits(end + 1);
        }
        let is_positive = rest[..end].iter().any(|digit| (b'1'..=b'9').contains(digit));
        if matches!(rest.get(end), Some(b'e' | b'E')) {
            let exponent = end + 1 + usize::from(matches!(rest.get(end + 1), Some(b'+' | b'-')));
            if digits(exponent) > 0 {
                end = exponent + digits(exponent);
            }
        }
        let number: f64 = self.rest()[..end].parse().ok()?;
        self.take(end);
        Some(if is_positive { number.max(0.0_f64.next_up()) } else { number })
    }

    /// Runs `step`, and rewinds if it finds nothing.
    pub fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = step(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// The problem that `wanted` should come next and does not.
    pub fn expected(&self, wanted: &str) -> Problem {
        let mut ahead = *self;
        let start = ahead.position();
        let mut token = ahead.take_while(continues_name);
        if token.is_empty() {
            token = ahead.take(self.rest().chars().next().map_or(0, char::len_utf8));
        }
        let found = match token {
            "" => "nothing more".to_owned(),
            _ => format!("`{}`", token.chars().take(40).flat_map(char::escape_debug).collect::<String>()),
        };
        Problem::new(ahead.since(start), format!("expected {wanted}, found {found}"))
    }
}
