//! Writes numbers for people to read.

/// A dash stands where there is no number.
pub(crate) const DASH: &str = "–";

/// A negative number gets a true minus sign, unless it rounds to zero. `None` gives empty text.
pub(crate) fn fixed(value: impl Into<Option<f64>>, decimals: usize) -> String {
    let Some(value) = value.into() else { return String::new() };
    let digits = if value.is_infinite() { "∞".to_owned() } else { format!("{:.decimals$}", value.abs()) };
    if value < 0.0 && digits.contains(|c| c != '0' && c != '.') { format!("−{digits}") } else { digits }
}

pub(crate) fn percent(share: f64) -> String {
    fixed(100.0 * share, 1)
}

/// Only a count of 0 is written as `0.0`.
pub(crate) fn millions(events: Option<f64>) -> String {
    match events {
        Some(events) if events > 0.0 && events < 5e4 => "<0.1".to_owned(),
        _ => fixed(events.map(|events| events / 1e6), 1),
    }
}

pub(crate) fn p_value(p: f64) -> String {
    if p < 0.001 { "<0.001".to_owned() } else { fixed(p, 3) }
}

/// Such as "1 run" or "3 runs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
