//! Constant and equal variables. They are stated once, so that no invariant is found again under another name.

use std::collections::HashMap;

use itertools::Itertools;

use crate::expr::{Op, array, constant, variable};
use crate::trace::Column;
use crate::{Expr, SampleTable};

#[derive(Clone, Default)]
pub(crate) struct Terminals {
    /// The variables that vary, and equal no earlier one.
    pub(crate) integers: Vec<usize>,
    pub(crate) arrays: Vec<usize>,
    /// For each variable, the first that it equals.
    pub(crate) leaders: Vec<usize>,
    pub(crate) equations: Vec<Expr>,
}

impl Terminals {
    pub(crate) fn of(samples: &SampleTable) -> Self {
        let (mut terminals, mut first) = (Self::default(), HashMap::new());
        for (at, column) in samples.columns.iter().enumerate() {
            let leader = *first.entry(column).or_insert(at);
            terminals.leaders.push(leader);
            let equation = match column {
                Column::Integers(values) if values.iter().all_equal() => {
                    Op::Equal.of([variable(at), constant(values[0])])
                }
                Column::Integers(_) if leader < at => Op::Equal.of([variable(leader), variable(at)]),
                Column::Arrays(_) if leader < at => Op::ArraysEqual.of([array(leader), array(at)]),
                Column::Integers(_) => {
                    terminals.integers.push(at);
                    continue;
                }
                Column::Arrays(_) => {
                    terminals.arrays.push(at);
                    continue;
                }
            };
            terminals.equations.push(equation);
        }
        terminals
    }
}
