//! Tests whether some cells are a locked set, and reports what they remove.

use crate::board::{Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Houses, Position};
use crate::deduction::{Effect, Pattern, Role, Set};
use crate::technique::{Flow, Hit, Sink, mask};

/// For each digit, the houses that cover its places in the set.
pub(super) type Covers = [Houses; 9];

/// Puts the cells of a set in the order of its proof.
pub(super) type Order<'a> = &'a dyn Fn(&Covers) -> Vec<Cell>;

/// What the search for the fewest covers costs, for one set of cells.
const WORK_PER_COVER_SEARCH: usize = 200;

/// Reports `cells` if `houses` can cover their candidates with as many covers as there are cells.
pub(super) fn report(
    position: &Position,
    cells: Cells,
    houses: Houses,
    order: Order,
    sink: &mut Sink,
) -> Flow {
    sink.spend(cells.len())?;
    let Some(mut sizes) = lower_bounds(position, cells) else { return Flow::Continue(()) };
    let mut spare = cells.len() - sizes.iter().sum::<usize>();
    sink.spend(WORK_PER_COVER_SEARCH)?;
    for digit in Digit::all() {
        let places = position.places(digit) & cells;
        while each_cover(places, houses, sizes[digit.index()], Houses::NONE, &mut |_| Flow::Break(()))
            .is_continue()
        {
            if spare == 0 {
                return Flow::Continue(());
            }
            spare -= 1;
            sizes[digit.index()] += 1;
        }
    }
    // With covers to spare the cells cannot be filled at all, which says that the position is wrong.
    if spare > 0 {
        return Flow::Continue(());
    }

    // A digit may have several smallest covers that remove different candidates. The digits do not depend on each other,
    // so the first hit takes the best cover of each, the second the next, and so on.
    let choices =
        Digit::all().map(|digit| useful_covers(position.places(digit), cells, houses, sizes[digit.index()]));
    let choices = Vec::from_iter(choices);
    for turn in 0..choices.iter().map(Vec::len).max().unwrap_or(0) {
        let covers: Covers =
            std::array::from_fn(|digit| *choices[digit].get(turn).unwrap_or(&choices[digit][0]));
        let removed =
            Candidates::from_fn(|digit| barred(position.places(digit), cells, covers[digit.index()]));
        let effect = Effect::remove(removed);
        if !effect.is_empty() {
            sink.report(&Hit::new(effect).sized(cells.len()), &|| {
                pattern(position, &order(&covers), &covers, &effect)
            })?;
        }
    }
    Flow::Continue(())
}

/// For each digit, how often it fits into `cells` when each place is taken if it still can be. No two of those places share
/// a house, so the digit needs at least that many covers. All nine digits are placed at once. Most sets turn out to need more
/// covers than they have cells, and get nothing.
fn lower_bounds(position: &Position, cells: Cells) -> Option<[usize; 9]> {
    static HOUSES: [[House; 3]; 81] = {
        let mut houses = [[House::at(0); 3]; 81];
        let mut index = 0;
        while index < 81 {
            let cell = Cell::at(index);
            houses[index] = [cell.row(), cell.column(), cell.block()];
            index += 1;
        }
        houses
    };
    let (mut used, mut spare) = ([Digits::NONE; 27], cells.len());
    for cell in cells {
        let [row, column, block] = HOUSES[cell.index()].map(House::index);
        let placed = position.candidates(cell) - (used[row] | used[column] | used[block]);
        spare = spare.checked_sub(mask::count(placed.bits()))?;
        used[row] |= placed;
        used[column] |= placed;
        used[block] |= placed;
    }
    // The first nine houses are the boxes, and each place lies in one of them.
    Some(std::array::from_fn(|index| {
        used[..9].iter().filter(|digits| digits.contains(Digit::at(index))).count()
    }))
}

/// Visits the ways to add up to `most` of `houses` to `chosen` so that they hold all of `places`.
fn each_cover(
    places: Cells,
    houses: Houses,
    most: usize,
    chosen: Houses,
    visit: &mut dyn FnMut(Houses) -> Flow,
) -> Flow {
    let Some(cell) = places.first() else { return visit(chosen) };
    let mut untried = houses;
    for house in (cell.houses() & houses).iter().filter(|_| most > 0) {
        untried = untried.without(house);
        each_cover(places - house.cells(), untried, most - 1, chosen.with(house), visit)?;
    }
    Flow::Continue(())
}

/// The cover of `size` houses that removes most, with lines before boxes, and then each one that removes something more.
fn useful_covers(places: Cells, cells: Cells, houses: Houses, size: usize) -> Vec<Houses> {
    let mut all = Vec::new();
    let _ = each_cover(places & cells, houses, size, Houses::NONE, &mut |cover| {
        all.push(cover);
        Flow::Continue(())
    });
    let worth = |cover: &&Houses| (barred(places, cells, **cover).len(), cover.bits());
    let mut useful = Vec::from_iter(all.iter().max_by_key(worth).copied());
    for cover in all {
        let reached = useful.iter().fold(Cells::NONE, |reached, &it| reached | barred(places, cells, it));
        if !barred(places, cells, cover).is_subset(reached) {
            useful.push(cover);
        }
    }
    useful
}

/// The places that a cover removes: those outside the set, and those inside that would use up two of its houses.
fn barred(places: Cells, cells: Cells, cover: Houses) -> Cells {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for house in cover {
        twice |= once & house.cells();
        once |= house.cells();
    }
    places & ((once - cells) | twice)
}

fn pattern(position: &Position, cells: &[Cell], covers: &Covers, effect: &Effect) -> Pattern {
    let links =
        Digit::all().flat_map(|digit| covers[digit.index()].iter().map(move |it| Set::InHouse(digit, it)));
    let mut pattern = Pattern::sets(cells.iter().copied().map(Set::Cell), links, effect);
    let members = pattern.members(position);
    for (kind, role) in [
        (HouseKind::Row, Role::RowCover),
        (HouseKind::Column, Role::ColumnCover),
        (HouseKind::Box, Role::BoxCover),
    ] {
        let covered = Candidates::from_fn(|digit| of_kind(covers[digit.index()], kind).cells());
        pattern = pattern.with_role(role, covered & members);
    }
    pattern.with_role(Role::LockedSet, members)
}

pub(super) fn of_kind(houses: Houses, kind: HouseKind) -> Houses {
    houses.iter().filter(|house| house.kind() == kind).collect()
}

/// How many of the covers are houses of one kind.
pub(super) fn count(covers: &Covers, kind: HouseKind) -> usize {
    covers.iter().map(|&houses| of_kind(houses, kind).len()).sum()
}
