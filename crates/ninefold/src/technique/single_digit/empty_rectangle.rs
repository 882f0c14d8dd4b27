//! The search for Empty Rectangles: a conjugate pair in a line, and a box whose places lie on one row and one column.
//!
//! ```text
//!   . o . |       |            The box has the digit only at i and o.
//!   i . i |       |   N        The pair, in a column here, has the near end N and the far end F.
//!   . o . |       |
//!   ------+-------+------      If N has the digit, the box's must be at an o. If not, F has it.
//!     T   |       |   F        Either way the target T sees the digit.
//! ```

use super::arms::{Arm, JoinedArms, LINES};
use crate::board::{Cell, Cells, HouseKind, Position};
use crate::deduction::Effect;
use crate::technique::pairs::{conjugate_houses, ends};
use crate::technique::{Flow, Hit, Scratch, Sink, Technique};

/// Starts from each pair and each possible target, which between them fix the box.
pub(super) fn find(position: &Position, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    for digit in scratch.templates.digits_with_removals(position) {
        let (places, targets) =
            (position.places(digit), scratch.templates.outside_templates(position, digit));
        for line in conjugate_houses(places) & LINES {
            // The line through `cell` that crosses the pair's line.
            let across = |cell: Cell| if line.kind() == HouseKind::Row { cell.column() } else { cell.row() };
            let [one, other] = ends(places & line.cells());
            if one.block() == other.block() {
                continue;
            }
            for (near, far) in [(one, other), (other, one)] {
                for target in (targets & across(far).cells()) - far.block().cells() {
                    // The box lies at the fourth corner of the rectangle that these three cells span.
                    let block = Cell::at(near.index() + target.index() - far.index()).block();
                    let in_block = places & block.cells();
                    let outer = in_block - across(near).cells();
                    // The target must see all the places that the near end does not, and there must be some. If it
                    // saw the whole box's places, the step would be Pointing.
                    let is_empty_rectangle = outer.is_subset(target.peers())
                        & !outer.is_empty()
                        & !in_block.is_subset(target.peers());
                    if !is_empty_rectangle {
                        continue;
                    }
                    let arms = [
                        Arm { house: block, outer, inner: in_block - outer },
                        Arm { house: line, outer: Cells::of(far), inner: Cells::of(near) },
                    ];
                    let effect = Effect::remove_digit(digit, Cells::of(target));
                    let hit = Hit::new(effect)
                        .sized(in_block.len())
                        .also(Technique::TurbotFish, in_block.len() == 2);
                    sink.report(&hit, &|| JoinedArms { digit, arms, joint: across(near) }.pattern(&effect))?;
                }
            }
        }
    }
    Flow::Continue(())
}
