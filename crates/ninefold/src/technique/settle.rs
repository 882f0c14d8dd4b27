//! Applies singles and Locked Candidates until they stall, on the bits alone.
//!
//! None of these steps can spoil another: what one would have removed is still removed, if need be by a single. So they
//! stall in the same position in whichever order they are taken, and this takes the order that is quickest.

use super::detector::WORK_PER_SHORTCUT;
use super::{Chooser, Technique, Techniques, locked};
use crate::board::{Candidates, Cells, Digit, Position};
use crate::deduction::OutOfWork;

/// Settles the positions of one solve, and remembers which digits need no second look.
#[derive(Default)]
pub(crate) struct Settler {
    /// For each digit, places among which it has no hidden single.
    without_singles: Candidates,
    /// For each digit, places from which neither Pointing nor Claiming removes any.
    without_locks: Candidates,
}

impl Settler {
    /// The techniques that it knows.
    pub(crate) const TECHNIQUES: Techniques = Techniques::none()
        .with(Technique::HiddenSingle)
        .with(Technique::NakedSingle)
        .with(Technique::Pointing)
        .with(Technique::Claiming);

    /// Applies those of `techniques` that it knows, until none does anything. It takes each only together with those
    /// before it. The position must have a solution.
    pub(crate) fn settle(
        &mut self,
        chooser: &mut Chooser,
        position: &mut Position,
        techniques: Techniques,
    ) -> Result<(), OutOfWork> {
        let has = |technique| techniques.contains(technique);
        let mut board = Board {
            places: position.open_candidates(),
            placed: Candidates::from_fn(|digit| position.placed(digit)),
            open: position.open(),
        };
        while !board.open.is_empty()
            && ((has(Technique::NakedSingle) && board.place_naked())
                || (has(Technique::HiddenSingle) && self.place_hidden(&mut board))
                || (has(Technique::Pointing) && self.remove_locked(&mut board, has(Technique::Claiming))))
        {
        }
        position
            .narrow_to(&Candidates::from_fn(|digit| board.places(digit) | board.placed[digit]), board.open);
        chooser.spend(WORK_PER_SHORTCUT);
        if chooser.work_left == 0 { Err(OutOfWork) } else { Ok(()) }
    }

    /// Places a round of hidden singles. Returns whether there were any.
    fn place_hidden(&mut self, board: &mut Board) -> bool {
        let before = board.open;
        for digit in Digit::all() {
            let places = board.places(digit);
            if places != self.without_singles[digit] {
                let singles = places.alone_in_a_house();
                if singles.is_empty() {
                    self.without_singles[digit] = places;
                }
                board.fill(digit, singles);
            }
        }
        board.open != before
    }

    /// Makes a round of removals by Locked Candidates. Returns whether there were any.
    fn remove_locked(&mut self, board: &mut Board, with_claiming: bool) -> bool {
        let mut all_removed = Cells::NONE;
        for digit in Digit::all() {
            let places = board.places(digit);
            if places != self.without_locks[digit] {
                let removed = locked::removals(places, with_claiming);
                if removed.is_empty() && with_claiming {
                    self.without_locks[digit] = places;
                }
                board.places[digit] -= removed;
                all_removed |= removed;
            }
        }
        !all_removed.is_empty()
    }
}

/// A position that is quick to change, because it keeps no list of candidates by cell.
struct Board {
    /// Each digit's places, and some cells that have been filled since. Read it through [`Self::places`].
    places: Candidates,
    placed: Candidates,
    open: Cells,
}

impl Board {
    fn places(&self, digit: Digit) -> Cells {
        self.places[digit] & self.open
    }

    #[inline]
    fn fill(&mut self, digit: Digit, cells: Cells) {
        self.open -= cells;
        self.placed[digit] |= cells;
        cells.iter().for_each(|cell| self.places[digit] -= cell.peers());
    }

    /// Fills each cell that has one candidate. Returns whether there was any.
    fn place_naked(&mut self) -> bool {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for places in Digit::all().map(|digit| self.places[digit]) {
            (once, twice) = (once | places, twice | once & places);
        }
        let singles = (once - twice) & self.open;
        if singles.is_empty() {
            return false;
        }
        Digit::all().for_each(|digit| self.fill(digit, self.places[digit] & singles));
        true
    }
}
