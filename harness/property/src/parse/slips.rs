//! Explains an operator that is written in another language's way.
//!
//! No name is reserved, so the grammar takes such an operator for a species, and its own message would mislead.
//! Only text that the grammar has refused comes here.

use crnbench_base::{Problem, Scanner};

use super::grammar::relation;
use super::operators::window;
use crate::{Function, Relation, Statistic};

/// A slip is looked for in the last few names before the problem.
const NAMES: usize = 3;

/// Gives the slip that the problem lies in, if there is one.
pub(super) fn explain(text: &str, problem: &Problem) -> Option<Problem> {
    if text.get(problem.span.start..).is_some_and(|rest| rest.starts_with('^')) {
        return Some(Problem::new(problem.span.clone(), "a property has no powers; write `Y * Y` for `Y^2`"));
    }
    let (mut scanner, mut names) = (Scanner::new(text), Vec::new());
    while !scanner.at_end() && scanner.position() <= problem.span.start {
        let start = scanner.position();
        match scanner.name() {
            Some(name) => names.push((start, name, scanner)),
            None if scanner.number().is_some() => {}
            None => _ = scanner.take(scanner.rest().chars().next()?.len_utf8()),
        }
    }
    names.into_iter().rev().take(NAMES).find_map(|(start, name, mut ahead)| {
        // The grammar gets past the name of a species, so `X > 0 Y > 0` is a comparison that lacks its `&&`.
        let is_compared = name != "U" && problem.span.start > start && relation(&mut { ahead }).is_some();
        let advice = slip(name, &mut ahead)?;
        let is_comparison = is_compared && ahead.rest().starts_with(char::is_alphabetic);
        (problem.span.start <= ahead.position() && !is_comparison)
            .then(|| Problem::new(ahead.since(start), advice))
    })
}

/// Reads on from a name to the end of the slip that it starts.
fn slip(name: &str, ahead: &mut Scanner) -> Option<String> {
    let spelt = |symbol: &str| Some(format!("write `{symbol}` for `{name}`"));
    match name {
        "F" | "G" | "FG" | "X" | "U" => temporal(name, ahead),
        "P" => probability(ahead),
        "GF" if starts_operand(*ahead) => spelt("G(F(...))"),
        "and" | "AND" if starts_operand(*ahead) => spelt("&&"),
        "or" | "OR" if starts_operand(*ahead) => spelt("||"),
        "not" | "NOT" if starts_operand(*ahead) => spelt("!"),
        "implies" | "IMPLIES" if starts_operand(*ahead) => spelt("->"),
        "until" if starts_operand(*ahead) => spelt("U"),
        _ if ahead.rest().starts_with('(') || !starts_operand(*ahead) => None,
        "TIME" | "average" => Some(format!("`{name}` takes round brackets, as in `{name}(...)`")),
        _ => (Statistic::ALL.iter().any(|it| it.name() == name))
            .then(|| format!("`{name}` takes square brackets, as in `{name}[X]`")),
    }
}

fn starts_operand(mut ahead: Scanner) -> bool {
    let rest = ahead.rest();
    rest.starts_with('(')
        || rest.starts_with('!') && !rest.starts_with("!=")
        || ahead.name().is_some_and(|it| it != "U")
}

fn temporal(name: &str, ahead: &mut Scanner) -> Option<String> {
    let start = ahead.position();
    let example =
        |bound: &str| if name == "U" { format!("p U{bound} q") } else { format!("{name}{bound}(p)") };
    let needs_brackets =
        |bound: &str| format!("`{name}` takes its condition in round brackets, as in `{}`", example(bound));
    let takes_no_bound = match name {
        "X" => Some("`X(p)` reads the next state, and takes no time bound; `F<=10(p)` sets a deadline"),
        "FG" => Some(
            "`FG(p)` reads the end of the run, and takes no time bound; `G>=10(p)` reads from time 10 on",
        ),
        _ => None,
    };
    let advice = if ahead
        .attempt(|it| {
            it.eat("[").then(|| it.take_while(|c| c != ']')).filter(|it| it.contains(['<', '>', '=']))
        })
        .is_some()
    {
        return (name != "U").then(|| needs_brackets(""));
    } else if ahead.attempt(|it| window(it).filter(|_| starts_operand(*it))).is_some() {
        let is_right = name == "U" || ahead.rest().starts_with('(') && takes_no_bound.is_none();
        (!is_right).then(|| needs_brackets(ahead.text_since(start)))?
    } else if let Some(bound) = ahead.attempt(strict_bound) {
        format!("a time bound includes its end; write `{}`", example(&bound))
    } else if ahead.attempt(|it| other_bound(it).filter(|()| starts_operand(*it))).is_some() {
        format!(
            "write a time bound as in `{}`, `{}` or `{}`",
            example("<=10"),
            example(">=10"),
            example("[5, 10]")
        )
    } else if name == "U" {
        let has_two = ahead
            .attempt(|it| it.eat("(").then(|| it.take_while(|c| !",()".contains(c))).filter(|_| it.eat(",")));
        return has_two.map(|_| "`U` stands between its two conditions, as in `p U q`".to_owned());
    } else {
        return (!ahead.rest().starts_with('(') && starts_operand(*ahead)).then(|| needs_brackets(""));
    };
    Some(takes_no_bound.map_or(advice, str::to_owned))
}

/// Reads `<10` or `>10` before an operand, and gives the bound that includes its end.
fn strict_bound(ahead: &mut Scanner) -> Option<String> {
    let symbol = match relation(ahead)? {
        Relation::Less => "<=",
        Relation::Greater => ">=",
        _ => return None,
    };
    let start = ahead.position();
    ahead.number().filter(|_| starts_operand(*ahead)).map(|_| format!("{symbol}{}", ahead.text_since(start)))
}

/// Reads a bound that the language lacks, such as `=5`, `<=T`, `[0..10]` or `(0, 10)`.
fn other_bound(ahead: &mut Scanner) -> Option<()> {
    if relation(ahead).is_some() {
        let is_constant = |name: &&str| Function::ALL.iter().all(|it| it.name() != *name);
        return ahead.number().map(drop).or_else(|| ahead.name().filter(is_constant).map(drop));
    }
    ahead.eat_any(&["[", "("]).then(|| ahead.number())??;
    let rest = ahead.take_while(|c| !"])<>=".contains(c));
    (ahead.eat("]") || rest.contains(',') && ahead.eat(")")).then_some(())
}

fn probability(ahead: &mut Scanner) -> Option<String> {
    let is_slip = if relation(ahead).is_none() {
        let rest = ahead.rest();
        rest.starts_with('(') || rest.starts_with('[') && rest.split(']').next()?.contains(['<', '>', '='])
    } else if ahead.eat("?") {
        return Some(
            "leave out `P=?` and its brackets: `check` gives the probability of any condition".to_owned(),
        );
    } else {
        ahead.number()?;
        if ahead.eat("%") { ahead.rest().starts_with('[') } else { starts_operand(*ahead) }
    };
    is_slip.then(|| {
        "write a bound on a probability as in `P>=0.9 [p]`, from 0 to 1 and with square brackets".to_owned()
    })
}
