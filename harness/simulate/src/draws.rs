//! The random numbers of every lane, which are drawn one step ahead.
//!
//! So the processor has other work while a step waits for its own results.

use bytemuck::{cast_slice, cast_slice_mut};

use crate::random::{Reduced, Streams};
use crate::vector::Vector;

pub(crate) struct Draws<V> {
    /// The streams before the present step's numbers, and after them. The two swap places at each step.
    streams: [Streams<V>; 2],
    is_swapped: bool,
    /// The number whose logarithm gives the wait.
    wait: Reduced<V>,
    /// The share of the total propensity that chooses the reaction.
    share: V,
}

impl<V: Vector> Draws<V> {
    pub(crate) fn new() -> Self {
        let zero = V::zeroed();
        // A wait of 0 at a total of 0 would make the time of an idle lane NaN, which takes every step the slow way.
        let (streams, wait) = ([Streams([zero; 4]); 2], Reduced { whole: V::splat(1.0), s: zero });
        Self { streams, is_swapped: false, wait, share: zero }
    }

    /// The wait for the next event, and a point below `total` that chooses its reaction.
    #[inline(always)]
    pub(crate) fn at(&self, total: V) -> (V, V) {
        (self.wait.minus_ln().over(total), self.share.times(total))
    }

    /// Moves on to the numbers of the next step.
    #[inline(always)]
    pub(crate) fn advance(&mut self) {
        self.is_swapped = !self.is_swapped;
        let (before, after) = (self.before(), self.after());
        // The streams of one register fit in the processor's registers, and those of a whole vector do not.
        for at in 0..V::LANES / V::Register::LANES {
            let [a, b, c, d] = &self.streams[before].0;
            let mut stream =
                Streams([registers(a)[at], registers(b)[at], registers(c)[at], registers(d)[at]]);
            let Reduced { whole, s } = Reduced::new(stream.uniform());
            registers_mut(&mut self.wait.whole)[at] = whole;
            registers_mut(&mut self.wait.s)[at] = s;
            registers_mut(&mut self.share)[at] = stream.uniform();
            for (word, own) in self.streams[after].0.iter_mut().zip(stream.0) {
                registers_mut(word)[at] = own;
            }
        }
    }

    /// The stream of a lane as it stands before the present step.
    pub(crate) fn stream(&self, lane: usize) -> Streams<f64> {
        self.streams[self.before()].lane(lane)
    }

    /// Gives a lane another stream from the present step on.
    pub(crate) fn set_stream(&mut self, lane: usize, mut stream: Streams<f64>) {
        self.streams[self.before()].set_lane(lane, stream);
        let Reduced { whole, s } = Reduced::new(stream.uniform());
        (self.wait.whole.lanes_mut()[lane], self.wait.s.lanes_mut()[lane]) = (whole, s);
        self.share.lanes_mut()[lane] = stream.uniform();
        self.set_next_stream(lane, stream);
    }

    /// Gives a lane another stream from the next step on.
    pub(crate) fn set_next_stream(&mut self, lane: usize, stream: Streams<f64>) {
        self.streams[self.after()].set_lane(lane, stream);
    }

    fn before(&self) -> usize {
        self.is_swapped.into()
    }

    fn after(&self) -> usize {
        (!self.is_swapped).into()
    }
}

#[inline(always)]
fn registers<V: Vector>(vector: &V) -> &[V::Register] {
    cast_slice(std::slice::from_ref(vector))
}

#[inline(always)]
fn registers_mut<V: Vector>(vector: &mut V) -> &mut [V::Register] {
    cast_slice_mut(std::slice::from_mut(vector))
}
