//! A verdict on one property, from the engine that suits it.

use crate::ctl::bdd::Sets;
use crate::ctl::explicit::Graph;
use crate::ctl::{Checker, Space};
use crate::formula::{Ctl, Formula};
use crate::sat::find_path;
use crate::{CheckLimits, Error, Path, Property, Result, Synthesis, System, Valuation};

/// Explicit search is tried first up to this many states, since no variable order can spoil it.
const FEW_STATES: usize = 2_000;

/// The method by which a formula of rsCTL is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CtlEngine {
    Auto,
    Explicit,
    Bdd,
    /// BDDs on the states within a growing number of steps.
    Bounded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Satisfaction {
    True,
    False,
    Unknown,
}

impl Satisfaction {
    pub fn name(self) -> &'static str {
        match self {
            Self::True => "true",
            Self::False => "false",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug)]
pub struct CheckResult {
    pub verdict: Satisfaction,
    pub engine: &'static str,
    pub detail: String,
    /// A witness or a counterexample, under the valuation if there is one.
    pub path: Option<Path>,
    pub valuation: Option<Valuation>,
    /// Whether a limit other than the depth ended the check.
    pub gave_up: bool,
}

impl CheckResult {
    fn new(truth: Option<bool>, engine: &'static str, detail: String, path: Option<Path>) -> Self {
        let verdict =
            truth.map_or(
                Satisfaction::Unknown,
                |truth| if truth { Satisfaction::True } else { Satisfaction::False },
            );
        Self { verdict, engine, detail, path, valuation: None, gave_up: false }
    }
}

impl System {
    /// Whether any of its own properties is shown to be false.
    pub fn breaks_a_property(&self, limits: CheckLimits) -> Result<bool> {
        let answers = self.properties.iter().map(|it| self.check(it, CtlEngine::Auto, limits));
        itertools::process_results(answers, |mut all| all.any(|it| it.verdict == Satisfaction::False))
    }

    /// Checks a property, under some admitted valuation if there are parameters. A limit gives `unknown`.
    pub fn check(&self, property: &Property, engine: CtlEngine, limits: CheckLimits) -> Result<CheckResult> {
        if self.locations.is_empty() {
            return Err(Error::Unsupported("checking needs a context automaton"));
        }
        let answer = match (&property.formula, engine) {
            (Formula::Branching(formula), CtlEngine::Auto | CtlEngine::Bdd)
                if !self.parameters.is_empty() =>
            {
                self.by_valuations(property, formula, limits)
            }
            (Formula::Branching(formula), CtlEngine::Auto) => {
                let or = |answer, other: &dyn Fn() -> _| {
                    if let Err(Error::Limit(_)) = answer { other() } else { answer }
                };
                or(self.by_search(formula, limits.states.min(FEW_STATES)), &|| {
                    self.by_diagrams(formula, limits).or_else(|first| {
                        match (first, self.by_search(formula, limits.states)) {
                            (Error::Limit(first), Err(Error::Limit(second))) => {
                                Err(Error::Limit(format!("{first}; or {second}")))
                            }
                            (Error::Limit(_), answer) => answer,
                            (other, _) => Err(other),
                        }
                    })
                })
            }
            (Formula::Branching(formula), CtlEngine::Explicit) => self.by_search(formula, limits.states),
            (Formula::Branching(formula), CtlEngine::Bdd) => self.by_diagrams(formula, limits),
            (Formula::Branching(formula), CtlEngine::Bounded) => self.by_depth(formula, limits),
            (Formula::SomePath(_) | Formula::NoPath(_), _) => self.by_solver(property, limits),
        };
        match answer {
            Err(limit @ Error::Limit(_)) => {
                Ok(CheckResult { gave_up: true, ..CheckResult::new(None, "", limit.to_string(), None) })
            }
            other => other,
        }
    }

    fn by_search(&self, formula: &Ctl, states: usize) -> Result<CheckResult> {
        let graph = Graph::explore(self, states)?;
        let (truth, path) = Checker::new(self, &graph).decide(formula)?;
        Ok(CheckResult::new(Some(truth), "explicit", format!("{} states", graph.states.len()), path))
    }

    fn by_diagrams(&self, formula: &Ctl, limits: CheckLimits) -> Result<CheckResult> {
        let (truth, path) = Checker::new(self, &self.reachable(limits)?).decide(formula)?;
        Ok(CheckResult::new(Some(truth), "bdd", String::new(), path))
    }

    /// An existential formula that holds on a part of the states holds on all, and so for a universal one that fails.
    fn by_depth(&self, formula: &Ctl, limits: CheckLimits) -> Result<CheckResult> {
        if !self.parameters.is_empty() {
            return Err(Error::Unsupported("the bounded engine takes no parameters"));
        }
        let mut sets = Sets::new(self, limits)?;
        for depth in 0..=limits.depth {
            let is_whole = depth > 0 && !sets.grow(false)?;
            if !is_whole && !formula.is_existential(true) && !formula.is_existential(false) {
                continue;
            }
            let checker = Checker::new(self, &sets);
            if is_whole || formula.is_existential(sets.has(&checker.at_start(formula)?, &self.initial())) {
                let (truth, path) = checker.decide(formula)?;
                let detail = if is_whole {
                    "all states".to_owned()
                } else {
                    format!("the states within {depth} steps")
                };
                return Ok(CheckResult::new(Some(truth), "bounded", detail, path));
            }
        }
        Ok(CheckResult::new(
            None,
            "bounded",
            format!("not decided by the states within {} steps", limits.depth),
            None,
        ))
    }

    fn by_valuations(&self, property: &Property, formula: &Ctl, limits: CheckLimits) -> Result<CheckResult> {
        let (sets, found) = self.satisfying(formula, limits)?;
        let (valuation, mut path) = (sets.pick(&found), None);
        if let Some(valuation) = &valuation {
            let plain = self.instantiate(valuation).check(property, CtlEngine::Auto, limits)?;
            if plain.verdict == Satisfaction::False || !self.admits(valuation) {
                return Err(Error::Replay);
            }
            path = plain.path;
        }
        let detail = format!("it holds under {} of {} valuations", found.count(), sets.admitted().count());
        Ok(CheckResult {
            valuation: valuation.clone(),
            ..CheckResult::new(Some(valuation.is_some()), "bdd", detail, path)
        })
    }

    fn by_solver(&self, property: &Property, limits: CheckLimits) -> Result<CheckResult> {
        let none = |what| format!("no {what} up to k = {}", limits.depth);
        if let (Formula::NoPath(negation), true) = (&property.formula, self.parameters.is_empty()) {
            return Ok(match find_path(self, negation, limits)? {
                Some(path) => {
                    CheckResult::new(Some(false), "sat", format!("k = {}", path.edges.len()), Some(path))
                }
                None => CheckResult::new(None, "sat", none("counterexample"), None),
            });
        }
        let found = Synthesis::new(self, &[property], limits)?.first()?;
        let valuation = found.as_ref().map(|it| it.valuation.clone()).filter(|it| !it.is_empty());
        let answer = match (found.map(|it| it.witnesses.into_iter().next()), &property.formula) {
            (Some(Some((_, path))), _) => {
                CheckResult::new(Some(true), "sat", format!("k = {}", path.edges.len()), Some(path))
            }
            (Some(None), _) => CheckResult::new(None, "sat", none("counterexample"), None),
            (None, Formula::NoPath(_)) => CheckResult::new(
                Some(false),
                "sat",
                "no valuation is admitted and free of counterexamples".to_owned(),
                None,
            ),
            (None, _) => CheckResult::new(None, "sat", none("witness"), None),
        };
        Ok(CheckResult { valuation, ..answer })
    }
}
