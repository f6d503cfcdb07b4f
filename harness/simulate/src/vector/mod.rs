//! The few vector operations that the simulator needs, with the same bits on every CPU.
//!
//! Everything here is inlined by force: only then is it compiled with the caller's instruction set.

/// Defines methods whose bodies are intrinsics. The file that uses it says why they are safe.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($(fn $name:ident($($parameters:tt)*) -> $output:ty = $value:expr;)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $output {
            // SAFETY: see the top of the file.
            unsafe { $value }
        }
    )*};
}

#[cfg(target_arch = "aarch64")]
mod arm;
mod dispatch;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::Pod;

/// Lanes of 64 bits, read as `f64` or as `u64`. There is no fused multiply-add, which rounds differently.
pub(crate) trait Vector: Pod {
    const LANES: usize;
    type Mask: Copy;
    /// One of the registers that it consists of.
    type Register: Vector;

    fn splat(value: f64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn over(self, other: Self) -> Self;
    /// It is false where either side is NaN, and so is `at_most`.
    fn below(self, other: Self) -> Self::Mask;
    fn at_most(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, then: Self, otherwise: Self) -> Self;
    fn both(left: Self::Mask, right: Self::Mask) -> Self::Mask;
    /// Gives one bit for each lane, with the first lane lowest.
    fn lanes_of(mask: Self::Mask) -> u64;

    #[inline(always)]
    fn all(mask: Self::Mask) -> bool {
        Self::lanes_of(mask) == u64::MAX >> (64 - Self::LANES)
    }

    /// A mask of the lanes that are below `other`, which only [`Self::select`] may read. Both are numbers from 0 up.
    #[inline(always)]
    fn quickly_below(self, other: Self) -> Self::Mask {
        self.below(other)
    }

    fn wrapping_plus(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn shift_left(self, by: u32) -> Self;
    fn shift_right(self, by: u32) -> Self;

    #[inline(always)]
    fn splat_bits(bits: u64) -> Self {
        Self::splat(f64::from_bits(bits))
    }

    #[inline(always)]
    fn lanes(&self) -> &[f64] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [f64] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

macro_rules! scalar {
    ($($name:ident($a:ident, $b:ident: $other:ty) -> $output:ty = $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $b: $other) -> $output {
            let $a = self;
            $value
        }
    )*};
}

impl Vector for f64 {
    const LANES: usize = 1;
    /// A mask is all ones or all zeros, because a branch on a random event would be mispredicted.
    type Mask = u64;
    type Register = Self;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        value
    }

    scalar! {
        plus(a, b: Self) -> Self = a + b;
        minus(a, b: Self) -> Self = a - b;
        times(a, b: Self) -> Self = a * b;
        over(a, b: Self) -> Self = a / b;
        below(a, b: Self) -> u64 = u64::from(a < b).wrapping_neg();
        at_most(a, b: Self) -> u64 = u64::from(a <= b).wrapping_neg();
        wrapping_plus(a, b: Self) -> Self = Self::from_bits(a.to_bits().wrapping_add(b.to_bits()));
        and(a, b: Self) -> Self = Self::from_bits(a.to_bits() & b.to_bits());
        or(a, b: Self) -> Self = Self::from_bits(a.to_bits() | b.to_bits());
        xor(a, b: Self) -> Self = Self::from_bits(a.to_bits() ^ b.to_bits());
        shift_left(a, by: u32) -> Self = Self::from_bits(a.to_bits() << by);
        shift_right(a, by: u32) -> Self = Self::from_bits(a.to_bits() >> by);
    }

    #[inline(always)]
    fn select(mask: u64, then: Self, otherwise: Self) -> Self {
        Self::from_bits(then.to_bits() & mask | otherwise.to_bits() & !mask)
    }

    #[inline(always)]
    fn both(left: u64, right: u64) -> u64 {
        left & right
    }

    #[inline(always)]
    fn lanes_of(mask: u64) -> u64 {
        mask & 1
    }
}

/// `[value; K]` for each `$at`, without a closure, which would lose the instruction set.
macro_rules! each {
    ($at:ident => $value:expr) => {{
        let mut $at = 0;
        let mut all = [$value; K];
        while $at + 1 < K {
            $at += 1;
            all[$at] = $value;
        }
        all
    }};
}

macro_rules! elementwise {
    ($output:ty: $($name:ident)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> $output {
            each!(at => self[at].$name(other[at]))
        }
    )*};
}

/// Several registers in step, which hides the latency of each.
impl<V: Vector, const K: usize> Vector for [V; K] {
    const LANES: usize = K * V::LANES;
    type Mask = [V::Mask; K];
    type Register = V;

    elementwise!(Self: plus minus times over wrapping_plus and or xor);
    elementwise!(Self::Mask: below quickly_below at_most);

    #[inline(always)]
    fn splat(value: f64) -> Self {
        [V::splat(value); K]
    }

    #[inline(always)]
    fn select(mask: Self::Mask, then: Self, otherwise: Self) -> Self {
        each!(at => V::select(mask[at], then[at], otherwise[at]))
    }

    #[inline(always)]
    fn both(left: Self::Mask, right: Self::Mask) -> Self::Mask {
        each!(at => V::both(left[at], right[at]))
    }

    #[inline(always)]
    fn lanes_of(mask: Self::Mask) -> u64 {
        let mut lanes = 0;
        for (at, part) in mask.into_iter().enumerate() {
            lanes |= V::lanes_of(part) << (at * V::LANES);
        }
        lanes
    }

    #[inline(always)]
    fn all(mask: Self::Mask) -> bool {
        let mut all = mask[0];
        for part in &mask[1..] {
            all = V::both(all, *part);
        }
        V::all(all)
    }

    #[inline(always)]
    fn shift_left(self, by: u32) -> Self {
        each!(at => self[at].shift_left(by))
    }

    #[inline(always)]
    fn shift_right(self, by: u32) -> Self {
        each!(at => self[at].shift_right(by))
    }
}

/// Work that can be compiled for any register.
pub(crate) trait Task {
    fn run<V: Vector>(self);
}

/// An instruction set. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    Portable,
    Avx2,
    Avx512,
    Neon,
}

/// The lanes whose bits are set, in order.
pub(crate) fn set_lanes(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
