//! Takes clues out of a puzzle for as long as it keeps its one solution.
//!
//! **Invariant:** before a clue is taken out, the puzzle has exactly one solution. Any second solution that appears
//! must therefore have another digit in that clue's cell, or it would have been a solution before. So there is no need
//! to count solutions. The clue is needed exactly if *some* solution has another digit in its cell.
//!
//! Most of the time that can be told without a search:
//!
//! - If the remaining clues make the digit a hidden or naked single, no other digit is possible. The clue can go.
//! - If the digit can trade places with another digit in open cells only, that is a second solution. The clue is
//!   needed. The smallest case is four open cells in two rows, two columns and two boxes:
//!
//!   ```text
//!     1 . . | 2        2 . . | 1
//!     2 . . | 1   or   1 . . | 2
//!   ```
//!
//! The other cases go to brute force. A [`ClueRemover`] does not call it, but hands out one question at a time, so that
//! brute force can work for many removers at once, one in each vector lane.

use super::draft::Draft;
use crate::board::{Candidate, Cell, Cells, Digit, Digits, Grid, House};
use crate::brute::{Question, SolvabilityQuestions};

/// Tries to remove each of a list of orbits: sets of cells that must be all clues or all open, to keep a symmetry.
///
/// An orbit's clues are taken out one at a time. If one of them proves to be needed, they are all put back.
pub(super) struct ClueRemover {
    solution: Grid,
    /// For each digit, the cells that hold it in the solution.
    cells_of_digit: [Cells; 9],
    clues: Cells,
    /// The digits of `clues`, with all other cells open.
    grid: Grid,
    /// For each digit, the cells of the rows, of the columns and of the boxes in which it is a clue.
    blocked: [[Cells; 3]; 9],
    /// For each house, the digits of its clues.
    given: [Digits; 27],
    /// The orbits that are still to be tried. The next one is at the end.
    untried_orbits: Vec<Cells>,
    /// The orbit that is being removed.
    orbit: Cells,
    /// The cells of `orbit` that are not yet known to be removable. The first is the one being tested.
    unconfirmed: Cells,
    search_count: usize,
}

impl ClueRemover {
    /// The draft must have one solution. The last of `orbits` is tried first.
    pub(super) fn new(Draft { solution, clues }: Draft, orbits: Vec<Cells>) -> Self {
        let mut cells_of_digit = [Cells::NONE; 9];
        for (cell, &value) in Cell::all().zip(solution.values()) {
            cells_of_digit[usize::from(value - 1)] |= Cells::of(cell);
        }
        // Start from the full grid, which is what most drafts are.
        let mut remover = Self {
            solution,
            cells_of_digit,
            clues: Cells::ALL,
            grid: solution,
            blocked: [[Cells::ALL; 3]; 9],
            given: [Digits::ALL; 27],
            untried_orbits: orbits,
            orbit: Cells::NONE,
            unconfirmed: Cells::NONE,
            search_count: 0,
        };
        (!clues).iter().for_each(|cell| remover.take_out(cell));
        remover
    }

    /// What is left of the puzzle, once all questions have been answered.
    pub(super) const fn draft(&self) -> Draft {
        Draft { solution: self.solution, clues: self.clues }
    }

    /// How many clues took a search by brute force, which the budget is charged for.
    pub(super) const fn search_count(&self) -> usize {
        self.search_count
    }

    /// The digit that the solution has in `cell`, counting from 0.
    #[inline(always)]
    fn digit_index(&self, cell: Cell) -> usize {
        usize::from(self.solution.values()[cell.index()] - 1)
    }

    #[inline(always)]
    fn take_out(&mut self, cell: Cell) {
        let digit = Digit::at(self.digit_index(cell));
        self.clues = self.clues.without(cell);
        self.grid.set_value(cell, 0);
        for (blocked, house) in self.blocked[digit.index()].iter_mut().zip(houses_of(cell)) {
            *blocked -= house.cells();
            self.given[house.index()] -= Digits::of(digit);
        }
    }

    #[inline(always)]
    fn put_back(&mut self, cell: Cell) {
        let digit = Digit::at(self.digit_index(cell));
        self.clues = self.clues.with(cell);
        self.grid.set_value(cell, digit.get());
        for (blocked, house) in self.blocked[digit.index()].iter_mut().zip(houses_of(cell)) {
            *blocked |= house.cells();
            self.given[house.index()] |= Digits::of(digit);
        }
    }

    /// Whether the clue that was just taken out of `cell` is needed, or `None` if it takes a search to tell.
    #[inline(always)]
    fn is_needed_without_search(&self, cell: Cell) -> Option<bool> {
        // A naked single: the cell can hold no other digit.
        let (own, [row, column, block]) = (Digit::at(self.digit_index(cell)), houses_of(cell));
        let other_digits =
            !(self.given[row.index()] | self.given[column.index()] | self.given[block.index()]).with(own);
        if other_digits.is_empty() {
            return Some(false);
        }

        // A hidden single: in one of the cell's houses, the digit has no other place.
        let [by_rows, by_columns, by_blocks] = self.blocked[own.index()];
        let blocked = by_rows | by_columns | by_blocks;
        let other_places = !(self.clues | blocked).with(cell);
        let is_alone_in = |house: House| !house.cells().intersects(other_places);
        if is_alone_in(row) | is_alone_in(column) | is_alone_in(block) {
            return Some(false);
        }

        // A second solution in which one of the other digits trades places with the cell's own.
        for other in other_digits {
            // The cell's peers that hold the other digit would get its own, and most often a clue forbids that.
            let others = self.cells_of_digit[other.index()];
            if !(cell.peers() & others).intersects(blocked)
                && self.can_swap_digits(cell, self.cells_of_digit[own.index()] | others)
            {
                return Some(true);
            }
        }
        None
    }

    /// Whether two digits can be exchanged in `cell` without changing a clue. `cells_of_both` are their cells in the
    /// solution.
    ///
    /// Once a cell changes to the other digit, its peers that hold that digit must change too, and so on. When no more
    /// cells are drawn in, the grid is valid again.
    #[inline(always)]
    fn can_swap_digits(&self, cell: Cell, cells_of_both: Cells) -> bool {
        let (mut swapped, mut to_swap) = (Cells::NONE, Cells::of(cell));
        while let Some(cell) = to_swap.first() {
            swapped = swapped.with(cell);
            to_swap = (to_swap | cell.peers() & cells_of_both) - swapped;
            if to_swap.intersects(self.clues) {
                return false;
            }
        }
        true
    }

    /// Acts on what was found about the clue that was just taken out.
    #[inline(always)]
    fn conclude(&mut self, is_needed: bool) {
        if is_needed {
            // Put back all that was taken from this orbit, and give the orbit up.
            for cell in self.orbit - self.clues {
                self.put_back(cell);
            }
            self.unconfirmed = Cells::NONE;
        } else {
            // The cell stays open, and the orbit's next cell has its turn.
            self.unconfirmed &= self.clues;
        }
    }
}

impl SolvabilityQuestions for ClueRemover {
    /// Takes out clues until it meets one that only a search can decide.
    #[inline(always)]
    fn current_question(&mut self) -> Option<Question<'_>> {
        loop {
            let Some(cell) = self.unconfirmed.first() else {
                self.orbit = self.untried_orbits.pop()?;
                self.unconfirmed = self.orbit;
                continue;
            };
            self.take_out(cell);
            if let Some(is_needed) = self.is_needed_without_search(cell) {
                self.conclude(is_needed);
                continue;
            }

            // Ask for a solution that keeps the remaining clues, and has any digit but the old one in `cell`.
            let denied = Candidate { cell, digit: Digit::at(self.digit_index(cell)) };
            return Some(Question { clues: &self.grid, denied });
        }
    }

    #[inline(always)]
    fn answer(&mut self, has_solution: bool) {
        self.search_count += 1;
        self.conclude(has_solution);
    }
}

#[inline(always)]
const fn houses_of(cell: Cell) -> [House; 3] {
    [cell.row(), cell.column(), cell.block()]
}
