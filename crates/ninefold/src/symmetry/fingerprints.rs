//! Shows at little cost that a grid has no symmetry, which is so for almost every puzzle.
//!
//! Each row, column, box and digit gets a *fingerprint*: a number that does not depend on how the grid is ordered or
//! its digits are labelled. So a map of the grid onto itself can only send a line to a line with the same fingerprint.
//!
//! At first a fingerprint comes from the number of clues alone. In each round after that, every clue gets a hash of the
//! fingerprints of its row, column, box and digit. The new fingerprint of a row comes from the sum of its clues'
//! hashes, and likewise for the others. Sums are used because they do not depend on the order of the clues. Graph
//! theory knows this method as colour refinement.
//!
//! If all rows differ, all columns differ and the rows are not like the columns, then no cell can move, so no digit
//! with a clue can change. Fingerprints that are equal by chance do no harm: they only leave more for the search to
//! try.

use crate::board::Grid;

/// A filled cell. All four count from 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clue {
    pub(super) row: u8,
    pub(super) column: u8,
    block: u8,
    pub(super) digit: u8,
}

/// How many rounds are made. Lines that still look alike after them are left to the search.
const ROUNDS: usize = 2;

/// The indices of the rows and of the columns, in every table that has an entry for each.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

/// The fingerprints of the rows, the columns, the boxes and the digits. Each array has sixteen entries, of which nine
/// are used, so that masking an index is enough to spare the bounds check.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprints([[u32; 16]; 4]);

/// The row, column and box of each cell. The digit is filled in later.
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
    /// The clue's index in each of the four arrays of [`Fingerprints`].
    fn indices(self) -> [usize; 4] {
        [self.row, self.column, self.block, self.digit].map(|index| usize::from(index & 15))
    }
}

/// The grid's clues, row by row, written into `buffer`.
#[inline]
pub(super) fn clues<'a>(grid: &Grid, buffer: &'a mut [Clue; 82]) -> &'a [Clue] {
    // Every cell is written, but the count moves on only after a filled one. That leaves no branch to mispredict.
    let mut count = 0;
    for (&value, &place) in grid.values().iter().zip(&CLUE_AT) {
        buffer[count] = Clue { digit: value.wrapping_sub(1), ..place };
        count += usize::from(value != 0);
    }
    &buffer[..count]
}

impl Fingerprints {
    /// The fingerprints, or `None` if they show that only the identity sends the clues onto themselves.
    #[inline]
    pub(super) fn of(clues: &[Clue]) -> Option<Self> {
        let (fingerprints, are_distinct) = Self::refined(clues);
        (!are_distinct).then_some(fingerprints)
    }

    /// The fingerprints, and whether they show that only the identity sends the clues onto themselves.
    #[inline]
    pub(super) fn refined(clues: &[Clue]) -> (Self, bool) {
        let mut fingerprints = Self::summed(clues, |_| 1);
        for _ in 0..ROUNDS {
            let Self([rows, columns, boxes, digits]) = &fingerprints;
            // The row and the column are added, so that the hash stays the same if a map exchanges them. The box and
            // the digit are rotated by different amounts, so that they cannot be mistaken for a line or for each other.
            fingerprints = Self::summed(clues, |[row, column, block, digit]| {
                let lines = rows[row].wrapping_add(columns[column]);
                scrambled(lines ^ boxes[block].rotate_left(11) ^ digits[digit].rotate_left(22))
            });
            // A digit without a clue has the fingerprint 0. Two such digits can be exchanged even if no cell moves.
            let absent_digits = fingerprints.digits().iter().filter(|&&fingerprint| fingerprint == 0).count();
            let may_move = fingerprints.may_transpose()
                || has_duplicates(fingerprints.lines(ROWS))
                || has_duplicates(fingerprints.lines(COLUMNS));
            if !may_move && absent_digits < 2 {
                return (fingerprints, true);
            }
        }
        (fingerprints, false)
    }

    /// The fingerprints of the [`ROWS`] or of the [`COLUMNS`].
    pub(super) fn lines(&self, axis: usize) -> &[u32] {
        &self.0[axis][..9]
    }

    pub(super) fn digits(&self) -> &[u32] {
        &self.0[3][..9]
    }

    /// Whether the rows may have the same fingerprints as the columns, in some order. Only their totals are compared.
    pub(super) fn may_transpose(&self) -> bool {
        self.total(ROWS) == self.total(COLUMNS)
    }

    pub(super) fn total(&self, axis: usize) -> u32 {
        self.lines(axis).iter().fold(0, |total, &fingerprint| total.wrapping_add(fingerprint))
    }

    /// Gives each row, column, box and digit the sum of its clues' weights, scrambled.
    #[inline]
    fn summed(clues: &[Clue], weight: impl Fn([usize; 4]) -> u32) -> Self {
        let mut sums = [[0u32; 16]; 4];
        for clue in clues {
            let weight = weight(clue.indices());
            for (sums, place) in sums.iter_mut().zip(clue.indices()) {
                sums[place] = sums[place].wrapping_add(weight);
            }
        }
        // Twelve entries rather than nine, since that is a whole number of four-lane vectors.
        sums.iter_mut().flat_map(|sums| &mut sums[..12]).for_each(|sum| *sum = scrambled(*sum));
        Self(sums)
    }
}

/// A cheap hash, which leaves 0 as it is. Without it, different sets of fingerprints would often have the same sum.
const fn scrambled(value: u32) -> u32 {
    let product = value.wrapping_mul(0x9e37_79b1);
    product ^ product >> 15
}

/// Whether two of the nine are equal. All pairs are compared, with no early exit, to avoid branches.
fn has_duplicates(fingerprints: &[u32]) -> bool {
    (0..9).fold(false, |found, i| (0..i).fold(found, |found, j| found | (fingerprints[i] == fingerprints[j])))
}
