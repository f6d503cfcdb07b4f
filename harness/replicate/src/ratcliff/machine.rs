//! Runs a program, or a first-order mutant of it, and traces its program points.
//!
//! A program does its comparisons, arithmetic, assignments and swaps through the machine. Each such call in the
//! source is a site, and a mutant changes one site in one way.

use std::panic::Location;

use crnbench_mine::{SampleTable, Value};
use indexmap::{IndexMap, IndexSet};

/// A run that needs more is cut off, as is one that leaves its array. Its samples so far count.
const MAX_STEPS: usize = 1_000;
const RELATIONS: [&str; 6] = ["<", "<=", "==", "!=", ">=", ">"];
const OPERATORS: [char; 3] = ['+', '-', '*'];

/// A site, and which of its changes is made.
pub(super) type Mutation = (&'static Location<'static>, usize);

#[derive(Default)]
pub(super) struct Machine {
    mutation: Option<Mutation>,
    steps: usize,
    /// The possible mutations of the sites that were reached.
    pub(super) mutations: IndexSet<Mutation>,
    pub(super) traces: IndexMap<&'static str, SampleTable>,
}

impl Machine {
    pub(super) fn mutant(mutation: Mutation) -> Self {
        Self { mutation: Some(mutation), ..Self::default() }
    }

    pub(super) fn restart(&mut self) {
        self.steps = 0;
    }

    /// Which of the `ways` to change the calling site applies, if any.
    #[track_caller]
    fn change(&mut self, ways: usize) -> Option<usize> {
        let site = Location::caller();
        if self.mutation.is_none() && !self.mutations.contains(&(site, 0)) {
            self.mutations.extend((0..ways).map(|way| (site, way)));
        }
        self.mutation.filter(|(own, _)| *own == site).map(|(_, way)| way)
    }

    /// Mutants use each other relation.
    #[track_caller]
    pub(super) fn test(&mut self, a: i64, relation: &str, b: i64) -> Option<bool> {
        self.steps += 1;
        let at = RELATIONS.iter().position(|it| *it == relation)? + self.change(5).map_or(0, |way| way + 1);
        (self.steps <= MAX_STEPS).then_some([a < b, a <= b, a == b, a != b, a >= b, a > b][at % 6])
    }

    /// Mutants use each other operator, either operand alone, or a result that is off by one.
    #[track_caller]
    pub(super) fn calculate(&mut self, a: i64, operator: char, b: i64) -> Option<i64> {
        let apply = |at: usize| [a.checked_add(b), a.checked_sub(b), a.checked_mul(b)][at % 3];
        let at = OPERATORS.iter().position(|it| *it == operator)?;
        let right = apply(at)?;
        let changed =
            [apply(at + 1), apply(at + 2), Some(a), Some(b), right.checked_add(1), right.checked_sub(1)];
        // A mutant can compute the same as the program, or as another mutant, as `i + 1 - 1` and `i` do. It stays.
        self.change(changed.len())
            .map_or(Some(right), |way| changed[way])
            .filter(|it| it.unsigned_abs() < 1 << 31)
    }

    /// Mutants assign a value that is off by one.
    #[track_caller]
    pub(super) fn assign(&mut self, value: i64) -> i64 {
        self.change(2).map_or(value, |way| [value + 1, value - 1][way])
    }

    /// Mutants do nothing, or copy one way.
    #[track_caller]
    pub(super) fn swap(&mut self, array: &mut [i64], i: i64, j: i64) -> Option<()> {
        let (a, b) = (at(array, i)?, at(array, j)?);
        [array[i as usize], array[j as usize]] =
            self.change(3).map_or([b, a], |way| [[a, b], [a, a], [b, b]][way]);
        Some(())
    }

    pub(super) fn trace(&mut self, point: &'static str, integers: &[(&str, i64)], arrays: &[(&str, &[i64])]) {
        let names = integers.iter().map(|(name, _)| *name).chain(arrays.iter().map(|(name, _)| *name));
        let integers = integers.iter().map(|(_, value)| Value::Integer(*value));
        let values = integers.chain(arrays.iter().map(|(_, array)| Value::Array(Some((*array).into()))));
        self.traces.entry(point).or_insert_with(|| SampleTable::new(names)).push(values);
    }
}

pub(super) fn at(array: &[i64], index: i64) -> Option<i64> {
    array.get(usize::try_from(index).ok()?).copied()
}
