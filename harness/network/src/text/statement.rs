//! The grammar of one line.

use std::ops::Range;

use crnbench_base::{Problem, Scanner};

use super::Equation;
use crate::{Model, ModelError, Propensity, Rate};

/// A number, or the name of a parameter.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Number(f64),
    Name(&'a str),
}

pub(super) type Spanned<T> = (T, Range<usize>);

pub(super) struct WrittenReaction<'a> {
    pub(super) label: Option<&'a str>,
    pub(super) equation: Spanned<Equation>,
    pub(super) reversible: bool,
    /// There is either no rate, or one for each direction.
    pub(super) rates: Vec<Spanned<Value<'a>>>,
}

pub(super) enum Statement<'a> {
    Reaction(WrittenReaction<'a>),
    Amount {
        species: &'a str,
        constant: bool,
        count: &'a str,
    },
    /// `name = 5`: a parameter, or the initial count if the name is a species.
    Assignment {
        name: &'a str,
        value: Spanned<f64>,
    },
    /// `@species A B`: these are species, whether or not a reaction has them.
    Species(Vec<&'a str>),
    Propensity(Propensity),
}

pub(super) fn statements(text: &str) -> Result<Vec<Spanned<Statement<'_>>>, Problem> {
    let mut statements = Vec::new();
    let mut start = 0;
    for whole in text.split_inclusive(['\n', '\r']) {
        let comment = [whole.find('#'), whole.find("//")].into_iter().flatten().min();
        let code = whole[..comment.unwrap_or(whole.len())].trim_end();
        line(Scanner::within(text, start..start + code.len()), &mut statements)?;
        if statements.len() > 3 * Model::MAX_SIZE {
            let cause = ModelError::NetworkTooLarge { limit: Model::MAX_SIZE, parts: "reactions" };
            return Err(Problem::new(start..start + code.len(), cause));
        }
        start += whole.len();
    }
    Ok(statements)
}

pub(super) fn reactions<'s, 'a>(
    statements: &'s [Spanned<Statement<'a>>],
) -> impl Iterator<Item = (&'s WrittenReaction<'a>, &'s Range<usize>)> + Clone {
    statements.iter().filter_map(|(statement, span)| match statement {
        Statement::Reaction(reaction) => Some((reaction, span)),
        _ => None,
    })
}

/// Reads the statements of one line, whose comment is already cut off.
fn line<'a>(mut scanner: Scanner<'a>, into: &mut Vec<Spanned<Statement<'a>>>) -> Result<(), Problem> {
    loop {
        while scanner.eat(";") {}
        if scanner.at_end() {
            return Ok(());
        }
        let start = scanner.position();
        into.push((statement(&mut scanner)?, scanner.since(start)));
        if !ends_statement(&scanner) {
            return Err(scanner.expected("`;` or the end of the line"));
        }
    }
}

fn ends_statement(scanner: &Scanner) -> bool {
    scanner.at_end() || scanner.rest().starts_with(';')
}

fn statement<'a>(scanner: &mut Scanner<'a>) -> Result<Statement<'a>, Problem> {
    let mut keyword =
        |word| scanner.attempt(|ahead| (ahead.eat("@") && ahead.eat_word(word)).then_some(())).is_some();
    if keyword("species") {
        let names = std::iter::from_fn(|| scanner.name().inspect(|_| _ = scanner.eat(",")));
        return Ok(Statement::Species(names.collect()));
    }
    if keyword("propensity") {
        let start = scanner.position();
        let propensity = scanner.take_while(|c| c.is_alphabetic() || c == '-').parse();
        return propensity.map(Statement::Propensity).map_err(|why| Problem::new(scanner.since(start), why));
    }
    if let Some(species) = scanner.attempt(|ahead| ahead.name().filter(|_| ahead.eat("@"))) {
        let constant = scanner.eat_word("constant") || scanner.eat_word("c");
        if !constant && !scanner.eat_word("initial") && !scanner.eat_word("i") {
            return Err(scanner.expected("`initial` or `constant`"));
        }
        let (_, span) = lone_number(scanner)?;
        return Ok(Statement::Amount { species, constant, count: scanner.text_since(span.start) });
    }
    let assigned = |ahead: &mut Scanner<'a>| ahead.name().filter(|_| !ahead.eat("=>") && ahead.eat("="));
    if let Some(name) = scanner.attempt(assigned) {
        return Ok(Statement::Assignment { name, value: lone_number(scanner)? });
    }
    let start = scanner.position();
    let label = scanner.attempt(|ahead| {
        let label = ahead.take_while(|c| !":;>".contains(c)).trim_end();
        (!label.is_empty() && ahead.eat(":")).then_some(label)
    });
    if label.is_some_and(|label| label.contains(|c: char| c.is_control() && c != '\t')) {
        return Err(Problem::new(scanner.since(start), "a label cannot hold a control character"));
    }
    let start = scanner.position();
    let (equation, reversible) = Equation::scan(scanner)?;
    let equation = (equation, scanner.since(start));
    Ok(Statement::Reaction(WrittenReaction {
        label,
        equation,
        reversible,
        rates: rates(scanner, reversible)?,
    }))
}

/// `[k = 2]`, `[2]`, `@ 2`, `; 2` or nothing; two values for a reversible reaction.
fn rates<'a>(scanner: &mut Scanner<'a>, reversible: bool) -> Result<Vec<Spanned<Value<'a>>>, Problem> {
    let start = scanner.position();
    let rates = if scanner.eat("[") {
        let rates = rate_list(scanner)?;
        scanner.expect("]")?;
        rates
    } else if scanner.eat("@") {
        rate_list(scanner)?
    } else {
        // After `;` comes either ChemFlow's rate or the next statement.
        let chemflow = |ahead: &mut Scanner<'a>| {
            ahead.eat(";").then_some(())?;
            let keyed = ahead.rest().split(';').next().is_some_and(|next| next.contains('='));
            let rates = rate_list(ahead).ok().filter(|_| !keyed)?;
            ends_statement(ahead).then_some(rates)
        };
        scanner.attempt(chemflow).unwrap_or_default()
    };
    let complaint = match (rates.len(), reversible) {
        (2, true) if may_be_one_number(scanner.text_since(rates[0].1.start)) => {
            "this may be one rate or two; write decimals with a point, as in 0.5, and a space between two rates"
        }
        (0, _) | (1, false) | (2, true) => return Ok(rates),
        (_, false) => "a one-way reaction takes one rate (write decimals with a point, as in 1.5)",
        (_, true) => "a reversible reaction takes two rates, as in [kf = 2, kr = 3]",
    };
    Err(Problem::new(scanner.since(start), complaint))
}

/// Whether the text starts like `0,5`, `1,000.5` or `1.000,5`.
fn may_be_one_number(text: &str) -> bool {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let Some((before, after)) = text.split_once(',') else { return false };
    let is_whole = match before.split_once('.') {
        Some((high, low)) => !high.starts_with('0') && (1..=3).contains(&digits(high)) && low.len() == 3,
        None => digits(before) == before.len(),
    };
    is_whole && digits(after) > 0 && (digits(after) == 3 || !after[digits(after)..].starts_with('.'))
}

fn rate_list<'a>(scanner: &mut Scanner<'a>) -> Result<Vec<Spanned<Value<'a>>>, Problem> {
    let mut rates = Vec::new();
    loop {
        let start = scanner.position();
        if let Some(key) = scanner.attempt(|ahead| ahead.name().filter(|_| ahead.eat("="))) {
            let allowed: &[&str] = if rates.is_empty() { &["k", "kf"] } else { &["kr"] };
            if !allowed.iter().any(|known| known.eq_ignore_ascii_case(key)) {
                let message = format!("expected `{}`, found `{key}`", allowed.join("` or `"));
                return Err(Problem::new(start..start + key.len(), message));
            }
        }
        let start = scanner.position();
        let value = match scanner.name() {
            Some(name) => Value::Name(name),
            None => Value::Number(number(scanner)?),
        };
        rates.push((value, scanner.since(start)));
        if !scanner.eat(",") {
            return Ok(rates);
        }
    }
}

fn lone_number(scanner: &mut Scanner) -> Result<Spanned<f64>, Problem> {
    let (start, value) = (scanner.position(), number(scanner)?);
    if may_be_one_number(&format!("{}{}", scanner.text_since(start), scanner.rest().get(..2).unwrap_or(""))) {
        return Err(Problem::new(
            scanner.since(start),
            "write decimals with a point, and thousands with no comma",
        ));
    }
    Ok((value, scanner.since(start)))
}

/// Reads the sign too, so that a negative value is refused for what it is.
fn number(scanner: &mut Scanner) -> Result<f64, Problem> {
    let negative = !scanner.eat("+") && scanner.eat_any(&["-", "−"]);
    let value = scanner.number().ok_or_else(|| scanner.expected("a number"))?;
    Ok(if negative { -value } else { value })
}

/// One one-way reaction with an optional numeric rate, and nothing after it.
pub(crate) fn lone_reaction(scanner: &mut Scanner) -> Result<(Equation, Rate), Problem> {
    let start = scanner.position();
    let (equation, reversible) = Equation::scan(scanner)?;
    if reversible {
        return Err(Problem::new(scanner.since(start), "add each direction of a reversible reaction alone"));
    }
    let rate = match rates(scanner, false)?.pop() {
        None => Rate::ONE,
        Some((Value::Number(value), span)) => Rate::new(value).map_err(|why| Problem::new(span, why))?,
        Some((Value::Name(_), span)) => return Err(Problem::new(span, "expected a number")),
    };
    if scanner.at_end() { Ok((equation, rate)) } else { Err(scanner.expected("the end of the reaction")) }
}
