//! The limits that keep every check finite.

use crate::System;

#[derive(Clone, Copy, Debug)]
pub struct CheckLimits {
    /// The most steps of a bounded check.
    pub depth: usize,
    pub states: usize,
    pub nodes: usize,
    /// The most conflicts of the SAT solver, for one property.
    pub conflicts: u64,
}

impl CheckLimits {
    pub const DEFAULT: Self = Self { depth: 100, states: 1_000_000, nodes: 1 << 23, conflicts: 200_000 };
    pub const MAX_DEPTH: usize = 10_000;

    /// The default limits, with the depth that the system's file states.
    pub fn for_system(system: &System) -> Self {
        Self { depth: system.depth.unwrap_or(Self::DEFAULT.depth), ..Self::DEFAULT }
    }

    /// Tighter limits, for checking many faults or patches of one system.
    pub fn for_testing(system: &System) -> Self {
        Self { nodes: 1 << 20, ..Self::for_system(system) }
    }
}
