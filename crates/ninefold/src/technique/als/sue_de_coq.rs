//! Sue de Coq: cells where a box and a line cross, and a wing in each of the two, which together use up their digits.
//!
//! ```text
//! ┌────────────────┬────────────────┬──
//! │ 1234  1234   . │  12    .    .  │      the core is r1c1 and r1c2, and the line's wing is r1c4
//! │  34    .     . │                │      the box's wing is r2c1
//! │   .    .     . │                │      so the rest of row 1 loses 1 and 2, and the rest of the box 3 and 4
//! ```
//!
//! The *core* has at least two more digits than cells, and the surplus is its *spare* digits. A *wing* sees the whole
//! core, so each of the core's digits that a wing holds is lost to the core. The two wings have none of the core's
//! digits in common. If between them they must hold exactly as many as the core can spare, then every digit is needed:
//! each lies in the pattern, and leaves the rest of its house.

use std::ops::ControlFlow;

use super::index::count_of_nine;
use super::proof::candidates_in;
use crate::board::{Candidates, Cells, Digit, Digits, House, INTERSECTIONS, Position};
use crate::deduction::{Effect, Pattern, Role, Set};
use crate::technique::places::PlacesTable;
use crate::technique::{Flow, Hit, Scratch, Sink, View};

/// The two sides of the pattern, as places in the pairs of wings and of houses.
pub(super) const LINE: usize = 0;
pub(super) const BOX: usize = 1;

/// The core or a wing: some cells, and the digits among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub(super) cells: Cells,
    /// The number of cells.
    pub(super) size: usize,
    pub(super) digits: Digits,
}

/// Whether to go on to the parts that add more cells to the one just visited.
#[derive(PartialEq)]
enum Supersets {
    Visit,
    Skip,
}

impl Part {
    pub(super) fn of(position: &Position, cells: Cells) -> Self {
        cells.iter().fold(Self::default(), |part, cell| Self {
            cells,
            size: part.size + 1,
            digits: part.digits | position.candidates(cell),
        })
    }

    /// Visits each part that is this one with one or more cells of `pool` added, depth first.
    fn for_each_extension(
        self,
        position: &Position,
        mut pool: Cells,
        visit: &mut impl FnMut(Self) -> ControlFlow<(), Supersets>,
    ) -> Flow {
        while let Some(cell) = pool.first() {
            let digits = self.digits | position.candidates(cell);
            let extended = Self { cells: self.cells.with(cell), size: self.size + 1, digits };
            pool = pool.without(cell);
            if visit(extended)? == Supersets::Visit && !pool.is_empty() {
                extended.for_each_extension(position, pool, visit)?;
            }
        }
        Flow::Continue(())
    }

    /// How many of the core's digits this wing must hold, even if it uses all its other digits.
    fn digits_taken_from(self, core: Self) -> usize {
        self.size.saturating_sub(count_of_nine((self.digits - core.digits).bits()))
    }
}

pub(super) fn find(View { position, .. }: View, _: &mut Scratch, sink: &mut Sink) -> Flow {
    // Only cells with two candidates or more take part.
    let places = PlacesTable::new(std::array::from_fn(|index| position.places(Digit::at(index))));
    let undecided = places.of_several(Digits::ALL);
    for &(block, line) in &INTERSECTIONS {
        // The core is any two cells of the crossing, or all three.
        let crossing = block.cells() & line.cells() & undecided;
        if !crossing.has_several() {
            continue;
        }
        let all_but_one = crossing.iter().map(|cell| crossing.without(cell));
        for cells in all_but_one.chain([crossing]).filter(|cells| cells.has_several()) {
            let core = Part::of(position, cells);
            if count_of_nine(core.digits.bits()) >= core.size + 2 {
                let pools = [line, block].map(|house| (house.cells() & undecided) - crossing);
                find_wings(position, &places, core, [line, block], pools, sink)?;
            }
        }
    }
    Flow::Continue(())
}

/// Reports each pair of wings, one from each of `pools`, that takes exactly the digits that `core` can spare.
fn find_wings(
    position: &Position,
    places: &PlacesTable<Cells>,
    core: Part,
    houses: [House; 2],
    pools: [Cells; 2],
    sink: &mut Sink,
) -> Flow {
    let spare = count_of_nine(core.digits.bits()) - core.size;
    let with_a_core_digit = places.of_any(core.digits);
    let mut work = 1;
    Part::default().for_each_extension(position, pools[LINE], &mut |in_line| {
        // The box's wing may have none of the core's digits that the line's wing has, but it needs one of the others.
        // If no cell is left for that, a larger wing in the line would leave none either.
        let box_pool = pools[BOX] - places.of_any(in_line.digits & core.digits);
        work += 1;
        if !box_pool.intersects(with_a_core_digit) {
            return ControlFlow::Continue(Supersets::Skip);
        }
        // Each wing must take at least one digit.
        if (1..spare).contains(&in_line.digits_taken_from(core)) {
            Part::default().for_each_extension(position, box_pool, &mut |in_box| {
                work += 1;
                if in_line.digits_taken_from(core) + in_box.digits_taken_from(core) == spare {
                    report(position, core, [in_line, in_box], houses, sink)?;
                }
                ControlFlow::Continue(Supersets::Visit)
            })?;
        }
        ControlFlow::Continue(Supersets::Visit)
    })?;
    sink.spend(work)
}

/// The digits that must lie in the core or in the wing on one `side`: all of that wing's, and those of the core's
/// that the other wing does not have.
pub(super) fn locked_digits(core: Part, wings: [Part; 2], side: usize) -> Digits {
    let other_side = if side == LINE { BOX } else { LINE };
    wings[side].digits | (core.digits - wings[other_side].digits)
}

fn report(position: &Position, core: Part, wings: [Part; 2], houses: [House; 2], sink: &mut Sink) -> Flow {
    let removed_from = |side: usize| {
        let rest_of_house = houses[side].cells() - core.cells - wings[side].cells;
        Candidates::product(locked_digits(core, wings, side), rest_of_house)
    };
    let effect = Effect::remove((removed_from(LINE) | removed_from(BOX)) & *position.live());
    if effect.is_empty() {
        return Flow::Continue(());
    }
    sink.report(&Hit::new(effect).sized(core.size + wings[LINE].size + wings[BOX].size), &|| {
        let truths = [core, wings[LINE], wings[BOX]].into_iter().flat_map(|part| part.cells).map(Set::Cell);
        let links = |side: usize| {
            locked_digits(core, wings, side).into_iter().map(move |digit| Set::InHouse(digit, houses[side]))
        };
        Pattern::sets(truths, links(LINE).chain(links(BOX)), &effect)
            .with_role(Role::Pivot, candidates_in(position, core.cells))
            .with_role(Role::Als(0), candidates_in(position, wings[LINE].cells))
            .with_role(Role::Als(1), candidates_in(position, wings[BOX].cells))
    })
}
