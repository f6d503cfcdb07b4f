//! What the rest of a run must do for a formula to hold.

/// A residual with more alternatives is too large for an automaton.
const MAX_ALTERNATIVES: usize = 64;

/// Alternative sets of obligations, with a bit for each obligation. No set contains another, so equal residuals look
/// alike. The laws that give this form also hold of three truth values.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Residual(Vec<u64>);

impl From<bool> for Residual {
    fn from(holds: bool) -> Self {
        Self(if holds { vec![0] } else { Vec::new() })
    }
}

impl Residual {
    pub(super) fn of(obligation: u64) -> Self {
        Self(vec![obligation])
    }

    fn new(mut alternatives: Vec<u64>) -> Option<Self> {
        // A set comes after all of its subsets.
        alternatives.sort_unstable();
        let mut least = Vec::new();
        for set in alternatives {
            if least.iter().all(|kept| kept & !set != 0) {
                least.push(set);
                (least.len() <= MAX_ALTERNATIVES).then_some(())?;
            }
        }
        Some(Self(least))
    }

    pub(super) fn or(&self, other: &Self) -> Option<Self> {
        Self::new([&self.0[..], &other.0].concat())
    }

    pub(super) fn and(&self, other: &Self) -> Option<Self> {
        Self::new(self.0.iter().flat_map(|left| other.0.iter().map(move |right| left | right)).collect())
    }

    /// Each alternative, as the numbers of its obligations.
    pub(super) fn alternatives(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        self.0
            .iter()
            .map(|&set| (0..64 - set.leading_zeros() as usize).filter(move |bit| set >> bit & 1 == 1))
    }

    pub(super) fn mentions(&self, obligation: u64) -> bool {
        self.0.iter().any(|set| set & obligation != 0)
    }

    /// The same residual, made smaller by the fact that one obligation implies another.
    pub(super) fn given(&self, stronger: u64, weaker: u64) -> Option<Self> {
        self.replaced(stronger, stronger | weaker)?.replaced(stronger | weaker, stronger)
    }

    /// The residual with `new` in each set that has all of `old`, and in their place.
    pub(super) fn replaced(&self, old: u64, new: u64) -> Option<Self> {
        Self::new(self.0.iter().map(|&set| if set & old == old { set & !old | new } else { set }).collect())
    }
}
