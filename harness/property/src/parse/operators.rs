//! Prefix operators and calls. No name is reserved: what follows `F`, `G`, `X` or `P` decides
//! whether it is an operator or a species.

use crnbench_base::{Problem, Scanner};

use super::grammar::relation;
use super::{ESTIMATES, Parsed, Parser, Value};
use crate::interval::LARGEST_EXACT;
use crate::{Atom, Formula, Function, Operator, Statistic, Temporal, Term, Window};

pub(super) fn window(scanner: &mut Scanner) -> Option<Window> {
    scanner.attempt(|scanner| {
        if scanner.eat_any(&["<=", "≤"]) {
            return Some(Window { from: 0.0, to: scanner.number()? });
        }
        if scanner.eat_any(&[">=", "≥"]) {
            return Some(Window { from: scanner.number()?, to: f64::INFINITY });
        }
        let from = scanner.eat("[").then(|| scanner.number())??;
        let to = scanner.eat(",").then(|| scanner.number())??;
        scanner.eat("]").then_some(Window { from, to })
    })
}

impl Parsed {
    /// The operand of a path operator.
    pub(super) fn along_path(self) -> Result<Formula<Atom>, Problem> {
        let span = self.span.clone();
        let formula = self.formula()?;
        if formula.has_leaf(|atom| !matches!(atom, Atom::Count(_) | Atom::Path(_))) {
            return Err(Problem::new(
                span,
                format!("`TIME`, `average`, {ESTIMATES} cannot stand inside a path operator"),
            ));
        }
        Ok(formula)
    }
}

impl Parser<'_> {
    pub(super) fn window(&mut self) -> Result<Window, Problem> {
        let start = self.scanner.position();
        match window(&mut self.scanner).unwrap_or(Window::WHOLE) {
            Window { from, to } if from > to || from.is_infinite() => {
                Err(Problem::new(self.scanner.since(start), "this window holds no time"))
            }
            window => Ok(window),
        }
    }

    pub(super) fn primary(&mut self) -> Result<Value, Problem> {
        self.spend(1)?;
        let start = self.scanner.position();
        if let Some(number) = self.scanner.number() {
            return self.decimal(number, start).map(Value::Term);
        }
        if self.scanner.rest().starts_with('(') {
            return Ok(self.bracketed("(", ")")?.value);
        }
        if self.scanner.eat("#") {
            return self.fraction().map(Value::Term);
        }
        let before = self.scanner;
        if let Some(name) = self.scanner.name()
            && let Some(value) = self.operator(name, start)?
        {
            return Ok(value);
        }
        self.scanner = before;
        self.named()
    }

    /// The number just read. One with more digits than a float holds becomes a sum of parts that floats do hold.
    fn decimal(&mut self, nearest: f64, start: usize) -> Result<Term<Atom>, Problem> {
        const DIGITS: usize = 15;
        let text = self.scanner.text_since(start);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        if nearest >= LARGEST_EXACT && mantissa == text {
            let message = "a number must be below 2^53, or have an exponent, as in 1e20";
            return Err(Problem::new(self.scanner.since(start), message));
        }
        let digits = mantissa.replace('.', "");
        let digits = digits.trim_start_matches('0');
        if nearest != 0.0
            && (!(1e-270..1e270).contains(&nearest) || digits.trim_end_matches('0').len() > 2 * DIGITS)
        {
            let message =
                "a number must be 0 or between 1e-270 and 1e270, with at most 30 significant digits";
            return Err(Problem::new(self.scanner.since(start), message));
        }
        let digits = digits.trim_end_matches('0');
        if digits.len() <= DIGITS
            || format!("{nearest:e}").replace('.', "").starts_with(&format!("{digits}e"))
        {
            return Ok(Term::Number(nearest));
        }
        let zeros = mantissa.chars().take_while(|c| ['0', '.'].contains(c)).filter(|c| *c == '0').count();
        let point = mantissa.find('.').unwrap_or(mantissa.len()) as i64 - zeros as i64
            + exponent.parse().unwrap_or(0);
        let part =
            |digits: &str, point: i64| Term::Number(format!("0.{digits}e{point}").parse().unwrap_or(0.0));
        let rest = vec![(Operator::Add, part(&digits[DIGITS..], point - DIGITS as i64))];
        Ok(Term::Chain(Box::new(part(&digits[..DIGITS], point)), rest))
    }

    /// Reads on from `name` if it is used as an operator.
    fn operator(&mut self, name: &str, start: usize) -> Result<Option<Value>, Problem> {
        let mut ahead = self.scanner;
        if matches!(name, "F" | "G" | "average") {
            window(&mut ahead);
        }
        if ahead.eat("(") {
            return self.call(name, start).map(Some);
        }
        if self.scanner.rest().starts_with('[') && !self.is_count(name) {
            if let Some(statistic) =
                Statistic::ALL.into_iter().find(|it| name.eq_ignore_ascii_case(it.name()))
            {
                let operand = self.estimated()?.term()?;
                return Ok(Some(Value::Term(Term::Leaf(Atom::Statistic(statistic, Box::new(operand))))));
            } else if name == "average" {
                let message =
                    "write `average(X)` or `average[20, 100](X)` over time, and `mean[X]` over runs";
                return Err(Problem::new(self.scanner.since(start), message));
            }
        }
        let mut ahead = self.scanner;
        // `rate[0]` and `rate[t]` are counts of a species of that name.
        if name == "rate" && ahead.eat("[") && ahead.take_while(|c| c != ']').contains([':', '"']) {
            return self.rate().map(|atom| Some(Value::Term(Term::Leaf(atom))));
        }
        let mut ahead = self.scanner;
        if name == "P"
            && let (Some(relation), Some(bound)) = (relation(&mut ahead), ahead.number())
            && ahead.rest().starts_with('[')
        {
            if bound > 1.0 {
                return Err(Problem::new(ahead.since(start), "a probability is at most 1"));
            }
            self.scanner = ahead;
            return Ok(Some(Value::Formula(Formula::Compare(
                self.fraction()?,
                relation,
                Term::Number(bound),
            ))));
        }
        Ok(None)
    }

    fn call(&mut self, name: &str, start: usize) -> Result<Value, Problem> {
        let named = self.scanner.since(start);
        let temporal = match name {
            "G" => Temporal::Always(self.window()?, self.path_operand()?),
            "F" => Temporal::Eventually(self.window()?, self.path_operand()?),
            "FG" => Temporal::EventuallyAlways(self.path_operand()?),
            "X" => Temporal::Next(self.path_operand()?),
            "TIME" => return Ok(Value::Term(Term::Leaf(Atom::FirstTime(Box::new(self.path_operand()?))))),
            "average" => return self.average().map(|atom| Value::Term(Term::Leaf(atom))),
            _ if Statistic::ALL.iter().any(|it| it.name() == name) => {
                return Err(Problem::new(
                    named,
                    format!("`{name}` takes square brackets, as in `{name}[X]`"),
                ));
            }
            _ => {
                let Some(function) = Function::ALL.into_iter().find(|it| it.name() == name) else {
                    let known = ["G", "F", "FG", "X", "TIME", "average"]
                        .into_iter()
                        .chain(Function::ALL.map(Function::name));
                    return Err(Problem::new(named, crnbench_base::unknown("operator", name, known)));
                };
                return self
                    .arguments(function)
                    .map(|arguments| Value::Term(Term::Call(function, arguments)));
            }
        };
        Ok(Value::Formula(Formula::Leaf(Atom::Path(Box::new(temporal)))))
    }

    fn average(&mut self) -> Result<Atom, Problem> {
        let (window, operand) = (self.window()?, self.bracketed("(", ")")?);
        let (span, term) = (operand.span.clone(), operand.term()?);
        if term.has_leaf(|atom| atom.reading().is_none()) {
            return Err(Problem::new(span, "`average` takes a term of counts, such as `X + 2 * Y`"));
        }
        Ok(Atom::Average(window, Box::new(term)))
    }

    /// Whether a name that was just read goes on as a count, such as `mean[0]` for a species of that name.
    fn is_count(&self, name: &str) -> bool {
        let (network, mut ahead) = (self.vocabulary.network, self.scanner);
        (network.find_species(name).is_some() || network.find_reaction(name).is_some())
            && ahead.eat("[")
            && (ahead.eat_word("t") || ahead.number().is_some())
            && ahead.eat("]")
    }

    fn arguments(&mut self, function: Function) -> Result<Vec<Term<Atom>>, Problem> {
        self.scanner.expect("(")?;
        let mut arguments = vec![self.expression()?.term()?];
        while matches!(function, Function::Min | Function::Max) && self.scanner.eat(",") {
            arguments.push(self.expression()?.term()?);
        }
        self.scanner.expect(")")?;
        Ok(arguments)
    }

    fn bracketed(&mut self, open: &str, close: &str) -> Result<Parsed, Problem> {
        self.scanner.expect(open)?;
        let inner = self.expression()?;
        self.scanner.expect(close)?;
        Ok(inner)
    }

    fn path_operand(&mut self) -> Result<Formula<Atom>, Problem> {
        self.bracketed("(", ")")?.along_path()
    }

    fn fraction(&mut self) -> Result<Term<Atom>, Problem> {
        Ok(Term::Leaf(Atom::Fraction(Box::new(self.estimated()?.formula()?))))
    }

    /// The operand of an estimate, which is about one run.
    fn estimated(&mut self) -> Result<Parsed, Problem> {
        let inner = self.bracketed("[", "]")?;
        let mut nested = false;
        let see = &mut |atom: &Atom| nested |= atom.is_estimate();
        match &inner.value {
            Value::Term(term) => term.visit(see),
            Value::Formula(formula) | Value::BareUntil(formula) => formula.visit(see),
        }
        if nested {
            return Err(Problem::new(inner.span, format!("{ESTIMATES} cannot stand inside each other")));
        }
        Ok(inner)
    }
}
