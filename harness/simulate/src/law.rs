//! A general rate law, with the molecules that its reaction needs.

use crnbench_network::Expression;

use crate::RunErrorKind;
use crate::program::{Compiler, Operand, Program};
use crate::vector::Vector;

/// The propensity of a reaction whose law does not read the time.
pub(crate) struct CompiledLaw {
    label: String,
    /// Its variables are rows.
    pub(crate) formula: Expression,
    program: Program,
    value: Operand,
    /// Each row that must hold at least so many molecules for the reaction to fire.
    needs: Vec<(usize, f64)>,
    /// The rows that the propensity depends on.
    pub(crate) rows: Vec<usize>,
}

impl CompiledLaw {
    pub(crate) fn new(label: &str, formula: Expression, needs: Vec<(usize, f64)>) -> Self {
        let mut rows: Vec<_> = formula.places().chain(needs.iter().map(|(row, _)| *row)).collect();
        rows.sort_unstable();
        rows.dedup();
        let mut compiler = Compiler::for_laws(&|_| false);
        let value = compiler.add(&formula);
        Self { label: label.to_owned(), program: compiler.finish(), formula, value, needs, rows }
    }

    /// The propensity. `results` is scratch space.
    #[inline(always)]
    pub(crate) fn propensity<V: Vector>(&self, rows: &[V], results: &mut Vec<V>) -> V {
        self.program.run(rows, results);
        self.propensity_from(self.value.read(rows, results), rows)
    }

    /// The propensity for a value of the formula. It is infinite where that is negative or undefined, which ends the run.
    #[inline(always)]
    pub(crate) fn propensity_from<V: Vector>(&self, value: V, rows: &[V]) -> V {
        let value = self.where_enabled(value, rows);
        V::select(V::zeroed().at_most(value), value, V::splat(f64::INFINITY))
    }

    /// The propensity in one state, or why a run cannot use it.
    pub(crate) fn checked(&self, rows: &[f64], results: &mut Vec<f64>) -> Result<f64, RunErrorKind> {
        self.program.run(rows, results);
        RunErrorKind::check_propensity(&self.label, self.where_enabled(self.value.read(rows, results), rows))
    }

    #[inline(always)]
    fn where_enabled<V: Vector>(&self, mut value: V, rows: &[V]) -> V {
        for &(row, copies) in &self.needs {
            value = V::select(rows[row].below(V::splat(copies)), V::zeroed(), value);
        }
        value
    }
}
