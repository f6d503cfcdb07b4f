//! Parsers for the options that take numbers.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use clap::builder::TypedValueParser;
use crnbench::{whole_number, without_separators};

/// Parses a whole number in a range. It may be written as `1e7`, `1_000` or `1000.0`.
pub(crate) fn whole<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + TryInto<i128> + TryFrom<i128> + 'static,
{
    let [least, most] = [range.start(), range.end()].map(|end| (*end).try_into().unwrap_or(i128::MAX));
    move |text: &str| {
        whole_number(text, least..=most).map(|it| T::try_from(it).ok().expect("it is in the range"))
    }
}

pub(crate) fn number(text: &str) -> Result<f64> {
    without_separators(text.trim()).parse().ok().context("expected a number, such as 2.5 or 1e-3")
}
