//! State spaces and exact probabilities.
//!
//! A [`StateSpace`] is explored once and then asked any number of questions. No limit is an error:
//! what lies beyond one leaves a [`Decision`] unknown, or widens the bounds of a [`Probability`].
//! `docs/methods/exact.md` describes the methods.
//!
//! ```
//! use crnbench_base::Source;
//! use crnbench_exact::{StateLimit, StateSpace, WorkLimit};
//! use crnbench_network::text;
//! use crnbench_property::Vocabulary;
//!
//! let network = text::parse(&Source::new("race.crn", "A -> B [k = 3]; A -> C; A @initial 1"))?;
//! let property = Vocabulary::new(&network).property("B == 1")?;
//! let space = StateSpace::explore(&network, &network.initial_counts(), StateLimit::DEFAULT).unwrap();
//! assert_eq!(space.stabilizes(&property)?.witness.unwrap(), ["Reaction2"]);
//! assert_eq!(space.probability(&property, f64::INFINITY, WorkLimit::DEFAULT)?.value, 0.75);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate is internal to crnbench; its API may change in any release.

pub mod bounded;
mod decide;
mod error;
mod explorer;
mod goal;
mod graph;
mod limit;
mod monitor;
mod numeric;
mod packed;
mod predicate;
mod probability;
mod product;
mod replay;
mod rules;
mod space;
mod state;

pub use decide::Decision;
pub use error::{Error, InvalidLaw, NotMarkovChain, Unsupported};
pub use explorer::{Explorer, explore};
pub use limit::{Limit, LimitOutOfRange, StateLimit, WorkLimit};
pub use probability::{Distribution, Probability, refuse_estimates};
pub use replay::{ReplayError, replay};
pub use space::StateSpace;
pub use state::State;
