//! Which almost locked sets each candidate sees.
//!
//! A candidate *sees a set* if it sees every place that its digit has in the set. Placing the candidate then takes
//! that digit away from the set. The index lists these candidates for each set, as the set's peers. This file turns
//! that round and lists the sets for each candidate, as a bit set over the sets' numbers. So "which sets do these two
//! candidates both see?" is one `&`.
//!
//! The sets are numbered from the smallest up. Every search of the family relies on that: the first member of a
//! [`SetIds`] is a smallest set, and a loop over one may stop at the first set that is too large.

use super::index::{Als, AlsIndex, count_of_nine};
use crate::board::{BitSet, Candidate, Candidates, Cells, Digit};

/// Some sets, each given by its place in [`Visibility::sets`].
pub(super) type SetIds = BitSet<8>;

/// What it costs, in units of the work budget, to find one set and enter it here.
const WORK_PER_SET: usize = 10;

/// The sets that can take part in a pattern, and which of them each candidate sees.
#[derive(Default)]
pub(super) struct Visibility {
    /// The smallest come first.
    pub(super) sets: Vec<Als>,
    /// The candidates that see at least one set.
    pub(super) all_peers: Candidates,
    /// For each candidate, at its [`table_index`], the sets that it sees. It is empty outside `all_peers`.
    seen_by: Vec<SetIds>,
}

/// A candidate's place in a table of all 729.
pub(super) const fn table_index(Candidate { cell, digit }: Candidate) -> usize {
    81 * digit.index() + cell.index()
}

/// The sets of `index` that can take part in a pattern, where each has `spare` more digits than cells.
pub(super) fn useful_sets(index: &AlsIndex, spare: usize) -> impl Iterator<Item = &Als> {
    // Every pattern rests on a set that would lose more digits than it can spare, and a set can lose only those
    // digits that have peers.
    let useful = index.sets.iter().filter(move |als| count_of_nine(als.digits_with_peers.bits()) > spare);
    // If there are more sets than a `SetIds` can hold, the largest are left out. All the sets of one size go
    // together, so that what is found does not depend on the order of the cells.
    let may_overflow = index.sets.len() > SetIds::CAPACITY;
    let first_left_out = may_overflow.then(|| useful.clone().nth(SetIds::CAPACITY)).flatten();
    useful.take_while(move |als| first_left_out.is_none_or(|left_out| als.size < left_out.size))
}

impl Visibility {
    /// Takes the sets of `index`, each of which has `spare` more digits than cells.
    pub(super) fn rebuild(&mut self, index: &AlsIndex, spare: usize) {
        self.sets.clear();
        self.sets.extend(useful_sets(index, spare));

        // Clear only those entries of the table that the last position filled.
        self.seen_by.resize(Candidates::ALL.len(), SetIds::NONE);
        for digit in Digit::all() {
            for cell in self.all_peers[digit] {
                self.seen_by[table_index(Candidate { cell, digit })] = SetIds::NONE;
            }
        }
        self.all_peers = Candidates::NONE;

        for (set, als) in self.sets.iter().enumerate() {
            for digit in als.digits_with_peers {
                self.all_peers[digit] |= als.peers[digit];
                for cell in als.peers[digit] {
                    self.seen_by[table_index(Candidate { cell, digit })].insert(set);
                }
            }
        }
    }

    /// What it costs to find these sets. Each search counts this against its budget even if the sets were cached,
    /// so that the count depends on the position alone.
    pub(super) fn work(&self) -> usize {
        WORK_PER_SET * self.sets.len()
    }

    /// The sets that lose the candidate's digit if the candidate is placed.
    #[inline(always)]
    pub(super) fn seen_by(&self, candidate: Candidate) -> SetIds {
        self.seen_by[table_index(candidate)]
    }

    /// The sets that lose `digit` whichever of `cells` it is placed in.
    #[inline(always)]
    pub(super) fn seen_by_all(&self, digit: Digit, cells: Cells) -> SetIds {
        let mut sets = SetIds::ALL;
        for cell in cells {
            sets = sets & self.seen_by(Candidate { cell, digit });
        }
        sets
    }

    /// The sets that at least one of `cells` can take `digit` from.
    #[inline(always)]
    pub(super) fn seen_by_any(&self, digit: Digit, cells: Cells) -> SetIds {
        let mut sets = SetIds::NONE;
        for cell in cells {
            sets |= self.seen_by(Candidate { cell, digit });
        }
        sets
    }

    /// The candidates, of any digit, that see one of the sets that `candidate` sees.
    pub(super) fn seeing_a_set_with(&self, candidate: Candidate) -> Candidates {
        let mut peers = Candidates::NONE;
        for set in self.seen_by(candidate).iter_sparse() {
            Digit::all().for_each(|digit| peers[digit] |= self.sets[set].peers[digit]);
        }
        peers
    }

    /// The set's number of cells.
    pub(super) fn size(&self, set: usize) -> usize {
        usize::from(self.sets[set].size)
    }
}
