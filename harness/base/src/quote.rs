//! Short quotations of text that came from outside.

use itertools::Itertools;

use crate::printable;

/// A longer word or quotation in a message is cut.
const LONGEST: usize = 200;
const SHORT: usize = 60;

/// Cuts a text to a length by leaving out its middle, since names and paths often differ only in their ends.
pub fn shortened(text: &str, length: usize) -> String {
    let all = text.chars().count();
    if all <= length {
        return text.to_owned();
    }
    let tail = text.chars().skip(all - length.saturating_sub(1) / 2);
    text.chars().take(length / 2).chain(['…']).chain(tail).collect()
}

/// The text on both sides of a byte offset, on one line and in backticks.
pub fn excerpt(text: &str, at: usize) -> String {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let start = before.char_indices().rev().nth(SHORT / 2).map_or(0, |(at, _)| at);
    let end = after.char_indices().nth(SHORT / 2).map_or(after.len(), |(at, _)| at);
    let [open, close] = [start > 0, end < after.len()].map(|is_cut| if is_cut { "…" } else { "" });
    format!("`{open}{}{close}`", printable(&text[start..before.len() + end]).trim())
}

/// Cuts each long word of a message, and each long quotation between backticks.
pub fn abridged(message: &str) -> String {
    let cut =
        |part: &str| if part.chars().count() > LONGEST { shortened(part, SHORT) } else { part.to_owned() };
    let line = |line: &str| {
        let own_words = |part: &str| part.split(' ').map(cut).join(" ");
        line.split('`')
            .enumerate()
            .map(|(at, part)| if at % 2 == 1 { cut(part) } else { own_words(part) })
            .join("`")
    };
    message.split('\n').map(line).join("\n")
}
