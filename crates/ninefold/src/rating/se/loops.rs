//! Unique rectangles and loops, as far as Explainer finds them.
//!
//! A unique loop is a [deadly pattern](super::deadly) whose cells all have the same pair of digits. Walking round it,
//! the two digits alternate, so every house that it touches must hold one cell at an even place of the walk and one at
//! an odd place. A rectangle is the loop of four cells.
//!
//! Explainer searches depth first from each bivalue cell, and so does this, in the same order: of two loops with equal
//! score and type, the first is taken. Our own addition is pruning. A path carries the cells that could still complete
//! it to a loop with a conclusion, and is given up as soon as those cannot close it.

use super::choice::Choice;
use super::deadly::DeadlyPattern;
use super::scores;
use crate::board::{Candidates, Cell, Cells, Digits, House, Houses, Position};
use crate::technique::{Sizes, Technique};

/// The most digits in a subset of type 3.
const LARGEST_SUBSET: usize = 7;

/// What the last search that found no step has shown. A pair of digits that closed no loop then need not be searched
/// again until one of its cells changes.
pub(super) struct LoopMemo {
    live: Candidates,
    /// The starts from which a loop was closed.
    on_a_loop: Cells,
}

impl LoopMemo {
    pub(super) const NOTHING: Self = Self { live: Candidates::ALL, on_a_loop: Cells::ALL };
}

#[inline(always)]
pub(super) fn find(position: &Position, memo: &mut LoopMemo, choice: &mut Choice) {
    let (changed, mut on_a_loop) = ((memo.live - *position.live()).cells() | memo.on_a_loop, Cells::NONE);
    let sizes = Sizes::of(position);
    // The starts whose loops have all been offered. A second offer of one of those would lose the tie with the first.
    let mut finished = Cells::NONE;
    for start in sizes.exactly(2) {
        let pair = position.candidates(start);
        // Skip the pair unless a cell that had both its digits has changed, or was the start of a loop.
        if pair.iter().fold(changed, |cells, digit| cells & memo.live[digit]).is_empty() {
            continue;
        }
        let holders = pair.iter().fold(Cells::ALL, |cells, digit| cells & position.live()[digit]);
        let (bivalue, one_extra) = (holders & sizes.exactly(2), holders & sizes.exactly(3));
        // A cell with several extras is of use only in a loop whose roof is one cell, or two cells of one house. In such
        // a loop every cell, the start too, sees a bivalue cell of the loop.
        let mut usable = bivalue | one_extra;
        if (bivalue - finished).intersects(start.peers()) {
            usable |=
                (bivalue - finished).iter().fold(Cells::NONE, |seen, cell| seen | cell.peers()) & holders;
        }
        let mut search = LoopSearch {
            position,
            pair,
            holders,
            bivalue,
            one_extra,
            start,
            has_closed_some: false,
            has_missed_some: false,
        };
        if let Some(usable) = usable_with(Cells::of(start), usable - finished) {
            let houses_by_parity = [start.houses(), Houses::NONE];
            let path =
                Path { cells: Cells::of(start), usable, houses_by_parity, believed_extras: Digits::NONE };
            search.extend(&path, start, None, choice);
        }
        if !search.has_missed_some {
            finished = finished.with(start);
        }
        if search.has_closed_some {
            on_a_loop = on_a_loop.with(start);
        }
    }
    if choice.tenths().is_none() {
        *memo = LoopMemo { live: *position.live(), on_a_loop };
    }
}

/// The lowest score of a loop of at least this many cells.
const fn base_score(cells: usize) -> u8 {
    match cells {
        ..=4 => scores::UNIQUE_RECTANGLE,
        5..=6 => scores::UNIQUE_LOOP_OF_SIX,
        7..=8 => scores::UNIQUE_LOOP_OF_EIGHT,
        _ => scores::LONGER_UNIQUE_LOOP,
    }
}

/// Those of `others` that might make a loop with `cells`, or `None` if there can be no such loop. A cell of a loop has a
/// second one in each of its houses, so cells that are alone in a house are dropped until no more are.
fn usable_with(cells: Cells, mut others: Cells) -> Option<Cells> {
    loop {
        let alone = (cells | others).alone_in_a_house();
        if alone.intersects(cells) {
            return None;
        }
        if alone.is_empty() {
            return Some(others - cells);
        }
        others -= alone;
    }
}

/// The search for the loops through one start.
struct LoopSearch<'a> {
    position: &'a Position,
    pair: Digits,
    /// The cells that have both digits of the pair.
    holders: Cells,
    /// Those that have no other digit, and those that have one.
    bivalue: Cells,
    one_extra: Cells,
    start: Cell,
    /// Whether a loop has been closed, with a conclusion or without.
    has_closed_some: bool,
    /// Whether [`Path::believed_extras`] has cut a path short. Its loop may still be found from another start.
    has_missed_some: bool,
}

/// A path from the start that may yet become a loop.
struct Path {
    cells: Cells,
    /// The other cells with which it might become a loop that has a conclusion.
    usable: Cells,
    /// The houses of the cells at even places, and of those at odd places. In a loop the two are the same.
    houses_by_parity: [Houses; 2],
    /// The digits that Explainer believes to be the path's extras. It adds those of each cell that it tries as a next
    /// step, and does not take them out when it backs up. So it misses some loops whose roof is three or more cells with
    /// the same extra digit, and we must miss them too.
    believed_extras: Digits,
}

impl LoopSearch<'_> {
    /// Tries each way to go on from `last`, through any of its houses but the one that the path `came_by`.
    fn extend(&mut self, path: &Path, last: Cell, came_by: Option<House>, choice: &mut Choice) {
        let length = path.cells.len();
        let (parity, roof, mut believed_extras) =
            (length % 2, path.cells - self.bivalue, path.believed_extras);
        for house in
            [last.block(), last.row(), last.column()].into_iter().filter(|&house| Some(house) != came_by)
        {
            if length >= 4
                && house.cells().contains(self.start)
                && path.houses_by_parity[0] == path.houses_by_parity[1]
            {
                self.has_closed_some = true;
                self.conclude(path.cells, choice);
            }
            // A longer loop may score too much to be chosen.
            if choice.tenths().is_some_and(|best| best < base_score(length + 1)) {
                continue;
            }
            for cell in (self.holders & house.cells()) - path.cells {
                let extras = self.position.candidates(cell) - self.pair;
                believed_extras |= extras;
                if !path.usable.contains(cell) | cell.houses().intersects(path.houses_by_parity[parity]) {
                    continue;
                }
                // Explainer allows a third cell in the roof only while it believes that there is one extra digit.
                if roof.has_several() && believed_extras.has_several() && !extras.is_empty() {
                    self.has_missed_some = true;
                    continue;
                }
                // A house that now has its two cells can take no more.
                let mut houses_by_parity = path.houses_by_parity;
                houses_by_parity[parity] |= cell.houses();
                let (cells, full) =
                    (path.cells.with(cell), houses_by_parity[0] & houses_by_parity[1] & cell.houses());
                let usable = (path.usable & self.compatible_cells(cell, extras, roof)) - full.cells();
                if let Some(usable) = usable_with(cells, usable) {
                    self.extend(
                        &Path { cells, usable, houses_by_parity, believed_extras },
                        cell,
                        Some(house),
                        choice,
                    );
                }
            }
        }
    }

    /// The cells that may still join once `cell`, with these `extras`, has joined a path with this `roof`. A roof of
    /// several cells gives a conclusion only if they all have the same one extra, or are two cells of one house.
    fn compatible_cells(&self, cell: Cell, extras: Digits, roof: Cells) -> Cells {
        if extras.is_empty() {
            return Cells::ALL;
        }
        let same_extra =
            extras.only().map_or(Cells::NONE, |digit| self.one_extra & self.position.live()[digit]);
        self.bivalue
            | match roof.is_empty() {
                true => same_extra | cell.peers(),
                false if roof.is_subset(same_extra) => same_extra,
                false => Cells::NONE,
            }
    }

    /// Offers all that follows from a closed loop.
    fn conclude(&self, cells: Cells, choice: &mut Choice) {
        let technique = if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let tenths = base_score(cells.len());
        let (position, roof) = (self.position, cells - self.bivalue);
        let extras = roof.iter().fold(Digits::NONE, |all, cell| all | position.candidates(cell)) - self.pair;
        let deadly =
            DeadlyPattern { position, technique, pairs: Candidates::product(self.pair, cells), roof, extras };
        if !roof.has_several() {
            return deadly.offer_one_cell(tenths, choice);
        }
        if extras.has_several() {
            self.offer_subsets(&deadly, tenths, choice);
        } else {
            deadly.offer_one_digit(tenths, choice);
        }
        if roof.len() == 2 {
            for digit in self.pair {
                for house in roof.common_houses() {
                    if position.places(digit) & house.cells() == roof {
                        deadly.offer_confined(tenths, digit, house, choice);
                    }
                }
            }
        }
    }

    /// Offers type 3, for which Explainer seeks naked and hidden subsets of `size` digits in the roof's house.
    ///
    /// The cells of the house outside a hidden subset form a naked subset that makes the same removals. So a hidden
    /// subset is found and proved as that naked one, and differs only in its score. It includes the loop's pair, so the
    /// naked cells have neither of those digits.
    fn offer_subsets(&self, deadly: &DeadlyPattern, tenths: u8, choice: &mut Choice) {
        for size in deadly.extras.len()..=LARGEST_SUBSET {
            for house in deadly.roof.common_houses() {
                let others = deadly.beside_roof(house);
                let open = others.len() + 2;
                if 2 * size <= open {
                    deadly.naked_subsets(others, size - 1, &mut |cells| {
                        deadly.offer_subset(tenths + scores::naked_subset_bonus(size), house, cells, choice);
                    });
                }
                if 2 * size < open {
                    deadly.naked_subsets(others - self.holding_either(), open - size - 1, &mut |cells| {
                        deadly.offer_subset(tenths + scores::hidden_subset_bonus(size), house, cells, choice);
                    });
                }
            }
        }
    }

    fn holding_either(&self) -> Cells {
        self.pair.iter().fold(Cells::NONE, |cells, digit| cells | self.position.live()[digit])
    }
}
