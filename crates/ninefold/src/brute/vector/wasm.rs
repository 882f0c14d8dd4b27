//! WebAssembly's 128-bit vectors. A module that is built for size gets none from plain arrays.

use std::arch::wasm32::{
    i32x4_bitmask, i32x4_shuffle, u32x4, u32x4_add, u32x4_eq, u32x4_extract_lane, u32x4_shl, u32x4_shr,
    u32x4_splat, u32x4_sub, v128, v128_and, v128_or,
};

use super::Vector;

#[derive(Clone, Copy)]
pub(super) struct Simd128(v128);

operators! { Simd128:
    BitAnd::bitand(a, b: Self) => v128_and(a.0, b.0);
    BitOr::bitor(a, b: Self) => v128_or(a.0, b.0);
    Shl::shl(a, count: u32) => u32x4_shl(a.0, count);
    Shr::shr(a, count: u32) => u32x4_shr(a.0, count);
}

impl Vector for Simd128 {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(u32x4_splat(value))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(u32x4_add(self.0, other.0))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(u32x4_sub(self.0, other.0))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        i32x4_bitmask(u32x4_eq(self.0, u32x4_splat(0))).into()
    }

    #[inline(always)]
    fn swap_lanes(self, distance: usize) -> Self {
        Self(match distance {
            1 => i32x4_shuffle::<1, 0, 3, 2>(self.0, self.0),
            _ => i32x4_shuffle::<2, 3, 0, 1>(self.0, self.0),
        })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        let [first, second, third, fourth] = words.as_chunks().0[0];
        Self(u32x4(first, second, third, fourth))
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        words.as_chunks_mut().0[0] = [
            u32x4_extract_lane::<0>(self.0),
            u32x4_extract_lane::<1>(self.0),
            u32x4_extract_lane::<2>(self.0),
            u32x4_extract_lane::<3>(self.0),
        ];
    }
}
