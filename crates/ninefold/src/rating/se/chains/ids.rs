//! Sets and tables of numbered candidates. The constant `W` is their width: there is room for `64 * W` candidates.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut};

use foldhash::quality::FixedState;

use crate::board::BitSet;

/// A candidate's number in a [`Layout`](super::layout::Layout).
pub(super) type Id = u16;

pub(super) type IdSet<const W: usize> = BitSet<W, Id>;

/// Mixes the members of a set into a running hash.
pub(super) fn hash_into<const W: usize>(hash: u64, ids: IdSet<W>) -> u64 {
    FixedState::default().hash_one((hash, ids))
}

/// A value for each candidate.
#[derive(Clone)]
pub(super) struct PerId<T, const W: usize>([[T; 64]; W]);

impl<T: Copy + Default, const W: usize> Default for PerId<T, W> {
    fn default() -> Self {
        Self([[T::default(); 64]; W])
    }
}

impl<T, const W: usize> PerId<T, W> {
    /// The remainder changes nothing, and spares the inner loops a bounds check. It is the cheaper of the two only if it
    /// needs no division.
    #[inline(always)]
    fn place(id: Id) -> usize {
        if W.is_power_of_two() { usize::from(id) % (64 * W) } else { id.into() }
    }
}

impl<T, const W: usize> Index<Id> for PerId<T, W> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.0.as_flattened()[Self::place(id)]
    }
}

impl<T, const W: usize> IndexMut<Id> for PerId<T, W> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.0.as_flattened_mut()[Self::place(id)]
    }
}
