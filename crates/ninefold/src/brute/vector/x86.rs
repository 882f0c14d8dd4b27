//! The AVX2 and AVX-512 vectors.
//!
//! Their types are private, and only the `run_` functions hand them to a task. So wherever one of their
//! methods runs, the processor has its instructions.

use std::arch::x86_64::*;

use super::{MAX_LANES, Task, Vector};

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub(super) fn has_avx512() -> bool {
    has_avx2() && is_x86_feature_detected!("avx512f")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run_avx2<T: Task>(task: T) -> T::Output {
    task.run::<Avx2>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f")]
pub(super) fn run_avx512<T: Task>(task: T) -> T::Output {
    task.run::<Avx512>()
}

/// Calls intrinsics that touch no memory, from a method of the vector that they belong to.
macro_rules! intrinsic {
    ($call:expr) => {
        // SAFETY: the processor has the instruction, as the module's comment explains.
        unsafe { $call }
    };
}

/// For each lane, the one that [`Vector::swap_lanes`] exchanges it with.
#[inline(always)]
fn swapped(distance: usize) -> [u32; MAX_LANES] {
    std::array::from_fn(|lane| (lane ^ distance) as u32)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

// Shift counts are constants once inlined, so these become shifts by an immediate.
operators! { Avx2:
    BitAnd::bitand(a, b: Self) => intrinsic!(_mm256_and_si256(a.0, b.0));
    BitOr::bitor(a, b: Self) => intrinsic!(_mm256_or_si256(a.0, b.0));
    Shl::shl(a, count: u32) => intrinsic!(_mm256_sllv_epi32(a.0, Self::splat(count).0));
    Shr::shr(a, count: u32) => intrinsic!(_mm256_srlv_epi32(a.0, Self::splat(count).0));
}

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(intrinsic!(_mm256_set1_epi32(value.cast_signed())))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let zeros = intrinsic!(_mm256_cmpeq_epi32(self.0, Self::splat(0).0));
        intrinsic!(_mm256_movemask_ps(_mm256_castsi256_ps(zeros))).cast_unsigned()
    }

    #[inline(always)]
    fn swap_lanes(self, distance: usize) -> Self {
        let sources = Self::load(&swapped(distance));
        Self(intrinsic!(_mm256_permutevar8x32_epi32(self.0, sources.0)))
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: the processor has AVX2, the slice is as long as the vector, and any alignment will do.
        Self(unsafe { _mm256_loadu_si256(words[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: as for `load`.
        unsafe { _mm256_storeu_si256(words[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators! { Avx512:
    BitAnd::bitand(a, b: Self) => intrinsic!(_mm512_and_si512(a.0, b.0));
    BitOr::bitor(a, b: Self) => intrinsic!(_mm512_or_si512(a.0, b.0));
    Shl::shl(a, count: u32) => intrinsic!(_mm512_sllv_epi32(a.0, Self::splat(count).0));
    Shr::shr(a, count: u32) => intrinsic!(_mm512_srlv_epi32(a.0, Self::splat(count).0));
}

impl Vector for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(intrinsic!(_mm512_set1_epi32(value.cast_signed())))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        intrinsic!(_mm512_testn_epi32_mask(self.0, self.0)).into()
    }

    #[inline(always)]
    fn swap_lanes(self, distance: usize) -> Self {
        let sources = Self::load(&swapped(distance));
        Self(intrinsic!(_mm512_permutexvar_epi32(sources.0, self.0)))
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: the processor has AVX-512, the slice is as long as the vector, and any alignment will do.
        Self(unsafe { _mm512_loadu_si512(words[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: as for `load`.
        unsafe { _mm512_storeu_si512(words[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }
}
