//! One xoshiro256++ stream per lane, and a logarithm that is the same on every platform.

use crnbench_base::Digest;

use crate::vector::Vector;

/// The source of the streams of a batch of runs.
#[derive(Clone, Copy)]
pub(crate) struct Key([u64; 4]);

impl Key {
    pub(crate) fn new(digest: &Digest) -> Self {
        Self(bytemuck::cast::<_, [[u8; 8]; 4]>(digest.bytes()).map(u64::from_le_bytes))
    }

    /// Each word of the state is output number `run` of a SplitMix64 stream, which needs no stepping.
    pub(crate) fn stream(self, run: usize) -> Streams<f64> {
        Streams(self.0.map(|start| {
            let z = start.wrapping_add((run as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            f64::from_bits(z ^ (z >> 31))
        }))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Streams<V>(pub(crate) [V; 4]);

const ONE: u64 = 1.0_f64.to_bits();

impl<V: Vector> Streams<V> {
    #[inline(always)]
    fn bits(&mut self) -> V {
        let [a, b, c, d] = self.0;
        let (e, f) = (c.xor(a), d.xor(b));
        self.0 = [a.xor(f), b.xor(e), e.xor(b.shift_left(17)), rotate_left(f, 45)];
        rotate_left(a.wrapping_plus(d), 23).wrapping_plus(a)
    }

    /// A uniform number that is an odd multiple of 2^-53, and so never 0 or 1.
    #[inline(always)]
    pub(crate) fn uniform(&mut self) -> V {
        self.bits().shift_right(12).or(V::splat_bits(ONE)).minus(V::splat(1.0 - f64::EPSILON / 2.0))
    }

    /// The wait for the next event, and a point below `total` that chooses its reaction.
    #[inline(always)]
    pub(crate) fn draw(&mut self, total: V) -> (V, V) {
        (Reduced::new(self.uniform()).minus_ln().over(total), self.uniform().times(total))
    }

    pub(crate) fn lane(&self, lane: usize) -> Streams<f64> {
        Streams(self.0.each_ref().map(|word| word.lanes()[lane]))
    }

    pub(crate) fn set_lane(&mut self, lane: usize, stream: Streams<f64>) {
        for (word, own) in self.0.iter_mut().zip(stream.0) {
            word.lanes_mut()[lane] = own;
        }
    }
}

#[inline(always)]
fn rotate_left<V: Vector>(bits: V, by: u32) -> V {
    bits.shift_left(by).or(bits.shift_right(64 - by))
}

/// The polynomial in s² that equals 2 artanh(s) / s at six Chebyshev nodes of its range, from its first term to its last.
const SERIES: [f64; 6] = [
    1.9999999999999472,
    0.6666666667957926,
    0.3999999489183238,
    0.28572166145875727,
    0.2217424991007749,
    0.19608095639753048,
];

/// A positive normal number x = 2^e m with m near 1, on the way to its logarithm. ln m is 2 artanh(s).
#[derive(Clone, Copy)]
pub(crate) struct Reduced<V> {
    /// The logarithm of 2^-e.
    pub(crate) whole: V,
    /// (m - 1) / (m + 1).
    pub(crate) s: V,
}

impl<V: Vector> Reduced<V> {
    #[inline(always)]
    pub(crate) fn new(x: V) -> Self {
        const LOWEST: u64 = std::f64::consts::FRAC_1_SQRT_2.to_bits();
        const INTEGERS: f64 = (1_u64 << 52) as f64;
        let shifted = x.wrapping_plus(V::splat_bits(ONE - LOWEST));
        let exponent = V::splat(INTEGERS + 1023.0).minus(shifted.shift_right(52).or(V::splat(INTEGERS)));
        let m = shifted.and(V::splat_bits((1 << 52) - 1)).wrapping_plus(V::splat_bits(LOWEST));
        let s = m.minus(V::splat(1.0)).over(m.plus(V::splat(1.0)));
        Self { whole: exponent.times(V::splat(std::f64::consts::LN_2)), s }
    }

    /// -ln x. For a uniform x, this is exponentially distributed with a mean of 1.
    #[inline(always)]
    pub(crate) fn minus_ln(self) -> V {
        let square = self.s.times(self.s);
        let fourth = square.times(square);
        // The pairs of terms do not wait for each other, as single terms would.
        let mut sum = linear(SERIES[4], SERIES[5], square);
        sum = sum.times(fourth).plus(linear(SERIES[2], SERIES[3], square));
        sum = sum.times(fourth).plus(linear(SERIES[0], SERIES[1], square));
        self.whole.minus(self.s.times(sum))
    }
}

#[inline(always)]
fn linear<V: Vector>(constant: f64, slope: f64, x: V) -> V {
    x.times(V::splat(slope)).plus(V::splat(constant))
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_generator_is_xoshiro256_plus_plus() {
        let mut ours = Key::new(&Digest::new("test")).stream(7);
        let mut theirs = Xoshiro256PlusPlus::from_seed(bytemuck::cast(ours.0.map(f64::to_le_bytes)));
        for _ in 0..1000 {
            assert_eq!(ours.bits().to_bits(), theirs.next_u64());
        }
    }

    #[test]
    fn the_logarithm_matches_the_standard_one() {
        let mut stream = Key::new(&Digest::new("test")).stream(0);
        let ends = [f64::EPSILON / 2.0, 0.5, std::f64::consts::FRAC_1_SQRT_2, 1.0 - f64::EPSILON / 2.0];
        for x in ends.into_iter().chain((0..100_000).map(|_| stream.uniform())) {
            assert!((Reduced::new(x).minus_ln() / x.ln() + 1.0).abs() < 1e-13, "{x}");
        }
    }
}
