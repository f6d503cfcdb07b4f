//! Infix operators, from the loosest to the tightest.

use crnbench_base::{Problem, Scanner};

use super::{Parsed, Parser, Value};
use crate::{Atom, Formula, Operator, Relation, Temporal, Term};

pub(super) fn relation(scanner: &mut Scanner) -> Option<Relation> {
    let spellings: [(&[&str], Relation); 6] = [
        (&["<=", "≤"], Relation::AtMost),
        (&[">=", "≥"], Relation::AtLeast),
        (&["!=", "≠"], Relation::Unequal),
        (&["==", "="], Relation::Equal),
        (&["<"], Relation::Less),
        (&[">"], Relation::Greater),
    ];
    if scanner.rest().starts_with("=>") {
        return None;
    }
    spellings.into_iter().find(|(symbols, _)| scanner.eat_any(symbols)).map(|(_, relation)| relation)
}

type Level<'a> = fn(&mut Parser<'a>) -> Result<Parsed, Problem>;

impl<'a> Parser<'a> {
    /// Everything that stands between brackets, or alone.
    pub(super) fn expression(&mut self) -> Result<Parsed, Problem> {
        let parsed = self.nested(Self::implication)?;
        Ok(match parsed.value {
            Value::BareUntil(formula) => Parsed { value: Value::Formula(formula), span: parsed.span },
            _ => parsed,
        })
    }

    fn implication(&mut self) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        let premise = self.list(&["||", "|"], Formula::Any, Self::conjunction)?;
        if !self.scanner.eat_any(&["->", "=>", "→"]) {
            return Ok(premise);
        }
        let operands = vec![premise.formula()?.negated(), self.nested(Self::implication)?.formula()?];
        Ok(self.parsed(start, Value::Formula(Formula::Any(operands))))
    }

    fn conjunction(&mut self) -> Result<Parsed, Problem> {
        self.list(&["&&", "&"], Formula::All, Self::until)
    }

    fn list(
        &mut self,
        symbols: &[&str],
        join: fn(Vec<Formula<Atom>>) -> Formula<Atom>,
        operand: Level<'a>,
    ) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        let first = operand(self)?;
        if !self.scanner.eat_any(symbols) {
            return Ok(first);
        }
        let mut operands = vec![first.formula()?, operand(self)?.formula()?];
        while self.scanner.eat_any(symbols) {
            operands.push(operand(self)?.formula()?);
        }
        Ok(self.parsed(start, Value::Formula(join(operands))))
    }

    fn until(&mut self) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        let hold = self.negation()?;
        if self.scanner.attempt(|scanner| scanner.name().filter(|name| *name == "U")).is_none() {
            return Ok(hold);
        }
        let window = self.window()?;
        let until = Temporal::Until(hold.along_path()?, window, self.negation()?.along_path()?);
        Ok(self.parsed(start, Value::BareUntil(Formula::Leaf(Atom::Path(Box::new(until))))))
    }

    fn negation(&mut self) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        if !self.scanner.eat_any(&["!", "¬"]) {
            return self.comparison();
        }
        let operand = self.nested(Self::negation)?.formula()?;
        Ok(self.parsed(start, Value::Formula(operand.negated())))
    }

    /// `a < b < c` is `a < b && b < c`.
    fn comparison(&mut self) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        let first = self.sum()?;
        let mut next = relation(&mut self.scanner);
        if next.is_none() {
            return Ok(first);
        }
        let (mut left, mut links) = (first.term()?, Vec::new());
        while let Some(link) = next {
            let before = self.operands;
            let right = self.sum()?.term()?;
            next = relation(&mut self.scanner);
            if next.is_some() {
                self.spend(self.operands - before)?;
            }
            links.push(Formula::Compare(left, link, right.clone()));
            left = right;
        }
        let formula = if links.len() == 1 { links.remove(0) } else { Formula::All(links) };
        Ok(self.parsed(start, Value::Formula(formula)))
    }

    fn sum(&mut self) -> Result<Parsed, Problem> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Parsed, Problem> {
        self.chain(
            &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
            Self::signed,
        )
    }

    fn chain(&mut self, operators: &[(&str, Operator)], operand: Level<'a>) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        let first = operand(self)?;
        let mut rest = Vec::new();
        while !self.scanner.rest().starts_with("->")
            && let Some((_, operator)) = operators.iter().find(|(symbol, _)| self.scanner.eat(symbol))
        {
            rest.push((*operator, operand(self)?.term()?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(self.parsed(start, Value::Term(Term::Chain(Box::new(first.term()?), rest))))
    }

    fn signed(&mut self) -> Result<Parsed, Problem> {
        let start = self.scanner.position();
        if !self.scanner.eat("-") {
            let value = self.primary()?;
            return Ok(self.parsed(start, value));
        }
        let term = match self.nested(Self::signed)?.term()? {
            Term::Number(number) => Term::Number(-number),
            term => Term::Chain(Box::new(Term::Number(-1.0)), vec![(Operator::Multiply, term)]),
        };
        Ok(self.parsed(start, Value::Term(term)))
    }
}
