//! Sets of samples.

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub(crate) fn of<T>(values: &[T], wanted: impl Fn(&T) -> bool) -> Self {
        let word = |values: &[T]| values.iter().rfold(0, |word, value| word << 1 | u64::from(wanted(value)));
        Self(values.chunks(64).map(word).collect())
    }

    /// The samples on which two columns are equal.
    pub(crate) fn equal(left: &[i64], right: &[i64]) -> Self {
        let word =
            |(a, b): (&[i64], &[i64])| a.iter().zip(b).rfold(0, |word, (a, b)| word << 1 | u64::from(a == b));
        Self(left.chunks(64).zip(right.chunks(64)).map(word).collect())
    }

    pub(crate) fn all(samples: usize) -> Self {
        Self::of(&vec![(); samples], |()| true)
    }

    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn has(&self, sample: usize) -> bool {
        self.0[sample / 64] >> (sample % 64) & 1 == 1
    }

    pub(crate) fn within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own & other).collect())
    }
}
