//! Families of systems: `let`, `for`, `{arithmetic}` and `[lists for ...]` become plain lines.

use std::collections::BTreeMap;

use crnbench_base::{Problem, Scanner, Unknown, unknown};

/// The limit on the rounds of all loops and the bytes of all lines.
const MAX_WORK: usize = 20_000_000;
const MAX_DEPTH: usize = 20;

/// A line's number from 1, and its text.
pub(super) type Line = (usize, String);
/// A line's number, and what is wrong with it.
pub(super) type Failure = (usize, ExpandError);

/// Why a line cannot be expanded.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum ExpandError {
    #[error("loops and brackets may nest at most {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file expands to more than {} MB", MAX_WORK / 1_000_000)]
    TooLarge,
    #[error("this `for` has no `end`")]
    NoEnd,
    #[error("a `{0}` is not closed")]
    Unclosed(String),
    #[error("expected `{0}`")]
    Expected(&'static str),
    #[error("expected a comparison such as `j != i`, found `{0}`")]
    NotAComparison(String),
    #[error("this overflows, or divides by 0")]
    Overflow,
    #[error(transparent)]
    Syntax(#[from] Problem),
    #[error(transparent)]
    Unknown(#[from] Unknown),
}

struct Expander<'a> {
    settings: &'a [(String, i64)],
    values: BTreeMap<String, i64>,
    lines: Vec<Line>,
    work: usize,
}

/// Gives the plain lines, and the names that `let` has set.
pub(super) fn expand(text: &str, settings: &[(String, i64)]) -> Result<(Vec<Line>, Vec<String>), Failure> {
    let mut expander = Expander { settings, values: BTreeMap::new(), lines: Vec::new(), work: 0 };
    expander.block(
        &(1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect::<Vec<_>>(),
        0,
    )?;
    Ok((expander.lines, expander.values.into_keys().collect()))
}

impl Expander<'_> {
    fn spend(&mut self, work: usize, depth: usize) -> Result<(), ExpandError> {
        self.work += work;
        match (self.work, depth) {
            (..=MAX_WORK, ..=MAX_DEPTH) => Ok(()),
            (..=MAX_WORK, _) => Err(ExpandError::TooDeep),
            _ => Err(ExpandError::TooLarge),
        }
    }

    fn block(&mut self, mut lines: &[(usize, &str)], depth: usize) -> Result<(), Failure> {
        while let Some((&(number, line), rest)) = lines.split_first() {
            let here = |why| (number, why);
            lines = rest;
            self.spend(line.len(), depth).map_err(here)?;
            if let Some(range) = line.strip_prefix("for ") {
                let mut open = 1;
                let closes = |(_, line): &(_, &str)| {
                    open += i32::from(line.starts_with("for ")) - i32::from(*line == "end");
                    open == 0
                };
                let end = rest.iter().position(closes).ok_or_else(|| here(ExpandError::NoEnd))?;
                self.each(range, depth, &here, &mut |it| it.block(&rest[..end], depth + 1))?;
                lines = &rest[end + 1..];
            } else if let Some(definition) = line.strip_prefix("let ") {
                let (name, text) = definition
                    .split_once('=')
                    .ok_or_else(|| here(ExpandError::Expected("let NAME = VALUE")))?;
                let (own, set) = (
                    self.whole(text).map_err(here)?,
                    self.settings.iter().rfind(|(it, _)| it == name.trim()),
                );
                self.values.insert(name.trim().to_owned(), set.map_or(own, |(_, value)| *value));
            } else {
                let text = self.text(line, depth).map_err(here)?;
                self.lines.push((number, text));
            }
        }
        Ok(())
    }

    /// Runs `body` for each value of a range such as `j in 1..n if j != i`, which includes both ends.
    fn each<E>(
        &mut self,
        range: &str,
        depth: usize,
        fail: &dyn Fn(ExpandError) -> E,
        body: &mut dyn FnMut(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let (range, filter) =
            range.split_once(" if ").map_or((range, None), |(range, filter)| (range, Some(filter)));
        let parts =
            range.split_once(" in ").and_then(|(name, ends)| Some((name.trim(), ends.split_once("..")?)));
        let (name, (low, high)) =
            parts.ok_or_else(|| fail(ExpandError::Expected("for NAME in LOW..HIGH")))?;
        let outer = self.values.get(name).copied();
        for value in self.whole(low).map_err(fail)?..=self.whole(high).map_err(fail)? {
            self.spend(4 + filter.map_or(0, str::len), depth).map_err(fail)?;
            self.values.insert(name.to_owned(), value);
            if filter.map_or(Ok(true), |it| self.holds(it)).map_err(fail)? {
                body(self)?;
            }
        }
        self.values.remove(name);
        self.values.extend(outer.map(|value| (name.to_owned(), value)));
        Ok(())
    }

    fn text(&mut self, mut rest: &str, depth: usize) -> Result<String, ExpandError> {
        self.spend(rest.len(), depth)?;
        let mut done = String::new();
        while let Some(open) = rest.find(['{', '[']) {
            let (close, marks) =
                closing(rest, open).ok_or_else(|| ExpandError::Unclosed(rest[open..=open].to_owned()))?;
            done += &rest[..open];
            match (&rest[open..=open], marks) {
                ("{", _) => done += &self.whole(&rest[open + 1..close])?.to_string(),
                (_, None) => done += &format!("[{}]", self.text(&rest[open + 1..close], depth + 1)?),
                (_, Some(mark)) => {
                    let mut items = Vec::new();
                    let item = &mut |it: &mut Self| {
                        it.text(&rest[open + 1..mark], depth + 1).map(|text| items.push(text))
                    };
                    self.each(&rest[mark + " for ".len()..close], depth, &|why| why, item)?;
                    let last = done.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or("");
                    match [("all", ") && (", "true"), ("any", ") || (", "false")]
                        .into_iter()
                        .find(|(word, ..)| *word == last)
                    {
                        Some((word, sign, none)) => {
                            done.truncate(done.len() - word.len());
                            done += &if items.is_empty() {
                                none.to_owned()
                            } else {
                                format!("(({}))", items.join(sign))
                            };
                        }
                        None => done += &items.join(" "),
                    }
                }
            }
            rest = &rest[close + 1..];
        }
        Ok(done + rest)
    }

    fn holds(&self, text: &str) -> Result<bool, ExpandError> {
        let found = ["<=", ">=", "==", "!=", "<", ">"]
            .into_iter()
            .find_map(|sign| Some((sign, text.split_once(sign)?)));
        let (sign, (left, right)) = found.ok_or_else(|| ExpandError::NotAComparison(text.to_owned()))?;
        let (left, right) = (self.whole(left)?, self.whole(right)?);
        Ok(if sign == "!=" {
            left != right
        } else {
            sign.contains(['<', '=', '>'][(left.cmp(&right) as i8 + 1) as usize])
        })
    }

    fn whole(&self, text: &str) -> Result<i64, ExpandError> {
        let scanner = &mut Scanner::new(text);
        let value = self.sum(scanner, &[&["+", "-"], &["*", "/", "%"]], 0)?;
        if scanner.at_end() { Ok(value) } else { Err(scanner.expected("an operator").into()) }
    }

    /// The loosest operators come first.
    fn sum(&self, scanner: &mut Scanner, operators: &[&[&str]], depth: usize) -> Result<i64, ExpandError> {
        let Some((signs, tighter)) = operators.split_first() else {
            return if depth < MAX_DEPTH && scanner.eat("(") {
                let value = self.sum(scanner, &[&["+", "-"], &["*", "/", "%"]], depth + 1)?;
                scanner.expect(")").map(|()| value).map_err(ExpandError::from)
            } else if let Some(name) = scanner.name() {
                self.values
                    .get(name)
                    .copied()
                    .ok_or_else(|| unknown("name", name, self.values.keys().map(String::as_str)).into())
            } else {
                scanner
                    .take_while(|c| c.is_ascii_digit())
                    .parse()
                    .map_err(|_| scanner.expected("a whole number or a name").into())
            };
        };
        let mut value = self.sum(scanner, tighter, depth)?;
        while let Some(sign) = signs.iter().find(|sign| scanner.eat(sign)) {
            let apply = match *sign {
                "+" => i64::checked_add,
                "-" => i64::checked_sub,
                "*" => i64::checked_mul,
                "/" => i64::checked_div_euclid,
                _ => i64::checked_rem_euclid,
            };
            value = apply(value, self.sum(scanner, tighter, depth)?).ok_or(ExpandError::Overflow)?;
        }
        Ok(value)
    }
}

/// Where the bracket at `open` closes, and where it has a ` for ` of its own.
fn closing(text: &str, open: usize) -> Option<(usize, Option<usize>)> {
    let (mut nesting, mut mark) = (0, None);
    for (at, c) in text[open..].char_indices().map(|(at, c)| (open + at, c)) {
        nesting += i32::from("{[".contains(c)) - i32::from("}]".contains(c));
        if nesting == 0 {
            return Some((at, mark));
        } else if nesting == 1 && text[at..].starts_with(" for ") {
            mark = Some(at);
        }
    }
    None
}
