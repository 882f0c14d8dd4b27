//! What a format says of one cell, and the puzzle that 81 such statements make.

use crate::board::{Candidates, Cell, Cells, Digit, Digits, Grid, Puzzle, PuzzleError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Square {
    /// Open, with no notes.
    Open,
    Given(Digit),
    Entry(Digit),
    /// Open, however few its candidates are.
    Notes(Digits),
    /// The candidates in a format that has nothing else. One alone counts as filled.
    Marks(Digits),
}

impl Square {
    /// The square of a format that has only givens: 1 to 9, or 0 for an open cell.
    pub(super) fn plain(value: u8) -> Self {
        Digit::new(value).map_or(Self::Open, Self::Given)
    }

    pub(super) fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Entry(digit) => Some(digit),
            Self::Marks(digits) => digits.only(),
            Self::Open | Self::Notes(_) => None,
        }
    }
}

/// The puzzle of 81 squares. Its givens are unknown if it has `Marks` and no square is called given.
pub(super) fn assemble(squares: &[Square]) -> Result<Puzzle, PuzzleError> {
    let grid = Grid::from_values(std::array::from_fn(|index| squares[index].digit().map_or(0, Digit::get)));
    let (mut givens, mut marks, mut has_only_marks) = (Cells::NONE, Candidates::ALL, false);
    for (cell, &square) in Cell::all().zip(squares) {
        has_only_marks |= matches!(square, Square::Marks(_));
        match square {
            Square::Given(_) => givens = givens.with(cell),
            Square::Notes(digits) | Square::Marks(digits) if square.digit().is_none() => {
                marks = marks - Candidates::product(!digits, Cells::of(cell));
            }
            _ => {}
        }
    }
    Puzzle::part_solved(grid, (!has_only_marks || !givens.is_empty()).then_some(givens), marks)
}
