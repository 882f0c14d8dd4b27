//! The search for deadly rectangles: four cells in two rows, two columns and two boxes.
//!
//! The code names the corners from the one where the search starts. The picture may also be turned or mirrored.
//!
//! ```text
//!   corner    . . | far      . .      A solution within the pair would have one digit in `corner` and
//!   neighbour . . | opposite . .      `opposite`, and the other in `neighbour` and `far`.
//! ```
//!
//! A corner need not have both digits still. It is enough that one way to fill the rectangle is left, and that the
//! puzzle allowed the other way at the outset.

use super::deadly::{Deadly, digits_of, switchable};
use crate::board::{Cell, Cells, Digit, Digits};
use crate::technique::pairs::Sizes;
use crate::technique::{Flow, Sink, View};

/// Visits the rectangles of open cells that could still end up with just the two candidates of one corner.
pub(super) fn for_each_open(
    View { position, unique, .. }: View,
    mut visit: impl FnMut(&Deadly) -> Flow,
) -> Flow {
    let Some(unique) = unique else { return Flow::Continue(()) };
    let (allowed, bivalue) = (unique.allowed(), Sizes::of(position).exactly(2));
    for corner in bivalue {
        let pair = position.candidates(corner);
        let [x, y] = digits_of(pair);
        // Leave out the earlier cells with just this pair, since their rectangles have been visited from them.
        let earlier =
            (bivalue - bivalue.after(corner)).without(corner) & position.live()[x] & position.live()[y];
        let may_be = |digit, other| (switchable(position, allowed, digit, other) & position.open()) - earlier;
        let (may_be_x, may_be_y) = (may_be(x, y), may_be(y, x));
        for neighbour in neighbours(corner) & (may_be_x | may_be_y) {
            // Try both ways to fill the rectangle: with `x` in the corner, and with `y`.
            let far_if = |like_corner: Cells, like_neighbour: Cells| {
                if like_neighbour.contains(neighbour) {
                    far_corners(corner, neighbour, like_corner, like_neighbour)
                } else {
                    Cells::NONE
                }
            };
            for far in far_if(may_be_x, may_be_y) | far_if(may_be_y, may_be_x) {
                visit(&Deadly::of_pair(position, rectangle(corner, neighbour, far), pair))?;
            }
        }
    }
    Flow::Continue(())
}

/// Reports the Avoidable Rectangles: those that have a filled corner, and could still end up with just two digits.
pub(super) fn find_avoidable(View { position, unique, .. }: View, sink: &mut Sink) -> Flow {
    let Some(unique) = unique else { return Flow::Continue(()) };
    let allowed = unique.allowed();
    // The cells in which the puzzle allowed some other digit at the outset. A clue of `digit` is not among them.
    let not_fixed_to = |digit| {
        Digit::all().filter(|&other| other != digit).fold(Cells::NONE, |all, other| all | allowed[other])
    };
    // Once a filled cell has been the starting corner, later rectangles leave it out, so that none comes twice.
    let mut untried = Cells::ALL;
    for x in Digit::all() {
        for corner in position.placed(x) & not_fixed_to(x) {
            untried = untried.without(corner);
            for neighbour in neighbours(corner) & allowed[x] & untried {
                for y in position.candidates(neighbour).iter().filter(|&y| allowed[y].contains(corner)) {
                    let (may_be_x, may_be_y) =
                        (switchable(position, allowed, x, y), switchable(position, allowed, y, x));
                    for far in far_corners(corner, neighbour, may_be_x & untried, may_be_y & untried) {
                        let cells = rectangle(corner, neighbour, far);
                        let deadly = Deadly::of_pair(position, cells, Digits::of(x).with(y));
                        deadly.report_types_1_to_5(sink)?;
                        deadly.report_hidden(sink)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// The four cells that share a box and a line with `corner`.
fn neighbours(corner: Cell) -> Cells {
    (corner.block().cells() & (corner.row().cells() | corner.column().cells())).without(corner)
}

/// The choices for the far corner, such that it is one of `like_neighbour` and the opposite corner is one of
/// `like_corner`.
#[inline]
fn far_corners(corner: Cell, neighbour: Cell, like_corner: Cells, like_neighbour: Cells) -> Cells {
    let line = if corner.row() == neighbour.row() { corner.column() } else { corner.row() };
    // The opposite corner lies as far from the far one as `neighbour` does from `corner`. Moving `like_corner` back
    // by that much tests every opposite corner at once. A rotation serves for both signs of the offset.
    let offset = (neighbour.index() as u32).wrapping_sub(corner.index() as u32);
    let with_fitting_opposite = Cells::from_bits(like_corner.bits().rotate_right(offset));
    (line.cells() - corner.block().cells()) & like_neighbour & with_fitting_opposite
}

/// The four cells of the rectangle with these three corners.
fn rectangle(corner: Cell, neighbour: Cell, far: Cell) -> Cells {
    let opposite = Cell::at(far.index() + neighbour.index() - corner.index());
    Cells::of(corner).with(neighbour).with(far).with(opposite)
}
