//! Sue de Coq: a core where a box and a line cross, and a wing in each, with just enough digits to fill them.

use super::{Claim, Fit, View, digit_mask, need, union};
use crate::geometry::{Digit, House, Set};

pub(super) fn fits(view: &View) -> Fit {
    let claim = Claim::of_cells(view)?;
    let lines = || (0..9).flat_map(|i| [House::Row(i), House::Column(i)]);
    need(
        (0..9).map(House::Box).any(|block| lines().any(|line| fits_in(&claim, line, block))),
        "a core where a box and a line cross, a wing in each, as many digits as cells, and removals in those houses",
    )
}

fn fits_in(claim: &Claim, line: House, block: House) -> bool {
    let within = |house: House| union(house.cells().map(|cell| claim.in_cell(cell)));
    let (in_line, in_box) = (within(line), within(block));
    if in_line | in_box != claim.marks {
        return false;
    }
    let size = |marks| claim.cells().filter(|cell| !(cell.candidates() & marks).is_empty()).count() as u32;
    let (core, wings) = (in_line & in_box, [in_line - in_box, in_box - in_line]);
    let (shared, own) = (digit_mask(core), wings.map(digit_mask));
    let foreign = own.map(|digits| (digits & !shared).count_ones());
    let cleared = |house: House, digits: u16| {
        let locked = Digit::all().filter(|digit| digits >> digit.0 & 1 == 1);
        union(locked.map(|digit| Set::InHouse(digit, house).candidates())) - claim.marks
    };
    size(core) > 1
        && own[0] & own[1] & shared == 0
        && (0..2).all(|side| size(wings[side]) > foreign[side])
        && size(claim.marks) == shared.count_ones() + foreign[0] + foreign[1]
        && claim
            .removals
            .is_subset(cleared(line, own[0] | shared & !own[1]) | cleared(block, own[1] | shared & !own[0]))
}
