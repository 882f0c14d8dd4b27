//! Chooses the filled cells that a single's words and picture point to, as the reason why nothing else fits.

use std::cmp::Reverse;

use crate::board::{Candidates, Cell, Cells, Digit, House, Position};

/// For a hidden single: a few filled cells with `digit` that keep it out of the `unblocked` cells.
///
/// Each is chosen because it sees the most cells that are still unblocked. A cell that lost the digit to an earlier
/// step may have no blocker.
pub(super) fn of_places(position: &Position, digit: Digit, mut unblocked: Cells) -> Cells {
    let mut chosen = Cells::NONE;
    while !unblocked.is_empty()
        && let Some(best) = position.placed(digit).iter().min_by_key(|cell| (unblocked - cell.peers()).len())
        && best.peers().intersects(unblocked)
    {
        chosen = chosen.with(best);
        unblocked -= best.peers();
    }
    chosen
}

/// The cell's houses, the fullest first, since a player counts through that one first.
pub(super) fn fullest_first(position: &Position, cell: Cell) -> [House; 3] {
    let mut houses = [cell.row(), cell.column(), cell.block()];
    houses.sort_by_key(|house| Reverse((house.cells() - position.open()).len()));
    houses
}

/// For a naked single: one filled peer of `cell` for each digit that it sees.
pub(super) fn of_digits(position: &Position, cell: Cell) -> Candidates {
    let houses = fullest_first(position, cell);
    Candidates::from_fn(|digit| {
        houses
            .iter()
            .map(|house| position.placed(digit) & house.cells())
            .find(|cells| !cells.is_empty())
            .unwrap_or_default()
    })
}
