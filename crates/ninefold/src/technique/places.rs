//! Finds the open cells that have any of some digits, without a loop over those digits.

use std::ops::{BitAnd, BitOr};

use crate::board::Digits;

/// Three tables: one for the digits 1 to 3, one for 4 to 6, and one for 7 to 9. Each is indexed by a set of its digits,
/// and has the cells with at least one of those, and the cells with at least two. `Cells` is any kind of set of cells.
pub(super) struct PlacesTable<Cells>([[[Cells; 2]; 8]; 3]);

impl<Cells: Copy + Default + BitAnd<Output = Cells> + BitOr<Output = Cells>> PlacesTable<Cells> {
    /// The table for digits that have these `places`.
    #[inline(always)]
    pub(super) fn new(places: [Cells; 9]) -> Self {
        let mut tables = [[[Cells::default(); 2]; 8]; 3];
        for (table, places) in tables.iter_mut().zip(places.chunks_exact(3)) {
            // Each digit doubles the table: every set so far comes once without it and once with it.
            for (index, &places) in places.iter().enumerate() {
                for without in 0..1 << index {
                    let [once, twice] = table[without];
                    table[without | 1 << index] = [once | places, twice | once & places];
                }
            }
        }
        Self(tables)
    }

    /// The cells that have at least one of `digits`.
    #[inline(always)]
    pub(super) fn of_any(&self, digits: Digits) -> Cells {
        let [low, middle, high] = self.entries(digits);
        low[0] | middle[0] | high[0]
    }

    /// The cells that have at least two of `digits`.
    #[inline(always)]
    pub(super) fn of_several(&self, digits: Digits) -> Cells {
        let [low, middle, high] = self.entries(digits);
        low[1] | middle[1] | high[1] | (low[0] & middle[0]) | ((low[0] | middle[0]) & high[0])
    }

    #[inline(always)]
    fn entries(&self, digits: Digits) -> [&[Cells; 2]; 3] {
        let bits = usize::from(digits.bits());
        [&self.0[0][bits & 0b111], &self.0[1][bits >> 3 & 0b111], &self.0[2][bits >> 6 & 0b111]]
    }
}
