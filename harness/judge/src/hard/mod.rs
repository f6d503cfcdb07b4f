//! The seeded generator of hard faults, which `docs/methods/faults.md` describes. It proposes candidates of each kind,
//! finds a witness for each, tunes its rate to a grade, and then has the baseline grade it.

mod candidate;
mod draw;
mod gate;
mod proposer;
mod survey;
mod witnesses;

pub use draw::draw_hard_faults;
