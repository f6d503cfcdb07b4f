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

#[test]
fn an_error_names_its_line_and_cause() {
    for (text, expected) in [
        ("depth 99999", "m:2:7: a depth is at most 10000"),
        ("r: a=0 -> b", "m:2:6: expected a level from 1 to 1000, found `0`"),
        ("r: a -> b\nctl p: EF b", "m:3:8: write `EF(...)`: an operator needs brackets"),
        ("for i in 1..2", "m:2: this `for` has no `end`"),
        ("let n", "m:2: expected `let NAME = VALUE`"),
        ("r: a{1 / 0} -> b", "m:2: this overflows, or divides by 0"),
        ("r: a{m} -> b", "m:2: unknown name `m`"),
        ("r: a{1 -> b", "m:2: a `{` is not closed"),
        ("for i in 1..2 if i\nend", "m:2: expected a comparison such as `j != i`, found `i`"),
    ] {
        assert_eq!(read(&format!("format 1\n{text}")).unwrap_err().lines().next(), Some(expected));
    }
}
