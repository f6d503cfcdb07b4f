//! The tables and figures of the flakiness parts, of earlier times and of the advice.

pub(crate) mod cells;
pub(crate) mod curves;
pub(crate) mod ranking;
pub(crate) mod remedies;
