//! Watches for the first time that one value is in a range.
//!
//! Each lane keeps the gap around each value in which no range lies that it still waits for. So an event costs two
//! comparisons for each value, however many ranges there are.

use crnbench_property::{Condition, Interval};
use indexmap::IndexMap;

use super::{Stay, Values};
use crate::Runs;
use crate::program::Operand;
use crate::vector::{Vector, set_lanes};

/// Up to 64 ranges of one value, in the order of their lower ends, each with the number of its watch.
struct Group {
    value: Operand,
    ranges: Vec<(Interval, usize)>,
}

/// The ranges that are watched from one time on.
pub(super) struct Ranges {
    from: f64,
    groups: Vec<Group>,
}

/// The ranges by the bits of their time, and then by their value.
#[derive(Default)]
pub(super) struct Builder(IndexMap<u64, IndexMap<Operand, Vec<(Interval, usize)>>>);

impl Builder {
    /// Takes on an alternative of a watch if it is inside or outside a range, and says whether it is.
    pub(super) fn add(&mut self, condition: &Condition<Operand>, watch: usize, from: f64) -> bool {
        let (value, ranges) = match condition {
            Condition::Within(value, range) => (value, [Some(*range), None]),
            Condition::Not(inner) if let Condition::Within(value, Interval { low, high }) = &**inner => {
                let below = low.is_finite().then(|| Interval { high: low.next_down(), ..Interval::ANY });
                (value, [below, high.is_finite().then(|| Interval { low: high.next_up(), ..Interval::ANY })])
            }
            _ => return false,
        };
        let all = self.0.entry(from.to_bits()).or_default().entry(*value).or_default();
        all.extend(ranges.into_iter().flatten().map(|range| (range, watch)));
        true
    }

    pub(super) fn finish(self) -> Vec<Ranges> {
        let open = |(from, by_value): (u64, IndexMap<_, Vec<(Interval, usize)>>)| {
            let mut groups = Vec::new();
            for (value, mut ranges) in by_value {
                ranges.sort_by(|(a, _), (b, _)| a.low.total_cmp(&b.low));
                groups.extend(ranges.chunks(64).map(|ranges| Group { value, ranges: ranges.to_vec() }));
            }
            Ranges { from: f64::from_bits(from), groups }
        };
        self.0.into_iter().map(open).collect()
    }
}

/// In each lane, no range that is pending reaches between these ends.
#[derive(Clone)]
struct Gap<V> {
    low: V,
    high: V,
}

pub(super) struct RangeLanes<'a, V> {
    ranges: &'a Ranges,
    gaps: Vec<Gap<V>>,
    /// By lane and then by group, a bit for each range that the value has not yet been in.
    pending: Vec<u64>,
}

impl<'a, V: Vector> RangeLanes<'a, V> {
    pub(super) fn new(ranges: &'a Ranges) -> Self {
        let (groups, gap) = (ranges.groups.len(), Gap { low: V::zeroed(), high: V::zeroed() });
        Self { ranges, gaps: vec![gap; groups], pending: vec![0; V::LANES * groups] }
    }

    /// The gaps start empty, so that all ranges are looked at in the first state.
    pub(super) fn start(&mut self, lane: usize) {
        let pending = &mut self.pending[lane * self.gaps.len()..];
        for ((group, gap), pending) in self.ranges.groups.iter().zip(&mut self.gaps).zip(pending) {
            (gap.low.lanes_mut()[lane], *pending) = (f64::INFINITY, u64::MAX >> (64 - group.ranges.len()));
        }
    }

    /// The lanes in which some value has left its gap.
    #[inline(always)]
    pub(super) fn strayed(&self, values: Values<V>, stay: Stay<V>) -> u64 {
        let mut inside = V::zeroed().at_most(V::zeroed());
        for (group, gap) in self.ranges.groups.iter().zip(&self.gaps) {
            let value = values.of(group.value);
            inside = V::both(inside, V::both(gap.low.below(value), value.below(gap.high)));
        }
        if V::all(inside) { 0 } else { !V::lanes_of(inside) & stay.reaches(self.ranges.from) }
    }

    /// Records the hits of these lanes, and finds their new gaps. NaN counts as in every range.
    #[inline(never)]
    pub(super) fn record(
        &mut self,
        lanes: u64,
        values: Values<V>,
        time: V,
        numbers: &[usize],
        runs: &mut Runs,
    ) {
        for lane in set_lanes(lanes) {
            let time = time.lanes()[lane].max(self.ranges.from);
            let pending = &mut self.pending[lane * self.gaps.len()..];
            for ((group, gap), pending) in self.ranges.groups.iter().zip(&mut self.gaps).zip(pending) {
                let value = group.value.read_lane(values.rows, values.results, lane);
                let (low, high) = (&mut gap.low.lanes_mut()[lane], &mut gap.high.lanes_mut()[lane]);
                if *low < value && value < *high {
                    continue;
                }
                (*low, *high) = (f64::NEG_INFINITY, f64::INFINITY);
                for at in set_lanes(*pending) {
                    let (range, watch) = group.ranges[at];
                    if value < range.low {
                        *high = range.low;
                        break;
                    } else if range.high < value {
                        *low = low.max(range.high);
                    } else {
                        *pending &= !(1 << at);
                        runs.note_hit(numbers[lane], watch, time);
                    }
                }
            }
        }
    }
}
