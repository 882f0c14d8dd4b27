//! Singles in bulk, for rating, which needs to know only whether there were any.

use crate::board::{Candidate, Cells, Digit, Position};

/// Places each digit in those of its places that `choose` picks, and says whether there were any.
#[inline(always)]
pub(crate) fn place(position: &mut Position, choose: impl Fn(Cells) -> Cells) -> bool {
    let before = position.open();
    for digit in Digit::all() {
        let places = position.places(digit);
        if !places.is_empty() {
            choose(places).iter().for_each(|cell| position.place(Candidate { cell, digit }));
        }
    }
    position.open() != before
}

pub(crate) fn place_full_houses(position: &mut Position) -> bool {
    let last = position.open().alone_in_a_house();
    !last.is_empty() && place(position, |places| places & last)
}

pub(crate) fn place_naked(position: &mut Position) -> bool {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for places in Digit::all().map(|digit| position.places(digit)) {
        (once, twice) = (once | places, twice | once & places);
    }
    once != twice && place(position, |places| places - twice)
}
