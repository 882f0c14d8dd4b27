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
    pub(super) fn of(&mut self, position: &Position) -> Houses {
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

/// Whether some of `cells` have as few digits among them as they are cells, and another has one of those digits too.
/// It may be wrong in saying so, but only if the position has no solution.
fn may_have_subset(position: &Position, cells: Cells) -> bool {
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
    // Warshall's closure: whatever reaches `via` reaches all that `via` does. Eight rows fill one vector register.
    let [mut rows @ .., mut last] = arrows;
    for via in 0..9 {
        let onward = rows.get(via).copied().unwrap_or(last);
        let extended = |row: Mask| row | onward & (row >> via & 1).wrapping_neg();
        (rows, last) = (rows.map(extended), extended(last));
    }
    // If every arrow has a way back, the digits fall into groups, and each reaches just its own group.
    let overlaps = |one: Mask, other: Mask| (one & other != 0) & (one != other);
    let overlapping = |one: Mask| rows.iter().fold(false, |any, &other| any | overlaps(one, other));
    rows.iter().fold(overlapping(last), |any, &one| any | overlapping(one))
}
