//! Arithmetic on vectors of probability mass, and its error.

/// The allowance for rounding in one pass over a chain.
pub(super) const ROUNDING: f64 = 16.0 * f64::EPSILON;
/// A node with less mass is dropped, which keeps most of a large chain idle.
pub(super) const IDLE: f64 = 1e-26;
/// How far a sum of computed probabilities may be from the truth.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ErrorBound {
    pub(crate) absolute: f64,
    pub(crate) relative: f64,
}

/// Adds `factor` times `from` to `to`.
pub(super) fn add_scaled(to: &mut [f64], factor: f64, from: &[f64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += factor * from);
}

/// The 1-norm, in eight running sums so that one addition need not wait for the last.
pub(super) fn norm(mass: &[f64]) -> f64 {
    let (groups, rest) = mass.as_chunks::<8>();
    let mut sums = [0.0; 8];
    groups.iter().for_each(|group| sums.iter_mut().zip(group).for_each(|(sum, it)| *sum += it.abs()));
    sums.iter().chain(rest).map(|it| it.abs()).sum()
}
