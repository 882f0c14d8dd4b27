//! Saves searching a net for patterns where the same assumption has been found to give none.
//!
//! Each rung from 9.0 up follows all the assumptions again, and so does the puzzle's next step. Most of those nets come
//! to a stop where they did before, or with only a few candidates fewer. A new pattern needs a base that has lost one of
//! those few, so only their sets have to be looked at.

use super::ids::{IdSet, PerId};
use super::shape::Fact;

/// With more lost candidates than this, a whole search is quicker.
const MOST_LOST: usize = 6;

#[derive(Default)]
pub(super) struct StallMemo<const W: usize> {
    /// The live candidates of the last board.
    board: IdSet<W>,
    /// For the false and the true assumptions: those that are recorded, and what each left undecided.
    recorded: [IdSet<W>; 2],
    undecided: Box<PerId<[IdSet<W>; 2], W>>,
}

impl<const W: usize> StallMemo<W> {
    pub(super) const fn clear(&mut self) {
        self.recorded = [IdSet::NONE; 2];
    }

    /// What the net from `start` on `board` has lost since it last had no pattern, if that is all that has changed, and
    /// is not much.
    #[inline(always)]
    pub(super) fn lost(&mut self, board: IdSet<W>, start: Fact, undecided: IdSet<W>) -> Option<IdSet<W>> {
        // A net ignores the patterns of its own board, so what it found holds only for boards within that one.
        if !(board - self.board).is_empty() {
            self.clear();
        }
        self.board = board;
        let then = self.undecided[start.id][usize::from(start.is_on)];
        let is_recorded = self.recorded[usize::from(start.is_on)].contains(start.id);
        (is_recorded & (undecided - then).is_empty() & ((then - undecided).len() <= MOST_LOST))
            .then_some(then - undecided)
    }

    /// Records that the net from `start` has no pattern while it leaves these candidates undecided.
    #[inline(always)]
    pub(super) fn record(&mut self, start: Fact, undecided: IdSet<W>) {
        self.recorded[usize::from(start.is_on)].insert(start.id);
        self.undecided[start.id][usize::from(start.is_on)] = undecided;
    }
}
