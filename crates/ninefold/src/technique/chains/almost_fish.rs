//! Lists the almost fish: some houses that each need a digit, with one cover too few.
//!
//! One with two bases may have any houses, which takes in the X-Wing and a firework's one digit. One with three bases,
//! such as a Swordfish, may too, so long as no two bases share a place.

use super::pattern_graph::MOST_GUARDIANS;
use crate::board::{Cells, Digit, House, Houses, Position};
use crate::deduction::StrongSet;

/// [Mixed fish](StrongSet::is_mixed_fish) are so many that they are allowed fewer guardians than other patterns.
const MOST_GUARDIANS_IF_MIXED: usize = 5;

/// Takes a fish, its guardians, and the places outside its bases. Only those can have a use for it: a digit that is
/// placed in a base leaves a smaller fish.
type Visit<'a> = dyn FnMut(StrongSet, Cells, Cells) + 'a;

/// Visits the almost fish of one digit that have few enough guardians, those with two bases first.
pub(super) fn for_each_almost_fish(position: &Position, digit: Digit, visit: &mut Visit) {
    let layout = Layout::of(position, digit);
    layout.with_two_bases(visit);
    layout.with_three_bases(visit);
}

/// Where one digit can go.
struct Layout {
    digit: Digit,
    /// The houses that still need it.
    open: Houses,
    all_places: Cells,
    /// Its places in each house.
    places: [Cells; 27],
    /// For each house, the others that hold some of those places.
    crossing: [Houses; 27],
}

impl Layout {
    fn of(position: &Position, digit: Digit) -> Self {
        let mut layout = Self {
            digit,
            open: Houses::NONE,
            all_places: position.places(digit),
            places: [Cells::NONE; 27],
            crossing: [Houses::NONE; 27],
        };
        for cell in position.places(digit) {
            layout.open |= cell.houses();
            for house in cell.houses() {
                layout.places[house.index()] |= Cells::of(cell);
                layout.crossing[house.index()] |= cell.houses().without(house);
            }
        }
        layout
    }

    fn places(&self, house: House) -> Cells {
        self.places[house.index()]
    }

    fn crossing(&self, house: House) -> Houses {
        self.crossing[house.index()]
    }

    fn with_two_bases(&self, visit: &mut Visit) {
        for one in self.open {
            for other in self.open.after(one) {
                let (in_one, in_other) = (self.places(one), self.places(other));
                for cover in self.crossing(one) & self.crossing(other) {
                    let covered = ((in_one - in_other) | (in_other - in_one)) & cover.cells();
                    if covered.intersects(in_one) && covered.intersects(in_other) {
                        let guardians = (in_one | in_other) - covered;
                        self.offer(Houses::of(one).with(other), Houses::of(cover), guardians, visit);
                    }
                }
            }
        }
    }

    fn with_three_bases(&self, visit: &mut Visit) {
        for one in self.open {
            for other in self.open.after(one) {
                self.three_bases_under([one, other], visit);
            }
        }
    }

    /// Each cover meets two of the bases or all three, since otherwise the fish falls apart into smaller ones. So some
    /// base meets both covers, and the search starts from the first that does.
    fn three_bases_under(&self, [one, other]: [House; 2], visit: &mut Visit) {
        let (covers, covered) = (Houses::of(one).with(other), self.places(one) | self.places(other));
        let (meets_one, meets_other) = (self.crossing(one) - covers, self.crossing(other) - covers);
        let joining = meets_one & meets_other;
        if joining.is_empty() {
            return;
        }
        let mut fins = [0; 27];
        for base in meets_one | meets_other {
            fins[base.index()] = (self.places(base) - covered).len();
        }
        for first in joining {
            let rest = (meets_one | meets_other) - (joining - joining.after(first)) - self.crossing(first);
            for second in rest {
                let Some(room) = MOST_GUARDIANS.checked_sub(fins[first.index()] + fins[second.index()])
                else {
                    continue;
                };
                for third in rest.after(second) - self.crossing(second) {
                    let bases = Houses::of(first).with(second).with(third);
                    if fins[third.index()] <= room
                        && (bases & meets_one).has_several()
                        && (bases & meets_other).has_several()
                    {
                        let places = self.places(first) | self.places(second) | self.places(third);
                        self.offer(bases, covers, places - covered, visit);
                    }
                }
            }
        }
    }

    fn offer(&self, bases: Houses, covers: Houses, guardians: Cells, visit: &mut Visit) {
        let (fish, count) = (StrongSet::Fish { digit: self.digit, bases, covers }, guardians.len());
        if (2..=MOST_GUARDIANS).contains(&count)
            && (count <= MOST_GUARDIANS_IF_MIXED || !fish.is_mixed_fish())
        {
            visit(fish, guardians, self.all_places - bases.cells());
        }
    }
}
