//! Reads the JSON that an outside program writes. An error gives the place, and quotes only a little.

use anyhow::{Result, anyhow};
use crnbench_base::{excerpt, shortened, unknown};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

const QUOTED: usize = 60;

/// Serde's words for what it expects, each with ours.
const EXPECTED: [(&str, &str); 8] = [
    ("a nonzero u", "a whole number above 0"),
    ("u", "a whole number that is not negative"),
    ("f64", "a number"),
    ("a string", "text in quotes"),
    ("a boolean", "true or false"),
    ("a sequence", "a list"),
    ("a map", "an object"),
    ("struct", "an object"),
];

pub(super) fn object(text: &str) -> Result<Map<String, Value>> {
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(Value::Object(keys)) => Ok(keys),
        Ok(_) => Err(anyhow!("it starts with {}", excerpt(text, 0))),
        Err(error) if error.is_eof() => {
            Err(anyhow!("it ends too early, after {}", excerpt(text, text.len())))
        }
        Err(error) => {
            let (line, column) = (error.line(), error.column());
            let before: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
            Err(anyhow!(
                "it goes wrong in line {line}, column {column}, at {}",
                excerpt(text, before + column)
            ))
        }
    }
}

pub(super) fn read<T: DeserializeOwned>(keys: Map<String, Value>) -> Result<T> {
    let mut value = Value::Object(keys);
    make_whole(&mut value);
    serde_path_to_error::deserialize(&value).map_err(|error| {
        let found = error.path().iter().fold(&value, |value, segment| match segment {
            Segment::Seq { index } => &value[index],
            Segment::Map { key } | Segment::Enum { variant: key } => &value[key],
            Segment::Unknown => value,
        });
        let why = reworded(&error.inner().to_string(), found);
        match error.path().iter().next() {
            Some(_) => anyhow!("{}: {why}", shortened(&error.path().to_string(), QUOTED)),
            None => anyhow!(why),
        }
    })
}

/// JSON has one type of number, so `100.0` and `1e7` are whole.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(keys) => keys.values_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|it| it.fract() == 0.0 && (0.0..9e15).contains(it));
            whole.into_iter().for_each(|whole| *number = (whole as u64).into());
        }
        _ => {}
    }
}

/// Serde's messages name Rust's types, and quote a wrong value whole.
fn reworded(message: &str, found: &Value) -> String {
    let (complaint, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let name = complaint.split('`').nth(1).unwrap_or_default();
    if complaint.starts_with("unknown") {
        let known = expected.split('`').skip(1).step_by(2);
        unknown("key", &shortened(name, QUOTED), known).to_string()
    } else if complaint.starts_with("missing") {
        format!("the key `{name}` is missing")
    } else {
        let wanted =
            EXPECTED.iter().find(|it| expected.starts_with(it.0)).map_or("something else", |it| it.1);
        format!("expected {wanted}, and found `{}`", shortened(&found.to_string(), QUOTED))
    }
}
