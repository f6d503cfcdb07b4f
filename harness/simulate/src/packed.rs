//! What each channel does to the rows, packed into bit fields, so that firing needs no look-up per lane.

use itertools::Itertools;

use crate::system::System;
use crate::vector::Vector;

/// A field must lie in the mantissa, where giving it an exponent turns it into a number.
const MANTISSA: u32 = 52;

struct Field {
    row: usize,
    bits: u64,
    /// The power of two at which the field's lowest bit counts 1.
    scale: f64,
    /// The value that stands for no change.
    zero: f64,
}

/// The changes to some of the rows.
#[derive(Default)]
pub(crate) struct Word {
    fields: Vec<Field>,
    /// The first channel's word.
    first: u64,
    /// Each running sum beyond which the word differs, with the bits that do.
    flips: Vec<(usize, u64)>,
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
            words.push((Vec::new(), vec![0; system.channels.len() + 1]));
            used = 0;
        }
        let (fields, values) = words.last_mut().expect("one was pushed");
        values.iter_mut().for_each(|value| *value |= least.unsigned_abs() << used);
        sum.steps
            .iter()
            .for_each(|&(channel, by)| values[channel] = values[channel].wrapping_add_signed(by << used));
        let scale = (1_u64 << (MANTISSA - used)) as f64;
        fields.push(Field { row, bits: ((1 << width) - 1) << used, scale, zero: scale - least as f64 });
        used += width;
    }
    let finish = |(fields, values): (_, Vec<u64>)| {
        let flips = (1..).zip(values.iter().tuple_windows().map(|(before, after)| before ^ after));
        Word { fields, first: values[0], flips: flips.filter(|(_, bits)| *bits != 0).collect() }
    };
    words.into_iter().map(finish).collect()
}

impl Word {
    /// Applies, in each lane, the channel between whose running sums the target lies.
    #[inline(always)]
    pub(crate) fn apply<V: Vector>(&self, sums: &[V], target: V, rows: &mut [V]) {
        let mut word = V::splat_bits(self.first);
        for &(sum, bits) in &self.flips {
            word = word.xor_where(sums[sum].at_most(target), V::splat_bits(bits));
        }
        for field in &self.fields {
            let change =
                word.and(V::splat_bits(field.bits)).or(V::splat(field.scale)).minus(V::splat(field.zero));
            rows[field.row] = rows[field.row].plus(change);
        }
    }
}
