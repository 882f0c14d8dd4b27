//! Digits written in cells, with no pencil marks.

use std::fmt;

use super::{Candidate, Candidates, Cell, Cells, Digit};

/// 81 cells, each holding a digit or open. It displays as one line, with `.` for an open cell.
///
/// ```
/// use ninefold::{Cell, Digit, Puzzle};
///
/// let line = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.";
/// let grid = line.parse::<Puzzle>()?.grid();
/// assert_eq!(grid.digit(Cell::new(1, 2).unwrap()), Digit::new(3));
/// assert_eq!(grid.filled().len(), 40);
/// assert_eq!(grid.to_string(), line);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    #[cfg(test)]
    pub(crate) const EMPTY: Self = Self([0; 81]);

    /// The grid with these values, row by row: 1 to 9, or 0 for an open cell.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// The cells' values, row by row: 1 to 9, or 0 for an open cell.
    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`, unless the cell is open.
    pub const fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        // Eight cells at a time, as the bytes of one integer. Adding 127 to a byte sets its top bit unless the byte
        // is 0. Multiplying by GATHER adds up copies shifted by 0, 7, 14, ... bits, which brings those eight top
        // bits side by side into the highest byte.
        const TOP_BITS: u64 = 0x8080_8080_8080_8080;
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let (words, last) = self.0.as_chunks::<8>();
        let bits = words.iter().rev().fold(u128::from(last[0] != 0), |bits, &word| {
            let nonzero = (u64::from_le_bytes(word) + !TOP_BITS) & TOP_BITS;
            bits << 8 | u128::from(nonzero.wrapping_mul(GATHER) >> 56)
        });
        Cells::from_bits(bits)
    }

    /// The line that the grid displays as, for writing millions of them without formatting.
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut text = self.0;
        text.iter_mut().for_each(|value| *value = if *value == 0 { b'.' } else { b'0' + *value });
        text
    }

    /// The cells in which this grid and `other` differ.
    pub fn differences(&self, other: &Self) -> Cells {
        Cell::all().filter(|&cell| self.digit(cell) != other.digit(cell)).collect()
    }

    /// Whether `puzzle` has open cells, and this grid is the same with all of them filled.
    pub(crate) fn completes(&self, puzzle: &Self) -> bool {
        self.is_full() && self != puzzle && self.keeps(puzzle)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().all(|&value| value != 0)
    }

    /// Whether this grid has every digit of `earlier`, in its place.
    pub(crate) fn keeps(&self, earlier: &Self) -> bool {
        self.0.iter().zip(&earlier.0).all(|(&value, &before)| before == 0 || before == value)
    }

    /// The grid's digits, row by row.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.filled().into_iter().filter_map(|cell| Some(Candidate::new(cell, self.digit(cell)?)))
    }

    /// This grid with one more digit.
    pub(crate) const fn with(mut self, candidate: Candidate) -> Self {
        self.0[candidate.cell.index()] = candidate.digit.get();
        self
    }

    /// Writes 1 to 9 in `cell`, or 0 to open it.
    pub(crate) const fn set_value(&mut self, cell: Cell, value: u8) {
        self.0[cell.index()] = value;
    }

    /// This grid with every cell outside `cells` open.
    pub(crate) fn restricted_to(&self, cells: Cells) -> Self {
        Self(std::array::from_fn(|index| if cells.contains(Cell::at(index)) { self.0[index] } else { 0 }))
    }

    /// What the grid allows before any reasoning: one digit in a filled cell, nine in an open one.
    pub(crate) fn allowed(&self) -> Candidates {
        let open = !self.filled();
        self.placed().collect::<Candidates>() | Candidates::from_fn(|_| open)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
