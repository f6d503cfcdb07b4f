//! Functions such as `exp`, which have no vector form. Runs meet the same counts again and again, so results are kept.

use std::cell::RefCell;

use crnbench_network::{Expression, MathOperator};

const ENTRY_BITS: u32 = 13;

/// The operator's number plus 1, the bits of its two operands, and the result.
type Entry = ([u64; 3], f64);

thread_local! {
    /// A new result takes the place of an old one with the same hash.
    static KNOWN: RefCell<Vec<Entry>> = RefCell::new(vec![Entry::default(); 1 << ENTRY_BITS]);
}

/// Replaces each first operand by the function's value. `second` counts only if there are two operands.
#[inline(never)]
pub(super) fn apply(operator: MathOperator, operands: usize, first: &mut [f64], second: &[f64]) {
    KNOWN.with_borrow_mut(|known| {
        let known = &mut known[..1 << ENTRY_BITS];
        for (first, second) in first.iter_mut().zip(second) {
            let key = [operator as u64 + 1, first.to_bits(), second.to_bits()];
            // Whole numbers differ only in their high bits, and a product carries bits only upwards.
            let mixed = (key[1] ^ (key[1] >> 32)).wrapping_add(key[2].rotate_left(19) ^ key[0]);
            let entry = &mut known[(mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - ENTRY_BITS)) as usize];
            if entry.0[0] != key[0] || entry.0[1] != key[1] || entry.0[2] != key[2] {
                *entry = (key, evaluate(operator, &[*first, *second][..operands]));
            }
            *first = entry.1;
        }
    });
}

#[cold]
fn evaluate(operator: MathOperator, values: &[f64]) -> f64 {
    const NUMBERS: &[Expression] = &[Expression::Number(0.0), Expression::Number(0.0)];
    operator.evaluate(&NUMBERS[..values.len()], &|at| values[at])
}
