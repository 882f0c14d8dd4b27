//! Finds, for all 54 intersections at once, those to which a house confines a digit.
//!
//! Each intersection is a *triad* of three cells, and is stood for by the bit of its first cell. A triad is *occupied*
//! if the digit has a place in it. It has two siblings in its line and two in its box, and each lies a fixed number of
//! bits from the next, so a few shifts tell every triad whether its line or its box has another that is occupied:
//!
//! ```text
//! triad in a    its cells    those of one line    those of one box
//! row           1 apart      3 apart              9 apart
//! column        9 apart      27 apart             1 apart
//! ```

use crate::board::{Cells, House, HouseKind, INTERSECTIONS, ones};

const FIRST_ROW: u128 = 0x1ff;
const FIRST_COLUMN: u128 = Cells::ALL.bits() / FIRST_ROW;
/// The top row of each band, where the triads of columns begin.
const TOP_ROWS: u128 = FIRST_ROW | FIRST_ROW << 27 | FIRST_ROW << 54;
/// The left column of each stack, where the triads of rows begin.
const LEFT_COLUMNS: u128 = FIRST_COLUMN * 0b001_001_001;
const CORNERS: u128 = TOP_ROWS & LEFT_COLUMNS;

/// The occupied triads that have an occupied sibling in just one of their two houses. The other house confines the
/// digit to the triad. Each array has the triads of rows, and then those of columns.
pub(super) struct Crossings {
    alone_in_box: [u128; 2],
    alone_in_line: [u128; 2],
}

impl Crossings {
    #[inline(always)]
    pub(super) fn of(places: Cells) -> Self {
        let occupied = |step: u32, firsts: u128| {
            let bits = places.bits();
            (bits | bits >> step | bits >> (2 * step)) & firsts
        };
        let (rows, columns) = (occupied(1, LEFT_COLUMNS), occupied(9, TOP_ROWS));
        let line = [with_siblings(rows, 3, FIRST_COLUMN), with_siblings(columns, 27, FIRST_ROW)];
        let block = [with_siblings(rows, 9, CORNERS), with_siblings(columns, 1, CORNERS)];
        Self {
            alone_in_box: [line[0] & !block[0], line[1] & !block[1]],
            alone_in_line: [block[0] & !line[0], block[1] & !line[1]],
        }
    }

    /// The box and the line of each intersection to which a house like `base` confines the digit, while the other house
    /// has more places. They come in the order of [`INTERSECTIONS`]. Rows and columns count as the same kind.
    #[inline(always)]
    pub(super) fn confined_by(&self, base: HouseKind) -> impl Iterator<Item = (House, House)> + use<> {
        let [rows, columns] = if base == HouseKind::Box { self.alone_in_box } else { self.alone_in_line };
        let mut numbers = 0u64;
        for cell in Cells::from_bits(rows) {
            numbers |= 1 << (3 * cell.block().index() + cell.index() / 9 % 3);
        }
        for cell in Cells::from_bits(columns) {
            numbers |= 1 << (27 + 3 * cell.block().index() + cell.index() % 3);
        }
        ones(numbers).map(|number| INTERSECTIONS[number])
    }
}

/// Those of `triads` that share a group with another. A group is three bits, `step` apart, from one of `firsts` on.
#[inline(always)]
const fn with_siblings(triads: u128, step: u32, firsts: u128) -> u128 {
    let (second, third) = (triads >> step, triads >> (2 * step));
    let crowded = (triads & second | (triads | second) & third) & firsts;
    triads & (crowded | crowded << step | crowded << (2 * step))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_crossings_are_those_that_a_plain_search_finds(one: u128, other: u128) {
            let places = Cells::from_bits(one & other);
            let confines = |base: House, cover: House| {
                let inside = places & base.cells();
                !inside.is_empty() && inside.is_subset(cover.cells()) && inside != places & cover.cells()
            };
            let (crossings, all) = (Crossings::of(places), INTERSECTIONS.into_iter());
            let pointing = all.clone().filter(|&(block, line)| confines(block, line));
            prop_assert!(crossings.confined_by(HouseKind::Box).eq(pointing));
            prop_assert!(crossings.confined_by(HouseKind::Row).eq(all.filter(|&(block, line)| confines(line, block))));
        }
    }
}
