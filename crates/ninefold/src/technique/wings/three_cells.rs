//! The search for XY-Wings and XYZ-Wings: a pivot that sees two pincers, `xz` and `yz`.
//!
//! The pivot is `xy` in an XY-Wing, and `xyz` in an XYZ-Wing. If it is `x` or `y`, it leaves one pincer with `z`.

use super::wing::{Wing, link_within, other_digit};
use crate::board::{Candidates, Cell, Cells, Digit, Position};
use crate::deduction::{Chain, Pattern, Role};
use crate::technique::pairs::Sizes;
use crate::technique::{Anchor, Flow, Sink, Technique};

/// Reports the wings whose pivot has `pivot_size` candidates, which is two or three.
pub(super) fn find(position: &Position, pivot_size: usize, sink: &mut Sink) -> Flow {
    let sizes = Sizes::of(position);
    for pivot in sizes.exactly(pivot_size) {
        let pivot_digits = position.candidates(pivot);
        // Gather the cells that have at least one of the pivot's digits, and those that have at least two.
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for digit in pivot_digits {
            (once, twice) = (once | position.live()[digit], twice | once & position.live()[digit]);
        }
        // A pincer shares one digit with `xy`, and both its digits with `xyz`.
        let pincers = sizes.exactly(2) & pivot.peers() & if pivot_size == 2 { once - twice } else { twice };
        if !pincers.has_several() {
            continue;
        }
        for first in pincers {
            // The second pincer has each digit that only one of these two cells has.
            let needed =
                (pivot_digits | position.candidates(first)) - (pivot_digits & position.candidates(first));
            for second in
                needed.iter().fold(pincers.after(first), |cells, digit| cells & position.live()[digit])
            {
                // The pincers share just `z`, and their other digits are the pivot's `x` and `y`.
                let (one, other) = (position.candidates(first), position.candidates(second));
                let Some(z) = (one & other).only() else { continue };
                if (one | other).without(z) != pivot_digits.without(z) {
                    continue;
                }
                let cells = Cells::of(pivot).with(first).with(second);
                let targets = position.places(z) & (cells & position.places(z)).common_peers();
                if targets.is_empty() {
                    continue;
                }
                let wing = Wing { cells, digits: one | other, z, targets };
                let anchor = Anchor { cells: cells.without(pivot), pivot: Some(pivot), ..Anchor::NONE };
                let hit = wing.hit(Technique::NakedTriple).at(anchor);
                sink.report(&hit, &|| pattern(position, &wing, [first, pivot, second]))?;
            }
        }
    }
    Flow::Continue(())
}

/// The wing's proof, with its pivot marked. An XY-Wing can also be read as a chain, and an XYZ-Wing cannot.
fn pattern(position: &Position, wing: &Wing, cells @ [_, pivot, _]: [Cell; 3]) -> Pattern {
    let pivot_digits = position.candidates(pivot);
    let pattern = wing
        .pattern(position, cells)
        .with_role(Role::Pivot, Candidates::product(pivot_digits, Cells::of(pivot)));
    if pivot_digits.contains(wing.z) {
        pattern
    } else {
        pattern.with_chain(xy_chain(position, wing.z, cells))
    }
}

fn xy_chain(position: &Position, z: Digit, [first, pivot, second]: [Cell; 3]) -> Chain {
    let [x, y] = [first, second].map(|pincer| other_digit(position, pincer, z));
    Chain::open([link_within(first, z, x), link_within(pivot, x, y), link_within(second, y, z)])
}
