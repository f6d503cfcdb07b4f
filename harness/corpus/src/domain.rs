//! A subject's intended inputs, and drawing from them under constraints.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use anyhow::{Result, bail};
use crnbench_base::Digest;
use crnbench_network::{Count, Input, Model, ModelError};
use crnbench_property::{Guard, Interval, Truth, Which};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const MAX_BOXES: usize = 300_000;

#[derive(Clone, Debug)]
pub struct Domain {
    /// The least and the greatest count of each input species.
    pub ranges: Vec<(String, Count, Count)>,
    pub constraint: Guard,
}

/// A box of inputs: the least and the greatest count of each input species that are still possible.
type Bounds = Vec<(u64, u64)>;

/// Why a text is not a range of counts.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RangeError {
    #[error("expected a count or a range such as 0..200 for {species}, and found `{text}`")]
    Malformed { species: String, text: String },
    #[error("the range of {species} is empty; put the lower end first")]
    Empty { species: String },
    #[error(transparent)]
    Count(#[from] ModelError),
}

impl Domain {
    /// Reads `5` or `0..200`, which includes both ends.
    pub fn range(species: &str, text: &str) -> Result<(Count, Count), RangeError> {
        let count = |end: &str| match Count::parse(species, end) {
            Err(ModelError::NotACount { .. }) => {
                Err(RangeError::Malformed { species: species.to_owned(), text: text.to_owned() })
            }
            count => Ok(count?),
        };
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let (low, high) = (count(low)?, count(high)?);
        if low <= high { Ok((low, high)) } else { Err(RangeError::Empty { species: species.to_owned() }) }
    }

    pub fn contains(&self, network: &Model, input: &Input) -> bool {
        let count = |name: &str| input.count(network, name);
        let unchanged = |name: &str| count(name) == Input::default().count(network, name);
        self.ranges.iter().all(|(name, low, high)| (*low..=*high).contains(&count(name)))
            && input.0.iter().all(|(name, _)| self.has(name) || unchanged(name))
            && self.constraint.admits(network, [input; 2]) == Ok(true)
    }

    pub fn has(&self, species: &str) -> bool {
        self.ranges.iter().any(|(name, ..)| name == species)
    }

    /// The corners of the ranges that are intended. With more than `most` input species, they are only the least and
    /// the greatest.
    pub fn corners(&self, network: &Model, most: usize) -> Vec<Input> {
        let ends = self.ranges.iter().map(|(name, low, high)| [(name.clone(), *low), (name.clone(), *high)]);
        let corners = if self.ranges.len() <= most {
            ends.multi_cartesian_product().collect_vec()
        } else {
            (0..2).map(|end| ends.clone().map(|both| both[end].clone()).collect()).collect()
        };
        corners.into_iter().map(Input).unique().filter(|it| self.contains(network, it)).collect()
    }

    /// An intended input that satisfies the guards, or none if there is none.
    pub fn draw(&self, network: &Model, guards: &[&Guard], seed: &Digest) -> Result<Option<Input>> {
        let bounds = self.ranges.iter().map(|(_, low, high)| (low.get(), high.get())).collect();
        self.search(bounds, seed, |bounds| {
            let value = |_, name: &str| self.read(network, bounds, name);
            all(guards.iter().copied().chain([&self.constraint]).map(|guard| guard.truth(value)))
        })
    }

    /// Up to `wanted` intended inputs that satisfy a guard, those with the fewest molecules first, and whether
    /// the search ended within its limit.
    pub fn smallest(&self, network: &Model, guard: &Guard, wanted: usize) -> (Vec<Input>, bool) {
        // No input in a box comes before its lowest corner.
        let ranked = |bounds: Bounds| {
            let lows = bounds.iter().map(|(low, _)| u128::from(*low)).collect_vec();
            Reverse((lows.iter().sum::<u128>(), lows, bounds))
        };
        let whole = self.ranges.iter().map(|(_, low, high)| (low.get(), high.get())).collect();
        let (mut boxes, mut found) = (BinaryHeap::from([ranked(whole)]), Vec::new());
        for _ in 0..MAX_BOXES / self.ranges.len().max(1) {
            let Some(Reverse((.., bounds))) = boxes.pop().filter(|_| found.len() < wanted) else {
                return (found, true);
            };
            let value = |_, name: &str| self.read(network, &bounds, name);
            let truth = all([guard.truth(value), self.constraint.truth(value)]);
            let widest = bounds.iter().position_max_by_key(|(low, high)| high - low);
            match widest.filter(|at| bounds[*at].0 < bounds[*at].1) {
                Some(at) if truth != Truth::False => {
                    let (middle, mut halves) =
                        (bounds[at].0.midpoint(bounds[at].1), [bounds.clone(), bounds]);
                    (halves[0][at].1, halves[1][at].0) = (middle, middle + 1);
                    boxes.extend(halves.map(ranked));
                }
                None if truth == Truth::True => {
                    let counts = self.ranges.iter().zip(bounds).map(|((name, ..), (count, _))| {
                        (name.clone(), Count::new(name, count as f64).expect("it lies between two counts"))
                    });
                    found.push(Input(counts.collect()));
                }
                _ => {}
            }
        }
        (found, false)
    }

    /// An intended follow-up that satisfies the guard. Species that the guard leaves unprimed stay the same.
    pub(crate) fn follow_up(
        &self,
        network: &Model,
        source: &Input,
        guard: &Guard,
        seed: &Digest,
    ) -> Result<Option<Input>> {
        let free = guard.species(Which::FollowUp).collect_vec();
        let bounds = self.ranges.iter().map(|(name, low, high)| {
            let same = source.count(network, name).get();
            if free.contains(&name.as_str()) { (low.get(), high.get()) } else { (same, same) }
        });
        self.search(bounds.collect(), seed, |bounds| {
            let pair = guard.truth(|which, name| match which {
                Which::Source => (source.count(network, name).get() as f64).into(),
                Which::FollowUp => self.read(network, bounds, name),
            });
            all([pair, self.constraint.truth(|_, name| self.read(network, bounds, name))])
        })
    }

    fn read(&self, network: &Model, bounds: &Bounds, species: &str) -> Interval {
        match self.ranges.iter().position(|(name, ..)| name == species) {
            Some(at) => Interval { low: bounds[at].0 as f64, high: bounds[at].1 as f64 },
            None => (Input::default().count(network, species).get() as f64).into(),
        }
    }

    /// Halves the widest range, in random order, and drops each box in which the guards must be false.
    /// So an equation is solved at once, where drawing and rejecting would never hit it.
    fn search(
        &self,
        bounds: Bounds,
        seed: &Digest,
        truth: impl Fn(&Bounds) -> Truth,
    ) -> Result<Option<Input>> {
        let mut random = Xoshiro256PlusPlus::from_seed(seed.bytes());
        let mut boxes = vec![bounds];
        for _ in 0..MAX_BOXES {
            let Some(bounds) = boxes.pop() else { return Ok(None) };
            let widest = bounds.iter().position_max_by_key(|(low, high)| high - low);
            match (truth(&bounds), widest.filter(|at| bounds[*at].0 < bounds[*at].1)) {
                (Truth::True, _) => {
                    let counts = self.ranges.iter().zip(bounds).map(|((name, ..), (low, high))| {
                        let count = Count::new(name, random.random_range(low..=high) as f64);
                        (name.clone(), count.expect("it lies between two counts"))
                    });
                    return Ok(Some(Input(counts.collect())));
                }
                (Truth::Unknown, Some(at)) => {
                    let ((low, high), mut halves) = (bounds[at], [bounds.clone(), bounds]);
                    let middle = low.midpoint(high);
                    (halves[0][at].1, halves[1][at].0) = (middle, middle + 1);
                    if random.random_range(low..=high) <= middle {
                        halves.reverse();
                    }
                    boxes.extend(halves);
                }
                _ => {}
            }
        }
        bail!("no input was found in {MAX_BOXES} steps; narrow the ranges or simplify the constraints")
    }
}

/// Where a guard has no value, as after a division by zero, it does not hold.
fn all<E>(truths: impl IntoIterator<Item = Result<Truth, E>>) -> Truth {
    truths.into_iter().map(|truth| truth.unwrap_or(Truth::False)).min().unwrap_or(Truth::True)
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let range = |(name, low, high): &(String, Count, Count)| {
            if low == high { format!("{name} = {low}") } else { format!("{name} in {low}..{high}") }
        };
        f.write_str(&self.ranges.iter().map(range).join(", "))?;
        if self.constraint == Guard::TRUE { Ok(()) } else { write!(f, ", where {}", self.constraint) }
    }
}
