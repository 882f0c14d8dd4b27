//! The search for WXYZ-Wings: a [`Wing`] of four cells that has no smaller wing or naked subset inside it.
//!
//! For each choice of `z`, the search grows a wing one cell at a time, and gives up as soon as it has five digits or
//! nothing left to remove. Two facts keep it small.
//!
//! - It can start from a bivalue cell with `z`. Unless the wing is a naked quad, two of its cells do not see each
//!   other, and these can share only `z`. There are just three other digits, so one of the two has only one of them.
//! - Each further cell can be one that shares a digit other than `z` with the cells so far. A wing that fell into
//!   two parts with only `z` in common would have a smaller wing in one of them.
//!
//! Even so most starts lead nowhere, and a quicker test [rules those out](PartialWing::may_have_hub) first.

use super::wing::Wing;
use crate::board::{Cells, Digit, Digits, Position};
use crate::technique::pairs::Sizes;
use crate::technique::{Flow, Sink, Technique};

pub(super) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let (sizes, places) = (Sizes::of(position), PlacesTable::of(position));
    for z in Digit::all() {
        let mut empty = PartialWing {
            position,
            places: &places,
            wing: Wing { cells: Cells::NONE, digits: Digits::NONE, z, targets: position.places(z) },
            untried: sizes.at_least(2) - sizes.at_least(5),
            connected: sizes.exactly(2) & position.places(z),
        };
        while let Some(mut one) = empty.next_with::<1>() {
            if !one.may_have_hub(&sizes) {
                continue;
            }
            while let Some(mut two) = one.next_with::<2>() {
                while let Some(mut three) = two.next_with::<3>() {
                    while let Some(four) = three.next_with::<4>() {
                        report(position, four.wing, sink)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// Finds the cells that have any of some digits in three look-ups: one for the digits 1 to 3, one for 4 to 6, and
/// one for 7 to 9. Each of the three tables is indexed by a set of its digits.
struct PlacesTable([[Cells; 8]; 3]);

impl PlacesTable {
    fn of(position: &Position) -> Self {
        Self(std::array::from_fn(|third| {
            let [a, b, c] = [0, 1, 2].map(|index| position.places(Digit::at(3 * third + index)));
            [Cells::NONE, a, b, a | b, c, a | c, b | c, a | b | c]
        }))
    }

    fn of_any(&self, digits: Digits) -> Cells {
        let bits = usize::from(digits.bits());
        self.0[0][bits & 0b111] | self.0[1][bits >> 3 & 0b111] | self.0[2][bits >> 6 & 0b111]
    }
}

/// The first few cells of a wing, and the cells that could come next.
struct PartialWing<'a> {
    position: &'a Position,
    places: &'a PlacesTable,
    wing: Wing,
    /// The cells not tried yet that could be added and leave `z` the only digit that may repeat.
    untried: Cells,
    /// The cells that share a digit other than `z` with the wing. For an empty wing, those that may start it.
    connected: Cells,
}

impl PartialWing<'_> {
    /// Whether this wing of one cell, `xz`, passes a test that the start of every WXYZ-Wing passes.
    ///
    /// The three cells to come bring two more digits, `w` and `y`. Each cell has one of those or both, and each digit lies
    /// in two cells of the wing at least. So one cell, the *hub*, has both `w` and `y`, and it sees the other two.
    fn may_have_hub(&self, sizes: &Sizes) -> bool {
        let Wing { digits, z, targets, .. } = self.wing;
        let (with_x, with_z) = (self.places.of_any(digits.without(z)), self.position.places(z));
        let seeing_a_target = targets.iter().fold(Cells::NONE, |cells, target| cells | target.peers());
        let usable = self.untried - (with_z - seeing_a_target);
        let (with_either, with_both) = (with_x | with_z, with_x & with_z);
        let with_two_more = (sizes.exactly(2) - with_either)
            | (sizes.exactly(3) & (with_either - with_both))
            | (sizes.exactly(4) & with_both);
        (usable & with_two_more).iter().any(|hub| {
            let with_fifth_digit = self.places.of_any(!(digits | self.position.candidates(hub)));
            let others = (usable & hub.peers()) - with_fifth_digit;
            others.has_several() & others.with(hub).intersects(with_x) & others.with(hub).intersects(with_z)
        })
    }

    /// The next way to add a cell to this wing, which gives it `CELLS` cells. Each call tries a different cell.
    #[inline(always)]
    fn next_with<const CELLS: usize>(&mut self) -> Option<Self> {
        let Wing { cells, digits, z, targets } = self.wing;
        loop {
            let cell = (self.untried & self.connected).first()?;
            self.untried = self.untried.without(cell);

            // Add the cell's digits. If it has `z`, a target must see it.
            let own = self.position.candidates(cell);
            let (digits, sharing) = (digits | own, self.places.of_any(own.without(z)));
            let targets = targets & if own.contains(z) { cell.peers() } else { Cells::ALL };
            let digit_count = digits.len();

            // A later cell must see this one if they share a digit other than `z`, and must not bring a fifth digit.
            let with_fifth_digit = self.places.of_any(if digit_count == 4 { !digits } else { Digits::NONE });
            let untried = self.untried - (sharing - cell.peers()) - with_fifth_digit;
            let connected = if CELLS == 1 { sharing } else { self.connected | sharing };

            // With only as many digits as cells, this is a smaller wing already. The tests are joined by `&` and `|`
            // so that they make one branch.
            let can_grow = (digit_count > CELLS) & untried.intersects(connected);
            if (digit_count <= 4) & !targets.is_empty() & (can_grow | (CELLS == 4)) {
                let wing = Wing { cells: cells.with(cell), digits, z, targets };
                return Some(Self { wing, untried, connected, ..*self });
            }
        }
    }
}

/// Reports the wing, unless three of its cells have only three digits, or two have only two. The search has ruled
/// that out only for the cells that it happened to add first.
#[cold]
fn report(position: &Position, wing: Wing, sink: &mut Sink) -> Flow {
    // If a digit lies in one cell only, the other three cells have just three digits.
    let has_lone_digit = wing.digits.iter().any(|digit| !(wing.cells & position.places(digit)).has_several());
    let has_equal_pairs = wing.cells.iter().any(|cell| {
        let mut later = wing.cells.after(cell).iter();
        later.any(|other| (position.candidates(cell) | position.candidates(other)).len() == 2)
    });
    if has_lone_digit || has_equal_pairs {
        return Flow::Continue(());
    }
    let candidate_count = wing.cells.iter().map(|cell| position.candidates(cell).len()).sum();
    sink.report(&wing.hit(Technique::NakedQuad).sized(candidate_count), &|| {
        wing.pattern(position, wing.cells)
    })
}
