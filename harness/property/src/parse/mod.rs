//! From text to guards and properties.

mod grammar;
mod names;
mod operators;
mod slips;

use std::ops::Range;

use crnbench_base::{Problem, Scanner};
use crnbench_network::{Model, Quantity};

use crate::{Atom, Formula, Guard, Moment, Property, Relation, Term};

const MAX_DEPTH: usize = 40;
/// Operands are counted after definitions are expanded, so that a short text cannot grow without bound.
const MAX_OPERANDS: usize = 20_000;

const ESTIMATES: &str = "`#`, `P`, `mean`, `variance`, `median` and `rate`";

/// The names that a property may use: a network's species and labels, and definitions.
#[derive(Clone, Debug)]
pub struct Vocabulary<'a> {
    network: &'a Model,
    definitions: Vec<(String, String)>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(network: &'a Model) -> Self {
        Self { network, definitions: Vec::new() }
    }

    /// Lets `name` stand for a term or a formula, which may use earlier definitions.
    pub fn define(&mut self, name: &str, text: &str) -> Result<(), Problem> {
        let taken = self.network.find_species(name).is_some() || self.network.find_reaction(name).is_some();
        if taken || Scanner::new(name).name() != Some(name) {
            let cause = if taken { "the network uses that name" } else { "it is not a plain name" };
            return Err(Problem::new(0..text.len(), format!("cannot define `{name}`: {cause}")));
        }
        Parser::new(self, text, false).whole()?;
        self.definitions.push((name.to_owned(), text.to_owned()));
        Ok(())
    }

    pub fn property(&self, text: &str) -> Result<Property, Problem> {
        let property = Parser::new(self, text, false).finish()?;
        check_levels(&property.formula, 0..text.len())?;
        Ok(property)
    }

    /// Reads a term of estimates, such as `mean[X]`, as a claim that compares it with 0. Gives nothing for a
    /// condition.
    pub fn estimate(&self, text: &str) -> Result<Option<Property>, Problem> {
        let mut parser = Parser::new(self, text, false);
        let Value::Term(term) = parser.whole()?.value else { return Ok(None) };
        if !term.has_leaf(Atom::is_estimate) {
            let message =
                "expected a condition here, and this is a number; compare it, or put it in `mean[..]`";
            return Err(Problem::new(0..text.len(), message));
        }
        let formula = Formula::Compare(term, Relation::Equal, Term::Number(0.0));
        check_levels(&formula, 0..text.len())?;
        Ok(Some(Property { formula, quantities: parser.quantities.into_iter().collect() }))
    }

    /// In a guard, a bare name is an initial count.
    pub fn guard(&self, text: &str) -> Result<Guard, Problem> {
        let property = Parser::new(self, text, true).finish()?;
        if !property.formula.is_state_formula() || property.observed().next().is_some() {
            return Err(Problem::new(0..text.len(), "only initial counts can be used here"));
        }
        Ok(Guard(property))
    }
}

enum Value {
    Term(Term<Atom>),
    Formula(Formula<Atom>),
    /// An until outside brackets. Tools disagree on how tightly it binds, so it may not be combined.
    BareUntil(Formula<Atom>),
}

struct Parsed {
    value: Value,
    span: Range<usize>,
}

impl Parsed {
    fn term(self) -> Result<Term<Atom>, Problem> {
        match self.value {
            Value::Term(term) => Ok(term),
            _ => Err(Problem::new(self.span, "expected a number here, and this is a condition")),
        }
    }

    fn formula(self) -> Result<Formula<Atom>, Problem> {
        match self.value {
            Value::Formula(formula) => Ok(formula),
            Value::BareUntil(_) => Err(Problem::new(self.span, "put brackets around this until")),
            Value::Term(_) => Err(Problem::new(
                self.span,
                "expected a condition here, and this is a number; compare it, as in `X > 0`",
            )),
        }
    }
}

struct Parser<'a> {
    vocabulary: &'a Vocabulary<'a>,
    scanner: Scanner<'a>,
    quantities: indexmap::IndexSet<Quantity>,
    in_guard: bool,
    /// Whether the parser is inside a definition that was used with a prime.
    primed: bool,
    depth: usize,
    operands: usize,
}

impl<'a> Parser<'a> {
    fn new(vocabulary: &'a Vocabulary<'a>, text: &'a str, in_guard: bool) -> Self {
        let (scanner, quantities) = (Scanner::new(text), Default::default());
        Self { vocabulary, scanner, quantities, in_guard, primed: false, depth: 0, operands: 0 }
    }

    fn whole(&mut self) -> Result<Parsed, Problem> {
        let text = self.scanner.text();
        let parsed = self.expression().and_then(|parsed| {
            if self.scanner.at_end() { Ok(parsed) } else { Err(self.scanner.expected("an operator")) }
        });
        parsed.map_err(|problem| slips::explain(text, &problem).unwrap_or(problem))
    }

    fn finish(mut self) -> Result<Property, Problem> {
        let formula = self.whole()?.formula()?;
        Ok(Property { formula, quantities: self.quantities.into_iter().collect() })
    }

    fn parsed(&self, start: usize, value: Value) -> Parsed {
        Parsed { value, span: self.scanner.since(start) }
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T, Problem>) -> Result<T, Problem> {
        if self.depth == MAX_DEPTH {
            return Err(self.here(format!("a property may nest at most {MAX_DEPTH} levels deep")));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    fn spend(&mut self, operands: usize) -> Result<(), Problem> {
        self.operands += operands;
        if self.operands > MAX_OPERANDS {
            return Err(self.here(format!("a property may have at most {MAX_OPERANDS} operands")));
        }
        Ok(())
    }

    fn here(&self, message: String) -> Problem {
        Problem::new(self.scanner.position()..self.scanner.position(), message)
    }
}

/// Refuses mixtures that have no meaning, or two.
fn check_levels(formula: &Formula<Atom>, span: Range<usize>) -> Result<(), Problem> {
    let is_current = |atom: &Atom| atom.reading().is_some_and(|reading| reading.moment == Moment::Current);
    let is_path = |atom: &Atom| matches!(atom, Atom::Path(_) | Atom::FirstTime(_) | Atom::Average(..));
    let outer = formula.leaves();
    let mut levels = vec![outer.clone()];
    for atom in &outer {
        let mut inner = Vec::new();
        match atom {
            Atom::Fraction(formula) => formula.visit(&mut |atom| inner.push(atom)),
            Atom::Statistic(_, term) => term.visit(&mut |atom| inner.push(atom)),
            Atom::Rate(..) => {}
            _ => continue,
        }
        levels.push(inner);
    }
    if levels.len() > 1 && outer.iter().any(|atom| is_current(atom) || is_path(atom)) {
        return Err(Problem::new(
            span,
            format!("with {ESTIMATES}, whatever reads a run goes inside their brackets"),
        ));
    }
    if levels.iter().any(|atoms| atoms.iter().any(|it| is_current(it)) && atoms.iter().any(|it| is_path(it)))
    {
        return Err(Problem::new(
            span,
            "a count beside a path operator or an average is ambiguous: write `X[0]` for the start or `FG(..)` for the end",
        ));
    }
    Ok(())
}
