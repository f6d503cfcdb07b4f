//! Invariants of many variables, from how each differs from its initial value.
//!
//! A search cannot try the combinations of hundreds of variables, and of so many bounds some would hold by chance.
//! These forms need no search, and each is stated only if the samples often put it to the test.

use std::collections::HashMap;

use itertools::{Itertools, izip};

use crate::expr::{Op, constant, variable};
use crate::normal::Linear;
use crate::null_space::NullSpace;
use crate::{Expr, Miner, MiningMethod, SampleTable};

/// A variable must differ from a value in at least one sample in this many, for a claim that rests on its doing so.
const RAREST: usize = 50;
/// The templates have linear relations of at most so many variables.
const TEMPLATE_VARIABLES: usize = 3;

/// The variables `x` of some samples of paths that have a column `x[0]` too.
pub struct Changes<'a> {
    paths: &'a [&'a SampleTable],
    variables: Vec<Changing>,
}

struct Changing {
    own: Expr,
    /// The column of the initial value, or a constant if it is always the same.
    initial: Expr,
    /// In each sample, the variable less its initial value.
    changes: Vec<i64>,
    changes_often: bool,
}

impl<'a> Changes<'a> {
    /// The tables have the same variables, which are whole numbers that are not negative.
    pub fn new(paths: &'a [&'a SampleTable]) -> Self {
        let names = paths.first().map_or(&[][..], |it| it.names());
        let columns: HashMap<_, _> = names.iter().zip(0..).collect();
        let changing = |(at, name): (usize, &String)| {
            let (own, initial) = (variable(at), variable(*columns.get(&format!("{name}[0]"))?));
            let starts = values(&initial, paths);
            let changes = izip!(values(&own, paths), &starts).map(|(now, start)| now - start).collect_vec();
            let initial = starts.iter().all_equal_value().map_or(initial, |start| constant(*start));
            Some(Changing { own, initial, changes_often: often_differs(&changes, 0), changes })
        };
        Self { paths, variables: names.iter().enumerate().filter_map(changing).collect() }
    }

    /// The weighted sums that keep their initial values, and the variables that keep to one side of theirs.
    pub fn along_paths(&self, miner: &Miner) -> Vec<Expr> {
        let mut space = NullSpace::new(self.variables.len(), &mut miner.random("sums", 0));
        for row in 0..self.variables.first().map_or(0, |it| it.changes.len()) {
            space.restrict(self.variables.iter().map(|it| it.changes[row]));
        }
        let most = if miner.method == MiningMethod::Templates { TEMPLATE_VARIABLES } else { usize::MAX };
        let sums = space.sums().filter(|sum| sum.len() <= most).filter_map(|sum| self.conserved(&sum));
        let bounded = self.variables.iter().filter(|it| it.changes_often).flat_map(|it| {
            let rises = (it.initial != constant(0)).then_some([&it.own, &it.initial]);
            rises.into_iter().chain([[&it.initial, &it.own]]).map(|it| Op::AtLeast.of(it.map(Expr::clone)))
        });
        let found = sums.chain(bounded).filter_map(|it| it.normal());
        found.filter(|it| self.paths.iter().all(|paths| it.holds_on(paths))).collect()
    }

    /// The variables that often have other values on the way, and always end at the same one.
    pub fn at_ends(&self, ends: &[&SampleTable]) -> Vec<Expr> {
        let settled = |Changing { own, .. }: &Changing| {
            let last = values(own, ends).into_iter().all_equal_value().ok()?;
            often_differs(&values(own, self.paths), last).then(|| Op::Equal.of([own.clone(), constant(last)]))
        };
        self.variables.iter().filter_map(settled).collect()
    }

    /// The equation of a sum with its initial value, unless all its variables are rare.
    fn conserved(&self, sum: &[(usize, i64)]) -> Option<Expr> {
        let (mut change, mut is_tested) = (Linear::default(), false);
        for &(at, weight) in sum {
            let Changing { own, initial, changes_often, .. } = &self.variables[at];
            change.add(weight, own)?;
            change.add(-weight, initial)?;
            is_tested |= *changes_often || sum.len() == 1 && often_differs(&values(own, self.paths), 0);
        }
        is_tested.then(|| Op::Equal.of([change.to_expr(), constant(0)]))
    }
}

fn values(term: &Expr, tables: &[&SampleTable]) -> Vec<i64> {
    tables.iter().map(|table| term.values(table)).concat()
}

fn often_differs(values: &[i64], usual: i64) -> bool {
    values.iter().filter(|value| **value != usual).count() * RAREST > values.len()
}
