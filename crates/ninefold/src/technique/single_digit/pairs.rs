//! The rules that have just two candidates left, from which the small patterns are built.

use crate::board::{Cell, Cells, Digit, House, Houses, Position};

/// The houses that hold just two of `places`: those in which a digit with these places has a conjugate pair.
pub(crate) fn conjugate_houses(places: Cells) -> Houses {
    const FIRST_BOX: u32 = 0b111 | 0b111 << 9 | 0b111 << 18;
    let is_pair = |bits: u32| {
        let rest = bits & bits.wrapping_sub(1);
        u32::from((rest != 0) & (rest & rest.wrapping_sub(1) == 0))
    };
    if places.is_empty() {
        return Houses::NONE;
    }
    // The columns are counted side by side, a bit for each.
    let (mut houses, mut once, mut twice, mut thrice) = (0, 0, 0, 0);
    for index in 0..9 {
        let band = (places.bits() >> (index / 3 * 27)) as u32;
        let row = band >> (index % 3 * 9) & 0x1ff;
        houses |= is_pair(band & FIRST_BOX << (index % 3 * 3)) << House::block(index).index();
        houses |= is_pair(row) << House::row(index).index();
        (once, twice, thrice) = (once | row, twice | once & row, thrice | twice & row);
    }
    Houses::from_bits(houses | (twice & !thrice) << House::column(0).index())
}

/// The first two of some cells.
pub(crate) fn ends(pair: Cells) -> [Cell; 2] {
    let mut cells = pair.iter();
    [(); 2].map(|()| cells.next().expect("a pair has two cells"))
}

/// The open cells, by how many candidates they have.
pub(crate) struct Sizes([Cells; 6]);

impl Sizes {
    pub(crate) fn of(position: &Position) -> Self {
        let mut at_least = [Cells::NONE; 6];
        at_least[0] = position.open();
        for digit in Digit::all() {
            for count in (1..at_least.len()).rev() {
                at_least[count] |= at_least[count - 1] & position.live()[digit];
            }
        }
        Self(at_least)
    }

    /// The open cells with `count` candidates, which is at most four.
    pub(crate) fn exactly(&self, count: usize) -> Cells {
        self.0[count] - self.0[count + 1]
    }

    /// The open cells with `count` candidates, which is at most five, or more.
    pub(crate) const fn at_least(&self, count: usize) -> Cells {
        self.0[count]
    }
}
