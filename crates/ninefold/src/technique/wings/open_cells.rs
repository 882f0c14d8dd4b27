//! The open cells, numbered without gaps so that a set of them fits one machine word.
//!
//! A set of [`Cells`] takes two words, and finding or adding one member of it takes a dozen instructions. A puzzle with one
//! solution has at most 64 open cells, unless it is given by its pencil marks. For those, the same code runs on `u128`.

use std::ops::{BitAnd, BitOr, Not, Shl};

use crate::board::{Cell, Cells, Digits, Position};
use crate::technique::mask::count;
use crate::technique::places::PlacesTable;

/// A set of open cells, with a bit for each.
pub(super) trait CellBits:
    Copy
    + Default
    + Eq
    + From<bool>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
{
    /// The lowest member of a set that has one.
    fn lowest(self) -> usize;

    fn without_lowest(self) -> Self;

    #[inline(always)]
    fn of(number: usize) -> Self {
        Self::from(true) << number
    }

    #[inline(always)]
    fn has_any(self) -> bool {
        self != Self::default()
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        self.without_lowest().has_any()
    }

    #[inline(always)]
    fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = self.has_any().then(|| self.lowest());
            self = self.without_lowest();
            lowest
        })
    }
}

macro_rules! cell_bits {
    ($($bits:ty),*) => {$(
        impl CellBits for $bits {
            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
cell_bits!(u64, u128);

/// The open cells of a position. They are numbered in reading order, and the arrays are indexed by those numbers.
pub(super) struct OpenCells<Bits> {
    cells: [Cell; 81],
    pub(super) candidates: [Digits; 81],
    pub(super) peers: [Bits; 81],
    pub(super) places: PlacesTable<Bits>,
    /// The cells with no candidate, those with one, and so on.
    pub(super) by_size: [Bits; 10],
}

impl<Bits: CellBits> OpenCells<Bits> {
    /// `Bits` must have room for all the open cells.
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let none = Bits::default();
        let (mut cells, mut candidates, mut peers) = ([Cell::at(0); 81], [Digits::NONE; 81], [none; 81]);
        let (mut places, mut by_size, mut in_house) = ([none; 9], [none; 10], [none; 27]);
        let houses = |cell: Cell| [cell.block().index(), cell.row().index(), cell.column().index()];
        let mut open_count = 0;
        for cell in position.open() {
            let (digits, bit) = (position.candidates(cell), Bits::of(open_count));
            (cells[open_count], candidates[open_count]) = (cell, digits);
            for (digit, places) in places.iter_mut().enumerate() {
                *places = *places | Bits::from(digits.bits() >> digit & 1 != 0) << open_count;
            }
            by_size[count(digits.bits())] = by_size[count(digits.bits())] | bit;
            for house in houses(cell) {
                in_house[house] = in_house[house] | bit;
            }
            open_count += 1;
        }
        for (number, &cell) in cells[..open_count].iter().enumerate() {
            let [block, row, column] = houses(cell);
            peers[number] = (in_house[block] | in_house[row] | in_house[column]) & !Bits::of(number);
        }
        Self { cells, candidates, peers, places: PlacesTable::new(places), by_size }
    }

    /// The cells that have these numbers.
    pub(super) fn cells(&self, bits: Bits) -> Cells {
        bits.numbers().map(|number| self.cells[number]).collect()
    }
}
