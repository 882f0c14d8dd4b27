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
//! It also [leaves out](PartialWing::could_follow) the cells with which some digit would lie in one cell only.

use std::hint::select_unpredictable;

use super::open_cells::{CellBits, OpenCells};
use super::wing::Wing;
use crate::accelerate::accelerated;
use crate::board::{Digit, Digits, Position};
use crate::technique::{Flow, Sink, Technique};

pub(super) fn find(position: &Position, sink: &mut Sink) -> Flow {
    if position.open().len() > u64::BITS as usize {
        return search::<u128>(position, sink);
    }
    accelerated(
        #[inline(always)]
        || search::<u64>(position, sink),
    )
}

#[inline(always)]
fn search<Bits: CellBits>(position: &Position, sink: &mut Sink) -> Flow {
    let open = &OpenCells::<Bits>::of(position);
    for z in Digit::all() {
        let with_z = open.places.of_any(Digits::of(z));
        let mut empty = PartialWing {
            open,
            z,
            with_z,
            cells: Bits::default(),
            digits: Digits::NONE,
            targets: with_z,
            untried: open.by_size[2] | open.by_size[3] | open.by_size[4],
            connected: open.by_size[2] & with_z,
        };
        while let Some(mut one) = empty.next_with::<1>() {
            while let Some(mut two) = one.next_with::<2>() {
                while let Some(mut three) = two.next_with::<3>() {
                    while let Some(PartialWing { cells, digits, targets, .. }) = three.next_with::<4>() {
                        report(
                            position,
                            Wing { cells: open.cells(cells), digits, z, targets: open.cells(targets) },
                            sink,
                        )?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// The first few cells of a [`Wing`], and the cells that could come next.
#[derive(Clone, Copy)]
struct PartialWing<'a, Bits> {
    open: &'a OpenCells<Bits>,
    z: Digit,
    /// All the places of `z`.
    with_z: Bits,
    cells: Bits,
    digits: Digits,
    targets: Bits,
    /// The cells not tried yet that could be added and leave `z` the only digit that may repeat.
    untried: Bits,
    /// The cells that share a digit other than `z` with the wing. For an empty wing, those that may start it.
    connected: Bits,
}

impl<Bits: CellBits> PartialWing<'_, Bits> {
    /// The next way to add a cell to this wing, which gives it `CELLS` cells. Each call tries a different cell.
    #[inline(always)]
    fn next_with<const CELLS: usize>(&mut self) -> Option<Self> {
        while (self.untried & self.connected).has_any() {
            let cell = (self.untried & self.connected).lowest();
            self.untried = self.untried & !Bits::of(cell);

            // Add the cell's digits. If it has `z`, a target must see it.
            let (own, peers) = (self.open.candidates[cell], self.open.peers[cell]);
            let sharing = self.open.places.of_any(own.without(self.z));
            let mut next = Self {
                cells: self.cells | Bits::of(cell),
                digits: self.digits | own,
                targets: if own.contains(self.z) { self.targets & peers } else { self.targets },
                connected: if CELLS == 1 { sharing } else { self.connected | sharing },
                ..*self
            };

            // A later cell must see this one if they share a digit other than `z`.
            next.untried = self.untried & (peers | !sharing) & next.could_follow::<CELLS>();

            // With only as many digits as cells, this is a smaller wing already. The tests are joined by `&` and `|`
            // so that they make one branch.
            let can_grow = (next.digits.len() > CELLS)
                & (next.untried & next.connected).has_any()
                & ((CELLS == 3) | next.untried.has_several())
                & ((next.cells | next.untried) & self.with_z).has_several();
            if (next.digits.len() <= 4) & next.targets.has_any() & (can_grow | (CELLS == 4)) {
                return Some(next);
            }
        }
        None
    }

    /// The cells that could follow these first `CELLS`, given that a wing has four digits, each in two cells or more.
    #[inline(always)]
    fn could_follow<const CELLS: usize>(&self) -> Bits {
        let OpenCells { places, peers, by_size, .. } = self.open;
        let with_new_digit = places.of_any(!self.digits);
        match CELLS {
            // A cell brings one or two new digits. If it has `z`, it must see a target.
            1 => {
                let with_few_new_digits =
                    by_size[2] | (by_size[3] & places.of_any(self.digits)) | places.of_several(self.digits);
                let seeing_a_target =
                    self.targets.numbers().fold(Bits::default(), |cells, target| cells | peers[target]);
                with_new_digit & with_few_new_digits & (seeing_a_target | !self.with_z)
            }
            // If a digit is still to come, both other cells have it.
            2 => select_unpredictable(
                self.digits.len() == 3,
                with_new_digit & !places.of_several(!self.digits),
                !with_new_digit,
            ),
            _ if (self.cells & self.with_z).has_several() => !with_new_digit,
            _ => self.with_z & !with_new_digit,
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

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::board::{Candidate, Candidates, Cells, Grid};
    use crate::deduction::{Effect, Pattern};
    use crate::technique::{Hit, Techniques};

    #[test]
    fn a_wing_is_found_beyond_the_first_64_open_cells() {
        let mut marks = Candidates::ALL;
        for (cell, digits) in [("r9c9", "1234"), ("r9c1", "14"), ("r8c8", "24"), ("r8c9", "34")] {
            let kept = Digit::all().filter(|digit| digits.contains(digit.to_char())).collect::<Digits>();
            marks = marks - Candidates::product(!kept, Cells::of(cell.parse().unwrap()));
        }
        let (mut effects, mut unlimited) = (Vec::new(), u64::MAX);
        let mut keep = |hit: &Hit, _: &dyn Fn() -> Pattern| {
            effects.push(hit.effect);
            ControlFlow::Continue(u32::MAX)
        };
        let position = Position::new(&Grid::from_values([0; 81]), &marks);
        let _ = find(&position, &mut Sink::new(&mut keep, Techniques::none(), true, &mut unlimited));
        let targets = ["r9c7", "r9c8"].map(|cell| Candidate::new(cell.parse().unwrap(), Digit::at(3)));
        assert_eq!(effects, [Effect::remove(targets.into_iter().collect())]);
    }
}
