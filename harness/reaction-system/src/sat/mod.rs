//! Bounded model checking of rsLTL, and parameter synthesis.

mod circuit;
mod unroll;

use std::io::{self, Write};

use itertools::{Itertools, iproduct, izip};

use crate::ctl::bdd::Valuations;
use crate::formula::Formula;
use crate::logic::Logic;
use crate::ltl::Ltl;
use crate::symbolic::{Layout, Symbolic};
use crate::{CheckLimits, Error, Path, Property, Result, State, System, Valuation};
use circuit::{Circuit, Lit};
use unroll::Unrolling;

/// The most candidates in a row that an observation of all paths, or of rsCTL, may refute.
const MAX_REFINEMENTS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct Solution {
    pub valuation: Valuation,
    /// A witness for each observation of some path, by the observation's name.
    pub witnesses: Vec<(String, Path)>,
}

/// Each observation of some path has a path of its own. The others refute candidates, and each refutation rules
/// out every valuation that fails in the same way.
pub struct Synthesis<'a> {
    model: Symbolic<'a, Circuit>,
    limits: CheckLimits,
    paths: Vec<(&'a str, Unrolling<'a>)>,
    forbidden: Vec<&'a Ltl>,
    branching: Vec<Valuations>,
    bound: usize,
}

/// A shortest path that shows the formula, in a system without parameters.
pub(crate) fn find_path(system: &System, formula: &Ltl, limits: CheckLimits) -> Result<Option<Path>> {
    let mut search = Synthesis::new(system, &[], limits)?;
    search.paths.push(("", Unrolling::new(&search.model, formula)));
    Ok(search.first()?.and_then(|mut it| it.witnesses.pop()).map(|(_, path)| path))
}

impl<'a> Synthesis<'a> {
    pub fn new(system: &'a System, observations: &[&'a Property], limits: CheckLimits) -> Result<Self> {
        if system.locations.is_empty() {
            return Err(Error::Unsupported("synthesis needs a context automaton"));
        }
        let (logic, layout) = (Circuit::new(limits.conflicts), Layout::of(system));
        let parameters =
            layout.parameters.iter().map(|size| (0..*size).map(|_| logic.fresh()).collect()).collect();
        let model = Symbolic { logic, system, layout, parameters };
        model.logic.require([model.is_admitted()]);
        let mut it =
            Self { model, limits, paths: Vec::new(), forbidden: Vec::new(), branching: Vec::new(), bound: 0 };
        for Property { name, formula, .. } in observations {
            match formula {
                Formula::SomePath(formula) => it.paths.push((name, Unrolling::new(&it.model, formula))),
                Formula::NoPath(formula) => it.forbidden.push(formula),
                Formula::Branching(formula) => it.branching.push(system.satisfying(formula, limits)?.1),
            }
        }
        Ok(it)
    }

    /// The steps that a path may have.
    pub fn bound(&self) -> usize {
        self.bound
    }

    pub fn deepen(&mut self, bound: usize) {
        for _ in self.bound..bound {
            self.paths.iter_mut().for_each(|(_, path)| path.extend(&self.model));
            self.bound += 1;
        }
    }

    /// Requires that an edge leads from one state to another.
    pub fn observe(&mut self, before: &State, edge: usize, after: &State) {
        let (model, circuit) = (&self.model, &self.model.logic);
        let next = model.step(&model.fixed(&before.levels), &circuit.given(model.system.context(edge)));
        circuit
            .require([circuit
                .constant(izip!(&after.levels, &model.layout.state).all(|(level, most)| level <= most))]);
        circuit.require([model.equal(&next, &model.fixed(&after.levels))]);
    }

    /// A solution at the least bound that has one.
    pub fn first(&mut self) -> Result<Option<Solution>> {
        loop {
            match self.solve(&[])? {
                None if !self.paths.is_empty() && self.bound < self.limits.depth => {
                    self.deepen(self.bound + 1)
                }
                found => return Ok(found),
            }
        }
    }

    /// A solution at the present bound that has not been excluded.
    pub fn another(&mut self) -> Result<Option<Solution>> {
        self.solve(&[])
    }

    pub fn exclude(&mut self, valuation: &Valuation) {
        self.model.logic.require(self.differences(valuation).concat());
    }

    /// Whether no greater depth could give a solution.
    pub fn is_exhausted(&self) -> Result<bool> {
        Ok(!self.model.logic.solve(&[])?)
    }

    /// A solution at the present bound with the least sum of levels.
    pub fn smallest(&mut self, found: Solution) -> Result<Solution> {
        self.minimise(&self.model.parameters.concat(), found, |it| {
            it.iter().flat_map(|bag| bag.values()).map(|it| usize::from(*it)).sum()
        })
    }

    /// A solution at the present bound that differs from a valuation in the fewest entities, and their number.
    pub fn nearest(&mut self, found: Solution, to: &Valuation) -> Result<(Solution, usize)> {
        let changed = self.differences(to).into_iter().map(|bits| self.model.logic.any(bits)).collect_vec();
        let entities = self.model.system.entities();
        let distance = |it: &Valuation| {
            iproduct!(izip!(it, to), 0..entities)
                .filter(|((a, b), entity)| a.get(entity) != b.get(entity))
                .count()
        };
        self.minimise(&changed, found, distance)
            .map(|it| (distance(&it.valuation), it))
            .map(|(distance, it)| (it, distance))
    }

    fn minimise(
        &mut self,
        bits: &[Lit],
        mut best: Solution,
        cost: impl Fn(&Valuation) -> usize,
    ) -> Result<Solution> {
        let more_than = self.model.logic.count(bits, cost(&best.valuation));
        while let Some(less) = cost(&best.valuation).checked_sub(1)
            && let Some(better) = self.solve(&[!more_than[less]])?
        {
            best = better;
        }
        Ok(best)
    }

    /// For each parameter and entity, bits that are true where the level differs from the valuation's.
    fn differences(&self, valuation: &Valuation) -> Vec<Vec<Lit>> {
        let levels = iproduct!(valuation, 0..self.model.system.entities())
            .map(|(bag, entity)| bag.get(&entity).copied().unwrap_or(0));
        let own = |(level, bits): (u16, &Vec<Lit>)| {
            izip!(0.., bits).map(|(below, bit)| if level > below { !*bit } else { *bit }).collect()
        };
        izip!(levels, &self.model.parameters).map(own).collect()
    }

    fn assumptions(&self) -> Vec<Lit> {
        self.paths.iter().map(|(_, path)| !path.goes_on).collect()
    }

    fn solve(&self, assumptions: &[Lit]) -> Result<Option<Solution>> {
        let (model, circuit, bits) = (&self.model, &self.model.logic, self.model.parameters.concat());
        'candidates: for _ in 0..MAX_REFINEMENTS {
            if !circuit.solve(&[&self.assumptions(), assumptions].concat())? {
                return Ok(None);
            }
            let values = bits.iter().map(|it| circuit.value(*it)).collect_vec();
            for allowed in &self.branching {
                if let Some(places) = allowed.conflict(&values)? {
                    circuit
                        .require(places.into_iter().map(|at| if values[at] { !bits[at] } else { bits[at] }));
                    continue 'candidates;
                }
            }
            let valuation = model.valuation(values.into_iter());
            let plain = model.system.instantiate(&valuation);
            for formula in &self.forbidden {
                if let Some(path) = find_path(&plain, formula, self.limits)? {
                    self.forbid(formula, &path);
                    continue 'candidates;
                }
            }
            let replay = |(name, path): &(&str, Unrolling)| {
                let (edges, lasso) = path.solution(circuit);
                Ok(((*name).to_owned(), Path::witness(&plain, path.formula, &edges, lasso)?))
            };
            let witnesses = self.paths.iter().map(replay).try_collect()?;
            return if model.system.admits(&valuation) {
                Ok(Some(Solution { valuation, witnesses }))
            } else {
                Err(Error::Replay)
            };
        }
        Err(Error::Limit(format!("{MAX_REFINEMENTS} refinements")))
    }

    /// Rules out each valuation under which the path's edges show the formula.
    fn forbid(&self, formula: &Ltl, path: &Path) {
        let (model, circuit, edges) = (&self.model, &self.model.logic, &self.model.system.edges);
        let (mut states, mut facts) = (vec![model.fixed(&path.states[0].levels)], Vec::new());
        for (at, edge) in path.edges.iter().map(|it| &edges[*it]).enumerate() {
            facts.push(model.holds(&edge.guard, &states[at]));
            states.push(model.step(&states[at], &circuit.given(&edge.context)));
        }
        facts.extend(path.lasso.map(|from| model.equal(&states[from], &states[path.edges.len()])));
        let shape = (path.edges.len(), path.lasso);
        facts.push(formula.is_shown(
            circuit,
            shape,
            |it, at| model.holds(it, &states[at]),
            |it, at| edges[path.edges[at]].gives(it),
        ));
        circuit.require(facts.into_iter().map(|it| !it));
    }

    /// Writes the clauses at the present bound as SMT-LIB, with what has been refuted so far.
    pub fn export(&self, file: &mut dyn Write) -> io::Result<()> {
        let names = iproduct!(self.model.system.parameters(), &self.model.system.entities);
        let named = izip!(names, &self.model.parameters).flat_map(|((parameter, entity), bits)| {
            izip!(1.., bits).map(move |(level, bit)| (format!("{parameter}.{entity}>={level}"), *bit))
        });
        writeln!(file, "; Satisfiable if the observations have paths of at most {} steps.", self.bound)?;
        self.model.logic.export(&self.assumptions(), &named.collect_vec(), file)
    }
}
