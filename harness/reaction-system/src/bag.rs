//! Levels of entities, in the forms that reactions, contexts and parameters hold them.

use std::collections::BTreeMap;

pub(crate) type Level = u16;

pub(crate) const MAX_LEVEL: Level = 1_000;
/// Levels above 0, by entity.
pub type Bag = BTreeMap<usize, Level>;

/// What each active process is given.
pub type Context = BTreeMap<usize, Bag>;

/// The bag of each parameter.
pub type Valuation = Vec<Bag>;
