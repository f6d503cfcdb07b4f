//! The line format of brsim and HERESY. Its sequence of contexts becomes an automaton with one path.

use crnbench_base::Problem;

use crate::condition::Condition;
use crate::system::Edge;
use crate::tokens::{EMPTY, Parsed, WordError, intern};
use crate::{Bag, Reaction, ReactionPart, System};

pub(super) fn parse(text: &str) -> Parsed<System> {
    let (mut system, mut start) = (System::default(), 0);
    system.processes.insert(String::new());
    for line in text.split('\n') {
        let wrong = |message: &str| Problem::new(start..start + line.len(), message);
        let (entities, in_contexts) = (&mut system.entities, !system.locations.is_empty());
        let mut set = |list: &str, is_sum: bool| {
            let names = names(list, is_sum).map_err(|why| Problem::new(start..start + line.len(), why))?;
            Ok(names.into_iter().map(|it| (intern(entities, it), 1)).collect::<Bag>())
        };
        let is_title = system.reactions.is_empty()
            && line.split(',').map(|it| it.trim().to_lowercase()).eq(["reactants", "inhibitors", "products"]);
        match line.trim() {
            "" => {}
            _ if is_title => {}
            _ if line.contains('"') => return Err(wrong("the line format has no quotation marks")),
            _ if line.contains(['{', '}', ';', '=']) || line.contains(": ") => {
                return Err(wrong(
                    "this is read as the line format, which has only names; crnbench's own format starts with `format 1`",
                ));
            }
            "---" if in_contexts => return Err(wrong("the contexts have begun already")),
            "---" => _ = system.locations.insert("0".to_owned()),
            _ if in_contexts && (line.contains(',') || line.contains("->")) => {
                return Err(wrong("a context is names with spaces between"));
            }
            _ if in_contexts => {
                let (from, context) = (system.edges.len(), [(0, set(line, false)?)].into());
                system.edges.push(Edge { from, to: from + 1, guard: Condition::TRUE, context });
                system.locations.insert((from + 1).to_string());
            }
            _ => {
                let parts = match (line.split(',').collect::<Vec<_>>().as_slice(), line.split_once("->")) {
                    ([reactants, inhibitors, products], None) => {
                        [reactants, inhibitors, products].map(|it| set(it, false))
                    }
                    ([_], Some((reactants, rest))) if !reactants.contains('|') && !rest.contains("->") => {
                        let (products, inhibitors) = rest.split_once('|').unwrap_or((rest, ""));
                        [reactants, inhibitors, products].map(|it| set(it, true))
                    }
                    _ => {
                        return Err(wrong(
                            "expected `reactants, inhibitors, products` or `reactants -> products | inhibitors`",
                        ));
                    }
                };
                let [reactants, inhibitors, products] = parts;
                let label = format!("r{}", system.reactions.len() + 1);
                system.reactions.push(Reaction {
                    label,
                    process: 0,
                    parts: [reactants?, inhibitors?, products?].map(ReactionPart::Bag),
                });
            }
        }
        start += line.len() + 1;
    }
    Ok(system)
}

/// A `+` stands between names, or ends one such as `Ca2+`. Only in a sum can `a+b` be told to be two.
fn names(list: &str, is_sum: bool) -> Result<Vec<&str>, WordError> {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let words = || list.split_whitespace().filter(|it| !EMPTY.contains(it));
    if let Some(word) = words().find(|it| it.strip_suffix(['.', ')', ':']).is_some_and(is_number)) {
        return Err(WordError::Numbering(word.to_owned()));
    }
    // Entities may be numbers, but one that stands next to a name is more likely its level.
    let terms = list
        .split('+')
        .map(|term| term.split_whitespace().filter(|it| !EMPTY.contains(it)).collect::<Vec<_>>());
    for term in terms.filter(|term| !term.iter().all(|it| is_number(it))) {
        if let Some(number) = term.into_iter().find(|it| is_number(it)) {
            return Err(WordError::AmbiguousNumber(number.to_owned()));
        }
    }
    let mut names = Vec::new();
    for word in words().filter(|it| *it != "+") {
        if !word.trim_end_matches('+').contains('+') {
            names.push(word);
        } else if is_sum && word.split('+').all(|it| !it.is_empty()) {
            names.extend(word.split('+'));
        } else {
            return Err(WordError::AmbiguousPlus);
        }
    }
    Ok(names)
}
