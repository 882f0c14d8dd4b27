//! Random choices that are the same on every platform.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// A stream of choices. Ranges and shuffles are drawn here, since `rand` is free to change how it draws them.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of the unrelated streams that a seed has.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64() ^ stream))
    }

    /// A number below `bound`, which is small enough for the bias not to matter.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `N`, in any order.
    pub(crate) fn order<const N: usize>(&mut self) -> [u8; N] {
        let mut order = std::array::from_fn(|index| index as u8);
        self.shuffle(&mut order);
        order
    }

    /// One of `items`, unless there are none.
    #[inline]
    pub(crate) fn choose<I: Iterator + Clone>(&mut self, mut items: I) -> Option<I::Item> {
        items.nth(self.below(items.clone().count()))
    }
}
