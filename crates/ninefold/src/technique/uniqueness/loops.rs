//! The search for Unique Loops: deadly patterns of six cells or more that all have the same pair.
//!
//! It writes one digit of the pair into a starting cell. Then, as long as some house has one of the two digits and
//! not the other, it tries each cell of that house for the missing one. When every house has both or neither, the
//! digits could be switched, so the cells are a deadly pattern.

use super::deadly::{Deadly, digits_of, switchable};
use crate::board::{Cells, Digits, Houses, Position};
use crate::technique::pairs::Sizes;
use crate::technique::{Flow, Sink, View};

/// A loop is sought only if at least this many of its cells have just the pair.
const LEAST_FLOOR_CELLS: usize = 3;

/// A deadly pattern of so few cells is a rectangle, which has its own techniques.
const RECTANGLE_CELLS: usize = 4;

const WORK_PER_CELL: usize = 2;

pub(super) fn find(View { position, unique, .. }: View, sink: &mut Sink) -> Flow {
    let Some(unique) = unique else { return Flow::Continue(()) };
    let sizes = Sizes::of(position);
    let mut bivalue = sizes.exactly(2);
    // Take the bivalue cells one pair of digits at a time.
    while let Some(cell) = bivalue.first() {
        let pair = position.candidates(cell);
        let [x, y] = digits_of(pair);
        let mut floor = bivalue & position.live()[x] & position.live()[y];
        bivalue -= floor;
        if floor.len() < LEAST_FLOOR_CELLS {
            continue;
        }
        let allowed = unique.allowed();
        let mut places =
            [(x, y), (y, x)].map(|(a, b)| switchable(position, allowed, a, b) & sizes.at_least(2));
        // Start from each floor cell, with either digit in it. Then leave that cell out, so that each loop is found
        // only from the first of its floor cells.
        while let Some(start) = floor.first().filter(|_| floor.len() >= LEAST_FLOOR_CELLS) {
            for places in [places, [places[1], places[0]]] {
                let search = LoopSearch { position, pair, floor, places };
                let houses_with = [start.houses(), Houses::NONE];
                search.extend(
                    Cells::of(start),
                    houses_with,
                    [start.peers(), Cells::NONE],
                    Digits::NONE,
                    sink,
                )?;
            }
            (floor, places) = (floor.without(start), places.map(|cells| cells.without(start)));
        }
    }
    Flow::Continue(())
}

/// The search from one starting cell. Arrays of two have first the digit of that cell, and then the other.
struct LoopSearch<'a> {
    position: &'a Position,
    pair: Digits,
    /// The cells that have just the pair.
    floor: Cells,
    /// Where each of the two digits may be written.
    places: [Cells; 2],
}

impl LoopSearch<'_> {
    /// Completes the loop that has `cells` so far, with the digits `extras` in them besides the pair.
    ///
    /// For each digit of the pair, `houses_with` holds the houses in which it has been written, and `blocked` the
    /// cells that see it.
    fn extend(
        &self,
        cells: Cells,
        houses_with: [Houses; 2],
        blocked: [Cells; 2],
        extras: Digits,
        sink: &mut Sink,
    ) -> Flow {
        sink.spend(WORK_PER_CELL)?;
        let with_one_digit = (houses_with[0] | houses_with[1]) - (houses_with[0] & houses_with[1]);
        let Some(house) = with_one_digit.first() else {
            let is_loop = cells.len() > RECTANGLE_CELLS && (cells & self.floor).len() >= LEAST_FLOOR_CELLS;
            return if is_loop {
                Deadly::of_pair(self.position, cells, self.pair).report_types_1_to_5(sink)
            } else {
                Flow::Continue(())
            };
        };
        let missing = usize::from(houses_with[0].contains(house));
        for cell in (self.places[missing] & house.cells()) - blocked[missing] - cells {
            let (cells, extras) = (cells.with(cell), extras | (self.position.candidates(cell) - self.pair));
            // Nothing follows from extras of several digits unless they lie in one house.
            if extras.has_several() && (cells - self.floor).common_houses().is_empty() {
                continue;
            }
            let (mut houses_with, mut blocked) = (houses_with, blocked);
            houses_with[missing] |= cell.houses();
            blocked[missing] |= cell.peers();
            self.extend(cells, houses_with, blocked, extras, sink)?;
        }
        Flow::Continue(())
    }
}
