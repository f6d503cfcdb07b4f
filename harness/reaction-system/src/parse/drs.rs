//! The `.drs` files of ReactICS.

use crnbench_base::{Problem, Scanner, unknown};

use super::formulas::{Reader, Syntax, keyword};
use crate::condition::Condition;
use crate::system::Edge;
use crate::tokens::{Parsed, end, find, intern, name, named};
use crate::{Bag, Claim, Context, Reaction, ReactionPart, System};

const BLOCKS: [&str; 6] =
    ["options", "reactions", "context-automaton", "rsctlk-property", "initial-contexts", "context-entities"];
/// None of these options changes what a file means.
const OPTIONS: [&str; 3] = ["use-context-automaton", "make-progressive", "use-concentrations"];

/// Guards and properties are read last, when all names are known.
#[derive(Default)]
struct File<'a> {
    system: System,
    guards: Vec<(usize, Scanner<'a>)>,
    properties: Vec<(&'a str, Scanner<'a>)>,
}

pub(super) fn parse(text: &str) -> Parsed<System> {
    let (scanner, mut file) = (&mut Scanner::new(text), File::default());
    while !scanner.at_end() {
        let block = one_of(scanner, "block", &BLOCKS)?;
        match block {
            "options" => list(scanner, ";", |it| one_of(it, "option", &OPTIONS).map(drop))?,
            "reactions" => list(scanner, ";", |it| file.process(it))?,
            "context-automaton" => file.automaton(text, scanner)?,
            "rsctlk-property" => {
                scanner.expect("{")?;
                let (start, label) = (scanner.position(), name(scanner, "the property's name")?);
                if file.properties.iter().any(|(other, _)| *other == label) {
                    return Err(Problem::new(scanner.since(start), "an earlier property has this name"));
                }
                scanner.expect(":")?;
                file.properties.push((label, later(text, scanner)));
                scanner.expect("}")?;
            }
            "context-entities" => _ = file.set(scanner)?,
            _ => list(scanner, ",", |it| file.set(it).map(drop))?,
        }
        scanner.eat(";");
    }
    let File { mut system, guards, properties } = file;
    for (edge, mut scanner) in guards {
        system.edges[edge].guard = Reader::new(&system, Syntax::Reactics).condition(&mut scanner)?;
        end(&scanner)?;
    }
    let read = |(name, mut scanner)| {
        Reader::new(&system, Syntax::Reactics).property(name, Claim::Branching, &mut scanner)
    };
    system.properties = properties.into_iter().map(read).collect::<Parsed<_>>()?;
    Ok(system)
}

fn one_of(scanner: &mut Scanner, kind: &str, words: &[&'static str]) -> Parsed<&'static str> {
    named(scanner, "a keyword", |it| {
        words
            .iter()
            .copied()
            .find(|word| *word == it)
            .ok_or_else(|| unknown(kind, it, words.iter().copied()).into())
    })
}

/// Reads a list in braces. The last separator may be left out.
fn list<'a>(
    scanner: &mut Scanner<'a>,
    separator: &str,
    mut item: impl FnMut(&mut Scanner<'a>) -> Parsed<()>,
) -> Parsed<()> {
    scanner.expect("{")?;
    while !scanner.eat("}") {
        item(scanner)?;
        if !scanner.rest().starts_with('}') {
            scanner.expect(separator)?;
        }
    }
    Ok(())
}

/// Skips a formula, and gives a scanner of it alone.
fn later<'a>(text: &'a str, scanner: &mut Scanner) -> Scanner<'a> {
    let start = scanner.position();
    Scanner::within(text, start..start + scanner.take_while(|c| c != ';' && c != '}').len())
}

impl<'a> File<'a> {
    fn set(&mut self, scanner: &mut Scanner) -> Parsed<Bag> {
        let mut bag = Bag::new();
        list(scanner, ",", |it| {
            name(it, "an entity").map(|it| _ = bag.insert(intern(&mut self.system.entities, it), 1))
        })?;
        Ok(bag)
    }

    fn process(&mut self, scanner: &mut Scanner) -> Parsed<()> {
        let owner =
            name(scanner, "the name of a process (the old syntax of ReactICS, which has none, is not read)")?;
        let (process, first) = (intern(&mut self.system.processes, owner), self.system.reactions.len());
        list(scanner, ";", |scanner| {
            let mut part =
                |before| scanner.expect(before).and_then(|()| self.set(scanner)).map(ReactionPart::Bag);
            let parts = [part("{")?, part(",")?, part("->")?];
            let label = format!("{owner}.{}", self.system.reactions.len() - first + 1);
            self.system.reactions.push(Reaction { label, process, parts });
            scanner.expect("}")
        })
    }

    fn automaton(&mut self, text: &'a str, scanner: &mut Scanner<'a>) -> Parsed<()> {
        let section = |scanner: &mut Scanner, before, word| {
            scanner.expect(before)?;
            if keyword(scanner, word) { Ok(()) } else { Err(scanner.expected(&format!("`{word}`"))) }
        };
        let location = |scanner: &mut Scanner, system: &System| {
            named(scanner, "a state", |it| find(&system.locations, "state", it))
        };
        section(scanner, "{", "states")?;
        list(scanner, ",", |it| name(it, "a state").map(|it| _ = intern(&mut self.system.locations, it)))?;
        section(scanner, ";", "init-state")?;
        scanner.expect("{")?;
        self.system.start = location(scanner, &self.system)?;
        scanner.expect("}")?;
        section(scanner, ";", "transitions")?;
        list(scanner, ";", |scanner| {
            let mut context = Context::new();
            scanner.expect("{")?;
            while !scanner.eat("}") {
                let process = named(scanner, "a process", |it| find(&self.system.processes, "process", it))?;
                scanner.expect("=")?;
                context.entry(process).or_default().extend(self.set(scanner)?);
            }
            let mut end = |before| scanner.expect(before).and_then(|()| location(scanner, &self.system));
            let (from, to) = (end(":")?, end("->")?);
            if scanner.eat(":") {
                self.guards.push((self.system.edges.len(), later(text, scanner)));
            }
            self.system.edges.push(Edge { from, to, guard: Condition::TRUE, context });
            Ok(())
        })?;
        scanner.eat(";");
        scanner.expect("}")
    }
}
