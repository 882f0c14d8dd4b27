//! Locked Candidates: a digit that one house confines to its intersection with another.
//!
//! A box and a line (a row or a column) that cross share three cells. Suppose that in one of the two houses, the
//! *base*, the digit can only go in those cells. The base must have the digit, so one of the three takes it. That
//! also gives the other house, the *cover*, its digit, and so the rest of the cover loses it.
//!
//! ```text
//!   Pointing: the box is the base        Claiming: the line is the base
//!
//!   x x . | - - - | - - -                x x . | . . . | . . .       x  a place of the digit
//!   . . . |       |                      - - - |       |             .  a cell that is not one
//!   . . . |       |                      - - - |       |             -  a cell that loses the digit
//! ```
//!
//! The line may be a row or a column, which makes four cases. A step gives the number of its case:
//!
//! | Case | Technique | Base   | Cover  |
//! |------|-----------|--------|--------|
//! | 1    | Pointing  | box    | row    |
//! | 2    | Pointing  | box    | column |
//! | 3    | Claiming  | row    | box    |
//! | 4    | Claiming  | column | box    |
//!
//! In the code a box is called a `block`, because `box` is a keyword of Rust.

mod crossings;
mod words;

use self::crossings::Crossings;
use super::{Anchor, Entry, Family, Flow, Hit, Level, Sink};
use crate::board::{Cells, Digits, House, HouseKind, Houses, Position};
use crate::deduction::{Effect, Pattern, Set};

pub(super) const POINTING: Entry = Entry {
    id: "pointing",
    name: "Pointing",
    family: Family::LockedCandidates,
    level: Some(Level::Medium),
    find: |view, _, sink| find(view.position, HouseKind::Box, sink),
    say: words::say,
    lesson: "A box and a line that cross share three cells. When all of a digit's places in the box lie among \
        those three, the digit is locked there: whichever of them takes it, the line gets its digit inside the \
        box, so the rest of the line loses it. This is case 1 of Locked Candidates when the line is a row, and \
        case 2 when it is a column. Look for a box in which a digit has two or three places, all in line.",
    example: ":0000:x:3+79.+6.+12+42+4+57..+96+8.8.+4+2+93754.79........25...9+9.+2.+4....5+9..7....+7...8..91.246+9..3+7::::",
};

pub(super) const CLAIMING: Entry = Entry {
    id: "claiming",
    name: "Claiming",
    family: Family::LockedCandidates,
    level: Some(Level::Medium),
    find: |view, _, sink| find(view.position, HouseKind::Row, sink),
    say: words::say,
    lesson: "A line and a box that cross share three cells. When all of a digit's places in the line lie among \
        those three, the digit is locked there: whichever of them takes it, the box gets its digit on that line, \
        so the rest of the box loses it. This is case 3 of Locked Candidates when the line is a row, and case 4 \
        when it is a column. Look for a line in which a digit has two or three places, all in one box.",
    example: ":0000:x:3+4.+6+2.....+254..6...86.3.....+6.28.1...98.7...+6.+5...6.+878+3+2....+695+7+9362+8+14+614+8....2::::",
};

/// Reports each digit that a house like `base_kind` confines: a box for Pointing, and any line for Claiming.
fn find(position: &Position, base_kind: HouseKind, sink: &mut Sink) -> Flow {
    for digit in sink.scope().digits.iter().filter(|&digit| !position.places(digit).is_empty()) {
        let places = position.places(digit);
        // Few of the 54 intersections are worth a look, and `Crossings` picks them out.
        for (block, line) in Crossings::of(places).confined_by(base_kind) {
            let (base, cover) = if base_kind == HouseKind::Box { (block, line) } else { (line, block) };
            let removed = locked(places, base, cover);
            if removed.is_empty() {
                continue;
            }
            let effect = Effect::remove_digit(digit, removed);
            let hit = Hit::new(effect).at(Anchor::new(Houses::of(base), Digits::of(digit)));
            // The proof has one truth, "the base has the digit somewhere", and one link, "the cover has it only once".
            let proof = || Pattern::sets([Set::InHouse(digit, base)], [Set::InHouse(digit, cover)], &effect);
            sink.report(&hit, &proof)?;
        }
    }
    Flow::Continue(())
}

/// Those of a digit's `places` that Pointing removes, and Claiming too if `with_claiming`.
#[inline]
pub(super) fn removals(places: Cells, with_claiming: bool) -> Cells {
    let (crossings, mut removed) = (Crossings::of(places), Cells::NONE);
    crossings.confined_by(HouseKind::Box).for_each(|(block, line)| removed |= locked(places, block, line));
    if with_claiming {
        crossings
            .confined_by(HouseKind::Row)
            .for_each(|(block, line)| removed |= locked(places, line, block));
    }
    removed
}

/// The rule itself: the `places` in `cover` that lose the digit because `base` confines it to their intersection.
fn locked(places: Cells, base: House, cover: House) -> Cells {
    let in_base = places & base.cells();
    // With no place in the base the digit is already placed there, and with one it is a hidden single.
    let is_locked = in_base.has_several() && in_base.is_subset(cover.cells());
    if is_locked { (places & cover.cells()) - base.cells() } else { Cells::NONE }
}
