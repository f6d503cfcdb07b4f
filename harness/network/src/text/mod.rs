//! The text format for networks, described in `docs/reference/networks.md`.

mod ambiguity;
mod assemble;
mod constants;
mod directive;
mod equation;
mod excerpt;
mod formulas;
mod general;
mod revise;
mod statement;
mod write;

pub use crate::infix::number;
pub use ambiguity::means_nothing;
pub use assemble::parse;
pub use equation::{Equation, WrittenLaw};
pub use excerpt::formula_lines;
pub use formulas::{formula, parse_formula, scan_formula};
pub use revise::revise;
pub(crate) use statement::lone_reaction;
pub use write::{amount_line, reaction_line, write};
pub(crate) use write::{event_line, rule_and_event_lines, rule_line};
