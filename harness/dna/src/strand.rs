//! Short sequences of nucleotides.

use std::fmt::{self, Write};
use std::ops::{Add, Range};

const LETTERS: &str = "ACGT";
/// The lower bit of every base.
const LOW_BITS: u128 = u128::MAX / 3;

/// Up to 63 bases at two bits each, the first lowest. A base's complement is its bits inverted.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Strand {
    bits: u128,
    len: usize,
}

impl Strand {
    /// # Panics
    /// On a letter that is no base.
    pub(crate) fn of(letters: &str) -> Self {
        letters.chars().map(|letter| LETTERS.find(letter).expect("a base") as u8).collect()
    }

    fn new(bits: u128, len: usize) -> Self {
        assert!(len < 64, "no enzyme reaches so far that a strand has {len} bases");
        Self { bits: bits & ((1 << (2 * len)) - 1), len }
    }

    pub(crate) fn len(self) -> usize {
        self.len
    }

    fn bases(self) -> impl DoubleEndedIterator<Item = u8> {
        (0..self.len).map(move |at| (self.bits >> (2 * at)) as u8 & 3)
    }

    pub(crate) fn part(self, range: Range<usize>) -> Self {
        Self::new(self.bits >> (2 * range.start), range.len())
    }

    pub(crate) fn repeat(self, times: usize) -> Self {
        std::iter::repeat_n(self, times).fold(Self::default(), Add::add)
    }

    /// The complement of each base, in the same order.
    pub(crate) fn complement(self) -> Self {
        Self::new(!self.bits, self.len)
    }

    pub(crate) fn reversed(self) -> Self {
        let bits = self.bits.reverse_bits().checked_shr(128 - 2 * self.len as u32).unwrap_or(0);
        Self::new((bits & LOW_BITS) << 1 | (bits >> 1) & LOW_BITS, self.len)
    }

    /// The strand that pairs with this one, both read from 5' to 3'.
    pub(crate) fn partner(self) -> Self {
        self.complement().reversed()
    }

    /// The places at which two strands of one length differ.
    pub(crate) fn differences(self, other: Self) -> usize {
        let unlike = self.bits ^ other.bits;
        ((unlike | unlike >> 1) & LOW_BITS).count_ones() as usize
    }

    /// Where each occurrence of a word starts.
    pub(crate) fn find(self, word: Self) -> impl Iterator<Item = usize> {
        let (mask, mut rest) = ((1 << (2 * word.len)) - 1, self.bits);
        (0..(self.len + 1).saturating_sub(word.len)).filter(move |_| {
            let here = rest & mask;
            rest >>= 2;
            here == word.bits
        })
    }
}

impl Add for Strand {
    type Output = Self;

    fn add(self, next: Self) -> Self {
        Self::new(self.bits | next.bits << (2 * self.len), self.len + next.len)
    }
}

impl FromIterator<u8> for Strand {
    fn from_iter<I: IntoIterator<Item = u8>>(bases: I) -> Self {
        bases.into_iter().fold(Self::default(), |all, base| all + Self::new(base.into(), 1))
    }
}

impl fmt::Display for Strand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.bases().try_for_each(|base| f.write_char(LETTERS.as_bytes()[usize::from(base)].into()))
    }
}

impl fmt::Debug for Strand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_operations_agree_with_the_letters() {
        let strand = Strand::of("AAGTC");
        assert_eq!(strand.complement().to_string(), "TTCAG");
        assert_eq!(strand.partner().to_string(), "GACTT");
        assert_eq!((strand + strand.part(1..3).repeat(2)).to_string(), "AAGTCAGAG");
        assert_eq!(strand.differences(Strand::of("ATGTA")), 2);
        assert_eq!(Strand::of("AAACAA").find(Strand::of("AA")).collect::<Vec<_>>(), [0, 1, 4]);
        assert_eq!(Strand::default().reversed(), Strand::default());
    }
}
