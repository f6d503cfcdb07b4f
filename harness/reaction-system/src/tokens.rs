//! The names, levels and bags that all the file formats are made of.

use crnbench_base::{Problem, Scanner, Unknown, unknown};
use indexmap::IndexSet;

use crate::bag::{Bag, Level, MAX_LEVEL};

pub(crate) const LEVELS: &str = "a level is written like `a=2` in a file that starts with `format 1`";
pub(crate) const EMPTY: [&str; 5] = [".", "∅", "Ø", "ø", "⌀"];
pub(crate) type Parsed<T> = Result<T, Problem>;

/// Why a word cannot be read as what should stand in its place.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum WordError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("expected a level from {least} to {MAX_LEVEL}, found `{found}`")]
    Level { least: Level, found: String },
    #[error("a level is written like `a={0}`, and an entity of this name needs double quotes")]
    NumberAsEntity(String),
    #[error("write `{0}(...)`: an operator needs brackets")]
    OperatorAsEntity(String),
    #[error("this crnbench reads format {known}, not {found}")]
    Format { known: &'static str, found: String },
    #[error("a depth is at most {0}")]
    Depth(usize),
    #[error("`{0}` would be an entity; reactions are numbered by their place")]
    Numbering(String),
    #[error("`{0}` may be an entity or a level; {LEVELS}, and `{0} + a` is two entities")]
    AmbiguousNumber(String),
    #[error("this `+` may join two names or be part of one; put spaces around it")]
    AmbiguousPlus,
}

pub(crate) fn find(names: &IndexSet<String>, kind: &str, name: &str) -> Result<usize, WordError> {
    names.get_index_of(name).ok_or_else(|| unknown(kind, name, names.iter().map(String::as_str)).into())
}

pub(crate) fn intern(names: &mut IndexSet<String>, name: &str) -> usize {
    names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.to_owned()).0)
}

pub(crate) fn end(scanner: &Scanner) -> Parsed<()> {
    if scanner.at_end() { Ok(()) } else { Err(scanner.expected("nothing more")) }
}

/// Reads letters, digits, `_` and `'`, with `:` and `-` between them, as in ReactICS.
pub(crate) fn name<'a>(scanner: &mut Scanner<'a>, wanted: &str) -> Parsed<&'a str> {
    let (rest, is_plain) = (scanner.rest(), |c: char| c.is_alphanumeric() || c == '_' || c == '\'');
    let joins =
        |at: usize, c: char| at > 0 && [':', '-'].contains(&c) && rest[at + 1..].starts_with(is_plain);
    match rest
        .char_indices()
        .find(|(at, c)| !is_plain(*c) && !joins(*at, *c))
        .map_or(rest.len(), |(at, _)| at)
    {
        0 => Err(scanner.expected(wanted)),
        length => Ok(scanner.take(length)),
    }
}

/// A name, and what `resolve` makes of it.
pub(crate) fn named<T>(
    scanner: &mut Scanner,
    wanted: &str,
    resolve: impl FnOnce(&str) -> Result<T, WordError>,
) -> Parsed<T> {
    let start = scanner.position();
    resolve(name(scanner, wanted)?).map_err(|why| Problem::new(scanner.since(start), why))
}

pub(crate) fn level(scanner: &mut Scanner, least: Level) -> Parsed<Level> {
    let within = |text: &str| text.parse().ok().filter(|it| (least..=MAX_LEVEL).contains(it));
    named(scanner, "a level", |text| {
        within(text).ok_or_else(|| WordError::Level { least, found: text.to_owned() })
    })
}

/// Whether a name can be read without quotes.
pub(crate) fn is_plain(text: &str) -> bool {
    name(&mut Scanner::new(text), "").is_ok_and(|it| it == text)
}

pub(crate) fn find_entity(entities: &IndexSet<String>, written: &str) -> Result<usize, WordError> {
    find(entities, "entity", written.trim_matches('"'))
}

pub(crate) fn add_entity(entities: &mut IndexSet<String>, written: &str) -> Result<usize, WordError> {
    if written.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(WordError::NumberAsEntity(written.to_owned()));
    }
    Ok(intern(entities, written.trim_matches('"')))
}

/// An entity as it is written, with any quotes.
fn written<'a>(scanner: &mut Scanner<'a>) -> Parsed<&'a str> {
    if let Some(rest) = scanner.rest().strip_prefix('"') {
        let length = rest
            .find('"')
            .filter(|it| *it > 0)
            .ok_or_else(|| scanner.expected("a name between double quotes"))?;
        return Ok(scanner.take(length + 2));
    }
    let (rest, start, own) = (scanner.rest(), scanner.position(), name(scanner, "an entity")?);
    match rest[own.len()..].strip_prefix('+') {
        Some(next) if !next.starts_with(char::is_alphanumeric) => {
            Err(Problem::new(scanner.since(start), "a name with `+` needs double quotes"))
        }
        _ => Ok(own),
    }
}

/// Reads a bag such as `a b=2`, with commas or not. `.` is the empty bag.
pub(crate) fn bag(
    scanner: &mut Scanner,
    mut entity: impl FnMut(&str) -> Result<usize, WordError>,
) -> Parsed<Bag> {
    let mut bag = Bag::new();
    let is_empty = |scanner: &mut Scanner| {
        let is_longer = name(&mut scanner.clone(), "").is_ok_and(|it| !EMPTY.contains(&it));
        !is_longer && scanner.eat_any(&EMPTY)
    };
    while !is_empty(scanner) && (scanner.rest().starts_with('"') || name(&mut scanner.clone(), "").is_ok()) {
        let start = scanner.position();
        let own = entity(written(scanner)?).map_err(|why| Problem::new(scanner.since(start), why))?;
        let level = if scanner.eat("=") { level(scanner, 1)? } else { 1 };
        if bag.insert(own, level).is_some_and(|other| other != level) {
            return Err(Problem::new(scanner.since(start), "this entity is there with another level too"));
        }
        scanner.eat_any(&[",", "+"]);
    }
    Ok(bag)
}
