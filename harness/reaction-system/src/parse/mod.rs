//! The three file formats, told apart by how they begin.

mod drs;
mod expand;
mod formulas;
mod lines;
mod lower;
mod native;

use crnbench_base::{Diagnostic, Problem, Scanner, Source, unknown};
use crnbench_network::text;
use indexmap::IndexSet;

use crate::system::{Level, MAX_LEVEL};
use crate::{Bag, Claim, Context, Property, System};

const MAX_ITEMS: usize = 200_000;
/// The limit on the sum of the entities' highest levels, times the number of processes and parameters.
const MAX_LEVELS: usize = 200_000;

const LEVELS: &str = "a level is written like `a=2` in a file that starts with `format 1`";
const EMPTY: [&str; 5] = [".", "∅", "Ø", "ø", "⌀"];

type Parsed<T> = Result<T, Problem>;

impl System {
    /// `settings` replace the values of the file's `let` lines.
    pub fn parse(source: &Source, settings: &[(String, i64)]) -> Result<Self, Diagnostic> {
        let blank = |line: &str| {
            line.split_once('#')
                .map_or(line.to_owned(), |(code, rest)| code.to_owned() + &" ".repeat(rest.len() + 1))
        };
        let text = source.text.split('\n').map(blank).collect::<Vec<_>>().join("\n");
        let mut scanner = Scanner::new(&text);
        let first = scanner.take_while(|c| c.is_alphanumeric() || c == '-');
        let is_native = first.eq_ignore_ascii_case("format")
            && scanner.rest().starts_with(|c: char| c.is_ascii_digit() || c == ':');
        let in_file = |message: String| Diagnostic::in_file(&source.name, message);
        if let Some((name, _)) = settings.first().filter(|_| !is_native) {
            return Err(in_file(format!("has no `let {name}` to set")));
        }
        let system = match scanner.rest().chars().next() {
            _ if is_native => native::parse(&source.name, &text, settings)?,
            Some('{') => drs::parse(&text).map_err(|why| source.diagnose(why))?,
            _ => lines::parse(&text).map_err(|why| source.diagnose(why))?,
        };
        if is_native || !scanner.rest().starts_with('{') {
            refuse_mistaken_names(&system.entities, &text).map_err(|why| source.diagnose(why))?;
        }
        let levels = system
            .maxima()
            .into_iter()
            .map(usize::from)
            .sum::<usize>()
            .saturating_mul(system.processes() + system.parameters.len());
        if system.reactions.is_empty() {
            Err(in_file("has no reactions".to_owned()))
        } else if system.reactions.len().max(system.edges.len()) > MAX_ITEMS {
            Err(in_file(format!("may have at most {MAX_ITEMS} reactions, and as many transitions")))
        } else if levels > MAX_LEVELS {
            Err(in_file(format!(
                "has {levels} levels over all entities, processes and parameters, and the limit is {MAX_LEVELS}"
            )))
        } else {
            Ok(system)
        }
    }

    /// Reads a property in the syntax of our own format.
    pub fn parse_property(&self, name: &str, claim: Claim, source: &Source) -> Result<Property, Diagnostic> {
        let mut scanner = Scanner::new(&source.text);
        formulas::Reader::new(self, formulas::Syntax::Native)
            .property(name, claim, &mut scanner)
            .map_err(|why| source.diagnose(why))
    }

    pub fn parse_context(&self, source: &Source) -> Result<Context, Diagnostic> {
        let mut scanner = Scanner::new(&source.text);
        let known = |name: &str| find_entity(&self.entities, name);
        native::context(&mut scanner, &self.processes, known)
            .and_then(|it| end(&scanner).map(|()| it))
            .map_err(|why| source.diagnose(why))
    }
}

/// Refuses `2a` beside an entity `a`, and words such as `none`, unless the file has them in quotes.
fn refuse_mistaken_names(entities: &IndexSet<String>, file: &str) -> Parsed<()> {
    for name in entities {
        let stem = name.trim_start_matches(|c: char| c.is_ascii_digit());
        let mistake = match stem.trim_start_matches('*') {
            rest if stem != name && !rest.is_empty() && (rest != stem || entities.contains(rest)) => {
                format!("may be a name or a level of `{rest}`; {LEVELS}")
            }
            _ if text::means_nothing(name) => "may be a name or nothing; `.` is the empty set".to_owned(),
            _ => continue,
        };
        if !file.contains(&format!("\"{name}\"")) {
            let is_word = |(at, _): &(usize, &str)| {
                !file[..*at].ends_with(char::is_alphanumeric)
                    && !file[at + name.len()..].starts_with(char::is_alphanumeric)
            };
            let start = file.match_indices(name).find(is_word).map_or(0, |(at, _)| at);
            let message = format!("`{name}` {mistake}, and `format 1` takes such a name in double quotes");
            return Err(Problem::new(start..start + name.len(), message));
        }
    }
    Ok(())
}

fn find(names: &IndexSet<String>, kind: &str, name: &str) -> Result<usize, String> {
    names.get_index_of(name).ok_or_else(|| unknown(kind, name, names.iter().map(String::as_str)).to_string())
}

fn intern(names: &mut IndexSet<String>, name: &str) -> usize {
    names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.to_owned()).0)
}

fn end(scanner: &Scanner) -> Parsed<()> {
    if scanner.at_end() { Ok(()) } else { Err(scanner.expected("nothing more")) }
}

/// Reads letters, digits, `_` and `'`, with `:` and `-` between them, as in ReactICS.
fn name<'a>(scanner: &mut Scanner<'a>, wanted: &str) -> Parsed<&'a str> {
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
fn named<T>(
    scanner: &mut Scanner,
    wanted: &str,
    resolve: impl FnOnce(&str) -> Result<T, String>,
) -> Parsed<T> {
    let start = scanner.position();
    resolve(name(scanner, wanted)?).map_err(|why| Problem::new(scanner.since(start), why))
}

fn level(scanner: &mut Scanner, least: Level) -> Parsed<Level> {
    let within = |text: &str| text.parse().ok().filter(|it| (least..=MAX_LEVEL).contains(it));
    named(scanner, "a level", |text| {
        within(text).ok_or_else(|| format!("expected a level from {least} to {MAX_LEVEL}, found `{text}`"))
    })
}

/// Whether a name can be read without quotes.
pub(crate) fn is_plain(text: &str) -> bool {
    name(&mut Scanner::new(text), "").is_ok_and(|it| it == text)
}

fn find_entity(entities: &IndexSet<String>, written: &str) -> Result<usize, String> {
    find(entities, "entity", written.trim_matches('"'))
}

fn add_entity(entities: &mut IndexSet<String>, written: &str) -> Result<usize, String> {
    if written.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!(
            "a level is written like `a={written}`, and an entity of this name needs double quotes"
        ));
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
fn bag(scanner: &mut Scanner, mut entity: impl FnMut(&str) -> Result<usize, String>) -> Parsed<Bag> {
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
