//! Records the samples, watches and exposures of a run that is made step by step.

use std::ops::Range;

use crnbench_network::{Expression, MathOperator, Model, Quantity};
use crnbench_property::{Exposure, Interval, LinearForm};
use indexmap::IndexSet;

use super::run::Run;
use crate::chain::sample;
use crate::watch::{CompiledWatches, Rows, Watching};
use crate::{Observations, Runs, SimulationError};

/// What to record, as formulas over the state, which is followed by each reaction's firings.
pub(super) struct Requests {
    pub(super) samples: Vec<Expression>,
    watches: usize,
    compiled: CompiledWatches,
    /// The place in the state of each row that the watches read.
    watched: IndexSet<usize>,
    exposures: Vec<Expression>,
}

/// Writes quantities as formulas.
struct Formulas<'a> {
    model: &'a Model,
    first_counter: usize,
}

impl Formulas<'_> {
    fn any(&self, quantity: &Quantity) -> Expression {
        let formula = match quantity {
            Quantity::Species(name) => (self.model.find_species(name))
                .map(|id| self.model.rules().get(&id).cloned().unwrap_or(Expression::Variable(id.index()))),
            Quantity::Firings(label) => {
                self.model.find_reaction(label).map(|at| Expression::Variable(self.first_counter + at))
            }
        };
        formula.unwrap_or(Expression::Number(0.0))
    }

    fn whole(&self, quantity: &Quantity) -> Result<Expression, SimulationError> {
        let Quantity::Species(name) = quantity else { return Ok(self.any(quantity)) };
        let Some(id) = self.model.find_species(name) else { return Ok(Expression::Number(0.0)) };
        let sum =
            self.model.whole_sum(id).ok_or_else(|| SimulationError::NotWhole { species: name.clone() })?;
        let terms = sum.terms.iter().map(|(id, weight)| weighted(Expression::Variable(id.index()), *weight));
        let constant = (sum.constant != 0).then_some(Expression::Number(sum.constant as f64));
        Ok(Expression::apply(MathOperator::Plus, terms.chain(constant).collect()))
    }

    fn propensity(&self, Exposure { molecules, law }: &Exposure) -> Result<Expression, SimulationError> {
        let (ways, zero) = (self.ways(molecules)?, Expression::Number(0.0));
        let Some(law) = law.as_ref().map(|law| law.over(self.model)) else { return Ok(ways) };
        if self.model.moves_with_time(&law) {
            return Ok(Expression::Number(f64::NAN));
        }
        let lacks = Expression::apply(MathOperator::Leq, vec![ways, zero.clone()]);
        let is_valid = Expression::apply(MathOperator::Geq, vec![law.clone(), zero.clone()]);
        Ok(Expression::apply(MathOperator::Piecewise, vec![zero, lacks, law, is_valid]))
    }

    /// The number of ordered ways to pick the molecules.
    fn ways(&self, molecules: &[Quantity]) -> Result<Expression, SimulationError> {
        let factor = |(at, quantity): (usize, &Quantity)| {
            let less = molecules[..at].iter().filter(|earlier| *earlier == quantity).count() as f64;
            let count = self.whole(quantity)?;
            Ok(Expression::apply(MathOperator::Minus, vec![count, Expression::Number(less)]))
        };
        Ok(Expression::apply(
            MathOperator::Times,
            molecules.iter().enumerate().map(factor).collect::<Result<_, _>>()?,
        ))
    }
}

fn weighted(formula: Expression, weight: i64) -> Expression {
    match weight {
        1 => formula,
        _ => Expression::apply(MathOperator::Times, vec![formula, Expression::Number(weight as f64)]),
    }
}

/// Gives a row to each place in the state that a watch reads.
struct Places<'a> {
    formulas: &'a Formulas<'a>,
    places: IndexSet<usize>,
}

impl Places<'_> {
    fn over_rows(&mut self, formula: &Expression) -> Expression {
        formula.substitute(&mut |place| Expression::Variable(self.places.insert_full(place).0))
    }
}

impl Rows for Places<'_> {
    fn range(&self, _: &LinearForm) -> Result<Interval, SimulationError> {
        Ok(Interval::ANY)
    }

    fn sum(&mut self, form: &LinearForm) -> Result<Expression, SimulationError> {
        let terms =
            form.iter().map(|(quantity, weight)| Ok(weighted(self.formulas.whole(quantity)?, *weight)));
        Ok(self.over_rows(&Expression::apply(MathOperator::Plus, terms.collect::<Result<_, _>>()?)))
    }

    fn amount(&mut self, quantity: &Quantity) -> Result<Expression, SimulationError> {
        Ok(self.over_rows(&self.formulas.any(quantity)))
    }
}

impl Requests {
    pub(super) fn new(
        model: &Model,
        places: usize,
        observations: Observations,
        exposures: &[Exposure],
    ) -> Result<Self, SimulationError> {
        let formulas = Formulas { model, first_counter: places };
        let mut rows = Places { formulas: &formulas, places: IndexSet::new() };
        Ok(Self {
            samples: observations.samples.iter().map(|quantity| formulas.any(quantity)).collect(),
            watches: observations.watches.len(),
            compiled: CompiledWatches::over(observations.watches, &mut rows)?,
            watched: rows.places,
            exposures: exposures
                .iter()
                .map(|exposure| formulas.propensity(exposure))
                .collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn empty_runs(&self, runs: usize, times: usize) -> Runs {
        Runs::new(runs, times, self.samples.len() + self.exposures.len(), self.watches)
    }

    /// The sampled quantities as they stand in a run.
    pub(super) fn values(&self, run: &Run) -> impl Iterator<Item = f64> {
        self.samples.iter().map(|formula| sample(formula, |place| run.state()[place], run.time()))
    }
}

/// What has been seen of one run.
pub(super) struct Observer<'a> {
    requests: &'a Requests,
    watching: Watching<'a, f64>,
    /// What the watches read of the present state. They observe it when it is left, since only then is its end known.
    rows: Vec<f64>,
    /// The indices of the times that have been sampled in the present state.
    sampled: Range<usize>,
    /// When the run entered its present state.
    entered: f64,
    /// For each exposure, its integral up to the present state, and its value in that state.
    exposures: Vec<(f64, f64)>,
}

impl<'a> Observer<'a> {
    pub(super) fn new(requests: &'a Requests, number: usize, run: &Run) -> Self {
        let mut watching = Watching::new(&requests.compiled);
        watching.start(0, number);
        let exposures = vec![(0.0, 0.0); requests.exposures.len()];
        let mut observer =
            Self { requests, watching, rows: Vec::new(), sampled: 0..0, entered: 0.0, exposures };
        observer.enter(run, 0.0);
        observer
    }

    /// The last state lasted longer than the clock shows by `rounded_off`, which matters to a huge exposure.
    pub(super) fn change(&mut self, run: &Run, rounded_off: f64, runs: &mut Runs) {
        self.leave(run.time(), runs);
        self.enter(run, rounded_off);
    }

    pub(super) fn end(&mut self, run: &Run, runs: &mut Runs) {
        self.leave(run.known_until(), runs);
        if run.known_until().is_finite() {
            self.watching.diverge(0, runs);
        }
    }

    pub(super) fn sample(&mut self, run: &Run, slots: &mut [f64]) {
        self.sampled.end += 1;
        let exposed = self.exposures.iter().map(|(before, ways)| before + ways * (run.time() - self.entered));
        slots
            .iter_mut()
            .zip(self.requests.values(run).chain(exposed))
            .for_each(|(slot, value)| *slot = value);
    }

    fn enter(&mut self, run: &Run, rounded_off: f64) {
        let (state, time) = (run.state(), run.time());
        self.rows.clear();
        self.rows.extend(self.requests.watched.iter().map(|place| state[*place]));
        for (formula, (integral, ways)) in self.requests.exposures.iter().zip(&mut self.exposures) {
            *integral +=
                std::mem::replace(ways, formula.evaluate(state, time)) * (time - self.entered + rounded_off);
        }
        self.entered = time;
    }

    /// Records the hits and verdicts of the present state, which lasted until `time`.
    fn leave(&mut self, time: f64, runs: &mut Runs) {
        self.watching.observe(&self.rows, self.entered, time, runs);
        self.sampled.by_ref().for_each(|index| self.watching.sample(0, index, runs));
    }
}
