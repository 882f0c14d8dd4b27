//! The 324 sets of candidates of which exactly one is true: the 81 cells, and each of 9 digits in each of 27 houses.
//!
//! ```text
//! SetId    0..81     81..162        162..243       243..324
//! kind     CELL      BOX            ROW            COLUMN
//! set      a cell    box, digit     row, digit     column, digit
//! member   a digit   a cell of it   a column       a row
//! ```
//!
//! The members that a set still has are a *mask* of nine bits, numbered as the last line says. Every candidate is a
//! member of four sets, one of each kind, and its *rivals* are the other members of those. A set with two members left
//! is a *strong link*: if one is false, the other is true. Two rivals form a *weak link*: they are not both true.

use std::ops::{Index, IndexMut, Range};

use crate::board::{Cell, Cells, Digit, House};
use crate::deduction::Set;

pub(super) type SetId = usize;

pub(super) const SET_COUNT: usize = 324;
/// The sets below this number are cells.
pub(super) const CELL_SETS: SetId = 81;
/// The length of arrays with an entry for each set. It is a power of two, so that taking an index's remainder, which
/// changes nothing, is cheaper than the bounds check that it removes.
const SET_CAPACITY: usize = 512;
/// The number of sets of one kind, rounded up to whole vectors.
const KIND_CAPACITY: usize = 96;

/// One of the four kinds of set, as an index into [`Memberships`]. Explainer visits them in this order.
pub(super) type SetKind = usize;
pub(super) const CELL: SetKind = 0;
pub(super) const BOX: SetKind = 1;
pub(super) const ROW: SetKind = 2;
pub(super) const COLUMN: SetKind = 3;
pub(super) const KINDS: Range<SetKind> = CELL..COLUMN + 1;

pub(super) const fn kind_of_set(set: SetId) -> SetKind {
    set / 81
}

/// The kind of the sets of the house with this index.
pub(super) const fn kind_of_house(house: usize) -> SetKind {
    BOX + house / 9
}

/// The set of a digit's places in a house, each given by its index.
pub(super) const fn house_set(house: usize, digit: usize) -> SetId {
    CELL_SETS + 9 * house + digit
}

/// The inverse of [`house_set`].
pub(super) const fn house_and_digit(set: SetId) -> (usize, usize) {
    ((set - CELL_SETS) / 9, set % 9)
}

/// The set as a proof names it.
pub(super) fn proof_set(set: SetId) -> Set {
    if set < CELL_SETS {
        return Set::Cell(Cell::at(set));
    }
    let (house, digit) = house_and_digit(set);
    Set::InHouse(Digit::at(digit), House::at(house))
}

/// Whether a mask has exactly one bit, found without a branch or a bit count.
pub(super) const fn is_single(mask: u16) -> bool {
    // The left side is the lowest bit with all below it. It is the greater only if no higher bit stays on the right.
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

pub(super) const fn is_pair(mask: u16) -> bool {
    is_single(without_lowest(mask))
}

pub(super) const fn without_lowest(mask: u16) -> u16 {
    mask & mask.wrapping_sub(1)
}

/// The bits of a mask in groups of three. In a line's mask each is one box, and in a box's mask one row.
pub(super) const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

/// The columns of a box's mask.
pub(super) const BOX_COLUMNS: [u16; 3] = [0o111, 0o222, 0o444];

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// Strong and weak links within houses, which keeps a chain to one digit: an X-chain.
    Houses,
    /// Strong links within cells and weak links within houses: an XY-chain.
    Cells,
    /// All links.
    Both,
}

impl Links {
    /// A bit for each kind of set that gives strong links.
    pub(super) const fn strong_kind_bits(self) -> u8 {
        match self {
            Self::Houses => 0b1110,
            Self::Cells => 0b0001,
            Self::Both => 0b1111,
        }
    }

    /// The lanes of [`Memberships::rival_lanes`] that give weak links.
    pub(super) const fn weak_lanes(self) -> u64 {
        match self {
            Self::Houses | Self::Cells => !in_lane(CELL, u16::MAX),
            Self::Both => !0,
        }
    }
}

/// Four masks fit side by side in a `u64`, in one lane of this many bits for each [`SetKind`].
pub(super) const LANE_BITS: usize = 16;

pub(super) const fn in_lane(kind: SetKind, mask: u16) -> u64 {
    (mask as u64) << (LANE_BITS * kind)
}

/// The four sets that one candidate is a member of. The arrays are indexed by [`SetKind`].
#[derive(Clone, Copy, Default)]
pub(super) struct Memberships {
    pub(super) sets: [u16; 4],
    /// The candidate's own bit in the mask of each set.
    pub(super) bits: [u16; 4],
    /// Its rivals in each set, lane by lane. A rival that shares its box and a line is in the box's lane only, so going
    /// through the bits meets each rival once, in Explainer's order.
    pub(super) rival_lanes: u64,
}

impl Memberships {
    pub(super) fn of(cell: Cell, digit: Digit) -> Self {
        static ALL: [Memberships; 729] = {
            let mut all = [Memberships::compute(0, 0); 729];
            let mut index = 0;
            while index < 729 {
                all[index] = Memberships::compute(index / 9, index % 9);
                index += 1;
            }
            all
        };
        ALL[9 * cell.index() + digit.index()]
    }

    const fn compute(cell: usize, digit: usize) -> Self {
        const NINE: u16 = 0x1ff;
        let (row, column) = (cell / 9, cell % 9);
        let (block, in_block) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        let bits = [1 << digit, 1 << in_block, 1 << column, 1 << row];
        Self {
            sets: [
                cell as u16,
                house_set(House::block(block).index(), digit) as u16,
                house_set(House::row(row).index(), digit) as u16,
                house_set(House::column(column).index(), digit) as u16,
            ],
            bits,
            rival_lanes: in_lane(CELL, NINE & !bits[CELL])
                | in_lane(BOX, NINE & !bits[BOX])
                | in_lane(ROW, NINE & !THIRDS[column / 3])
                | in_lane(COLUMN, NINE & !THIRDS[row / 3]),
        }
    }
}

/// A value for each set. It is aligned because masks are copied and tested a vector at a time.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct PerSet<T>([T; SET_CAPACITY]);

impl<T: Copy + Default> Default for PerSet<T> {
    fn default() -> Self {
        Self([T::default(); SET_CAPACITY])
    }
}

impl<T: Copy> PerSet<T> {
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0[..SET_COUNT].copy_from_slice(&other.0[..SET_COUNT]);
    }

    /// The values for the 81 sets of one kind, and after them a few that belong to no set of that kind.
    #[inline(always)]
    pub(super) fn of_kind(&self, kind: SetKind) -> &[T; KIND_CAPACITY] {
        self.0[CELL_SETS * kind..].first_chunk().expect("the array goes on past the last set")
    }

    pub(super) fn fill(&mut self, value: T) {
        self.0[..SET_COUNT].fill(value);
    }
}

impl<T> Index<SetId> for PerSet<T> {
    type Output = T;

    fn index(&self, set: SetId) -> &T {
        &self.0[set % SET_CAPACITY]
    }
}

impl<T> IndexMut<SetId> for PerSet<T> {
    fn index_mut(&mut self, set: SetId) -> &mut T {
        &mut self.0[set % SET_CAPACITY]
    }
}

/// A bit for each set of one kind that passes `test`, which is given their places in [`PerSet::of_kind`].
#[inline(always)]
pub(super) fn test_sets(test: impl Fn(usize) -> bool) -> u128 {
    /// Multiplying by this gathers the lowest bits of a word's eight bytes in its highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // Testing all the sets first, with no branch, compiles to a few vector instructions.
    let mut passed = [0; KIND_CAPACITY];
    for (at, passed) in passed.iter_mut().enumerate() {
        *passed = u8::from(test(at));
    }
    let mut bits = 0;
    for (at, &bytes) in passed.as_chunks().0.iter().enumerate() {
        bits |= u128::from(u64::from_le_bytes(bytes).wrapping_mul(GATHER) >> 56) << (8 * at);
    }
    bits
}

/// The sets of one kind that [`test_sets`] has given `bits` for, in ascending order.
#[inline(always)]
pub(super) fn sets_of(kind: SetKind, bits: u128) -> impl Iterator<Item = SetId> {
    // There are as many sets of each kind as there are cells.
    Cells::from_bits(bits).iter().map(move |at| CELL_SETS * kind + at.index())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sets_that_pass_a_test_are_listed_and_no_others() {
        for kind in KINDS {
            for step in 1..=CELL_SETS {
                let listed = sets_of(kind, test_sets(|at| at % step == step - 1));
                assert!(listed.eq((step - 1..CELL_SETS).step_by(step).map(|at| CELL_SETS * kind + at)));
            }
        }
    }
}
