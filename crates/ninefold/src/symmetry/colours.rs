//! Tells at little cost that a grid has no symmetry, which is so for almost every puzzle.
//!
//! Each row, column, box and digit gets a colour that no symmetry can change: at first its number of clues, and
//! then a hash of the colours that its clues have. A map can only send a line to a line of the same colour.

use crate::board::Grid;

/// A filled cell. All four count from 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clue {
    pub(super) row: u8,
    pub(super) column: u8,
    block: u8,
    pub(super) digit: u8,
}

/// Rounds after which lines that still look alike are left to the search.
const ROUNDS: usize = 2;

/// The colours of the rows, columns, boxes and digits. Sixteen places each, so that masking an index is
/// enough to keep it in bounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Colours([[u32; 16]; 4]);

static CLUE_AT: [Clue; 128] = {
    let mut clues = [Clue { row: 0, column: 0, block: 0, digit: 0 }; 128];
    let mut cell = 0;
    while cell < 81 {
        clues[cell as usize] =
            Clue { row: cell / 9, column: cell % 9, block: cell / 27 * 3 + cell % 9 / 3, digit: 0 };
        cell += 1;
    }
    clues
};

impl Clue {
    fn places(self) -> [usize; 4] {
        [self.row, self.column, self.block, self.digit].map(|index| usize::from(index & 15))
    }
}

/// The grid's clues, row by row, written into `buffer`.
#[inline]
pub(super) fn clues<'a>(grid: &Grid, buffer: &'a mut [Clue; 82]) -> &'a [Clue] {
    // Every cell is written and only a filled one is kept, which leaves no branch to mispredict.
    let mut count = 0;
    for (&value, &place) in grid.values().iter().zip(&CLUE_AT) {
        buffer[count] = Clue { digit: value.wrapping_sub(1), ..place };
        count += usize::from(value != 0);
    }
    &buffer[..count]
}

impl Colours {
    /// The colours, unless they show that no map but the identity keeps the clues.
    #[inline]
    pub(super) fn of(clues: &[Clue]) -> Option<Self> {
        let mut colours = Self::summed(clues, |_| 1);
        for _ in 0..ROUNDS {
            let Self([rows, columns, boxes, digits]) = &colours;
            // Rows and columns count alike, since a map may exchange them.
            colours = Self::summed(clues, |[row, column, block, digit]| {
                let lines = rows[row].wrapping_add(columns[column]);
                scrambled(lines ^ boxes[block].rotate_left(11) ^ digits[digit].rotate_left(22))
            });
            let absent_digits = colours.digits().iter().filter(|&&colour| colour == 0).count();
            let may_move =
                colours.may_transpose() || has_twins(colours.lines(0)) || has_twins(colours.lines(1));
            if !may_move && absent_digits < 2 {
                return None;
            }
        }
        Some(colours)
    }

    /// The colours of the rows (axis 0) or of the columns (axis 1).
    pub(super) fn lines(&self, axis: usize) -> &[u32] {
        &self.0[axis][..9]
    }

    pub(super) fn digits(&self) -> &[u32] {
        &self.0[3][..9]
    }

    /// Whether the rows may have the same colours as the columns.
    pub(super) fn may_transpose(&self) -> bool {
        let total = |axis| self.lines(axis).iter().fold(0u32, |total, &colour| total.wrapping_add(colour));
        total(0) == total(1)
    }

    #[inline]
    fn summed(clues: &[Clue], weight: impl Fn([usize; 4]) -> u32) -> Self {
        let mut sums = [[0u32; 16]; 4];
        for clue in clues {
            let weight = weight(clue.places());
            for (sums, place) in sums.iter_mut().zip(clue.places()) {
                sums[place] = sums[place].wrapping_add(weight);
            }
        }
        sums.iter_mut().flat_map(|sums| &mut sums[..12]).for_each(|sum| *sum = scrambled(*sum));
        Self(sums)
    }
}

const fn scrambled(value: u32) -> u32 {
    let product = value.wrapping_mul(0x9e37_79b1);
    product ^ product >> 15
}

fn has_twins(colours: &[u32]) -> bool {
    (0..9).fold(false, |found, i| (0..i).fold(found, |found, j| found | (colours[i] == colours[j])))
}
