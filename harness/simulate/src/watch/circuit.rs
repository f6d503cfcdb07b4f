//! Conditions as one flat list of range checks and gates, with equal parts shared. A wire has a bit for each lane.

use std::collections::HashMap;

use crnbench_property::{Condition, Interval};

use super::Values;
use crate::program::Operand;
use crate::vector::Vector;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Wire {
    number: usize,
    /// It is all ones if the wire is read negated, and otherwise 0.
    negation: u64,
}

impl Wire {
    /// No check or gate sets the first wire.
    const TRUE: Self = Self { number: 0, negation: u64::MAX };

    #[inline(always)]
    pub(super) fn lanes(self, wires: &[u64]) -> u64 {
        wires[self.number] ^ self.negation
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Part {
    /// A value, and the bits of the ends of its range.
    Check(Operand, [u64; 2]),
    Both(Wire, Wire),
}

#[derive(Default)]
pub(super) struct Circuit {
    /// The wire that each part sets.
    numbers: HashMap<Part, usize>,
    checks: Vec<(usize, Operand, Interval)>,
    gates: Vec<(usize, Wire, Wire)>,
}

impl Circuit {
    pub(super) fn add(&mut self, condition: &Condition<Operand>) -> Wire {
        match condition {
            Condition::Within(value, range) => {
                let (wire, is_new) =
                    self.wire(Part::Check(*value, [range.low, range.high].map(f64::to_bits)));
                self.checks.extend(is_new.then_some((wire.number, *value, *range)));
                wire
            }
            Condition::Not(inner) => {
                let wire = self.add(inner);
                Wire { negation: !wire.negation, ..wire }
            }
            Condition::All(operands) => {
                let wires: Vec<_> = operands.iter().map(|operand| self.add(operand)).collect();
                let both = |left, right| {
                    let (wire, is_new) = self.wire(Part::Both(left, right));
                    self.gates.extend(is_new.then_some((wire.number, left, right)));
                    wire
                };
                wires.into_iter().reduce(both).unwrap_or(Wire::TRUE)
            }
        }
    }

    fn wire(&mut self, part: Part) -> (Wire, bool) {
        let new = self.numbers.len() + 1;
        let number = *self.numbers.entry(part).or_insert(new);
        (Wire { number, negation: 0 }, number == new)
    }

    /// Space for the wires.
    pub(super) fn wires(&self) -> Vec<u64> {
        vec![0; self.numbers.len() + 1]
    }

    #[inline(always)]
    pub(super) fn evaluate<V: Vector>(&self, values: Values<V>, wires: &mut [u64]) {
        for &(number, value, Interval { low, high }) in &self.checks {
            let value = values.of(value);
            wires[number] = V::lanes_of(V::both(V::splat(low).at_most(value), value.at_most(V::splat(high))));
        }
        for &(number, left, right) in &self.gates {
            wires[number] = left.lanes(wires) & right.lanes(wires);
        }
    }
}
