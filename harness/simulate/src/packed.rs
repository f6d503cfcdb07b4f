//! What each channel does to the rows, packed into bit fields, so that firing needs no look-up per lane.

use crate::system::System;
use crate::vector::Vector;

/// A field must lie in the mantissa, where giving it an exponent turns it into a number.
const MANTISSA: u32 = 52;
/// Every word has these bits set, so that masking it gives a field its exponent too.
const EXPONENT: u64 = f64::INFINITY.to_bits();

struct Field {
    row: usize,
    /// The field's bits, and the exponent at which its lowest bit counts 1.
    mask: u64,
    /// The value that stands for no change.
    zero: f64,
}

/// The changes to some of the rows.
#[derive(Default)]
pub(crate) struct Word {
    fields: Vec<Field>,
    /// The first channel's word.
    first: u64,
    /// Each running sum beyond which the word differs, with the word from there on.
    later: Vec<(usize, u64)>,
}

pub(crate) fn pack(system: &System) -> Vec<Word> {
    // Each word is built with its value for every channel, then for no channel.
    let mut words = Vec::<(Vec<Field>, Vec<u64>)>::new();
    let mut used = MANTISSA;
    for (row, sum) in system.rows.keys().enumerate().filter(|(_, sum)| !sum.steps.is_empty()) {
        let (least, most) =
            sum.steps.iter().fold((0, 0), |(low, high), &(_, by)| (by.min(low), by.max(high)));
        let width = (most - least).ilog2() + 1;
        if used + width > MANTISSA {
            words.push((Vec::new(), vec![EXPONENT; system.channels.len() + 1]));
            used = 0;
        }
        let (fields, values) = words.last_mut().expect("one was pushed");
        values.iter_mut().for_each(|value| *value |= least.unsigned_abs() << used);
        sum.steps
            .iter()
            .for_each(|&(channel, by)| values[channel] = values[channel].wrapping_add_signed(by << used));
        let scale = (1_u64 << (MANTISSA - used)) as f64;
        let mask = ((1 << width) - 1) << used | scale.to_bits();
        fields.push(Field { row, mask, zero: scale - least as f64 });
        used += width;
    }
    let finish = |(fields, values): (_, Vec<u64>)| {
        let changed = (1..values.len()).filter(|at| values[*at] != values[at - 1]);
        Word { fields, first: values[0], later: changed.map(|at| (at, values[at])).collect() }
    };
    words.into_iter().map(finish).collect()
}

impl Word {
    /// Applies, in each lane, the channel between whose running sums the target lies.
    #[inline(always)]
    pub(crate) fn apply<V: Vector>(&self, sums: &[V], target: V, rows: &mut [V]) {
        let mut word = V::splat_bits(self.first);
        for &(sum, bits) in &self.later {
            word = V::select(target.quickly_below(sums[sum]), word, V::splat_bits(bits));
        }
        for field in &self.fields {
            let change = word.and(V::splat_bits(field.mask)).minus(V::splat(field.zero));
            rows[field.row] = rows[field.row].plus(change);
        }
    }
}
