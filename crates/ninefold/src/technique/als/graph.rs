//! The graph whose nodes are almost locked sets, and whose edges are restricted common digits.
//!
//! A digit is a *restricted common digit* of two sets if all its places in the one see all its places in the other.
//! At most one of the two sets can then hold it. So if one is known to hold the digit, the other loses it, and must
//! hold all its other digits. That is how an inference travels from set to set. Two sets that overlap can be joined
//! too, though not by a digit of a cell that they share, since no cell sees itself.

use std::ops::Deref;

use super::index::AlsIndex;
use super::visibility::{SetIds, Visibility};
use crate::accelerate::accelerated;
use crate::board::{Digit, Position};

/// One digit of a set, and the sets with which it is a restricted common digit.
#[derive(Clone, Copy)]
pub(super) struct RestrictedCommon<'a> {
    pub(super) digit: Digit,
    /// Never empty.
    pub(super) neighbours: &'a SetIds,
}

/// The almost locked sets of a position, and the restricted common digits that join them. It derefs to the sets'
/// [`Visibility`], which also gives them their numbers.
#[derive(Default)]
pub(super) struct AlsGraph {
    visibility: Visibility,
    /// The restricted common digits of set 0, then those of set 1, and so on.
    digits: Vec<Digit>,
    /// The neighbours by each of those digits. One list of pairs would be a third padding, as `SetIds` is aligned.
    neighbours: Vec<SetIds>,
    /// Set `n` owns the entries `starts[n]..starts[n + 1]` of the two lists.
    starts: Vec<usize>,
}

impl Deref for AlsGraph {
    type Target = Visibility;

    fn deref(&self) -> &Visibility {
        &self.visibility
    }
}

impl AlsGraph {
    pub(super) fn rebuild(&mut self, index: &AlsIndex, position: &Position) {
        self.visibility.rebuild(index, AlsIndex::ALS_SPARE_DIGITS);
        accelerated(
            #[inline(always)]
            || self.join_sets(position),
        );
    }

    #[inline(always)]
    fn join_sets(&mut self, position: &Position) {
        self.digits.clear();
        self.neighbours.clear();
        self.starts.clear();
        for als in &self.visibility.sets {
            self.starts.push(self.digits.len());
            for digit in als.digits_with_peers {
                let neighbours = self.seen_by_all(digit, als.cells & position.live()[digit]);
                if !neighbours.is_empty() {
                    self.digits.push(digit);
                    self.neighbours.push(neighbours);
                }
            }
        }
        self.starts.push(self.digits.len());
    }

    /// Each digit that joins `set` to some other set.
    #[inline(always)]
    pub(super) fn restricted_commons(&self, set: usize) -> impl Iterator<Item = RestrictedCommon<'_>> {
        let span = self.starts[set]..self.starts[set + 1];
        let pairs = self.digits[span.clone()].iter().zip(&self.neighbours[span]);
        pairs.map(|(&digit, neighbours)| RestrictedCommon { digit, neighbours })
    }

    /// The sets with which `set` has `digit` as a restricted common digit.
    #[inline(always)]
    pub(super) fn neighbours(&self, set: usize, digit: Digit) -> SetIds {
        let common = self.restricted_commons(set).find(|common| common.digit == digit);
        common.map_or(SetIds::NONE, |common| *common.neighbours)
    }
}
