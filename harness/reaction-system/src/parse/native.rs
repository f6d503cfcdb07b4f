//! Our own format, which has concentrations, parameters and rsLTL. `docs/reference/reaction-system-files.md` describes
//! it.

use std::collections::{HashMap, HashSet};

use crnbench_base::{Diagnostic, Problem, Scanner, Source, unknown};
use indexmap::IndexSet;

use super::expand::expand;
use super::formulas::{Reader, Syntax, keyword};
use crate::condition::Condition;
use crate::system::Edge;
use crate::tokens::{Parsed, WordError, add_entity, bag, end, find, find_entity, intern, name, named};
use crate::{CheckLimits, Claim, Context, Reaction, ReactionPart, System};

const FORMAT: &str = "1";
const WORDS: [&str; 9] =
    ["format", "depth", "levels", "process", "context", "allow", "constraint", "ctl", "ltl"];

/// A name is known from the first pass that could meet it, wherever in the file that is.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Reactions,
    Contexts,
    Formulas,
}

#[derive(Default)]
struct File {
    system: System,
    process: Option<usize>,
    labels: HashSet<String>,
    /// The number of edges whose guards have been read.
    edges: usize,
}

pub(super) fn parse(file_name: &str, text: &str, settings: &[(String, i64)]) -> Result<System, Diagnostic> {
    let (lines, names) =
        expand(text, settings).map_err(|(line, why)| Diagnostic::in_line(file_name, line, why))?;
    if let Some((name, _)) = settings.iter().find(|(name, _)| !names.contains(name)) {
        return Err(Diagnostic::in_file(file_name, unknown("`let`", name, names.iter().map(String::as_str))));
    }
    let mut file = File::default();
    for pass in [Pass::Reactions, Pass::Contexts, Pass::Formulas] {
        for (number, line) in &lines {
            // The message quotes the line as it is after expansion.
            file.statement(&mut Scanner::new(line), pass).map_err(|Problem { span, cause }| {
                let shift = number - 1;
                Source::new(file_name, &("\n".repeat(shift) + line))
                    .diagnose(Problem::new(span.start + shift..span.end + shift, cause))
            })?;
        }
    }
    Ok(file.system)
}

/// The plain lines of a file, with the reactions of `system` in place of its own.
pub(super) fn rewrite(file_name: &str, text: &str, system: &System) -> Result<String, Diagnostic> {
    let (lines, _) = expand(text, &[]).map_err(|(line, why)| Diagnostic::in_line(file_name, line, why))?;
    let reactions: HashMap<_, _> = system.reactions.iter().map(|it| (it.label.as_str(), it)).collect();
    // A formula may name an entity, or need a level, that no reaction has any more.
    let levels = system.show_bag(&system.maxima().into_iter().enumerate().collect());
    let mut written = format!("format {FORMAT}\nlevels {levels}\n");
    for (_, line) in &lines {
        let first = label(&mut Scanner::new(line), "a statement").unwrap_or_default();
        let kept = match keyword_of(first) {
            Some("format" | "levels") => None,
            Some(_) => Some(line.clone()),
            None => reactions.get(first).map(|it| system.show_reaction(it)),
        };
        written.extend(kept.map(|line| line + "\n"));
    }
    Ok(written)
}

fn keyword_of(first: &str) -> Option<&'static str> {
    WORDS.into_iter().find(|word| word.eq_ignore_ascii_case(first))
}

/// Reads a context such as `a b=2`, or with processes `p(a) q()`. In `()` no process is active.
pub(super) fn context(
    scanner: &mut Scanner,
    processes: &IndexSet<String>,
    mut entity: impl FnMut(&str) -> Result<usize, WordError>,
) -> Parsed<Context> {
    if scanner.eat("()") {
        return Ok(Context::new());
    } else if processes.len() <= 1 && !scanner.rest().contains('(') {
        return Ok([(0, bag(scanner, entity)?)].into());
    }
    let mut context = Context::new();
    while !scanner.eat(".") && !scanner.at_end() {
        let process = named(scanner, "a process", |it| find(processes, "process", it))?;
        scanner.expect("(")?;
        context.entry(process).or_default().extend(bag(scanner, &mut entity)?);
        scanner.expect(")")?;
    }
    Ok(context)
}

/// Reads a name up to a colon, which a name may otherwise hold.
fn label<'a>(scanner: &mut Scanner<'a>, wanted: &str) -> Parsed<&'a str> {
    let whole = name(&mut scanner.clone(), wanted)?;
    Ok(scanner.take(whole.find(':').unwrap_or(whole.len())))
}

impl File {
    fn statement(&mut self, scanner: &mut Scanner, pass: Pass) -> Parsed<()> {
        let (whole, first) = (*scanner, label(scanner, "a statement")?);
        let system = &mut self.system;
        match (keyword_of(first), pass) {
            (None, Pass::Reactions) if scanner.eat(":") => self.reaction(first, whole, scanner)?,
            (None, Pass::Reactions) if scanner.rest().contains("->") => {
                return Err(scanner.expected("`:` after the reaction's label"));
            }
            (None, Pass::Reactions) => {
                return Err(Problem::new(
                    0..first.len(),
                    unknown("statement", first, WORDS.into_iter().chain(["let", "for"])),
                ));
            }
            (Some("format"), Pass::Reactions) => {
                scanner.eat(":");
                named(scanner, "a number", |it| {
                    (it == FORMAT)
                        .then_some(())
                        .ok_or(WordError::Format { known: FORMAT, found: it.to_owned() })
                })?;
            }
            (Some("depth"), Pass::Reactions) => {
                let within = |text: &str| text.parse().ok().filter(|it| *it <= CheckLimits::MAX_DEPTH);
                system.depth = Some(named(scanner, "a number", |it| {
                    within(it).ok_or(WordError::Depth(CheckLimits::MAX_DEPTH))
                })?);
            }
            (Some("levels"), Pass::Reactions) => {
                let levels = bag(scanner, |it| add_entity(&mut system.entities, it))?;
                system.declared.extend(levels);
            }
            (Some("process"), Pass::Reactions) if system.processes.contains("") => {
                return Err(Problem::new(0..first.len(), "the reactions above belong to no process"));
            }
            (Some("process"), Pass::Reactions) => {
                self.process = Some(intern(&mut system.processes, name(scanner, "a name")?))
            }
            (Some("context"), Pass::Contexts | Pass::Formulas) => return self.edge(scanner, pass),
            (Some("allow"), Pass::Formulas) => {
                let mut chosen = Vec::new();
                while chosen.is_empty() || !scanner.eat(":") {
                    scanner.expect("?")?;
                    let (start, own) = (scanner.position(), label(scanner, "a parameter")?);
                    let place = system.parameters().position(|it| it == own);
                    chosen.push(place.ok_or_else(|| {
                        Problem::new(scanner.since(start), unknown("parameter", own, system.parameters()))
                    })?);
                }
                let (start, entities) =
                    (scanner.position(), bag(scanner, |it| find_entity(&system.entities, it))?);
                if entities.values().any(|level| *level > 1) {
                    return Err(Problem::new(
                        scanner.since(start),
                        "`allow` takes no levels; bound one with `constraint`",
                    ));
                }
                chosen.into_iter().for_each(|at| {
                    system.parameters[at].allowed.get_or_insert_default().extend(entities.keys())
                });
            }
            (Some("constraint"), Pass::Formulas) => {
                let constraint = Reader::new(system, Syntax::Native).constraint(scanner)?;
                system.constraints.push(constraint);
            }
            (Some(logic @ ("ctl" | "ltl")), Pass::Formulas) => {
                let (start, own) = (scanner.position(), label(scanner, "the property's name")?);
                if !self.labels.insert(format!("property {own}")) {
                    return Err(Problem::new(scanner.since(start), "an earlier property has this name"));
                }
                let is_universal =
                    logic == "ltl" && ["on", "every", "path"].into_iter().all(|word| scanner.eat_word(word));
                scanner.expect(":")?;
                let claim = if logic == "ctl" {
                    Claim::Branching
                } else if is_universal {
                    Claim::EveryPath
                } else {
                    Claim::SomePath
                };
                let property = Reader::new(system, Syntax::Native).property(own, claim, scanner)?;
                system.properties.push(property);
            }
            _ => return Ok(()),
        }
        end(scanner)
    }

    fn reaction(&mut self, label: &str, whole: Scanner, scanner: &mut Scanner) -> Parsed<()> {
        let (system, line) = (&mut self.system, 0..whole.rest().len());
        let process = *self.process.get_or_insert_with(|| intern(&mut system.processes, ""));
        let mut part = |scanner: &mut Scanner| {
            if !scanner.eat("?") {
                return bag(scanner, |it| add_entity(&mut system.entities, it)).map(ReactionPart::Bag);
            }
            let own = name(scanner, "a parameter")?;
            let known = system.parameters().position(|it| it == own);
            Ok(known.map_or_else(|| system.add_parameter(own), ReactionPart::Parameter))
        };
        let reactants = part(scanner)?;
        let inhibitors = if scanner.eat("|") { part(scanner)? } else { ReactionPart::Bag(crate::Bag::new()) };
        scanner.expect("->")?;
        let reaction =
            Reaction { label: label.to_owned(), process, parts: [reactants, inhibitors, part(scanner)?] };
        if !self.labels.insert(label.to_owned()) {
            return Err(Problem::new(0..label.len(), "an earlier reaction has this label"));
        } else if !reaction.is_valid() {
            return Err(Problem::new(line, "it can never fire: a reactant is at a level that inhibits it"));
        }
        system.reactions.push(reaction);
        Ok(())
    }

    /// Reads an edge. The first edge starts at the initial location.
    fn edge(&mut self, scanner: &mut Scanner, pass: Pass) -> Parsed<()> {
        let system = &mut self.system;
        let from = intern(&mut system.locations, name(scanner, "a location")?);
        scanner.expect("->")?;
        let to = intern(&mut system.locations, label(scanner, "a location")?);
        let is_guarded = keyword(scanner, "if");
        if pass == Pass::Formulas {
            if is_guarded {
                system.edges[self.edges].guard = Reader::new(system, Syntax::Native).condition(scanner)?;
                scanner.expect(":")?;
            }
            self.edges += 1;
            return Ok(());
        }
        if is_guarded {
            scanner.take(
                scanner.rest().find(": ").or(scanner.rest().rfind(':')).unwrap_or(scanner.rest().len()),
            );
        }
        scanner.expect(":")?;
        let context = context(scanner, &system.processes, |it| add_entity(&mut system.entities, it))?;
        system.edges.push(Edge { from, to, guard: Condition::TRUE, context });
        end(scanner)
    }
}
