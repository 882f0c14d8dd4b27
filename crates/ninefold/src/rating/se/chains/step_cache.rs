//! Remembers the inner chains of each board, since many assumptions lead to the same board, and so do those of the
//! puzzle's next step.
//!
//! Most look-ups miss, and are followed by an insertion. So the hash table holds only numbers, which keeps it in the
//! processor's cache, and the boards and their steps are in lists that grow at the end.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::ids::IdSet;
use super::inner_step::InnerStep;
use super::kind::ChainKind;

/// The cache is emptied when its boards and its steps together are more than this many.
const LIMIT: usize = 1 << 16;

/// A kind of chain, and the live candidates of a board.
pub(super) type Key<const W: usize> = (ChainKind, IdSet<W>);

#[derive(Default)]
pub(super) struct StepCache<const W: usize> {
    /// For the hash of a key, its index in `entries`. Of two keys with the same hash, only the later can be found.
    indices: HashMap<u64, u32>,
    /// Each key, and where `steps` has its inner steps.
    entries: Vec<(Key<W>, Range<usize>)>,
    pub(super) steps: Vec<InnerStep<W>>,
}

impl<const W: usize> StepCache<W> {
    pub(super) fn clear(&mut self) {
        self.indices.clear();
        self.entries.clear();
        self.steps.clear();
    }

    pub(super) fn clear_if_full(&mut self) {
        if self.steps.len() + self.entries.len() > LIMIT {
            self.clear();
        }
    }

    pub(super) fn get(&self, key: Key<W>) -> Option<Range<usize>> {
        let (found, steps) = &self.entries[*self.indices.get(&hash(key))? as usize];
        (*found == key).then(|| steps.clone())
    }

    pub(super) fn insert(&mut self, key: Key<W>, steps: Range<usize>) {
        self.indices.insert(hash(key), self.entries.len() as u32);
        self.entries.push((key, steps));
    }
}

/// Every bit of the key bears on every bit of the result, so that no two boards are likely to share one.
fn hash<const W: usize>(key: Key<W>) -> u64 {
    FixedState::default().hash_one(key)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn boards_that_differ_in_two_candidates_have_different_hashes() {
        let pairs = (0..256).flat_map(|one| (0..=one).map(move |other| IdSet::<4>::from_iter([one, other])));
        let keys = pairs
            .flat_map(|gone| [ChainKind::Simple, ChainKind::Multiple].map(|kind| (kind, IdSet::ALL - gone)));
        assert_eq!(keys.map(hash).collect::<HashSet<_>>().len(), 256 * 257);
    }
}
