//! The test language: guards, path properties and claims about distributions.
//!
//! A [`Property`] is parsed once. Bound to an input it becomes a [`Monitor`], which says what a
//! simulator must record and turns the records into a [`Truth`]. `docs/reference/tests.md` describes the language.
//!
//! This crate is internal to crnbench; its API may change in any release.

mod average;
mod confidence;
mod estimate;
mod explain;
mod exposure;
mod expression;
mod interval;
mod moments;
mod monitor;
mod operator;
mod parse;
mod points;
mod property;
mod rational;
mod show;
mod trace;
mod vacuity;
mod watch;

pub use confidence::Confidence;
pub use estimate::{Approximation, Estimate, SetRecord};
pub use explain::Mismatch;
pub use exposure::{Exposure, NamedLaw};
pub use expression::{Formula, Term};
pub use interval::{Interval, Truth, Undefined};
pub use monitor::{LastRun, Monitor, Recording};
pub use operator::{Function, Operator, Relation};
pub use parse::Vocabulary;
pub use property::{Atom, Guard, Moment, Property, Reading, Statistic, Temporal, Which, Window};
pub use show::quoted;
pub use trace::Trace;
pub use vacuity::Vacuity;
pub use watch::{Automaton, Condition, LinearForm, Operation, Question, Transition, Value, Watch};
