//! The exceptions, and the library's messages in the words of Python.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, create_exception};

create_exception!(
    crnbench,
    Error,
    PyValueError,
    "Bad input, or work that cannot be done. The message says why."
);
create_exception!(crnbench, OutOfBudget, Error, "A technique has asked for more than is left of its budget.");

/// The options of the command that messages name, each with its argument.
const ARGUMENTS: [(&str, &str); 18] = [
    ("--amounts counts", "amounts=\"counts\""),
    ("--case", "case"),
    ("--confidence", "confidence"),
    ("--exact", "exact=True"),
    ("--fault", "fault"),
    ("--force", "force=True"),
    ("--max-events", "max_events"),
    ("--max-states", "max_states"),
    ("--model", "model"),
    ("--out", "out="),
    ("--propensity", "propensity"),
    ("--property", "property"),
    ("--rename", "rename"),
    ("--runs", "runs"),
    ("--species", "species"),
    ("--system-size", "system_size"),
    ("--technique", "techniques"),
    ("--until", "until"),
];

/// Replaces options by arguments. Other text between backticks is a user's or a command, and is kept.
pub(crate) fn reworded(message: &str) -> String {
    let replaced = |part: &str| {
        ARGUMENTS.iter().fold(part.to_owned(), |text, (option, argument)| text.replace(option, argument))
    };
    let reword = |(at, part): (usize, &str)| match at % 2 {
        0 => replaced(part),
        _ if ARGUMENTS.iter().any(|(option, _)| part.starts_with(option)) => {
            replaced(part).replacen(' ', "=", 1)
        }
        _ => part.to_owned(),
    };
    message.split('`').enumerate().map(reword).collect::<Vec<_>>().join("`")
}

pub(crate) fn raised(error: impl Display) -> PyErr {
    Error::new_err(reworded(&crnbench::abridged(&format!("{error:#}"))))
}
