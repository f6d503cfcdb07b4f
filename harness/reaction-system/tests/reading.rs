//! Files as people type them.

use crnbench_base::Source;
use crnbench_reaction_system::System;

fn read(text: &str) -> Result<String, String> {
    System::parse(&Source::new("m", text), &[]).map(|it| format!("{it:?}")).map_err(|why| why.to_string())
}

#[test]
fn a_level_or_a_list_number_is_never_taken_for_an_entity() {
    for (text, cause) in [
        ("2 a, b, c", "an entity or a level"),
        ("a + 2 b -> c", "an entity or a level"),
        ("a, b, c\n---\na 2", "an entity or a level"),
        ("2*a -> b", "a level of `a`"),
        ("a -> b\n2a -> c", "m:2:1: `2a` may be a name or a level"),
        ("format 1\nr: 2 a -> b", "a level is written like"),
        ("format 1\nr: 2a -> a", "a level of `a`"),
        ("1. a, b, c", "numbered by their place"),
        ("none, b, c", "a name or nothing"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
    for text in ["1 2, 3, 4", "2 + a -> 5HT", "format 1\nr: \"2a\" \"none\" -> a øl"] {
        read(text).unwrap();
    }
}

#[test]
fn every_sign_for_the_empty_set_is_empty() {
    for text in ["., b, c", "format 1\nr: a | . -> ."] {
        for sign in ["∅", "ø", "Ø"] {
            assert_eq!(read(&text.replace('.', sign)).unwrap(), read(text).unwrap());
        }
    }
}
