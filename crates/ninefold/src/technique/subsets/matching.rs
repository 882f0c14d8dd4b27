//! Tells in which houses a subset of any size could remove something, so that the six searches can skip the rest.
//!
//! Give each open cell of a house a different one of its candidates, which is a *matching*. Draw an arrow from each
//! cell's digit to its other candidates. The digits of a naked subset have no arrow that leads out of the subset, and a
//! candidate that the subset removes is an arrow that leads in. A hidden subset is the naked subset of the other cells.
//! So a house has something to remove only if it has an arrow from which no way leads back. This is Régin's test for
//! the constraint "all different".

use crate::board::{Candidates, Cells, House, Houses, Position};
use crate::technique::mask::{Mask, take_lowest};

/// The last answer, since most houses stay as they are from one search to the next.
#[derive(Default)]
pub(in crate::technique) struct SubsetHouses {
    /// The open candidates for which the answer holds.
    candidates: Candidates,
    houses: Houses,
}

impl SubsetHouses {
    /// The houses in which a subset may have something to remove.
    pub(in crate::technique) fn of(&mut self, position: &Position) -> Houses {
        let (now, before) = (position.open_candidates(), self.candidates);
        if now != before {
            let (changed, cells) = (((now - before) | (before - now)).cells(), now.cells());
            let bit = |house: House| u32::from(house.cells().intersects(changed)) << house.index();
            let stale = Houses::from_bits(House::all().fold(0, |all, house| all | bit(house)));
            let with_subsets = stale.iter().filter(|house| may_have_subset(position, cells & house.cells()));
            *self = Self { candidates: now, houses: (self.houses - stale) | with_subsets.collect() };
        }
        self.houses
    }
}

/// Whether some of `cells` have only as many digits as they are cells, and another has one of those digits too. In a
/// position that has no solution, it may say so wrongly.
fn may_have_subset(position: &Position, cells: Cells) -> bool {
    // Two cells could have only a single, since a subset has two cells or more and leaves one out.
    if cells.iter().nth(2).is_none() {
        return false;
    }
    let mut matching = Matching::default();
    let mut all_digits = 0;
    for cell in cells {
        let candidates = position.candidates(cell).bits();
        all_digits |= candidates;
        if !matching.add(candidates, &mut 0) {
            return true;
        }
    }
    all_digits != matching.taken || has_one_way_arrow(matching.candidates_at)
}

#[derive(Default)]
struct Matching {
    /// For each digit, the candidates of the cell that has been given it.
    candidates_at: [Mask; 9],
    taken: Mask,
}

impl Matching {
    /// Gives a digit to a cell with these candidates. If they are all taken, it moves another cell to make room, but not
    /// one whose digit has been `tried`. Returns whether there is a way.
    #[inline]
    fn add(&mut self, candidates: Mask, tried: &mut Mask) -> bool {
        let mut free = candidates & !self.taken;
        if free == 0 {
            return self.make_room(candidates, tried);
        }
        let digit = take_lowest(&mut free);
        self.candidates_at[digit] = candidates;
        self.taken |= 1 << digit;
        true
    }

    fn make_room(&mut self, candidates: Mask, tried: &mut Mask) -> bool {
        let mut untried = candidates & !*tried;
        *tried |= candidates;
        while untried != 0 {
            let digit = take_lowest(&mut untried);
            if self.add(self.candidates_at[digit], tried) {
                self.candidates_at[digit] = candidates;
                return true;
            }
        }
        false
    }
}

/// Whether some digit leads to another that does not lead back. A digit that has arrows has one to itself.
fn has_one_way_arrow(arrows: [Mask; 9]) -> bool {
    const ROW: u128 = 0x1ff;
    const FIRST_COLUMN: u128 = Cells::ALL.bits() / ROW;
    // The arrows as a square of bits, with a row for each digit that they leave.
    let mut square = (0..9).fold(0, |square, from| square | u128::from(arrows[from]) << (9 * from));
    // Warshall's closure: whatever reaches `via` reaches all that `via` does. A product copies its row to all of those.
    for via in 0..9 {
        square |= (square >> via & FIRST_COLUMN) * (square >> (9 * via) & ROW);
    }
    // If every arrow has a way back, the digits fall into separate groups, and each reaches just its own group. Then
    // each has the same row as its group's lowest digit.
    let rows: [Mask; 9] = std::array::from_fn(|from| (square >> (9 * from) & ROW) as Mask);
    let (mut in_groups, mut faults) = (0, 0);
    for (digit, row) in rows.into_iter().enumerate() {
        let lowest = (row | 1 << digit).trailing_zeros() as usize;
        let new_group = if lowest == digit { row } else { 0 };
        faults |= (row ^ rows[lowest]) | (in_groups & new_group);
        in_groups |= new_group;
    }
    faults != 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::board::{Digits, Grid};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_house_passes_just_if_a_subset_removes_something(
            solution in Just(Vec::from_iter(0..9)).prop_shuffle(), extras: [[Mask; 2]; 9], size in 3..=9usize,
        ) {
            // Each cell has its digit of the solution, and some others of the house's.
            let all_digits = solution[..size].iter().fold(0, |all, digit| all | 1 << digit);
            let masks = Vec::from_iter((0..size).map(|at| 1 << solution[at] | extras[at][0] & extras[at][1] & all_digits));
            let cells = Vec::from_iter(House::row(0).cells().iter().take(size));
            let marks = cells.iter().zip(&masks).fold(Candidates::NONE, |all, (&cell, &mask)| {
                all | Candidates::product(Digits::from_bits(mask), Cells::of(cell))
            });
            let digits_of = |chosen: Mask| (0..size).filter(|at| chosen >> at & 1 != 0).fold(0, |all, at| all | masks[at]);
            let removes = |chosen: Mask| {
                digits_of(chosen).count_ones() == chosen.count_ones() && digits_of(chosen) & digits_of(!chosen) != 0
            };
            let position = Position::new(&Grid::from_values([0; 81]), &marks);
            prop_assert_eq!(may_have_subset(&position, marks.cells()), (1..1 << size).any(removes));
        }
    }
}
