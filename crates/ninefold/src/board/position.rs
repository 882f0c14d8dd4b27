//! The state of a solve: filled cells and live candidates.

use super::{Candidate, Candidates, Cell, Cells, Digit, Digits, Grid};

/// The filled cells and live candidates at one moment of a solve.
///
/// ```
/// use ninefold::{Cell, Puzzle};
///
/// let line = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.";
/// let position = line.parse::<Puzzle>()?.position();
/// assert_eq!(position.candidates(Cell::new(5, 5).unwrap()).to_string(), "12479");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
// `by_digit` and `by_cell` hold the same facts, and only `place` and `remove` change them. A filled cell keeps
// its one candidate in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    by_digit: Candidates,
    by_cell: [Digits; 81],
    filled: Cells,
}

impl Position {
    /// The position with `grid`'s digits placed, and in the open cells what they leave of `marks`.
    /// If the grid repeats a digit in a house, both cells keep it, and the position has no solution.
    pub(crate) fn new(grid: &Grid, marks: &Candidates) -> Self {
        let filled = grid.filled();
        let mut by_digit = Candidates::from_fn(|digit| marks[digit] - filled);
        for Candidate { cell, digit } in grid.placed() {
            by_digit[digit] = by_digit[digit].with(cell) - (cell.peers() - filled);
        }
        let mut by_cell = [Digits::NONE; 81];
        by_digit.iter().for_each(|Candidate { cell, digit }| by_cell[cell.index()] |= Digits::of(digit));
        Self { by_digit, by_cell, filled }
    }

    /// The digits that `cell` may still hold; for a filled cell, its own digit.
    pub const fn candidates(&self, cell: Cell) -> Digits {
        self.by_cell[cell.index()]
    }

    /// The digit in `cell`, unless the cell is open. An open cell may well have only one candidate.
    pub const fn digit(&self, cell: Cell) -> Option<Digit> {
        if self.filled.contains(cell) { self.candidates(cell).first() } else { None }
    }

    /// The filled cells, without the pencil marks.
    pub fn grid(&self) -> Grid {
        Grid::from_values(std::array::from_fn(|index| self.digit(Cell::at(index)).map_or(0, Digit::get)))
    }

    /// Every live candidate, those of filled cells included.
    pub(crate) const fn live(&self) -> &Candidates {
        &self.by_digit
    }

    /// The candidates of the open cells.
    pub(crate) fn open_candidates(&self) -> Candidates {
        Candidates::from_fn(|digit| self.places(digit))
    }

    /// The cells that hold no digit yet.
    pub(crate) fn open(&self) -> Cells {
        !self.filled
    }

    /// The open cells where `digit` may still go.
    pub(crate) fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit] - self.filled
    }

    /// The filled cells that hold `digit`.
    pub(crate) fn placed(&self, digit: Digit) -> Cells {
        self.by_digit[digit] & self.filled
    }

    /// Fills a cell, which removes its other candidates and the digit from its peers.
    pub(crate) fn place(&mut self, candidate @ Candidate { cell, digit }: Candidate) {
        for peer in self.by_digit[digit] & cell.peers() {
            self.by_cell[peer.index()] -= Digits::of(digit);
        }
        self.by_cell[cell.index()] &= Digits::of(digit);
        self.by_digit.remove_rivals(candidate);
        self.filled |= Cells::of(cell);
    }

    /// Moves on to a later position, which has only the candidates of `live` and only the `open` cells still open.
    pub(crate) fn narrow_to(&mut self, live: &Candidates, open: Cells) {
        for digit in Digit::all() {
            for cell in self.by_digit[digit] - live[digit] {
                self.by_cell[cell.index()] -= Digits::of(digit);
            }
        }
        (self.by_digit, self.filled) = (*live, !open);
    }

    pub(crate) fn remove(&mut self, candidate: Candidate) {
        self.by_digit.remove(candidate);
        self.by_cell[candidate.cell.index()] -= Digits::of(candidate.digit);
    }
}
