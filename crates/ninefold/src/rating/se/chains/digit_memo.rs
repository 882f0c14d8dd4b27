//! Saves searching a digit again for one-digit chains when none of its candidates has changed.
//!
//! Such a chain depends on the candidates of its own digit alone, and most steps change only a digit or two.

use super::board::Board;
use super::ids::IdSet;
use super::layout::Layout;

/// For each digit, its live candidates at the last time that a search found nothing among them.
#[derive(Default)]
pub(super) struct DigitMemo<const W: usize>([IdSet<W>; 9]);

impl<const W: usize> DigitMemo<W> {
    /// The live candidates of the digits that must be searched again.
    #[inline(always)]
    pub(super) fn changed(&self, layout: &Layout<W>, board: &Board<W>) -> IdSet<W> {
        let digits = layout.of_digit.iter().map(|&all| all & board.live).zip(&self.0);
        digits.filter(|(now, then)| now != *then).fold(IdSet::NONE, |all, (now, _)| all | now)
    }

    /// Records that a complete search found nothing for any digit, except those that have a candidate in `except`.
    #[inline(always)]
    pub(super) fn record(&mut self, layout: &Layout<W>, board: &Board<W>, except: IdSet<W>) {
        for (all, then) in layout.of_digit.iter().zip(&mut self.0).filter(|(all, _)| !all.intersects(except))
        {
            *then = *all & board.live;
        }
    }
}
