//! The random numbers of the next few steps of every lane.
//!
//! Making them in short loops of their own keeps the processor busy, where one step would wait for each logarithm.

use bytemuck::cast_slice_mut;

use crate::random::{Reduced, SERIES, Streams};
use crate::vector::Vector;

/// So many logarithms are taken side by side, which hides the latency of each.
const SIDE_BY_SIDE: usize = 8;

pub(crate) struct Draws<V> {
    /// The streams before the first of these steps, and after the last.
    before: Streams<V>,
    after: Streams<V>,
    steps: usize,
    /// For each step, a wait at a total propensity of 1, and the share of the total that chooses the reaction.
    waits: Vec<V>,
    shares: Vec<V>,
    /// Scratch space for the logarithms.
    fractions: Vec<V>,
    /// The lanes that got another stream since then, each with the step from which it holds.
    replaced: Vec<(usize, usize, Streams<f64>)>,
}

impl<V: Vector> Draws<V> {
    pub(crate) const MAX_STEPS: usize = 16;

    pub(crate) fn new() -> Self {
        let (streams, room) = (Streams([V::zeroed(); 4]), vec![V::zeroed(); Self::MAX_STEPS]);
        Self {
            before: streams,
            after: streams,
            steps: 0,
            waits: room.clone(),
            shares: room.clone(),
            fractions: room,
            replaced: Vec::new(),
        }
    }

    /// Draws for the next steps, which follow all the earlier ones.
    #[inline(always)]
    pub(crate) fn fill(&mut self, steps: usize) {
        (self.before, self.steps) = (self.after, steps);
        self.replaced.clear();
        let width = V::LANES / V::Register::LANES;
        let waits = cast_slice_mut::<V, V::Register>(&mut self.waits);
        let shares = cast_slice_mut::<V, V::Register>(&mut self.shares);
        let fractions = cast_slice_mut::<V, V::Register>(&mut self.fractions);
        let words = cast_slice_mut::<V, V::Register>(&mut self.after.0);
        for at in 0..width {
            let mut stream =
                Streams([words[at], words[width + at], words[2 * width + at], words[3 * width + at]]);
            for (waits, shares) in
                waits.chunks_exact_mut(width).zip(shares.chunks_exact_mut(width)).take(steps)
            {
                (waits[at], shares[at]) = (stream.uniform(), stream.uniform());
            }
            [words[at], words[width + at], words[2 * width + at], words[3 * width + at]] = stream.0;
        }
        for (wait, fraction) in waits.iter_mut().zip(&mut *fractions).take(steps * width) {
            Reduced { whole: *wait, s: *fraction } = Reduced::new(*wait);
        }
        // The compiler would unroll a series that it knows, and then sum one after another.
        let series = std::hint::black_box(&SERIES[..]);
        let groups = waits.as_chunks_mut::<SIDE_BY_SIDE>().0.iter_mut().zip(fractions.as_chunks().0);
        for (waits, fractions) in groups.take((steps * width).div_ceil(SIDE_BY_SIDE)) {
            *waits = Reduced { whole: *waits, s: *fractions }.minus_ln(series);
        }
    }

    /// The wait for the next event, and a point below `total` that chooses its reaction.
    #[inline(always)]
    pub(crate) fn at(&self, step: usize, total: V) -> (V, V) {
        (self.waits[step].over(total), self.shares[step].times(total))
    }

    /// The stream of a lane as it stands before a step.
    pub(crate) fn stream_before(&self, lane: usize, step: usize) -> Streams<f64> {
        let replaced = self.replaced.iter().rfind(|(own, ..)| *own == lane);
        let (from, mut stream) = replaced.map_or((0, self.before.lane(lane)), |(_, from, it)| (*from, *it));
        for _ in 2 * from..2 * step {
            stream.uniform();
        }
        stream
    }

    /// Gives a lane another stream from a step on.
    pub(crate) fn replace(&mut self, lane: usize, from: usize, mut stream: Streams<f64>) {
        self.replaced.push((lane, from, stream));
        for step in from..self.steps {
            (self.waits[step].lanes_mut()[lane], self.shares[step].lanes_mut()[lane]) = stream.draw(1.0);
        }
        self.set_next_stream(lane, stream);
    }

    /// The stream that the next [`Self::fill`] takes for a lane.
    pub(crate) fn next_stream(&self, lane: usize) -> Streams<f64> {
        self.after.lane(lane)
    }

    pub(crate) fn set_next_stream(&mut self, lane: usize, stream: Streams<f64>) {
        for (word, own) in self.after.0.iter_mut().zip(stream.0) {
            word.lanes_mut()[lane] = own;
        }
    }
}
