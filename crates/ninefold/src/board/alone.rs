//! The cells of a set that have a house to themselves. Each test looks at all the houses of one kind at once.

use super::Cells;

const FIRST_ROW: u128 = 0x1ff;
const FIRST_COLUMN: u128 = Cells::ALL.bits() / FIRST_ROW;
/// The top row of each band.
const TOP_ROWS: u128 = FIRST_ROW | FIRST_ROW << 27 | FIRST_ROW << 54;
/// The top left cell of each box.
const CORNERS: u128 = TOP_ROWS / 0b111;

/// The bits that are set at least once, and at least twice, among three of `once`, `stride` apart, or in `twice`.
#[inline(always)]
const fn fold((once, twice): (u128, u128), stride: u32) -> (u128, u128) {
    let (second, third) = (once >> stride, once >> (2 * stride));
    let again = twice | twice >> stride | twice >> (2 * stride);
    (once | second | third, again | once & second | (once | second) & third)
}

/// Each bit, and its copies one and two strides on.
#[inline(always)]
const fn spread(bits: u128, stride: u32) -> u128 {
    bits | bits << stride | bits << (2 * stride)
}

impl Cells {
    /// Those of these cells that share their box with no other.
    #[inline(always)]
    pub(crate) fn alone_in_box(self) -> Cells {
        let (_, crowded) = fold(fold((self.bits(), 0), 9), 1);
        self - Cells::from_bits(spread(spread(crowded & CORNERS, 1), 9))
    }

    /// Those of these cells that share one of their houses with no other.
    #[inline(always)]
    pub(crate) fn alone_in_a_house(self) -> Cells {
        let (_, in_column) = fold(fold((self.bits(), 0), 9), 27);
        let (_, in_row) = fold(fold((self.bits(), 0), 1), 3);
        let crowded =
            spread(spread(in_column & FIRST_ROW, 9), 27) & spread(spread(in_row & FIRST_COLUMN, 1), 3);
        self.alone_in_box() | (self - Cells::from_bits(crowded))
    }
}
