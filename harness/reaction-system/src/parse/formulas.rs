//! Conditions and formulas, in our syntax and in that of ReactICS.

use crnbench_base::{Problem, Scanner, unknown};

use super::lower::{Join, Operator, Tree};
use crate::condition::{Condition, Term};
use crate::tokens::{Parsed, WordError, end, find, level, name, named};
use crate::{Claim, Property, System};

const MAX_DEPTH: usize = 100;
const BRANCHING: [&str; 8] = ["EX", "EF", "EG", "EU", "AX", "AF", "AG", "AU"];
const KNOWLEDGE: [&str; 6] = ["K", "NK", "UE", "NE", "C", "NC"];
const LINEAR: [&str; 5] = ["X", "F", "G", "U", "R"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Native,
    /// In ReactICS all binary operators bind alike, to the left.
    Reactics,
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    system: &'a System,
    syntax: Syntax,
    /// There is no claim while a condition is read.
    claim: Option<Claim>,
    /// In a constraint, atoms read parameters and not processes.
    is_constraint: bool,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(system: &'a System, syntax: Syntax) -> Self {
        Self { system, syntax, claim: None, is_constraint: false, depth: 0 }
    }

    pub(super) fn property(self, name: &str, claim: Claim, scanner: &mut Scanner) -> Parsed<Property> {
        let text = scanner.rest().split_whitespace().collect::<Vec<_>>().join(" ");
        let tree = Self { claim: Some(claim), ..self }.formula(scanner)?;
        end(scanner).map(|()| Property { name: name.to_owned(), text, formula: tree.into_formula(claim) })
    }

    pub(super) fn condition(self, scanner: &mut Scanner) -> Parsed<Condition> {
        match (Self { claim: None, ..self }).formula(scanner)? {
            Tree::Condition(condition) => Ok(condition),
            _ => unreachable!("no operator is read without a claim"),
        }
    }

    pub(super) fn constraint(self, scanner: &mut Scanner) -> Parsed<Condition> {
        Self { is_constraint: true, ..self }.condition(scanner)
    }

    fn deeper(self, scanner: &Scanner) -> Parsed<Self> {
        let too_deep = || {
            Problem::new(
                scanner.position()..scanner.position(),
                format!("a formula may nest at most {MAX_DEPTH} deep"),
            )
        };
        (self.depth < MAX_DEPTH).then_some(Self { depth: self.depth + 1, ..self }).ok_or_else(too_deep)
    }

    fn formula(mut self, scanner: &mut Scanner) -> Parsed<Tree> {
        if self.syntax == Syntax::Native {
            let left = self.chain(scanner, &[("||", Join::Any), ("^", Join::Odd), ("&&", Join::All)])?;
            return Ok(if scanner.eat("->") {
                Tree::join(Join::Any, vec![left.not(), self.deeper(scanner)?.formula(scanner)?])
            } else {
                left
            });
        }
        let mut left = self.unary(scanner)?;
        let words = [("AND", Join::All), ("OR", Join::Any), ("XOR", Join::Odd), ("IMPLIES", Join::Any)];
        while let Some((word, join)) = words.into_iter().find(|(word, _)| keyword(scanner, word)) {
            self = self.deeper(scanner)?;
            let mut list = vec![if word == "IMPLIES" { left.not() } else { left }, self.unary(scanner)?];
            while word != "IMPLIES" && keyword(scanner, word) {
                list.push(self.unary(scanner)?);
            }
            left = Tree::join(join, list);
        }
        Ok(left)
    }

    /// The loosest operator comes first.
    fn chain(self, scanner: &mut Scanner, operators: &[(&str, Join)]) -> Parsed<Tree> {
        let Some(((sign, join), tighter)) = operators.split_first() else { return self.unary(scanner) };
        let mut list = vec![self.chain(scanner, tighter)?];
        while scanner.eat(sign) {
            list.push(self.chain(scanner, tighter)?);
        }
        Ok(if list.len() == 1 { list.remove(0) } else { Tree::join(*join, list) })
    }

    fn unary(self, scanner: &mut Scanner) -> Parsed<Tree> {
        let inner = self.deeper(scanner)?;
        if scanner.eat_any(&["!", "~"]) {
            Ok(inner.unary(scanner)?.not())
        } else if scanner.eat("(") {
            let tree = inner.formula(scanner)?;
            scanner.expect(")").map(|()| tree)
        } else if let Some(tree) = inner.operator(scanner)? {
            Ok(tree)
        } else {
            self.atom(scanner).map(Tree::Condition)
        }
    }

    /// In our syntax a name is an operator only before a bracket, so entities may be called `X` or `U`.
    fn operator(self, scanner: &mut Scanner) -> Parsed<Option<Tree>> {
        let (mut ahead, start, is_native) = (*scanner, scanner.position(), self.syntax == Syntax::Native);
        let Ok(mut word) = name(&mut ahead, "").map(str::to_owned) else { return Ok(None) };
        if if is_native { !ahead.rest().starts_with(['(', '[']) } else { ahead.rest().starts_with('.') } {
            return Ok(None);
        }
        let (mut context, mut group) = (Condition::TRUE, Vec::new());
        if !is_native && self.claim.is_some() && ahead.eat("<") {
            context = self.condition(&mut ahead)?;
            ahead.expect(">")?;
            word += name(&mut ahead, "X, F, G or U")?;
        }
        let known = match self.claim {
            None => Vec::new(),
            Some(Claim::Branching) => [&BRANCHING[..], &KNOWLEDGE].concat(),
            Some(_) => LINEAR.to_vec(),
        };
        let Some(word) = known.iter().copied().find(|it| *it == word) else {
            let message = match self.syntax {
                Syntax::Reactics => {
                    format!("expected an operator, or an entity as process.entity, found `{word}`")
                }
                Syntax::Native if known.is_empty() => "a condition has no temporal operators".to_owned(),
                Syntax::Native => {
                    format!("`{word}` is no operator of this logic, which has {}", known.join(", "))
                }
            };
            return Err(Problem::new(ahead.since(start), message));
        };
        *scanner = ahead;
        if KNOWLEDGE.contains(&word) {
            scanner.expect("[")?;
            while group.is_empty() || !scanner.eat("]") {
                group.push(named(scanner, "a process", |it| find(&self.system.processes, "process", it))?);
                scanner.eat(",");
            }
        } else if is_native && scanner.eat("[") {
            context = self.condition(scanner)?;
            scanner.expect("]")?;
        }
        let operands = if word.ends_with(['U', 'R']) {
            scanner.expect("(")?;
            let first = self.formula(scanner)?;
            scanner.expect(",")?;
            let second = self.formula(scanner)?;
            scanner.expect(")").map(|()| vec![first, second])?
        } else {
            vec![self.unary(scanner)?]
        };
        Ok(Some(Tree::Operator(Box::new(Operator { word, context, group, operands }))))
    }

    fn atom(self, scanner: &mut Scanner) -> Parsed<Condition> {
        let is_native = self.syntax == Syntax::Native;
        if is_native
            && let Some(truth) = ["false", "true"].into_iter().position(|word| keyword(scanner, word))
        {
            return Ok(if truth == 1 { Condition::TRUE } else { Condition::Any(Vec::new()) });
        }
        let (start, left) = (scanner.position(), self.term(scanner)?);
        let Some(sign) =
            ["<=", ">=", "==", "!=", "<", ">", "="].into_iter().find(|sign| is_native && scanner.eat(sign))
        else {
            return match left {
                Term::Number(_) => Err(Problem::new(
                    scanner.since(start),
                    "a number is no condition; an entity of this name needs double quotes",
                )),
                Term::Level { .. } => Ok(Condition::AtLeast(left, Term::Number(1))),
            };
        };
        let (right, not) = (self.term(scanner)?, |it| Condition::Not(Box::new(it)));
        let (above, below) = (Condition::AtLeast(left, right), Condition::AtLeast(right, left));
        Ok(match sign {
            ">=" => above,
            "<=" => below,
            ">" => not(below),
            "<" => not(above),
            "!=" => not(Condition::All(vec![above, below])),
            _ => Condition::All(vec![above, below]),
        })
    }

    fn term(self, scanner: &mut Scanner) -> Parsed<Term> {
        let (system, mut ahead) = (self.system, *scanner);
        let word = name(&mut ahead, "");
        let owner = if word.as_ref().is_ok_and(|it| it.bytes().all(|byte| byte.is_ascii_digit())) {
            return level(scanner, 0).map(Term::Number);
        } else if self.is_constraint {
            scanner.expect("?")?;
            let place = |it: &str| {
                system
                    .parameters()
                    .position(|own| own == it)
                    .ok_or_else(|| unknown("parameter", it, system.parameters()).into())
            };
            named(scanner, "a parameter", place).and_then(|it| scanner.expect(".").map(|()| it))?
        } else if ahead.eat(".") {
            named(scanner, "a process", |it| find(&system.processes, "process", it))
                .and_then(|it| scanner.expect(".").map(|()| it))?
        } else if system.processes() > 1 {
            return Err(scanner.expected("process.entity, since there are several processes"));
        } else {
            0
        };
        let start = scanner.position();
        let entity = if scanner.eat("\"") {
            let quoted = scanner.take_while(|c| c != '"');
            scanner.expect("\"")?;
            find(&system.entities, "entity", quoted).map_err(|why| Problem::new(scanner.since(start), why))?
        } else {
            let is_operator = |word: &str| BRANCHING.iter().chain(&LINEAR).any(|it| *it == word);
            let mend = |word: &str, why| {
                if is_operator(word) { WordError::OperatorAsEntity(word.to_owned()) } else { why }
            };
            named(scanner, "an entity", |it| {
                find(&system.entities, "entity", it).map_err(|why| mend(it, why))
            })?
        };
        Ok(Term::Level { owner, entity })
    }
}

pub(super) fn keyword(scanner: &mut Scanner, word: &str) -> bool {
    scanner
        .attempt(|it| name(it, "").ok().filter(|found| *found == word && !it.rest().starts_with('.')))
        .is_some()
}
