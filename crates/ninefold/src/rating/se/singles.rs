//! Places singles in bulk for a rating, which needs only the score of the hardest kind that cannot be avoided.
//!
//! While a kind of single would raise the rating, it is used only when the easier kinds have run out. Once the rating
//! has reached its score, the easier kinds need not be told apart from it, and one sweep places them together.

use super::scores::{FULL_HOUSE, NAKED_SINGLE, SINGLE_IN_BOX, SINGLE_IN_LINE};
use super::tally::Tally;
use crate::accelerate::accelerated;
use crate::board::{Cells, Position};
use crate::technique::bulk::{place, place_full_houses, place_naked};

/// Places hidden singles until there are none. Naked singles are placed too if the rating has reached their score.
/// Until then they are left to the ladder, where two direct rungs come before them.
pub(super) fn place_all(position: &mut Position, tally: &mut Tally) {
    accelerated(
        #[inline(always)]
        || {
            while !position.open().is_empty() {
                let hardest = tally.hardest;
                let tenths = if hardest < SINGLE_IN_BOX && place_full_houses(position) {
                    FULL_HOUSE
                } else if hardest < SINGLE_IN_LINE
                    && (place(position, Cells::alone_in_box) || place_full_houses(position))
                {
                    SINGLE_IN_BOX
                } else if place(position, Cells::alone_in_a_house) {
                    SINGLE_IN_LINE
                } else if hardest >= NAKED_SINGLE && place_naked(position) {
                    NAKED_SINGLE
                } else {
                    return;
                };
                tally.record(tenths, true);
            }
        },
    )
}
