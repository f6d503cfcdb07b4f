//! Whole numbers as people write them.

use std::ops::RangeInclusive;

/// Why a text is not one of the wanted whole numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotWhole {
    #[error("expected a whole number, such as 100 or 1e7")]
    Malformed,
    #[error("expected a whole number without commas, such as 1000")]
    Comma,
    #[error("this may mean {0} or {0}000; leave out the point")]
    Ambiguous(String),
    #[error("expected a whole number of at least {0}")]
    Below(i128),
    #[error("expected a whole number of at most {0}")]
    Above(i128),
}

/// Reads `1000`, `1_000`, `1e3` or `1000.0`. The digits are read exactly, so that a large seed loses none.
pub fn whole_number(text: &str, range: RangeInclusive<i128>) -> Result<i128, NotWhole> {
    let text = without_separators(text.trim());
    if text.parse::<f64>().is_err() {
        let has_commas = text.replace(',', "").parse::<i128>().is_ok();
        return Err(if has_commas { NotWhole::Comma } else { NotWhole::Malformed });
    } else if let Some(digits) = before_thousands_point(&text) {
        return Err(NotWhole::Ambiguous(digits.to_owned()));
    }
    match exact_value(&text).ok_or(NotWhole::Malformed)? {
        number if number < *range.start() => Err(NotWhole::Below(*range.start())),
        number if number > *range.end() => Err(NotWhole::Above(*range.end())),
        number => Ok(number),
    }
}

/// Drops the underscores that group digits, as in `1_000_000`.
pub fn without_separators(number: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let separates = |at: usize| number[..at].ends_with(is_digit) && number[at + 1..].starts_with(is_digit);
    number.char_indices().filter(|(at, c)| *c != '_' || !separates(*at)).map(|(_, c)| c).collect()
}

/// In many countries `25.000` is twenty-five thousand. For such a number, this gives the digits before the point.
pub fn before_thousands_point(number: &str) -> Option<&str> {
    number.strip_suffix(".000").filter(|it| it.len() <= 3 && it.contains(|c| ('1'..='9').contains(&c)))
}

/// The value of a well-formed decimal, unless it has a fraction. A value too large for the type is cut to its limit.
fn exact_value(decimal: &str) -> Option<i128> {
    let (mantissa, exponent) = decimal.split_once(['e', 'E']).unwrap_or((decimal, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{}{fraction}", whole.trim_start_matches(['+', '-']));
    let significant = digits.trim_end_matches('0');
    let append = |sum: i128, c: char| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    let value = significant.chars().try_fold(0, append)?;
    let zeros = (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let power = if value == 0 { 0 } else { i64::from(exponent.parse::<i32>().ok()?) + zeros };
    let size = value.saturating_mul(10_i128.saturating_pow(power.try_into().ok()?));
    Some(if whole.starts_with('-') { -size } else { size })
}
