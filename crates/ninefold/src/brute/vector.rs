//! Vectors, and the choice of instructions at run time. Both come from the `fearless_simd` crate.

pub(super) use fearless_simd::Simd;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// The most lanes that any [`Vector`] has.
pub(super) const MAX_LANES: usize = 16;

/// Several `u32`s, called lanes: `LEN` of them, a power of two from 4 to [`MAX_LANES`]. Every operator works on each lane
/// separately, sums wrap, and a plain `u32` on the right stands for that value in every lane.
pub(super) trait Vector: SimdInt<Self::Simd, Element = u32> {
    /// The instruction set. A value of this type proves that the processor has it, and is needed to make a vector.
    type Simd: Simd;

    /// One bit for each lane, set if the lane is zero.
    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.simd_eq(0).to_bitmask() as u32
    }

    /// Gives each lane the value of the one `DISTANCE` further on. A distance below 4 wraps round within each block of
    /// four lanes, which is quicker, and a greater one round the whole vector.
    #[inline(always)]
    fn rotated<const DISTANCE: usize>(self) -> Self {
        if DISTANCE < 4 { self.slide_within_blocks::<DISTANCE>(self) } else { self.slide::<DISTANCE>(self) }
    }

    /// Reads the first `LEN` of `words`.
    #[inline(always)]
    fn load(simd: Self::Simd, words: &[u32]) -> Self {
        Self::from_slice(simd, &words[..Self::LEN])
    }

    /// Writes the first `LEN` of `words`.
    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        self.store_slice(&mut words[..Self::LEN]);
    }
}

impl<S: Simd, V: ExtractToken<S = S> + SimdInt<S, Element = u32>> Vector for V {
    type Simd = S;
}

/// Work that is written once for all instruction sets.
pub(super) trait Task {
    type Output;

    /// Does the work with the instruction set `simd`, whose widest vectors are `S::u32s` and `S::u16s`.
    ///
    /// Code is compiled for an instruction set by being inlined into a function that enables it. So this must
    /// be `#[inline(always)]`, and so must every function that it passes a vector to.
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct SimdLevel(Level);

impl SimdLevel {
    /// The levels that this processor can run. The fastest may come twice.
    #[cfg(test)]
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let best = Level::new();
        [
            #[cfg(target_arch = "x86_64")]
            best.as_sse2().map(Level::Sse2),
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(Level::Avx2),
            Some(best),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    /// This level, or the widest below it that has no more than 256 bits.
    pub(super) fn at_most_256_bits(self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.0.as_avx2() {
            return Self(Level::Avx2(avx2));
        }
        self
    }

    pub(super) fn run<T: Task>(self, task: T) -> T::Output {
        dispatch!(self.0, simd => task.run(simd))
    }
}

impl Default for SimdLevel {
    /// The fastest level.
    fn default() -> Self {
        Self(Level::new())
    }
}
