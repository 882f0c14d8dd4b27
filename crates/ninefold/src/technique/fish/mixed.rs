//! Franken and mutant fish, found by working back from a place that they might remove.
//!
//! Suppose that place, the target, true. It rules out the fins, and uses up one of the covers. What is left is
//! `n` bases that share no place and fit in `n - 1` covers, and that is what the search looks for. A fish that
//! removes a place of its own bases needs no search: without that base, and one of the place's two covers, it is
//! a smaller fish that removes the same place.

use std::ops::ControlFlow;

use super::anatomy::{BOXES, COLUMNS, Fish, LARGEST_FRANKEN, ROWS};
use crate::board::{Candidates, Cell, Cells, Digit, Houses};
use crate::technique::{Flow, Scratch, Sink, Technique, Techniques, View};

/// Which fish a search takes in.
pub(super) struct Species {
    technique: Technique,
    largest: usize,
    /// The houses that may be bases, with those that may then be covers.
    layouts: &'static [(Houses, Houses)],
}

const ROWS_AND_BOXES: Houses = Houses::from_bits(ROWS.bits() | BOXES.bits());
const COLUMNS_AND_BOXES: Houses = Houses::from_bits(COLUMNS.bits() | BOXES.bits());

pub(super) const FRANKEN: Species = Species {
    technique: Technique::FrankenFish,
    largest: LARGEST_FRANKEN,
    layouts: &[(ROWS_AND_BOXES, COLUMNS_AND_BOXES), (COLUMNS_AND_BOXES, ROWS_AND_BOXES)],
};

pub(super) const MUTANT: Species =
    Species { technique: Technique::MutantFish, largest: 6, layouts: &[(Houses::ALL, Houses::ALL)] };

/// Reports, for each place that a fish removes, all the smallest fish that do. Stopping at the first would let
/// the order of the houses decide which names a removal gets.
pub(super) fn find(
    species: &Species,
    View { position, .. }: View,
    scratch: &mut Scratch,
    sink: &mut Sink,
) -> Flow {
    let mut targets = Candidates::from_fn(|digit| scratch.fish.misfits(position, digit));
    for size in 1..=species.largest {
        if targets.is_empty() || !sink.wants(Fish::least_size(size)) {
            break;
        }
        for digit in Digit::all() {
            for target in targets[digit] {
                species.hunt(position.places(digit), target, size, sink, &mut |fish, sink| {
                    targets[digit] = targets[digit].without(target);
                    fish.report(species.technique, digit, sink)
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// The names of the smallest fish that remove `target` from a digit's `places`; none if no fish does.
pub(in crate::technique) fn names_of_removal(
    places: Cells,
    target: Cell,
    sink: &mut Sink,
) -> ControlFlow<(), Techniques> {
    let mut names = Techniques::none();
    for size in 1..=MUTANT.largest {
        MUTANT.hunt(places, target, size, sink, &mut |fish, _| {
            names = names | fish.names();
            Flow::Continue(())
        })?;
        if names != Techniques::none() {
            break;
        }
    }
    ControlFlow::Continue(names)
}

impl Species {
    /// Visits the fish of this size that remove `target`. No smaller one may do so.
    fn hunt(
        &self,
        places: Cells,
        target: Cell,
        size: usize,
        sink: &mut Sink,
        visit: &mut dyn FnMut(Fish, &mut Sink) -> Flow,
    ) -> Flow {
        let left = places.without(target) - target.peers();
        let mut meets = [Houses::NONE; 27];
        for cell in left {
            cell.houses().iter().for_each(|house| meets[house.index()] |= cell.houses());
        }
        let unfilled = places.iter().fold(Houses::NONE, |all, cell| all | cell.houses());
        for &(may_be_base, may_cover) in self.layouts {
            let found = |bases: Houses, covers: Houses| {
                // The last cover is a house of the target, and if possible one that meets the bases.
                let (body, own) = (places & bases.cells(), target.houses() & may_cover);
                let meeting: Houses = own.iter().filter(|house| body.intersects(house.cells())).collect();
                let lasts = if meeting.is_empty() { own } else { meeting };
                lasts
                    .iter()
                    .try_for_each(|last| visit(Fish { places, bases, covers: covers.with(last) }, sink))
            };
            let mut search = Search { left, meets: &meets, found, turns: 0 };
            search.add_base(Partial {
                base_pool: (may_be_base & unfilled) - target.houses(),
                cover_pool: may_cover,
                bases_to_add: size,
                covers_to_add: size - 1,
                ..Partial::default()
            })?;
            let turns = search.turns;
            sink.spend(places.len() + turns)?;
        }
        Flow::Continue(())
    }
}

/// A fish in the making. A house leaves its pool once it has been tried, so no fish is reached twice.
#[derive(Clone, Copy, Default)]
struct Partial {
    bases: Houses,
    covers: Houses,
    base_pool: Houses,
    cover_pool: Houses,
    /// The houses that share a place with a cover.
    touched: Houses,
    covered: Cells,
    bases_to_add: usize,
    covers_to_add: usize,
}

struct Search<'a, F> {
    /// The places that the target leaves.
    left: Cells,
    /// For each house, those that share one of these places with it.
    meets: &'a [Houses; 27],
    found: F,
    turns: usize,
}

impl<F: FnMut(Houses, Houses) -> Flow> Search<'_, F> {
    /// A further base must touch a cover: a fish that falls into two parts has a smaller one inside it.
    fn add_base(&mut self, mut fish: Partial) -> Flow {
        if fish.bases_to_add == 0 {
            return (self.found)(fish.bases, fish.covers);
        }
        for base in if fish.bases.is_empty() { fish.base_pool } else { fish.base_pool & fish.touched } {
            fish.base_pool = fish.base_pool.without(base);
            let larger = Partial {
                bases: fish.bases.with(base),
                base_pool: fish.base_pool - self.meets[base.index()],
                cover_pool: fish.cover_pool.without(base),
                bases_to_add: fish.bases_to_add - 1,
                ..fish
            };
            self.cover(larger, (self.left & base.cells()) - fish.covered)?;
        }
        Flow::Continue(())
    }

    /// Covers the `bare` places of the newest base in every way.
    fn cover(&mut self, mut fish: Partial, bare: Cells) -> Flow {
        self.turns += 1;
        let Some(cell) = bare.first() else { return self.add_base(fish) };
        if fish.covers_to_add == 0 {
            return Flow::Continue(());
        }
        for cover in cell.houses() & fish.cover_pool {
            fish.cover_pool = fish.cover_pool.without(cover);
            let larger = Partial {
                covers: fish.covers.with(cover),
                base_pool: fish.base_pool.without(cover),
                touched: fish.touched | self.meets[cover.index()],
                covered: fish.covered | cover.cells(),
                covers_to_add: fish.covers_to_add - 1,
                ..fish
            };
            self.cover(larger, bare - cover.cells())?;
        }
        Flow::Continue(())
    }
}
