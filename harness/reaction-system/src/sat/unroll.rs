//! A path that shows a formula, as clauses that grow by a step at a time.
//!
//! The path may end at any step, as a prefix or a lasso. A bound is then one assumption, and all that the solver has
//! learnt stays true. A lasso compares its ends with one copy of a state, so the size is linear in the bound.

use std::collections::{BTreeMap, HashMap};

use itertools::{Itertools, izip};

use super::circuit::{Circuit, Lit};
use crate::logic::{Given, Logic};
use crate::ltl::{Ltl, Node};
use crate::symbolic::Symbolic;

type Model<'a> = Symbolic<'a, Circuit>;

struct Position {
    locations: Vec<Lit>,
    levels: Vec<Vec<Lit>>,
    /// A bit for each node of the formula. If it is true, the node holds here.
    holds: Vec<Lit>,
}

impl Position {
    fn state(&self) -> impl Iterator<Item = Lit> {
        self.locations.iter().chain(self.levels.iter().flatten()).copied()
    }
}

struct Step {
    taken: Lit,
    edges: Vec<(usize, Lit)>,
    /// The lasso returns to the position before this step.
    returns: Lit,
}

pub(super) struct Unrolling<'a> {
    pub(super) formula: &'a Ltl,
    steps: Vec<Step>,
    last: Position,
    /// Whether the path goes on from the last position.
    pub(super) goes_on: Lit,
    is_lasso: Lit,
    loop_state: Position,
    /// Whether the loop has begun, and for each until whether its goal has held since.
    in_loop: Lit,
    fulfilled: Vec<Lit>,
}

impl<'a> Unrolling<'a> {
    pub(super) fn new(model: &Model, formula: &'a Ltl) -> Self {
        let (circuit, system) = (&model.logic, model.system);
        let fresh = |count: usize| (0..count).map(|_| circuit.fresh()).collect_vec();
        let last = Position {
            locations: (0..system.locations.len()).map(|at| circuit.constant(at == system.start)).collect(),
            levels: model.fixed(&system.initial().levels),
            holds: fresh(formula.0.len()),
        };
        let loop_state = Position {
            locations: fresh(last.locations.len()),
            levels: last.levels.iter().map(|bits| fresh(bits.len())).collect(),
            holds: fresh(formula.0.len()),
        };
        circuit.require(last.holds.last().copied());
        let (no, [goes_on, is_lasso]) = (circuit.constant(false), [(); 2].map(|()| circuit.fresh()));
        let path = Self {
            formula,
            steps: Vec::new(),
            last,
            goes_on,
            is_lasso,
            loop_state,
            in_loop: no,
            fulfilled: vec![no; formula.0.len()],
        };
        path.allow_end(model, circuit.constant(true));
        path
    }

    /// The clauses of the last position that do not depend on a further step.
    fn allow_end(&self, model: &Model, reached: Lit) {
        let (circuit, holds) = (&model.logic, &self.last.holds);
        let ends = circuit.all([reached, !self.goes_on]);
        let [stops, closes] = [!self.is_lasso, self.is_lasso].map(|it| circuit.all([ends, it]));
        circuit.require([reached, !self.goes_on]);
        circuit.require([!closes, self.in_loop]);
        self.join(circuit, closes);
        for (node, own, again, fulfilled) in
            izip!(&self.formula.0, holds, &self.loop_state.holds, &self.fulfilled)
        {
            circuit.require([!closes, !*own, *again]);
            match node {
                Node::State(condition) => circuit.require([!*own, model.holds(condition, &self.last.levels)]),
                Node::All(list) => list.iter().for_each(|it| circuit.require([!*own, holds[*it]])),
                Node::Any(list) => circuit.require(list.iter().map(|it| holds[*it]).chain([!*own])),
                Node::Context(_) | Node::Next(_) => circuit.require([!stops, !*own]),
                Node::Until(hold, goal) => {
                    circuit.require([!*own, holds[*goal], holds[*hold]]);
                    circuit.require([!*own, !stops, holds[*goal]]);
                    circuit.require([!*own, !closes, *fulfilled]);
                }
                Node::Release(frees, hold) => {
                    circuit.require([!*own, holds[*hold]]);
                    circuit.require([!*own, !stops, holds[*frees]]);
                }
            }
        }
    }

    fn join(&self, circuit: &Circuit, when: Lit) {
        for (own, other) in izip!(self.last.state(), self.loop_state.state()) {
            circuit.require([!when, !own, other]);
            circuit.require([!when, own, !other]);
        }
    }

    /// The edges that may be taken, each with the bit that chooses it.
    fn choose(&self, model: &Model) -> Vec<(usize, Lit)> {
        let (circuit, edges) = (&model.logic, model.system.edges.iter().enumerate());
        let from_here = edges.filter(|(_, it)| self.last.locations[it.from] != circuit.constant(false));
        let mut open = from_here
            .map(|(at, it)| {
                (at, circuit.all([self.last.locations[it.from], model.holds(&it.guard, &self.last.levels)]))
            })
            .collect_vec();
        open.retain(|(_, it)| *it != circuit.constant(false));
        // With no choice there is no variable, so a deterministic stretch folds to constants.
        if open.len() > 1 {
            for (_, bit) in &mut open {
                let can = std::mem::replace(bit, circuit.fresh());
                circuit.require([!*bit, can]);
            }
            circuit.at_most_one(&open.iter().map(|(_, it)| *it).collect_vec());
        }
        circuit.require(open.iter().map(|(_, it)| *it).chain([!self.goes_on]));
        open
    }

    pub(super) fn extend(&mut self, model: &Model) {
        let (circuit, system, edges, taken) = (&model.logic, model.system, self.choose(model), self.goes_on);
        let mut givers = BTreeMap::<usize, (Vec<Lit>, BTreeMap<usize, Vec<Vec<Lit>>>)>::new();
        for (edge, chosen) in &edges {
            for (process, bag) in &system.edges[*edge].context {
                let (active, levels) = givers.entry(*process).or_default();
                active.push(*chosen);
                for (entity, level) in bag {
                    let bits = levels.entry(*entity).or_default();
                    bits.resize(bits.len().max((*level).into()), Vec::new());
                    bits[..(*level).into()].iter_mut().for_each(|it| it.push(*chosen));
                }
            }
        }
        // What all the edges do is done whichever is chosen. After the path's end it does not matter.
        let any = |bits: Vec<Lit>| {
            if bits.len() == edges.len() { circuit.constant(true) } else { circuit.any(bits) }
        };
        let bag = |levels: BTreeMap<_, Vec<_>>| {
            levels.into_iter().map(|(entity, bits)| (entity, bits.into_iter().map(any).collect())).collect()
        };
        let given: Given<_> = givers
            .into_iter()
            .map(|(process, (active, levels))| (process, (any(active), bag(levels))))
            .collect();
        let mut entering: HashMap<_, _> =
            edges.iter().map(|(edge, chosen)| (system.edges[*edge].to, *chosen)).into_group_map();
        let next = Position {
            locations: (0..system.locations.len())
                .map(|at| entering.remove(&at).map_or(circuit.constant(false), any))
                .collect(),
            levels: model.step(&self.last.levels, &given),
            holds: self.formula.0.iter().map(|_| circuit.fresh()).collect(),
        };
        let (returns, holds) = (circuit.fresh(), &self.last.holds);
        self.join(circuit, returns);
        self.in_loop = circuit.any([self.in_loop, returns]);
        for (node, own, later, again, fulfilled) in
            izip!(&self.formula.0, holds, &next.holds, &self.loop_state.holds, &mut self.fulfilled)
        {
            circuit.require([!returns, !*again, *own]);
            let require =
                |clause: &[Lit]| circuit.require([!taken, !*own].into_iter().chain(clause.iter().copied()));
            match node {
                Node::State(_) | Node::All(_) | Node::Any(_) => {}
                Node::Context(it) => require(
                    &edges
                        .iter()
                        .filter(|(edge, _)| system.edges[*edge].gives(it))
                        .map(|(_, it)| *it)
                        .collect_vec(),
                ),
                Node::Next(inner) => require(&[next.holds[*inner]]),
                Node::Until(_, goal) => {
                    require(&[holds[*goal], *later]);
                    *fulfilled = circuit.any([*fulfilled, circuit.all([self.in_loop, holds[*goal]])]);
                }
                Node::Release(frees, _) => require(&[holds[*frees], *later]),
            }
        }
        self.steps.push(Step { taken, edges, returns });
        (self.last, self.goes_on) = (next, circuit.fresh());
        self.allow_end(model, taken);
    }

    /// The edges of the last solution, and where its lasso returns to.
    pub(super) fn solution(&self, circuit: &Circuit) -> (Vec<usize>, Option<usize>) {
        let steps = self.steps.iter().take_while(|it| circuit.value(it.taken));
        let edges = steps
            .clone()
            .filter_map(|step| step.edges.iter().find(|(_, it)| circuit.value(*it)))
            .map(|(edge, _)| *edge);
        (
            edges.collect(),
            steps.clone().position(|it| circuit.value(it.returns)).filter(|_| circuit.value(self.is_lasso)),
        )
    }
}
