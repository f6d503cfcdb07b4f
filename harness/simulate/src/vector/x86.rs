//! AVX2 and AVX-512 registers.
//!
//! Intrinsics are unsafe because a CPU may lack them. The two register types are private to this file,
//! and a task meets them only through `run`, after the CPU has been asked.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::{Kernel, Task, Vector};

pub(super) fn has(kernel: Kernel) -> bool {
    match kernel {
        Kernel::Portable | Kernel::Neon => false,
        Kernel::Avx2 => is_x86_feature_detected!("avx2"),
        Kernel::Avx512 => is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq"),
    }
}

/// Gives the task back if it cannot be run here.
pub(super) fn run<T: Task>(kernel: Kernel, task: T) -> Option<T> {
    #[target_feature(enable = "avx2")]
    fn with_avx2(task: impl Task) {
        task.run::<Avx2>();
    }
    #[target_feature(enable = "avx512f,avx512dq")]
    fn with_avx512(task: impl Task) {
        task.run::<Avx512>();
    }
    match kernel {
        // SAFETY: the CPU has the features that the function enables.
        Kernel::Avx2 if has(kernel) => unsafe { with_avx2(task) },
        // SAFETY: as above.
        Kernel::Avx512 if has(kernel) => unsafe { with_avx512(task) },
        _ => return Some(task),
    }
    None
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2(__m256d);

impl Vector for Avx2 {
    const LANES: usize = 4;
    type Mask = __m256d;
    type Register = Self;

    intrinsics! {
        fn splat(value: f64) -> Self = Self(_mm256_set1_pd(value));
        fn plus(self, other: Self) -> Self = Self(_mm256_add_pd(self.0, other.0));
        fn minus(self, other: Self) -> Self = Self(_mm256_sub_pd(self.0, other.0));
        fn times(self, other: Self) -> Self = Self(_mm256_mul_pd(self.0, other.0));
        fn over(self, other: Self) -> Self = Self(_mm256_div_pd(self.0, other.0));
        fn below(self, other: Self) -> __m256d = _mm256_cmp_pd::<_CMP_LT_OQ>(self.0, other.0);
        // A blend reads only the sign, and a subtraction does not compete with it for the same ports.
        fn quickly_below(self, other: Self) -> __m256d = _mm256_sub_pd(self.0, other.0);
        fn at_most(self, other: Self) -> __m256d = _mm256_cmp_pd::<_CMP_LE_OQ>(self.0, other.0);
        fn select(mask: __m256d, then: Self, otherwise: Self) -> Self = Self(_mm256_blendv_pd(otherwise.0, then.0, mask));
        fn both(left: __m256d, right: __m256d) -> __m256d = _mm256_and_pd(left, right);
        fn lanes_of(mask: __m256d) -> u64 = _mm256_movemask_pd(mask) as u64;
        fn wrapping_plus(self, other: Self) -> Self = cast(_mm256_add_epi64(cast(self), cast(other)));
        fn and(self, other: Self) -> Self = Self(_mm256_and_pd(self.0, other.0));
        fn or(self, other: Self) -> Self = Self(_mm256_or_pd(self.0, other.0));
        fn xor(self, other: Self) -> Self = Self(_mm256_xor_pd(self.0, other.0));
        fn shift_left(self, by: u32) -> Self = cast(_mm256_sll_epi64(cast(self), _mm_cvtsi32_si128(by as i32)));
        fn shift_right(self, by: u32) -> Self = cast(_mm256_srl_epi64(cast(self), _mm_cvtsi32_si128(by as i32)));
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx512(__m512d);

impl Vector for Avx512 {
    const LANES: usize = 8;
    type Mask = __mmask8;
    type Register = Self;

    intrinsics! {
        fn splat(value: f64) -> Self = Self(_mm512_set1_pd(value));
        fn plus(self, other: Self) -> Self = Self(_mm512_add_pd(self.0, other.0));
        fn minus(self, other: Self) -> Self = Self(_mm512_sub_pd(self.0, other.0));
        fn times(self, other: Self) -> Self = Self(_mm512_mul_pd(self.0, other.0));
        fn over(self, other: Self) -> Self = Self(_mm512_div_pd(self.0, other.0));
        fn below(self, other: Self) -> u8 = _mm512_cmp_pd_mask::<_CMP_LT_OQ>(self.0, other.0);
        fn at_most(self, other: Self) -> u8 = _mm512_cmp_pd_mask::<_CMP_LE_OQ>(self.0, other.0);
        fn select(mask: u8, then: Self, otherwise: Self) -> Self = Self(_mm512_mask_blend_pd(mask, otherwise.0, then.0));
        fn both(left: u8, right: u8) -> u8 = _kand_mask8(left, right);
        fn lanes_of(mask: u8) -> u64 = _cvtmask8_u32(mask).into();
        fn wrapping_plus(self, other: Self) -> Self = cast(_mm512_add_epi64(cast(self), cast(other)));
        fn and(self, other: Self) -> Self = Self(_mm512_and_pd(self.0, other.0));
        fn or(self, other: Self) -> Self = Self(_mm512_or_pd(self.0, other.0));
        fn xor(self, other: Self) -> Self = Self(_mm512_xor_pd(self.0, other.0));
        fn shift_left(self, by: u32) -> Self = cast(_mm512_sll_epi64(cast(self), _mm_cvtsi32_si128(by as i32)));
        fn shift_right(self, by: u32) -> Self = cast(_mm512_srl_epi64(cast(self), _mm_cvtsi32_si128(by as i32)));
    }
}
