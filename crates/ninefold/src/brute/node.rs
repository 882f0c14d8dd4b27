//! One position of the search, packed into bits, and its conversion from and to the board's types.
//!
//! A word holds a set of cells within one band (three rows), each at its place in reading order:
//!
//! ```text
//!            box 1      box 2      box 3
//!         +----------+----------+----------+
//!  row 1  |  0  1  2 |  3  4  5 |  6  7  8 |    A row is nine bits: three octal digits.
//!  row 2  |  9 10 11 | 12 13 14 | 15 16 17 |    A triad, where a row crosses a box, is one octal digit.
//!  row 3  | 18 19 20 | 21 22 23 | 24 25 26 |
//!         +----------+----------+----------+
//! ```

use super::vector::MAX_LANES;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Grid};

/// The 27 cells of a band.
pub(super) const BAND: u32 = 0o777_777_777;

/// A position of the search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// Where each digit may go, by band and then by digit, padded with zeros to a whole number of vectors. A
    /// filled cell keeps its one candidate.
    pub(super) places: [[u32; MAX_LANES]; 3],
    /// By band, the cells that may still have several candidates. Every other cell has at most one, and counts as
    /// filled.
    pub(super) open: [u32; 3],
}

impl Node {
    pub(super) fn new(allowed: &Candidates) -> Self {
        let mut node = Self::default();
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for digit in Digit::all() {
            twice |= once & allowed[digit];
            once |= allowed[digit];
            node.set_cells(digit, allowed[digit]);
        }
        Self { open: split_bands(twice), ..node }
    }

    /// Where `digit` may go.
    #[inline(always)]
    pub(super) fn cells(&self, digit: Digit) -> Cells {
        join_bands(self.places.each_ref().map(|places| places[digit.index()]))
    }

    /// What `cell` may hold.
    #[inline(always)]
    pub(super) fn digits(&self, cell: Cell) -> Digits {
        let (band, bit) = locate(cell);
        let has = |digit: usize| u16::from(self.places[band][digit] & bit != 0);
        Digits::from_bits((0..9).fold(0, |digits, digit| digits | has(digit) << digit))
    }

    /// Leaves `candidate` alone in its cell. The next sweep draws the consequences.
    #[inline(always)]
    pub(super) fn assume(&mut self, candidate: Candidate) {
        let (band, bit) = locate(candidate.cell);
        // Writing every word lets the next sweep read whole vectors without a stall.
        for (digit, places) in (0..).zip(&mut self.places[band]) {
            *places &= if digit == candidate.digit.index() as u32 { BAND } else { !bit };
        }
        self.open[band] &= !bit;
    }

    /// Removes `candidate`. `pairs` are the cells with two candidates: if its cell is one of those, it becomes filled.
    #[inline(always)]
    pub(super) fn deny(&mut self, candidate: Candidate, pairs: [u32; 3]) {
        let (band, bit) = locate(candidate.cell);
        self.places[band][candidate.digit.index()] &= !bit;
        self.open[band] &= !(bit & pairs[band]);
    }

    /// The grid of a node that has one candidate in each cell.
    pub(super) fn solution(&self) -> Grid {
        // Cells are written eight at a time, so each band of 27 runs five cells past its end. The next band overwrites
        // those, and the last five are cut off.
        let mut values = [0; 81 + 5];
        for (band, places) in self.places.iter().enumerate() {
            // For each of the four bits of a value, the cells whose digit has that bit set.
            let plane = |bit: usize| {
                (1..10)
                    .filter(|value| value >> bit & 1 == 1)
                    .fold(0, |cells, value| cells | places[value - 1])
            };
            let planes = [plane(0), plane(1), plane(2), plane(3)];
            // Spread eight cells of each plane over eight bytes, and lay the four planes on top of each other.
            for start in [0, 8, 16, 24] {
                let spread = |bit: usize| SPREAD[usize::from((planes[bit] >> start) as u8)] << bit;
                let eight = spread(0) | spread(1) | spread(2) | spread(3);
                values[27 * band + start..][..8].copy_from_slice(&eight.to_le_bytes());
            }
        }
        Grid::from_values(values.as_chunks().0[0])
    }

    fn set_cells(&mut self, digit: Digit, cells: Cells) {
        for (places, word) in self.places.iter_mut().zip(split_bands(cells)) {
            places[digit.index()] = word;
        }
    }
}

/// For each byte, eight bytes that are each 0 or 1: its bits, from the lowest.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte >> 1] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// A cell's band, and its bit in that band's words.
#[inline(always)]
pub(super) const fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

#[inline(always)]
const fn split_bands(cells: Cells) -> [u32; 3] {
    let bits = cells.bits();
    [bits as u32 & BAND, (bits >> 27) as u32 & BAND, (bits >> 54) as u32]
}

#[inline(always)]
pub(super) const fn join_bands(bands: [u32; 3]) -> Cells {
    Cells::from_bits(bands[0] as u128 | (bands[1] as u128) << 27 | (bands[2] as u128) << 54)
}
