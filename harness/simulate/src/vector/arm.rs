//! NEON registers.
//!
//! Intrinsics are unsafe because a CPU may lack them, and every 64-bit ARM CPU that Rust supports has NEON.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::Vector;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Neon(float64x2_t);

impl Vector for Neon {
    const LANES: usize = 2;
    type Mask = uint64x2_t;
    type Register = Self;

    intrinsics! {
        fn splat(value: f64) -> Self = Self(vdupq_n_f64(value));
        fn plus(self, other: Self) -> Self = Self(vaddq_f64(self.0, other.0));
        fn minus(self, other: Self) -> Self = Self(vsubq_f64(self.0, other.0));
        fn times(self, other: Self) -> Self = Self(vmulq_f64(self.0, other.0));
        fn over(self, other: Self) -> Self = Self(vdivq_f64(self.0, other.0));
        fn below(self, other: Self) -> uint64x2_t = vcltq_f64(self.0, other.0);
        fn at_most(self, other: Self) -> uint64x2_t = vcleq_f64(self.0, other.0);
        fn select(mask: uint64x2_t, then: Self, otherwise: Self) -> Self = Self(vbslq_f64(mask, then.0, otherwise.0));
        fn both(left: uint64x2_t, right: uint64x2_t) -> uint64x2_t = vandq_u64(left, right);
        fn lanes_of(mask: uint64x2_t) -> u64 = vaddvq_u64(vandq_u64(mask, cast([1_u64, 2])));
        fn wrapping_plus(self, other: Self) -> Self = cast(vaddq_u64(cast(self), cast(other)));
        fn and(self, other: Self) -> Self = cast(vandq_u64(cast(self), cast(other)));
        fn or(self, other: Self) -> Self = cast(vorrq_u64(cast(self), cast(other)));
        fn xor(self, other: Self) -> Self = cast(veorq_u64(cast(self), cast(other)));
        fn shift_left(self, by: u32) -> Self = cast(vshlq_u64(cast(self), vdupq_n_s64(by.into())));
        fn shift_right(self, by: u32) -> Self = cast(vshlq_u64(cast(self), vdupq_n_s64(-i64::from(by))));
    }
}
