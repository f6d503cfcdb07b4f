//! Numbers that stand for larger values, so that a set of the values seen need not hold them.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};

pub(crate) use foldhash::quality::FixedState;

pub(crate) type Fingerprints = HashSet<u64, FixedState>;

/// It may differ between platforms, so it serves only to tell values apart.
pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
