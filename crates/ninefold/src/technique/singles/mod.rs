//! Singles: a cell with one candidate, or a digit with one place in a house.
//!
//! A single's proof is just that one cell or house. To help the reader, its pattern also names the [`blockers`]: the
//! filled cells that rule out the alternatives.

mod blockers;
mod words;

use super::{Anchor, Deduction, Entry, Family, Flow, Hit, Level, Scratch, Sink, Technique, View};
use crate::board::{Candidate, Candidates, Cell, Cells, Digits, House, Houses, Position};
use crate::deduction::{Effect, Pattern, Set};

pub(super) const FULL_HOUSE: Entry = Entry {
    id: "full-house",
    name: "Full House",
    family: Family::Singles,
    level: Some(Level::Easy),
    find: full_houses,
    say: words::say_full_house,
    lesson: "Every row, column and box holds each digit once. When only one cell of a house is open, it takes \
        the one digit that the house lacks. Look for one after every placement.",
    example: ":0000:x:+1+675+9+4+82+3.4.+7..+59....6..+714..4.+5..6.+62+5+8+47931....+6.+4+8+59..42..+78..61+7.....7..3....::::",
};

pub(super) const HIDDEN_SINGLE: Entry = Entry {
    id: "hidden-single",
    name: "Hidden Single",
    family: Family::Singles,
    level: Some(Level::Easy),
    find: hidden_singles,
    say: words::say_hidden,
    lesson: "Every house needs each digit. When a digit has only one place left in a house, it goes there, \
        whatever other candidates that cell has. To spot one, pick a digit and a box, and cross out the rows and \
        columns that already hold the digit.",
    example: ":0000:x:+3+98+17..45...8+596+3.+61+5+34....9+8.423...2+6.+9+8+53...+5.76+1.8.5762+3.1+9....5....3...+6.....::::",
};

pub(super) const NAKED_SINGLE: Entry = Entry {
    id: "naked-single",
    name: "Naked Single",
    family: Family::Singles,
    level: Some(Level::Easy),
    find: naked_singles,
    say: words::say_naked,
    lesson: "Every cell needs a digit. When all but one are ruled out for a cell, it takes the one that is left. \
        Look where a crowded row, column and box meet, and count through the digits that the cell sees.",
    example: ":0000:x:+9.+87......6.+3.8.97+735.9.+8+4.+3+8.+47+1..24..+8653+7.+5+7+6+9+2+3184+8...3....6.3.....8.9..+84...::::",
};

/// The last open cell of a house takes the one digit that is left for it.
fn full_houses(View { position, .. }: View, _: &mut Scratch, sink: &mut Sink) -> Flow {
    let last_cells = position.open().alone_in_a_house();
    for house in last_cells.iter().fold(Houses::NONE, |houses, cell| houses | cell.houses()) {
        if let Some(cell) = (position.open() & house.cells()).only()
            && let Some(digit) = position.candidates(cell).only()
        {
            let effect = Effect::place(Candidate { cell, digit });
            let hit = Hit::new(effect).at(Anchor::new(Houses::of(house), Digits::of(digit)));
            sink.report(&hit, &|| {
                Pattern::single(Set::InHouse(digit, house), Candidate { cell, digit }, None)
            })?;
        }
    }
    Flow::Continue(())
}

/// A digit with one place in a house goes there. Boxes are searched first, since that is where players look first.
fn hidden_singles(View { position, .. }: View, _: &mut Scratch, sink: &mut Sink) -> Flow {
    let lines = Houses::ROWS | Houses::COLUMNS;
    hidden_among(position, !lines, Cells::alone_in_box, sink)?;
    hidden_among(position, lines, Cells::alone_in_a_house, sink)
}

/// Reports the hidden singles of `houses`. `alone` picks them all out of a digit's places at once, so that the loop can
/// skip the houses and digits that have none.
fn hidden_among(
    position: &Position,
    houses: Houses,
    alone: impl Fn(Cells) -> Cells,
    sink: &mut Sink,
) -> Flow {
    let alone = Candidates::from_fn(|digit| alone(position.places(digit)));
    let with_some = alone.cells().iter().fold(Houses::NONE, |houses, cell| houses | cell.houses());
    for house in sink.scope().houses & houses & with_some {
        for digit in Digits::such_that(|digit| alone[digit].intersects(house.cells())) {
            if let Some(cell) = (position.places(digit) & house.cells()).only() {
                let effect = Effect::place(Candidate { cell, digit });
                let anchor = Anchor::new(Houses::of(house), Digits::of(digit));
                sink.report(&single_hit(position, cell, effect).at(anchor), &|| {
                    hidden_single(position, Candidate { cell, digit }, house)
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// The pattern of a candidate that is its digit's only place in `house`.
pub(crate) fn hidden_single(position: &Position, single: Candidate, house: House) -> Pattern {
    let (digit, other_cells) = (single.digit, (position.open() & house.cells()).without(single.cell));
    let blockers = Candidates::of_digit(digit, blockers::of_places(position, digit, other_cells));
    Pattern::single(Set::InHouse(digit, house), single, Some(blockers))
}

/// A cell with one candidate takes it.
fn naked_singles(View { position, .. }: View, _: &mut Scratch, sink: &mut Sink) -> Flow {
    for cell in position.open() {
        if let Some(digit) = position.candidates(cell).only() {
            let effect = Effect::place(Candidate { cell, digit });
            sink.report(&single_hit(position, cell, effect), &|| {
                naked_single(position, Candidate { cell, digit })
            })?;
        }
    }
    Flow::Continue(())
}

fn naked_single(position: &Position, single: Candidate) -> Pattern {
    Pattern::single(Set::Cell(single.cell), single, Some(blockers::of_digits(position, single.cell)))
}

/// Chooses a single's blockers afresh, for a position that has other filled cells than the one it was found in. Any
/// other deduction stays as it is.
pub(crate) fn renew_blockers(deduction: &mut Deduction, position: &Position) {
    let Some(single) = deduction.effect.placed.iter().next() else { return };
    match (deduction.technique, deduction.pattern.bases().first()) {
        (Technique::HiddenSingle, Some(house)) => deduction.pattern = hidden_single(position, single, house),
        (Technique::NakedSingle, _) => deduction.pattern = naked_single(position, single),
        _ => {}
    }
}

/// The hit of a single in `cell`. It is left to Full House if the cell is the last open one of a house.
fn single_hit(position: &Position, cell: Cell, effect: Effect) -> Hit {
    let fills_a_house = cell.houses().iter().any(|house| !(position.open() & house.cells()).has_several());
    Hit::new(effect).also(Technique::FullHouse, fills_a_house)
}
