//! The command of an outside program, as a study writes it.

use std::fmt;

use itertools::Itertools;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The program and its arguments. A command that is given as one string is refused with the list that it should be.
pub(super) struct Words(pub(super) Vec<String>);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordsVisitor)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Words;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the program and its arguments as a list, such as [python3, tool.py]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Words, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Words)
    }

    fn visit_str<E: Error>(self, line: &str) -> Result<Words, E> {
        let item = |word: String| {
            let is_plain = word.chars().all(|c| c.is_alphanumeric() || "./-_=".contains(c));
            if is_plain && !word.is_empty() { word } else { format!("'{}'", word.replace('\'', "''")) }
        };
        let list =
            shlex::split(line).unwrap_or_else(|| vec![line.to_owned()]).into_iter().map(item).join(", ");
        Err(E::custom(format!("a command is a list of words, since no shell is used; write `[{list}]`")))
    }
}
